package eval

import (
	"cmp"
	"math"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
)

// equal is ==. A comparison that could only be false by a mistake of the
// author's is a fault, since a silent False would make a wrong key.
func (c *Call) equal(x, y starlark.Value) bool {
	if x == starlark.None || y == starlark.None {
		return x.Type() == y.Type() // even an approximate value is plainly not None
	}
	if IsSymbolic(x) || IsSymbolic(y) {
		return c.equivalent(x, y)
	}
	a, b := c.comparable(x), c.comparable(y)
	if a != nil && b != nil {
		if a.Kind() != b.Kind() {
			c.Fail("a %s is never equal to a %s; compare like with like", x.Type(), y.Type())
		}
		return answer.Equal(a, b)
	}
	if x.Type() == "bool" && b != nil || y.Type() == "bool" && a != nil {
		c.Fail("a %s is never equal to a %s; compare with True or False", x.Type(), y.Type())
	}
	if xs, ys := AsSequence(x), AsSequence(y); xs != nil && ys != nil {
		if xs.Len() != ys.Len() {
			return false
		}
		for i := range xs.Len() {
			if !c.equal(xs.Index(i), ys.Index(i)) {
				return false
			}
		}
		return true
	}
	equal, err := starlark.Equal(x, y)
	c.Raise(err)
	return equal
}

// comparable returns what stands for one of our values in ==, or nil for Starlark's own.
func (c *Call) comparable(v starlark.Value) answer.Value {
	value := AsNumeric(v)
	switch v := v.(type) {
	case Transform:
		value = v.Matrix(AsRowVectors)
	case NonNumeric:
		value = v.Value
	case starlark.String:
		value = answer.Word(v)
	case PerConvention, Formula, KitTransform:
		c.Fail("a %s cannot be compared; compare the values that it was made from", v.Type())
	}
	if value != nil {
		c.RequireExact(value)
	}
	return value
}

// RequireExact fails if v cannot be tested for equality, because it is approximate.
func (c *Call) RequireExact(v answer.Value) {
	if isApproximate(v) {
		c.Fail("%s is approximate, so it cannot be tested for equality; round it first, or test that the difference is small", answer.Plain(v))
	}
}

// AsSequence returns v if it is a list, tuple, range, vector or matrix.
func AsSequence(v starlark.Value) starlark.Indexable {
	if _, isText := v.(starlark.String); isText {
		return nil
	}
	items, _ := v.(starlark.Indexable)
	return items
}

// Compare orders numbers, strings, and sequences of them.
func (c *Call) Compare(x, y starlark.Value) int {
	a, xIsNumber := AsNumber(x)
	if b, yIsNumber := AsNumber(y); xIsNumber && yIsNumber {
		if (a.Approximate || b.Approximate) && nearlyEqual(a.N.Float64(), b.N.Float64()) {
			return 0
		}
		return a.N.Cmp(b.N)
	}
	if xs, ys := AsSequence(x), AsSequence(y); xs != nil && ys != nil {
		for i := range min(xs.Len(), ys.Len()) {
			if order := c.Compare(xs.Index(i), ys.Index(i)); order != 0 {
				return order
			}
		}
		return cmp.Compare(xs.Len(), ys.Len())
	}
	if x.Type() != y.Type() || x.Type() != "string" && x.Type() != "bool" {
		c.Fail("a %s and a %s have no order; compare numbers, such as length(v)", x.Type(), y.Type())
	}
	return cmp.Compare(x.String(), y.String())
}

// nearlyEqual reports whether f and g differ only by the noise of floating point, as log(1000, 10) and 3 do.
func nearlyEqual(f, g float64) bool { return math.Abs(f-g) < 1e-13*min(math.Abs(f), math.Abs(g)) }

// contains is x in y.
func (c *Call) contains(x, y starlark.Value) bool {
	if AsSequence(y) != nil {
		return c.indexIn(Argument{y, c, "in"}, x) >= 0
	}
	c.comparable(x)
	found, err := starlark.Binary(syntax.IN, x, y)
	c.Raise(err)
	if dict, ok := y.(*starlark.Dict); ok && !bool(found.Truth()) {
		c.notAKey(dict, x)
	}
	return bool(found.Truth())
}

// notAKey fails if a dict that does not find x has it in another type, as (1, 2) is vec(1, 2).
func (c *Call) notAKey(dict *starlark.Dict, x starlark.Value) {
	if AsSequence(x) == nil {
		return
	}
	for key := range dict.Entries() {
		if key.Type() != x.Type() && AsSequence(key) != nil && c.equal(x, key) {
			c.Fail("the dict has %s as a %s, and this is a %s; make all its keys with vec(…), or none", Abridge(x.String()), key.Type(), x.Type())
		}
	}
}

// indexIn returns where x first is in a list, or −1.
func (c *Call) indexIn(list Argument, x starlark.Value) int {
	return slices.IndexFunc(list.List(), func(item Argument) bool { return c.equal(x, item.Value) })
}
