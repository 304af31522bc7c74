// Package rolldata reads the results that a student has logged from a game: a
// column of a spreadsheet or text file, or a tally of values and their counts.
//
// Where a file can be read in more than one way, it says how it read it, or
// refuses and names the flags of the roll command that settle it.
package rolldata

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/spreadsheet"
	"example.com/dotcross/internal/verdict"
	"example.com/dotcross/internal/words"
)

// MaxResults is the most results that a tally may add up to.
const MaxResults = 1_000_000

// Options say what to look for in a file.
type Options struct {
	Lang string // of notes and faults
	// Column and Counts name the columns of the results and, for a tally, of how often each came
	// up: by heading, letter or number. Column may start with a sheet, as Sheet2!B does, or be "all".
	Column, Counts string
	// YesOrNo says that the results are 1 or 0, which the file may write as TRUE and FALSE and the like.
	YesOrNo bool
	// CanGive reports whether the experiment can give a value. It helps to tell row numbers from a tally's values.
	CanGive func(x float64) bool
}

// Data is what a file holds.
type Data struct {
	Results []verdict.Result
	Source  string   // where in the file they are
	Notes   []string // what was left out, or may not be meant
}

// A reader reads one file.
type reader struct {
	Options
	file string
	Data
}

func (r *reader) word(key string, values ...string) string {
	return words.Get(r.Lang, "roll.data-"+key, values...)
}

// at places a message in the file, on a line unless that is 0.
func (r *reader) at(line int, key string, values ...string) string {
	if line == 0 {
		return r.file + ": " + r.word(key, values...)
	}
	return fmt.Sprintf("%s:%d: %s", r.file, line, r.word(key, values...))
}

func (r *reader) fault(line int, key string, values ...string) error {
	return errors.New(r.at(line, key, values...))
}

func (r *reader) note(line int, key string, values ...string) {
	r.Notes = append(r.Notes, r.at(line, key, values...))
}

// Read finds the results in a CSV, TSV, plain text or xlsx file. Its name is for messages.
func Read(name string, file []byte, o Options) (Data, error) {
	sheets, err := spreadsheet.Read(name, file)
	if err != nil {
		return Data{}, err
	}
	r := &reader{Options: o, file: name}
	sheet, err := r.chooseSheet(sheets)
	if err != nil {
		return Data{}, err
	}
	t, err := r.newTable(sheet)
	if err != nil {
		return Data{}, err
	}
	values, counts, err := r.chooseColumns(t)
	if err != nil {
		return Data{}, err
	}
	if err := r.collect(t, values, counts); err != nil {
		return Data{}, err
	}
	return r.Data, nil
}

// chooseSheet returns the sheet that Column names, or else the only one with numbers.
func (r *reader) chooseSheet(sheets []spreadsheet.Sheet) (spreadsheet.Sheet, error) {
	for _, s := range sheets {
		if column, ok := strings.CutPrefix(r.Column, s.Name+"!"); ok && s.Name != "" {
			r.Column, r.Counts = column, strings.TrimPrefix(r.Counts, s.Name+"!")
			return s, nil
		}
	}
	filled := slices.DeleteFunc(slices.Clone(sheets), func(s spreadsheet.Sheet) bool {
		return !slices.ContainsFunc(s.Rows, func(row spreadsheet.Row) bool {
			return slices.ContainsFunc(row.Cells, func(c spreadsheet.Cell) bool { return r.newCell(c, 0).isNumber })
		})
	})
	if len(filled) == 0 {
		return sheets[0], nil
	}
	if len(filled) > 1 {
		var names []string
		for _, s := range filled {
			names = append(names, quote(s.Name))
		}
		return spreadsheet.Sheet{}, r.fault(0, "several-sheets", strings.Join(names, ", "), quote(filled[0].Name+"!A"))
	}
	return filled[0], nil
}

// collect reads the results from some columns and, unless counts is nil, how often each came up.
func (r *reader) collect(t table, values []column, counts *column) error {
	total, blanks := 0, []int{}
	for _, c := range values {
		for i, cell := range c.cells {
			count := one
			if counts != nil {
				count = counts.cells[i]
			}
			switch {
			case cell.text == "" && (counts == nil || count.text == ""), count.text == "" && cell.isNumber:
				blanks = append(blanks, cell.line)
				continue
			case !cell.isNumber && r.YesOrNo:
				return r.fault(cell.line, "not-yes-or-no", quote(cell.text))
			case !cell.isNumber && saysYesOrNo(cell):
				return r.fault(cell.line, "each-try", quote(cell.text))
			case !cell.isNumber:
				return r.fault(cell.line, "not-a-number", quote(cell.text))
			case !count.isCount():
				return r.fault(count.line, "not-a-count", quote(count.text))
			case count.value > float64(MaxResults-total):
				return r.fault(count.line, "too-many", "1,000,000")
			}
			total += int(count.value)
			r.Results = append(r.Results, verdict.Result{Value: cell.value, Count: int(count.value), Line: cell.line})
		}
	}
	if total == 0 {
		return r.fault(0, "no-results")
	}
	if len(blanks) > 0 && len(values) == 1 {
		r.note(blanks[0], "blanks", strconv.Itoa(len(blanks)))
	}
	if counts == nil && len(values) == 1 {
		if err := r.checkLog(t, blanks); err != nil {
			return err
		}
	}

	first, last := math.MaxInt, 0
	for _, result := range r.Results {
		first, last = min(first, result.Line), max(last, result.Line)
	}
	parts := []string{r.file}
	if t.sheet != "" {
		parts = append(parts, quote(t.sheet))
	}
	switch {
	case counts != nil:
		parts = append(parts, r.word("tally", values[0].name(), counts.name()))
	case len(values) == 1 && (len(t.columns) > 1 || values[0].heading != ""):
		parts = append(parts, r.word("column", values[0].name()))
	}
	lines := r.word("lines", strconv.Itoa(first), strconv.Itoa(last))
	if first == last {
		lines = r.word("line", strconv.Itoa(first))
	}
	r.Source = strings.Join(append(parts, lines), r.word("comma"))
	return nil
}

func isWhole(x float64) bool { return x == math.Round(x) }

// quote returns a user's text in quotation marks, cut short, with any control character spelled out.
func quote(text string) string {
	if letters := []rune(text); len(letters) > 40 {
		text = string(letters[:40]) + "…"
	}
	return strconv.QuoteToGraphic(text)
}
