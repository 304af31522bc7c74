package eval

import "go.starlark.net/starlark"

// A Chooser decides each of a script's draws.
type Chooser interface {
	// Choose returns a number from 0 to n−1.
	Choose(n int) (int, error)
}

// RequireScript fails a function that would make the text change the problem.
func (c *Call) RequireScript() {
	if c.Run.finished {
		c.Fail("%s cannot be called from the text, since every language must have the same numbers; move it into the script", c.sig.name)
	}
}

// Choose draws a number from 0 to n−1.
func (c *Call) Choose(n int) int {
	c.RequireScript()
	if len(c.Run.Choices) == maxDraws {
		c.Fail("the script draws more than %d values; look for a loop that never ends, and use require to throw a draw away", maxDraws)
	}
	i, err := c.Run.chooser.Choose(n)
	c.Must(err)
	c.Run.Choices = append(c.Run.Choices, i)
	return i
}

// NoteDrawn adds v to the run's Drawn, and returns it.
func (c *Call) NoteDrawn(v starlark.Value) starlark.Value {
	c.Run.Drawn = append(c.Run.Drawn, v.String())
	return v
}
