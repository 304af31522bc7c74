package termfolder

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/marking/term"
	"example.com/dotcross/gen/internal/outfolder"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// MatchesName is the file in a term's folder that lists the students who cannot be matched, and takes the teacher's corrections.
const MatchesName = "matches.csv"

var matchHeadings = []string{"folder", "code", "class", "id", "name", "right class", "right id", "right name", "why"}

// matches is the rows of that file in which a correction is typed.
type matches struct {
	path   string
	exists bool
	extras bool // it has a column, a sheet or a title of the teacher's own
	rows   []match
}

type match struct {
	term.Correction
	line int
	why  string
}

func readMatches(path string) (*matches, error) {
	m := &matches{path: path}
	data, err := spreadsheet.Load(path)
	if path == "" || errors.Is(err, fs.ErrNotExist) {
		return m, nil
	} else if err != nil {
		return nil, fmt.Errorf("%w; close the program that has it open", err)
	}
	const remedy = "undo the change, or move the file away to have a new one written"
	sheets, err := spreadsheet.Read(path, data)
	if err != nil {
		return nil, fmt.Errorf("%w, or move the file away to have a new one written", err)
	}
	rows := sheets[0].Rows
	columnOf := func(header spreadsheet.Row, heading string) int {
		return slices.IndexFunc(header.Cells, func(c spreadsheet.Cell) bool {
			return strings.ReplaceAll(fold.Key(c.Text), "_", "") == fold.Key(heading)
		})
	}
	top := slices.IndexFunc(rows, func(row spreadsheet.Row) bool { return columnOf(row, "right id") >= 0 })
	columns := make([]int, len(matchHeadings))
	for i, heading := range matchHeadings {
		if columns[i] = columnOf(rows[max(top, 0)], heading); columns[i] < 0 && heading != "why" {
			return nil, diagnostic.Errorf(path, rows[max(top, 0)].Line, "there is no heading %q; %s", heading, remedy)
		}
	}
	m.exists, m.extras = true, top > 0 || len(sheets) > 1
	for _, row := range rows[top+1:] {
		texts := make([]string, len(columns))
		for i, cell := range row.Cells {
			if k := slices.Index(columns, i); k >= 0 {
				texts[k] = strings.TrimSpace(cell.Text)
			} else if cell.Text != "" {
				m.extras = true
			}
		}
		c := term.Correction{Folder: texts[0], Code: texts[1],
			Written: quiz.Student{Class: texts[2], ID: texts[3], Name: texts[4]}, Right: quiz.Student{Class: texts[5], ID: texts[6], Name: texts[7]}}
		switch {
		case c.Right == quiz.Student{}:
			continue
		case c.Code == "" && c.Written == quiz.Student{} && (c.Folder == "" || c.Right.ID+c.Right.Name != ""):
			return nil, diagnostic.Errorf(path, row.Line, `the row does not say whom it corrects; fill in the "id" and "name" or the "code", or give a "folder" and only a "right class"`)
		case identity.IsRounded(c.Right.ID):
			return nil, diagnostic.Errorf(path, row.Line, "a spreadsheet has rounded the id to %s; format the column as text and enter the id again", c.Right.ID)
		}
		m.rows = append(m.rows, match{c, row.Line, texts[8]})
	}
	return m, nil
}

func (m *matches) corrections() (all []term.Correction) {
	for _, row := range m.rows {
		all = append(all, row.Correction)
	}
	return all
}

// unused returns a note for each correction that is about no paper.
func (m *matches) unused(sittings map[*term.Sitting]*deal.Quiz) (notes []term.Note) {
rows:
	for _, row := range m.rows {
		for s := range sittings {
			if slices.ContainsFunc(s.Rows, row.Fits) {
				continue rows
			}
		}
		notes = append(notes, term.NewNote("unused-match", fmt.Sprint(m.path, ":", row.line)))
	}
	return notes
}

// file returns the corrections so far, and then a row to fill in for each unmatched student. There is no file if there never was one.
func (m *matches) file(b *term.Book) []outfolder.File {
	if !m.exists && len(b.Unmatched) == 0 {
		return nil
	}
	all := slices.Clone(m.rows)
	for _, u := range b.Unmatched {
		for _, r := range u.Student.Rows() {
			c := term.Correction{Written: r.Written}
			if u.OfOnePaper() {
				if c.Code = r.Paper.Code; codeIsElsewhere(b, r) {
					c.Folder = r.Sitting.Label
				}
			}
			listed := slices.ContainsFunc(all, func(other match) bool { return other.Folder == c.Folder && other.Code == c.Code && other.Fits(r) })
			if follows := r.Sitting.Record.Origin != nil && r != u.Student.Rows()[0]; !listed && !follows { // a retake's paper goes with the first
				all = append(all, match{Correction: c, why: r.Sitting.Label + ": " + u.Why.Text(courselang.English)})
			}
		}
	}
	rows := []spreadsheet.Row{spreadsheet.TextRow(matchHeadings...)}
	for _, c := range all {
		rows = append(rows, spreadsheet.TextRow(c.Folder, c.Code, c.Written.Class, c.Written.ID, c.Written.Name, c.Right.Class, c.Right.ID, c.Right.Name, c.why))
	}
	return []outfolder.File{{Name: MatchesName, Data: spreadsheet.CSV(rows), Carries: m.exists && !m.extras}}
}

// codeIsElsewhere reports whether another quiz has a paper with a row's code, as one with the same seed may.
func codeIsElsewhere(b *term.Book, r *term.Row) bool {
	for _, q := range b.Quizzes {
		for _, s := range q.Sittings {
			if s != r.Sitting && slices.ContainsFunc(s.Record.Papers, func(p quiz.Paper) bool { return p.Code == r.Paper.Code }) {
				return true
			}
		}
	}
	return false
}
