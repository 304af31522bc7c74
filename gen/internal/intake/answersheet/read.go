package answersheet

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// A Sheet is a filled-in sheet with its rows matched to papers.
type Sheet struct {
	File    string
	Rows    []Row    // in the order of the papers; every student of the roster has one
	Notices []string // what was passed over or taken on trust
}

// Filled reports whether any student has an answer or a mark.
func (s *Sheet) Filled() bool {
	return slices.ContainsFunc(s.Rows, func(r Row) bool { return !r.Absent })
}

// Read matches the rows of a saved sheet, on all its tabs, to the quiz's papers.
// A row that could be the wrong student's is an error, which lists all such rows.
func Read(q *quiz.Record, file string, data []byte) (*Sheet, error) {
	sheets, hidden, err := load(file, data)
	if err != nil {
		return nil, err
	}
	tables, err := findTables(q, file, sheets)
	if err != nil {
		return nil, err
	}
	r := reading{Sheet: &Sheet{File: file}, index: newIndex(q)}
	for _, t := range tables {
		r.join(r.rows(t))
	}
	if err := r.fault(); err != nil {
		return nil, err
	}
	r.noteSheets(newHeadings(q), sheets, hidden)
	for _, row := range r.Rows {
		r.noteAbsence(row)
	}
	r.addAbsent(q)
	return r.Sheet, nil
}

// None returns the sheet of a quiz for which nothing has been typed. Messages call it by the name.
func None(q *quiz.Record, name string) *Sheet {
	s := &Sheet{File: name}
	s.addAbsent(q)
	return s
}

// addAbsent gives a row to each student of the roster who has none, and sorts the rows.
func (s *Sheet) addAbsent(q *quiz.Record) {
	seen := map[*quiz.Paper]bool{}
	for _, row := range s.Rows {
		seen[row.Paper] = true
	}
	for i := range q.Papers {
		if p := &q.Papers[i]; !seen[p] && named(p) {
			s.Rows = append(s.Rows, Row{Paper: p, Student: p.Student, Absent: true})
		}
	}
	slices.SortStableFunc(s.Rows, func(a, b Row) int { return a.Paper.Number - b.Paper.Number })
}

// Headed reports whether some sheet has one of the quiz's headings, or a label beside another quiz's.
func Headed(q *quiz.Record, sheets []spreadsheet.Sheet) bool {
	known := newHeadings(q)
	return slices.ContainsFunc(sheets, func(sheet spreadsheet.Sheet) bool {
		return slices.ContainsFunc(sheet.Rows[:min(len(sheet.Rows), headerDepth)], func(row spreadsheet.Row) bool {
			h := known.parse(row)
			return len(h.columns) > 0 || len(h.labels) > 0 && slices.ContainsFunc(row.Cells, func(c spreadsheet.Cell) bool { return columnLike.MatchString(spaced(c.Text)) })
		})
	})
}

// A reading is a Sheet while its rows are being matched.
type reading struct {
	*Sheet
	index  index
	faults []error
}

func (r *reading) notice(t *table, line int, format string, args ...any) {
	r.Notices = append(r.Notices, t.place(r.File, line)+": "+fmt.Sprintf(format, args...))
}

func (r *reading) refuse(p part, err error) {
	r.faults = append(r.faults, fmt.Errorf("%s: %w", p.table.place(r.File, p.cells.Line), err))
}

// rows returns the rows of one table, with each student once.
func (r *reading) rows(t *table) (rows []Row) {
	taken := map[seat]int{} // places in rows
	breaks := 0             // within cells: a text file's lines count them, and a spreadsheet's rows do not
	for n, cells := range t.sheet.Rows {
		p := part{t, cells, cells.Line - breaks}
		if t.sheet.Name == "" {
			breaks += count(cells, "\n")
		}
		if n < len(t.sheet.Rows)-len(t.body) || t.repeatedBy(cells) {
			continue
		}
		row, err := r.match(p)
		if err != nil {
			r.refuse(p, err)
		}
		if row.Paper == nil {
			continue
		}
		place := row.seat()
		switch i, twice := taken[place]; {
		case !twice:
			taken[place], rows = len(rows), append(rows, row)
		case rows[i].Absent:
			rows[i] = row
		case !row.Absent:
			r.refuse(p, fmt.Errorf("%s already has answers in row %d; keep one of the rows, or give each its own id", Who(row.Paper, row.Student), rows[i].parts[0].number))
		}
	}
	r.noteColumns(t, rows)
	return rows
}

