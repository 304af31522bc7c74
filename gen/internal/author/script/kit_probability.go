package script

import (
	"math/big"

	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit/prob"
)

const (
	maxTries = 1000 // tries, draws, or things to choose from
	maxKinds = 100  // in a set to collect
)

// kitChanceFunctions give single chances, counts and waiting times.
func kitChanceFunctions() functions {
	counting := func(count func(n, k int) (*big.Int, error)) body {
		return func(c *call) starlark.Value {
			ways, err := count(c.arg("n").whole(0, maxTries), c.arg("k").whole(0, maxTries))
			c.must(err)
			return starlark.MakeBigInt(ways)
		}
	}
	return functions{
		"kit.either(a, b, both)": func(c *call) starlark.Value {
			return c.counted(prob.Either(c.arg("a").chance(), c.arg("b").chance(), c.arg("both").chance()))
		},
		"kit.both(a, b_given_a)": func(c *call) starlark.Value {
			return c.counted(prob.Both(c.arg("a").chance(), c.arg("b_given_a").chance()))
		},
		"kit.conditional(both, a)": func(c *call) starlark.Value {
			return c.counted(prob.Conditional(c.arg("both").chance(), c.arg("a").chance()))
		},
		"kit.combinations(n, k)": counting(prob.Combinations),
		"kit.permutations(n, k)": counting(prob.Permutations),
		"kit.at_least_one(p, n)": func(c *call) starlark.Value {
			return c.counted(prob.AtLeastOne(c.arg("p").chance(), c.arg("n").whole(0, maxTries)))
		},
		"kit.first_success_at(p, k)": func(c *call) starlark.Value {
			return c.counted(prob.FirstSuccessAt(c.arg("p").chance(), c.arg("k").whole(1, maxTries)))
		},
		"kit.tries_needed(p, target)": func(c *call) starlark.Value {
			c.charge(countingSteps)
			return c.tally(prob.TriesNeeded(c.arg("p").chance(), c.arg("target").chance()))
		},
		"kit.wait_mean(p)":     func(c *call) starlark.Value { return c.counted(prob.WaitMean(c.arg("p").chance())) },
		"kit.wait_variance(p)": func(c *call) starlark.Value { return c.counted(prob.WaitVariance(c.arg("p").chance())) },
		"kit.full_set_mean(kinds)": func(c *call) starlark.Value {
			return c.counted(prob.FullSetMean(c.arg("kinds").whole(1, maxKinds)))
		},
		"kit.full_set_within(kinds, draws)": func(c *call) starlark.Value {
			c.charge(countingSteps)
			return c.counted(prob.FullSetWithin(c.arg("kinds").whole(1, maxKinds), c.arg("draws").whole(0, maxTries)))
		},
		"kit.normal_cdf(x, mean, sd)": func(c *call) starlark.Value {
			p, err := prob.NormalCDF(c.arg("x").float(), c.arg("mean").float(), c.arg("sd").float())
			c.must(err)
			return c.float(p)
		},
		"kit.sample_size(sd, margin, confidence)": func(c *call) starlark.Value {
			return c.tally(prob.SampleSize(c.arg("sd").float(), c.arg("margin").float(), c.arg("confidence").float()))
		},
	}
}

// chance returns an exact fraction from 0 to 1.
func (a argument) chance() *big.Rat {
	n := a.number()
	p, ok := n.N.Rat()
	if !ok || n.Approximate || p.Sign() < 0 || p.Cmp(big.NewRat(1, 1)) > 0 || !p.Denom().IsInt64() {
		a.wrong("an exact chance from 0 to 1 of at most 18 digits, such as 0.05 or 1/6,")
	}
	return p
}

// counted returns a fraction that mathkit/prob worked out, or fails with its error.
func (c *call) counted(r *big.Rat, err error) starlark.Value {
	c.must(err)
	c.charge(100 + r.Denom().BitLen())
	return c.rational(r)
}

// tally is counted for a whole number.
func (c *call) tally(n int, err error) starlark.Value {
	c.must(err)
	return starlark.MakeInt(n)
}
