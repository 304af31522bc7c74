// Package tex turns the TeX of school and first-year maths into MathML Core.
//
// It knows a fixed set of commands, and the macros that a document defines. Whatever
// it does not know is an error, so nothing is dropped from a formula unnoticed.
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

var tooLong = fmt.Sprintf("the formula is longer than %d KB; split it into several", maxBytes>>10)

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
// A formula that uses macros from an earlier one must go through [Macros.Expand] first.
func MathML(src string, display bool) (string, error) {
	if !utf8.ValidString(src) {
		return "", &Error{0, "the formula is not valid UTF-8; save the file as UTF-8"}
	}
	expanded, err := new(Macros).Expand(src)
	if err != nil {
		return "", err
	}
	p := parser{src: expanded, state: state{display: display}}
	atoms := p.formula()
	if p.err == nil {
		return layOut(atoms, display, len(expanded) >= wrapBytes), nil
	}
	if before := expanded[:p.err.Offset]; !strings.HasPrefix(src, before) { // only the line is known
		p.err.Offset = lineStart(src, strings.Count(before, "\n"))
	}
	return "", p.err
}

// fail records the first fault and skips to the end, so that every loop stops.
func (p *parser) fail(offset int, format string, args ...any) atom {
	if p.err == nil {
		p.err = &Error{offset, fmt.Sprintf(format, args...)}
	}
	p.pos = len(p.src)
	return atom{}
}
