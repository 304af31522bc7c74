package script

import (
	"fmt"
	"math"
	"math/big"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// opaque supplies the dull methods of a Starlark value that never changes.
type opaque struct{}

func (opaque) Freeze()              {}
func (opaque) Truth() starlark.Bool { return true }
func (opaque) Hash() (uint32, error) {
	return 0, fault("this value cannot be the key of a dict; use a number, a string, a vector or a tuple")
}

// A number is any number but an exact whole one, which is a starlark.Int so
// that it can index a list or bound a range.
type number struct{ answer.Number }

func newNumber(n exact.Number, form answer.Form) starlark.Value {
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
	return number{answer.Number{N: n, Form: form}}
}

// fromFloat returns the exact value of a finite float.
func fromFloat(f float64) exact.Number {
	if f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		return exact.Int(int64(f))
	}
	return exact.FromRat(new(big.Rat).SetFloat64(f))
}

// approximate returns a result of floating-point work as a number.
func (c *call) approximate(f float64) answer.Number {
	c.defined(!math.IsNaN(f) && !math.IsInf(f, 0), "the result is not a finite number")
	return answer.Number{N: fromFloat(f), Form: answer.Form{Approximate: true}}
}

func asNumber(v starlark.Value) (answer.Number, bool) {
	switch v := v.(type) {
	case starlark.Int:
		if i, ok := v.Int64(); ok {
			return answer.Number{N: exact.Int(i)}, true
		}
		return answer.Number{N: exact.FromBigInt(v.BigInt())}, true
	case number:
		return v.Number, true
	}
	return answer.Number{}, false
}

func (n number) String() string        { return answer.Plain(n.Number) }
func (number) Type() string            { return "number" }
func (number) Freeze()                 {}
func (n number) Truth() starlark.Bool  { return starlark.Bool(!n.N.IsZero()) }
func (n number) Hash() (uint32, error) { return starlark.String(n.N.String()).Hash() }

// CompareSameType serves dicts; a script's own comparisons go through compare.
func (n number) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	return n.N.Equal(y.(number).N) == (op == syntax.EQL), nil
}

// A vector is a point or a direction.
type vector struct {
	opaque
	answer.Vector
}

func (v vector) String() string             { return answer.Plain(v.Vector) }
func (vector) Type() string                 { return "vector" }
func (v vector) Hash() (uint32, error)      { return starlark.String(answer.JSON(v.Vector)).Hash() }
func (v vector) Len() int                   { return len(v.V) }
func (v vector) Index(i int) starlark.Value { return newNumber(v.V[i], v.Form) }
func (v vector) Iterate() starlark.Iterator { return &iterator{items: v} }

// CompareSameType serves dicts; a script's own comparisons go through compare.
func (v vector) CompareSameType(op syntax.Token, y starlark.Value, _ int) (bool, error) {
	return answer.Equal(v.Vector, y.(vector).Vector) == (op == syntax.EQL), nil
}

func (c *call) vectorOf(components []argument) answer.Vector {
	if len(components) == 0 || len(components) > maxSide {
		c.misuse("needs from 1 to %d components, not %d", maxSide, len(components))
	}
	v := answer.Vector{V: make(exact.Vec, len(components))}
	for i, component := range components {
		n := component.number()
		v.V[i], v.Form = n.N, v.Join(n.Form)
	}
	return v
}

// A matrix is a plain grid of numbers, the same in both conventions.
type matrix struct {
	opaque
	answer.Matrix
}

func (m matrix) String() string             { return answer.Plain(m.Matrix) }
func (matrix) Type() string                 { return "matrix" }
func (m matrix) Len() int                   { return len(m.M) }
func (m matrix) Index(i int) starlark.Value { return vector{Vector: m.Row(i)} }
func (m matrix) Iterate() starlark.Iterator { return &iterator{items: m} }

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

// A held value is an answer.Value that has no arithmetic: a word, a table,
// cells, a written answer or a drawing.
type held struct {
	opaque
	answer.Value
}

func (h held) String() string { return answer.Plain(h.Value) }
func (h held) Type() string   { return string(h.Kind()) }
func (h held) weight() int {
	cells, _ := h.Value.(answer.Cells)
	return len(cells) + len(answer.Parts(h.Value))
}

// wrap returns v as a script sees it, and fails if it is past the limits.
func (c *call) wrap(v answer.Value) starlark.Value {
	switch v := v.(type) {
	case answer.Number:
		c.limit(v.N)
		return newNumber(v.N, v.Form)
	case answer.Vector:
		c.limit(v.V...)
		return vector{Vector: v}
	case answer.Matrix:
		for _, row := range v.M {
			c.limit(row...)
		}
		return matrix{Matrix: v}
	}
	return held{Value: v}
}

// numeric returns the number, vector or matrix that v is, or nil.
func numeric(v starlark.Value) answer.Value {
	switch v := v.(type) {
	case vector:
		return v.Vector
	case matrix:
		return v.Matrix
	}
	if n, ok := asNumber(v); ok {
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

// A twofold value is one thing in DirectX and another in OpenGL.
type twofold struct {
	opaque
	values [2]starlark.Value // by convention
	items  int
}

func (t twofold) String() string {
	return fmt.Sprintf("by_convention(%s, %s)", t.values[0], t.values[1])
}
func (twofold) Type() string  { return "by_convention" }
func (t twofold) weight() int { return t.items }

// A formula is maths that is ready to print and has no value.
type formula struct {
	opaque
	tex    string
	signed bool   // it is a negative number with a unit
	plain  string // how it reads outside maths, if it needs no typesetting
}

func (f formula) String() string {
	if f.plain != "" {
		return f.plain
	}
	return f.tex
}
func (formula) Type() string { return "formula" }