// match returns a row with its paper and student, or with no paper if it is nobody's.
func (r *reading) match(p part) (Row, error) {
	t := p.table
	if err := t.checkWidth(p.cells); err != nil {
		return Row{}, err
	}
	o, absent := t.owner(p.cells), !t.filled(p.cells)
	paper, doubt, err := r.index.match(o)
	if err != nil {
		if isTotal(p.cells) || absent {
			r.notice(t, p.cells.Line, "this row is no student's answers, and is passed over")
			return Row{}, nil
		}
		return Row{}, err
	}
	if doubt != "" {
		r.notice(t, p.cells.Line, "%s", doubt)
	}
	row := Row{Paper: paper, Student: paper.Student, Absent: absent, parts: []part{p}}
	if !named(paper) {
		if row.Student = o.student(); absent && o[idLabel] == "" && o[nameLabel] == "" {
			return Row{}, nil // a paper that nobody took
		}
	}
	return row, nil
}

// A seat is what only one row of a table may have: a named or unclaimed paper, or else a student.
type seat struct {
	paper   *quiz.Paper
	student identity
}

func (r Row) seat() seat {
	who := identify(r.Student)
	if named(r.Paper) || who.id == "" && who.name == "" {
		return seat{paper: r.Paper}
	}
	if who.id != "" {
		who.name = ""
	}
	return seat{student: who}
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

func (r *reading) noteColumns(t *table, rows []Row) {
	for _, i := range t.others {
		if slices.ContainsFunc(rows, func(row Row) bool { return row.parts[0].cell(i).Text != "" }) {
			r.notice(t, t.row.Line, "column %s, %q, is no answer or mark, and is passed over", letters(i), t.row.Cells[i].Text)
		}
	}
	if _, hasCode := t.labels[codeLabel]; !hasCode && slices.ContainsFunc(t.body, t.filled) {
		r.notice(t, t.row.Line, `there is no "code" column, so nothing shows that these are the answers to this printing of the quiz`)
	}
}

// noteSheets tells of the tabs that are not read.
func (r *reading) noteSheets(known headings, sheets, hidden []spreadsheet.Sheet) {
	for _, sheet := range sheets {
		if known.table(sheet) == nil {
			r.Notices = append(r.Notices, fmt.Sprintf("%s: the sheet %q has no heading of this quiz, and is passed over", r.File, sheet.Name))
		}
	}
	for _, sheet := range hidden {
		if t := known.table(sheet); t != nil && slices.ContainsFunc(t.body, t.filled) {
			r.Notices = append(r.Notices, fmt.Sprintf("%s: the sheet %q is hidden, so the answers and marks on it are passed over; show it if they are to count", r.File, sheet.Name))
		}
	}
}

// noteAbsence tells of a student who is called absent in a row that is filled in, as when the whole sheet was filled with ○.
func (r *reading) noteAbsence(row Row) {
	if row.Absent {
		return
	}
	for _, cell := range row.cells(saysAbsent) {
		r.Notices = append(r.Notices, diagnostic.Errorf(r.File, cell.Line, "cell %s says %q, but %s has answers or marks too, and is marked; if they were absent, clear the rest of the row",
			cell.Address, cell.Text, Who(row.Paper, row.Student)).Error())
		return
	}
}

// isTotal reports whether a row starts as a teacher's own sum or average does.
func isTotal(row spreadsheet.Row) bool {
	first := slices.IndexFunc(row.Cells, func(c spreadsheet.Cell) bool { return fold.Key(c.Text) != "" })
	return slices.Contains([]string{"total", "totals", "sum", "mean", "average", "合計", "平均", "รวม", "เฉลี่ย"}, strings.TrimSuffix(fold.Key(row.Cell(first).Text), ":"))
}
