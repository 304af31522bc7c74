// Package tex turns the TeX of school and first-year maths into MathML Core.
//
// It knows a fixed set of commands and has no macros. Whatever it does not
// know is an error, so nothing is dropped from a formula unnoticed.
package tex

import (
	_ "embed" // for CSS
	"fmt"
	"unicode/utf8"
)

// Limits on one formula.
const (
	maxBytes   = 64 << 10
	maxDepth   = 50
	maxColumns = 100
)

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
// HTML page that has CSS. A long formula comes in pieces, so that a line can
// break between them, and a wide piece scrolls on a screen. Any error is an *Error.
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
	return layOut(atoms, display, len(src) >= wrapBytes), nil
}

// fail records the first fault and skips to the end, so that every loop stops.
func (p *parser) fail(offset int, format string, args ...any) atom {
	if p.err == nil {
		p.err = &Error{offset, fmt.Sprintf(format, args...)}
	}
	p.pos = len(p.src)
	return atom{}
}
