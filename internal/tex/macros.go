package tex

import (
	"fmt"
	"maps"
	"regexp"
	"strings"
)

// Limits on expansion. That on steps is MathJax's.
const (
	maxSteps         = 1000    // in one formula
	maxDocumentBytes = 4 << 20 // that the macros of a notebook or a problem produce in all
)

// Macros holds what the formulas of one document have defined so far: commands,
// environments, colours and labels. The zero value has only the built-in macros.
type Macros struct {
	defined  map[string]macro // by name; an environment has \begin{name} and \end{name}
	colours  map[string]string
	labels   map[string]string // the tag of each
	produced int               // bytes
}

// Clone returns a copy that can go its own way, or nil if nothing has been defined.
func (m *Macros) Clone() *Macros {
	if m == nil || len(m.defined)+len(m.colours) == 0 {
		return nil
	}
	return &Macros{defined: maps.Clone(m.defined), colours: maps.Clone(m.colours), labels: maps.Clone(m.labels)}
}

// A macro is a command that stands for other TeX.
type macro struct {
	body     string   // with #1 to #9 for the arguments
	starred  string   // the body if * follows the name, if that has a meaning
	prefix   string   // what must come before the first argument
	ends     []string // for each argument, what ends it, or "" if it is a token or a group
	fallback *string  // the first argument's value if it is optional and left out
	original bool     // body is one of the parser's own commands, whatever its name has come to mean
}

// Expand returns a formula without its comments, labels and definitions, and with every
// macro written out, so that it stands alone. What it defines lasts for later calls.
// Each line keeps its number. Any error is an *Error.
func (m *Macros) Expand(src string) (string, error) {
	if len(src) > maxBytes {
		return "", &Error{0, tooLong}
	}
	if !strings.ContainsAny(src, `\%`) {
		return src, nil
	}
	e := expander{Macros: m, rest: withoutComments(src)}
	e.lines = strings.Count(e.rest, "\n")
	m.NoteLabels(e.rest)
	for e.rest != "" && e.err == "" {
		e.step()
	}
	if e.err != "" {
		return "", &Error{lineStart(src, strings.Count(e.out.String(), "\n")), e.err}
	}
	e.catchUp()
	return e.out.String(), nil
}

// lineStart returns the offset of the line that comes after n line ends.
func lineStart(s string, n int) int {
	offset := 0
	for range n {
		offset += strings.IndexByte(s[offset:], '\n') + 1
	}
	return offset
}

// A % straight after a number is surely per cent, and one before an operand a remainder.
var (
	endsInNumber  = regexp.MustCompile(`[\d\p{Co}] ?$`)
	startsOperand = regexp.MustCompile(`^ *([\d\p{Co}]|[A-Za-z]([^A-Za-z ]| *$| +[^A-Za-z ]))`)
)

// withoutComments removes each % that has a line end after it, with the rest of its line. Any
// other is left for the parser to refuse, since it would hide the end of a formula unnoticed.
func withoutComments(src string) string {
	if !strings.Contains(src, "%") {
		return src
	}
	var b strings.Builder
	for line := range strings.Lines(src) {
		for i := 0; i < len(line); i++ {
			if line[i] == '\\' {
				i++
			} else if line[i] == '%' {
				before := strings.TrimSpace(line[:i])
				if strings.HasSuffix(line, "\n") && (before == "" || strings.HasSuffix(before, `\\`) ||
					!endsInNumber.MatchString(line[:i]) && !startsOperand.MatchString(line[i+1:])) {
					line = line[:i] + "\n"
				}
				break
			}
		}
		b.WriteString(line)
	}
	return b.String()
}

// An expander copies one formula, and puts each macro's meaning back in front of what is still to be read.
type expander struct {
	*Macros
	rest      string
	out       strings.Builder
	err       string
	steps     int
	generated int // bytes
	lines     int // line ends of the source that are not yet in out
	afterName bool
	// wanted is how many arguments the last command still has to take. Each open group keeps that of its surroundings.
	wanted int
	groups []openGroup
}

type openGroup struct {
	end    string
	wanted int
}

func (e *expander) fail(format string, args ...any) {
	if e.err == "" {
		e.err = fmt.Sprintf(format, args...)
	}
	e.rest = ""
}

func (e *expander) step() {
	t := token(e.rest)
	e.rest = e.rest[len(t):]
	if t[0] != '\\' {
		e.emit(t)
		return
	}
	name := t
	if t == `\begin` || t == `\end` {
		if env := environmentName.FindStringSubmatch(e.rest); env != nil {
			if _, ok := e.lookUp(t + "{" + env[1] + "}"); ok {
				name, e.rest = t+"{"+env[1]+"}", e.rest[len(env[0]):]
			}
		}
	}
	if m, ok := e.lookUp(name); ok && m.original {
		e.emit(m.body)
	} else if ok {
		e.call(name, m)
	} else if directive, ok := directives[t]; ok {
		directive(e, t)
		e.catchUp()
	} else {
		e.emit(t)
	}
}

var environmentName = regexp.MustCompile(`^\s*\{([A-Za-z]+\*?)\}`)

func (m *Macros) lookUp(name string) (macro, bool) {
	if found, ok := m.defined[name]; ok {
		return found, true
	}
	found, ok := builtInMacros[name]
	return found, ok
}

