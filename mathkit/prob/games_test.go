package prob_test

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"sync"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

// wantFit plays the dice both ways, and tests the samples against d.
func wantFit(t *testing.T, notation string, d prob.Dist, trials int) {
	t.Helper()
	dice, e := must(prob.ParseDice(notation)), prob.Experiment{Trials: trials, Seed: 1}
	for how, s := range map[string]prob.Sample{"in blocks": must(e.Roll(dice)), "one by one": must(e.Run(dice.Roll))} {
		if fit := must(s.Fit(d)); !(fit.PValue > 1e-5) {
			t.Errorf("%s %s does not fit: %+v", notation, how, fit)
		}
	}
}

func TestAnEndlessTailIsListedUntilABillionthIsLeft(t *testing.T) {
	t.Parallel()
	for _, p := range []float64{0.9, 0.5, 0.05, 0.006, 1.0 / 4096} {
		d := exactly(fmt.Sprintf("until(%v)", p))
		last := math.Floor(math.Log(1e-9)/math.Log1p(-p)+1e-6) + 1 // the first n with (1−p)ⁿ < 10⁻⁹
		outcomes := d.Outcomes()
		if below, above := d.Endless(); below || !above || outcomes[len(outcomes)-1] != last || len(d.Chances()) != int(last) {
			t.Errorf("until(%v) is listed to %v, want %v; endless below %v, above %v", p, outcomes[len(outcomes)-1], last, below, above)
		}
		wantNear(t, "what is left", d.Unlisted(), math.Pow(1-p, last), 1e-9)
		if _, err := d.Quantile(rat("1")); err == nil || !strings.Contains(d.String(), "endlessly more") {
			t.Errorf("until(%v) has a highest outcome, or its list does not say that it goes on", p)
		}
		if strings.Contains(d.String(), " 0.0000 %") {
			t.Errorf("until(%v) lists a chance as 0:\n%v", p, d)
		}
		for _, percent := range []float64{50, 75, 90, 99, 99.9} {
			want := must(prob.TriesNeeded(prob.Percent(100*p), prob.Percent(percent)))
			wantNear(t, fmt.Sprintf("the %v%% quantile of until(%v)", percent, p), must(d.Quantile(prob.Percent(percent))), float64(want), 0)
		}
	}
	for notation, want := range map[string][2]bool{
		"1-3d6!": {true, false}, "until(50%)-collect(3)": {true, true}, "until(50%) > until(50%)": {}, "min(3d6!, 40)": {},
		"until(0.1%, pity=10000)": {}, "hits(10000, 0.6%)": {}, "(until(50%) > 100)*until(50%)": {false, true},
	} {
		d := exactly(notation)
		if below, above := d.Endless(); [2]bool{below, above} != want || !(d.Unlisted() < 1e-9) || (d.Unlisted() > 0) != (below || above) {
			t.Errorf("%s is endless below %v and above %v, with %v unlisted", notation, below, above, d.Unlisted())
		}
	}
}

