package eval

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// An Argument is a value given to a function, with the name to blame it by.
// Its methods read it as one type, and fail the call if it is another.
type Argument struct {
	starlark.Value
	Call *Call
	Name string
}

// Arg returns the named parameter's value, which is None if it was left out.
func (c *Call) Arg(name string) Argument {
	v := c.Args[slices.Index(c.sig.params, name)]
	if v == nil {
		v = starlark.None
	}
	return Argument{v, c, name}
}

// WasPassed reports whether the call has the named argument, even as None.
func (c *Call) WasPassed(name string) bool { return c.Args[slices.Index(c.sig.params, name)] != nil }

// RestArgs returns what the *parameter took.
func (c *Call) RestArgs() []Argument { return Argument{c.Rest, c, "the arguments"}.List() }

// Given reports whether the argument is there and is not None.
func (a Argument) Given() bool { return a.Value != starlark.None }

// Wrong fails the call, saying what was wanted in place of the argument.
func (a Argument) Wrong(want string) {
	a.Call.Misuse("needs %s for %s, not the %s %s", want, a.Name, a.Type(), Abridge(a.String()))
}

// Number returns any number.
func (a Argument) Number() answer.Number {
	n, ok := AsNumber(a.Value)
	if !ok {
		a.Wrong("a number")
	}
	return n
}

// Whole returns an exact whole number from low to high.
func (a Argument) Whole(low, high int) int {
	n := a.Number()
	i, ok := n.N.Int64()
	if !ok || n.Approximate {
		a.Wrong("a whole number")
	}
	if i < int64(low) || i > int64(high) {
		a.Call.Fail("%s is %d, which is out of range; keep it from %d to %d", a.Name, i, low, high)
	}
	return int(i)
}

// WholeOr is Whole for an optional argument.
func (a Argument) WholeOr(otherwise, low, high int) int {
	if !a.Given() {
		return otherwise
	}
	return a.Whole(low, high)
}

// Text returns a string.
func (a Argument) Text() string {
	s, ok := a.Value.(starlark.String)
	if !ok {
		a.Wrong("text in quotes")
	}
	return string(s)
}

// TextOr is Text for an optional argument.
func (a Argument) TextOr(otherwise string) string {
	if !a.Given() {
		return otherwise
	}
	return a.Text()
}

// OneOf returns the index of the argument among the allowed texts.
func (a Argument) OneOf(allowed ...string) int {
	i := slices.Index(allowed, a.Text())
	if i < 0 {
		a.Wrong(`one of "` + strings.Join(allowed, `", "`) + `"`)
	}
	return i
}

// Flag returns True or False; an argument that was left out is False.
func (a Argument) Flag() bool {
	b, ok := a.Value.(starlark.Bool)
	if !ok && a.Given() {
		a.Wrong("True or False")
	}
	return bool(b)
}

// List returns the items of a list, tuple, range or vector.
func (a Argument) List() []Argument {
	items, ok := a.Value.(starlark.Indexable)
	if _, isText := a.Value.(starlark.String); !ok || isText {
		a.Wrong("a list")
	}
	out := make([]Argument, items.Len())
	for i := range out {
		out[i] = Argument{items.Index(i), a.Call, "each of " + a.Name}
	}
	return out
}

// Vector returns a vector, which may be given as a list or tuple of numbers.
func (a Argument) Vector() answer.Vector {
	switch v := a.Value.(type) {
	case Vector:
		return v.Vector
	case *starlark.List, starlark.Tuple:
		return a.Call.vectorOf(a.List())
	}
	a.Wrong("a vector")
	return answer.Vector{}
}

// Matrix returns a matrix, and refuses a transform.
func (a Argument) Matrix() answer.Matrix {
	m, ok := a.Value.(Matrix)
	if _, isTransform := a.Value.(Transform); isTransform {
		a.Call.Fail(`a transform has no entries until it is written in a convention; write M.matrix("%s")`, strings.Join(conventionNames, `") or M.matrix("`))
	} else if !ok {
		a.Wrong("a matrix")
	}
	return m.Matrix
}

// Each reads every item of a list with read.
func Each[T any](a Argument, read func(Argument) T) []T {
	items := a.List()
	out := make([]T, len(items))
	for i, item := range items {
		out[i] = read(item)
	}
	return out
}

// ListOf makes a Starlark list by converting each item.
func ListOf[T any](items []T, convert func(T) starlark.Value) *starlark.List {
	out := make([]starlark.Value, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return starlark.NewList(out)
}

// RestVector reads the *parameter as components, or as one whole vector.
func (c *Call) RestVector() answer.Vector {
	args := c.RestArgs()
	if len(args) == 1 && AsSequence(args[0].Value) != nil {
		return args[0].Vector()
	}
	return c.vectorOf(args)
}

// Numeric returns a number, vector or matrix.
func (a Argument) Numeric() answer.Value {
	v := AsNumeric(a.Value)
	if v == nil {
		a.Wrong("a number, vector or matrix")
	}
	return v
}

func (c *Call) vectorOf(components []Argument) answer.Vector {
	if len(components) == 0 || len(components) > MaxSide {
		c.Misuse("needs from 1 to %d components, not %d", MaxSide, len(components))
	}
	v := answer.Vector{V: make(exact.Vec, len(components))}
	for i, component := range components {
		n := component.Number()
		v.V[i], v.Form = n.N, v.Join(n.Form)
	}
	return v
}

// NewArgument returns v as an argument, so that it can be read like one. A fault calls it by name.
func (c *Call) NewArgument(name string, v starlark.Value) Argument { return Argument{v, c, name} }
