package prob

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
)

var errEndlessWait = errors.New("with a chance of 0 the wait never ends; give a chance above 0")

// allMiss returns (1−p)ⁿ, the chance that n independent tries all fail.
func allMiss(p *big.Rat, n int) (*big.Rat, error) {
	if err := checkChances(p); err != nil {
		return nil, err
	}
	if n < 0 {
		return nil, fmt.Errorf("the number of tries is %d; it must be at least 0", n)
	}
	if float64(n)*log2(p.Denom()) > maxPowerBits {
		return nil, tooLarge("the exact chance over %d tries has more than a million digits; work out (1−p)ⁿ with math.Pow", n)
	}
	miss := complement(p)
	return lowestTerms(power(miss.Num(), n), power(miss.Denom(), n)), nil
}

// AtLeastOne returns 1 − (1−p)ⁿ, the chance of a success somewhere in n
// independent tries. A 5 % drop comes within 20 kills only 64.15 % of the time.
func AtLeastOne(p *big.Rat, n int) (*big.Rat, error) {
	none, err := allMiss(p, n)
	if err != nil {
		return nil, err
	}
	return complement(none), nil
}

// FirstSuccessAt returns (1−p)ᵏ⁻¹ p, the chance that try k is the first to
// succeed. Tries count from 1. This is the geometric distribution, which has
// no last outcome: until(5%) in dice notation. [Pity] cuts it short.
func FirstSuccessAt(p *big.Rat, k int) (*big.Rat, error) {
	if k < 1 {
		return nil, fmt.Errorf("there is no try %d; tries count from 1", k)
	}
	before, err := allMiss(p, k-1)
	if err != nil {
		return nil, err
	}
	return lowestTerms(product(before.Num(), p.Num()), product(before.Denom(), p.Denom())), nil
}

// WaitMean returns 1/p, the mean number of tries up to and including the first
// success.
func WaitMean(p *big.Rat) (*big.Rat, error) {
	if err := checkChances(p); err != nil {
		return nil, err
	}
	if p.Sign() == 0 {
		return nil, errEndlessWait
	}
	return new(big.Rat).Inv(p), nil
}

// WaitVariance returns (1−p)/p², the variance of the number of tries up to and
// including the first success.
func WaitVariance(p *big.Rat) (*big.Rat, error) {
	mean, err := WaitMean(p)
	if err != nil {
		return nil, err
	}
	return mean.Mul(complement(p), mean.Mul(mean, mean)), nil
}

// TriesNeeded returns the smallest n with 1 − (1−p)ⁿ ≥ target. For a 5 % drop,
// being 50, 90 and 99 % sure takes 14, 45 and 90 kills.
//
// On paper n = ⌈log(1−target) / log(1−p)⌉. In floating point that is one out
// when the target is met exactly, so this searches for n instead.
func TriesNeeded(p, target *big.Rat) (int, error) {
	if err := checkChances(p, target); err != nil {
		return 0, err
	}
	switch {
	case target.Sign() == 0:
		return 0, nil
	case p.Sign() == 0:
		return 0, errEndlessWait
	case p.IsInt():
		return 1, nil
	case target.IsInt():
		return 0, errors.New("no number of tries makes success certain; give a target below 1")
	}
	if err := cmp.Or(checkTable(1, log2(p.Denom())), checkTable(1, log2(target.Denom()))); err != nil {
		return 0, err
	}
	miss, risk := complement(p), complement(target)
	tooFew, enough := 0, 1
	for !powerAtMost(miss, enough, risk) {
		if enough > math.MaxInt/2 {
			return 0, tooLarge("it takes more than %d tries; give a larger chance", enough)
		}
		tooFew, enough = enough, 2*enough
	}
	for enough-tooFew > 1 {
		if middle := tooFew + (enough-tooFew)/2; powerAtMost(miss, middle, risk) {
			enough = middle
		} else {
			tooFew = middle
		}
	}
	return enough, nil
}

// powerAtMost decides whether xⁿ ≤ limit. The exact power may have billions of
// digits, so it is first trapped between two roundings, ever closer together.
func powerAtMost(x *big.Rat, n int, limit *big.Rat) bool {
	for bits := uint(128); float64(bits) < float64(n)*log2(x.Denom()); bits *= 2 {
		if roundedPower(x, n, bits, big.ToPositiveInf).Cmp(roundedPower(limit, 1, bits, big.ToZero)) <= 0 {
			return true
		}
		if roundedPower(x, n, bits, big.ToZero).Cmp(roundedPower(limit, 1, bits, big.ToPositiveInf)) > 0 {
			return false
		}
	}
	return product(power(x.Num(), n), limit.Denom()).Cmp(product(power(x.Denom(), n), limit.Num())) <= 0
}

// roundedPower returns xⁿ by repeated squaring, always rounding the same way.
func roundedPower(x *big.Rat, n int, bits uint, mode big.RoundingMode) *big.Float {
	square := new(big.Float).SetPrec(bits).SetMode(mode).SetRat(x)
	result := new(big.Float).SetPrec(bits).SetMode(mode).SetInt64(1)
	for ; n > 0; n /= 2 {
		if n%2 == 1 {
			result.Mul(result, square)
		}
		square.Mul(square, square)
	}
	return result
}