// Each of these is worked on paper, from geometric series.
func TestEndlessDiceHaveExactAnswers(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ notation, mean, variance string }{
		{"until(5%)", "20", "380"},
		{"160*until(5%)/3+1", "3203/3", "9728000/9"},
		{"until(50%)-until(25%)", "-2", "14"},
		{"until(50%)*until(50%)", "4", "20"},
		{"1d6!", "21/5", "266/25"},
		{"100d6!", "420", "1064"},
		{"collect(3)", "11/2", "27/4"},
		{"max(2, until(50%))", "5/2", "5/4"},
		{"hits(1, 50%)*until(50%)", "1", "2"},
		{"table(0:1, until(50%):1)", "1", "2"},
		{"n = 1d2; until(n/4)", "3", "8"},
		{"hits(10000, 0.6%)", "60", "59.64"},
	} {
		d := exactly(c.notation)
		mean, meanIsExact := d.ExactMean()
		variance, varianceIsExact := d.ExactVariance()
		if !d.IsRounded() || !meanIsExact || !varianceIsExact {
			t.Errorf("%s: rounded %v, exact mean %v, exact variance %v", c.notation, d.IsRounded(), meanIsExact, varianceIsExact)
		}
		wantRat(t, "the mean of "+c.notation, mean, c.mean)
		wantRat(t, "the variance of "+c.notation, variance, c.variance)
	}

	twoToThe200 := new(big.Int).Lsh(big.NewInt(1), 200).String()
	wait := exactly("until(50%)")
	wantRat(t, "a chance beyond the list", wait.Exactly(200), "1/"+twoToThe200)
	wantRat(t, "a tail beyond the list", wait.AtLeast(201), "1/"+twoToThe200)
	wantRat(t, "a comparison beyond the list", exactly("until(50%) > 200").Mean(), "1/"+twoToThe200)
	wantRat(t, "between two tries", wait.Exactly(2.5), "0")
	wantRat(t, "every try", wait.AtLeast(1), "1")
	wantRat(t, "the second success", exactly("until(50%)+until(50%)").AtMost(3), "1/2")
	wantRat(t, "a full set", exactly("collect(8) <= 20").Mean(), must(prob.FullSetWithin(8, 20)).String())
	wantRat(t, "a full set, asked afterwards", exactly("collect(8)").AtMost(20), must(prob.FullSetWithin(8, 20)).String())
	wantRat(t, "a wait that half the players have", exactly("hits(1, 50%)*until(50%) > 2").Mean(), "1/8")
	wantRat(t, "a named wait", exactly("x = until(50%); (x > 2)+min(x, 2)").Mean(), "7/4")
}

func TestWhatIsNotExactSaysSoAndIsClose(t *testing.T) {
	t.Parallel()
	for notation, want := range map[string]float64{
		"x = until(5%); x*x":              780,
		"until(5%) > until(5%)":           19.0 / 39,
		"min(until(0.6%), until(0.6%))":   1 / (1 - 0.994*0.994),
		"table(1:until(50%), 0:1)":        2 - 2*math.Ln2, // Σ 2⁻ᵏ k/(k+1)
		"until(50%)//2":                   2.0 / 3,
		"hits(until(25%), 10%)":           0.4,
		"(until(10%))d6":                  35,
		"until(0.1%, pity=10000)":         1000 * (1 - math.Pow(0.999, 10000)),
		"x = collect(2); y = x; x+y*2-9":  0,
		"x = 1d6!; max(x, 3)+min(x, 3)-x": 3,
	} {
		d := exactly(notation)
		mean, isExact := d.ExactMean()
		if isExact {
			t.Errorf("the mean of %s is called exact", notation)
		}
		wantNear(t, "the mean of "+notation, prob.Float(mean), want, 1e-12)
	}
	chance, isExact := exactly("until(1/4096)").ExactBetween(1, 50_000)
	if isExact {
		t.Error("a fraction of 180 000 digits is called exact")
	}
	wantNear(t, "50 000 tries", prob.Float(chance), -math.Expm1(50_000*math.Log1p(-1.0/4096)), 1e-12)
}

// The lists in floating point, against the fractions of the same games.
func TestRoundedChancesHaveTwelveDigits(t *testing.T) {
	t.Parallel()
	for _, notation := range []string{"until(0.6%)", "until(99.999999%)", "collect(40)", "10d6!", "4d6r1!kh3", "until(5%)+collect(5)", "until(0.01%, soft=20, step=0.0000001%)"} {
		d := exactly(notation)
		outcomes, chances := d.Outcomes(), d.Chances()
		for i := 0; i < min(len(outcomes), 1000); i += 1 + i/2 {
			want, isExact := d.ExactBetween(outcomes[i], outcomes[i])
			if !isExact || !d.IsRounded() {
				t.Fatalf("%s has no two methods at %v", notation, outcomes[i])
			}
			wantNear(t, fmt.Sprintf("P(%s = %v)", notation, outcomes[i]), chances[i], prob.Float(want), 1e-12)
		}
	}
	none := math.Exp(10000 * math.Log1p(-0.006))
	wantNear(t, "two hits in 10 000", exactly("hits(10000, 0.6%)").Chances()[2], none*(10000*9999/2)*(0.006/0.994)*(0.006/0.994), 1e-12)
}

