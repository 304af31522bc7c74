package prob

import (
	"math"
	"math/big"
)

// moments are E[X] and E[X²], exactly. A nil *moments means that they are not
// known, and so is whatever is worked out from one.
type moments struct{ mean, square *big.Rat }

func newMoments(mean, variance *big.Rat) *moments {
	square := new(big.Rat).Mul(mean, mean)
	return &moments{mean, square.Add(square, variance)}
}

func (d Dist) moments() *moments {
	if d.rounded != nil {
		return d.rounded.moments
	}
	return &moments{d.listedMoment(1), d.listedMoment(2)}
}

// momentWork is the cost of finding the moments and of reckoning with them,
// which is mostly that of putting long fractions in their lowest terms.
func (d Dist) momentWork() float64 {
	const gcds = 20
	switch {
	case d.rounded == nil:
		bits := d.total.BitLen()
		return multiplications(4*float64(len(d.values)), bits, 0) + multiplications(gcds, bits, bits)
	case d.rounded.moments == nil:
		return 0
	}
	bits := d.rounded.moments.square.Denom().BitLen()
	return multiplications(gcds, bits, bits)
}

// listedMoment returns E[Xⁿ] = Σ xⁿ P(x), from the weights.
func (d Dist) listedMoment(n int) *big.Rat {
	if d.empty() {
		return new(big.Rat)
	}
	var sum, term, x big.Int
	for i, w := range d.weights {
		term.Set(w)
		for range n {
			term.Mul(&term, x.SetInt64(d.values[i]))
		}
		sum.Add(&sum, &term)
	}
	return new(big.Rat).SetFrac(&sum, product(d.total, power(big.NewInt(d.den), n)))
}

// Mean returns the expected value, E[X] = Σ x P(x), endless tail and all.
func (d Dist) Mean() *big.Rat {
	mean, _ := d.ExactMean()
	return mean
}

// ExactMean is like [Dist.Mean], and ok says that the fraction is exact, as it
// is for until(5%) and 2*3d6!+1. Otherwise it is worked out from rounded chances.
func (d Dist) ExactMean() (mean *big.Rat, ok bool) {
	if d.rounded == nil || d.rounded.moments == nil {
		return d.listedMoment(1), d.rounded == nil
	}
	return new(big.Rat).Set(d.rounded.moments.mean), true
}

// Variance returns E[X²] − E[X]², the mean squared distance from the mean.
func (d Dist) Variance() *big.Rat {
	variance, _ := d.ExactVariance()
	return variance
}

// ExactVariance is to [Dist.Variance] as [Dist.ExactMean] is to the mean.
func (d Dist) ExactVariance() (variance *big.Rat, ok bool) {
	m := d.moments()
	if ok = m != nil; !ok {
		m = &moments{d.listedMoment(1), d.listedMoment(2)}
	}
	variance = new(big.Rat).Mul(m.mean, m.mean)
	return variance.Sub(m.square, variance), ok
}

// StdDev returns the standard deviation, the square root of the variance.
func (d Dist) StdDev() float64 { return math.Sqrt(Float(d.Variance())) }

// plus adds or takes away n, moment by moment.
func (m *moments) plus(n *moments, sign int64) *moments {
	return m.plusShare(n, big.NewRat(sign, 1))
}

func (m *moments) plusShare(n *moments, share *big.Rat) *moments {
	if m == nil || n == nil {
		return nil
	}
	mean, square := new(big.Rat).Mul(share, n.mean), new(big.Rat).Mul(share, n.square)
	return &moments{mean.Add(mean, m.mean), square.Add(square, m.square)}
}

// moments returns those of X op Y, for independent X and Y, where they follow
// from their own: E[XY] = E[X] E[Y], and E[(X ± Y)²] = E[X²] ± 2 E[X] E[Y] + E[Y²].
func (op operator) moments(d, e Dist) *moments {
	x, y := d.moments(), e.moments()
	if x == nil || y == nil {
		return nil
	}
	if op == over && len(e.values) == 1 {
		op, y = times, &moments{new(big.Rat).Inv(y.mean), new(big.Rat).Inv(y.square)}
	}
	if op == minus {
		op, y = plus, &moments{new(big.Rat).Neg(y.mean), y.square}
	}
	both := new(big.Rat).Mul(x.mean, y.mean)
	switch op {
	case plus:
		sum := x.plus(y, 1)
		sum.square.Add(sum.square, both.Add(both, both))
		return sum
	case times:
		return &moments{both, new(big.Rat).Mul(x.square, y.square)}
	}
	return nil
}

// mixedMoments returns the moments of a [Mix], unless that is too much work.
func mixedMoments(branches []Branch, work *budget) *moments {
	sum := &moments{new(big.Rat), new(big.Rat)}
	for _, b := range branches {
		bits := sum.square.Denom().BitLen() + b.Chance.Denom().BitLen() + b.Dist.total.BitLen()
		if work.spend(multiplications(100, bits, bits)+b.Dist.momentWork()) != nil {
			return nil
		}
		if sum = sum.plusShare(b.Dist.moments(), b.Chance); sum == nil {
			break
		}
	}
	return sum
}
