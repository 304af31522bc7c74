package script

import (
	"cmp"
	"math"
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
)

// equal is ==. A comparison that could only be false by a slip of the
// author's is a fault, since a silent False would make a wrong key.
func (c *call) equal(x, y starlark.Value) bool {
	if x == starlark.None || y == starlark.None {
		return x.Type() == y.Type() // even an approximate value is plainly not None
	}
	a, b := c.comparable(x), c.comparable(y)
	if a != nil && b != nil {
		if a.Kind() != b.Kind() {
			c.fail("a %s is never equal to a %s; compare like with like", x.Type(), y.Type())
		}
		return answer.Equal(a, b)
	}
	if x.Type() == "bool" && b != nil || y.Type() == "bool" && a != nil {
		c.fail("a %s is never equal to a %s; compare with True or False", x.Type(), y.Type())
	}
	if xs, ys := sequence(x), sequence(y); xs != nil && ys != nil {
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
	c.raise(err)
	return equal
}

// comparable returns what stands for one of our values in ==, or nil for Starlark's own.
func (c *call) comparable(v starlark.Value) answer.Value {
	value := numeric(v)
	switch v := v.(type) {
	case transform:
		value = v.matrix(mathkit.DirectX)
	case held:
		value = v.Value
	case starlark.String:
		value = answer.Word(v)
	case twofold, formula, kitValue:
		c.fail("a %s cannot be compared; compare the values that it was made from", v.Type())
	}
	if value != nil {
		c.exactOnly(value)
	}
	return value
}

func (c *call) exactOnly(v answer.Value) {
	if isApproximate(v) {
		c.fail("%s is approximate, so it cannot be tested for equality; round it first, or test that the difference is small", answer.Plain(v))
	}
}

// sequence returns v if it is a list, tuple, range, vector or matrix.
func sequence(v starlark.Value) starlark.Indexable {
	if _, isText := v.(starlark.String); isText {
		return nil
	}
	items, _ := v.(starlark.Indexable)
	return items
}

// compare orders numbers, strings, and sequences of them.
func (c *call) compare(x, y starlark.Value) int {
	a, xIsNumber := asNumber(x)
	if b, yIsNumber := asNumber(y); xIsNumber && yIsNumber {
		if (a.Approximate || b.Approximate) && tied(a.N.Float64(), b.N.Float64()) {
			return 0
		}
		return a.N.Cmp(b.N)
	}
	if xs, ys := sequence(x), sequence(y); xs != nil && ys != nil {
		for i := range min(xs.Len(), ys.Len()) {
			if order := c.compare(xs.Index(i), ys.Index(i)); order != 0 {
				return order
			}
		}
		return cmp.Compare(xs.Len(), ys.Len())
	}
	if x.Type() != y.Type() || x.Type() != "string" && x.Type() != "bool" {
		c.fail("a %s and a %s have no order; compare numbers, such as length(v)", x.Type(), y.Type())
	}
	return cmp.Compare(x.String(), y.String())
}

// tied reports whether f and g differ only by the noise of floating point, as log(1000, 10) and 3 do.
func tied(f, g float64) bool { return math.Abs(f-g) < 1e-13*min(math.Abs(f), math.Abs(g)) }

// within is x in y.
func (c *call) within(x, y starlark.Value) bool {
	if sequence(y) != nil {
		return c.indexIn(argument{y, c, "in"}, x) >= 0
	}
	c.comparable(x)
	found, err := starlark.Binary(syntax.IN, x, y)
	c.raise(err)
	if dict, ok := y.(*starlark.Dict); ok && !bool(found.Truth()) {
		c.notAKey(dict, x)
	}
	return bool(found.Truth())
}

// notAKey fails if a dict that does not find x has it in another type, as (1, 2) is vec(1, 2).
func (c *call) notAKey(dict *starlark.Dict, x starlark.Value) {
	if sequence(x) == nil {
		return
	}
	for key := range dict.Entries() {
		if key.Type() != x.Type() && sequence(key) != nil && c.equal(x, key) {
			c.fail("the dict has %s as a %s, and this is a %s; make all its keys with vec(…), or none", abridge(x.String()), key.Type(), x.Type())
		}
	}
}

// indexIn returns where x first is in a list, or −1.
func (c *call) indexIn(list argument, x starlark.Value) int {
	return slices.IndexFunc(list.list(), func(item argument) bool { return c.equal(x, item.Value) })
}
