package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// maxRange is the most values that one draw may choose among.
const maxRange = 1_000_000_000

// drawFunctions are the only source of chance in a script.
func drawFunctions() functions {
	return functions{
		"pick(low, high?, *none, step?)": func(c *call) starlark.Value {
			if c.arg("high").given() {
				return c.pickFromRange(false)
			}
			if sequence(c.arg("low").Value) == nil {
				c.fail("pick needs two ends or a list; write pick(1, 6) or pick([30, 45, 60])")
			}
			items := c.arg("low").list()
			c.defined(len(items) > 0, "the list to pick from is empty")
			return c.drawn(items[c.choose(len(items))].Value)
		},
		"nonzero(low, high, *none, step?)": func(c *call) starlark.Value { return c.pickFromRange(true) },
		"sample(items, count)": func(c *call) starlark.Value {
			items := c.arg("items").list()
			return c.sample(items, c.arg("count").whole(0, len(items)))
		},
		"shuffled(items)": func(c *call) starlark.Value {
			items := c.arg("items").list()
			return c.sample(items, len(items))
		},
		"require(condition)": func(c *call) starlark.Value {
			c.inScript()
			if held := bool(c.arg("condition").Truth()); !held && c.run.lenient {
				c.run.Unmet = append(c.run.Unmet, c.line())
			} else if !held {
				c.raise(&Rejection{Line: c.line(), Reason: "this require never held; loosen it, or widen the ranges above it"})
			}
			return starlark.None
		},
	}
}

// inScript fails a function that would make the text change the problem.
func (c *call) inScript() {
	if c.run.fill != nil {
		c.fail("%s cannot be called from the text, since every language must have the same numbers; move it into the script", c.sig.name)
	}
}

func (c *call) choose(n int) int {
	c.inScript()
	if len(c.run.Choices) == maxDraws {
		c.fail("the script draws more than %d values; look for a loop that never ends, and use require to throw a draw away", maxDraws)
	}
	i, err := c.run.chooser.Choose(n)
	c.must(err)
	c.run.Choices = append(c.run.Choices, i)
	return i
}

func (c *call) drawn(v starlark.Value) starlark.Value {
	c.run.Drawn = append(c.run.Drawn, v.String())
	return v
}

// pickFromRange draws one of low, low+step, … up to high.
func (c *call) pickFromRange(skipZero bool) starlark.Value {
	if len(c.rest) > 0 {
		c.fail("%s got more than two numbers; write pick([30, 45, 60]) for a list, or name the step, as in pick(0, 90, step=15)", c.sig.name)
	}
	low, high, step := c.arg("low").number(), c.arg("high").number(), answer.Number{N: exact.Int(1)}
	if c.arg("step").given() {
		if step = c.arg("step").number(); step.N.Sign() <= 0 {
			c.arg("step").wrong("a number above 0")
		}
	} else if !low.N.Equal(low.N.Floor()) || !high.N.Equal(high.N.Floor()) {
		c.fail("the range from %s to %s is not of whole numbers; give it a step, as in step=0.1", c.arg("low"), c.arg("high"))
	}
	if low.N.Cmp(high.N) > 0 {
		c.fail("the range from %s to %s is empty; put the smaller number first", c.arg("low"), c.arg("high"))
	}
	last, ok := c.scalar(syntax.SLASHSLASH, c.scalar(syntax.MINUS, high, low), step).N.Int64()
	if !ok || last >= maxRange {
		c.fail("the range has more than %d values; use a narrower one", maxRange)
	}
	count := last + 1
	zeroAt, whole := c.scalar(syntax.SLASH, low, step).N.Neg().Int64()
	skip := skipZero && whole && zeroAt >= 0 && zeroAt < count
	if skip {
		count--
	}
	if count == 0 {
		c.fail("the range holds nothing but 0; widen it")
	}
	i := int64(c.choose(int(count)))
	if skip && i >= zeroAt {
		i++
	}
	return c.drawn(newNumber(low.N.Add(step.N.Mul(exact.Int(i))), low.Join(step.Form)))
}

func (c *call) sample(items []argument, count int) starlark.Value {
	taken := make([]starlark.Value, count)
	for k := range taken {
		i := c.choose(len(items))
		taken[k] = c.drawn(items[i].Value)
		items = slices.Delete(items, i, i+1)
	}
	return starlark.NewList(taken)
}
