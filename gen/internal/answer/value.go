// Package answer holds what a problem asks for: the right value, how it is
// written and compared, and the values that named mistakes lead to.
package answer

import (
	"example.com/dotcross/mathkit/exact"
)

// A Value is a Number, Vector, Matrix, Word, Table, Cells, Written or Drawing.
type Value interface{ Kind() Kind }

// A Kind names a type of Value, in records and in messages.
type Kind string

// The kinds of value.
const (
	KindNumber  Kind = "number"
	KindVector  Kind = "vector"
	KindMatrix  Kind = "matrix"
	KindWord    Kind = "word"
	KindTable   Kind = "table"
	KindCells   Kind = "cells"
	KindWritten Kind = "written"
	KindDrawing Kind = "drawing"
)

// A Form says how numbers came about, which decides how they are written.
// The zero Form is an exact number written with fractions and roots.
type Form struct {
	Decimal     bool // written with a decimal point, where that ends
	Approximate bool // has passed through floating point
	Places      int  // if above 0, always written with this many places
}

// Join returns the form of a result that was computed from both forms.
func (f Form) Join(g Form) Form {
	return Form{Decimal: f.Decimal || g.Decimal, Approximate: f.Approximate || g.Approximate}
}

type (
	// A Number is one number.
	Number struct {
		N exact.Number
		Form
	}
	// A Vector is a point, a direction or any other row of numbers.
	Vector struct {
		V exact.Vec
		Form
	}
	// A Matrix is a grid of numbers, as it stands on paper.
	Matrix struct {
		M exact.Matrix
		Form
	}
	// A Word is the key of a word or phrase that each language spells out.
	Word string
	// A Table has rows of equal length, of Numbers, Vectors and Words.
	Table [][]Value
	// Cells is a set of tiles, each a column and a row. Their order does not count.
	Cells [][2]int
	// Written is an answer in the student's own words, which a teacher marks
	// against the model.
	Written struct{ Model Word }
	// A Drawing is made on a figure, and a teacher marks it against the key's.
	Drawing struct{}
)

// Kind returns KindNumber.
func (Number) Kind() Kind { return KindNumber }

// Kind returns KindVector.
func (Vector) Kind() Kind { return KindVector }

// Kind returns KindMatrix.
func (Matrix) Kind() Kind { return KindMatrix }

// Kind returns KindWord.
func (Word) Kind() Kind { return KindWord }

// Kind returns KindTable.
func (Table) Kind() Kind { return KindTable }

// Kind returns KindCells.
func (Cells) Kind() Kind { return KindCells }

// Kind returns KindWritten.
func (Written) Kind() Kind { return KindWritten }

// Kind returns KindDrawing.
func (Drawing) Kind() Kind { return KindDrawing }

// At returns component i.
func (v Vector) At(i int) Number { return Number{v.V[i], v.Form} }

// Row returns row i.
func (m Matrix) Row(i int) Vector { return Vector{m.M[i], m.Form} }

// Map returns v with each of its numbers replaced by f of it. The numbers of
// a vector or matrix share one form, so f must treat forms alike.
func Map(v Value, f func(Number) Number) Value {
	switch v := v.(type) {
	case Number:
		return f(v)
	case Vector:
		out := Vector{V: make(exact.Vec, len(v.V))}
		for i := range v.V {
			n := f(v.At(i))
			out.V[i], out.Form = n.N, n.Form
		}
		return out
	case Matrix:
		out := Matrix{M: make(exact.Matrix, len(v.M))}
		for i := range v.M {
			row := Map(v.Row(i), f).(Vector)
			out.M[i], out.Form = row.V, row.Form
		}
		return out
	case Table:
		out := make(Table, len(v))
		for i, row := range v {
			for _, cell := range row {
				out[i] = append(out[i], Map(cell, f))
			}
		}
		return out
	}
	return v
}

// Parts returns the components of a vector, the rows of a matrix or the cells
// of a table, row by row. Other values have none.
func Parts(v Value) []Value {
	var parts []Value
	switch v := v.(type) {
	case Vector:
		parts = make([]Value, 0, len(v.V))
		for i := range v.V {
			parts = append(parts, v.At(i))
		}
	case Matrix:
		parts = make([]Value, 0, len(v.M))
		for i := range v.M {
			parts = append(parts, v.Row(i))
		}
	case Table:
		for _, row := range v {
			parts = append(parts, row...)
		}
	}
	return parts
}
