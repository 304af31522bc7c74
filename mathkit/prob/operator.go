package prob

import (
	"errors"
	"math"
	"slices"
)

// An operator joins two outcomes into one. Exact distributions and rolled dice
// share this arithmetic, in which a value is a whole number of 1/den.
type operator string

const (
	plus        operator = "+"
	minus       operator = "-"
	times       operator = "*"
	over        operator = "/"
	overFloored operator = "//"
	larger      operator = "max"
	smaller     operator = "min"
	equal       operator = "="
	unequal     operator = "!="
	below       operator = "<"
	atMost      operator = "<="
	above       operator = ">"
	atLeast     operator = ">="
)

func (op operator) divides() bool { return op == over || op == overFloored }

func (op operator) compares() bool {
	return slices.Contains([]operator{equal, unequal, below, atMost, above, atLeast}, op)
}

// A span says that something's values lie among low/den, (low+1)/den, … high/den.
type span struct{ low, high, den int64 }

func (d Dist) span() span { return span{d.values[0], d.values[len(d.values)-1], d.den} }

// size returns the largest numerator, sign aside, as a float64 so that
// products of sizes cannot overflow.
func (s span) size() float64 { return float64(max(-s.low, s.high, 1)) }

// union returns a span that holds all of one or more.
func union(spans []span) (span, error) {
	all := span{math.MaxInt64, math.MinInt64, 1}
	for _, s := range spans {
		var err error
		if all.den, err = lcm(all.den, s.den); err != nil {
			return span{}, err
		}
	}
	for _, s := range spans {
		scale := all.den / s.den
		if err := checkValues(s.size() * float64(scale)); err != nil {
			return span{}, err
		}
		all.low, all.high = min(all.low, s.low*scale), max(all.high, s.high*scale)
	}
	return all, nil
}

// A rule is an operator made ready for two spans: apply takes a numerator from
// each, and returns one in the rule's own span. It cannot overflow.
type rule struct {
	span
	apply func(x, y int64) int64
}

// rule prepares op for values in a and b. For a division, divisors lists the
// numerators that b can take.
func (op operator) rule(a, b span, divisors []int64) (r rule, err error) {
	extremes := []int64{b.low, b.high}
	switch {
	case op == times:
		r = rule{span{den: a.den * b.den}, func(x, y int64) int64 { return x * y }}
		err = checkValues(a.size()*b.size(), float64(a.den)*float64(b.den))
	case op.divides():
		r, err = op.division(a, b, divisors)
		extremes = divisors
	default:
		r, err = op.overCommonDenominator(a, b)
	}
	if err != nil {
		return rule{}, err
	}
	if op.compares() {
		r.span = span{0, 1, 1}
		return r, nil
	}
	r.low = r.apply(a.low, extremes[0])
	r.high = r.low
	for _, y := range extremes {
		u, v := r.apply(a.low, y), r.apply(a.high, y)
		r.low, r.high = min(r.low, u, v), max(r.high, u, v)
	}
	return r, checkValues(r.size())
}

func (op operator) overCommonDenominator(a, b span) (rule, error) {
	g := gcd(a.den, b.den)
	m, n := b.den/g, a.den/g // x/a.den is x·m/den, and y/b.den is y·n/den
	r := rule{span: span{den: a.den * m}}
	switch op {
	case plus:
		r.apply = func(x, y int64) int64 { return x*m + y*n }
	case minus:
		r.apply = func(x, y int64) int64 { return x*m - y*n }
	case larger:
		r.apply = func(x, y int64) int64 { return max(x*m, y*n) }
	case smaller:
		r.apply = func(x, y int64) int64 { return min(x*m, y*n) }
	case equal:
		r.apply = func(x, y int64) int64 { return oneIf(x*m == y*n) }
	case unequal:
		r.apply = func(x, y int64) int64 { return oneIf(x*m != y*n) }
	case below:
		r.apply = func(x, y int64) int64 { return oneIf(x*m < y*n) }
	case atMost:
		r.apply = func(x, y int64) int64 { return oneIf(x*m <= y*n) }
	case above:
		r.apply = func(x, y int64) int64 { return oneIf(x*m > y*n) }
	case atLeast:
		r.apply = func(x, y int64) int64 { return oneIf(x*m >= y*n) }
	}
	return r, checkValues(float64(a.den)*float64(m), a.size()*float64(m), b.size()*float64(n))
}

var errZeroDivisor = errors.New("the divisor can be 0; divide by something that never is")

// division uses (x/a.den) / (y/b.den) = x·b.den / (y·a.den).
func (op operator) division(a, b span, divisors []int64) (rule, error) {
	if slices.Contains(divisors, 0) {
		return rule{}, errZeroDivisor
	}
	if op == overFloored {
		apply := func(x, y int64) int64 { return floorDiv(x*b.den, y*a.den) }
		return rule{span{den: 1}, apply}, checkValues(a.size()*float64(b.den), b.size()*float64(a.den))
	}
	multiple := int64(1) // of every divisor
	for _, y := range divisors {
		var err error
		if multiple, err = lcm(multiple, max(y, -y)); err != nil {
			return rule{}, err
		}
	}
	apply := func(x, y int64) int64 { return x * b.den * (multiple / y) }
	nearest := b.size() // to zero
	for _, y := range divisors {
		nearest = min(nearest, float64(max(y, -y)))
	}
	err := checkValues(a.size()*float64(b.den)*float64(multiple)/nearest, float64(a.den)*float64(multiple))
	return rule{span{den: a.den * multiple}, apply}, err
}

func oneIf(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// floorDiv rounds x/y down, where Go's division rounds towards zero.
func floorDiv(x, y int64) int64 {
	return x/y - oneIf(x%y != 0 && (x < 0) != (y < 0))
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

func lcm(a, b int64) (int64, error) {
	a /= gcd(a, b)
	return a * b, checkValues(float64(a) * float64(b))
}
