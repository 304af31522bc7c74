package script

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
	"example.com/dotcross/mathkit/prob"
)

const (
	maxOutcomes = 2500
	maxOutcome  = 1_000_000_000
	// countingSteps is charged for a count whose work cannot be told from its result.
	countingSteps = maxSteps / 100
)

// A distribution is every outcome of something random, with its exact chance.
type distribution struct {
	opaque
	dist     prob.Dist
	outcomes int
}

func (d distribution) String() string { return fmt.Sprintf("distribution(%d outcomes)", d.outcomes) }
func (distribution) Type() string     { return "distribution" }

// kitDistributionFunctions make distributions.
func kitDistributionFunctions() functions {
	tries := func(a argument) int { return a.whole(0, maxTries) }
	return functions{
		"kit.dice(notation)": func(c *call) starlark.Value {
			dice, err := prob.ParseDice(c.arg("notation").text())
			c.must(err)
			c.charge(diceSteps(c.arg("notation").text()))
			return c.distribution(dice.Dist())
		},
		"kit.uniform(low, high)": func(c *call) starlark.Value {
			return c.distribution(prob.Uniform(c.arg("low").whole(-maxOutcome, maxOutcome), c.arg("high").whole(-maxOutcome, maxOutcome)))
		},
		"kit.weighted(outcomes, weights)": func(c *call) starlark.Value {
			outcomes, weights := c.arg("outcomes").list(), c.arg("weights").list()
			if len(outcomes) != len(weights) {
				c.misuse("needs one weight for each outcome, not %d for %d", len(weights), len(outcomes))
			}
			table := map[int]int{}
			for i, outcome := range outcomes {
				table[outcome.whole(-maxOutcome, maxOutcome)] += weights[i].whole(0, maxOutcome)
			}
			return c.distribution(prob.Weighted(table))
		},
		"kit.binomial(n, p)": func(c *call) starlark.Value {
			return c.distribution(prob.Binomial(tries(c.arg("n")), c.arg("p").chance()))
		},
		"kit.hypergeometric(deck, winners, draws)": func(c *call) starlark.Value {
			return c.distribution(prob.Hypergeometric(tries(c.arg("deck")), tries(c.arg("winners")), tries(c.arg("draws"))))
		},
		"kit.pity(p, guaranteed_at)": func(c *call) starlark.Value {
			return c.distribution(prob.Pity(c.arg("p").chance(), tries(c.arg("guaranteed_at"))))
		},
		"kit.soft_pity(p, after, rise)": func(c *call) starlark.Value {
			return c.distribution(prob.SoftPity(c.arg("p").chance(), tries(c.arg("after")), c.arg("rise").chance()))
		},
	}
}

var diceTerm = regexp.MustCompile(`(?i)(\d*)d(\d+)`)

// diceSteps is the work of counting dice, which may be great though they have few outcomes.
func diceSteps(notation string) int {
	faces := 0
	for _, term := range diceTerm.FindAllStringSubmatch(notation, -1) {
		count, _ := strconv.Atoi(term[1])
		sides, _ := strconv.Atoi(term[2])
		faces += max(count, 1) * sides
	}
	faces = min(faces, maxSteps)
	return faces * faces / 16
}

// distribution returns what mathkit/prob counted, or fails with its error.
func (c *call) distribution(d prob.Dist, err error) starlark.Value {
	c.must(err)
	n := len(d.Outcomes())
	if n > maxOutcomes {
		c.fail("this distribution has %d outcomes, and the limit is %d; use fewer or smaller dice", n, maxOutcomes)
	}
	c.charge(countingSteps + n*n/8)
	return distribution{dist: d, outcomes: n}
}

func (distribution) memberNames() []string {
	return []string{"at_least", "at_most", "chance", "exactly", "given", "mean", "outcomes", "quantile", "std_dev", "variance"}
}

func (d distribution) member(c *call, name string) starlark.Value {
	c.charge(d.outcomes)
	method := func(sig string, do body) starlark.Value {
		return define(sig, func(c *call) starlark.Value {
			c.charge(d.outcomes)
			return do(c)
		})
	}
	chanceAt := func(ask func(x float64) *big.Rat) starlark.Value {
		return method(name+"(x)", func(c *call) starlark.Value { return c.counted(ask(c.arg("x").float()), nil) })
	}
	switch name {
	case "exactly":
		return chanceAt(d.dist.Exactly)
	case "at_most":
		return chanceAt(d.dist.AtMost)
	case "at_least":
		return chanceAt(d.dist.AtLeast)
	case "chance":
		return method("chance(event)", func(c *call) starlark.Value { return c.counted(d.dist.Chance(c.arg("event").event()), nil) })
	case "given":
		return method("given(event)", func(c *call) starlark.Value { return c.distribution(d.dist.Given(c.arg("event").event())) })
	case "quantile":
		return method("quantile(q)", func(c *call) starlark.Value {
			x, err := d.dist.Quantile(c.arg("q").chance())
			c.must(err)
			return c.outcome(x)
		})
	case "mean":
		return c.counted(d.dist.Mean(), nil)
	case "variance":
		return c.counted(d.dist.Variance(), nil)
	case "std_dev":
		return c.float(d.dist.StdDev())
	case "outcomes":
		return listOf(d.dist.Outcomes(), c.outcome)
	}
	return nil
}

// event reads a script's function from an outcome to True or False.
func (a argument) event() func(x float64) bool {
	if _, ok := a.Value.(starlark.Callable); !ok {
		a.wrong("a function, such as lambda x: x >= 7,")
	}
	return func(x float64) bool {
		happens, err := starlark.Call(a.c.thread, a.Value, starlark.Tuple{a.c.outcome(x)}, nil)
		a.c.raise(err)
		return argument{happens, a.c, "the result of " + a.name}.flag()
	}
}

// outcome returns x exactly if it is a short decimal such as 50.3, and as approximate otherwise.
func (c *call) outcome(x float64) starlark.Value {
	const short = 13 // characters
	text := strconv.FormatFloat(x, 'f', -1, 64)
	r, ok := new(big.Rat).SetString(text)
	if !ok || len(text) > short {
		return c.float(x)
	}
	return newNumber(exact.FromRat(r), answer.Form{Decimal: true})
}
