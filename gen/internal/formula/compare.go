package formula

import (
	"math"

	"example.com/dotcross/mathkit/exact"
)

// A Finding is the outcome of a test that cannot always tell.
type Finding int8

// The findings, in an order in which the least of several is true of them all.
const (
	No Finding = iota
	Unsure
	Yes
)

const (
	points       = 160
	fewestPoints = 8 // at which two formulas must be seen to agree
)

// Equivalent reports whether got is the same function of the symbols as key.
//
// Polynomials and their quotients are compared exactly, and a cancelled factor makes no difference.
// The rest are compared at points. It is Unsure if they agree there but got has no value at some where key has,
// if too few can be worked out, or if it depends on the base of a logarithm or the unit of an angle.
func Equivalent(key, got *Expr, symbols []Symbol) Finding {
	found := equivalent(key, got, symbols, math.E)
	if got.has(func(e *Expr) bool { return e.is(Log) && len(e.args) == 1 }) &&
		(equivalent(key, got, symbols, 10) != found || equivalent(key, got, symbols, 2) != found) {
		return Unsure
	}
	// Whoever writes arccos(x) × 180/π takes arccos to give radians.
	givesAngle := func(e *Expr) bool { return e.is(Arcsin) || e.is(Arccos) || e.is(Arctan) }
	if found == No && got.has(givesAngle) && equivalent(key, got.inDegrees(), symbols, math.E) != No {
		return Unsure
	}
	return found
}

// inDegrees returns e with 180 for each π.
func (e *Expr) inDegrees() *Expr {
	if e == Pi {
		return whole(180)
	}
	return e.with(each(e.args, (*Expr).inDegrees))
}

func equivalent(key, got *Expr, symbols []Symbol, logBase float64) Finding {
	if survey(key, got, symbols, 2, evaluation{logBase: logBase}).differ { // as most do, and this is the quickest way to see it
		return No
	}
	var r ring
	difference := r.ratio(node(sum, key, node(negation, got)))
	switch {
	case r.failed:
	case len(difference.above) > 0 && r.inSymbols(difference.above):
		return No
	case len(difference.above) == 0 && (key.String() == got.String() || r.onlySymbols()):
		return Yes
	}
	s := survey(key, got, symbols, points, evaluation{logBase: logBase})
	switch {
	case s.differ || s.agree == 0 && s.outside > 0 && s.outside == s.usable:
		return No
	case s.outside > 0 || s.agree < fewestPoints || s.agree < s.usable/2:
		return Unsure
	}
	return Yes
}

func (r *ring) onlySymbols() bool {
	var all monomial
	for i := range r.atoms {
		all[i] = 1
	}
	return r.inSymbols(polynomial{all: {}})
}

// A tally counts what was seen at the points where the key has a sharp value.
type tally struct {
	usable  int
	agree   int  // got is sharp too, and the same
	near    int  // got may be the same
	outside int  // got has no value
	differ  bool // at any point at all
}

func survey(key, got *Expr, symbols []Symbol, n int, v evaluation) (t tally) {
	for v.point = range Points(symbols, n, 4*max(key.largest(), got.largest())) {
		a, b := evaluation{point: v.point, logBase: v.logBase}.of(key, false), v.of(got, false)
		if t.differ = a.high < b.low || b.high < a.low; t.differ {
			break
		}
		if !a.sharp() {
			continue
		}
		switch t.usable++; {
		case !b.defined():
			t.outside++
		case b.sharp():
			t.agree++
			fallthrough
		case b != unknown:
			t.near++
		}
	}
	return t
}

// largest returns the largest number in e, up to a billion. |x − 5000| changes its ways only out there.
func (e *Expr) largest() float64 {
	most := 0.0
	if e.op == numeral {
		most = e.value.Float64()
	}
	for _, a := range e.args {
		most = max(most, a.largest())
	}
	return min(most, 1e9)
}

// MayBeRounded reports whether got could be key with some of its numbers rounded or cut short, as 0.87t is √3t/2.
// An angle may be rounded to whole degrees, and a decimal in it may be in radians, as in sin(θ + 1.57).
func MayBeRounded(key, got *Expr, symbols []Symbol) bool {
	near := func(inRadians bool) bool {
		s := survey(key, got, symbols, points, evaluation{logBase: math.E, rounded: true, inRadians: inRadians})
		return !s.differ && s.near >= fewestPoints
	}
	return (got.HasDecimal() || got.has((*Expr).takesWholeDegrees)) && near(false) ||
		got.has(func(e *Expr) bool { return e.takesAngle() && e.HasDecimal() }) && near(true)
}

// HasValues reports whether e can be worked out at enough of the symbols' points to be compared there.
func HasValues(e *Expr, symbols []Symbol) bool {
	found := 0
	for p := range Points(symbols, points, 4*e.largest()) {
		if _, ok := e.At(p); ok {
			if found++; found == 2*fewestPoints {
				return true
			}
		}
	}
	return false
}

// Collapsed returns e as a whole number if it is one at every point, as cos²θ + sin²θ is, and otherwise e itself.
func Collapsed(e *Expr, symbols []Symbol) *Expr {
	for p := range Points(symbols, 1, 0) {
		if x, ok := e.At(p); ok && math.Abs(x) < 1e9 {
			if n := Number(exact.Int(int64(math.Round(x))), false); Equivalent(n, e, symbols) == Yes {
				return n
			}
		}
	}
	return e
}
