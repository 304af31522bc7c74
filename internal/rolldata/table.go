package rolldata

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"example.com/dotcross/internal/spreadsheet"
)

// A table is the part of a sheet from its first number on, without its totals.
type table struct {
	sheet   string
	columns []column // those that are not empty
}

// A column has a cell for each row of its table.
type column struct {
	position int    // from 1
	label    string // its letter or, in a table that runs across, the number of its line
	heading  string
	cells    []cell
}

// name returns B ("drops"), or B if there is no heading.
func (c column) name() string {
	if c.heading == "" {
		return c.label
	}
	return c.label + " (" + quote(c.heading) + ")"
}

func isNumber(c cell) bool { return c.isNumber }
func isText(c cell) bool   { return !c.isNumber && c.text != "" }
func isFilled(c cell) bool { return c.text != "" }

func count(cells []cell, is func(cell) bool) (n int) {
	for _, c := range cells {
		if is(c) {
			n++
		}
	}
	return n
}

func (r *reader) newTable(sheet spreadsheet.Sheet) (table, error) {
	rows := r.cells(sheet)
	start := firstResults(rows)
	if start < 0 {
		for _, cells := range transposed(rows) {
			if err := r.checkEachTry(cells); err != nil {
				return table{}, err
			}
		}
		return table{}, r.fault(0, "no-results")
	}
	var lines []int // of a table that runs across
	if runsAcross(rows[start:]) {
		for _, row := range rows[start:] {
			lines = append(lines, row[0].line)
		}
		rows = transposed(rows[start:])
		start = firstResults(rows)
	} else if sheet.Name == "" && !strings.EqualFold(r.Column, "all") {
		if err := r.checkCommas(rows, start); err != nil {
			return table{}, err
		}
	}
	var heading []cell
	if start > 0 {
		heading = rows[start-1]
		r.noteDoubtfulHeading(rows, start)
	}
	foot := rows[max(start, len(rows)-mostTotals)][0].line
	rows = slices.DeleteFunc(rows[start:], func(row []cell) bool {
		isTotal := func(c cell) bool {
			return isOneOf("totals", c.text) || c.line >= foot && isText(c) && startsWithTotal(c.text)
		}
		// In a row that starts with its number or its result, "max" is only a remark.
		if i := slices.IndexFunc(row, isTotal); i >= 0 && (i == 0 || !isFilled(row[0])) && !sameTexts(row, heading) {
			r.note(row[i].line, "total-left-out", quote(row[i].text))
			return true
		}
		return sameTexts(row, heading) && !slices.ContainsFunc(row, isNumber) // as where two logs were joined
	})

	t := table{sheet: sheet.Name}
	for i, cells := range transposed(rows) {
		c := column{position: i + 1, cells: cells}
		if c.label, _ = excelize.ColumnNumberToName(c.position); lines != nil {
			c.position, c.label = lines[i], strconv.Itoa(lines[i])
		}
		if i < len(heading) {
			c.heading = heading[i].text
		}
		if slices.ContainsFunc(cells, isFilled) {
			t.columns = append(t.columns, c)
		}
	}
	return t, nil
}

// mostTotals is how many of the last rows may be a sum, a mean and the like.
const mostTotals = 3

// startsWithTotal reports whether a label is one such as "Average kills" or "平均回数".
func startsWithTotal(label string) bool {
	for at := range label {
		if next, _ := utf8.DecodeRuneInString(label[at:]); (next > unicode.MaxASCII || !unicode.IsLetter(next)) && isOneOf("total-starts", label[:at]) {
			return true
		}
		if at > 40 {
			break
		}
	}
	return false
}

// firstResults returns the first row that has a number, or −1. Headings such as "No" and "hit" are
// also words for yes and no, so a row of words is passed over if the results below are written otherwise.
func firstResults(rows [][]cell) int {
	start := slices.IndexFunc(rows, func(row []cell) bool { return slices.ContainsFunc(row, isNumber) })
	if start < 0 || start+1 == len(rows) || slices.ContainsFunc(rows[start], inDigits) {
		return start
	}
	for i, c := range rows[start] {
		if !c.isNumber {
			continue
		}
		var below []cell
		for _, row := range rows[start+1:] {
			if i < len(row) && row[i].isNumber {
				below = append(below, row[i])
			}
		}
		recurs := slices.ContainsFunc(below, func(b cell) bool { return wordKey(b.text) == wordKey(c.text) })
		if len(below) > 0 && !recurs && (count(below, inDigits) == len(below) || !isMark(c) && count(below, isMark) == len(below)) {
			return start + 1
		}
	}
	return start
}

// isMark reports whether a yes or a no is written as no heading would be: as ○, 1 or TRUE, and not as "hit".
func isMark(c cell) bool {
	return inDigits(c) || utf8.RuneCountInString(c.text) == 1 || isOneOf("marks", c.text)
}

