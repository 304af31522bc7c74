package handin

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"example.com/dotcross/internal/spreadsheet"
)

// form reads every cell of every sheet of a spreadsheet, such as that of a form's responses. Text is the file's, unless it is a workbook.
func (c *Collection) form(name string, data []byte, text string) error {
	book, err := spreadsheet.ReadBook(name, data)
	if err == nil && len(book.Hidden) > 0 {
		var hidden []spreadsheet.Sheet
		hidden, err = spreadsheet.Hidden(name, data)
		book.Sheets = append(book.Sheets, hidden...)
	}
	if err != nil {
		line, why, _ := strings.Cut(strings.TrimPrefix(err.Error(), name), ": ")
		// What one student has pasted must not keep the others from being marked.
		sightings := scan(text, c.ours)
		if len(sightings) > 0 {
			why = "its hand-ins are read, but rows that lack one cannot be listed, since " + why
		}
		c.fault(NoHandIn, name+line, why)
		return c.findOnLines(name, sightings)
	}
	before := len(c.Finds)
	for _, sheet := range book.Sheets {
		if err := c.sheet(name, sheet, len(book.Sheets) > 1); err != nil {
			return err
		}
	}
	if len(c.Finds) == before {
		c.fault(NoHandIn, name, "no cell holds a hand-in; check that it is the right file")
	}
	return nil
}

// sheet reads one table. If it has hand-ins, a row below its header that has none is a fault.
func (c *Collection) sheet(file string, sheet spreadsheet.Sheet, oneOfSeveral bool) error {
	numbers, breaks := make([]int, len(sheet.Rows)), 0 // a text file's lines count the breaks within cells, and its rows do not
	place := func(row, column int) string {
		cell, _ := excelize.CoordinatesToCellName(column+1, numbers[row])
		if oneOfSeveral {
			cell = fmt.Sprintf("'%s'!%s", sheet.Name, cell)
		}
		return fmt.Sprintf("%s:%d: cell %s", file, sheet.Rows[row].Line, cell)
	}
	var without []int
	first, column := -1, 0
	for i, row := range sheet.Rows {
		numbers[i] = row.Line - breaks
		before := len(c.Finds)
		for j, cell := range row.Cells {
			if sheet.Name == "" {
				breaks += strings.Count(cell.Text, "\n")
			}
			for _, s := range scan(cell.Text, c.ours) {
				if first < 0 {
					first, column = i, j
				}
				if err := c.find(place(i, j), s); err != nil {
					return err
				}
			}
		}
		if len(c.Finds) == before {
			without = append(without, i)
		}
	}
	// The header is the first of the fullest rows above the first hand-in. Any above it are titles.
	header, most := -1, 0
	for i := range first {
		if n := len(filled(sheet.Rows[i])); n > most {
			header, most = i, n
		}
	}
	for _, i := range without {
		if texts := filled(sheet.Rows[i]); first >= 0 && i > header && (header < 0 || !slices.Equal(texts, filled(sheet.Rows[header]))) {
			c.fault(NoHandIn, place(i, column), fmt.Sprintf("the row %.100q holds no hand-in; %s", strings.Join(texts, " | "), askForLine))
		}
	}
	return nil
}

func filled(row spreadsheet.Row) (texts []string) {
	for _, cell := range row.Cells {
		if text := strings.TrimSpace(cell.Text); text != "" {
			texts = append(texts, text)
		}
	}
	return texts
}
