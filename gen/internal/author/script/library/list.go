package library

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/script/eval"
)

// listFunctions replace those of Starlark's that would not know our numbers.
func listFunctions() eval.Functions {
	extreme := func(sign int) eval.Body {
		return func(c *eval.Call) starlark.Value {
			items := c.RestArgs()
			if len(items) == 1 {
				items = items[0].List()
			}
			c.Defined(len(items) > 0, "an empty list has no "+c.Name())
			return slices.MinFunc(withKeys(c, items), func(a, b keyed) int { return sign * c.Compare(a.key, b.key) }).item
		}
	}
	return eval.Functions{
		"min(*items, key?)": extreme(1),
		"max(*items, key?)": extreme(-1),
		"sorted(items, key?, reverse?)": func(c *eval.Call) starlark.Value {
			items, sign := withKeys(c, c.Arg("items").List()), 1
			if c.Arg("reverse").Flag() {
				sign = -1
			}
			slices.SortStableFunc(items, func(a, b keyed) int {
				c.Charge(1)
				return sign * c.Compare(a.key, b.key)
			})
			return eval.ListOf(items, func(k keyed) starlark.Value { return k.item })
		},
		"sum(items)": func(c *eval.Call) starlark.Value {
			var total starlark.Value = starlark.MakeInt(0)
			for i, item := range c.Arg("items").List() {
				if item.Numeric(); i == 0 {
					total = item.Value
				} else {
					total = c.Binary(syntax.PLUS, total, item.Value)
				}
			}
			return total
		},
	}
}

type keyed struct{ item, key starlark.Value }

// withKeys pairs each item with what it is ordered by.
func withKeys(c *eval.Call, items []eval.Argument) []keyed {
	out := make([]keyed, len(items))
	for i, item := range items {
		out[i] = keyed{item.Value, item.Value}
		if fn := c.Arg("key"); fn.Given() {
			key, err := starlark.Call(c.Thread, fn.Value, starlark.Tuple{item.Value}, nil)
			c.Raise(err)
			c.Measure(key)
			out[i].key = key
		}
	}
	return out
}
