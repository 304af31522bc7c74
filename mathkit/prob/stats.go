package prob

import (
	"errors"
	"fmt"
	"math"

	"gonum.org/v1/gonum/mathext"
)

// An Estimate is a figure from an experiment, with its confidence interval.
// At 95 % confidence, 95 in 100 such intervals hold the true figure.
type Estimate struct {
	Value     float64
	Low, High float64
	Trials    int
}

// String writes the estimate as "0.05 (0.0458 to 0.05445)".
func (e Estimate) String() string {
	digits := 4
	if width := e.High - e.Low; width > 0 {
		digits = max(digits, min(15, 2+int(math.Ceil(math.Log10(max(math.Abs(e.Value), width)/width)))))
	}
	return fmt.Sprintf("%.*g (%.*g to %.*g)", digits, e.Value, digits, e.Low, digits, e.High)
}

// zScore returns how many standard deviations either side of a normal
// distribution's mean hold the given share of it: 1.96 for 0.95.
func zScore(confidence float64) (float64, error) {
	if !(confidence > 0 && confidence < 1) {
		return 0, fmt.Errorf("confidence %g is not between 0 and 1; write 95 %% as 0.95", confidence)
	}
	return math.Sqrt2 * math.Erfinv(confidence), nil
}

// Wilson estimates a chance from p = successes/trials, with the score interval
//
//	(p + z²/2n ± z √(p(1−p)/n + z²/4n²)) / (1 + z²/n).
//
// Unlike p ± z √(p(1−p)/n), it stays sensible for rare drops and few trials.
func Wilson(successes, trials int, confidence float64) (Estimate, error) {
	z, err := zScore(confidence)
	if err != nil {
		return Estimate{}, err
	}
	if trials < 1 || successes < 0 || successes > trials {
		return Estimate{}, fmt.Errorf("%d successes in %d trials cannot be; give at least one trial, and the successes first", successes, trials)
	}
	n := float64(trials)
	p := float64(successes) / n
	centre, half, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	e := Estimate{Value: p, Low: 0, High: 1, Trials: trials}
	if successes > 0 {
		e.Low = (centre - half) / scale
	}
	if successes < trials {
		e.High = (centre + half) / scale
	}
	return e, nil
}

// meanEstimate returns mean ± t · sd/√n, with t from Student's distribution.
func meanEstimate(mean, sd float64, n int, confidence float64) (Estimate, error) {
	t, err := zScore(confidence)
	if err != nil {
		return Estimate{}, err
	}
	if n < 2 {
		return Estimate{}, errors.New("an interval needs a spread; run at least 2 trials")
	}
	if freedom := float64(n - 1); freedom < 1e5 {
		t = math.Sqrt(freedom * (1/mathext.InvRegIncBeta(freedom/2, 0.5, 1-confidence) - 1))
	} else { // the incomplete beta function loses digits here, and t is all but z
		t += (t*t*t + t) / (4 * freedom)
	}
	half := t * sd / math.Sqrt(float64(n))
	return Estimate{mean, mean - half, mean + half, n}, nil
}

// SampleSize returns n = (z · sd / margin)², rounded up: the trials that bring
// an experiment's mean within margin of the true one, at the given confidence.
// For a chance p, sd is √(p(1−p)), which is at most 0.5. Halving the margin
// takes four times the trials.
func SampleSize(sd, margin, confidence float64) (int, error) {
	z, err := zScore(confidence)
	if err != nil {
		return 0, err
	}
	if !(sd >= 0 && margin > 0) || math.IsInf(sd, 0) || math.IsInf(margin, 0) {
		return 0, fmt.Errorf("standard deviation %g and margin %g must be finite, the first at least 0 and the second above 0", sd, margin)
	}
	root := z * sd / margin
	n := math.Ceil(root * root)
	if n >= math.MaxInt {
		return 0, tooLarge("that takes %.3g trials; allow a wider margin", n)
	}
	return max(1, int(n)), nil
}

// NormalCDF returns P(X ≤ x) = erfc((mean − x) / (sd √2)) / 2 for the normal
// distribution, the bell that sums of many rolls approach.
func NormalCDF(x, mean, sd float64) (float64, error) {
	if math.IsNaN(x) || math.IsNaN(mean) || math.IsInf(mean, 0) || !(sd > 0) || math.IsInf(sd, 0) {
		return 0, fmt.Errorf("no normal chance for x = %g, mean %g and standard deviation %g; give numbers, and a finite deviation above 0", x, mean, sd)
	}
	return math.Erfc((mean-x)/sd/math.Sqrt2) / 2, nil
}

// A Fit is the result of a chi-square test of counts against their chances.
type Fit struct {
	ChiSquare float64 // Σ (observed − expected)² / expected; +Inf if the impossible was observed
	Freedom   int     // degrees of freedom: one fewer than the classes
	PValue    float64 // the chance of a fit at least this bad, if the chances are right
}

// ChiSquare tests observed counts against the shares in weights, which need not
// add up to 1. Trust it when every class expects at least 5; [Sample.Fit] pools
// classes until they do.
func ChiSquare(observed []int, weights []float64) (Fit, error) {
	if len(observed) != len(weights) || len(observed) < 2 {
		return Fit{}, fmt.Errorf("there are %d counts and %d weights; give one of each for two classes or more", len(observed), len(weights))
	}
	var trials, total float64
	for i, w := range weights {
		trials, total = trials+float64(observed[i]), total+w
		if observed[i] < 0 || !(w > 0) || math.IsInf(total, 0) {
			return Fit{}, fmt.Errorf("class %d has count %d and weight %g; counts must be 0 or more, and weights finite and above 0", i+1, observed[i], w)
		}
	}
	if trials == 0 {
		return Fit{}, errNoTrials
	}
	fit := Fit{Freedom: len(observed) - 1}
	for i, w := range weights {
		expected := trials * (w / total)
		if gap := float64(observed[i]) - expected; gap != 0 {
			fit.ChiSquare += gap * gap / expected
		}
	}
	if !math.IsInf(fit.ChiSquare, 0) {
		fit.PValue = mathext.GammaIncRegComp(float64(fit.Freedom)/2, fit.ChiSquare/2)
	}
	return fit, nil
}

var errNoTrials = errors.New("there are no trials; run at least one")
