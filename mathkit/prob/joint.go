package prob

import (
	"errors"
	"math/rand/v2"
)

// A joint is an operator with its two parts, left and right.
type joint struct {
	outline
	op    operator
	apply func(x, y int64) int64
}

// join makes a joint. A divisor is counted exactly, to be sure it is never 0.
func join(op operator, left, right node, c *calculation) (node, error) {
	var divisors []int64
	if op.divides() {
		var err error
		if divisors, err = listDivisors(op, right, c); err != nil {
			return nil, err
		}
	}
	r, err := op.rule(left.about().span, right.about().span, divisors)
	return &joint{newOutline(r.span, left, right), op, r.apply}, err
}

var errManyDivisors = tooLarge("the divisor has too many values")

// listDivisors returns the numerators that n can take. For a division that
// rounds down, the two ends will do if there is no 0 between them.
func listDivisors(op operator, n node, c *calculation) ([]int64, error) {
	s := n.about().span
	if op == overFloored && (s.low > 0 || s.high < 0) {
		return []int64{s.low, s.high}, nil
	}
	d, err := c.count(n)
	switch {
	case err == nil && d.Exactly(0).Sign() > 0:
		return nil, errZeroDivisor
	case err != nil || d.rounded != nil:
		return nil, errManyDivisors
	}
	divisors := make([]int64, len(d.values))
	for i, v := range d.values {
		divisors[i] = v * (s.den / d.den)
	}
	return divisors, nil
}

func (j *joint) dist(c *calculation) (Dist, error) {
	left, err := c.count(j.parts[0])
	if err != nil {
		return Dist{}, err
	}
	if p, ok := plainSum(j.parts[1]); ok && j.op == plus && left.rounded == nil && left.consecutive() {
		die, err := p.die.dist(c) // adding a die at a time is far quicker than pairing outcomes
		if err != nil {
			return Dist{}, err
		}
		if sum, err := left.addDraws(die, p.count, c.work); err == nil || !c.mayRound(j) {
			return sum, err
		}
	}
	right, err := c.count(j.parts[1])
	if err != nil {
		return Dist{}, err
	}
	d, err := left.combine(j.op, right, c.work)
	if errors.Is(err, ErrTooLarge) && c.mayRound(j) && left.rounded == nil && right.rounded == nil {
		d, err = left.combineRounded(j.op, right, c.work)
	}
	if other, ok := opposites[j.op]; ok && d.rounded != nil {
		// Of X and Y one is the larger and one the smaller, which may well have an end.
		if rest, ok := c.countExactly(&joint{outline: j.outline, op: other}); ok && c.exactWork.spend(left.momentWork()+right.momentWork()+rest.momentWork()) == nil {
			d.rounded.moments = left.moments().plus(right.moments(), 1).plus(rest.moments(), -1)
		}
	}
	return d, err
}

var opposites = map[operator]operator{larger: smaller, smaller: larger}

func (j *joint) roll(r *rand.Rand, named []int64) int64 {
	return j.apply(j.parts[0].roll(r, named), j.parts[1].roll(r, named))
}

func (j *joint) roller(named []block) roller {
	left, right, others := j.parts[0].roller(named), j.parts[1].roller(named), new(block)
	return func(s *stream, results *block) {
		left(s, results)
		right(s, others)
		for i := range results {
			results[i] = j.apply(results[i], others[i])
		}
	}
}
