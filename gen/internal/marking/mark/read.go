package mark

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/fold"
)

// A reader reads text as a value of the same kind and shape as a blank's.
type reader struct{ blank *question.Blank }

// A readFunc reads text as a value that is like the model.
type readFunc func(r reader, model answer.Value, text string) (answer.Value, error)

// readers has a row for each kind that can be typed.
var readers map[answer.Kind]readFunc

func init() { // a table's reader looks up those of its cells
	readers = map[answer.Kind]readFunc{
		answer.KindNumber: reader.number,
		answer.KindVector: reader.vector,
		answer.KindMatrix: reader.matrix,
		answer.KindCells:  reader.cells,
		answer.KindTable:  reader.table,
		answer.KindWord:   func(r reader, _ answer.Value, text string) (answer.Value, error) { return r.option(text) },
	}
}

func (r reader) read(text string) (answer.Value, error) {
	if r.blank.Input() == question.Choice {
		return r.option(text)
	}
	return r.like(r.blank.Value, text)
}

func (r reader) like(model answer.Value, text string) (answer.Value, error) {
	if unit := r.blank.Unit; hasUnit(text, unit) {
		text = strings.TrimSpace(text)
		text = string([]rune(text)[:len([]rune(text))-len([]rune(unit))])
	}
	read, ok := readers[model.Kind()]
	if !ok {
		return nil, fmt.Errorf("%q cannot be read as a %s; give it a mark", text, model.Kind())
	}
	return read(r, model, text)
}

func (reader) number(_ answer.Value, text string) (answer.Value, error) {
	n, err := typed.Number(text)
	return answer.Number{N: n}, err
}

func (reader) vector(model answer.Value, text string) (answer.Value, error) {
	v, err := typed.Vector(text)
	if want := model.(answer.Vector).V; err == nil && len(v) != len(want) {
		err = fmt.Errorf("%q has %d components, and the blank has %d", text, len(v), len(want))
	}
	return answer.Vector{V: v}, err
}

func (reader) matrix(model answer.Value, text string) (answer.Value, error) {
	m, err := typed.Matrix(text)
	if want := model.(answer.Matrix).M; err == nil && (len(m) != len(want) || len(m[0]) != len(want[0])) {
		err = fmt.Errorf("%q is %d × %d, and the blank is %d × %d; put ; between rows", text, len(m), len(m[0]), len(want), len(want[0]))
	}
	return answer.Matrix{M: m}, err
}

func (reader) cells(_ answer.Value, text string) (answer.Value, error) {
	cells, err := typed.Cells(text)
	return answer.Cells(cells), err
}

func hasUnit(text, unit string) bool {
	return unit != "" && strings.HasSuffix(strings.Map(fold.Narrow, strings.TrimSpace(text)), strings.Map(fold.Narrow, unit))
}

// table reads the cells of a table, row by row.
func (r reader) table(like answer.Value, text string) (answer.Value, error) {
	model := like.(answer.Table)
	rows, columns := len(model), len(model[0])
	items, err := typed.List(text)
	if err == nil && len(items) != rows*columns {
		// All-number tables may also be typed as a matrix, with spaces or brackets.
		items, err = matrixItems(text, rows*columns)
	}
	if err != nil {
		return nil, err
	}
	table := make(answer.Table, rows)
	for i, item := range items {
		cell, err := r.like(model[i/columns][i%columns], item)
		if err != nil {
			// Not wrapped: one empty cell does not make the whole answer empty.
			return nil, fmt.Errorf("row %d, cell %d: %s", i/columns+1, i%columns+1, err.Error())
		}
		table[i/columns] = append(table[i/columns], cell)
	}
	return table, nil
}

func matrixItems(text string, want int) (items []string, err error) {
	m, _ := typed.Matrix(text)
	for _, row := range m {
		for _, n := range row {
			items = append(items, n.String())
		}
	}
	if len(items) != want {
		return nil, fmt.Errorf("%q does not have the table's %d cells; put commas between cells and ; between rows", text, want)
	}
	return items, nil
}

// option reads an option by its letter, its key, its spelling or its value.
func (r reader) option(text string) (answer.Value, error) {
	want, a := wordKey(text), r.blank
	var byLetter, bySense answer.Value
	for i, option := range a.Options {
		if a.IsChoice() && strings.Trim(want, "().") == wordKey(answer.OptionLetter(i)) {
			byLetter = option
		}
		if r.means(option, text) {
			if bySense != nil {
				return nil, fmt.Errorf("%q could be more than one option; type its letter", text)
			}
			bySense = option
		}
	}
	switch {
	case byLetter != nil && bySense != nil && !answer.Equal(byLetter, bySense):
		return nil, fmt.Errorf("%q is the letter of one option and the text of another; type the letter in brackets, as in (%s)", text, a.Letter(byLetter))
	case byLetter != nil:
		return byLetter, nil
	case bySense != nil:
		return bySense, nil
	}
	if a.IsChoice() {
		return nil, fmt.Errorf("%q is none of the options; type a letter from A to %s", text, answer.OptionLetter(len(a.Options)-1))
	}
	keys := make([]string, len(a.Options))
	for i, option := range a.Options {
		keys[i] = answer.Plain(option)
	}
	return nil, fmt.Errorf("%q is not one of the table's words; type it as printed, or one of %s", text, strings.Join(keys, ", "))
}

func (r reader) means(option answer.Value, text string) bool {
	word, ok := option.(answer.Word)
	if !ok {
		v, err := r.like(option, text)
		return err == nil && answer.Equal(v, option)
	}
	spells := func(spelling string) bool { return wordKey(spelling) == wordKey(text) }
	return slices.ContainsFunc(r.blank.Spellings[word], spells) || spells(string(word))
}

// wordKey drops what makes no difference to a word: case, width, spaces, hyphens between letters, and markup.
func wordKey(text string) string {
	runes := []rune(strings.ToLower(strings.Map(fold.Narrow, text)))
	var out strings.Builder
	for i, r := range runes {
		joins := r == '-' && i > 1 && i+2 < len(runes) && unicode.IsLetter(runes[i-1]) && unicode.IsLetter(runes[i+1])
		if !joins && !unicode.IsSpace(r) && r != '`' && r != '$' {
			out.WriteRune(r)
		}
	}
	return out.String()
}
