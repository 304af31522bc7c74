package verdict

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit/prob"
)

func parse(t *testing.T, notation string) prob.Dice {
	t.Helper()
	dice, err := prob.ParseDice(notation)
	if err != nil {
		t.Fatal(err)
	}
	return dice
}

func count(t *testing.T, notation string) prob.Dist {
	t.Helper()
	d, err := parse(t, notation).Dist()
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func listed(values ...float64) (results []Result) {
	for i, x := range values {
		results = append(results, Result{x, 1, i + 1})
	}
	return results
}

// play returns n results of really playing a game, which shares nothing with the judge's own simulation.
func play(dice prob.Dice, n int, r *rand.Rand) []Result {
	values := make([]float64, n)
	for i := range values {
		values[i] = dice.Roll(r)
	}
	return listed(values...)
}

func slow(t *testing.T) {
	t.Helper()
	t.Parallel()
	testenv.Slow(t, "simulates thousands of students")
}

const students = 2000

// alarms returns the shares of students whose n results of one game are found
// doubtful or worse for another, and not to fit it; and the share that a chi-square test at 5 % catches.
func alarms(t *testing.T, played, claimed string, n int) (doubted, rejected, byChiSquare float64) {
	t.Helper()
	d, dice, r := count(t, claimed), parse(t, played), rand.New(rand.NewPCG(7, 7))
	j := newJudge(reference{d.Outcomes(), d.Chances(), d}, n)
	for range students {
		results := play(dice, n, r)
		switch j.judge(results).Kind {
		case DoesNotFit, Impossible:
			rejected++
			doubted++
		case Doubtful:
			doubted++
		case Fits, TooFew:
		}
		if played != claimed {
			values := make([]float64, n)
			for i, result := range results {
				values[i] = result.Value
			}
			sample, _ := prob.NewSample(values)
			if fit, err := sample.Fit(d); err == nil && fit.PValue < 0.05 {
				byChiSquare++
			}
		}
	}
	return doubted / students, rejected / students, byChiSquare / students
}

func TestHonestResultsSeldomRaiseAnAlarm(t *testing.T) {
	slow(t)
	var cases, allDoubted, allRejected float64
	for _, notation := range []string{
		"1d6", "3d6!", "until(5%)", "until(0.6%, pity=90, soft=74, step=6%)", "collect(8)", "hits(10, 1%)",
		"table(0:70, 10:25, 250:5)", "table(0:900, 1:99, 10000:1)", "1d100 <= 5", "1d1000",
	} {
		for _, n := range []int{5, 20, 30, 200} {
			doubted, rejected, _ := alarms(t, notation, notation, n)
			t.Logf("%-40s n = %3d: %4.1f %% doubted, %3.1f %% rejected", notation, n, 100*doubted, 100*rejected)
			cases, allDoubted, allRejected = cases+1, allDoubted+doubted, allRejected+rejected
			// The stated rates, and three standard errors of a share of 2,000.
			if !(doubted <= 0.05+0.015 && rejected <= 0.01+0.007) {
				t.Errorf("of honest sets of %d from %s, %g are doubted and %g rejected", n, notation, doubted, rejected)
			}
		}
	}
	allDoubted, allRejected = allDoubted/cases, allRejected/cases
	t.Logf("in all: %.1f %% doubted, %.1f %% rejected", 100*allDoubted, 100*allRejected)
	if !(allDoubted <= DoubtfulBelow && allRejected <= MisfitBelow) {
		t.Error("that is more than the stated rates")
	}
}

func TestLargeHonestTalliesSeldomRaiseAnAlarm(t *testing.T) {
	slow(t)
	const n, sets = 20_000, 300
	for _, notation := range []string{"2d6", "table(0:99990, 1:9, 10000:1)"} {
		d, doubted := count(t, notation), 0
		j := newJudge(reference{d.Outcomes(), d.Chances(), d}, n)
		for seed := range uint64(sets) {
			sample, err := prob.Experiment{Trials: n, Seed: seed}.Roll(parse(t, notation))
			if err != nil {
				t.Fatal(err)
			}
			var results []Result
			for i, times := range sample.Counts() {
				results = append(results, Result{sample.Outcomes()[i], times, i})
			}
			if j.judge(results).PValue < DoubtfulBelow {
				doubted++
			}
		}
		if doubted > 24 { // 15 are allowed for, with a standard error of 3.8
			t.Errorf("%d of %d honest tallies of %s are doubted", doubted, sets, notation)
		}
	}
}

func TestAWrongGameIsNoticed(t *testing.T) {
	slow(t)
	for _, c := range []struct {
		played, claimed string
		n               int
		least           float64
	}{
		{"until(2.5%)", "until(5%)", 30, 0.9},
		{"until(10%)", "until(5%)", 30, 0.9},
		{"until(2.5%)", "until(5%)", 20, 0.75},
		{"4d6kh3", "3d6", 30, 0.75},
		{"1d11+1", "2d6", 30, 0.3},
		{"2d6", "1d12", 30, 0.2},
		{"table(1:1, 2:1, 3:1, 4:1, 5:1, 6:5)", "1d6", 30, 0.85},
		{"table(1:1, 2:1, 3:5, 4:1, 5:1, 6:1)", "1d6", 30, 0.75},
		{"2*1d10", "1d20", 50, 0.9},
		{"until(1.6%, pity=90)", "until(0.6%, pity=90, soft=74, step=6%)", 20, 0.9},
		{"1d100 <= 1", "1d100 <= 5", 200, 0.8},
	} {
		doubted, _, byChiSquare := alarms(t, c.played, c.claimed, c.n)
		t.Logf("%3d of %s taken for %s: %.0f %% doubted; chi-square alone %.0f %%", c.n, c.played, c.claimed, 100*doubted, 100*byChiSquare)
		if !(doubted >= c.least) {
			t.Errorf("%d of %s pass for %s in %g of sets", c.n, c.played, c.claimed, 1-doubted)
		}
	}
}

var kills = []float64{3, 41, 12, 7, 25, 1, 18, 9, 66, 14, 5, 30, 22, 2, 11, 37, 8, 16, 49, 6}

func with(values []float64, more ...float64) []Result {
	return listed(append(append([]float64{}, values...), more...)...)
}

func TestVerdicts(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notation string
		results  []Result
		kind     Kind
		reason   Reason
		line     int // of the first culprit
	}{
		{"until(5%)", with(kills), Fits, 0, 0},
		{"until(15%)", with(kills), DoesNotFit, MeanHigh, 0},
		{"until(40%)", with(kills), DoesNotFit, MeanHigh, 0}, // 66 is absurd, but is not the only fault
		{"until(2%)", with(kills), DoesNotFit, MeanLow, 0},
		{"until(5%)", with(kills, 300), DoesNotFit, Outlier, 21},
		{"until(5%)", with(kills, 90_000), DoesNotFit, Outlier, 21}, // beyond the listed chances, but it can happen
		{"until(5%)", with(kills, 0), Impossible, 0, 21},
		{"until(5%)", with(kills, 2.5), Impossible, 0, 21},
		{"until(5%, pity=60)", with(kills), Impossible, 0, 9},
		{"until(5%)", with(kills[:9]), TooFew, 0, 0},
		{"1d1000", listed(500), TooFew, 0, 0},
		{"1d1000", listed(500, 480, 520), TooFew, 0, 0},
		{"until(5%)", listed(200, 190, 170), DoesNotFit, MeanHigh, 0},
		{"1d6", []Result{{3, 15, 1}, {4, 15, 2}}, DoesNotFit, SpreadNarrow, 0},
		{"1d6", []Result{{1, 15, 1}, {6, 15, 2}}, DoesNotFit, SpreadWide, 0},
		{"1d6", []Result{{2, 30, 1}, {5, 30, 2}}, DoesNotFit, Shape, 0},
		{"1d6", []Result{{1, 5, 1}, {2, 5, 2}, {3, 5, 3}, {4, 5, 4}, {5, 5, 5}, {6, 5, 6}, {7, 0, 7}}, Fits, 0, 0},
		{"1d100 <= 5", []Result{{0, 30, 1}}, TooFew, 0, 0},
		{"1d100 <= 5", []Result{{0, 80, 1}}, Doubtful, MeanLow, 0},
		{"1d100 <= 5", []Result{{0, 96, 1}, {1, 4, 2}}, Fits, 0, 0},
		{"1d100 <= 5", []Result{{0, 5, 1}, {1, 5, 2}}, DoesNotFit, MeanHigh, 0},
		{"1d4/3", listed(0.33, 0.667, 1, 1.3), TooFew, 0, 0},
		{"1d4/3", listed(0.33, 0.66), Impossible, 0, 2},
		{"7", []Result{{7, 10, 1}}, Fits, 0, 0},
		{"collect(100)", listed(100), DoesNotFit, Outlier, 1}, // one chance in 10⁴², but not none
	} {
		v, err := Judge(c.results, count(t, c.notation), prob.Sample{})
		line := 0
		if len(v.Culprits) > 0 {
			line = v.Culprits[0].Line
		}
		if err != nil || v.Kind != c.kind || line != c.line || (v.Kind == Doubtful || v.Kind == DoesNotFit) && v.Reason != c.reason {
			t.Errorf("%s, %v: kind %d, reason %d, line %d, p = %g, %v; want %d, %d, %d", c.notation, c.results, v.Kind, v.Reason, line, v.PValue, err, c.kind, c.reason, c.line)
		}
	}
}

