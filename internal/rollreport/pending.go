package rollreport

import (
	"math/big"

	"example.com/dotcross/mathkit/prob"
)

// Every Dist is finite and exact, and no Dice counts tries, until prob has these methods.

func endless(d prob.Dist) (below, above bool) {
	if d, ok := any(d).(interface{ Endless() (bool, bool) }); ok {
		return d.Endless()
	}
	return false, false
}

func unlisted(d prob.Dist) float64 {
	if d, ok := any(d).(interface{ Unlisted() float64 }); ok {
		return d.Unlisted()
	}
	return 0
}

func countsTries(d prob.Dice) bool {
	c, ok := any(d).(interface{ CountsTries() bool })
	return ok && c.CountsTries()
}

func exactMean(d prob.Dist) (*big.Rat, bool) {
	if d, ok := any(d).(interface{ ExactMean() (*big.Rat, bool) }); ok {
		return d.ExactMean()
	}
	return d.Mean(), true
}

func exactBetween(d prob.Dist, low, high float64) (*big.Rat, bool) {
	if d, ok := any(d).(interface {
		ExactBetween(low, high float64) (*big.Rat, bool)
	}); ok {
		return d.ExactBetween(low, high)
	}
	return d.Chance(func(x float64) bool { return low <= x && x <= high }), true
}
