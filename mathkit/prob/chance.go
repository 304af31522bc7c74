package prob

import (
	"fmt"
	"math/big"
	"strconv"
)

// Percent returns x out of 100, reading x as the decimal that was typed:
// Percent(0.6) is exactly 3/500. It returns nil for NaN and the infinities,
// which every function that takes a chance reports as an error.
func Percent(x float64) *big.Rat {
	r, ok := new(big.Rat).SetString(strconv.FormatFloat(x, 'g', -1, 64))
	if !ok {
		return nil
	}
	return r.Quo(r, big.NewRat(100, 1))
}

// Float returns the float64 nearest to r, and 0 for nil.
func Float(r *big.Rat) float64 {
	if r == nil {
		return 0
	}
	f, _ := r.Float64()
	return f
}

// Either is the sum rule: P(A or B) = P(A) + P(B) − P(A and B).
// For exclusive events, both is zero.
func Either(a, b, both *big.Rat) (*big.Rat, error) {
	if err := checkChances(a, b, both); err != nil {
		return nil, err
	}
	sum := new(big.Rat).Add(a, b)
	sum.Sub(sum, both)
	if both.Cmp(a) > 0 || both.Cmp(b) > 0 || sum.Num().Cmp(sum.Denom()) > 0 {
		return nil, fmt.Errorf("events with chances %g and %g cannot overlap by %g; the overlap is at most the smaller chance and at least their sum less 1", Float(a), Float(b), Float(both))
	}
	return sum, nil
}

// Both is the product rule: P(A and B) = P(A) · P(B given A).
// Only for independent events is P(B given A) the same as P(B).
func Both(a, bGivenA *big.Rat) (*big.Rat, error) {
	if err := checkChances(a, bGivenA); err != nil {
		return nil, err
	}
	return new(big.Rat).Mul(a, bGivenA), nil
}

// Conditional returns P(B given A) = P(A and B) / P(A).
func Conditional(both, a *big.Rat) (*big.Rat, error) {
	if err := checkChances(both, a); err != nil {
		return nil, err
	}
	if a.Sign() == 0 {
		return nil, errNever
	}
	if both.Cmp(a) > 0 {
		return nil, fmt.Errorf("P(A and B) = %g cannot exceed P(A) = %g; are the two the right way round?", Float(both), Float(a))
	}
	return new(big.Rat).Quo(both, a), nil
}

// complement returns 1 − p.
func complement(p *big.Rat) *big.Rat {
	return lowestTerms(new(big.Int).Sub(p.Denom(), p.Num()), p.Denom())
}

// lowestTerms returns num/den for numbers known to share no factor, sparing
// big.Rat a search for one that takes seconds when they are long.
func lowestTerms(num, den *big.Int) *big.Rat {
	r := big.NewRat(1, 2)
	r.Num().Set(num)
	r.Denom().Set(den)
	return r
}

func power(x *big.Int, n int) *big.Int {
	return new(big.Int).Exp(x, big.NewInt(int64(n)), nil)
}

func product(factors ...*big.Int) *big.Int {
	p := big.NewInt(1)
	for _, f := range factors {
		p.Mul(p, f)
	}
	return p
}
