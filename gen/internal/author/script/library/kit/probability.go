package kit

import (
	"math/big"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/prob"
)

const (
	maxTries = 1000 // tries, draws, or things to choose from
	maxKinds = 100  // in a set to collect
)

// chanceFunctions give single chances, counts and waiting times.
func chanceFunctions() eval.Functions {
	counting := func(count func(n, k int) (*big.Int, error)) eval.Body {
		return func(c *eval.Call) starlark.Value {
			ways, err := count(c.Arg("n").Whole(0, maxTries), c.Arg("k").Whole(0, maxTries))
			c.Must(err)
			return starlark.MakeBigInt(ways)
		}
	}
	return eval.Functions{
		"kit.either(a, b, both)": func(c *eval.Call) starlark.Value {
			return result{c}.fraction(prob.Either(chance(c.Arg("a")), chance(c.Arg("b")), chance(c.Arg("both"))))
		},
		"kit.both(a, b_given_a)": func(c *eval.Call) starlark.Value {
			return result{c}.fraction(prob.Both(chance(c.Arg("a")), chance(c.Arg("b_given_a"))))
		},
		"kit.conditional(both, a)": func(c *eval.Call) starlark.Value {
			return result{c}.fraction(prob.Conditional(chance(c.Arg("both")), chance(c.Arg("a"))))
		},
		"kit.combinations(n, k)": counting(prob.Combinations),
		"kit.permutations(n, k)": counting(prob.Permutations),
		"kit.at_least_one(p, n)": func(c *eval.Call) starlark.Value {
			return result{c}.fraction(prob.AtLeastOne(chance(c.Arg("p")), c.Arg("n").Whole(0, maxTries)))
		},
		"kit.first_success_at(p, k)": func(c *eval.Call) starlark.Value {
			return result{c}.fraction(prob.FirstSuccessAt(chance(c.Arg("p")), c.Arg("k").Whole(1, maxTries)))
		},
		"kit.tries_needed(p, target)": func(c *eval.Call) starlark.Value {
			c.Charge(countingSteps)
			return result{c}.whole(prob.TriesNeeded(chance(c.Arg("p")), chance(c.Arg("target"))))
		},
		"kit.wait_mean(p)":     func(c *eval.Call) starlark.Value { return result{c}.fraction(prob.WaitMean(chance(c.Arg("p")))) },
		"kit.wait_variance(p)": func(c *eval.Call) starlark.Value { return result{c}.fraction(prob.WaitVariance(chance(c.Arg("p")))) },
		"kit.full_set_mean(kinds)": func(c *eval.Call) starlark.Value {
			return result{c}.fraction(prob.FullSetMean(c.Arg("kinds").Whole(1, maxKinds)))
		},
		"kit.full_set_within(kinds, draws)": func(c *eval.Call) starlark.Value {
			c.Charge(countingSteps)
			return result{c}.fraction(prob.FullSetWithin(c.Arg("kinds").Whole(1, maxKinds), c.Arg("draws").Whole(0, maxTries)))
		},
		"kit.normal_cdf(x, mean, sd)": func(c *eval.Call) starlark.Value {
			p, err := prob.NormalCDF(c.Arg("x").Float(), c.Arg("mean").Float(), c.Arg("sd").Float())
			c.Must(err)
			return floatValue(c, p)
		},
		"kit.sample_size(sd, margin, confidence)": func(c *eval.Call) starlark.Value {
			return result{c}.whole(prob.SampleSize(c.Arg("sd").Float(), c.Arg("margin").Float(), c.Arg("confidence").Float()))
		},
	}
}

// chance returns an exact fraction from 0 to 1.
func chance(a eval.Argument) *big.Rat {
	n := a.Number()
	p, ok := n.N.Rat()
	if !ok || n.Approximate || p.Sign() < 0 || p.Cmp(big.NewRat(1, 1)) > 0 || !p.Denom().IsInt64() {
		a.Wrong("an exact chance from 0 to 1 of at most 18 digits, such as 0.05 or 1/6,")
	}
	return p
}

// fraction returns a fraction that mathkit/prob worked out, or fails with its error.
func (res result) fraction(r *big.Rat, err error) starlark.Value {
	res.c.Must(err)
	res.c.Charge(100 + r.Denom().BitLen())
	return rationalValue(res.c, r)
}

// whole is fraction for a whole number.
func (res result) whole(n int, err error) starlark.Value {
	res.c.Must(err)
	return starlark.MakeInt(n)
}
