package prob

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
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

// combine goes through every pair of outcomes. The product rule gives the ways
// of each pair, and the sum rule gathers the pairs with the same result.
func (d Dist) combine(op operator, e Dist, work *budget) (Dist, error) {
	if d.empty() || e.empty() {
		return Dist{}, errNoDist
	}
	r, err := op.rule(d.span(), e.span(), e.values)
	if err != nil {
		return Dist{}, err
	}
	if err := work.multiply(float64(len(d.values))*float64(len(e.values)), d.total.BitLen(), e.total.BitLen()); err != nil {
		return Dist{}, err
	}
	bits := log2(d.total) + log2(e.total)
	ways, pair := tally{}, new(big.Int)
	for i, x := range d.values {
		before := len(ways)
		for j, y := range e.values {
			ways.add(r.apply(x, y), pair.Mul(d.weights[i], e.weights[j]))
		}
		if err := cmp.Or(checkTable(float64(len(ways)), bits), work.spend(workPerOutcome*float64(len(ways)-before))); err != nil {
			return Dist{}, err
		}
	}
	return ways.dist(r.den), nil
}

// workPerOutcome is the cost of storing and sorting one outcome of a new Dist.
const workPerOutcome = 800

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
	return ways.dist(d.den), nil
}

var errNever = errors.New("the given event never happens; give one whose chance is above 0")

// A Branch is one of the cases of a [Mix].
type Branch struct {
	Chance *big.Rat // of taking this branch
	Dist   Dist     // what happens then
}

// Mix returns the distribution of first picking a branch, then drawing from it:
// P(x) = Σ P(branch) P(x given branch). The branches' chances must add up to 1.
func Mix(branches ...Branch) (Dist, error) {
	// Find denominators common to all the outcomes, and to all the chances.
	sum, den, total := new(big.Rat), int64(1), big.NewInt(1)
	work := new(budget)
	for _, b := range branches {
		if err := checkChances(b.Chance); err != nil {
			return Dist{}, err
		}
		d := b.Dist
		if d.empty() {
			return Dist{}, errNoDist
		}
		own := product(b.Chance.Denom(), d.total)
		var err error
		den, err = lcm(den, d.den)
		if err := cmp.Or(err, checkTable(1, log2(own)), checkTable(1, log2(total)), work.multiply(float64(len(d.values)), total.BitLen(), own.BitLen())); err != nil {
			return Dist{}, err
		}
		total.Mul(total, own.Quo(own, new(big.Int).GCD(nil, nil, total, own)))
		sum.Add(sum, b.Chance)
	}
	if sum.Cmp(big.NewRat(1, 1)) != 0 {
		return Dist{}, fmt.Errorf("the branches' chances add up to %g; make them add up to exactly 1", Float(sum))
	}
	ways := tally{}
	for _, b := range branches {
		d := b.Dist
		if err := cmp.Or(checkValues(d.span().size()*float64(den/d.den)), checkTable(float64(max(len(ways), len(d.values))), log2(total))); err != nil {
			return Dist{}, err
		}
		scale := product(total, b.Chance.Num())
		scale.Quo(scale, product(b.Chance.Denom(), d.total))
		for i, v := range d.values {
			ways.add(v*(den/d.den), product(d.weights[i], scale))
		}
	}
	if err := checkTable(float64(len(ways)), log2(total)); err != nil {
		return Dist{}, err
	}
	return ways.dist(den), nil
}
