package kit

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/exact"
	"example.com/dotcross/mathkit/prob"
)

const (
	maxOutcomes = 2500
	maxOutcome  = 1_000_000_000
	// countingSteps is charged for a count whose work cannot be told from its result.
	countingSteps = eval.MaxSteps / 100
	workPerStep   = 1000 // in the units of prob.Dist.Work
)

// A distribution is every outcome of something random, with its exact chance.
type distribution struct {
	eval.Immutable
	dist     prob.Dist
	outcomes int
}

func (d distribution) String() string { return fmt.Sprintf("distribution(%d outcomes)", d.outcomes) }
func (distribution) Type() string     { return "distribution" }

// distributionFunctions make distributions.
func distributionFunctions() eval.Functions {
	tries := func(a eval.Argument) int { return a.Whole(0, maxTries) }
	return eval.Functions{
		"kit.dice(notation)": func(c *eval.Call) starlark.Value {
			dice, err := prob.ParseDice(c.Arg("notation").Text())
			c.Must(err)
			c.Charge(diceSteps(c.Arg("notation").Text()))
			d, err := dice.Dist()
			if game.MatchString(dice.String()) {
				c.Charge(int(d.Work() / workPerStep))
			}
			return result{c}.distribution(d, err)
		},
		"kit.uniform(low, high)": func(c *eval.Call) starlark.Value {
			return result{c}.distribution(prob.Uniform(c.Arg("low").Whole(-maxOutcome, maxOutcome), c.Arg("high").Whole(-maxOutcome, maxOutcome)))
		},
		"kit.weighted(outcomes, weights)": func(c *eval.Call) starlark.Value {
			outcomes, weights := c.Arg("outcomes").List(), c.Arg("weights").List()
			if len(outcomes) != len(weights) {
				c.Misuse("needs one weight for each outcome, not %d for %d", len(weights), len(outcomes))
			}
			table := map[int]int{}
			for i, outcome := range outcomes {
				table[outcome.Whole(-maxOutcome, maxOutcome)] += weights[i].Whole(0, maxOutcome)
			}
			return result{c}.distribution(prob.Weighted(table))
		},
		"kit.binomial(n, p)": func(c *eval.Call) starlark.Value {
			return result{c}.distribution(prob.Binomial(tries(c.Arg("n")), chance(c.Arg("p"))))
		},
		"kit.hypergeometric(deck, winners, draws)": func(c *eval.Call) starlark.Value {
			return result{c}.distribution(prob.Hypergeometric(tries(c.Arg("deck")), tries(c.Arg("winners")), tries(c.Arg("draws"))))
		},
		"kit.pity(p, guaranteed_at)": func(c *eval.Call) starlark.Value {
			return result{c}.distribution(prob.Pity(chance(c.Arg("p")), tries(c.Arg("guaranteed_at"))))
		},
		"kit.soft_pity(p, after, rise)": func(c *eval.Call) starlark.Value {
			return result{c}.distribution(prob.SoftPity(chance(c.Arg("p")), tries(c.Arg("after")), chance(c.Arg("rise"))))
		},
	}
}

var diceTerm = regexp.MustCompile(`(?i)(\d*)d(\d+)`)

// game matches notation that goes beyond arithmetic on ordinary dice. It is charged
// for its work too. Ordinary dice are not, so that stored problems keep within the limit.
var game = regexp.MustCompile(`until|hits|draw|collect|table|[;rF]|!($|[^=])|\)d|[dhl]\(`)

// diceSteps is the work of counting dice, which may be great though they have few outcomes.
func diceSteps(notation string) int {
	faces := 0
	for _, term := range diceTerm.FindAllStringSubmatch(notation, -1) {
		count, _ := strconv.Atoi(term[1])
		sides, _ := strconv.Atoi(term[2])
		faces += max(count, 1) * sides
	}
	faces = min(faces, eval.MaxSteps)
	return faces * faces / 16
}

// distribution returns what mathkit/prob counted, or fails with its error.
func (res result) distribution(d prob.Dist, err error) starlark.Value {
	res.c.Must(err)
	made := distribution{dist: d, outcomes: len(d.Outcomes())}
	if d.IsRounded() { // its chances are short, however many
		res.c.Charge(countingSteps + 4*made.outcomes)
		return made
	}
	if made.outcomes > maxOutcomes {
		res.c.Fail("this distribution has %d outcomes, and the limit is %d; use fewer or smaller dice", made.outcomes, maxOutcomes)
	}
	res.c.Charge(countingSteps + made.outcomes*made.outcomes/8)
	return made
}

