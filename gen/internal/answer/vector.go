package answer

import (
	"slices"
	"strings"

	"example.com/dotcross/mathkit/exact"
)

// KindVector is the kind of a Vector.
const KindVector Kind = "vector"

// A Vector is a point, a direction or any other row of numbers.
type Vector struct {
	V exact.Vec
	Form
}

// Kind returns KindVector.
func (Vector) Kind() Kind { return KindVector }

// At returns component i.
func (v Vector) At(i int) Number { return Number{v.V[i], v.Form} }

func (v Vector) plain() string { return "(" + join(v.parts(), Plain, ", ") + ")" }
func (v Vector) json() string  { return jsonList(v.parts()) }

func (v Vector) tex() string {
	inner := join(v.parts(), TeX, ", ")
	if strings.Contains(inner, `\`) {
		return `\left(` + inner + `\right)`
	}
	return "(" + inner + ")"
}

func (v Vector) parts() []Value {
	parts := make([]Value, len(v.V))
	for i := range parts {
		parts[i] = v.At(i)
	}
	return parts
}

func (v Vector) mapped(f func(Number) Number) Value {
	out := Vector{V: make(exact.Vec, len(v.V))}
	for i := range v.V {
		n := f(v.At(i))
		out.V[i], out.Form = n.N, n.Form
	}
	return out
}

func (v Vector) matches(other Value, same func(x, y exact.Number) bool) bool {
	return slices.EqualFunc(v.V, other.(Vector).V, same)
}

func (v Vector) entries(Value) []Entry {
	entries := make([]Entry, len(v.V))
	for i := range entries {
		entries[i] = Entry{[]int{i}, v.At(i)}
	}
	return entries
}

func decodeVector(data []byte, _ []Word) (Value, error) {
	v, err := decodeList(data, decodeExact)
	return Vector{V: v}, err
}
