package prob

import (
	"errors"
	"fmt"
	"math/big"
)

// Limits on size.
const (
	MaxOutcomes = 1_000_000     // different outcomes in a Dist or a Sample
	MaxCount    = 100_000       // things to choose from, tries in a Dist, copies to add
	MaxTrials   = 1_000_000_000 // trials in an Experiment
	MaxDice     = 10_000        // dice in one expression
	MaxSides    = 1_000_000     // sides of a die
)

const (
	maxValue      = 1e15    // an outcome's numerator or denominator; float64 tells all these apart
	maxWeightBits = 1 << 16 // the denominator of a Dist's chances
	maxTableBits  = 1 << 29 // all of a Dist's weights together
	maxCaseBits   = 1 << 30 // the distributions of all the cases that are mixed
	maxPowerBits  = 1 << 22 // the denominator of one chance raised to a power
	maxWork       = 3e9     // multiplications of machine words in one calculation
)

// ErrTooLarge is wrapped by every error that comes of a limit on size rather
// than of a question that makes no sense.
var ErrTooLarge = errors.New("too large")

func tooLarge(format string, args ...any) error {
	return fmt.Errorf("%w: %s", ErrTooLarge, fmt.Sprintf(format, args...))
}

// A budget counts the work that a calculation has asked for. Work is counted
// before it is done, and never timed, so every machine refuses the same things.
type budget struct{ spent float64 }

// multiplications returns the work of count multiplications of numbers with the given bits.
func multiplications(count float64, bitsA, bitsB int) float64 {
	const bookkeeping = 60
	return count * (bookkeeping + float64(bitsA/64+1)*float64(bitsB/64+1))
}

func (b *budget) multiply(count float64, bitsA, bitsB int) error {
	return b.spend(multiplications(count, bitsA, bitsB))
}

// spend asks for work. What it refuses is not counted.
func (b *budget) spend(work float64) error {
	if b.spent+work > maxWork {
		return errTooMuchWork
	}
	b.spent += work
	return nil
}

var errTooMuchWork = tooLarge("counting every case would take too long; use smaller numbers, or an experiment")

// checkTable refuses a Dist with too many outcomes, or with weights too long.
func checkTable(outcomes, bits float64) error {
	switch {
	case outcomes > MaxOutcomes:
		return tooLarge("there are more than %d different outcomes; use smaller numbers, or round them", MaxOutcomes)
	case bits > maxWeightBits || outcomes*bits > maxTableBits:
		return tooLarge("the exact chances have too many digits; use smaller numbers, or an experiment")
	}
	return nil
}

func checkValues(sizes ...float64) error {
	for _, size := range sizes {
		if size > maxValue || size < -maxValue {
			return tooLarge("outcomes need more than 15 digits over a common denominator; use smaller numbers, or round them")
		}
	}
	return nil
}

func checkCount(what string, n, least int) error {
	switch {
	case n < least:
		return fmt.Errorf("%s is %d; it must be at least %d", what, n, least)
	case n > MaxCount:
		return tooLarge("%s is %d; the limit is %d", what, n, MaxCount)
	}
	return nil
}

func checkChances(chances ...*big.Rat) error {
	for _, p := range chances {
		switch {
		case p == nil:
			return errors.New("a chance is missing or is not a number; give one such as big.NewRat(1, 20) or prob.Percent(5)")
		case p.Sign() < 0 || p.Num().Cmp(p.Denom()) > 0:
			return fmt.Errorf("%g is not a chance; give one from 0 to 1, such as 1/20 for 5 %%", Float(p))
		case p.Denom().BitLen() > maxPowerBits:
			return tooLarge("a chance has too many digits; round it")
		}
	}
	return nil
}
