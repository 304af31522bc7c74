package grade

import (
	"cmp"
	"slices"

	"example.com/dotcross/gen/internal/intake/answersheet"
)

// A Reason is why a mark is pending.
type Reason string

// The reasons. The first five are about one cell, and the others may hold for a whole column.
const (
	Unclear      Reason = "unclear"
	Date         Reason = "date"
	BadMark      Reason = "bad-mark"
	SignOrAnswer Reason = "sign-or-answer" // an x, say, where that is also an option
	Doubted      Reason = "doubted"        // the key itself is in doubt
	Unmarked     Reason = "unmarked"       // only a teacher can mark it
	NoColumn     Reason = "no-column"      // the sheet lacks its column
	Untyped      Reason = "untyped"        // nobody has anything in its columns
)

// The reasons that only a hand-in has. For an answer that is unclear, the reason is "box-" and its mark.Cause.
const (
	Held      Reason = "held" // the paper's hand-ins are damaged, or differ
	Written   Reason = "written"
	Drawn     Reason = "drawn"
	Unwritten Reason = "unwritten" // a written answer is empty, so it scores 0 and is not pending
)

// The reasons that only a scanned paper has. It may also have those of a hand-in.
const (
	Unread     Reason = "unread"      // some of its boxes have not been looked at
	NoPage     Reason = "no-page"     // its page is missing, or was scanned more than once
	TwoAnswers Reason = "two-answers" // the hand-in and the paper differ
)

// A Query is a cell that the teacher has to look at.
type Query struct {
	answersheet.Cell
	Column answersheet.Column
	Reason Reason
	Err    error // the cause and the remedy, if the reason is about one cell

	HandedIn bool // it is about a hand-in, and no cell of the sheet
	AtDesk   bool // it is about a scan, and no cell of the sheet
}

// A Group is the queries that a teacher deals with together: one cell's, or a column's.
type Group struct {
	Query           // the first
	Result   Result // that it is about
	Cells    []string
	Students int
}

// Groups returns the queries about the sheet: those about one cell by row, and then those about columns.
func (c *Class) Groups() []Group {
	var cells, columns []Group
	for _, r := range c.Results {
		for _, query := range r.Queries {
			if query.HandedIn || query.AtDesk {
				continue
			}
			if query.Err != nil {
				cells = append(cells, Group{query, r, []string{query.Address}, 1})
				continue
			}
			i := slices.IndexFunc(columns, func(g Group) bool { return g.Column == query.Column && g.Reason == query.Reason })
			if i < 0 {
				i, columns = len(columns), append(columns, Group{Query: query, Result: r})
			}
			if columns[i].Students++; query.Address != "" {
				columns[i].Cells = append(columns[i].Cells, query.Address)
			}
		}
	}
	slices.SortStableFunc(cells, func(a, b Group) int { return cmp.Compare(a.Line, b.Line) })
	slices.SortStableFunc(columns, func(a, b Group) int { return cmp.Compare(a.Column.Number, b.Column.Number) })
	return append(cells, columns...)
}
