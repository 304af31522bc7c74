package prob

import (
	"errors"
	"fmt"
	"math"
)

// Add returns the distribution of X + Y, for X from d and an independent Y
// from e. So d.Add(d) is two rolls, not one roll doubled.
func (d Dist) Add(e Dist) (Dist, error) { return d.combine(plus, e, new(budget)) }

// Sub returns the distribution of X − Y, for independent X and Y.
func (d Dist) Sub(e Dist) (Dist, error) { return d.combine(minus, e, new(budget)) }

// Mul returns the distribution of X · Y, for independent X and Y.
func (d Dist) Mul(e Dist) (Dist, error) { return d.combine(times, e, new(budget)) }

// Div returns the distribution of X / Y, unrounded, for independent X and Y.
// It is an error if Y can be 0.
func (d Dist) Div(e Dist) (Dist, error) { return d.combine(over, e, new(budget)) }

// Max returns the distribution of the larger of independent X and Y.
func (d Dist) Max(e Dist) (Dist, error) { return d.combine(larger, e, new(budget)) }

// Min returns the distribution of the smaller of independent X and Y.
func (d Dist) Min(e Dist) (Dist, error) { return d.combine(smaller, e, new(budget)) }

// combine returns the distribution of X op Y, for independent X and Y.
func (d Dist) combine(op operator, e Dist, work *budget) (Dist, error) {
	switch {
	case d.empty() || e.empty():
		return Dist{}, errNoDist
	case d.rounded != nil || e.rounded != nil:
		return d.combineRounded(op, e, work)
	}
	return d.combineWeights(op, e, work)
}

// Map returns the distribution of f(X), as in d.Map(math.Floor).
//
// Each result is read as the simplest fraction within float64's rounding of
// it, so x*0.1 and x/3 stay exact. A result that needs a denominator above
// 100 000, such as √2, is an error: round it.
func (d Dist) Map(f func(x float64) float64) (Dist, error) {
	if f == nil {
		return Dist{}, errNoFunction
	}
	if d.empty() {
		return Dist{}, errNoDist
	}
	nums, dens := make([]int64, len(d.values)), make([]int64, len(d.values))
	common := int64(1)
	for i := range d.values {
		x := d.outcome(i)
		var err error
		if nums[i], dens[i], err = asFraction(f(x), x); err != nil {
			return Dist{}, fmt.Errorf("mapping %g: %w", x, err)
		}
		if common, err = lcm(common, dens[i]); err != nil {
			return Dist{}, err
		}
	}
	ways := tally{}
	for i, w := range d.weights {
		if err := checkValues(float64(nums[i]) * float64(common/dens[i])); err != nil {
			return Dist{}, err
		}
		ways.add(nums[i]*(common/dens[i]), w)
	}
	if d.rounded != nil {
		return ways.dist(common).roundWithin(everywhere, nil), nil
	}
	return ways.dist(common), nil
}

// asFraction finds the fraction that y stands for, by continued fractions.
// y was worked out from x, so it may carry x's rounding error too.
func asFraction(y, x float64) (num, den int64, err error) {
	if math.IsNaN(y) || math.IsInf(y, 0) {
		return 0, 0, fmt.Errorf("the result is %g; return a finite number", y)
	}
	if err := checkValues(y); err != nil {
		return 0, 0, err
	}
	const maxDen, rounding = 100_000, 0x1p-51
	tolerance := rounding * max(math.Abs(y), min(math.Abs(x), 1000))
	p, q, lastP, lastQ := math.Floor(y), 1.0, 1.0, 0.0
	for rest := y - p; q <= maxDen; {
		if math.Abs(p/q-y) <= tolerance {
			return int64(p), int64(q), checkValues(p)
		}
		term := math.Floor(1 / rest)
		rest = 1/rest - term
		p, q, lastP, lastQ = term*p+lastP, term*q+lastQ, p, q
	}
	return 0, 0, fmt.Errorf("the result %g is no simple fraction; round it, as with math.Round", y)
}

// Given returns the distribution once the event is known to have happened:
// P(x given event) = P(x) / P(event) for the outcomes in the event.
func (d Dist) Given(event func(x float64) bool) (Dist, error) {
	if event == nil {
		return Dist{}, errNoFunction
	}
	if d.empty() {
		return Dist{}, errNoDist
	}
	ways := tally{}
	for i, v := range d.values {
		if event(d.outcome(i)) {
			ways.add(v, d.weights[i])
		}
	}
	if len(ways) == 0 {
		return Dist{}, errNever
	}
	given := ways.dist(d.den)
	switch {
	case d.rounded == nil:
		return given, nil
	case Float(lowestTerms(given.total, d.total)) < unlisted:
		return Dist{}, errUnlisted
	}
	return given.roundWithin(d.reach(), nil), nil
}

var errNever = errors.New("the given event never happens; give one whose chance is above 0")
