package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

func readXLSX(data []byte) (book Book, err error) {
	defer func() {
		if cause := recover(); cause != nil { // excelize trusts the indexes in a file
			err = fmt.Errorf("%v", cause)
		}
		if _, located := errors.AsType[lineError](err); err != nil && !located && !errors.Is(err, errBookTooLarge) {
			book, err = Book{}, fmt.Errorf("the file is damaged or not an xlsx workbook (%w); save the table again as .xlsx or CSV", err)
		}
	}()
	if err := surveyWorkbook(data); err != nil {
		return Book{}, err
	}
	// With both limits the same, nothing is unpacked to disk.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: maxUnzippedBytes, UnzipXMLSizeLimit: maxUnzippedBytes})
	if err != nil {
		return Book{}, err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if file.SheetCount == 0 {
		return Book{}, errors.New("it has no sheets")
	}
	w := workbook{file: file, formats: map[int]numberFormat{}}
	for _, name := range file.GetSheetList() {
		if visible, err := file.GetSheetVisible(name); err == nil && !visible {
			book.Hidden = append(book.Hidden, name)
			continue
		}
		rows, err := w.rows(name)
		if err != nil {
			return Book{}, err
		}
		book.Sheets = append(book.Sheets, Sheet{Name: name, Rows: rows})
	}
	return book, nil
}

type workbook struct {
	file    *excelize.File
	formats map[int]numberFormat // by style
	cells   int                  // read so far, in all sheets
	text    int                  // bytes of those cells, which may all share one long string
}

// rows returns the filled rows of a sheet, all the same width, as in a saved CSV.
func (w *workbook) rows(sheet string) (rows []Row, err error) {
	stream, err := w.file.Rows(sheet)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, stream.Close()) }()
	width := 0
	for line := 1; stream.Next(); line++ {
		values, err := stream.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, err
		}
		if len(values) == 0 {
			continue
		}
		if width = max(width, len(values)); width > maxColumns || len(rows) == maxRows || w.cells+width*len(rows) > maxCells {
			return nil, tooLarge(line)
		}
		row := Row{Line: line, Cells: make([]Cell, len(values)), Hidden: stream.GetRowOpts().Hidden}
		for i, raw := range values {
			if w.text += len(raw); w.text > maxUnzippedBytes {
				return nil, errBookTooLarge
			}
			if row.Cells[i], err = w.cell(sheet, i+1, line, raw); err != nil {
				return nil, err
			}
		}
		if !row.blank() {
			rows = append(rows, row)
		}
	}
	for i := range rows {
		rows[i].Cells = append(rows[i].Cells, make([]Cell, width-len(rows[i].Cells))...)
	}
	w.cells += width * len(rows)
	return w.markMerged(sheet, rows), stream.Error()
}

// cell turns a stored value back into what was typed. A number is not rounded
// to the places on show, but keeps the zeros, the % or the / of its format.
func (w *workbook) cell(sheet string, column, line int, raw string) (Cell, error) {
	name, err := excelize.CoordinatesToCellName(column, line)
	if err != nil {
		return Cell{}, err
	}
	kind, err := w.file.GetCellType(sheet, name)
	if err != nil {
		return Cell{}, err
	}
	value, parseErr := strconv.ParseFloat(raw, 64)
	numeric := parseErr == nil
	switch {
	case kind == excelize.CellTypeDate:
		return Cell{Text: raw, Date: raw != ""}, nil
	case kind == excelize.CellTypeBool && numeric:
		return Cell{Text: strings.ToUpper(strconv.FormatBool(value != 0))}, nil
	case kind != excelize.CellTypeNumber && kind != excelize.CellTypeUnset:
		return Cell{Text: raw}, nil
	case raw == "": // perhaps a formula that no program has worked out, which must not pass for a blank
		formula, err := w.file.GetCellFormula(sheet, name)
		if formula != "" {
			formula = "=" + formula
		}
		return Cell{Text: formula}, err
	case !numeric:
		return Cell{Text: raw}, nil
	}
	switch w.format(sheet, name) {
	case dateFormat:
		return Cell{Text: w.date(value), Date: true}, nil
	case percentFormat:
		return Cell{Text: shortDecimal(100*value) + "%"}, nil
	case fractionFormat:
		return Cell{Text: fraction(value)}, nil
	case paddedFormat:
		if value >= 0 && value == math.Trunc(value) {
			text, err := w.file.GetCellValue(sheet, name)
			return Cell{Text: text}, err
		}
	}
	return Cell{Text: shortDecimal(value)}, nil
}

type numberFormat int

const (
	plainFormat numberFormat = iota
	dateFormat
	percentFormat
	fractionFormat
	paddedFormat // 000, or "S"00-000
)

// literalParts matches what a format code holds besides its place markers.
var literalParts = regexp.MustCompile(`(?i)"[^"]*"|[\\_*].|\[[^\]]*\]|general|g/標準|e[-+]`)

func (w *workbook) format(sheet, cell string) numberFormat {
	id, _ := w.file.GetCellStyle(sheet, cell) // a cell with no style that can be read is plain
	if _, known := w.formats[id]; !known {
		w.formats[id] = plainFormat
		if style, err := w.file.GetStyle(id); err == nil {
			w.formats[id] = classify(style)
		}
	}
	return w.formats[id]
}

func classify(style *excelize.Style) numberFormat {
	if style.CustomNumFmt != nil {
		code, _, _ := strings.Cut(strings.ToLower(literalParts.ReplaceAllString(*style.CustomNumFmt, "")), ";")
		switch {
		case strings.ContainsAny(code, "ymdhsวดป") && !strings.ContainsAny(strings.ReplaceAll(code, "s.0", ""), "#?") && !strings.HasSuffix(code, "000"):
			return dateFormat
		case strings.Contains(code, "%"):
			return percentFormat
		case strings.Contains(code, "?/") || strings.Contains(code, "#/"):
			return fractionFormat
		case strings.Contains(code, "00") && !strings.ContainsAny(code, ".,"):
			return paddedFormat
		}
		return plainFormat
	}
	// The built-in formats of ECMA-376 part 1, 18.8.30, with the Japanese and Thai ones.
	switch id := style.NumFmt; {
	case id >= 14 && id <= 22, id >= 27 && id <= 36, id >= 45 && id <= 47, id >= 50 && id <= 58, id >= 71 && id <= 81:
		return dateFormat
	case id == 9, id == 10, id == 67, id == 68:
		return percentFormat
	case id == 12, id == 13, id == 69, id == 70:
		return fractionFormat
	}
	return plainFormat
}

func (w *workbook) date(serial float64) string {
	props, err := w.file.GetWorkbookProps()
	day, _ := excelize.ExcelDateToTime(max(serial, 0), err == nil && props.Date1904 != nil && *props.Date1904) // it refuses only negatives
	return day.Format(time.DateOnly)
}

// shortDecimal writes the 15 digits that Excel keeps, so 0.1 is not 0.10000000000000001.
func shortDecimal(value float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'e', 14, 64), 64)
	if size := math.Abs(rounded); size >= 1e15 || size < 1e-15 && size > 0 {
		return strconv.FormatFloat(rounded, 'E', -1, 64) // digits may have been lost, and this shows it
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// fraction finds the p/q that was typed into a cell formatted for fractions.
func fraction(value float64) string {
	for q := 2.0; q < 10_000 && value != math.Trunc(value); q++ {
		if p := math.Round(value * q); math.Abs(p/q-value) <= 1e-14*math.Abs(value) {
			return fmt.Sprintf("%.0f/%.0f", p, q)
		}
	}
	return shortDecimal(value)
}
