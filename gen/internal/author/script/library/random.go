package library

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/exact"
)

// maxRange is the most values that one draw may choose among.
const maxRange = 1_000_000_000

// randomFunctions are the only source of chance in a script.
func randomFunctions() eval.Functions {
	return eval.Functions{
		"pick(low, high?, *none, step?)": func(c *eval.Call) starlark.Value {
			if c.Arg("high").Given() {
				return pickFromRange(c, false)
			}
			if eval.AsSequence(c.Arg("low").Value) == nil {
				c.Fail("pick needs two ends or a list; write pick(1, 6) or pick([30, 45, 60])")
			}
			items := c.Arg("low").List()
			c.Defined(len(items) > 0, "the list to pick from is empty")
			return c.NoteDrawn(items[c.Choose(len(items))].Value)
		},
		"nonzero(low, high, *none, step?)": func(c *eval.Call) starlark.Value { return pickFromRange(c, true) },
		"sample(items, count)": func(c *eval.Call) starlark.Value {
			items := c.Arg("items").List()
			return sample(c, items, c.Arg("count").Whole(0, len(items)))
		},
		"shuffled(items)": func(c *eval.Call) starlark.Value {
			items := c.Arg("items").List()
			return sample(c, items, len(items))
		},
		"require(condition, need?)": func(c *eval.Call) starlark.Value {
			if holds, need := bool(c.Arg("condition").Truth()), c.Arg("need"); need.Given() {
				c.Need(holds, need.Text())
			} else {
				c.Require(holds)
			}
			return starlark.None
		},
	}
}

// pickFromRange draws one of low, low+step, … up to high.
func pickFromRange(c *eval.Call, skipZero bool) starlark.Value {
	if len(c.Rest) > 0 {
		c.Fail("%s got more than two numbers; write pick([30, 45, 60]) for a list, or name the step, as in pick(0, 90, step=15)", c.Name())
	}
	low, high, step := c.Arg("low").Number(), c.Arg("high").Number(), answer.Number{N: exact.Int(1)}
	if c.Arg("step").Given() {
		if step = c.Arg("step").Number(); step.N.Sign() <= 0 {
			c.Arg("step").Wrong("a number above 0")
		}
	} else if !low.N.Equal(low.N.Floor()) || !high.N.Equal(high.N.Floor()) {
		c.Fail("the range from %s to %s is not of whole numbers; give it a step, as in step=0.1", c.Arg("low"), c.Arg("high"))
	}
	if low.N.Cmp(high.N) > 0 {
		c.Fail("the range from %s to %s is empty; put the smaller number first", c.Arg("low"), c.Arg("high"))
	}
	last, ok := c.Scalar(syntax.SLASHSLASH, c.Scalar(syntax.MINUS, high, low), step).N.Int64()
	if !ok || last >= maxRange {
		c.Fail("the range has more than %d values; use a narrower one", maxRange)
	}
	count := last + 1
	zeroAt, whole := c.Scalar(syntax.SLASH, low, step).N.Neg().Int64()
	skip := skipZero && whole && zeroAt >= 0 && zeroAt < count
	if skip {
		count--
	}
	if count == 0 {
		c.Fail("the range holds nothing but 0; widen it")
	}
	i := int64(c.Choose(int(count)))
	if skip && i >= zeroAt {
		i++
	}
	return c.NoteDrawn(eval.NewNumber(low.N.Add(step.N.Mul(exact.Int(i))), low.Join(step.Form)))
}

func sample(c *eval.Call, items []eval.Argument, count int) starlark.Value {
	taken := make([]starlark.Value, count)
	for k := range taken {
		i := c.Choose(len(items))
		taken[k] = c.NoteDrawn(items[i].Value)
		items = slices.Delete(items, i, i+1)
	}
	return starlark.NewList(taken)
}
