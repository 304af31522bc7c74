package bins

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func TestFocusGathersOnlyALongTail(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notations    []string
		below, above bool
		end          float64 // of the last closed bar, if there is an open one
	}{
		{[]string{"until(1%)"}, false, true, 530.5}, // 0.99⁵²⁸ is the first power under 0.5 %
		{[]string{"until(1%)", "until(10%)"}, false, true, 530.5},
		{[]string{"0-until(1%)"}, true, false, 0},
		{[]string{"table(2d20:95, 1000:5)"}, false, true, 40.5},
		{[]string{"10d100"}, false, false, 0},
		{[]string{"1d1000"}, false, false, 0},
		{[]string{"hits(20, 5%)"}, false, false, 0},
		{[]string{"1d100", "1d100+1000"}, false, false, 0},
		{[]string{"until(0.6%, pity=90, soft=74, step=6%)"}, false, false, 0},
	} {
		b := Focus(120, dice(t, c.notations...)...)
		if b.OpenBelow != c.below || b.OpenAbove != c.above || c.above && b.Start+float64(b.Count-1)*b.Width != c.end {
			t.Errorf("%v: %+v", c.notations, b)
		}
	}
}

func TestFocusLosesNoTrial(t *testing.T) {
	t.Parallel()
	r, gathered := rand.New(rand.NewPCG(1, 2)), 0
	for range 1000 {
		var series []Series
		for range 1 + r.IntN(2) {
			results, power, scale := make([]float64, 1+r.IntN(600)), float64(1+2*r.IntN(3)), math.Pow10(r.IntN(9)-3)
			for i := range results {
				results[i] = scale * math.Round(10*math.Pow(r.NormFloat64(), power))
			}
			sample, err := prob.NewSample(results)
			if err != nil {
				t.Fatal(err)
			}
			series = append(series, Sampled(sample))
		}
		b := Focus(40, series...)
		if b.OpenAbove || b.OpenBelow {
			gathered++
		}
		for _, s := range series {
			sum := 0.0
			for _, h := range b.Heights(s) {
				sum += h
			}
			if !(math.Abs(sum-1) < 1e-12 && b.Count <= 44) {
				t.Fatalf("%+v holds %g of %v", b, sum, s.Outcomes)
			}
		}
	}
	if gathered < 100 {
		t.Errorf("only %d cases had a long tail", gathered)
	}
}

func TestObservedResultsDoNotMoveTheGroups(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notation     string
		seen         []float64
		start, width float64
		count        int
		below, above bool
	}{
		// 1 to 5, 6 to 10, …, 101 to 105, and the rest: 0.95¹⁰⁴ is the first power under 0.5 %.
		{"until(5%)", []float64{3, 41, 7, 19, 22, 5, 60, 12, 9, 30, 2, 17}, 0.5, 5, 22, false, true},
		{"until(5%)", []float64{10, 30, 40, 4100}, 0.5, 5, 22, false, true},
		{"until(5%)", []float64{0, 7}, -4.5, 5, 23, true, true},
		{"1d100", []float64{17, 24, 38}, 0.5, 5, 20, false, false},
		{"1d6", []float64{0, 7}, -0.5, 1, 8, false, false},
		{"1d6", []float64{3, 66}, 0.5, 1, 7, false, true},
	} {
		seen, err := prob.NewSample(c.seen)
		if err != nil {
			t.Fatal(err)
		}
		b := Focus(TableRows, append([]Series{Observed(seen)}, dice(t, c.notation)...)...)
		if b.Start != c.start || b.Width != c.width || b.Count != c.count || b.OpenBelow != c.below || b.OpenAbove != c.above {
			t.Errorf("%s with %v: %+v", c.notation, c.seen, b)
		}
	}
}

func TestASampleOfTheDiceDoesNotMoveTheGroups(t *testing.T) {
	t.Parallel()
	for _, notation := range []string{"until(5%)", "1d100", "10d100/10", "collect(8)", "1d6!-1d6!", "1d20*1d20"} {
		d, _ := prob.ParseDice(notation)
		exact, err := d.Dist()
		if err != nil {
			t.Fatal(err)
		}
		want := Focus(TableRows, Exact(exact))
		for trials := 1; trials < 3000; trials += 1 + trials/2 {
			sample, _ := prob.Experiment{Trials: trials, Seed: uint64(trials)}.Roll(d)
			chances, shares := Pair(exact, sample)
			b, held := Focus(TableRows, chances, shares), 0.0
			for _, h := range b.Heights(shares) {
				held += h
			}
			if b.Width != want.Width || !whole((b.Start-want.Start)/b.Width) || !(math.Abs(held-1) < 1e-9) {
				t.Errorf("%s, %d trials: %+v holds %g; want the edges of %+v", notation, trials, b, held, want)
			}
		}
	}
}

func TestASparseSampleStartsItsGroupsAtOne(t *testing.T) {
	t.Parallel()
	var results []float64
	for x := 14; x < 50_000; x += 3 + x%2 {
		results = append(results, float64(x))
	}
	sample, _ := prob.NewSample(append(results, 15))
	if b := Focus(TableRows, Sampled(sample)); b.Start != 0.5 || b.Width != 2000 {
		t.Errorf("%+v", b)
	}
}

func TestTheSteepestStartGetsAFullBar(t *testing.T) {
	t.Parallel()
	for _, notations := range [][]string{{"collect(8)", "until(5%)"}, {"until(5%)", "collect(8)"}, {"20d6", "1d100"}} {
		if b := Focus(60, dice(t, notations...)...); b.Start != 0.5 || b.Width != 2 {
			t.Errorf("%v: %+v", notations, b)
		}
	}
}
