package prob

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
)

// Wait returns the distribution of the try that first succeeds, when the chance
// changes from try to try: P(k) = chance(k) · (1−chance(1)) ⋯ (1−chance(k−1)).
// Tries count from 1, and the chance must reach 1 in the end.
func Wait(chance func(try int) *big.Rat) (Dist, error) {
	if chance == nil {
		return Dist{}, errNoFunction
	}
	var chances []*big.Rat
	total := big.NewInt(1)
	for try := 1; ; try++ {
		p := chance(try)
		if err := checkChances(p); err != nil {
			return Dist{}, fmt.Errorf("try %d: %w", try, err)
		}
		chances = append(chances, new(big.Rat).Set(p))
		total.Mul(total, p.Denom())
		if try > MaxCount || checkTable(float64(try), float64(total.BitLen())) != nil {
			return Dist{}, tooLarge("success is still not certain after %d tries; make the chance reach 1 sooner", try-1)
		}
		if p.IsInt() && p.Sign() > 0 {
			break
		}
	}
	// Of the players still waiting, each try takes away its share.
	ways, waiting := tally{}, total
	for i, p := range chances {
		lucky := product(waiting, p.Num())
		ways.add(int64(i+1), lucky.Quo(lucky, p.Denom()))
		waiting.Sub(waiting, lucky)
	}
	return ways.dist(1), nil
}

// Pity returns the distribution of the pull that first succeeds, when each has
// chance p but pull number guaranteedAt always does. Its mean is
// (1 − (1−p)^guaranteedAt) / p.
func Pity(p *big.Rat, guaranteedAt int) (Dist, error) {
	return SteadyEncounter(p, 0, guaranteedAt)
}

// SoftPity returns the distribution of the pull that first succeeds, when the
// first `after` pulls have chance p and each later one has `rise` more than the
// one before, up to 1. With p = 0 it is the encounter whose danger grows with
// every step after some safe ones.
func SoftPity(p *big.Rat, after int, rise *big.Rat) (Dist, error) {
	if err := cmp.Or(checkChances(p, rise), checkCount("the number of pulls before the rise", after, 0)); err != nil {
		return Dist{}, err
	}
	if rise.Sign() == 0 {
		return Dist{}, errors.New("with a rise of 0 success is never certain; give a rise above 0, or use Pity")
	}
	return Wait(func(try int) *big.Rat {
		chance := big.NewRat(int64(max(0, try-after)), 1)
		chance.Add(p, chance.Mul(chance, rise))
		if chance.Num().Cmp(chance.Denom()) > 0 {
			chance.SetInt64(1)
		}
		return chance
	})
}

// SteadyEncounter returns the distribution of the step on which a monster
// appears, when the first `safe` steps are safe, each later one has chance p,
// and step number forcedAt always has one.
func SteadyEncounter(p *big.Rat, safe, forcedAt int) (Dist, error) {
	if err := cmp.Or(checkChances(p), checkCount("the number of safe steps", safe, 0), checkCount("the try that always succeeds", forcedAt, safe+1)); err != nil {
		return Dist{}, err
	}
	return Wait(func(step int) *big.Rat {
		switch {
		case step <= safe:
			return new(big.Rat)
		case step < forcedAt:
			return p
		}
		return big.NewRat(1, 1)
	})
}

// BellEncounter returns the distribution of the steps to the next monster, when
// the game takes the mean of several rolls from low to high and rounds it down.
// One roll is [Uniform]; more make a narrower bell. BellEncounter(10, 1, 100)
// is 10d100//10, whose mean the rounding brings from 50.5 down to 50.05.
func BellEncounter(rolls, low, high int) (Dist, error) {
	die, err := Uniform(low, high)
	if err := cmp.Or(err, checkCount("the number of rolls", rolls, 1)); err != nil {
		return Dist{}, err
	}
	sum, err := die.Sum(rolls)
	if err != nil {
		return Dist{}, err
	}
	return sum.combine(overFloored, certain(int64(rolls), 1), new(budget))
}
