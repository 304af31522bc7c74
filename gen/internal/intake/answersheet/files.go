package answersheet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/gen/internal/quiz"
)

// The names of the sheet in a quiz's folder.
const (
	CSVName  = "answers.csv"
	XLSXName = "answers.xlsx"
)

// File returns the empty sheet as the file CSVName or XLSXName.
func File(q *quiz.Record, name string) ([]byte, error) {
	if name == CSVName {
		return spreadsheet.CSV(Blank(q)), nil
	}
	return spreadsheet.XLSX(spreadsheet.Sheet{Name: "answers", Rows: Blank(q)})
}

// Touched reports whether a file is anything but some quiz's empty sheet.
func Touched(data []byte) bool {
	sheets, err := spreadsheet.Read("", data)
	if err != nil || len(sheets) != 1 {
		return len(bytes.Trim(data, "\ufeff\r\n ")) > 0
	}
	rows := sheets[0].Rows
	printed := map[int]bool{} // the columns that Blank fills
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

// Extend returns a sheet with all that is typed in it, and a row added for each of the papers that has none.
func Extend(q *quiz.Record, papers []quiz.Paper, file string, old []byte) ([]byte, error) {
	sheets, err := spreadsheet.Read(file, old)
	if err != nil {
		return nil, err
	}
	t, err := findTable(q, file, sheets)
	if err != nil {
		return nil, err
	}
	x, listed := newIndex(q), map[int]bool{}
	for _, row := range t.body {
		if paper, _, err := x.match(t.owner(row)); err == nil {
			listed[paper.Number] = true
		}
	}
	var added []spreadsheet.Row
	for _, paper := range papers {
		if !listed[paper.Number] {
			added = append(added, blankRow(t.header, &paper))
		}
	}
	switch {
	case len(added) == 0:
		return old, nil
	case t.sheet.Name == "":
		return spreadsheet.CSV(slices.Concat(t.sheet.Rows, added)), nil
	}
	return appendToWorkbook(old, t.sheet, added)
}

// appendToWorkbook edits the workbook itself, which keeps the teacher's formulas, colours and other sheets.
func appendToWorkbook(old []byte, sheet spreadsheet.Sheet, rows []spreadsheet.Row) (data []byte, err error) {
	file, err := excelize.OpenReader(bytes.NewReader(old))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	const asText = 49 // a built-in number format
	style, err := file.NewStyle(&excelize.Style{NumFmt: asText})
	if err != nil {
		return nil, err
	}
	below := sheet.Rows[len(sheet.Rows)-1].Line + 1
	if err := file.InsertRows(sheet.Name, below, len(rows)); err != nil { // a row that reads as empty may hold formulas
		return nil, err
	}
	for i, row := range rows {
		for j, cell := range row.Cells {
			address := fmt.Sprint(letters(j), below+i)
			if cell.Text != "" {
				err = file.SetCellStr(sheet.Name, address, cell.Text)
			}
			if err := errors.Join(err, file.SetCellStyle(sheet.Name, address, address, style)); err != nil {
				return nil, err
			}
		}
	}
	buffer, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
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
