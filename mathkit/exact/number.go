// Package exact does arithmetic as it is done on paper: 1/3 stays a third,
// cos 30° stays √3/2, and nothing is rounded until you ask.
//
// A [Number] is a sum of fractions times square roots. [Vec], [Matrix] and
// [Transform] are built from Numbers. They share no arithmetic with the
// floating-point types of mathkit, so each can be used to check the other.
package exact

import (
	"math"
	"math/big"
	"math/bits"
)

// A Number is a sum of rationals times square roots of square-free integers,
// such as 1/2 + 3√2/4, of any size. The zero value is 0.
//
// Numbers never change, so they may be copied and shared freely.
// Compare them with [Number.Equal] or [Number.Cmp].
type Number struct {
	// Every value has one representation. A fraction in lowest terms whose parts
	// are both at most MaxInt64 in size is num/(denLess1+1), and terms is nil.
	// Any other value is the sum of terms: none zero, by rising radicand.
	num, denLess1 int64
	terms         []Term
}

// A Term is Coefficient × √Radicand. The radicand is positive and has no
// square factor; it is 1 in the rational term.
type Term struct {
	Coefficient *big.Rat
	Radicand    *big.Int
}

// Int returns the whole number n.
func Int(n int64) Number {
	if n == math.MinInt64 {
		return FromBigInt(big.NewInt(n))
	}
	return Number{num: n}
}

// Frac returns p/q. If q is zero, ok is false.
func Frac(p, q int64) (x Number, ok bool) {
	switch {
	case q == 0:
		return Number{}, false
	case p == math.MinInt64 || q == math.MinInt64:
		return FromRat(big.NewRat(p, q)), true
	case q < 0:
		return reduced(-p, -q), true
	}
	return reduced(p, q), true
}

// FromRat returns the value of r, which it does not keep.
func FromRat(r *big.Rat) Number {
	return fromTerms([]Term{{new(big.Rat).Set(r), big.NewInt(1)}})
}

// FromBigInt returns the value of n, which it does not keep.
func FromBigInt(n *big.Int) Number {
	return fromTerms([]Term{{new(big.Rat).SetInt(n), big.NewInt(1)}})
}

// reduced returns p/q in lowest terms, for q > 0 and p > MinInt64.
func reduced(p, q int64) Number {
	if q == 1 {
		return Number{num: p}
	}
	g, rest := max(p, -p), q
	for rest != 0 {
		g, rest = rest, g%rest
	}
	return Number{num: p / g, denLess1: q/g - 1}
}

// fromTerms takes over terms, which have distinct radicands in rising order.
func fromTerms(terms []Term) Number {
	kept := terms[:0]
	for _, t := range terms {
		if t.Coefficient.Sign() != 0 {
			kept = append(kept, t)
		}
	}
	if len(kept) == 0 {
		return Number{}
	}
	if len(kept) == 1 && kept[0].rational() {
		p, q := kept[0].Coefficient.Num(), kept[0].Coefficient.Denom()
		if p.BitLen() < 64 && q.BitLen() < 64 {
			return Number{num: p.Int64(), denLess1: q.Int64() - 1}
		}
	}
	return Number{terms: kept}
}

func (t Term) rational() bool { return isOne(t.Radicand) }

func isOne(n *big.Int) bool { return n.IsInt64() && n.Int64() == 1 }

func (x Number) small() bool { return x.terms == nil }

func (x Number) den() int64 { return x.denLess1 + 1 }

// sum returns the terms of x, which the caller must not change.
func (x Number) sum() []Term {
	if x.small() && x.num != 0 {
		return []Term{{big.NewRat(x.num, x.den()), big.NewInt(1)}}
	}
	return x.terms
}

// Terms returns a copy of the terms of x: the rational term first, then the
// roots by rising radicand. No term is zero, so 0 has none.
func (x Number) Terms() []Term {
	var terms []Term
	for _, t := range x.sum() {
		terms = append(terms, Term{new(big.Rat).Set(t.Coefficient), new(big.Int).Set(t.Radicand)})
	}
	return terms
}

// Size returns roughly how many bits it takes to write x down. The time that
// arithmetic takes grows with it, so limit it when the input is not your own.
func (x Number) Size() int {
	if x.small() {
		return bits.Len64(uint64(max(x.num, -x.num))) + bits.Len64(uint64(x.den()))
	}
	size := 0
	for _, t := range x.terms {
		size += t.Coefficient.Num().BitLen() + t.Coefficient.Denom().BitLen() + t.Radicand.BitLen()
	}
	return size
}

// IsZero reports whether x is 0.
func (x Number) IsZero() bool { return x.small() && x.num == 0 }

// Equal reports whether x and y are the same number.
func (x Number) Equal(y Number) bool {
	if x.num != y.num || x.denLess1 != y.denLess1 || len(x.terms) != len(y.terms) {
		return false
	}
	for i, t := range x.terms {
		if u := y.terms[i]; t.Radicand.Cmp(u.Radicand) != 0 || t.Coefficient.Cmp(u.Coefficient) != 0 {
			return false
		}
	}
	return true
}

// Int64 returns x if it is a whole number that fits in an int64.
func (x Number) Int64() (n int64, ok bool) {
	if x.small() {
		if x.den() != 1 {
			return 0, false
		}
		return x.num, true
	}
	if whole, ok := x.BigInt(); ok && whole.IsInt64() {
		return whole.Int64(), true
	}
	return 0, false
}

// BigInt returns a copy of x if it is a whole number.
func (x Number) BigInt() (n *big.Int, ok bool) {
	if r, ok := x.Rat(); ok && r.IsInt() {
		return r.Num(), true
	}
	return nil, false
}

// Rat returns a copy of x if it has no square root in it.
func (x Number) Rat() (r *big.Rat, ok bool) {
	switch {
	case x.small():
		return big.NewRat(x.num, x.den()), true
	case len(x.terms) == 1 && x.terms[0].rational():
		return new(big.Rat).Set(x.terms[0].Coefficient), true
	}
	return nil, false
}
