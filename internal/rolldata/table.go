package rolldata

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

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
		if err := r.checkThousands(rows[start:]); err != nil {
			return table{}, err
		}
	}
	var heading []cell
	if start > 0 {
		heading = rows[start-1]
		// In a single column, a first result that is mistyped stands where a heading would.
		if c := heading[0]; len(heading) == 1 && (start > 1 || c.isNumber || looksMistyped.MatchString(c.text)) {
			r.note(c.line, "heading", quote(c.text))
		}
	}
	rows = slices.DeleteFunc(rows[start:], func(row []cell) bool {
		// In a row that starts with its number or its result, "max" is only a remark.
		if i := slices.IndexFunc(row, func(c cell) bool { return isOneOf("totals", c.text) }); i >= 0 && (i == 0 || !isFilled(row[0])) && !sameTexts(row, heading) {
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

// firstResults returns the first row that has a number, or −1. Headings such as "No" and "hit" are
// also words for yes and no, so a row of words is passed over if they stand above digits.
func firstResults(rows [][]cell) int {
	start := slices.IndexFunc(rows, func(row []cell) bool { return slices.ContainsFunc(row, isNumber) })
	if start < 0 || start+1 == len(rows) || slices.ContainsFunc(rows[start], inDigits) {
		return start
	}
	for i, c := range rows[start] {
		if c.isNumber && !slices.ContainsFunc(rows[start+1:], func(row []cell) bool { return i >= len(row) || !inDigits(row[i]) }) {
			return start + 1
		}
	}
	return start
}

func inDigits(c cell) bool { return c.isNumber && strings.ContainsFunc(c.text, unicode.IsDigit) }

var looksMistyped = regexp.MustCompile(`(?i)\p{Nd}|^(nan|inf|n/?a|#.+|\PL+)$`)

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

// checkThousands refuses a line that has more cells than the first, if a comma within a number may have made them.
func (r *reader) checkThousands(rows [][]cell) error {
	usual := len(slices.MinFunc(rows, func(a, b []cell) int { return len(a) - len(b) }))
	longer := slices.DeleteFunc(slices.Clone(rows), func(row []cell) bool { return len(row) == usual })
	if 2*len(longer) > len(rows) {
		return nil
	}
	for _, row := range longer {
		for i := len(row) - 1; i > 0 && isFilled(row[len(row)-1]); i-- {
			if joined := row[i-1].text + "," + row[i].text; commaInNumber.MatchString(joined) && (usual == 1 || len(row[i].text) == 3) {
				return r.fault(row[i].line, "comma-in-number", quote(joined))
			}
		}
	}
	return nil
}
