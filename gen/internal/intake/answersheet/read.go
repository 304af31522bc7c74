package answersheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
)

// A Sheet is a filled-in sheet with its rows matched to papers.
type Sheet struct {
	File    string
	Rows    []Row    // in the order of the papers; every student of the roster has one
	Notices []string // what was passed over or taken on trust

	table *table
}

// A Row is one student's answers and marks.
type Row struct {
	Paper   *quiz.Paper
	Student quiz.Student
	Line    int  // in the file, or 0 if the student has no row there
	Absent  bool // nothing is filled in
	Typed   bool // some answer is, and not only marks

	table  *table
	cells  spreadsheet.Row
	number int // as a spreadsheet numbers it
}

// A Cell is what a row holds in one column.
type Cell struct {
	Text    string // trimmed
	Date    bool   // a workbook holds a date here
	Address string // such as H12; empty if the sheet lacks the column
}

// Cell returns the row's cell in a column.
func (r Row) Cell(c Column) Cell {
	i, ok := r.table.columns[c]
	if !ok {
		return Cell{}
	}
	cell := r.cells.Cell(i)
	return Cell{strings.TrimSpace(cell.Text), cell.Date, fmt.Sprint(letters(i), r.number)}
}

// Filled reports whether any student has an answer or a mark.
func (s *Sheet) Filled() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return !r.Absent })
}

// Read matches the rows of a saved sheet to the quiz's papers. A row that could
// be the wrong student's is an error, which lists all such rows.
func Read(q *quiz.Record, file string, data []byte) (*Sheet, error) {
	sheets, err := spreadsheet.Read(file, data)
	if err != nil {
		return nil, err
	}
	t, err := findTable(q, file, sheets)
	if err != nil {
		return nil, err
	}
	r := reading{Sheet: &Sheet{File: file, table: t}, index: newIndex(q), taken: map[seat]int{}}
	breaks := 0 // within cells: a text file's lines count them, and a spreadsheet's rows do not
	for i, cells := range t.sheet.Rows {
		if i >= len(t.sheet.Rows)-len(t.body) {
			if err := r.add(Row{Line: cells.Line, table: t, cells: cells, number: cells.Line - breaks}); err != nil {
				r.faults = append(r.faults, fmt.Errorf("%s:%d: %w", file, cells.Line, err))
			}
		}
		if t.sheet.Name == "" {
			breaks += count(cells, "\n")
		}
	}
	if err := r.fault(); err != nil {
		return nil, err
	}
	r.noteColumns()
	for i := range q.Papers {
		if _, has := r.taken[seat{paper: &q.Papers[i]}]; !has && named(&q.Papers[i]) {
			r.Rows = append(r.Rows, Row{Paper: &q.Papers[i], Student: q.Papers[i].Student, Absent: true, table: t})
		}
	}
	slices.SortStableFunc(r.Rows, func(a, b Row) int { return a.Paper.Number - b.Paper.Number })
	return r.Sheet, nil
}

// A reading is a Sheet while its rows are being matched.
type reading struct {
	*Sheet
	index  index
	taken  map[seat]int // places in Rows
	faults []error
}

// A seat is what only one row may have: a named or unclaimed paper, or else a student.
type seat struct {
	paper   *quiz.Paper
	student string
}

func (r *reading) notice(line int, format string, args ...any) {
	r.Notices = append(r.Notices, diagnostic.Errorf(r.File, line, format, args...).Error())
}

func (r *reading) add(row Row) error {
	o := r.table.owner(row.cells)
	if r.table.repeatedBy(row.cells) {
		return nil
	}
	if err := r.table.checkWidth(row.cells); err != nil {
		return err
	}
	row.Absent = true
	for c := range r.table.columns {
		if !saysNothing(row.Cell(c).Text) {
			row.Absent, row.Typed = false, row.Typed || !c.Mark
		}
	}
	paper, doubt, err := r.index.match(o)
	if err != nil {
		if isTotal(row.cells) || row.Absent {
			r.notice(row.Line, "this row is no student's answers, and is passed over")
			return nil
		}
		return err
	}
	if doubt != "" {
		r.notice(row.Line, "%s", doubt)
	}
	row.Paper, row.Student = paper, paper.Student
	place := seat{paper: paper}
	if !named(paper) {
		if row.Student = o.student(); o[idLabel] != "" {
			place = seat{student: key(o[classLabel]) + "\n" + withoutZeros(key(o[idLabel]))}
		} else if o[nameLabel] != "" {
			place = seat{student: key(o[classLabel]) + "\n\n" + key(o[nameLabel])}
		} else if row.Absent {
			return nil // a paper that nobody took
		}
	}
	r.noteUnasked(row)
	i, twice := r.taken[place]
	switch {
	case !twice:
		r.taken[place], r.Rows = len(r.Rows), append(r.Rows, row)
	case r.Rows[i].Absent:
		r.Rows[i] = row
	case !row.Absent:
		return fmt.Errorf("%s already has answers in row %d; keep one of the rows, or give each its own id", Who(paper, row.Student), r.Rows[i].number)
	}
	return nil
}

// fault joins the first few faults, or gives one for a sheet that fits no paper.
func (r *reading) fault() error {
	const most = 10
	if len(r.faults) > 1 && len(r.Rows) == 0 && errors.Is(r.faults[0], errOtherQuiz) {
		return diagnostic.Errorf(r.File, 0, "none of its codes is on a paper of this quiz, so it is the sheet of another quiz or retake; name the folder that it came from")
	}
	if len(r.faults) > most {
		r.faults = append(r.faults[:most], fmt.Errorf("and %d more rows", len(r.faults)-most))
	}
	return errors.Join(r.faults...)
}

func (r *reading) noteUnasked(row Row) {
	var addresses []string
	for i := range row.cells.Cells {
		if saysNothing(row.cells.Cells[i].Text) {
			continue
		}
		if c, ok := r.table.at[i]; ok && !c.On(row.Paper) {
			addresses = append(addresses, row.Cell(c).Address)
		}
	}
	if len(addresses) > 0 {
		r.notice(row.Line, "the paper of %s does not ask for what is in %s, so that is not marked; check that it is in the right row and column", Who(row.Paper, row.Student), strings.Join(addresses, ", "))
	}
}

func (r *reading) noteColumns() {
	t := r.table
	for _, i := range t.others {
		if slices.ContainsFunc(r.Rows, func(row Row) bool { return strings.TrimSpace(row.cells.Cell(i).Text) != "" }) {
			r.notice(t.row.Line, "column %s, %q, is no answer or mark, and is passed over", letters(i), t.row.Cells[i].Text)
		}
	}
	_, hasCode := t.labels[codeLabel]
	if !hasCode {
		r.notice(t.row.Line, `there is no "code" column, so nothing shows that these are the answers to this printing of the quiz`)
	}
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

// saysNothing reports whether a cell is empty, or only says that there is no answer to be had.
func saysNothing(text string) bool {
	return slices.Contains([]string{"", NotAsked, "absent", "欠席", "欠", "ขาด", "ขาดสอบ"}, fold.Key(text))
}

// isTotal reports whether a row starts as a teacher's own sum or average does.
func isTotal(row spreadsheet.Row) bool {
	first := slices.IndexFunc(row.Cells, func(c spreadsheet.Cell) bool { return fold.Key(c.Text) != "" })
	return slices.Contains([]string{"total", "totals", "sum", "mean", "average", "合計", "平均", "รวม", "เฉลี่ย"}, strings.TrimSuffix(fold.Key(row.Cell(first).Text), ":"))
}