// Half the players add 1000, and of the others some wait longer than any given try.
func TestAQuantileThatIsAlmostReachedIsNot(t *testing.T) {
	t.Parallel()
	for notation, want := range map[string]float64{
		"until(50%)+1000*hits(1, 50%)": 1001, "table(until(5%):1, 5000.5:1)": 5000.5, "until(50%, pity=1000)*1d2!*hits(1, 50%)": 0,
		"until(1/4096)+1000000*hits(1, 50%)": math.NaN(), "until(50%)-until(50%)+hits(1, 50%)": 0, // by symmetry
	} {
		if got, err := exactly(notation).Quantile(rat("1/2")); (err != nil) != math.IsNaN(want) || err == nil && got != want {
			t.Errorf("the median of %s is %v, %v, want %v", notation, got, err, want)
		}
	}
}

// Each has a chance of 2⁻¹⁵⁰ or so, which is too small to be played or listed.
func TestARareArgumentIsNotCalledImpossible(t *testing.T) {
	t.Parallel()
	for _, notation := range []string{
		"(400-until(50%, pity=200))d1 < 250", "(400-min(200, until(50%)))d1 < 250", "hits(max(0, until(50%)-150), 100%) >= 1",
		"200d1dl(min(200, until(50%))) < 50",
	} {
		d := exactly(notation)
		if chance, isExact := d.ExactBetween(1, 1); isExact && chance.Cmp(new(big.Rat).SetFloat64(0x1p-150)) != 0 {
			t.Errorf("%s is said to have a chance of exactly %v", notation, chance)
		}
	}
	if below, above := exactly("(until(50%)+20)d6").Endless(); below || !above {
		t.Errorf("21 dice or more are endless below %v and above %v", below, above)
	}
}

func TestManyLongCasesAreRoundedOrRefused(t *testing.T) {
	t.Parallel()
	d := exactly("hits(1d8+3000, 0.6%)")
	if mean, isExact := d.ExactMean(); !d.IsRounded() || !isExact || mean.Cmp(rat("18.027")) != 0 {
		t.Errorf("rounded %v, with mean %v, exact %v", d.IsRounded(), mean, isExact)
	}
	if _, err := must(prob.ParseDice("table(1:1d1000, 2:1d1000)")).Dist(); !errors.Is(err, prob.ErrTooLarge) {
		t.Errorf("a million cases: %v, want ErrTooLarge", err)
	}
}

func TestBuildingOnAnEndlessDist(t *testing.T) {
	t.Parallel()
	wait := exactly("until(25%)")
	mixed := must(prob.Mix(prob.Branch{Chance: rat("1/2"), Dist: wait}, prob.Branch{Chance: rat("1/2"), Dist: exactly("0")}))
	for what, c := range map[string]struct {
		d    prob.Dist
		mean float64
	}{
		"Add":         {must(exactly("d6").Add(wait)), 7.5},
		"Sum":         {must(wait.Sum(7)), 28},
		"KeepLowest":  {must(wait.KeepLowest(2, 1)), 16.0 / 7},
		"KeepHighest": {must(wait.KeepHighest(2, 1)), 8 - 16.0/7},
		"Map":         {must(wait.Map(func(x float64) float64 { return x * x })), 28},
		"Given":       {must(wait.Given(func(x float64) bool { return x > 10 })), 14}, // a wait has no memory
		"Mix":         {mixed, 2},
	} {
		if below, above := c.d.Endless(); below || !above || !c.d.IsRounded() {
			t.Errorf("%s lost the tail", what)
		}
		wantNear(t, "the mean after "+what, prob.Float(c.d.Mean()), c.mean, 1e-12)
	}
	if _, err := wait.Given(func(x float64) bool { return x > 100 }); err == nil {
		t.Error("an event of which the list has few digits was taken as given")
	}
	if fit := must(must(prob.NewSample(append(slices.Repeat([]float64{1, 2, 3, 7}, 9), 90))).Fit(wait)); math.IsInf(fit.ChiSquare, 0) {
		t.Error("an unlisted outcome was called impossible")
	}
}

