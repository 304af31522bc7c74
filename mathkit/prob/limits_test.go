package prob_test

import (
	"errors"
	"math"
	"math/big"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func failure[T any](_ T, err error) error { return err }

func TestBadInputIsAnError(t *testing.T) {
	t.Parallel()
	die, half, nan := exactly("d6"), rat("1/2"), math.NaN()
	for i, c := range []struct {
		err  error
		want string
	}{
		{failure(prob.AtLeastOne(rat("5"), 3)), "5 is not a chance"},
		{failure(prob.AtLeastOne(rat("-1/2"), 3)), "not a chance"},
		{failure(prob.AtLeastOne(prob.Percent(nan), 3)), "not a number"},
		{failure(prob.Binomial(3, prob.Percent(math.Inf(1)))), "not a number"},
		{failure(prob.AtLeastOne(half, -1)), "at least 0"},
		{failure(prob.FirstSuccessAt(half, 0)), "count from 1"},
		{failure(prob.TriesNeeded(rat("0"), half)), "never ends"},
		{failure(prob.TriesNeeded(half, rat("1"))), "target below 1"},
		{failure(prob.WaitVariance(rat("0"))), "never ends"},
		{failure(prob.Either(half, half, rat("3/4"))), "cannot overlap"},
		{failure(prob.Either(rat("3/4"), half, rat("0"))), "cannot overlap"},
		{failure(prob.Conditional(rat("0"), rat("0"))), "never happens"},
		{failure(prob.Conditional(half, rat("1/4"))), "cannot exceed"},
		{failure(prob.Combinations(-1, 0)), "at least 0"},
		{failure(prob.Hypergeometric(5, 6, 1)), "too small"},
		{failure(prob.Uniform(9, 2)), "smaller number first"},
		{failure(prob.Weighted(nil)), "empty"},
		{failure(prob.Weighted(map[int]int{1: -1})), "0 or more"},
		{failure(prob.NewLootTable(map[string]int{"a": 0})), "empty"},
		{failure(prob.NewLootTable(map[string]int{"a": -1})), "0 or more"},
		{failure(must(prob.NewLootTable(map[string]int{"a": 0, "b": 1})).FullSetMean()), "never complete"},
		{failure(prob.SoftPity(half, 3, rat("0"))), "never certain"},
		{failure(prob.Pity(half, 0)), "at least 1"},
		{failure(prob.BellEncounter(0, 1, 6)), "at least 1"},
		{failure(prob.Wait(func(int) *big.Rat { return rat("2") })), "try 1"},
		{failure(prob.Mix()), "add up to 0"},
		{failure(prob.Mix(prob.Branch{Chance: half, Dist: die})), "add up to 0.5"},
		{failure(die.KeepHighest(3, 4)), "cannot keep"},
		{failure(die.Given(func(x float64) bool { return x > 6 })), "never happens"},
		{failure(die.Map(math.Sqrt)), "no simple fraction"},
		{failure(die.Map(math.Acos)), "finite"},
		{failure(die.Quantile(rat("50"))), "not a chance"},
		{failure(prob.NewSample(nil)), "no trials"},
		{failure(prob.NewSample([]float64{1, nan})), "trial 2 gave NaN"},
		{failure(prob.Sample{}.Quantile(half)), "no trials"},
		{failure(prob.Sample{}.Fit(die)), "more trials"},
		{failure(must(prob.NewSample([]float64{3})).Estimate(0.95)), "at least 2"},
		{failure(prob.Experiment{}.Roll(prob.Dice{})), "at least 1"},
		{failure(prob.Experiment{Trials: 9}.Count(nil)), "nil"},
		{failure(prob.Experiment{Trials: 9}.Trace(func(*rand.Rand) float64 { return math.Inf(1) }, 0.95)), "+Inf"},
		{failure(prob.Wilson(1, 2, 95)), "0.95"},
		{failure(prob.Wilson(3, 2, 0.95)), "successes first"},
		{failure(prob.NormalCDF(0, 0, nan)), "above 0"},
		{failure(prob.SampleSize(1, 0, 0.95)), "above 0"},
		{failure(prob.ChiSquare([]int{1, 2}, []float64{1, nan})), "class 2"},
		{failure(prob.ChiSquare([]int{1}, nil)), "one of each"},
	} {
		if c.err == nil || !strings.Contains(c.err.Error(), c.want) || errors.Is(c.err, prob.ErrTooLarge) {
			t.Errorf("case %d: %v, want an error with %q", i, c.err, c.want)
		}
	}
}

func TestEnormousInputIsRefused(t *testing.T) {
	t.Parallel()
	dist := func(notation string) error { return failure(must(prob.ParseDice(notation)).Dist()) }
	weights := map[string]int{}
	for i := range 30 {
		weights[strconv.Itoa(i)] = 1 << i
	}
	for i, err := range []error{
		dist("1000d1000"),
		dist("10000d6"),
		dist("100d100*100d100"),
		dist("5000d6kh2500"),
		failure(prob.Uniform(math.MinInt, math.MaxInt)),
		failure(prob.Uniform(0, prob.MaxOutcomes)),
		failure(prob.Factorial(math.MaxInt)),
		failure(prob.Binomial(prob.MaxCount, rat("1/3"))),
		failure(prob.AtLeastOne(rat("1/3"), math.MaxInt)),
		failure(prob.TriesNeeded(rat("1e-30"), rat("1/2"))),
		failure(prob.Wait(func(int) *big.Rat { return rat("0") })),
		failure(prob.Pity(rat("1/1000"), prob.MaxCount)),
		failure(prob.FullSetWithin(10_000, prob.MaxCount)),
		failure(must(prob.NewLootTable(weights)).FullSetMean()),
		failure(exactly("d6").Map(func(x float64) float64 { return 1e300 })),
		failure(prob.SampleSize(1, 1e-300, 0.95)),
		failure(prob.Experiment{Trials: prob.MaxTrials + 1}.Roll(prob.Dice{})),
	} {
		if !errors.Is(err, prob.ErrTooLarge) {
			t.Errorf("case %d: %v, want ErrTooLarge", i, err)
		}
	}
}

func TestANilFunctionIsAnError(t *testing.T) {
	t.Parallel()
	die, _ := prob.Uniform(1, 6)
	_, mapped := die.Map(nil)
	_, given := die.Given(nil)
	_, waited := prob.Wait(nil)
	for _, err := range []error{mapped, given, waited} {
		if err == nil || !strings.Contains(err.Error(), "the function is nil") {
			t.Errorf("got %v", err)
		}
	}
}
