package spreadsheet

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

// XLSX returns a workbook of the sheets, each of which needs a name that Excel
// allows. The first row of each is its header: bold, and always in view.
//
// Every cell but a [Cell.Number] is formatted as text, and so is the rest of its
// column, so a 1/2 or 007 that is typed there later stays as it was typed.
func XLSX(sheets ...Sheet) (data []byte, err error) {
	file := excelize.NewFile()
	defer func() { err = errors.Join(err, file.Close()) }()
	for i, sheet := range sheets {
		if i == 0 {
			err = file.SetSheetName(file.GetSheetName(0), sheet.Name)
		} else if _, err = file.NewSheet(sheet.Name); err == nil && file.SheetCount != i+1 {
			err = errors.New("another sheet has that name")
		}
		if err == nil {
			err = writeSheet(file, sheet)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot write the sheet %q: %w", sheet.Name, err)
		}
	}
	buffer, err := file.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return buffer.Bytes(), nil
}

func writeSheet(file *excelize.File, sheet Sheet) error {
	const general, text = 0, 49 // built-in number formats
	textStyle, err := file.NewStyle(&excelize.Style{NumFmt: text})
	if err != nil {
		return err
	}
	headerStyle, err := file.NewStyle(&excelize.Style{NumFmt: text, Font: &excelize.Font{Bold: true}})
	if err != nil {
		return err
	}
	// A cell in the default style would take on its column's, so numbers have their own.
	numberStyle, err := file.NewStyle(&excelize.Style{NumFmt: general, Alignment: &excelize.Alignment{Horizontal: "right"}})
	if err != nil {
		return err
	}
	for i, w := range columnWidths(sheet.Rows) {
		column, err := excelize.ColumnNumberToName(i + 1)
		if err != nil {
			return err
		}
		if err := errors.Join(file.SetColStyle(sheet.Name, column, textStyle), file.SetColWidth(sheet.Name, column, column, float64(w))); err != nil {
			return err
		}
	}
	for i, row := range sheet.Rows {
		for j, cell := range row.Cells {
			style := textStyle
			if cell.Number {
				style = numberStyle
			} else if i == 0 {
				style = headerStyle
			}
			if err := writeCell(file, sheet.Name, j+1, i+1, cell, style); err != nil {
				return err
			}
		}
	}
	return file.SetPanes(sheet.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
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

// columnWidths fits each column to its text, in widths of a digit.
func columnWidths(rows []Row) []int {
	const narrowest, widest, margin = 12, 50, 3
	var widths []int
	for _, row := range rows {
		for i, cell := range row.Cells {
			if i == len(widths) {
				widths = append(widths, narrowest)
			}
			for line := range strings.Lines(cell.Text) {
				widths[i] = max(widths[i], min(textWidth(line)+margin, widest))
			}
		}
	}
	return widths
}

func textWidth(text string) (total int) {
	for _, r := range text {
		switch kind := width.LookupRune(r).Kind(); {
		case kind == width.EastAsianWide || kind == width.EastAsianFullwidth:
			total += 2
		case !unicode.Is(unicode.Mn, r):
			total++
		}
	}
	return total
}
