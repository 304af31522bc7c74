package prob_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit/prob"
)

func TestSameResultOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	dice := must(prob.ParseDice("10d100/10 + 4d6kh3"))
	rarelyNaN := func(r *rand.Rand) float64 { return math.Sqrt(float64(r.IntN(5000) - 1)) }
	results := func(cores int, seed uint64) []string {
		runtime.GOMAXPROCS(cores)
		e := prob.Experiment{Trials: 30_001, Seed: seed}
		rolled, run := must(e.Roll(dice)), must(e.Run((*rand.Rand).NormFloat64))
		_, err := e.Run(rarelyNaN)
		return []string{fmt.Sprint(rolled.Outcomes(), rolled.Counts()), fmt.Sprint(run.Mean(), run.StdDev(), run.Trials()), err.Error()}
	}
	want := results(1, 7)
	for _, cores := range []int{2, 3, 16} {
		if got := results(cores, 7); !slices.Equal(got, want) {
			t.Errorf("%d cores give another result than 1", cores)
		}
	}
	for i, other := range results(1, 8) {
		if other == want[i] {
			t.Errorf("result %d is the same for another seed", i)
		}
	}
}

func TestMoreTrialsContinueTheExperiment(t *testing.T) {
	t.Parallel()
	dice := must(prob.ParseDice("3d6"))
	for _, n := range []int{1, 2047, 2048} {
		few, more := must(prob.Experiment{Trials: n}.Roll(dice)), must(prob.Experiment{Trials: n + 1}.Roll(dice))
		for i, x := range few.Outcomes() {
			if more.Count(func(y float64) bool { return y == x }) < few.Counts()[i] || more.Trials() != n+1 {
				t.Errorf("%d trials are not the start of %d", n, n+1)
			}
		}
	}
}

// Over many seeds, the p-values of fair dice are uniform. Bias would pile them
// near 0, and trials that repeat or balance one another near 0 or 1.
func TestDiceAreFairAndIndependent(t *testing.T) {
	t.Parallel()
	for _, notation := range testenv.Sample([]string{"10d100", "1d100", "7d6", "3d20", "1d100*100+1d100", "2d16385//100"}, 3) {
		dice, d := must(prob.ParseDice(notation)), exactly(notation)
		fifths := make([]int, 5)
		for seed := range uint64(50) {
			fit := must(must(prob.Experiment{Trials: 60_000, Seed: seed}.Roll(dice)).Fit(d))
			fifths[min(4, int(5*fit.PValue))]++
		}
		if fit := must(prob.ChiSquare(fifths, []float64{1, 1, 1, 1, 1})); !(fit.PValue > 0.001) {
			t.Errorf("the p-values of %s fall %v by fifths", notation, fifths)
		}
	}
	s := must(prob.Experiment{Trials: 1e7, Seed: 1}.Roll(must(prob.ParseDice("10d100"))))
	if fit := must(s.Fit(exactly("10d100"))); !(fit.PValue > 0.001) {
		t.Errorf("10⁷ trials of 10d100 do not fit: %+v", fit)
	}
}

func TestFitCatchesALoadedDie(t *testing.T) {
	t.Parallel()
	e, fair := prob.Experiment{Trials: 100_000, Seed: 1}, exactly("1d100")
	if fit := must(must(e.Run(func(r *rand.Rand) float64 { return float64(1 + r.IntN(1024)%100) })).Fit(fair)); !(fit.PValue < 1e-6) {
		t.Errorf("a die made with %% passes: %+v", fit)
	}
	if fit := must(must(prob.NewSample([]float64{0, 5})).Fit(fair)); fit.PValue != 0 {
		t.Errorf("an impossible outcome passes: %+v", fit)
	}
	if fit := must(must(e.Run(func(r *rand.Rand) float64 { return float64(1+r.IntN(6)) * 0.1 })).Fit(exactly("1d6/10"))); !(fit.PValue > 0.001) {
		t.Errorf("rounding error fails a fair die: %+v", fit)
	}
}

