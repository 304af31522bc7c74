package answer

import (
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// KindTable is the kind of a Table.
const KindTable Kind = "table"

// A Table has rows of equal length, of Numbers, Vectors and Words.
type Table [][]Value

// Kind returns KindTable.
func (Table) Kind() Kind { return KindTable }

// Join writes each cell, with commas between cells and semicolons between rows.
func (t Table) Join(write func(Value) string) string { return t.join(write, ", ", "; ") }

func (t Table) join(write func(Value) string, between, below string) string {
	return join(t, func(row []Value) string { return join(row, write, between) }, below)
}

func (t Table) plain() string  { return t.Join(Plain) }
func (t Table) tex() string    { return `\begin{matrix} ` + t.join(TeX, " & ", ` \\ `) + ` \end{matrix}` }
func (t Table) json() string   { return "[" + join(t, jsonList, ",") + "]" }
func (t Table) parts() []Value { return slices.Concat(t...) }

func (t Table) mapped(f func(Number) Number) Value {
	out := make(Table, len(t))
	for i, row := range t {
		for _, cell := range row {
			out[i] = append(out[i], cell.mapped(f))
		}
	}
	return out
}

func (t Table) matches(other Value, same func(x, y exact.Number) bool) bool {
	return slices.EqualFunc(t, other.(Table), func(x, y []Value) bool {
		return slices.EqualFunc(x, y, func(p, q Value) bool { return Match(p, q, same) })
	})
}

func (t Table) entries(Value) (entries []Entry) {
	for i, row := range t {
		for j, cell := range row {
			for _, e := range cell.entries(cell) {
				entries = append(entries, Entry{append([]int{i, j}, e.Path...), e.Value})
			}
		}
	}
	return entries
}

func decodeTable(data []byte, words []Word) (Value, error) {
	rows, err := decodeRows(data, func(cell []byte) (Value, error) {
		if cell[0] == '[' {
			return decodeVector(cell, nil)
		}
		if w, err := decodeWord(cell, nil); err == nil && slices.Contains(words, w.(Word)) {
			return w, nil
		}
		return decodeNumber(cell, nil)
	})
	return Table(rows), err
}
