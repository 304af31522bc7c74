package spreadsheet

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
)

// XLSX returns a workbook of the sheets in the plainest [Layout].
func XLSX(sheets ...Sheet) ([]byte, error) { return Layout{}.XLSX(sheets...) }

// XLSX returns a workbook of the sheets, each of which needs a name that Excel
// allows. The first row of each is its header: bold, wrapped, and always in view.
//
// Every cell but a [Cell.Number] is formatted as text, and so is the rest of its
// column, so a 1/2 or 007 that is typed there later stays as it was typed.
func (l Layout) XLSX(sheets ...Sheet) ([]byte, error) {
	return edit(excelize.NewFile(), func(file *excelize.File) (err error) {
		for i, sheet := range sheets {
			if i == 0 {
				err = file.SetSheetName(file.GetSheetName(0), sheet.Name)
			} else if _, err = file.NewSheet(sheet.Name); err == nil && file.SheetCount != i+1 {
				err = errors.New("another sheet has that name")
			}
			if err == nil {
				err = l.writeSheet(file, sheet)
			}
			if err != nil {
				return fmt.Errorf("cannot write the sheet %q: %w", sheet.Name, err)
			}
		}
		return nil
	})
}

// Insert returns a workbook that [Read] accepts with each row put in at its Line, in the
// sheet of that name. The teacher's formulas, colours and other sheets are kept.
func Insert(workbook []byte, sheets ...Sheet) ([]byte, error) {
	file, err := excelize.OpenReader(bytes.NewReader(workbook))
	if err != nil {
		return nil, err
	}
	return edit(file, func(file *excelize.File) error {
		style, err := file.NewStyle(&excelize.Style{NumFmt: textFormat})
		if err != nil {
			return err
		}
		for _, sheet := range sheets {
			for _, row := range sheet.Rows {
				if err := file.InsertRows(sheet.Name, row.Line, 1); err != nil { // a row that reads as empty may hold formulas
					return err
				}
				for i, cell := range row.Cells {
					if err := writeCell(file, sheet.Name, i+1, row.Line, cell, style); err != nil {
						return err
					}
				}
			}
		}
		return nil
	})
}

// edit changes a workbook, closes it and returns its bytes.
func edit(file *excelize.File, change func(*excelize.File) error) (data []byte, err error) {
	defer func() { err = errors.Join(err, file.Close()) }()
	if err := change(file); err != nil {
		return nil, err
	}
	buffer, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

// The numbers of two built-in formats.
const generalFormat, textFormat = 0, 49

func (l Layout) writeSheet(file *excelize.File, sheet Sheet) error {
	if len(sheet.Rows) == 0 {
		return nil
	}
	textStyle, err := file.NewStyle(&excelize.Style{NumFmt: textFormat})
	if err != nil {
		return err
	}
	// A cell in the default style would take on its column's, so numbers have their own.
	numberStyle, err := file.NewStyle(&excelize.Style{NumFmt: generalFormat, Alignment: &excelize.Alignment{Horizontal: "right"}})
	if err != nil {
		return err
	}
	wrapStyle, err := file.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: &excelize.Alignment{WrapText: true}})
	if err != nil {
		return err
	}
	widths := l.widths(sheet.Rows)
	for i, w := range widths {
		column, err := excelize.ColumnNumberToName(i + 1)
		if err != nil {
			return err
		}
		if err := errors.Join(file.SetColStyle(sheet.Name, column, textStyle), file.SetColWidth(sheet.Name, column, column, float64(w))); err != nil {
			return err
		}
	}
	if err := l.writeHeader(file, sheet, widths); err != nil {
		return err
	}
	for i, row := range sheet.Rows[1:] {
		for j, cell := range row.Cells {
			style := textStyle
			if cell.Number {
				style = numberStyle
			} else if l.Columns[sheet.Rows[0].Cell(j).Text].Wrap > 0 {
				style = wrapStyle
			}
			if err := writeCell(file, sheet.Name, j+1, i+2, cell, style); err != nil {
				return err
			}
		}
	}
	return l.setView(file, sheet.Name)
}

// In a workbook _x0041_ stands for "A", and excelize does not escape text that looks like that.
var escapeLookalike = regexp.MustCompile(`_x[0-9A-Fa-f]{4}`)

func writeCell(file *excelize.File, sheet string, column, line int, cell Cell, style int) error {
	name, err := excelize.CoordinatesToCellName(column, line)
	switch {
	case err != nil:
		return err
	case len(utf16.Encode([]rune(cell.Text))) > excelize.TotalCellChars:
		return fmt.Errorf("cell %s has more than the %d characters that Excel allows", name, excelize.TotalCellChars)
	case cell.isNumber():
		err = file.SetCellDefault(sheet, name, cell.Text)
	case cell.Text != "":
		err = file.SetCellStr(sheet, name, escapeLookalike.ReplaceAllString(cell.Text, "_x005F$0"))
	}
	return errors.Join(err, file.SetCellStyle(sheet, name, name, style))
}
