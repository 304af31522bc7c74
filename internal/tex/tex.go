// Package tex turns the TeX of school and first-year maths into MathML Core.
//
// It knows a fixed set of commands and has no macros. Whatever it does not
// know is an error, so nothing is dropped from a formula unnoticed.
package tex

import (
	_ "embed" // for CSS
	"fmt"
	"strings"
	"unicode/utf8"
)

// Limits on one formula.
const (
	maxBytes   = 64 << 10
	maxDepth   = 50
	maxColumns = 100
)

// wrapBytes is the length of source from which a formula may be broken across
// lines at its relations. Browsers never break one by themselves.
const wrapBytes = 48

// CSS holds the rules for the classes in MathML's output. It names no font.
//
//go:embed math.css
var CSS string

// An Error is a fault in a formula.
type Error struct {
	Offset int    // in bytes, from the start of the formula
	Msg    string // the cause and the remedy
}

func (e *Error) Error() string { return e.Msg }

// MathML converts one formula, given without its dollar signs, to markup for an
// HTML page that has CSS. A long inline formula comes as several math elements,
// so that a line can break between them. Any error is an *Error.
func MathML(src string, display bool) (string, error) {
	p := parser{src: src, state: state{display: display}}
	switch {
	case len(src) > maxBytes:
		p.fail(0, "the formula is longer than %d KB; split it into several", maxBytes>>10)
	case !utf8.ValidString(src):
		p.fail(0, "the formula is not valid UTF-8; save the file as UTF-8")
	}
	atoms := p.formula()
	if p.err != nil {
		return "", p.err
	}
	pieces := [][]atom{atoms}
	if len(src) >= wrapBytes {
		pieces = splitAtRelations(atoms, display)
	}
	open, between, end := "<math>", "</math><wbr><math>", "</math>"
	if display && len(pieces) > 1 {
		open, between, end = `<math display="block" class="tx-wrap"><mrow>`, "</mrow><mrow>", "</mrow></math>"
	} else if display {
		open = `<math display="block">`
	}
	var b strings.Builder
	b.Grow(size(atoms) + len(open) + len(between)*(len(pieces)-1) + len(end))
	b.WriteString(open)
	for i, piece := range pieces {
		if i > 0 {
			b.WriteString(between)
		}
		write(&b, piece)
	}
	b.WriteString(end)
	return b.String(), nil
}

// splitAtRelations cuts a row at each relation outside brackets: before it in
// a display and after it in running text, as books do.
func splitAtRelations(atoms []atom, before bool) [][]atom {
	var pieces [][]atom
	start, depth := 0, 0
	for i, a := range atoms {
		switch {
		case a.class == opening:
			depth++
		case a.class == closing:
			depth--
		case a.class == relation && depth == 0 && i > start && i+1 < len(atoms):
			cut := i + 1
			if before {
				cut = i
			}
			pieces, start = append(pieces, atoms[start:cut]), cut
		}
	}
	return append(pieces, atoms[start:])
}

// fail records the first fault and skips to the end, so that every loop stops.
func (p *parser) fail(offset int, format string, args ...any) atom {
	if p.err == nil {
		p.err = &Error{offset, fmt.Sprintf(format, args...)}
	}
	p.pos = len(p.src)
	return atom{}
}
