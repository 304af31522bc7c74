// Package spreadsheet reads tables as schools save them, and writes tables
// that Excel opens without changing what is in them.
//
// The forms are listed in docs/files-and-answers.md, and the limits in docs/limits.md.
package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/bounded"
)

const (
	maxBytes   = 10 << 20
	maxRows    = 20_000
	maxColumns = 2_000
	maxCells   = 2_000_000
)

// A Book is all that a file holds.
type Book struct {
	Sheets []Sheet  // those that are visible: at least one, and none empty
	Hidden []string // the names of the others
}

// A Sheet is one table. A text file holds a single sheet, which has no name.
type Sheet struct {
	Name string
	Rows []Row
}

// A Row is one row of a table.
type Row struct {
	// Line is the row's number in a workbook, or its first line in a text file.
	// Writing ignores it.
	Line  int
	Cells []Cell
	// Hidden says that a workbook hides the row. Writing ignores it.
	Hidden bool
}

// A Cell is one value, as text.
type Cell struct {
	Text string
	// Date says that a workbook held a date or time here. Text is then like "2026-01-02".
	Date bool
	// Number asks for Text, a decimal such as "7.5", to be written as a number
	// that can be added up. Reading never sets it.
	Number bool
	// Verbatim asks for Text to stand in a CSV file as it is, for a program other than a spreadsheet
	// to read, unless it could be run as a formula. Reading never sets it.
	Verbatim bool
	// MergedUp says that a workbook shows this cell as part of a filled one in an
	// earlier row. It is not given that cell's text, which may be another student's.
	// Writing ignores it.
	MergedUp bool
}

// TextRow returns a row of cells that stay text.
func TextRow(texts ...string) Row {
	row := Row{Cells: make([]Cell, len(texts))}
	for i, text := range texts {
		row.Cells[i].Text = text
	}
	return row
}

// Cell returns the cell in column i, counted from 0, or an empty cell if the row has none there.
func (r Row) Cell(i int) Cell {
	if i < 0 || i >= len(r.Cells) {
		return Cell{}
	}
	return r.Cells[i]
}

func (r Row) blank() bool {
	return !slices.ContainsFunc(r.Cells, func(c Cell) bool { return strings.TrimSpace(c.Text) != "" })
}

// Load returns as much of a file as Read needs, to read it or to refuse it.
func Load(path string) ([]byte, error) { return bounded.ReadFile(path, maxBytes) }

// Read returns the visible sheets of a CSV, TSV, plain text or xlsx file: at
// least one, and none empty. The contents decide the format, and name is for
// messages. Blank rows are left out; cells keep any spaces round their text.
func Read(name string, data []byte) ([]Sheet, error) {
	book, err := ReadBook(name, data)
	return book.Sheets, err
}

// ReadBook is like [Read], and also names the hidden sheets.
func ReadBook(name string, data []byte) (Book, error) {
	book, err := readBook(name, data)
	if fault, ok := errors.AsType[lineError](err); ok {
		return Book{}, fmt.Errorf("%s:%d: %s", name, fault.line, fault.cause)
	}
	if err != nil {
		return Book{}, fmt.Errorf("%s: %w", name, err)
	}
	book.Sheets = slices.DeleteFunc(book.Sheets, func(s Sheet) bool { return len(s.Rows) == 0 })
	if len(book.Sheets) == 0 {
		return Book{}, fmt.Errorf("%s: the file is empty; fill it in and save it", name)
	}
	return book, nil
}

func readBook(name string, data []byte) (Book, error) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	head := strings.ToLower(string(data[:min(len(data), 200)]))
	zipped, extension := starts("PK\x03\x04"), strings.ToLower(filepath.Ext(name))
	var kind string
	switch {
	case len(data) > maxBytes:
		return Book{}, fmt.Errorf("the file is over %d MB; save just the table as CSV or xlsx", maxBytes>>20)
	case starts("\xd0\xcf\x11\xe0"):
		kind = "an old .xls workbook, or one with a password"
	case zipped && strings.Contains(head, "opendocument"):
		kind = "an OpenDocument file"
	case zipped && (extension == ".numbers" || bytes.Contains(data, []byte("Index/Document.iwa"))):
		kind = "a Numbers document"
	case zipped:
		return readXLSX(data)
	case starts("%PDF-"):
		kind = "a PDF"
	case starts(`{\rtf`):
		kind = "rich text"
	case slices.ContainsFunc([]string{"<?xml", "<!doctype", "<html", "<table"}, func(tag string) bool { return strings.Contains(head, tag) }):
		kind = "a web page or XML"
	default:
		rows, err := readText(data)
		return Book{Sheets: []Sheet{{Rows: rows}}}, err
	}
	return Book{}, fmt.Errorf("the file is %s, which cannot be read; save the table as .xlsx or CSV", kind)
}

// A lineError is a fault on one line of a file.
type lineError struct {
	line  int
	cause string
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.cause) }

func tooLarge(line int) error {
	return lineError{line, fmt.Sprintf("the table has over %d rows, %d columns or %d cells; split it, or delete what is not needed", maxRows, maxColumns, maxCells)}
}
