package answer

import (
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// KindMatrix is the kind of a Matrix.
const KindMatrix Kind = "matrix"

// A Matrix is a grid of numbers, as it stands on paper.
type Matrix struct {
	M exact.Matrix
	Form
}

// Kind returns KindMatrix.
func (Matrix) Kind() Kind { return KindMatrix }

// Row returns row i.
func (m Matrix) Row(i int) Vector { return Vector{m.M[i], m.Form} }

// TeXRows returns the rows of m, for the inside of a TeX matrix.
func (m Matrix) TeXRows() string { return m.join(Number.tex, " & ", ` \\ `) }

func (m Matrix) plain() string { return "[" + m.join(Number.plain, ", ", "; ") + "]" }
func (m Matrix) tex() string   { return `\begin{pmatrix} ` + m.TeXRows() + ` \end{pmatrix}` }
func (m Matrix) json() string  { return "[[" + m.join(Number.json, ",", "],[") + "]]" }

func (m Matrix) join(write func(Number) string, between, below string) string {
	entry := func(n exact.Number) string { return write(Number{n, m.Form}) }
	return join(m.M, func(row []exact.Number) string { return join(row, entry, between) }, below)
}

func (m Matrix) parts() []Value {
	parts := make([]Value, len(m.M))
	for i := range parts {
		parts[i] = m.Row(i)
	}
	return parts
}

func (m Matrix) mapped(f func(Number) Number) Value {
	out := Matrix{M: make(exact.Matrix, len(m.M))}
	for i := range m.M {
		row := m.Row(i).mapped(f).(Vector)
		out.M[i], out.Form = row.V, row.Form
	}
	return out
}

func (m Matrix) matches(other Value, same func(x, y exact.Number) bool) bool {
	return slices.EqualFunc(m.M, other.(Matrix).M, func(x, y []exact.Number) bool { return slices.EqualFunc(x, y, same) })
}

func (m Matrix) entries(Value) []Entry {
	entries := make([]Entry, 0, len(m.M)*len(m.M[0]))
	for i, row := range m.M {
		for j, n := range row {
			entries = append(entries, Entry{[]int{i, j}, Number{n, m.Form}})
		}
	}
	return entries
}

func decodeMatrix(data []byte, _ []Word) (Value, error) {
	m, err := decodeRows(data, decodeExact)
	return Matrix{M: m}, err
}