// fractionIf returns r as a fraction if it is exact and a script can hold it.
// Otherwise it is approximate, so that no key prints it as one.
func (res result) fractionIf(r *big.Rat, isExact bool) starlark.Value {
	if !isExact || exact.FromRat(r).Size() > eval.MaxBits {
		return floatValue(res.c, prob.Float(r))
	}
	return res.fraction(r, nil)
}

func (distribution) MemberNames() []string {
	return []string{"at_least", "at_most", "chance", "exactly", "given", "mean", "outcomes", "quantile", "std_dev", "variance"}
}

func (d distribution) Member(c *eval.Call, name string) starlark.Value {
	c.Charge(d.outcomes)
	method := func(sig string, do eval.Body) starlark.Value {
		return eval.Define(sig, func(c *eval.Call) starlark.Value {
			c.Charge(d.outcomes)
			before := d.dist.Work()
			v := do(c)
			c.Charge(int((d.dist.Work() - before) / workPerStep))
			return v
		})
	}
	between := func(ends func(x float64) (low, high float64)) starlark.Value {
		return method(name+"(x)", func(c *eval.Call) starlark.Value {
			return result{c}.fractionIf(d.dist.ExactBetween(ends(c.Arg("x").Float())))
		})
	}
	switch name {
	case "exactly":
		return between(func(x float64) (low, high float64) { return x, x })
	case "at_most":
		return between(func(x float64) (low, high float64) { return math.Inf(-1), x })
	case "at_least":
		return between(func(x float64) (low, high float64) { return x, math.Inf(1) })
	case "chance":
		return method("chance(event)", func(c *eval.Call) starlark.Value {
			return result{c}.fractionIf(d.dist.Chance(event(c.Arg("event"))), !d.dist.IsRounded())
		})
	case "given":
		return method("given(event)", func(c *eval.Call) starlark.Value { return result{c}.distribution(d.dist.Given(event(c.Arg("event")))) })
	case "quantile":
		return method("quantile(q)", func(c *eval.Call) starlark.Value {
			q := chance(c.Arg("q"))
			x, err := d.dist.Quantile(q)
			c.Must(err)
			if p := prob.Float(q); d.dist.IsRounded() && min(p, 1-p) < 1e-12 { // the rarest outcomes may have been dropped
				c.Fail("the chances of this distribution are rounded, so its lowest and highest outcomes are not known; ask for a quantile between them")
			}
			return outcomeValue(c, x)
		})
	case "mean":
		return result{c}.fractionIf(d.dist.ExactMean())
	case "variance":
		return result{c}.fractionIf(d.dist.ExactVariance())
	case "std_dev":
		return floatValue(c, d.dist.StdDev())
	case "outcomes":
		if d.dist.IsRounded() { // a sum over part of them would look exact, and be wrong
			c.Fail("this distribution has endlessly many outcomes, or rounded chances; use .mean or .at_most(x), or give it an end, as in min(until(5%%), 100)")
		}
		return eval.ListOf(d.dist.Outcomes(), func(x float64) starlark.Value { return outcomeValue(c, x) })
	}
	return nil
}

// event reads a script's function from an outcome to True or False.
func event(a eval.Argument) func(x float64) bool {
	if _, ok := a.Value.(starlark.Callable); !ok {
		a.Wrong("a function, such as lambda x: x >= 7,")
	}
	return func(x float64) bool {
		happens, err := starlark.Call(a.Call.Thread, a.Value, starlark.Tuple{outcomeValue(a.Call, x)}, nil)
		a.Call.Raise(err)
		return a.Call.NewArgument("the result of "+a.Name, happens).Flag()
	}
}

// outcomeValue returns x exactly if it is a short decimal such as 50.3, and as approximate otherwise.
func outcomeValue(c *eval.Call, x float64) starlark.Value {
	const short = 13 // characters
	text := strconv.FormatFloat(x, 'f', -1, 64)
	r, ok := new(big.Rat).SetString(text)
	if !ok || len(text) > short {
		return floatValue(c, x)
	}
	return eval.NewNumber(exact.FromRat(r), answer.Form{Decimal: true})
}