func TestTwoOutcomesGetTheBinomialTest(t *testing.T) {
	t.Parallel()
	// On paper: 9 or 10 heads in 10 come 11 times in 1,024, and 2 to 8 heads in all but 22.
	v, _ := Judge([]Result{{1, 9, 1}, {0, 1, 2}}, count(t, "1d2 = 1"), prob.Sample{})
	if !(math.Abs(v.PValue-22.0/1024) < 1e-12) || v.UsualLow != 0.2 || v.UsualHigh != 0.8 {
		t.Errorf("9 heads in 10: %+v", v)
	}
	// No drop in 30 has chance 0.95³⁰, and 5 drops are expected in 100.
	v, _ = Judge([]Result{{0, 30, 1}}, count(t, "1d20 = 1"), prob.Sample{})
	if !(math.Abs(v.PValue-2*math.Pow(0.95, 30)) < 1e-12) || v.ResultsNeeded != 100 {
		t.Errorf("no drop in 30: %+v", v)
	}
}

func TestTheUsualMeansAreThoseOfTheExactSum(t *testing.T) {
	t.Parallel()
	sum := count(t, "30d20")
	low, _ := sum.Quantile(prob.Percent(2.5))
	high, _ := sum.Quantile(prob.Percent(97.5))
	v, _ := Judge([]Result{{10, 30, 1}}, count(t, "1d20"), prob.Sample{})
	if !(math.Abs(v.UsualLow-low/30) < 0.15 && math.Abs(v.UsualHigh-high/30) < 0.15) {
		t.Errorf("%g to %g, want about %g to %g", v.UsualLow, v.UsualHigh, low/30, high/30)
	}
}

