package prob

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"math/big"
	"slices"
)

// A Sample is what an experiment saw: each outcome, and how often it came up.
// It never changes. The zero Sample has no trials, and its mean and spread are 0.
type Sample struct {
	outcomes []float64 // ascending
	counts   []int
	trials   int
}

// NewSample counts results gathered some other way, such as real dice.
func NewSample(results []float64) (Sample, error) {
	if len(results) == 0 {
		return Sample{}, errNoTrials
	}
	counts := map[float64]int{}
	for i, x := range results {
		if err := count(counts, x, i); err != nil {
			return Sample{}, err
		}
	}
	return sampleOf(counts), nil
}

// checkResult refuses a result that would make a mean or a variance NaN.
func checkResult(x float64, trial int) error {
	if !(math.Abs(x) <= 1e100) {
		return fmt.Errorf("trial %d gave %g; a result must be a number between -1e100 and 1e100", trial+1, x)
	}
	return nil
}

// count adds one trial's result to counts.
func count(counts map[float64]int, x float64, trial int) error {
	if err := checkResult(x, trial); err != nil {
		return err
	}
	if x == 0 {
		x = 0 // never −0
	}
	counts[x]++
	return checkTable(float64(len(counts)), 1)
}

func sampleOf(counts map[float64]int) Sample {
	s := Sample{outcomes: slices.Sorted(maps.Keys(counts))}
	for _, x := range s.outcomes {
		s.counts = append(s.counts, counts[x])
		s.trials += counts[x]
	}
	return s
}

// Trials returns the number of trials.
func (s Sample) Trials() int { return s.trials }

// Outcomes returns every outcome that came up, smallest first.
func (s Sample) Outcomes() []float64 { return slices.Clone(s.outcomes) }

// Counts returns how often each of [Sample.Outcomes] came up.
func (s Sample) Counts() []int { return slices.Clone(s.counts) }

// Count returns the number of trials in which the event happened.
// [Wilson] turns that into an estimate of its chance.
func (s Sample) Count(event func(x float64) bool) int {
	n := 0
	for i, x := range s.outcomes {
		if event(x) {
			n += s.counts[i]
		}
	}
	return n
}

// Mean returns Σ x / n.
func (s Sample) Mean() float64 {
	sum := 0.0
	for i, x := range s.outcomes {
		sum += float64(x * float64(s.counts[i])) // rounded here, so that every processor agrees
	}
	return sum / float64(max(1, s.trials))
}

// StdDev returns √(Σ (x − mean)² / (n − 1)), and 0 for a single trial.
func (s Sample) StdDev() float64 {
	mean, sum := s.Mean(), 0.0
	for i, x := range s.outcomes {
		sum += float64((x - mean) * (x - mean) * float64(s.counts[i]))
	}
	return math.Sqrt(sum / float64(max(1, s.trials-1)))
}

// Quantile returns the smallest outcome with at least the share q of the trials
// at or below it.
func (s Sample) Quantile(q *big.Rat) (float64, error) {
	if err := checkChances(q); err != nil {
		return 0, err
	}
	if s.trials == 0 {
		return 0, errNoTrials
	}
	left, i := int(ceilingShare(q, big.NewInt(int64(s.trials))).Int64()), 0
	for left > s.counts[i] {
		left -= s.counts[i]
		i++
	}
	return s.outcomes[i], nil
}

// Estimate returns the mean with its confidence interval, mean ± t · sd/√n.
// If every result is 0 or 1 the mean is a chance, and the interval is [Wilson]'s.
func (s Sample) Estimate(confidence float64) (Estimate, error) {
	if s.trials == 0 {
		return Estimate{}, errNoTrials
	}
	if s.Count(yesOrNo) == s.trials {
		return Wilson(s.Count(func(x float64) bool { return x == 1 }), s.trials, confidence)
	}
	return meanEstimate(s.Mean(), s.StdDev(), s.trials, confidence)
}

func yesOrNo(x float64) bool { return x == 0 || x == 1 }

// Fit tests whether the sample could have come from d, by [ChiSquare], after
// pooling neighbouring outcomes until each class expects at least 5 trials.
// An outcome that d rules out gives a p-value of 0.
func (s Sample) Fit(d Dist) (Fit, error) {
	if d.empty() {
		return Fit{}, errNoDist
	}
	const enough = 5
	outcomes := make([]float64, len(d.values)) // an unlisted one is not impossible
	for i := range outcomes {
		outcomes[i] = d.outcome(i)
	}
	counts, possible := make([]int, len(outcomes)), true
	for i, x := range s.outcomes {
		if at, ok := nearest(outcomes, x); ok {
			counts[at] += s.counts[i]
		} else {
			possible = false
		}
	}
	observed, expected := []int{0}, []float64{0}
	for i, chance := range d.allChances() {
		if expected[len(expected)-1] >= enough {
			observed, expected = append(observed, 0), append(expected, 0)
		}
		observed[len(observed)-1] += counts[i]
		expected[len(expected)-1] += chance * float64(s.trials)
	}
	if last := len(expected) - 1; last > 0 && expected[last] < enough {
		observed[last-1] += observed[last]
		expected[last-1] += expected[last]
		observed, expected = observed[:last], expected[:last]
	}
	if !possible {
		return Fit{ChiSquare: math.Inf(1), Freedom: len(observed) - 1}, nil
	}
	if len(observed) < 2 {
		return Fit{}, errors.New("a test of fit needs two classes that each expect 5 trials; run more trials of something that varies")
	}
	return ChiSquare(observed, expected)
}

// nearest finds x among ascending outcomes, forgiving the rounding error that a
// trial such as 0.1*3 picks up.
func nearest(outcomes []float64, x float64) (at int, ok bool) {
	at, _ = slices.BinarySearch(outcomes, x)
	if at == len(outcomes) || at > 0 && x-outcomes[at-1] < outcomes[at]-x {
		at--
	}
	return at, math.Abs(outcomes[at]-x) <= 1e-12*max(1, math.Abs(x))
}

// String lists the outcomes with their shares and counts, a line each. Of a
// long list it gives the two ends.
func (s Sample) String() string {
	return listOutcomes(len(s.outcomes), func(i int) string {
		return fmt.Sprintf("%8.8g %9.4f %%  %d", s.outcomes[i], 100*float64(s.counts[i])/float64(s.trials), s.counts[i])
	})
}
