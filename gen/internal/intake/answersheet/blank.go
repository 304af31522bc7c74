package answersheet

import (
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/words"
)

// The tabs of an empty workbook. Reading goes by their headings, so they may be renamed.
const (
	answersTab = "answers"
	marksTab   = "problem marks"
)

// File returns the empty sheet as the file CSVName or XLSXName.
func File(q *quiz.Record, name string) ([]byte, error) {
	if name == CSVName {
		return spreadsheet.CSV(Blank(q)), nil
	}
	problems, layout := Problems(q), Layout(q)
	needed, optional := answerColumns(problems)
	for _, c := range optional {
		layout.Columns[c.String()] = spreadsheet.Column{Width: markWidth, Optional: true}
	}
	layout.Hints = map[string]string{answersTab: words.Get(q.Language, "marking.hint-answers"), marksTab: words.Get(q.Language, "marking.hint-marks")}
	tabs := []spreadsheet.Sheet{{Name: answersTab, Rows: blankTable(q, slices.Concat(needed, optional))}}
	var wholes []Column
	for _, p := range problems {
		wholes = append(wholes, p.Whole)
	}
	if len(wholes) > 0 {
		tabs = append(tabs, spreadsheet.Sheet{Name: marksTab, Rows: blankTable(q, wholes)})
	}
	return layout.XLSX(tabs...)
}

// Blank returns the empty sheet as one table: a header, and a row for each paper.
func Blank(q *quiz.Record) []spreadsheet.Row {
	problems := Problems(q)
	columns := slices.Concat(answerColumns(problems))
	for _, p := range problems {
		if len(p.Answers) > 1 {
			columns = append(columns, p.Whole)
		}
	}
	return blankTable(q, columns)
}

// answerColumns returns the columns that are needed, in the paper's order so that a
// paper is typed in one run of Tab, and those for marks that overrule typed answers.
func answerColumns(problems []Problem) (needed, optional []Column) {
	for _, p := range problems {
		for i, c := range p.Answers {
			if p.kinds[i].ByHand() {
				needed = append(needed, c.AsMark())
			} else {
				needed, optional = append(needed, c), append(optional, c.AsMark())
			}
		}
	}
	return needed, optional
}

// Widths of columns, in digits.
const (
	markWidth   = 13
	answerWidth = 15
	gridWidth   = 22 // holds [1 0 0; 0 1 0; 5 -1 1]
	idWidth     = 11
	nameWidth   = 18
)

// Layout returns how a workbook shows a table that has the quiz's labels, and then any of its columns.
func Layout(q *quiz.Record) spreadsheet.Layout {
	labels := Labels(q)
	columns := map[string]spreadsheet.Column{string(nameLabel): {Width: nameWidth}}
	if labels[0] == paperLabel {
		columns[string(idLabel)] = spreadsheet.Column{Width: idWidth} // it is still to be typed
	}
	for _, p := range Problems(q) {
		columns[p.Whole.String()] = spreadsheet.Column{Width: markWidth}
		for i, c := range p.Answers {
			width := gridWidth
			if slices.Contains([]answer.Kind{answer.KindNumber, answer.KindVector, answer.KindWord}, p.kinds[i]) {
				width = answerWidth
			}
			columns[c.String()], columns[c.AsMark().String()] = spreadsheet.Column{Width: width}, spreadsheet.Column{Width: markWidth}
		}
	}
	return spreadsheet.Layout{Labels: len(labels), Columns: columns}
}

func blankTable(q *quiz.Record, columns []Column) []spreadsheet.Row {
	h := &header{labels: map[Label]int{}, columns: map[Column]int{}}
	var headings []string
	for _, label := range Labels(q) {
		h.labels[label], headings = len(headings), append(headings, string(label))
	}
	for _, c := range columns {
		h.columns[c], headings = len(headings), append(headings, c.String())
	}
	h.row = spreadsheet.TextRow(headings...)
	rows := []spreadsheet.Row{h.row}
	for i := range q.Papers {
		rows = append(rows, blankRow(h, &q.Papers[i]))
	}
	return rows
}

// blankRow returns a paper's row for a table with the given header.
func blankRow(h *header, p *quiz.Paper) spreadsheet.Row {
	row := spreadsheet.Row{Cells: make([]spreadsheet.Cell, len(h.row.Cells))}
	for label, i := range h.labels {
		row.Cells[i].Text = label.Of(p, p.Student)
	}
	for c, i := range h.columns {
		if !c.On(p) {
			row.Cells[i].Text = NotAsked
		}
	}
	return row
}
