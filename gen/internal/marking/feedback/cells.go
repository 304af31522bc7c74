package feedback

import (
	"html/template"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/question"
)

// cellsOf returns what goes in each printed box for a value, row after row. It is nil if the key has no box that a value would fit in.
func (c *comparison) cellsOf(v answer.Value) (cells []answer.Value) {
	switch c.key.Input() {
	case question.Number, question.Formula:
		return []answer.Value{v}
	case question.Vector, question.Table:
		return answer.Parts(v)
	case question.Matrix:
		for _, row := range answer.Parts(v) {
			cells = append(cells, answer.Parts(row)...)
		}
	}
	return cells
}

// cellAt returns the place of a printed box among the key's cells, or -1.
func (c *comparison) cellAt(box printed.Box) int {
	if c.key.Input() != question.Table {
		return box.First
	}
	return slices.IndexFunc(c.key.Cells(), func(fields []question.Field) bool {
		return box.First < len(c.key.Fields) && fields[0].ID == c.key.Fields[box.First].ID
	})
}

// wrongCells returns the key's cells, and for each whether an answer is known to lack it.
func (c *comparison) wrongCells(a grade.Answer) (cells []answer.Value, wrong []bool) {
	cells = c.cellsOf(c.key.Value)
	wrong = make([]bool, len(cells))
	var read []answer.Value
	if a.Read != nil && sameShape(a.Read, c.key.Value) {
		read = c.cellsOf(a.Read)
	}
	for i := range cells {
		switch {
		case a.Verdict == mark.Right:
		case len(a.Cells) == len(cells):
			wrong[i] = a.Cells[i].Verdict != mark.Right
		case len(cells) == 1:
			wrong[i] = a.Verdict == mark.Wrong || a.Verdict == mark.Empty && !a.Marked()
		case read != nil:
			wrong[i] = !answer.Within(read[i], cells[i], c.key.Tolerance)
		default: // under a teacher's mark, an answer is Empty if its boxes were not read
			wrong[i] = a.Verdict == mark.Empty && !a.Marked()
		}
	}
	return cells, wrong
}

// whole writes the key's value within a sentence.
func (c *comparison) whole() template.HTML {
	if c.key.IsChoice() {
		return c.option(c.key.Value)
	}
	return c.write(c.key.Value) + template.HTML(template.HTMLEscapeString(c.key.Unit))
}