func TestGoroutinesShareAnEndlessDist(t *testing.T) {
	t.Parallel()
	wait := exactly("until(50%)")
	var all sync.WaitGroup
	for try := range 20 {
		all.Go(func() { wantRat(t, "a tail", wait.AtLeast(float64(try+1)), big.NewRat(1, 1<<try).String()) })
	}
	all.Wait()
}

func TestLongGamesArePlayedRight(t *testing.T) {
	t.Parallel()
	for _, notation := range []string{
		"until(0.6%, pity=90, soft=74, step=6%)", "until(0.1%)", "until(0.1%, soft=300, step=0.01%)", "until(0.1%, pity=65)", "until(0.2%, pity=700)",
		"until(0%, soft=300, step=1%)", "hits(1000, 1/3)", "collect(100)", "until(5%)-until(5%)",
	} {
		wantFit(t, notation, exactly(notation), 50_000)
	}
}

func TestWhatIsTooLargeToCountIsStillPlayed(t *testing.T) {
	t.Parallel()
	for notation, mean := range map[string]float64{
		"until(0.001%)": 100_000, "1000d1000+until(5%)": 500_520, "x = 1000d1000; x-x//2*2": 0.5, "1000000//1000d1000": 1.478,
	} {
		dice := must(prob.ParseDice(notation))
		if _, err := dice.Dist(); !errors.Is(err, prob.ErrTooLarge) {
			t.Errorf("%s: %v, want ErrTooLarge", notation, err)
		}
		if e := must(must(prob.Experiment{Trials: 2000, Seed: 1}.Roll(dice)).Estimate(0.9999)); !(e.Low < mean && mean < e.High) {
			t.Errorf("%s has mean %v, want %v", notation, e, mean)
		}
	}
}

func TestGivenValuesReplaceThoseOfTheText(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ typed, name, value, plain, mean string }{
		{"until(p%)", "p", "2.5", "p = 2.5; until(p%)", "40"},
		{"until(p)", "Ｐ", "1/3", "p = 1/3; until(p)", "3"},
		{"a = d6; n = 1d4; nd6+a", "n", "2", "a = d6; n = 2; (n)d6+a", "10.5"},
		{"d6*x", "x", "-2", "x = -2; d6*x", "-7"},
		{"until(0%, pity=pity)", "pity", "9", "pity = 9; until(0%, pity=pity)", "9"},
	} {
		dice := must(prob.ParseDiceWith(c.typed, map[string]*big.Rat{c.name: rat(c.value)}))
		if dice.String() != c.plain {
			t.Errorf("%q is written %q, want %q", c.typed, dice, c.plain)
		}
		wantRat(t, c.typed, must(dice.Dist()).Mean(), c.mean)
		wantRat(t, c.plain, exactly(c.plain).Mean(), c.mean)
	}
	for _, c := range []struct {
		name  string
		value *big.Rat
		want  string
	}{
		{"q", rat("1"), `does not use the name "q"`}, {"2 p", rat("1"), "does not use"}, {"d", rat("1"), "means dice"},
		{"p", rat("101"), "101%"}, {"p", rat("1e30"), "15 digits"}, {"p", nil, "missing"},
	} {
		if _, err := prob.ParseDiceWith("p = 5; until(p%)", map[string]*big.Rat{c.name: c.value}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s = %v: %v, want an error with %q", c.name, c.value, err, c.want)
		}
	}
}

func TestWhichResultsAreTries(t *testing.T) {
	t.Parallel()
	for notation, want := range map[string]bool{
		"until(5%)": true, "x = collect(8); x": true, "10+until(5%)": true, "until(5%)+hits(1, 50%)*until(5%)": true, "min(until(5%), 30)": true,
		"table(until(5%):1, collect(3):1)": true, "160*until(5%)": false, "until(5%) > 3": false, "until(5%)-until(5%)": false, "3d6!": false, "0": false,
	} {
		if got := must(prob.ParseDice(notation)).CountsTries(); got != want {
			t.Errorf("%s counts tries: %v, want %v", notation, got, want)
		}
	}
}