// emit writes one token, and keeps count of the arguments that are due.
func (e *expander) emit(t string) {
	if e.afterName && isLetter(t[0]) {
		e.out.WriteByte(' ')
	}
	e.out.WriteString(t)
	e.afterName = endsInName(t)
	last := len(e.groups) - 1
	switch {
	case t[len(t)-1] == '\n':
		e.lines--
	case t == " " || t == "\t" || t == "\r":
	case t == "{":
		e.groups, e.wanted = append(e.groups, openGroup{"}", max(0, e.wanted-1)}), 0
	case t == "[" && e.wanted > 0:
		e.groups, e.wanted = append(e.groups, openGroup{"]", e.wanted}), 0
	case last >= 0 && t == e.groups[last].end:
		e.groups, e.wanted = e.groups[:last], e.groups[last].wanted
	case t[0] == '\\':
		e.wanted = max(0, e.wanted-1) + argumentCount(t)
	default:
		e.wanted = max(0, e.wanted-1)
	}
}

// catchUp writes the line ends that went with a definition or a macro's arguments.
func (e *expander) catchUp() {
	if e.err == "" && e.lines > 0 {
		for range e.lines - strings.Count(e.rest, "\n") {
			e.emit("\n")
		}
	}
}

// endsInName reports whether a letter after s would become part of a command's name.
func endsInName(s string) bool {
	i := len(s)
	for i > 0 && isLetter(s[i-1]) {
		i--
	}
	return i < len(s) && (i-len(strings.TrimRight(s[:i], `\`)))%2 == 1
}

func join(a, b string) string {
	if b != "" && isLetter(b[0]) && endsInName(a) {
		return a + " " + b
	}
	return a + b
}

// call reads a macro's arguments and puts its meaning in their place.
func (e *expander) call(name string, m macro) {
	body := m.body
	if m.starred != "" && e.accept("*") {
		body = m.starred
	}
	if m.prefix != "" && !e.accept(m.prefix) {
		e.fail("%s was defined with %s after it; write it in the same way", name, m.prefix)
	}
	args := make([]string, len(m.ends))
	for i, end := range m.ends {
		switch {
		case i == 0 && m.fallback != nil:
			args[i] = e.optional(name, *m.fallback)
		case end != "":
			args[i] = e.upTo(end, name)
		default:
			args[i] = e.argument(name)
		}
	}
	if len(args) == 0 && endsInName(name) && e.rest != "" && e.rest[0] == ' ' && !endsInName(body) {
		e.rest = strings.TrimLeft(e.rest, " ") // as TeX does, which shows among words
	}
	e.insert(name, substitute(body, args))
}

// insert puts text in front of what is still to be read.
func (e *expander) insert(name, text string) {
	if e.wanted > 0 && token(text) != text { // all of it is the argument, as in \frac\a\b
		text = "{" + text + "}"
	}
	e.steps++
	e.generated += len(text)
	e.produced += len(text) + 32
	switch {
	case e.err != "":
	case e.steps > maxSteps:
		e.fail("%s is still expanding after %d steps; check that no macro is defined in terms of itself", name, maxSteps)
	case e.generated > maxBytes:
		e.fail("%s expands to more than %d KB; check that no macro is defined in terms of itself", name, maxBytes>>10)
	case e.produced > maxDocumentBytes:
		e.fail("the macros of this file expand to more than %d MB in all; split it", maxDocumentBytes>>20)
	default:
		e.catchUp()
		e.rest = join(strings.ReplaceAll(text, "\n", " "), e.rest)
	}
}

// substitute fills in a macro's arguments. It stops once the result is too long to use.
func substitute(body string, args []string) string {
	var b strings.Builder
	afterName := false
	for body != "" && b.Len() <= maxBytes {
		t := token(body)
		if body = body[len(t):]; t == "#" && body != "" {
			if i := int(body[0]) - '1'; 0 <= i && i < len(args) {
				t, body = args[i], body[1:]
			} else if body[0] == '#' {
				body = body[1:]
			}
		}
		if t == "" {
			continue
		}
		if afterName && isLetter(t[0]) {
			b.WriteByte(' ')
		}
		b.WriteString(t)
		afterName = endsInName(t)
	}
	return b.String()
}

func (e *expander) skipSpace() { e.rest = strings.TrimLeft(e.rest, " \t\r\n") }

// accept reads s if it comes next, and otherwise reads nothing, not even space.
func (e *expander) accept(s string) bool {
	rest, ok := strings.CutPrefix(strings.TrimLeft(e.rest, " \t\r\n"), s)
	if ok {
		e.rest = rest
	}
	return ok
}

// placeholder matches what a caller has put in place of a value, between private-use characters.
var placeholder = regexp.MustCompile(`^\p{Co}\d+\p{Co}`)

// argument reads a token, or a group without its braces.
func (e *expander) argument(of string) string {
	if e.accept("{") {
		return e.upTo("}", of)
	}
	e.skipSpace()
	t := token(e.rest)
	if t == "" || t == "}" {
		e.fail("%s lacks an argument; put one after it, in braces", of)
		return ""
	}
	if whole := placeholder.FindString(e.rest); whole != "" {
		t = whole
	}
	e.rest = e.rest[len(t):]
	return t
}

func (e *expander) optional(of, fallback string) string {
	if e.accept("[") {
		return e.upTo("]", of)
	}
	return fallback
}

// upTo reads as far as the first end that is outside braces, and returns what comes before it.
func (e *expander) upTo(end, of string) string {
	for i, depth := 0, 0; i < len(e.rest) && depth >= 0; {
		t := token(e.rest[i:])
		if depth == 0 && strings.HasPrefix(e.rest[i:], end) && len(t) <= len(end) {
			before := e.rest[:i]
			e.rest = e.rest[i+len(end):]
			return before
		}
		if i += len(t); t == "{" {
			depth++
		} else if t == "}" {
			depth--
		}
	}
	e.fail("an argument of %s is never closed; add the missing %s", of, end)
	return ""
}
