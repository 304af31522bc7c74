package bins

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func dice(t *testing.T, notations ...string) (series []Series) {
	t.Helper()
	for _, notation := range notations {
		parsed, err := prob.ParseDice(notation)
		if err != nil {
			t.Fatal(err)
		}
		d, err := parsed.Dist()
		if err != nil {
			t.Fatal(err)
		}
		series = append(series, Exact(d))
	}
	return series
}

func TestChoose(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		notations     []string
		centre, width float64 // of the bar that holds the outcome at
		at            float64
		grouped       bool
	}{
		{[]string{"3d6"}, 3, 1, 3, false},
		{[]string{"7"}, 7, 1, 7, false},
		{[]string{"1d6*10"}, 20, 1, 20, false},
		{[]string{"1d6*1000+3"}, 2003, 1000, 2003, false},
		{[]string{"2d6/3"}, 7.0 / 3, 1.0 / 3, 7.0 / 3, false},
		{[]string{"1d6", "2d6/2"}, 3.5, 0.5, 3.5, false},
		{[]string{"1d1000"}, 5.5, 10, 1, true},
		{[]string{"1d1000-503"}, -497.5, 10, -502, true},
		{[]string{"10d100"}, 504.5, 10, 500, true},
		{[]string{"10d100/10"}, 50, 1, 50.4, true},
		{[]string{"10d100/10", "1d100"}, 1, 1, 1, true},
		{[]string{"1d1000*3"}, 16.5, 30, 3, true},
	} {
		b := Choose(120, dice(t, c.notations...)...)
		if centre := b.Centre(b.Index(c.at)); !(math.Abs(centre-c.centre)+math.Abs(b.Width-c.width) < 1e-9) || b.Grouped != c.grouped {
			t.Errorf("%v: %+v puts %g in a bar at %g, want %g and %g wide", c.notations, b, c.at, centre, c.centre, c.width)
		}
	}
}

func TestEvenChancesGiveLevelBars(t *testing.T) {
	t.Parallel()
	for _, notations := range [][]string{{"1d1000"}, {"1d777/7"}, {"1d900/3"}, {"1d999*0.3"}, {"1d500*7+2"}, {"1d300*2", "1d200*3"}} {
		series := dice(t, notations...)
		for _, most := range []int{24, 120} {
			b := Choose(most, series...)
			for _, s := range series {
				inner := b.Heights(s)[1 : b.Count-1]
				if !(slices.Max(inner)-slices.Min(inner) < 1e-12) || b.Count > most+1 {
					t.Errorf("%v in %+v has bars from %g to %g", notations, b, slices.Min(inner), slices.Max(inner))
				}
			}
		}
	}
}

func TestEveryTrialIsInABar(t *testing.T) {
	t.Parallel()
	cases := [][]float64{{203.4, -9.2e17, 220.4}, {0.3, 0.30000000000000004}, {1e100, -1e100, 0}, {5e-324, 0}, {1e17, 1e17 + 16}, {1e99}}
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		scale, offset := math.Pow10(r.IntN(60)-30), math.Pow10(r.IntN(60)-30)*float64(r.IntN(3)-1)
		results, round := make([]float64, 1+r.IntN(30)), r.IntN(2) == 0
		for i := range results {
			x := 100 * r.NormFloat64()
			if round {
				x = math.Round(x)
			}
			results[i] = offset + scale*x
		}
		cases = append(cases, results)
	}
	for _, results := range cases {
		sample, err := prob.NewSample(results)
		if err != nil {
			t.Fatal(err)
		}
		b, sum := Choose(40, Sampled(sample)), 0.0
		for _, h := range b.Heights(Sampled(sample)) {
			sum += h
		}
		if !(math.Abs(sum-1) < 1e-12 && b.Width > 0 && b.Count <= 42) {
			t.Fatalf("%+v holds %g of %v", b, sum, results)
		}
	}
}
