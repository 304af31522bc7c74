package answersheet

import (
	"iter"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// A Row is one student's answers and marks, from all the tabs.
type Row struct {
	Paper   *quiz.Paper
	Student quiz.Student
	Absent  bool // nothing is filled in

	parts []part // none if the student has no row in the file
}

// A part is a student's row on one tab.
type part struct {
	table  *table
	cells  spreadsheet.Row
	number int // as a spreadsheet numbers it
}

// A Cell is what a row holds in one column.
type Cell struct {
	Text    string // trimmed
	Date    bool   // a workbook holds a date here
	Address string // such as H12 or 'problem marks'!D12; empty if the sheet lacks the column
	Line    int    // of the file, or of the tab
	Apart   bool   // it is not on the main tab
}

// Empty reports whether the cell holds neither an answer nor a mark.
func (c Cell) Empty() bool { return saysNothing(c.Text) }

// CalledAbsent reports whether some cell says that the student was absent.
func (r Row) CalledAbsent() bool {
	for range r.cells(saysAbsent) {
		return true
	}
	return false
}

func (p part) cell(i int) Cell {
	cell := p.cells.Cell(i)
	return Cell{strings.TrimSpace(cell.Text), cell.Date, p.table.address(i, p.number), p.cells.Line, p.table.tab != ""}
}

// Cell returns the row's cell in a column. Of two tabs that have the column, it takes the one that is filled in.
func (r Row) Cell(c Column) (found Cell) {
	for _, p := range r.parts {
		if i, ok := p.table.columns[c]; ok && (found.Address == "" || saysNothing(found.Text) && !saysNothing(p.cells.Cell(i).Text)) {
			found = p.cell(i)
		}
	}
	return found
}

// Entries yields each cell that holds an answer or a mark, with its column, from left to right.
func (r Row) Entries() iter.Seq2[Column, Cell] {
	return r.cells(func(text string) bool { return !saysNothing(text) })
}

// cells yields the cells, in the quiz's columns, whose text is wanted.
func (r Row) cells(wanted func(text string) bool) iter.Seq2[Column, Cell] {
	return func(yield func(Column, Cell) bool) {
		for _, p := range r.parts {
			for i, cell := range p.cells.Cells {
				if c, ok := p.table.at[i]; ok && cell.Text != "" && wanted(cell.Text) && !yield(c, p.cell(i)) {
					return
				}
			}
		}
	}
}

// saysNothing reports whether a cell is empty, or only says that there is no answer to be had.
func saysNothing(text string) bool {
	return slices.Contains([]string{"", NotAsked}, fold.Key(text)) || saysAbsent(text)
}

func saysAbsent(text string) bool {
	return slices.Contains([]string{"absent", "欠席", "欠", "ขาด", "ขาดสอบ"}, fold.Key(text))
}
