package spreadsheet

import (
	"cmp"
	"errors"
	"iter"
	"strings"
	"unicode"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"
)

// A Layout says how the sheets of a workbook are shown.
type Layout struct {
	Labels  int               // how many columns at the left say whose a row is, and stay in view
	Start   int               // the first column to fill in, from 0, if it is not the one after the labels
	Columns map[string]Column // by heading
	// Hints has, by a sheet's name, what its first cell to fill in says while it is selected, as it is at first.
	// A hint is in no cell, so reading never meets it. Excel allows 255 characters.
	Hints map[string]string
}

// A Column says how one column is shown.
type Column struct {
	Width    int  // the least, in widths of a digit
	Optional bool // its heading is greyed
	Wrap     int  // if it is set, the width, within which the text wraps
}

// widths fits each column to its text and to the longest word of its heading, in widths of a digit.
func (l Layout) widths(rows []Row) []int {
	const narrowest, widest, widestLabel, margin = 7, 50, 28, 3
	var widths []int
	for n, row := range rows {
		for i, cell := range row.Cells {
			if i == len(widths) {
				widths = append(widths, max(narrowest, l.Columns[rows[0].Cell(i).Text].Width))
			}
			most, pieces := widest, strings.Lines(cell.Text)
			if i < l.Labels {
				most = widestLabel // or one long name would leave no room to scroll in
			}
			if n == 0 {
				pieces = headingWords(cell.Text)
			}
			for piece := range pieces {
				widths[i] = max(widths[i], min(textWidth(piece)+margin, most))
			}
		}
	}
	for i := range widths {
		widths[i] = cmp.Or(l.Columns[rows[0].Cell(i).Text].Wrap, widths[i])
	}
	return widths
}

// headingWords yields the pieces between which a heading may wrap.
func headingWords(heading string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for word := range strings.SplitAfterSeq(heading, " ") {
			for piece := range strings.SplitAfterSeq(word, "-") {
				if !yield(piece) {
					return
				}
			}
		}
	}
}

// wrappedLines returns how many lines a heading takes in bold, which is wider than a column's digits.
func wrappedLines(heading string, columnWidth int) int {
	lines, used := 1, 0
	for piece := range headingWords(heading) {
		if used += textWidth(piece); used > columnWidth-2 {
			lines, used = lines+1, textWidth(piece)
		}
	}
	return lines
}

func (l Layout) writeHeader(file *excelize.File, sheet Sheet, widths []int) error {
	style := func(ink, fill string) (int, error) {
		return file.NewStyle(&excelize.Style{
			NumFmt:    textFormat,
			Font:      &excelize.Font{Bold: true, Color: ink},
			Fill:      excelize.Fill{Type: "pattern", Pattern: 1, Color: []string{fill}},
			Border:    []excelize.Border{{Type: "right", Style: 1, Color: "BFBFBF"}},
			Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"},
		})
	}
	needed, neededErr := style("000000", "DDEBF7")
	optional, optionalErr := style("666666", "EDEDED")
	if err := errors.Join(neededErr, optionalErr); err != nil {
		return err
	}
	lines := 1
	for i, cell := range sheet.Rows[0].Cells {
		style := needed
		if l.Columns[cell.Text].Optional {
			style = optional
		}
		if err := writeCell(file, sheet.Name, i+1, 1, cell, style); err != nil {
			return err
		}
		lines = max(lines, wrappedLines(cell.Text, widths[i]))
	}
	const mostLines, lineHeight = 6, 15 // points
	return file.SetRowHeight(sheet.Name, 1, float64(min(lines, mostLines)*lineHeight+2))
}

// setView keeps the header and the labels in view, and selects the first cell to fill in.
func (l Layout) setView(file *excelize.File, sheet string) error {
	first, err := excelize.CoordinatesToCellName(l.Labels+1, 2)
	if err != nil {
		return err
	}
	active, err := excelize.CoordinatesToCellName(max(l.Labels, l.Start)+1, 2)
	if err != nil {
		return err
	}
	if hint := l.Hints[sheet]; hint != "" {
		anything := excelize.NewDataValidation(true)
		anything.Sqref = active
		anything.SetInput("", hint)
		if err := file.AddDataValidation(sheet, anything); err != nil {
			return err
		}
	}
	pane := "bottomRight"
	if l.Labels == 0 {
		pane = "bottomLeft"
	}
	return file.SetPanes(sheet, &excelize.Panes{
		Freeze: true, XSplit: l.Labels, YSplit: 1, TopLeftCell: first, ActivePane: pane,
		Selection: []excelize.Selection{{SQRef: active, ActiveCell: active, Pane: pane}},
	})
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
