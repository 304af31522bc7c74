package script

import (
	"cmp"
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

// within is x in y.
func (c *call) within(x, y starlark.Value) bool {
	if sequence(y) != nil {
		return c.indexIn(argument{y, c, "in"}, x) >= 0
	}
	c.comparable(x)
	found, err := starlark.Binary(syntax.IN, x, y)
	c.raise(err)
	return bool(found.Truth())
}

// indexIn returns where x first is in a list, or −1.
func (c *call) indexIn(list argument, x starlark.Value) int {
	return slices.IndexFunc(list.list(), func(item argument) bool { return c.equal(x, item.Value) })
}