func TestSampleStatistics(t *testing.T) {
	t.Parallel()
	// Reference: Python's statistics.stdev, and t(0.975, 7) = 2.364624 from tables.
	s := must(prob.NewSample([]float64{2, 4, 4, 4, 5, 5, 7, 9}))
	wantNear(t, "mean", s.Mean(), 5, 0)
	wantNear(t, "spread", s.StdDev(), 2.138089935299395, 1e-15)
	wantNear(t, "upper limit", must(s.Estimate(0.95)).High, 5+2.364624*2.138089935299395/math.Sqrt(8), 1e-6)
	for q, want := range map[string]float64{"0": 2, "1/8": 2, "1/2": 4, "0.51": 5, "1": 9} {
		wantNear(t, "quantile "+q, must(s.Quantile(rat(q))), want, 0)
	}
	wantNear(t, "trials for ±1 %", float64(must(prob.SampleSize(0.5, 0.01, 0.95))), 9604, 0)
	for _, n := range []int{99_999, 1_000_000} { // either side of the change of method
		large := must(prob.Experiment{Trials: n}.Roll(must(prob.ParseDice("d6"))))
		half := must(large.Estimate(0.95)).High - large.Mean()
		wantNear(t, "t for many trials", half/large.StdDev()*math.Sqrt(float64(n)), 1.959964, 2e-5)
	}
}

func TestIntervalsHoldTheTruthAsOftenAsTheySay(t *testing.T) {
	t.Parallel()
	loot := must(prob.NewLootTable(map[string]int{"potion": 15, "nothing": 0, "sword": 4, "crown": 1}))
	dice, held := must(prob.ParseDice("3d6")), [2]int{}
	for seed := range uint64(1000) {
		e := prob.Experiment{Trials: 300, Seed: seed}
		crown := must(must(e.Count(func(r *rand.Rand) bool { return loot.Draw(r) == "crown" })).Estimate(0.95))
		sum := must(must(e.Roll(dice)).Estimate(0.95))
		if crown.Low <= 0.05 && 0.05 <= crown.High {
			held[0]++
		}
		if sum.Low <= 10.5 && 10.5 <= sum.High {
			held[1]++
		}
	}
	if min(held[0], held[1]) < 925 || max(held[0], held[1]) > 975 {
		t.Errorf("%v of 1000 intervals held the truth, want about 950", held)
	}
}

func TestTraceFollowsRun(t *testing.T) {
	t.Parallel()
	for _, notation := range []string{"3d6", "2d6 >= 8"} {
		dice := must(prob.ParseDice(notation))
		trace := must(prob.Experiment{Trials: 5000, Seed: 3}.Trace(dice.Roll, 0.9))
		if trace[0].Trials != 2 || trace[len(trace)-1].Trials != 5000 || len(trace) > 400 {
			t.Fatalf("%d estimates, from %v to %v", len(trace), trace[0], trace[len(trace)-1])
		}
		for _, got := range []prob.Estimate{trace[0], trace[170], trace[len(trace)-1]} {
			want := must(must(prob.Experiment{Trials: got.Trials, Seed: 3}.Run(dice.Roll)).Estimate(0.9))
			wantNear(t, "value", got.Value, want.Value, 1e-12)
			wantNear(t, "upper limit", got.High, want.High, 1e-12)
		}
	}
}

func TestProgressCountsUpAndCanStop(t *testing.T) {
	t.Parallel()
	var seen []int
	e := prob.Experiment{Trials: 10_000, Progress: func(done int) error { seen = append(seen, done); return nil }}
	watched := must(e.Roll(must(prob.ParseDice("d6"))))
	if !slices.IsSorted(seen) || len(seen) < 2 || seen[len(seen)-1] != e.Trials {
		t.Errorf("progress went %v", seen)
	}
	if !reflect.DeepEqual(watched, must(prob.Experiment{Trials: 10_000}.Roll(must(prob.ParseDice("d6"))))) {
		t.Error("watching changed the result")
	}
	stop, calls := errors.New("stop"), 0
	e = prob.Experiment{Trials: prob.MaxTrials, Progress: func(int) error { calls++; return stop }}
	if _, err := e.Run((*rand.Rand).Float64); !errors.Is(err, stop) || calls != 1 {
		t.Errorf("stopping gave %v after %d calls", err, calls)
	}
}
