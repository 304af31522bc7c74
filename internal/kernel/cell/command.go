package cell

import (
	"errors"
	"go/token"
	"slices"
	"strings"
	"unicode"
)

// A Command is a line of a cell that is not Go: a magic or a shell command.
type Command struct {
	Name string // "%env", "%%writefile", "!" or "!*"
	Text string // the rest of the line
	Pos  Pos

	// A magic such as %%writefile, on a cell's first line, takes the rest as its Body.
	TakesCell bool
	Body      string
}

// Input returns the body of a magic that takes the rest of its cell, ending in a newline unless it is empty.
func (c Command) Input() (string, error) {
	if !c.TakesCell {
		return "", errors.New(c.Name + " must be the first line of its cell")
	}
	if c.Body != "" && !strings.HasSuffix(c.Body, "\n") {
		return c.Body + "\n", nil
	}
	return c.Body, nil
}

// Args splits the command's text into words. Double quotes keep a word
// together. Inside them \", \\, \n and \t are escapes; but elsewhere, and in
// what may be a Windows path, a backslash is itself.
func (c Command) Args() ([]string, error) {
	var words []string
	var word strings.Builder
	started, quoted := false, false
	text := []rune(c.Text + " ")
	inPath := func() bool {
		return c.Name == "%cd" || c.Name == "%%writefile" || strings.IndexByte(word.String()[:min(word.Len(), 2)], ':') == 1
	}
	for i := 0; i < len(text); i++ {
		switch r := text[i]; {
		case r == '"':
			started, quoted = true, !quoted
		case quoted && r == '\\' && strings.ContainsRune(`"\nt`, text[i+1]) && !inPath():
			i++
			word.WriteByte("\"\\\n\t"[strings.IndexRune(`"\nt`, text[i])])
		case quoted || !unicode.IsSpace(r):
			started = true
			word.WriteRune(r)
		case started:
			words, started = append(words, word.String()), false
			word.Reset()
		}
	}
	if quoted && c.Text == `"""` { // as GoNB's help spells "nothing"
		return []string{""}, nil
	}
	if quoted {
		return nil, errors.New(`a quotation mark is never closed; add a " after the word`)
	}
	return words, nil
}

// opensMain reports whether the lines after the command are the body of main.
func (c Command) opensMain() bool { return c.Name == "%%" || c.Name == "%main" }

// splitCommands takes the commands out of a cell. The code that it returns has
// spaces in their place, so offsets are unchanged. mainAt is the offset of the
// first %%, or the length of the code.
func splitCommands(id int, text string) (commands []Command, code string, mainAt int) {
	mainAt = len(text)
	var out strings.Builder
	var state lineState
	lines := strings.SplitAfter(text, "\n")
	for n := 0; n < len(lines); n++ {
		line, ok := state.command(lines[n])
		if !ok {
			state.read(lines[n])
			out.WriteString(lines[n])
			continue
		}
		start, pos := out.Len(), Pos{id, n + 1, 1}
		out.WriteString(blank(lines[n]))
		for strings.HasSuffix(line, `\`) && n+1 < len(lines) {
			n++
			line = line[:len(line)-1] + " " + strings.TrimRight(strings.TrimPrefix(lines[n], commentPrefix), "\r\n")
			out.WriteString(blank(lines[n]))
		}
		command := newCommand(line, pos)
		if len(command.Name) > 2 && strings.HasPrefix(command.Name, "%%") && strings.TrimSpace(text[:start]) == "" {
			command.TakesCell, command.Body = true, text[out.Len():]
			return []Command{command}, blank(text), len(text)
		}
		if command.opensMain() {
			mainAt = min(mainAt, start)
		}
		commands = append(commands, command)
	}
	return commands, out.String(), mainAt
}

func newCommand(line string, pos Pos) Command {
	end := strings.IndexFunc(line+" ", unicode.IsSpace)
	switch {
	case strings.HasPrefix(line, "!*"):
		end = 2
	case line[0] == '!':
		end = 1
	}
	return Command{Name: line[:end], Text: strings.TrimSpace(line[end:]), Pos: pos}
}

// commentPrefix lets a command pass for a comment in an editor.
const commentPrefix = "//gonb:"

// lineState is what one line of Go leaves open for the next.
type lineState struct {
	closer    string // what ends the raw string or comment that is open
	continued bool   // an expression goes on
}

// command returns line without its prefix and ending, if it is a command.
func (s *lineState) command(line string) (string, bool) {
	line = strings.TrimRight(strings.TrimPrefix(line, commentPrefix), "\r\n")
	if s.closer != "" || line == "" {
		return "", false
	}
	return line, line[0] == '%' || line[0] == '!' && !s.continued
}

func (s *lineState) read(line string) {
	for i := 0; i < len(line); i++ {
		switch c, rest := line[i], line[i:]; {
		case s.closer != "":
			if strings.HasPrefix(rest, s.closer) {
				i += len(s.closer) - 1
				s.closer = ""
			}
		case strings.HasPrefix(rest, "//"):
			return
		case strings.HasPrefix(rest, "/*"):
			s.closer = "*/"
			i++
		case c == '`':
			s.closer, s.continued = "`", false
		case c == '"' || c == '\'':
			for i++; i < len(line) && line[i] != c; i++ {
				if line[i] == '\\' {
					i++
				}
			}
			s.continued = false
		case c > ' ':
			s.continued = strings.IndexByte("&|,(=", c) >= 0
		}
	}
}

// blank replaces every byte of text but the line ends with a space.
func blank(text string) string {
	out := []byte(text)
	for i, c := range out {
		if c != '\n' {
			out[i] = ' '
		}
	}
	return string(out)
}

// closerOf pairs each opening bracket with its closing one.
func closerOf(tok token.Token) (token.Token, bool) {
	switch tok {
	case token.LPAREN:
		return token.RPAREN, true
	case token.LBRACK:
		return token.RBRACK, true
	case token.LBRACE:
		return token.RBRACE, true
	}
	return tok, false
}

// setUpLine is the command with which a lesson shows GoNB where the kit is.
// Here the kit is always in reach, so it needs no shell and does nothing.
const setUpLine = `rm -f go.work; go work init . "$(go -C "$GONB_DIR" list -m -f '{{.Dir}}' example.com/dotcross)"`

// IsSetUpLine reports whether c is the command that lessons start with.
func (c Command) IsSetUpLine() bool {
	return c.Name == "!*" && slices.Equal(strings.Fields(c.Text), strings.Fields(setUpLine))
}
