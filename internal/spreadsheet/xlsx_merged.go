package spreadsheet

import (
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// markMerged sets [Cell.MergedUp] in a sheet's rows, which are all the same width.
func (w *workbook) markMerged(sheet string, rows []Row) []Row {
	ranges, _ := w.file.GetMergeCells(sheet, true) // with a range that cannot be read, the cells are as in a saved CSV
	for _, merged := range ranges {
		from, to, _ := strings.Cut(merged[0], ":")
		left, top, _ := excelize.CellNameToCoordinates(from)
		right, bottom, _ := excelize.CellNameToCoordinates(to)
		first, found := slices.BinarySearchFunc(rows, top, func(r Row, line int) int { return r.Line - line })
		if !found || rows[first].Cell(left-1).Text == "" {
			continue
		}
		for i := first; i < len(rows) && rows[i].Line <= bottom; i++ {
			for column := left; column <= min(right, len(rows[i].Cells)); column++ {
				cell := &rows[i].Cells[column-1]
				cell.MergedUp = i > first
				// The library gives the first cell's formula for every cell of the range.
				if (i > first || column > left) && strings.HasPrefix(cell.Text, "=") {
					cell.Text = ""
				}
			}
		}
	}
	return slices.DeleteFunc(rows, Row.blank)
}
