package grade

import (
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/spreadsheet"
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
func (c *Class) Table() []spreadsheet.Row {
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
	rows := []spreadsheet.Row{spreadsheet.TextRow(headings...)}
	for _, r := range c.Results {
		var cells []spreadsheet.Cell
		for _, label := range labels {
			cells = append(cells, spreadsheet.Cell{Text: label.Of(r.Paper, r.Student)})
		}
		total, pending := number(r.Earned), number(r.Pending)
		if r.Absent {
			total, pending = spreadsheet.Cell{}, spreadsheet.Cell{}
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
		rows = append(rows, spreadsheet.Row{Cells: cells})
	}
	return rows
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
