package eval

import (
	"cmp"
	"math"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// Immutable supplies Freeze, Truth and Hash to a Starlark value that never changes and cannot be a key.
type Immutable struct{}

func (Immutable) Freeze()              {}
func (Immutable) Truth() starlark.Bool { return true }
func (Immutable) Hash() (uint32, error) {
	return 0, fault("this value cannot be the key of a dict; use a number, a string, a vector or a tuple")
}

// A Number is any number but an exact whole one, which is a starlark.Int so
// that it can index a list or bound a range.
type Number struct{ answer.Number }

// NewNumber returns n as a script sees it.
func NewNumber(n exact.Number, form answer.Form) starlark.Value {
	if form.Approximate {
		// Keep no more digits than floating point vouches for.
		if f := n.Float64(); !math.IsInf(f, 0) {
			n = fromFloat(f)
		}
	} else if form.Places == 0 {
		if i, ok := n.Int64(); ok {
			return starlark.MakeInt64(i)
		}
		if i, ok := n.BigInt(); ok {
			return starlark.MakeBigInt(i)
		}
	}
	return Number{answer.Number{N: n, Form: form}}
}

// AsNumber returns the number that v is, if it is one.
func AsNumber(v starlark.Value) (answer.Number, bool) {
	switch v := v.(type) {
	case starlark.Int:
		if i, ok := v.Int64(); ok {
			return answer.Number{N: exact.Int(i)}, true
		}
		return answer.Number{N: exact.FromBigInt(v.BigInt())}, true
	case Number:
		return v.Number, true
	}
	return answer.Number{}, false
}

func (n Number) String() string        { return answer.Plain(n.Number) }
func (Number) Type() string            { return "number" }
func (Number) Freeze()                 {}
func (n Number) Truth() starlark.Bool  { return starlark.Bool(!n.N.IsZero()) }
func (n Number) Hash() (uint32, error) { return starlark.String(n.N.String()).Hash() }

// CompareSameType serves dicts; a script's own comparisons go through Compare.
func (n Number) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	return n.N.Equal(y.(Number).N) == (op == syntax.EQL), nil
}

// A Vector is a point or a direction.
type Vector struct {
	Immutable
	answer.Vector
	Image answer.Image // arithmetic drops it
}

func (v Vector) String() string             { return answer.Plain(v.Vector) }
func (Vector) Type() string                 { return "vector" }
func (v Vector) Hash() (uint32, error)      { return starlark.String(answer.JSON(v.Vector)).Hash() }
func (v Vector) Len() int                   { return len(v.V) }
func (v Vector) Index(i int) starlark.Value { return NewNumber(v.V[i], v.Form) }
func (v Vector) Iterate() starlark.Iterator { return &iterator{items: v} }

// CompareSameType serves dicts; a script's own comparisons go through Compare.
func (v Vector) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	return answer.Equal(v.Vector, y.(Vector).Vector) == (op == syntax.EQL), nil
}

// A Matrix is a plain grid of numbers, the same in every convention.
type Matrix struct {
	Immutable
	answer.Matrix
}

func (m Matrix) String() string             { return answer.Plain(m.Matrix) }
func (Matrix) Type() string                 { return "matrix" }
func (m Matrix) Len() int                   { return len(m.M) }
func (m Matrix) Index(i int) starlark.Value { return Vector{Vector: m.Row(i)} }
func (m Matrix) Iterate() starlark.Iterator { return &iterator{items: m} }

type iterator struct {
	items starlark.Indexable
	next  int
}

func (it *iterator) Done() {}
func (it *iterator) Next(v *starlark.Value) bool {
	if it.next == it.items.Len() {
		return false
	}
	*v = it.items.Index(it.next)
	it.next++
	return true
}

// A NonNumeric value is an answer.Value that has no arithmetic: a word, a table,
// cells, a written answer or a drawing.
type NonNumeric struct {
	Immutable
	answer.Value
	Image answer.Image // of every vector in a table
}

func (h NonNumeric) String() string { return answer.Plain(h.Value) }
func (h NonNumeric) Type() string   { return string(h.Kind()) }
func (h NonNumeric) Size() int {
	cells, _ := h.Value.(answer.Cells)
	return len(cells) + len(answer.Parts(h.Value))
}

// Wrap returns v as a script sees it, and fails if it is past the limits.
func (c *Call) Wrap(v answer.Value) starlark.Value {
	switch v := v.(type) {
	case answer.Number:
		c.CheckSize(v.N)
		return NewNumber(v.N, v.Form)
	case answer.Vector:
		c.CheckSize(v.V...)
		return Vector{Vector: v}
	case answer.Matrix:
		for _, row := range v.M {
			c.CheckSize(row...)
		}
		return Matrix{Matrix: v}
	}
	return NonNumeric{Value: v}
}

// AsNumeric returns the number, vector or matrix that v is, or nil.
func AsNumeric(v starlark.Value) answer.Value {
	switch v := v.(type) {
	case Vector:
		return v.Vector
	case Matrix:
		return v.Matrix
	}
	if n, ok := AsNumber(v); ok {
		return n
	}
	return nil
}

// isApproximate reports whether any number in v has passed through floating point.
func isApproximate(v answer.Value) bool {
	switch v := v.(type) {
	case answer.Number:
		return v.Approximate
	case answer.Vector:
		return v.Approximate
	case answer.Matrix:
		return v.Approximate
	}
	for _, part := range answer.Parts(v) {
		if isApproximate(part) {
			return true
		}
	}
	return false
}

// A Formula is maths that is ready to print and has no value.
type Formula struct {
	Immutable
	TeX   string
	Plain string // how it reads outside maths, if it needs no typesetting
	Code  string // how it reads in code, if that differs
}

func (f Formula) String() string {
	return cmp.Or(f.Code, f.Plain, f.TeX)
}
func (Formula) Type() string { return "formula" }

// TruthWord returns the word that stands for True or False.
func TruthWord(b starlark.Bool) answer.Word {
	if b {
		return "yes"
	}
	return "no"
}
