package grade

import (
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/words"
)

// voidMark stands in a table of marks for those of a void problem.
const voidMark = "void"

// Status returns "absent", "pending" or "marked".
func (r Result) Status() string {
	switch {
	case r.Absent:
		return "absent"
	case r.Pending > 0:
		return PendingMark
	}
	return "marked"
}

// Table returns the marks: totals, then each problem's, then each answer's. Its
// headings are those of an answer sheet, so marking it gives the same scores.
// If anybody transposed a matrix, a last column says so, in the language.
func (c *Class) Table(language string) []spreadsheet.Row {
	var headings []string
	labels := answersheet.Labels(c.Quiz)
	for _, label := range labels {
		headings = append(headings, string(label))
	}
	headings = append(headings, answersheet.Totals()...)
	var wholes, parts []answersheet.Column
	for _, p := range answersheet.Problems(c.Quiz) {
		wholes = append(wholes, p.Whole)
		for _, a := range p.Answers {
			parts = append(parts, a.AsMark())
		}
	}
	columns := append(wholes, parts...)
	for _, column := range columns {
		headings = append(headings, column.String())
	}
	anyTransposed := slices.ContainsFunc(c.Results, func(r Result) bool { return r.transposed(language) != "" })
	if anyTransposed {
		headings = append(headings, answersheet.Transposed)
	}
	rows := []spreadsheet.Row{spreadsheet.TextRow(headings...)}
	for _, r := range c.Results {
		var cells []spreadsheet.Cell
		for _, label := range labels {
			cells = append(cells, spreadsheet.Cell{Text: label.Of(r.Paper, r.Student)})
		}
		total, pending := number(r.Earned), number(r.Pending)
		if r.Absent {
			total, pending = spreadsheet.Cell{}, spreadsheet.Cell{}
		} else if r.Unscored() {
			total = spreadsheet.Cell{}
		}
		cells = append(cells, total, number(r.Max), pending, spreadsheet.Cell{Text: r.Status()})
		marks := r.marks()
		for _, column := range columns {
			cell := marks[column]
			if !column.On(r.Paper) {
				cell.Text = answersheet.NotAsked
			}
			cells = append(cells, cell)
		}
		if anyTransposed {
			cells = append(cells, spreadsheet.Cell{Text: r.transposed(language)})
		}
		rows = append(rows, spreadsheet.Row{Cells: cells})
	}
	return rows
}

// transposed names the answers that lost points as transposes, or is empty.
func (r Result) transposed(language string) string {
	var headings []string
	for _, p := range r.Problems {
		for _, a := range p.Answers {
			if a.Transposed {
				headings = append(headings, a.Column.String())
			}
		}
	}
	if len(headings) == 0 {
		return ""
	}
	return words.Get(language, "marking.swapped-in", strings.Join(headings, ", "))
}

// marks leaves a problem's cell empty while only some of its answers have marks.
func (r Result) marks() map[answersheet.Column]spreadsheet.Cell {
	cells := map[answersheet.Column]spreadsheet.Cell{}
	for _, p := range r.Problems {
		if p.Void {
			cells[p.Column] = spreadsheet.Cell{Text: voidMark}
			for _, a := range p.Entry.Answers {
				cells[p.Column.For(a.Name).AsMark()] = spreadsheet.Cell{Text: voidMark}
			}
			continue
		}
		if p.Pending == 0 || p.Whole {
			cells[p.Column] = p.cell()
		}
		for _, a := range p.Answers {
			if !p.Whole {
				cells[a.Column.AsMark()] = a.cell()
			}
		}
	}
	return cells
}

func (s Score) cell() spreadsheet.Cell {
	if s.Pending > 0 {
		return spreadsheet.Cell{Text: PendingMark}
	}
	return number(s.Earned)
}

func number(p Points) spreadsheet.Cell { return spreadsheet.Cell{Text: p.String(), Number: true} }
