package exact

import (
	"errors"
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// The reasons why a calculation has no result. Test for them with [errors.Is].
var (
	ErrDivideByZero = errors.New("division by zero")
	ErrNegativeRoot = errors.New("a negative number has no square root")
	ErrNoClosedForm = errors.New("the result cannot be written with fractions and square roots of whole numbers")
	ErrTooLarge     = errors.New("the number is too large to work with exactly")
	ErrSingular     = errors.New("the matrix has no inverse, because its determinant is 0")
)

const (
	// maxDivisorRoots bounds the independent roots in a divisor.
	// Each one doubles both the number of terms in the quotient and their length.
	maxDivisorRoots = 6
	// maxPowerSize and maxPowerTerms bound every step towards a power.
	maxPowerSize  = 1 << 17
	maxPowerTerms = 128
)

// Add returns x + y.
func (x Number) Add(y Number) Number {
	if x.small() && y.small() {
		a, okA := mul64(x.num, y.den())
		b, okB := mul64(y.num, x.den())
		q, okQ := mul64(x.den(), y.den())
		if p := a + b; okA && okB && okQ && (p > a) == (b > 0) && p != math.MinInt64 {
			return reduced(p, q)
		}
	}
	return collect(slices.Concat(x.sum(), y.sum()))
}

// Sub returns x − y.
func (x Number) Sub(y Number) Number { return x.Add(y.Neg()) }

// Neg returns −x.
func (x Number) Neg() Number {
	if x.small() {
		return Number{num: -x.num, denLess1: x.denLess1}
	}
	return x.negating(func(Term) bool { return true })
}

// Abs returns |x|.
func (x Number) Abs() Number {
	if x.Sign() < 0 {
		return x.Neg()
	}
	return x
}

// Mul returns x × y.
func (x Number) Mul(y Number) Number {
	if x.IsZero() || y.IsZero() {
		return Number{}
	}
	if x.small() && y.small() {
		p, okP := mul64(x.num, y.num)
		q, okQ := mul64(x.den(), y.den())
		if okP && okQ {
			return reduced(p, q)
		}
	}
	xs, ys := x.sum(), y.sum()
	products := make([]Term, 0, len(xs)*len(ys))
	for _, s := range xs {
		for _, t := range ys {
			products = append(products, s.mul(t))
		}
	}
	return collect(products)
}

// mul uses √(ga) × √(gb) = g√(ab), where g is all that the radicands share.
func (t Term) mul(u Term) Term {
	c := new(big.Rat).Mul(t.Coefficient, u.Coefficient)
	switch {
	case t.rational():
		return Term{c, u.Radicand}
	case u.rational():
		return Term{c, t.Radicand}
	}
	g := new(big.Int).GCD(nil, nil, t.Radicand, u.Radicand)
	r := new(big.Int).Mul(t.Radicand, u.Radicand)
	if !isOne(g) {
		r.Quo(r, g).Quo(r, g)
		c.Mul(c, new(big.Rat).SetInt(g))
	}
	return Term{c, r}
}

// Div returns x / y, with no root left in a denominator: 1/(1+√2) is −1+√2.
//
// If y is zero, ok is false. It is also false if y holds more than six
// independent roots (√2, √3 and √6 count as two), since the quotient would
// run to hundreds of terms.
func (x Number) Div(y Number) (quotient Number, ok bool) {
	inverse, err := y.reciprocal()
	return x.Mul(inverse), err == nil
}

func (x Number) reciprocal() (Number, error) {
	switch {
	case x.IsZero():
		return Number{}, ErrDivideByZero
	case x.small():
		inverse, _ := Frac(x.den(), x.num)
		return inverse, nil
	}
	if x.independentRoots(maxDivisorRoots) > maxDivisorRoots {
		return Number{}, ErrTooLarge
	}
	// Multiplying above and below by a conjugate clears one root from below.
	above, below := Int(1), x
	for {
		if r, ok := below.Rat(); ok {
			return above.Mul(FromRat(r.Inv(r))), nil
		}
		c := below.conjugate()
		above, below = above.Mul(c), below.Mul(c)
	}
}

// Pow returns x to the power n, where 0 to the power 0 is 1.
// It fails with [ErrDivideByZero] for a negative power of 0, and with
// [ErrTooLarge] for a result of more than about 40,000 digits.
func (x Number) Pow(n int) (Number, error) {
	count := uint(n)
	if n < 0 {
		inverse, err := x.reciprocal()
		if err != nil {
			return Number{}, err
		}
		x, count = inverse, -count
	}
	power := Int(1)
	for bit := bits.Len(count) - 1; bit >= 0; bit-- {
		if len(power.terms) > maxPowerTerms || 2*power.Size() > maxPowerSize {
			return Number{}, ErrTooLarge
		}
		power = power.Mul(power)
		if count>>bit&1 == 1 {
			if len(power.terms)*len(x.terms) > maxPowerTerms*maxPowerTerms {
				return Number{}, ErrTooLarge
			}
			power = power.Mul(x)
		}
	}
	return power, nil
}

// conjugate writes an irrational x as a + b√g, where no radicand in a or b
// shares a factor with g, and returns a − b√g.
func (x Number) conjugate() Number {
	g := splitter(x.radicands())
	return x.negating(func(t Term) bool { return divides(g, t.Radicand) })
}

// independentRoots counts the fewest roots whose products give all those in x.
// It stops counting at limit+1.
func (x Number) independentRoots(limit int) int {
	count := 0
	for radicands := x.radicands(); len(radicands) > 0 && count <= limit; count++ {
		// Gaussian elimination: clear g from the others with one radicand that has it.
		g, pivot := splitter(radicands), Term{new(big.Rat), radicands[0]}
		var rest []*big.Int
		for _, r := range radicands[1:] {
			if divides(g, r) {
				r = pivot.mul(Term{pivot.Coefficient, r}).Radicand
			}
			if !isOne(r) {
				rest = append(rest, r)
			}
		}
		radicands = rest
	}
	return count
}

// radicands returns those of x that are more than 1.
func (x Number) radicands() []*big.Int {
	var radicands []*big.Int
	for _, t := range x.terms {
		if !t.rational() {
			radicands = append(radicands, t.Radicand)
		}
	}
	return radicands
}

// splitter returns a factor g > 1 of the first radicand such that each of the
// others is a multiple of g or shares nothing with it. It does the job of a
// prime factor without any factoring.
func splitter(radicands []*big.Int) *big.Int {
	g := radicands[0]
	for _, r := range radicands[1:] {
		if shared := new(big.Int).GCD(nil, nil, g, r); !isOne(shared) {
			g = shared
		}
	}
	return g
}

func divides(d, n *big.Int) bool { return new(big.Int).Rem(n, d).Sign() == 0 }

// negating returns x with the sign of the chosen terms changed.
func (x Number) negating(chosen func(Term) bool) Number {
	terms := slices.Clone(x.terms)
	for i, t := range terms {
		if chosen(t) {
			terms[i].Coefficient = new(big.Rat).Neg(t.Coefficient)
		}
	}
	return Number{terms: terms}
}

// collect adds up like terms. It takes over the slice, but changes no value in it.
func collect(terms []Term) Number {
	slices.SortFunc(terms, func(s, t Term) int { return s.Radicand.Cmp(t.Radicand) })
	sums := terms[:0]
	for _, t := range terms {
		if last := len(sums) - 1; last >= 0 && sums[last].Radicand.Cmp(t.Radicand) == 0 {
			sums[last].Coefficient = new(big.Rat).Add(sums[last].Coefficient, t.Coefficient)
		} else {
			sums = append(sums, t)
		}
	}
	return fromTerms(slices.Clone(sums)) // the copy lets a long list of products be freed
}

// mul64 returns a × b, and whether it is at most MaxInt64 in size.
func mul64(a, b int64) (int64, bool) {
	hi, lo := bits.Mul64(uint64(max(a, -a)), uint64(max(b, -b)))
	return a * b, hi == 0 && lo <= math.MaxInt64
}
