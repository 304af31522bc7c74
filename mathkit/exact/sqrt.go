package exact

import "math/big"

const (
	// maxNestedRoots bounds the independent roots under a root: each triples the work.
	maxNestedRoots = 4
	// maxFactorBits bounds the numbers that are searched for square factors.
	maxFactorBits = 2048
	// maxTrialDivisor bounds that search in a number of more than 64 bits.
	maxTrialDivisor = 1 << 16
)

// Sqrt returns the square root of x in its simplest form: √12 is 2√3,
// √(1/2) is √2/2, and √(3+2√2) is 1+√2.
//
// It fails with [ErrNegativeRoot]; with [ErrNoClosedForm] for a root such as
// √(1+√2), which is not a Number; and with [ErrTooLarge] when the square factors
// cannot be found quickly, which never happens to a fraction of 64-bit integers.
func Sqrt(x Number) (Number, error) {
	if x.Sign() < 0 {
		return Number{}, ErrNegativeRoot
	}
	r, ok := x.Rat()
	if !ok {
		return denest(x)
	}
	if r.Sign() == 0 {
		return Number{}, nil
	}
	// √(a²m / b²n) = a√(mn) / bn, and m and n share no factor.
	a, m, okAbove := splitSquare(r.Num())
	b, n, okBelow := splitSquare(r.Denom())
	if !okAbove || !okBelow {
		return Number{}, ErrTooLarge
	}
	return fromTerms([]Term{{new(big.Rat).SetFrac(a, b.Mul(b, n)), m.Mul(m, n)}}), nil
}

// denest uses √(a ± b) = √((a+d)/2) ± √((a−d)/2), where d = √(a² − b²) and
// b holds the terms with one chosen root. That helps only if a + d has fewer
// roots than a ± b; if it has not, the root cannot be denested at all.
func denest(x Number) (Number, error) {
	roots := x.independentRoots(maxNestedRoots)
	if roots > maxNestedRoots {
		return Number{}, ErrTooLarge
	}
	conjugate, half := x.conjugate(), reduced(1, 2)
	if conjugate.Sign() < 0 {
		return Number{}, ErrNoClosedForm
	}
	d, err := Sqrt(x.Mul(conjugate))
	if err != nil {
		return Number{}, err
	}
	a := x.Add(conjugate).Mul(half)
	if a.Add(d).independentRoots(roots) >= roots || a.Sub(d).independentRoots(roots) >= roots {
		return Number{}, ErrNoClosedForm
	}
	u, err := Sqrt(a.Add(d).Mul(half))
	if err != nil {
		return Number{}, err
	}
	v, err := Sqrt(a.Sub(d).Mul(half))
	if err != nil {
		return Number{}, err
	}
	if x.Cmp(a) < 0 {
		return u.Sub(v), nil
	}
	return u.Add(v), nil
}

// splitSquare writes n > 0 as root² × free, where free has no square factor.
func splitSquare(n *big.Int) (root, free *big.Int, ok bool) {
	root, free = big.NewInt(1), big.NewInt(1)
	rest := new(big.Int).Set(n)
	if !rest.IsUint64() {
		if r, ok := wholeRoot(rest); ok {
			return r, free, true
		}
		if rest.BitLen() > maxFactorBits {
			return nil, nil, false
		}
	}
	// take moves every factor p out of rest.
	take := func(p *big.Int) {
		for odd := true; divides(p, rest); odd = !odd {
			rest.Quo(rest, p)
			if odd {
				free.Mul(free, p)
			} else {
				free.Quo(free, p)
				root.Mul(root, p)
			}
		}
	}
	p := uint64(2)
	for ; !rest.IsUint64() && p < maxTrialDivisor; p += 1 + p&1 {
		take(new(big.Int).SetUint64(p))
	}
	// With no factor below its cube root, rest is 1, a prime, the product of
	// two primes or the square of one.
	searched := rest.IsUint64()
	if searched {
		for m := rest.Uint64(); p <= m/(p*p); p += 1 + p&1 {
			if m%p == 0 {
				take(new(big.Int).SetUint64(p))
				m = rest.Uint64()
			}
		}
	}
	if r, ok := wholeRoot(rest); ok {
		return root.Mul(root, r), free, true
	}
	return root, free.Mul(free, rest), searched || rest.ProbablyPrime(1)
}

// wholeRoot returns √n if it is a whole number.
func wholeRoot(n *big.Int) (*big.Int, bool) {
	root := new(big.Int).Sqrt(n)
	return root, new(big.Int).Mul(root, root).Cmp(n) == 0
}