func TestASampleStandsInForExactChances(t *testing.T) {
	slow(t)
	dice, r := parse(t, "10d1000"), rand.New(rand.NewPCG(3, 3))
	sample := func(trials int) prob.Sample {
		s, err := prob.Experiment{Trials: trials, Seed: 1}.Roll(dice)
		if err != nil {
			t.Fatal(err)
		}
		return s
	}
	large, doubted := sample(5000), 0
	for range 40 {
		if v, _ := Judge(play(dice, 20, r), prob.Dist{}, large); v.Kind != Fits {
			doubted++
		}
	}
	if doubted > 5 {
		t.Errorf("%d of 40 honest sets do not fit", doubted)
	}
	honest := play(dice, 20, r)
	if v, _ := Judge(honest, prob.Dist{}, sample(50)); v.Kind != TooFew || v.TrialsNeeded != 200 {
		t.Errorf("against 50 trials: %+v", v)
	}
	if v, _ := Judge(append(honest, Result{50_000, 1, 21}), prob.Dist{}, sample(100_000)); v.Kind != DoesNotFit || v.Reason != Outlier {
		t.Errorf("an absurd value: %+v", v)
	}
	if v, _ := Judge(play(parse(t, "12d1000"), 20, r), prob.Dist{}, large); v.Kind != DoesNotFit || v.Reason != MeanHigh {
		t.Errorf("twelve dice for ten: %+v", v)
	}
}
