package answersheet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/spreadsheet"
)

// The names of the sheet in a quiz's folder.
const (
	CSVName  = "answers.csv"
	XLSXName = "answers.xlsx"
)

// load returns a file's visible sheets, and its hidden ones.
func load(file string, data []byte) (sheets, hidden []spreadsheet.Sheet, err error) {
	if sheets, err = spreadsheet.Read(file, data); err == nil && sheets[0].Name != "" {
		hidden, err = spreadsheet.Hidden(file, data)
	}
	return sheets, hidden, err
}

// Touched reports whether a file is anything but some quiz's empty sheet.
func Touched(data []byte) bool {
	sheets, hidden, err := load("", data)
	if err != nil {
		return len(bytes.Trim(data, "\ufeff\r\n ")) > 0
	}
	sheets = append(sheets, hidden...)
	return slices.ContainsFunc(sheets, func(s spreadsheet.Sheet) bool {
		teachersOwn := len(sheets) > 1 && s.Name != answersTab && s.Name != marksTab
		return teachersOwn || typedIn(s.Rows)
	})
}

// typedIn reports whether a table has anything that an empty one lacks.
func typedIn(rows []spreadsheet.Row) bool {
	printed := map[int]bool{} // the columns that blankRow fills
	numbered := rows[0].Cell(0).Text == string(paperLabel)
	for i, cell := range rows[0].Cells {
		if label, ok := labelOf(cell.Text); ok {
			printed[i] = !numbered || label == paperLabel || label == codeLabel
		} else if !strings.Contains(cell.Text, ": ") && !strings.HasSuffix(cell.Text, " mark") {
			return true
		}
	}
	for _, row := range rows[1:] {
		for i, cell := range row.Cells {
			if !printed[i] && cell.Text != "" && cell.Text != NotAsked {
				return true
			}
		}
	}
	return false
}

// Extend returns a sheet with all that is typed in it, and on each of its tabs a row added for each of the papers that has none.
func Extend(q *quiz.Record, papers []quiz.Paper, file string, old []byte) ([]byte, error) {
	sheets, hidden, err := load(file, old)
	if err != nil {
		return nil, err
	}
	tables, err := findTables(q, file, sheets)
	if err != nil {
		return nil, err
	}
	known := newHeadings(q)
	for _, sheet := range hidden {
		if t := known.table(sheet); t != nil && sheet.Name == marksTab { // it may be shown again
			tables = append(tables, t)
		}
	}
	x := newIndex(q)
	var added []spreadsheet.Sheet
	for _, t := range tables {
		if rows := t.missingRows(x, papers); len(rows) > 0 {
			added = append(added, spreadsheet.Sheet{Name: t.sheet.Name, Rows: rows})
		}
	}
	switch {
	case len(added) == 0:
		return old, nil
	case sheets[0].Name == "":
		return spreadsheet.CSV(slices.Concat(sheets[0].Rows, added[0].Rows)), nil
	}
	return spreadsheet.Insert(old, added...)
}

// missingRows returns an empty row, on a line below the table, for each of the papers that has none in it.
func (t *table) missingRows(x index, papers []quiz.Paper) (rows []spreadsheet.Row) {
	listed := map[int]bool{}
	for _, row := range t.body {
		if paper, _, err := x.match(t.owner(row)); err == nil {
			listed[paper.Number] = true
		}
	}
	below := t.sheet.Rows[len(t.sheet.Rows)-1].Line + 1
	for _, paper := range papers {
		if !listed[paper.Number] {
			row := blankRow(t.header, &paper)
			row.Line = below + len(rows)
			rows = append(rows, row)
		}
	}
	return rows
}

// ErrNotFilled is wrapped by Find's error for a folder in which nothing has been typed.
var ErrNotFilled = errors.New("has no filled-in " + XLSXName + " or " + CSVName)

// Find returns the path of the one sheet in dir in which something has been typed.
func Find(dir string) (string, error) {
	var filled []string
	for _, name := range []string{CSVName, XLSXName} {
		path := filepath.Join(dir, name)
		if data, err := spreadsheet.Load(path); !errors.Is(err, fs.ErrNotExist) && Touched(data) {
			filled = append(filled, path)
		}
	}
	switch len(filled) {
	case 0:
		return "", fmt.Errorf("%s %w; type the answers into one of them, or name the file that has them", dir, ErrNotFilled)
	case 1:
		return filled[0], nil
	}
	return "", fmt.Errorf("both %s and %s are filled in; name the one to mark", filled[0], filled[1])
}
