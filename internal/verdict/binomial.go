package verdict

import (
	"sort"

	"gonum.org/v1/gonum/mathext"
)

// A binomialTest is the exact test of n results that have two outcomes, such as a drop or none.
type binomialTest struct {
	reference
	n int
}

// atLeast returns the chance of k or more successes in n tries of chance p, which is the incomplete beta function Iₚ(k, n−k+1).
func atLeast(k, n int, p float64) float64 {
	switch {
	case k <= 0:
		return 1
	case k > n:
		return 0
	}
	return mathext.RegIncBeta(float64(k), float64(n-k+1), min(1, p))
}

// tails returns the chances that the higher outcome comes at most and at least k times.
func (t binomialTest) tails(k int) (fewer, more float64) {
	return atLeast(t.n-k, t.n, t.chances[0]), atLeast(k, t.n, t.chances[1])
}

// pValue is twice the smaller tail.
func (t binomialTest) pValue(results []Result) (float64, Reason) {
	k := 0
	for _, r := range results {
		if r.Value >= t.outcomes[1] {
			k += r.Count
		}
	}
	fewer, more := t.tails(k)
	if fewer < more {
		return min(1, 2*fewer), MeanLow
	}
	return min(1, 2*more), MeanHigh
}

func (t binomialTest) usualMeans() (low, high float64) {
	mean := func(k int) float64 { return t.outcomes[0] + (t.outcomes[1]-t.outcomes[0])*float64(k)/float64(t.n) }
	fewest := sort.Search(t.n, func(k int) bool { fewer, _ := t.tails(k); return fewer >= DoubtfulBelow/2 })
	most := sort.Search(t.n, func(k int) bool { _, more := t.tails(k + 1); return more < DoubtfulBelow/2 })
	return mean(fewest), mean(most)
}
