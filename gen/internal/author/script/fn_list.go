package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// listFunctions replace those of Starlark's that would not know our numbers.
func listFunctions() functions {
	extreme := func(sign int) body {
		return func(c *call) starlark.Value {
			items := c.restArgs()
			if len(items) == 1 {
				items = items[0].list()
			}
			c.defined(len(items) > 0, "an empty list has no "+c.sig.name)
			return slices.MinFunc(c.keyed(items), func(a, b keyed) int { return sign * c.compare(a.key, b.key) }).item
		}
	}
	return functions{
		"min(*items, key?)": extreme(1),
		"max(*items, key?)": extreme(-1),
		"sorted(items, key?, reverse?)": func(c *call) starlark.Value {
			items, sign := c.keyed(c.arg("items").list()), 1
			if c.arg("reverse").flag() {
				sign = -1
			}
			slices.SortStableFunc(items, func(a, b keyed) int {
				c.charge(1)
				return sign * c.compare(a.key, b.key)
			})
			return listOf(items, func(k keyed) starlark.Value { return k.item })
		},
		"sum(items)": func(c *call) starlark.Value {
			var total starlark.Value = starlark.MakeInt(0)
			for i, item := range c.arg("items").list() {
				if item.numeric(); i == 0 {
					total = item.Value
				} else {
					total = c.binary(syntax.PLUS, total, item.Value)
				}
			}
			return total
		},
	}
}

type keyed struct{ item, key starlark.Value }

// keyed pairs each item with what it is ordered by.
func (c *call) keyed(items []argument) []keyed {
	out := make([]keyed, len(items))
	for i, item := range items {
		out[i] = keyed{item.Value, item.Value}
		if fn := c.arg("key"); fn.given() {
			key, err := starlark.Call(c.thread, fn.Value, starlark.Tuple{item.Value}, nil)
			c.raise(err)
			c.measure(key)
			out[i].key = key
		}
	}
	return out
}
