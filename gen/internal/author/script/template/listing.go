package template

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
)

// A Listing is a block of code in the language of the sheet's engine.
type Listing struct {
	eval.Immutable
	Code     eval.PerConvention // a string, or a list of lines
	Numbered bool
}

func (Listing) String() string { return "listing" }
func (Listing) Type() string   { return "listing" }
func (l Listing) Size() int    { return l.Code.Size() }

// Place writes the listing as a fenced block, inside the list item being written if there is one.
func (l Listing) Place(c *eval.Call) {
	w, lines := writerOf(c), l.lines(c)
	fence := "```"
	for strings.Contains(strings.Join(lines, "\n"), fence) {
		fence += "`"
	}
	newLine := "\n" + w.indent()
	if len(bytes.TrimSpace(w.out[bytes.LastIndexByte(w.out, '\n')+1:])) > 0 {
		w.write(c, newLine, 0)
	}
	w.write(c, fence+string(eval.CodeLanguageOf(w.engine())), 0)
	for i, line := range lines {
		if l.Numbered {
			line = fmt.Sprintf("%*d  %s", len(strconv.Itoa(len(lines))), i+1, line)
		}
		w.write(c, newLine+line, 0)
	}
	w.write(c, newLine+fence+newLine, 0)
}

// lines returns the code without the empty lines around it, or the indent that all its lines share.
func (l Listing) lines(c *eval.Call) []string {
	code := c.NewArgument("the code of a listing", Resolve(c, l.Code))
	if eval.AsSequence(code.Value) != nil {
		code.Value = starlark.String(strings.Join(eval.Each(code, func(line eval.Argument) string {
			line.Value = Resolve(c, line.Value)
			return line.Text()
		}), "\n"))
	}
	text := strings.TrimRight(code.Text(), " \n")
	blank := text[:len(text)-len(strings.TrimLeft(text, " \n"))]
	lines := strings.Split(text[strings.LastIndexByte(blank, '\n')+1:], "\n")
	shared := len(text)
	for _, line := range lines {
		if rest := strings.TrimLeft(line, " "); rest != "" {
			shared = min(shared, len(line)-len(rest))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return lines
}
