package formula

import (
	"maps"
	"math/big"
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// A Form is a way of writing a formula that an author can demand. The empty Form allows any.
type Form string

// The forms.
const (
	Expanded   Form = "expanded"   // a sum of unlike terms, with no brackets to multiply out
	Factored   Form = "factored"   // a product with as many factors as the key
	Fraction   Form = "fraction"   // one fraction, cancelled as far as the key
	Simplified Form = "simplified" // no longer than the key
)

// Forms returns every form.
func Forms() []Form { return []Form{Expanded, Factored, Fraction, Simplified} }

// Holds reports whether got, which is equivalent to key, is written in the form.
func (f Form) Holds(key, got *Expr) Finding {
	switch f {
	case Expanded:
		return finding(isExpanded(got))
	case Factored:
		return factored(key, got)
	case Fraction:
		return oneFraction(key, got)
	case Simplified:
		// There is no one simplest form, so a longer one is for the teacher to judge.
		polynomial := isExpanded(key) && isExpanded(got) && !got.has(func(e *Expr) bool { return e.op == call && e.Varies() })
		return max(Unsure, finding(got.letters <= key.letters && !got.has(isUnworked) || polynomial))
	}
	return Yes
}

func finding(holds bool) Finding {
	if holds {
		return Yes
	}
	return No
}

// isUnworked reports whether e is arithmetic on numbers that is still to be done, such as 3 − 5, 2 × 3t or cos 60°.
func isUnworked(e *Expr) bool {
	n, isNumber := e.Exact()
	switch e.op {
	case sum:
		numbers, total := 0, exact.Number{}
		for _, t := range e.terms() {
			if n, ok := t.Exact(); ok && !n.IsZero() {
				numbers, total = numbers+1, total.Add(n)
			}
		}
		return numbers > max(1, len(total.Terms()))
	case product, quotient:
		above, below, _ := e.factors()
		return countNumerals(above) > 1 || countNumerals(below) > 1
	case power, call:
		_, rational := n.Rat()
		return isNumber && (rational || !e.is(Sqrt))
	}
	return false
}

// countNumerals leaves out a 1, which (1/2)3t has only to write its half.
func countNumerals(factors []*Expr) (n int) {
	for _, f := range factors {
		if f.op == numeral && !f.value.Equal(exact.Int(1)) {
			n++
		}
	}
	return n
}

// isExpanded allows one number under the whole sum, as in (t² + 1)/2.
func isExpanded(e *Expr) bool {
	if e.op == quotient && !e.args[1].Varies() && !isUnworked(e) && !e.args[1].has(isUnworked) {
		e = e.args[0]
	}
	if e.has(isUnworked) {
		return false
	}
	var seen []term
	for _, written := range e.terms() {
		t := termOf(written)
		above, below, _ := written.factors()
		if slices.ContainsFunc(slices.Concat(above, below), isBracket) || cancels(above, below) {
			return false
		}
		// t + √3t is collected as far as (1 + √3)t is.
		if slices.ContainsFunc(seen, func(u term) bool {
			return t.like(u) && len(t.coefficient.Add(u.coefficient).Terms()) < len(t.coefficient.Terms())+len(u.coefficient.Terms())
		}) {
			return false
		}
		seen = append(seen, t)
	}
	return true
}

// isBracket reports whether a factor has still to be multiplied out: (t + 1), (t + 1)² or (2t)².
func isBracket(f *Expr) bool {
	base, _ := f.raised()
	return base.Varies() && slices.Contains([]operation{sum, negation, product, quotient}, base.op)
}

func cancels(above, below []*Expr) bool {
	return slices.ContainsFunc(above, func(f *Expr) bool {
		top, _ := f.raised()
		return top.Varies() && slices.ContainsFunc(below, func(g *Expr) bool {
			bottom, _ := g.raised()
			return top.String() == bottom.String()
		})
	})
}

// A factoring is what is counted of a product.
type factoring struct {
	above, below int  // factors that have a symbol, with repeats
	untidy       bool // one of them is not expanded
	divisible    bool // a whole number can still be taken out of one
}

func (f *factoring) add(e *Expr, times int) {
	above, below, _ := e.factors()
	for i, written := range slices.Concat(above, below) {
		base, n := written.raised()
		if n *= times; i >= len(above) {
			n = -n
		}
		switch {
		case !base.Varies():
		case base.op != sum && isBracket(base):
			f.add(base, n)
		default:
			f.above, f.below = f.above+max(n, 0), f.below+max(-n, 0)
			f.untidy, f.divisible = f.untidy || base.op == sum && !isExpanded(base), f.divisible || hasCommonDivisor(base)
		}
	}
}

func hasCommonDivisor(e *Expr) bool {
	return shareDivisor(each(e.terms(), func(t *Expr) exact.Number { return termOf(t).coefficient }))
}

// shareDivisor reports whether the numbers are whole, and all multiples of one above 1.
func shareDivisor(numbers []exact.Number) bool {
	divisor := new(big.Int)
	for _, number := range numbers {
		n, isWhole := number.BigInt()
		if !isWhole {
			return false
		}
		divisor.GCD(nil, nil, divisor, n)
	}
	return divisor.BitLen() > 1
}

func factored(key, got *Expr) Finding {
	var want, have factoring
	want.add(key, 1)
	have.add(got, 1)
	switch {
	case have.above < want.above || have.below < want.below || have.below > 0 && want.below == 0 || have.untidy && got.op == sum:
		return No
	case have.divisible && !want.divisible && want.above+want.below == 1: // taking the number out was the whole task
		return No
	case have.divisible && !want.divisible || have.below > want.below || have.untidy:
		return Unsure
	}
	return Yes
}

func oneFraction(key, got *Expr) Finding {
	above, below, _ := got.factors()
	factors := slices.Concat(above, below)
	inverts := func(e *Expr) bool {
		_, exponent := e.raised()
		return exponent < 0 && e.Varies()
	}
	divides := func(e *Expr) bool { return e.op == quotient && e.args[1].Varies() || inverts(e) }
	if slices.ContainsFunc(factors, func(f *Expr) bool { base, _ := f.raised(); return base.has(divides) }) {
		return No
	}
	var r ring
	want, have := r.ratio(key), r.ratio(got)
	switch {
	case !r.failed && have.below.degree() > want.below.degree():
		return No
	case r.failed || have.isDivisible() && !want.isDivisible():
		return Unsure
	case slices.ContainsFunc(factors, inverts): // (t + 1)t⁻¹ is one fraction in all but its bar
		return Unsure
	}
	return Yes
}

func (q ratio) isDivisible() bool {
	return shareDivisor(slices.AppendSeq(slices.Collect(maps.Values(q.above)), maps.Values(q.below)))
}

// Suits reports whether a key is written so that the form can be demanded of others.
func (f Form) Suits(key *Expr) bool {
	// A key that is a sum would let any sum through.
	return f.Holds(key, key) == Yes && (f != Factored || key.op != sum || degreeOf(key) <= 1)
}

func degreeOf(e *Expr) int {
	var r ring
	return r.ratio(e).above.degree()
}
