// Package answer holds what a problem asks for: the right value, how it is
// written and compared, and the values that named mistakes lead to.
//
// Each kind of value has a file of its own, and a row in kinds.
package answer

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/mathkit/exact"
)

// A Value is a Number, Vector, Matrix, Word, Table, Cells, Formula, Written or Drawing.
// The function of the same name says what each method does.
type Value interface {
	Kind() Kind
	plain() string
	tex() string
	json() string
	parts() []Value
	mapped(f func(Number) Number) Value
	// matches is given a value of the same kind.
	matches(other Value, same func(x, y exact.Number) bool) bool
	// entries takes the value apart as it is entered in the blank whose right value is key.
	entries(key Value) []Entry
}

// A Kind names a type of Value, in records and in messages.
type Kind string

// kinds holds what is known of a kind without a value of it.
var kinds = map[Kind]struct {
	decode func(data []byte, words []Word) (Value, error)
	byHand bool
}{
	KindNumber:  {decode: decodeNumber},
	KindVector:  {decode: decodeVector},
	KindMatrix:  {decode: decodeMatrix},
	KindWord:    {decode: decodeWord},
	KindTable:   {decode: decodeTable},
	KindCells:   {decode: decodeCells},
	KindFormula: {decode: decodeFormula},
	KindWritten: {decode: func([]byte, []Word) (Value, error) { return Written{}, nil }, byHand: true},
	KindDrawing: {decode: func([]byte, []Word) (Value, error) { return Drawing{}, nil }, byHand: true},
}

// Kinds returns every kind, sorted.
func Kinds() []Kind { return slices.Sorted(maps.Keys(kinds)) }

// Known reports whether the kind is one of Kinds.
func (k Kind) Known() bool { return kinds[k].decode != nil }

// ByHand reports whether only a teacher can mark a value of the kind.
func (k Kind) ByHand() bool { return kinds[k].byHand }

// Plain returns v in ASCII, as one would type it: 3/4, (7, 5), [1, 0; 0, 1].
func Plain(v Value) string { return v.plain() }

// TeX returns v as maths. A word has no TeX of its own, so it gives its key.
func TeX(v Value) string { return v.tex() }

// Markdown returns v for use in a sentence: digits as text, and the rest as maths.
func Markdown(v Value) string {
	if n, ok := v.(Number); ok {
		if digits, ok := n.Digits(); ok {
			return strings.Replace(digits, "-", "−", 1)
		}
	}
	return "$" + v.tex() + "$"
}

var roots = regexp.MustCompile(`\*?sqrt\((\d+)\)`)

// Pretty returns v as text for people, where maths cannot be typeset: −3√2/4.
func Pretty(v Value) string {
	switch v := v.(type) {
	case Word:
		return v.plain()
	case Formula:
		return v.pretty()
	}
	return strings.ReplaceAll(roots.ReplaceAllString(v.plain(), "√$1"), "-", "−")
}

// JSON returns v as a record stores it: an exact number is a string in
// canonical form, a vector a list of them, and a matrix or table a list of
// rows. A word is its key, and what only a teacher can mark is null.
func JSON(v Value) string { return v.json() }

// Decode reads what JSON wrote, in the zero Form. In a table, a string is a
// word if it is one of words, and otherwise a number.
func Decode(kind Kind, data []byte, words []Word) (Value, error) {
	k, ok := kinds[kind]
	if !ok {
		return nil, fmt.Errorf("this dotcross does not know answers of the kind %.40q, so install a newer one", kind)
	}
	return k.decode(data, words)
}

// Parts returns the components of a vector, the rows of a matrix or the cells
// of a table, row by row. Other values have none.
func Parts(v Value) []Value { return v.parts() }

// Map returns v with each of its numbers replaced by f of it. The numbers of
// a vector or matrix share one form, so f must treat forms alike.
func Map(v Value, f func(Number) Number) Value { return v.mapped(f) }

// Match reports whether a and b have the same shape and words, and same holds
// for each pair of numbers in the same place.
func Match(a, b Value, same func(x, y exact.Number) bool) bool {
	return a.Kind() == b.Kind() && a.matches(b, same)
}

// Equal reports whether a and b are the same value, however each is written.
func Equal(a, b Value) bool { return Match(a, b, exact.Number.Equal) }

// Within reports whether a and b have the same shape and words, and no two
// numbers in the same place differ by more than tolerance.
func Within(a, b Value, tolerance exact.Number) bool {
	if tolerance.IsZero() {
		return Equal(a, b)
	}
	return Match(a, b, func(x, y exact.Number) bool { return x.Sub(y).Abs().Cmp(tolerance) <= 0 })
}

// Agree reports whether a and b differ by no more than floating point explains.
func Agree(a, b Value) bool { return Match(a, b, agree) }

// An Entry is what goes in one box: a number, a word, an option, or all of what a teacher marks.
type Entry struct {
	Path  []int // where it stands in the value, from 0: a component, or a row and a column
	Value Value
}

func join[T any](items []T, write func(T) string, separator string) string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = write(item)
	}
	return strings.Join(texts, separator)
}

func jsonList(items []Value) string { return "[" + join(items, JSON, ",") + "]" }

// decodeList reads a list that is not empty.
func decodeList[T any](data []byte, decode func(item []byte) (T, error)) ([]T, error) {
	var items []json.RawMessage
	if err := json.Unmarshal(data, &items); err != nil || len(items) == 0 {
		return nil, fmt.Errorf("%.40s is not a list of values", data)
	}
	list := make([]T, len(items))
	for i, item := range items {
		var err error
		if list[i], err = decode(item); err != nil {
			return nil, err
		}
	}
	return list, nil
}

// decodeRows reads a list of rows of equal length.
func decodeRows[T any](data []byte, decode func(item []byte) (T, error)) ([][]T, error) {
	rows, err := decodeList(data, func(row []byte) ([]T, error) { return decodeList(row, decode) })
	if slices.ContainsFunc(rows, func(row []T) bool { return len(row) != len(rows[0]) }) {
		return nil, fmt.Errorf("the rows of %.40s differ in length", data)
	}
	return rows, err
}
