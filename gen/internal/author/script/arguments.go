package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
)

// An argument is a value given to a function, with the name to blame it by.
// Its methods read it as one type, and fail the call if it is another.
type argument struct {
	starlark.Value
	c    *call
	name string
}

// arg returns the named parameter's value, which is None if it was left out.
func (c *call) arg(name string) argument {
	v := c.args[slices.Index(c.sig.params, name)]
	if v == nil {
		v = starlark.None
	}
	return argument{v, c, name}
}

// restArgs returns what the *parameter took.
func (c *call) restArgs() []argument { return argument{c.rest, c, "the arguments"}.list() }

func (a argument) given() bool { return a.Value != starlark.None }

func (a argument) wrong(want string) {
	a.c.misuse("needs %s for %s, not the %s %s", want, a.name, a.Type(), abridge(a.String()))
}

func (a argument) number() answer.Number {
	n, ok := asNumber(a.Value)
	if !ok {
		a.wrong("a number")
	}
	return n
}

// whole returns an exact whole number from low to high.
func (a argument) whole(low, high int) int {
	n := a.number()
	i, ok := n.N.Int64()
	if !ok || n.Approximate {
		a.wrong("a whole number")
	}
	if i < int64(low) || i > int64(high) {
		a.c.fail("%s is %d, which is out of range; keep it from %d to %d", a.name, i, low, high)
	}
	return int(i)
}

// wholeOr is whole for an optional argument.
func (a argument) wholeOr(otherwise, low, high int) int {
	if !a.given() {
		return otherwise
	}
	return a.whole(low, high)
}

func (a argument) text() string {
	s, ok := a.Value.(starlark.String)
	if !ok {
		a.wrong("text in quotes")
	}
	return string(s)
}

// textOr is text for an optional argument.
func (a argument) textOr(otherwise string) string {
	if !a.given() {
		return otherwise
	}
	return a.text()
}

// oneOf returns the index of the argument among the allowed texts.
func (a argument) oneOf(allowed ...string) int {
	i := slices.Index(allowed, a.text())
	if i < 0 {
		a.wrong(`one of "` + strings.Join(allowed, `", "`) + `"`)
	}
	return i
}

// flag returns True or False; an argument that was left out is False.
func (a argument) flag() bool {
	b, ok := a.Value.(starlark.Bool)
	if !ok && a.given() {
		a.wrong("True or False")
	}
	return bool(b)
}

// list returns the items of a list, tuple, range or vector.
func (a argument) list() []argument {
	items, ok := a.Value.(starlark.Indexable)
	if _, isText := a.Value.(starlark.String); !ok || isText {
		a.wrong("a list")
	}
	out := make([]argument, items.Len())
	for i := range out {
		out[i] = argument{items.Index(i), a.c, "each of " + a.name}
	}
	return out
}

// vector returns a vector, which may be given as a list or tuple of numbers.
func (a argument) vector() answer.Vector {
	switch v := a.Value.(type) {
	case vector:
		return v.Vector
	case *starlark.List, starlark.Tuple:
		return a.c.vectorOf(a.list())
	}
	a.wrong("a vector")
	return answer.Vector{}
}

func (a argument) matrix() answer.Matrix {
	m, ok := a.Value.(matrix)
	if _, isTransform := a.Value.(transform); isTransform {
		a.c.fail(`a transform has no entries until it is written in a convention; write M.matrix("directx") or M.matrix("opengl")`)
	} else if !ok {
		a.wrong("a matrix")
	}
	return m.Matrix
}

// each reads every item of a list with read.
func each[T any](a argument, read func(argument) T) []T {
	items := a.list()
	out := make([]T, len(items))
	for i, item := range items {
		out[i] = read(item)
	}
	return out
}

// listOf makes a Starlark list by converting each item.
func listOf[T any](items []T, convert func(T) starlark.Value) *starlark.List {
	out := make([]starlark.Value, len(items))
	for i, item := range items {
		out[i] = convert(item)
	}
	return starlark.NewList(out)
}