func inDigits(c cell) bool { return c.isNumber && strings.ContainsFunc(c.text, unicode.IsDigit) }

func sameTexts(a, b []cell) bool {
	return slices.EqualFunc(a, b, func(a, b cell) bool { return a.text == b.text })
}

// cells returns the rows of a sheet, none of which is empty, without those that are comments.
// The lines of a text file that has no other separator are cut at their spaces.
func (r *reader) cells(sheet spreadsheet.Sheet) (rows [][]cell) {
	cut := sheet.Name == "" && r.isSpaced(sheet.Rows)
	hidden := false
	for _, row := range sheet.Rows {
		var cells []cell
		for _, c := range row.Cells {
			cells = append(cells, r.newCell(c, row.Line))
		}
		if strings.HasPrefix(cells[0].text, "# ") && !slices.ContainsFunc(cells, isNumber) && len(rows) > 0 {
			continue
		}
		if cut {
			cells = r.cutAtSpaces(row)
		}
		if row.Hidden && !hidden {
			hidden = true
			r.note(row.Line, "hidden")
		}
		if slices.ContainsFunc(cells, isFilled) {
			rows = append(rows, cells)
		}
	}
	return rows
}

// isSpaced reports whether the rows are single cells that mostly have numbers among several words.
// A few such lines among plain numbers are faults, to be named.
func (r *reader) isSpaced(rows []spreadsheet.Row) bool {
	plain, spaced := 0, 0
	for _, row := range rows {
		switch {
		case len(row.Cells) > 1:
			return false
		case r.newCell(row.Cells[0], row.Line).isNumber:
			plain++
		case slices.ContainsFunc(r.cutAtSpaces(row), isNumber):
			spaced++
		}
	}
	return spaced > plain
}

func (r *reader) cutAtSpaces(row spreadsheet.Row) (cells []cell) {
	const mostFields = 20_000
	fields := strings.FieldsFunc(row.Cells[0].Text, func(r rune) bool { return unicode.IsSpace(r) || r == '、' || r == '，' })
	if len(fields) > mostFields {
		fields = []string{row.Cells[0].Text}
	}
	for _, text := range fields {
		cells = append(cells, r.newCell(spreadsheet.Cell{Text: text}, row.Line))
	}
	return cells
}

// runsAcross reports whether the rows are one or two lines of numbers, each perhaps after its name.
func runsAcross(rows [][]cell) bool {
	return len(rows) <= 2 && !slices.ContainsFunc(rows, func(row []cell) bool {
		return count(row, isNumber) < 4 || slices.ContainsFunc(row[1:], func(c cell) bool { return isText(c) && !isOneOf("totals", c.text) })
	})
}

// transposed returns the columns of some rows, filled out to one length.
func transposed(rows [][]cell) (columns [][]cell) {
	width := 0
	for _, row := range rows {
		width = max(width, len(row))
	}
	// One line with far more cells than the rest must not multiply the size of the table.
	const mostCells = 2_000_000
	columns = make([][]cell, min(width, mostCells/max(1, len(rows))))
	for i := range columns {
		for _, row := range rows {
			c := cell{line: row[0].line}
			if i < len(row) {
				c = row[i]
			}
			columns[i] = append(columns[i], c)
		}
	}
	return columns
}

var commaInNumber = regexp.MustCompile(`^-?\d{1,3},\d+$`)

// checkCommas refuses a line from start on that has more cells than the heading or than most others,
// if a comma within a number may have made them.
func (r *reader) checkCommas(rows [][]cell, start int) error {
	// What stands above may be a title and no heading, if a column is chosen by another name.
	var heading []cell
	if start > 0 && (r.Column == "" || slices.ContainsFunc(rows[start-1], func(c cell) bool { return wordKey(c.text) == wordKey(r.Column) })) {
		heading = rows[start-1]
	}
	rows = rows[start:]
	usual := len(slices.MinFunc(rows, func(a, b []cell) int { return len(a) - len(b) }))
	headed := heading != nil && len(heading) <= usual
	if headed {
		usual = len(heading)
	}
	longer := slices.DeleteFunc(slices.Clone(rows), func(row []cell) bool { return len(row) == usual })
	if !headed && 2*len(longer) > len(rows) {
		return nil
	}
	for _, row := range longer {
		for i := len(row) - 1; i > 0 && isFilled(row[len(row)-1]); i-- {
			if joined := row[i-1].text + "," + row[i].text; commaInNumber.MatchString(joined) && (usual == 1 || headed && i >= usual || len(row[i].text) == 3) {
				return r.fault(row[i].line, "comma-in-number", quote(joined))
			}
		}
	}
	return nil
}
