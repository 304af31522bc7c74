package formula

import (
	"cmp"
	"maps"
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// The limits of multiplying out.
const (
	maxAtoms = 24
	maxWork  = 20_000 // products of two terms, with large coefficients counting as several
)

// A monomial holds the exponent of each of a ring's atoms.
type monomial [maxAtoms]uint16

func (m monomial) degree() (n int) {
	for _, exponent := range m {
		n += int(exponent)
	}
	return n
}

// A polynomial has no zero coefficient.
type polynomial map[monomial]exact.Number

func (p polynomial) add(m monomial, n exact.Number) {
	if p[m] = p[m].Add(n); p[m].IsZero() {
		delete(p, m)
	}
}

func (p polynomial) degree() (n int) {
	for m := range p {
		n = max(n, m.degree())
	}
	return n
}

func constantPolynomial(n exact.Number) polynomial {
	p := polynomial{}
	p.add(monomial{}, n)
	return p
}

// A ratio is a quotient of polynomials, which is not cancelled.
type ratio struct{ above, below polynomial }

// A ring multiplies formulas out. Its atoms are the symbols, and whatever is not a quotient of polynomials, such as sin θ.
type ring struct {
	atoms  []factor
	work   int
	failed bool // it passed a limit, or divided by zero, so its results mean nothing
}

func (r *ring) mul(p, q polynomial) polynomial {
	out := polynomial{}
	for m, a := range p {
		for n, b := range q {
			if r.failed {
				return out
			}
			for i := range n {
				n[i] += m[i]
				r.failed = r.failed || n[i] > 4*maxPower
			}
			out.add(n, a.Mul(b))
			r.work += 1 + (a.Size()+b.Size())/16
			r.failed = r.failed || r.work > maxWork || !fits(out[n])
		}
	}
	return out
}

func (r *ring) times(a, b ratio) ratio {
	return ratio{r.mul(a.above, b.above), r.mul(a.below, b.below)}
}

func (r *ring) plus(a, b ratio) ratio {
	if !maps.EqualFunc(a.below, b.below, exact.Number.Equal) {
		a, b = r.times(a, ratio{b.below, b.below}), ratio{above: r.mul(b.above, a.below)}
	}
	total := maps.Clone(a.above)
	for m, n := range b.above {
		total.add(m, n)
		r.failed = r.failed || !fits(total[m])
	}
	return ratio{total, a.below}
}

func (r *ring) inverse(a ratio) ratio {
	r.failed = r.failed || len(a.above) == 0
	return ratio{a.below, a.above}
}

func constantRatio(n exact.Number) ratio {
	return ratio{constantPolynomial(n), constantPolynomial(exact.Int(1))}
}

func (r *ring) ratio(e *Expr) ratio {
	if n, ok := e.Exact(); ok || r.failed {
		return constantRatio(n)
	}
	switch base, exponent := e.raised(); {
	case e.op == sum || e.op == product:
		out := r.ratio(e.args[0])
		for _, a := range e.args[1:] {
			if e.op == sum {
				out = r.plus(out, r.ratio(a))
			} else {
				out = r.times(out, r.ratio(a))
			}
		}
		return out
	case e.op == negation:
		return r.times(constantRatio(exact.Int(-1)), r.ratio(e.args[0]))
	case e.op == quotient:
		return r.times(r.ratio(e.args[0]), r.inverse(r.ratio(e.args[1])))
	case base != e:
		out, one := constantRatio(exact.Int(1)), r.ratio(base)
		if exponent < 0 {
			one = r.inverse(one)
		}
		for range max(exponent, -exponent) {
			out = r.times(out, one)
		}
		return out
	}
	return r.atom(e)
}

func (r *ring) atom(e *Expr) ratio {
	text, out := e.String(), constantRatio(exact.Int(1))
	i := slices.IndexFunc(r.atoms, func(f factor) bool { return f.text == text })
	if i < 0 {
		i, r.atoms = len(r.atoms), append(r.atoms, factor{base: e, text: text})
	}
	if i >= maxAtoms {
		r.failed = true
		return out
	}
	var m monomial
	m[i] = 1
	out.above = polynomial{m: exact.Int(1)}
	return out
}

// inSymbols reports whether p has no atom but symbols and π, between which no identity holds.
func (r *ring) inSymbols(p polynomial) bool {
	for m := range p {
		for i, atom := range r.atoms {
			if m[i] > 0 && atom.base.op != symbol && atom.base != Pi {
				return false
			}
		}
	}
	return true
}

// expr writes p from its highest power down, or up if that saves starting with a minus.
func (r *ring) expr(p polynomial, decimal bool) *Expr {
	order := slices.SortedFunc(maps.Keys(p), func(m, n monomial) int {
		return cmp.Or(n.degree()-m.degree(), slices.Compare(n[:], m[:]))
	})
	if len(order) > 1 && p[order[0]].Sign() < 0 && p[order[len(order)-1]].Sign() > 0 {
		slices.Reverse(order)
	}
	return sumOf(each(order, func(m monomial) term {
		t := term{coefficient: p[m], decimal: decimal}
		for i, atom := range r.atoms {
			t.multiply(factor{atom.base, atom.text, int(m[i])})
		}
		return t
	}))
}

// Expand multiplies e's brackets out and collects like terms. If e divides by a letter,
// the result is one fraction. It is false if that is too much work, or divides by zero.
func Expand(e *Expr) (*Expr, bool) {
	var r ring
	q := r.ratio(e)
	if !r.failed && q.below.degree() == 0 {
		scale, ok := divide(exact.Int(1), q.below[monomial{}])
		q, r.failed = ratio{above: r.mul(q.above, constantPolynomial(scale))}, r.failed || !ok
	}
	if r.failed {
		return nil, false
	}
	out := r.expr(q.above, e.HasDecimal())
	if q.below != nil {
		out = Div(out, r.expr(q.below, e.HasDecimal()))
	}
	return out, true
}
