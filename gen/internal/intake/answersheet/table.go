package answersheet

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// headerDepth is how many rows are searched for the header.
const headerDepth = 30

// A table is a sheet of a file that holds answers or marks.
type table struct {
	*header
	sheet spreadsheet.Sheet
	body  []spreadsheet.Row
	tab   string // the sheet's name, where messages need it: on any but the file's main table
}

// table returns nil if the sheet has no header with some of the quiz's columns.
func (h headings) table(sheet spreadsheet.Sheet) *table {
	for i, row := range sheet.Rows[:min(len(sheet.Rows), headerDepth)] {
		if found := h.parse(row); len(found.columns) > 0 {
			return &table{header: found, sheet: sheet, body: sheet.Rows[i+1:]}
		}
	}
	return nil
}

// findTables returns the sheets that have this quiz's columns, with the main one first.
// Only a problem's mark may have a column on two of them, so a copy of a tab is never read as part of it.
func findTables(q *quiz.Record, file string, sheets []spreadsheet.Sheet) ([]*table, error) {
	known := newHeadings(q)
	var withAnswers, marksOnly []*table
	owners := map[Column]*table{}
	for _, sheet := range sheets {
		t := known.table(sheet)
		if t == nil {
			continue
		}
		owned := len(owners)
		for i := range t.row.Cells {
			c := t.at[i]
			if c.Answer == "" {
				continue
			}
			if other := owners[c]; other != nil && other != t {
				return nil, diagnostic.Errorf(file, 0, "the sheets %q and %q both have this quiz's headings; put all the rows on one, and delete or hide the other", other.sheet.Name, sheet.Name)
			}
			owners[c] = t
		}
		if len(owners) > owned {
			withAnswers = append(withAnswers, t)
		} else {
			marksOnly = append(marksOnly, t)
		}
	}
	tables := slices.Concat(withAnswers, marksOnly)
	if len(tables) == 0 {
		example := ""
		if columns, _ := answerColumns(Problems(q)); len(columns) > 0 {
			example = fmt.Sprintf(", such as %q", columns[0])
		}
		return nil, diagnostic.Errorf(file, 0, "no row has a heading of this quiz%s, so this is another quiz's sheet or has lost its header; fill in the %s or %s of this quiz's folder", example, XLSXName, CSVName)
	}
	for i, t := range tables {
		if i > 0 {
			t.tab = t.sheet.Name
		}
		if _, hasClass := t.labels[classLabel]; len(t.labels) == 0 || hasClass && len(t.labels) == 1 {
			t.fault = `no column says whose each row is; keep the column headed "code", "id" or "name"`
		}
		if t.fault != "" {
			return nil, fmt.Errorf("%s: %s", t.place(file, t.row.Line), t.fault)
		}
	}
	return tables, nil
}

// place names a line of the table, at the start of a message.
func (t *table) place(file string, line int) string {
	if t.tab == "" {
		return fmt.Sprintf("%s:%d", file, line)
	}
	return fmt.Sprintf("%s:%d: on the sheet %q", file, line, t.tab)
}

// address names a cell as a formula does, so that a spreadsheet's box for going to a cell takes it.
func (t *table) address(column, row int) string {
	if t.tab == "" {
		return fmt.Sprint(letters(column), row)
	}
	return fmt.Sprintf("'%s'!%s%d", strings.ReplaceAll(t.tab, "'", "''"), letters(column), row)
}

// filled reports whether a row has an answer or a mark.
func (t *table) filled(row spreadsheet.Row) bool {
	for _, i := range t.columns {
		if !saysNothing(row.Cell(i).Text) {
			return true
		}
	}
	return false
}

// repeatedBy reports whether a row is the header again, as when two classes' sheets are pasted together.
func (t *table) repeatedBy(row spreadsheet.Row) bool {
	for i, cell := range t.row.Cells {
		if fold.Key(cell.Text) != fold.Key(row.Cell(i).Text) {
			return false
		}
	}
	return true
}

// checkWidth catches a row of a text file whose cells have slid along, because
// one of them holds the separator and has no quotation marks.
func (t *table) checkWidth(row spreadsheet.Row) error {
	if t.sheet.Name != "" {
		return nil
	}
	const remedy = `put "quotation marks" round an answer that holds a comma or a semicolon`
	depth := func(c spreadsheet.Cell) int {
		return strings.Count(c.Text, "(") + strings.Count(c.Text, "[") - strings.Count(c.Text, ")") - strings.Count(c.Text, "]")
	}
	opens := slices.IndexFunc(row.Cells, func(c spreadsheet.Cell) bool { return depth(c) > 0 })
	if opens >= 0 && len(row.Cells) != len(t.row.Cells) && slices.ContainsFunc(row.Cells[opens:], func(c spreadsheet.Cell) bool { return depth(c) < 0 }) {
		return fmt.Errorf("the answer that starts %q is split over several cells; %s", row.Cells[opens].Text, remedy)
	}
	if len(row.Cells) > len(t.row.Cells) {
		return fmt.Errorf("the row has %d cells and the header has %d; %s", len(row.Cells), len(t.row.Cells), remedy)
	}
	return nil
}

func count(row spreadsheet.Row, text string) (n int) {
	for _, cell := range row.Cells {
		n += strings.Count(cell.Text, text)
	}
	return n
}
