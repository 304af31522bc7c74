package library

import (
	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
)

// partMarksOf reads part_marks= for an answer that has its value and options.
func partMarksOf(c *eval.Call, a answer.Answer) answer.PartMarks {
	arg := c.Arg("part_marks")
	if !arg.Given() {
		return answer.AllOrNothing
	}
	arg.OneOf(string(answer.ByRow), string(answer.ByCell))
	by := answer.PartMarks(arg.Text())
	switch {
	case a.IsChoice() || a.Shuffled:
		c.Fail("%q is a choice, which is right or wrong as a whole; remove part_marks=", a.Name)
	case by.Suits(a):
	case answer.ByCell.Suits(a):
		c.Fail(`%q is a vector, which has no rows; write part_marks="cell" for a share to each component`, a.Name)
	default:
		c.Fail("part_marks= is for a table, a matrix or a vector of numbers, and %q is a %s; remove it, or ask for each part as an answer of its own", a.Name, a.Value.Kind())
	}
	return by
}
