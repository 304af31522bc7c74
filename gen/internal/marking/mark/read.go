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
	"example.com/dotcross/mathkit/exact"
)

// A reader reads text as a value of the same kind and shape as a blank's.
type reader struct {
	blank *question.Blank
	name  string // that a label may have; a table's cells have none
	unit  string
}

func newReader(b *question.Blank) reader { return reader{b, b.Name, b.UnitOf(0)} }

// numbers returns a reader for the numbers of a value like the model.
func (r reader) numbers(model answer.Value) typed.Reader {
	one := exact.Int(1)
	t := typed.Reader{Name: r.name, Unit: r.unit}
	t.Percent = !anyNumber(model, func(n exact.Number) bool { return n.Abs().Cmp(one) > 0 })
	switch model := model.(type) {
	case answer.Number:
		n, whole := model.N.Int64()
		t.Count, t.Large = model.N.IsZero() || model.N.Cmp(one) >= 0, whole && (n >= 1000 || n <= -1000)
	case answer.Vector:
		t.Axes = r.blank.AxesOf(len(model.V))
	case answer.Cells:
		t.Axes = r.blank.AxesOf(2)
	}
	return t
}

// A readFunc reads text as a value that is like the model.
type readFunc func(r reader, model answer.Value, text string) (answer.Value, error)

// readers has a row for each kind that can be typed.
var readers map[answer.Kind]readFunc

func init() { // a table's reader looks up those of its cells
	readers = map[answer.Kind]readFunc{
		answer.KindNumber:  reader.number,
		answer.KindVector:  reader.vector,
		answer.KindMatrix:  reader.matrix,
		answer.KindCells:   reader.cells,
		answer.KindFormula: reader.formula,
		answer.KindTable:   reader.table,
		answer.KindWord:    func(r reader, _ answer.Value, text string) (answer.Value, error) { return r.option(text) },
	}
}

func (r reader) read(text string) (answer.Value, error) {
	if r.blank.Input() == question.Choice {
		return r.option(text)
	}
	return r.like(r.blank.Value, text)
}

func (r reader) like(model answer.Value, text string) (answer.Value, error) {
	read, ok := readers[model.Kind()]
	if !ok {
		return nil, fmt.Errorf("%q cannot be read as a %s; give it a mark", text, model.Kind())
	}
	return read(r, model, text)
}

func (r reader) number(model answer.Value, text string) (answer.Value, error) {
	n, err := r.numbers(model).Number(text)
	return answer.Number{N: n}, err
}

func (r reader) vector(model answer.Value, text string) (answer.Value, error) {
	want, numbers := model.(answer.Vector).V, r.numbers(model)
	v, err := numbers.Vector(text)
	if w, ok := r.blank.Image.W(); ok && (err != nil || len(v) != len(want)) {
		numbers.Axes += "w"
		if long, longErr := numbers.Vector(text); longErr == nil && len(long) == len(want)+1 {
			if !long[len(want)].Equal(w) {
				return nil, fmt.Errorf("%q ends in w = %s, and a %s has w = %s; decide whether that earns the mark", text, answer.Pretty(answer.Number{N: long[len(want)]}), r.blank.Image, w)
			}
			v, err = long[:len(want)], nil
		}
	}
	if err == nil && len(v) != len(want) {
		err = fmt.Errorf("%q has %d components, and the blank has %d", text, len(v), len(want))
	}
	return answer.Vector{V: v}, err
}

func (r reader) matrix(model answer.Value, text string) (answer.Value, error) {
	m, err := r.numbers(model).Matrix(text)
	if want := model.(answer.Matrix).M; err == nil && (len(m) != len(want) || len(m[0]) != len(want[0])) {
		// One row for one column may be no more than a way of typing it.
		if len(m) == 1 || len(want) == 1 || !answer.Within(answer.Matrix{M: m.Transpose()}, model, r.blank.Tolerance) {
			err = fmt.Errorf("%q is %d × %d, and the blank is %d × %d; put ; between rows", text, len(m), len(m[0]), len(want), len(want[0]))
		}
	}
	return answer.Matrix{M: m}, err
}

func (r reader) cells(model answer.Value, text string) (answer.Value, error) {
	cells, err := r.numbers(model).Cells(text)
	return answer.Cells(cells), err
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
