package exact

import (
	"cmp"
	"math/big"
	"strings"
)

// maxPlaces bounds the decimal places, before or after the point, of a rounding.
const maxPlaces = 10_000

// Sign returns −1, 0 or +1. It is right however nearly the terms of x cancel.
func (x Number) Sign() int {
	switch {
	case x.small():
		return cmp.Compare(x.num, 0)
	case len(x.terms) == 1:
		return x.terms[0].Coefficient.Sign()
	}
	scaled, _ := x.approximate(1)
	return scaled.Sign()
}

// Cmp returns −1 if x < y, 0 if x = y and +1 if x > y.
func (x Number) Cmp(y Number) int { return x.Sub(y).Sign() }

// Float64 returns x as a float64, however nearly its terms cancel.
// A value too large for a float64 gives an infinity.
func (x Number) Float64() float64 {
	const exactly = 1 << 53 // whole numbers up to here convert with no rounding
	if x.small() && max(x.num, -x.num) <= exactly && x.den() <= exactly {
		return float64(x.num) / float64(x.den())
	}
	r, ok := x.Rat()
	if !ok {
		scaled, shift := x.approximate(128)
		r = new(big.Rat).SetFrac(scaled, new(big.Int).Lsh(big.NewInt(1), shift))
	}
	f, _ := r.Float64()
	return f
}

// approximate returns x × 2^shift, right to at least the given number of bits.
// Roots of different square-free integers never cancel altogether, so for
// x ≠ 0 some shift is always enough.
func (x Number) approximate(goodBits int) (scaled *big.Int, shift uint) {
	errorBits := big.NewInt(int64(len(x.terms))).BitLen()
	for shift = uint(goodBits) + 32; ; shift *= 2 {
		if scaled = x.scaled(shift); scaled.BitLen() > errorBits+goodBits {
			return scaled, shift
		}
	}
}

// scaled returns x × 2^shift, out by less than 1 for each term.
func (x Number) scaled(shift uint) *big.Int {
	total, n := new(big.Int), new(big.Int)
	for _, t := range x.terms {
		// |p|√r / q × 2^shift = √(p² r 4^shift) / q
		p := t.Coefficient.Num()
		n.Mul(p, p).Mul(n, t.Radicand).Lsh(n, 2*shift).Sqrt(n).Quo(n, t.Coefficient.Denom())
		if p.Sign() < 0 {
			n.Neg(n)
		}
		total.Add(total, n)
	}
	return total
}

// Floor returns the greatest whole number that is at most x.
func (x Number) Floor() Number {
	if x.small() {
		n := x.num / x.den()
		if x.num%x.den() < 0 {
			n--
		}
		return Int(n)
	}
	// The estimate is out by at most 1.
	const shift = 64
	scaled := x.scaled(shift)
	n := FromBigInt(scaled.Rsh(scaled, shift))
	if n.Cmp(x) > 0 {
		return n.Sub(Int(1))
	}
	if next := n.Add(Int(1)); next.Cmp(x) <= 0 {
		return next
	}
	return n
}

// Ceil returns the least whole number that is at least x.
func (x Number) Ceil() Number { return x.Neg().Floor().Neg() }

// Round returns x to the given number of decimal places, with a half going
// away from zero: to two places, 2.675 is 2.68 and −1/8 is −0.13.
// Places −1 rounds to tens. Places beyond ±10,000 count as ±10,000.
func (x Number) Round(places int) Number {
	places = min(max(places, -maxPlaces), maxPlaces)
	return x.units(places).Mul(powerOfTen(-places))
}

// units returns the whole number nearest to x × 10^places.
func (x Number) units(places int) Number {
	n := x.Abs().Mul(powerOfTen(places)).Add(reduced(1, 2)).Floor()
	return n.Mul(Int(int64(x.Sign())))
}

// Decimal writes x, rounded as by [Number.Round], with exactly that many digits
// after the point. What rounds to zero has no sign: −0.001 to two places is "0.00".
func (x Number) Decimal(places int) string {
	if places <= 0 {
		return x.Round(places).String()
	}
	places = min(places, maxPlaces)
	n := x.units(places)
	digits := n.Abs().String()
	digits = strings.Repeat("0", max(0, places+1-len(digits))) + digits
	point := len(digits) - places
	text := digits[:point] + "." + digits[point:]
	if n.Sign() < 0 {
		return "-" + text
	}
	return text
}

func powerOfTen(n int) Number {
	if n < 0 {
		inverse, _ := powerOfTen(-n).reciprocal() // a positive whole number always has one
		return inverse
	}
	if n > 18 {
		return FromBigInt(new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(n)), nil))
	}
	power := int64(1)
	for range n {
		power *= 10
	}
	return Int(power)
}
