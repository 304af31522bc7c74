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
