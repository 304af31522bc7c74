package main

import (
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
	"golang.org/x/term"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/mathkit/prob"
)

// printReport prints the exact figures beside the sampled ones, a histogram, and any verdict on the student's own results.
func (r *rolling) printReport(report rollreport.Report, verdict []string) {
	w := r.con.out
	fmt.Fprintln(w, report.Title(r.experiment.Seed))
	for _, t := range []rollreport.Table{report.Summary(), report.Players(), report.Chances(r.AtLeast, r.AtMost)} {
		if len(t.Rows) == 0 {
			continue
		}
		rows, remarks := [][]string{rowCells(t.Heading)}, []string{""}
		for _, row := range t.Rows {
			rows, remarks = append(rows, rowCells(row)), append(remarks, row.Remark)
		}
		fmt.Fprintln(w)
		printColumns(w, rows, remarks)
	}
	if !report.Dice.IsComparison() {
		fmt.Fprintln(w)
		printHistogram(w, report)
	}
	for _, note := range []string{report.TailNote(), report.FitNote(), strings.Join(verdict, "\n")} {
		if note != "" {
			fmt.Fprintf(w, "\n%s\n", note)
		}
	}
}

// rowCells ends on the sampled figure, since that is what a remark is about.
func rowCells(row rollreport.Row) []string {
	return []string{row.Name, row.Exact, row.Own, row.Sampled}
}

// printHistogram draws the student's own results if there are any, and otherwise the sample. Its
// blocks are plain ASCII unless they go to a screen, since pipes on Windows garble the rest.
func printHistogram(w io.Writer, report rollreport.Report) {
	heading, bars := report.Histogram(bins.TableRows)
	rows := [][]string{append(rowCells(heading.Row), heading.AtMost, heading.AtLeast)}
	shares, tallest := make([]float64, len(bars)), 0.0
	for i, bar := range bars {
		rows = append(rows, append(rowCells(bar.Row), bar.AtMost, bar.AtLeast))
		if shares[i] = bar.Share; heading.Own != "" {
			shares[i] = bar.OwnShare
		}
		tallest = max(tallest, shares[i])
	}
	block, longest := "#", 40
	if f, ok := w.(*os.File); ok && isScreen(w) {
		block = "█"
		if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
			longest = max(10, min(longest, width-displayWidth(alignColumns(rows)[0])-3))
		}
	}
	blocks := []string{heading.Own}
	for _, share := range shares {
		blocks = append(blocks, strings.Repeat(block, int(math.Round(float64(longest)*share/tallest))))
	}
	printColumns(w, rows, blocks)
}

// printColumns lines up rows, and ends each with its remark if there are any.
func printColumns(w io.Writer, rows [][]string, remarks []string) {
	for i, line := range alignColumns(rows) {
		if remarks != nil {
			line += "  " + remarks[i]
		}
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

// alignColumns sets the first column to the left and the others to the right, and leaves out any that is empty.
func alignColumns(rows [][]string) []string {
	lines := make([]string, len(rows))
	for column := range rows[0] {
		width := 0
		for _, row := range rows {
			width = max(width, displayWidth(row[column]))
		}
		for i, row := range rows {
			if padding := strings.Repeat(" ", width-displayWidth(row[column])); column == 0 {
				lines[i] = row[column] + padding
			} else if width > 0 {
				lines[i] += "  " + padding + row[column]
			}
		}
	}
	return lines
}

// displayWidth counts the cells that text takes on a terminal: two for a kanji, and none for a Thai
// tone mark. It goes rune by rune, since the ำ of จำ has a cell of its own though it joins the จ.
func displayWidth(text string) (width int) {
	for _, r := range text {
		if r == 'ﾞ' || r == 'ﾟ' { // these join their kana too, but are no marks
			r = ' '
		}
		width += uniseg.StringWidth(string(r))
	}
	return width
}

// pointAtFault returns two more lines for an error's message: the expression, and a caret under the place.
// Of a long expression it shows the part round the place, so that the line does not wrap.
func pointAtFault(err error) string {
	e, ok := errors.AsType[*prob.NotationError](err)
	if !ok || e.Code == "too-long" {
		return ""
	}
	letters := []rune(strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return ' '
		}
		return r
	}, e.Expression))
	at := min(e.Column-1, len(letters))
	before, after := letters[:at], letters[at:]
	const room = 72
	if displayWidth(string(letters)) > room {
		for displayWidth(string(before)) > room*2/3 {
			before = append([]rune("..."), before[4:]...)
		}
		for displayWidth(string(before)+string(after)) > room {
			after = append(after[:len(after)-4], []rune("...")...)
		}
	}
	return "\n  " + string(before) + string(after) + "\n  " + strings.Repeat(" ", displayWidth(string(before))) + "^"
}
