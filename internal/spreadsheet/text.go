package spreadsheet

import (
	"regexp"
	"slices"
	"strings"
)

var separatorLine = regexp.MustCompile(`(?i)^"?sep=([\t -~])"?[,;\t]*\n`)

// readText reads delimited text, with the separator that makes the best table of it.
func readText(data []byte) ([]Row, error) {
	text, err := Text(data)
	if err != nil {
		return nil, err
	}
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		t := parse(text[len(match[0])-1:], match[1][0]) // the line break stays, to keep the count
		return t.rows, t.fault
	}
	var best table
	var bestFit []int
	for _, separator := range []byte("\t;,|") { // a tie goes to the first
		t := parse(text, separator)
		if fit := t.fit(); slices.Compare(fit, bestFit) > 0 {
			best, bestFit = t, fit
		}
	}
	return best.rows, best.fault
}

// A table is one way of splitting a file.
type table struct {
	rows  []Row
	fault error // the first
	// strays counts the cells in which another separator comes just before a quotation mark.
	strays int
}

var strayQuote = regexp.MustCompile(`[\t;,|]"`)

// fit scores a table, most telling figure first: no strays; the rows that split
// without parting a pair of brackets, as the wrong separator does to "(7, 5)" or
// "[1 0; 0 1]"; the rows that agree on a number of cells; and no rows like ",,".
func (t table) fit() []int {
	whole, agreeing, widths := 0, 0, map[int]int{}
	for _, row := range t.rows {
		if len(row.Cells) < 2 {
			continue
		}
		widths[len(row.Cells)]++
		agreeing = max(agreeing, widths[len(row.Cells)])
		if !slices.ContainsFunc(row.Cells, func(c Cell) bool {
			return strings.Count(c.Text, "(")+strings.Count(c.Text, "[") != strings.Count(c.Text, ")")+strings.Count(c.Text, "]")
		}) {
			whole++
		}
	}
	return []int{-t.strays, whole, agreeing, -len(t.rows)}
}

// parse splits text into rows. It goes on past a bad quotation mark, so that the
// separator can still be judged.
//
// Package encoding/csv either refuses a quotation mark inside a name, or lets
// one that is never closed swallow the rest of the file without a word.
func parse(text string, separator byte) (t table) {
	ends := string([]byte{separator, '\n'})
	cells := 0
	for line := 1; text != ""; line++ {
		row := Row{Line: line}
		for more := true; more; {
			value, rest, closed := field(text, ends)
			if !closed && t.fault == nil {
				t.fault = lineError{line, `a cell starts with a quotation mark (") that is not closed; close it or remove it`}
			}
			if bare := len(value)+len(rest) == len(text); bare && strings.Contains(value, `"`) && strayQuote.MatchString(value) {
				t.strays++
			}
			line += strings.Count(value, "\n")
			row.Cells = append(row.Cells, Cell{Text: unprotect(value)})
			more, text = rest != "" && rest[0] == separator, rest[min(1, len(rest)):]
			if len(row.Cells) > maxColumns {
				return table{append(t.rows, row), tooLarge(line), t.strays}
			}
		}
		if !row.blank() {
			t.rows, cells = append(t.rows, row), cells+len(row.Cells)
		}
		if len(t.rows) > maxRows || cells > maxCells {
			return table{t.rows, tooLarge(line), t.strays}
		}
	}
	return t
}

// field reads one cell. What is left is empty or starts with one of ends.
func field(text, ends string) (value, rest string, closed bool) {
	bare := text
	if i := strings.IndexAny(text, ends); i >= 0 {
		bare = text[:i]
	}
	inner, quoted := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !quoted {
		return bare, text[len(bare):], true
	}
	for i := 0; i < len(inner); i++ {
		if inner[i] != '"' {
			continue
		}
		if strings.HasPrefix(inner[i+1:], `"`) {
			i++
			continue
		}
		if rest = strings.TrimLeft(inner[i+1:], " "); rest == "" || strings.IndexByte(ends, rest[0]) >= 0 {
			return strings.ReplaceAll(inner[:i], `""`, `"`), rest, true
		}
		// The marks belong to the text, as in: "Ace" Pilot
		return bare, text[len(bare):], !strings.Contains(inner[:i], "\n")
	}
	return bare, text[len(bare):], false
}
