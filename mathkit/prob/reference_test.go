package prob_test

import (
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/big"
	"os"
	"slices"
	"strconv"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // the command line can still choose another
		panic(err)
	}
	m.Run()
}

// must unwraps a result whose error would be a fault in the test's own input.
func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func rat(text string) *big.Rat {
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		panic("not a fraction: " + text)
	}
	return r
}

func exactly(notation string) prob.Dist { return must(must(prob.ParseDice(notation)).Dist()) }

func wantRat(t *testing.T, what string, got *big.Rat, want string) {
	t.Helper()
	if got.RatString() != rat(want).RatString() { // as text, so that lowest terms are checked too
		t.Errorf("%s = %s, want %s", what, got.RatString(), want)
	}
}

func wantNear(t *testing.T, what string, got, want, relative float64) {
	t.Helper()
	tolerance := relative * math.Abs(want)
	if want == 0 {
		tolerance = 1e-12
	}
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

// A refCase is one case of probability.json. Reading a field crosses it off,
// so that a field no check looks at fails the test.
type refCase struct {
	t      *testing.T
	fields map[string]json.RawMessage
	unread map[string]bool
}

func field[T any](c refCase, name string) (v T) {
	c.t.Helper()
	delete(c.unread, name)
	if err := json.Unmarshal(c.fields[name], &v); err != nil {
		c.t.Fatalf("field %q: %v", name, err)
	}
	return v
}

func (c refCase) int(name string) int       { return field[int](c, name) }
func (c refCase) float(name string) float64 { return field[float64](c, name) }
func (c refCase) p() *big.Rat               { return rat(field[string](c, "p")) }

func (c refCase) wantFloat(name string, got float64) {
	c.t.Helper()
	wantNear(c.t, name, got, c.float(name), 1e-9)
}

func (c refCase) want(name string, got *big.Rat) {
	c.t.Helper()
	c.wantFloat(name, prob.Float(got))
	if c.fields[name+"_exact"] != nil {
		wantRat(c.t, name, got, field[string](c, name+"_exact"))
	}
}

func (c refCase) wantTails(d prob.Dist, at string) {
	x := c.float(at)
	c.want("exactly", d.Exactly(x))
	c.want("at_most", d.AtMost(x))
	if c.fields["at_least"] != nil {
		c.want("at_least", d.AtLeast(x))
	}
}

func (c refCase) uniformSum() prob.Dist {
	return must(must(prob.Uniform(c.int("low"), c.int("high"))).Sum(c.int("rolls")))
}

var referenceChecks = map[string]func(refCase){
	"combinations": func(c refCase) {
		wantRat(c.t, "count", new(big.Rat).SetInt(must(prob.Combinations(c.int("n"), c.int("k")))), field[string](c, "count"))
	},
	"at_least_one": func(c refCase) { c.want("probability", must(prob.AtLeastOne(c.p(), c.int("tries")))) },
	"tries_needed": func(c refCase) {
		hit := false
		for _, percent := range []float64{50, 90, 99} {
			n := must(prob.TriesNeeded(c.p(), prob.Percent(percent)))
			c.wantFloat(fmt.Sprint("tries_", percent), float64(n))
			hit = hit || must(prob.AtLeastOne(c.p(), n)).Cmp(prob.Percent(percent)) == 0
		}
		if want := field[bool](c, "hits_target_exactly"); hit != want {
			c.t.Errorf("hits a target exactly: %v, want %v", hit, want)
		}
	},
	"binomial": func(c refCase) { c.wantTails(must(prob.Binomial(c.int("n"), c.p())), "k") },
	"geometric": func(c refCase) {
		c.want("exactly", must(prob.FirstSuccessAt(c.p(), c.int("k"))))
		c.want("at_most", must(prob.AtLeastOne(c.p(), c.int("k"))))
		c.want("mean", must(prob.WaitMean(c.p())))
		c.want("variance", must(prob.WaitVariance(c.p())))
	},
	"hypergeometric": func(c refCase) {
		c.wantTails(must(prob.Hypergeometric(c.int("population"), c.int("successes"), c.int("draws"))), "k")
	},
	"uniform_sum_moments": func(c refCase) {
		c.want("mean", c.uniformSum().Mean())
		c.want("variance", c.uniformSum().Variance())
	},
	"uniform_sum": func(c refCase) { c.wantTails(c.uniformSum(), "sum") },
	"uniform_sum_counts": func(c refCase) {
		d, counts := c.uniformSum(), field[[]int](c, "counts")
		if len(d.Outcomes()) != len(counts) {
			c.t.Errorf("%d outcomes, want %d", len(d.Outcomes()), len(counts))
		}
		for i, n := range counts {
			sum := c.int("first_sum") + i
			wantRat(c.t, fmt.Sprint("chance of ", sum), d.Exactly(float64(sum)), fmt.Sprint(n, "/", c.int("outcomes")))
		}
	},
	"coupon_equal": func(c refCase) { c.want("expected_draws", must(prob.FullSetMean(c.int("kinds")))) },
	"coupon_weighted": func(c refCase) {
		weights := map[string]int{}
		for i, w := range field[[]int](c, "weights") {
			weights[strconv.Itoa(i)] = w
		}
		c.want("expected_draws", must(must(prob.NewLootTable(weights)).FullSetMean()))
	},
	"hard_pity": func(c refCase) {
		d := must(prob.Pity(c.p(), c.int("guaranteed_at")))
		c.want("expected_pulls", d.Mean())
		c.want("reaches_guarantee", d.Exactly(c.float("guaranteed_at")))
	},
	"normal_cdf": func(c refCase) {
		c.wantFloat("cdf", must(prob.NormalCDF(c.float("x"), c.float("mean"), c.float("sd"))))
	},
	"chi_square": func(c refCase) {
		fit := must(prob.ChiSquare(field[[]int](c, "observed"), field[[]float64](c, "expected_weights")))
		c.wantFloat("degrees_of_freedom", float64(fit.Freedom))
		c.wantFloat("statistic", fit.ChiSquare)
		c.wantFloat("p_value", fit.PValue)
	},
	"wilson": func(c refCase) {
		e := must(prob.Wilson(c.int("successes"), c.int("trials"), c.float("confidence")))
		c.wantFloat("low", e.Low)
		c.wantFloat("high", e.High)
		c.wantFloat("confidence", 2*must(prob.NormalCDF(c.float("z"), 0, 1))-1)
	},
}

// The expected values come from SymPy and SciPy; the file says how.
func TestReference(t *testing.T) {
	t.Parallel()
	var file struct{ Cases []map[string]json.RawMessage }
	if err := json.Unmarshal(must(os.ReadFile("../testdata/reference/probability.json")), &file); err != nil || len(file.Cases) == 0 {
		t.Fatalf("no cases read: %v", err)
	}
	for i, fields := range file.Cases {
		t.Run(fmt.Sprintf("%d %s", i, fields["op"]), func(t *testing.T) {
			c := refCase{t, fields, map[string]bool{}}
			for name := range fields {
				c.unread[name] = true
			}
			check, ok := referenceChecks[field[string](c, "op")]
			if !ok {
				t.Fatal("unknown kind of case")
			}
			check(c)
			if len(c.unread) > 0 {
				t.Errorf("fields not checked: %v", c.unread)
			}
		})
	}
}

type referenceRoll struct {
	Expression string
	Mean       float64
	Chances    map[string]float64
}

// referenceRolls were worked out by icepool.
func referenceRolls() []referenceRoll {
	var file struct{ Cases []referenceRoll }
	if err := json.Unmarshal(must(os.ReadFile("../testdata/reference/rolls.json")), &file); err != nil || len(file.Cases) == 0 {
		panic(fmt.Sprint("no reference rolls: ", err))
	}
	return file.Cases
}

func TestReferenceRolls(t *testing.T) {
	t.Parallel()
	for _, c := range referenceRolls() {
		d := exactly(c.Expression)
		mean, isExact := d.ExactMean()
		if !isExact {
			t.Errorf("the mean of %s is not exact", c.Expression)
		}
		wantNear(t, "the mean of "+c.Expression, prob.Float(mean), c.Mean, 1e-9)
		for outcome, want := range c.Chances {
			x, listed := must(strconv.ParseFloat(outcome, 64)), 0.0
			if i := slices.Index(d.Outcomes(), x); i >= 0 {
				listed = d.Chances()[i]
			}
			wantNear(t, "P("+c.Expression+" = "+outcome+")", prob.Float(d.Exactly(x)), want, 1e-9)
			wantNear(t, "the listed P("+c.Expression+" = "+outcome+")", listed, want, 1e-9)
		}
		wantFit(t, c.Expression, d, 30_000)
	}
}
