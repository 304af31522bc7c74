package cell

import (
	"errors"
	"strings"
)

// Draft reads a cell that is still being typed, keeping at least the text
// before the offset end. If the whole will not parse, it drops the rest and
// closes what is open. It returns nil if that does not help either.
func Draft(id int, text string, end int) *Cell {
	if c, err := Parse(id, text); err == nil {
		return c
	}
	head := text[:end]
	closers := ""
	if _, err := Parse(id, head); err != nil {
		if syntax := new(SyntaxError); errors.As(err, &syntax) {
			closers = syntax.Closers
		}
	}
	// The cursor may be in the header of an if, for, switch or case, inside any of the brackets.
	const deepest = 8
	for _, filler := range []string{"", " {}", "; {}", ":"} {
		for i := range min(len(closers), deepest) + 1 {
			if c, err := Parse(id, head+closers[:i]+filler+closers[i:]); err == nil {
				return c
			}
		}
	}
	return nil
}

// Readiness says whether a console should run what has been typed.
type Readiness string

// The values are those of Jupyter's is_complete_reply.
const (
	Complete   Readiness = "complete"
	Incomplete Readiness = "incomplete"
	Invalid    Readiness = "invalid"
)

// Check reports whether text is ready to run and, if it needs more lines, how
// to indent the next one.
func Check(text string) (readiness Readiness, indent string) {
	c, err := Parse(0, text)
	if syntax := new(SyntaxError); errors.As(err, &syntax) {
		if syntax.Unfinished {
			return Incomplete, strings.Repeat("\t", len(syntax.Closers))
		}
		return Invalid, ""
	}
	if n := len(c.Commands); n > 0 {
		// What follows %% or a cell magic goes on until a blank line.
		last := c.Commands[n-1]
		if (last.TakesCell || last.opensMain() && !c.HasMain()) && !strings.HasSuffix(text, "\n\n") || strings.HasSuffix(text, `\`) {
			return Incomplete, ""
		}
	}
	return Complete, ""
}
