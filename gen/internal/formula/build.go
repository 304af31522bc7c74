package formula

import (
	"math/big"
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// The functions of this file tidy as a hand would: they work out numbers, collect
// like terms and repeated factors, and drop 0 and 1. They multiply no bracket out.

// Number returns n as a formula. If decimal is set, a fraction that ends is written with a point.
func Number(n exact.Number, decimal bool) *Expr { return term{n, decimal, nil}.expr() }

// A term is a number times whole powers of other formulas.
type term struct {
	coefficient exact.Number
	decimal     bool
	factors     []factor
}

type factor struct {
	base     *Expr
	text     string // of the base
	exponent int
}

func termOf(e *Expr) term {
	t := term{coefficient: exact.Int(1)}
	above, below, negative := e.factors()
	for i, f := range slices.Concat(above, below) {
		sign := 1
		if i >= len(above) {
			sign = -1
		}
		if n, ok := f.Exact(); ok {
			if n, ok := raise(n, exact.Int(int64(sign))); ok {
				t.coefficient, t.decimal = t.coefficient.Mul(n), t.decimal || f.HasDecimal()
				continue
			}
		}
		base, exponent := f.raised()
		t.multiply(factor{base, base.String(), sign * exponent})
	}
	if negative {
		t.coefficient = t.coefficient.Neg()
	}
	return t
}

func (t *term) multiply(f factor) {
	if i := slices.IndexFunc(t.factors, func(g factor) bool { return g.text == f.text }); i >= 0 {
		t.factors[i].exponent += f.exponent
	} else {
		t.factors = append(t.factors, f)
	}
	t.factors = slices.DeleteFunc(t.factors, func(f factor) bool { return f.exponent == 0 })
}

// like reports whether two terms differ only in their coefficients.
func (t term) like(u term) bool {
	return len(t.factors) == len(u.factors) && !slices.ContainsFunc(t.factors, func(f factor) bool {
		return !slices.ContainsFunc(u.factors, func(g factor) bool { return f.text == g.text && f.exponent == g.exponent })
	})
}

// rank puts factors in their usual order: 2πr(1 + t) cos θ.
func (f factor) rank() int {
	switch {
	case f.base == Pi:
		return 0
	case f.base.op == symbol:
		return 1
	case f.base.op == call:
		return 3
	}
	return 2
}

func (t term) expr() *Expr {
	parts := t.coefficient.Terms()
	if len(parts) == 0 {
		return whole(0)
	}
	var above, below []*Expr
	if len(parts) > 1 {
		above = []*Expr{node(sum, each(parts, func(part exact.Term) *Expr { return Number(valueOf(part), t.decimal) })...)}
	} else {
		above, below = numerals(parts[0], t.decimal)
	}
	for _, f := range slices.SortedStableFunc(slices.Values(t.factors), func(f, g factor) int { return f.rank() - g.rank() }) {
		e := f.base
		if size := max(f.exponent, -f.exponent); size > 1 {
			e = node(power, e, whole(size))
		}
		if f.exponent > 0 {
			above = append(above, e)
		} else {
			below = append(below, e)
		}
	}
	e := whole(1)
	if len(above) > 0 {
		e = node(product, above...)
	}
	if len(below) > 0 {
		e = node(quotient, e, node(product, below...))
	}
	if len(parts) == 1 && parts[0].Coefficient.Sign() < 0 {
		return node(negation, e)
	}
	return e
}

func valueOf(part exact.Term) exact.Number {
	root, _ := exact.Sqrt(exact.FromBigInt(part.Radicand)) // it came from a number
	return root.Mul(exact.FromRat(part.Coefficient))
}

// numerals returns the factors that write the size of a coefficient, above and below the bar.
func numerals(part exact.Term, decimal bool) (above, below []*Expr) {
	const mostPlaces = 12
	size := new(big.Rat).Abs(part.Coefficient)
	if places, ends := size.FloatPrec(); decimal && ends && 0 < places && places <= mostPlaces {
		above = append(above, newNumeral(exact.FromRat(size), places))
	} else {
		if size.Num().BitLen() > 1 {
			above = append(above, newNumeral(exact.FromBigInt(size.Num()), 0))
		}
		if !size.IsInt() {
			below = append(below, newNumeral(exact.FromBigInt(size.Denom()), 0))
		}
	}
	if part.Radicand.BitLen() > 1 {
		above = append(above, newCall(Sqrt, newNumeral(exact.FromBigInt(part.Radicand), 0)))
	}
	return above, below
}

// Add returns the sum of the formulas.
func Add(addends ...*Expr) *Expr {
	var terms []term
	for _, e := range node(sum, addends...).terms() {
		t := termOf(e)
		if i := slices.IndexFunc(terms, t.like); i >= 0 {
			terms[i].coefficient, terms[i].decimal = terms[i].coefficient.Add(t.coefficient), terms[i].decimal || t.decimal
		} else {
			terms = append(terms, t)
		}
	}
	return sumOf(slices.DeleteFunc(terms, func(t term) bool { return t.coefficient.IsZero() }))
}

func sumOf(terms []term) *Expr {
	if len(terms) == 0 {
		return whole(0)
	}
	return node(sum, node(sum, each(terms, term.expr)...).terms()...)
}

// Neg returns −e.
func Neg(e *Expr) *Expr { return termOf(node(negation, e)).expr() }

// Mul returns the product of the formulas.
func Mul(factors ...*Expr) *Expr { return termOf(node(product, factors...)).expr() }

// Div returns a / b.
func Div(a, b *Expr) *Expr { return termOf(node(quotient, a, b)).expr() }

// Pow returns base to a power.
func Pow(base, exponent *Expr) *Expr {
	e := node(power, base, exponent)
	if raised, n := e.raised(); raised != e {
		t := termOf(base)
		if coefficient, ok := raise(t.coefficient, exact.Int(int64(n))); ok {
			out := term{coefficient: coefficient, decimal: t.decimal}
			for _, f := range t.factors {
				out.multiply(factor{f.base, f.text, f.exponent * n})
			}
			return out.expr()
		} else if n < 0 {
			return node(quotient, whole(1), Pow(base, whole(-n)))
		}
	}
	return worked(e)
}

// Apply returns a function of its arguments. It takes a minus out of an angle: sin(−θ) is −sin θ.
func Apply(f Function, args ...*Expr) *Expr {
	e := newCall(f, args...)
	switch {
	case !e.takesAngle() || args[0].op != negation:
		return worked(e)
	case f == Cos:
		return Apply(f, args[0].args[0])
	}
	return Neg(Apply(f, args[0].args[0]))
}

// worked returns e as a number, if it is exactly one.
func worked(e *Expr) *Expr {
	if n, ok := e.Exact(); ok {
		return Number(n, e.HasDecimal())
	}
	return e
}

// Substitute returns e with each named symbol replaced by a formula.
func (e *Expr) Substitute(values map[string]*Expr) *Expr {
	if value, ok := values[e.name]; ok && e.op == symbol {
		return value
	}
	args := each(e.args, func(a *Expr) *Expr { return a.Substitute(values) })
	switch e.op {
	case sum:
		return Add(args...)
	case negation, product, quotient:
		return termOf(e.with(args)).expr()
	case power:
		return Pow(args[0], args[1])
	case call:
		return Apply(Function(e.name), args...)
	}
	return e
}
