package formula

import (
	"math"
	"slices"
)

// An interval holds a formula's true value at a point, whatever floating point has lost.
// So two formulas whose intervals do not meet surely differ.
type interval struct{ low, high float64 }

var (
	unknown   = interval{math.Inf(-1), math.Inf(1)} // too near a pole, or too large
	undefined = interval{math.NaN(), math.NaN()}    // outside the formula's domain
)

func (a interval) defined() bool   { return !math.IsNaN(a.low) }
func (a interval) size() float64   { return max(-a.low, a.high) }
func (a interval) width() float64  { return a.high - a.low }
func (a interval) middle() float64 { return a.low/2 + a.high/2 }
func (a interval) hasZero() bool   { return a.low <= 0 && 0 <= a.high }

func (a interval) isWhole() bool {
	return a.low == a.high && a.low == math.Trunc(a.low) && a.size() < 1<<52
}

// around returns the least interval that holds the values, widened by what rounding may have cost.
func around(values ...float64) interval {
	const slack, tiny = 1e-15, 1e-300
	low, high := slices.Min(values), slices.Max(values)
	if math.IsNaN(low) || math.IsInf(high-low, 0) || math.IsNaN(high-low) {
		return unknown
	}
	return interval{low - math.Abs(low)*slack - tiny, high + math.Abs(high)*slack + tiny}
}

func (a interval) widened(by float64) interval { return around(a.low-by, a.high+by) }

// corners applies a function that is monotonic in each argument. Whole numbers stay exact, for (−1)ⁿ⁺¹.
func corners(a, b interval, f func(x, y float64) float64) interval {
	if x := f(a.low, b.low); a.isWhole() && b.isWhole() && x != 0 && (interval{x, x}).isWhole() && math.Abs(x) < 1<<20 {
		return interval{x, x}
	}
	return around(f(a.low, b.low), f(a.low, b.high), f(a.high, b.low), f(a.high, b.high))
}

func (a interval) plus(b interval) interval {
	if a.isWhole() && b.isWhole() {
		return interval{a.low + b.low, a.low + b.low}
	}
	return around(a.low+b.low, a.high+b.high)
}

func (a interval) times(b interval) interval {
	if a == (interval{}) || b == (interval{}) {
		return interval{}
	}
	return corners(a, b, func(x, y float64) float64 { return x * y })
}

func (a interval) over(b interval) interval {
	if b.hasZero() {
		return unknown
	}
	return corners(a, b, func(x, y float64) float64 { return x / y })
}

func (a interval) toThe(b interval) interval {
	switch {
	case b.isWhole() && a.hasZero() && b.low > 0:
		return around(math.Pow(a.low, b.low), 0, math.Pow(a.high, b.low))
	case !b.isWhole() && a.high < 0:
		return undefined
	case a.hasZero():
		return unknown
	}
	out := corners(a, b, math.Pow)
	if out.isWhole() {
		return out
	}
	return out.widened(out.size() * 1e-15 * (b.size() + 8)) // Pow loses a little at each squaring
}

// monotonic applies a function whose domain is from low to high.
func (a interval) monotonic(f func(float64) float64, low, high float64) interval {
	if a.high < low || a.low > high {
		return undefined
	}
	return around(f(max(a.low, low)), f(min(a.high, high)))
}

const radians = math.Pi / 180 // in a degree

// wave applies sine or cosine, which change no faster than their angle.
func (a interval) wave(f func(float64) float64) interval {
	turn := math.Mod(a.middle(), 360) * radians
	return around(f(turn)).widened(a.width()*radians/2 + math.Abs(turn)*2e-15)
}

func (a interval) ln() interval {
	if a.hasZero() {
		return unknown
	}
	return a.monotonic(math.Log, 0, math.Inf(1))
}

// An evaluation finds the values of formulas at one point.
type evaluation struct {
	point     Point
	logBase   float64 // of a logarithm that names none
	rounded   bool    // each decimal, and each whole number of degrees, stands for any number that it may be rounded from
	inRadians bool    // each decimal in an angle is in radians
}

func (v evaluation) of(e *Expr, inAngle bool) interval {
	switch {
	case e.op == numeral && e.places > 0 && inAngle && v.inRadians:
		return v.numeral(e).over(around(radians))
	case e.op == numeral:
		return v.numeral(e)
	case e.op == symbol:
		if x, ok := v.point[e.name]; ok {
			return interval{x, x}
		}
		return unknown
	case e == Pi && inAngle:
		return interval{180, 180}
	case e == Pi:
		return around(math.Pi)
	case e == E:
		return around(math.E)
	}
	args := each(e.args, func(a *Expr) interval { return v.of(a, inAngle && e.op != call || e.takesAngle()) })
	if slices.ContainsFunc(args, func(a interval) bool { return !a.defined() }) {
		return undefined
	} else if slices.Contains(args, unknown) {
		return unknown
	}
	x := args[0]
	switch e.op {
	case sum:
		for _, a := range args[1:] {
			x = x.plus(a)
		}
	case product:
		for _, a := range args[1:] {
			x = x.times(a)
		}
	case negation:
		x = interval{-x.high, -x.low}
	case quotient:
		x = x.over(args[1])
	case power:
		x = x.toThe(args[1])
	default:
		if v.rounded && e.takesWholeDegrees() {
			args[0] = x.widened(0.99)
		}
		x = v.apply(Function(e.name), args)
	}
	return x
}

func (v evaluation) numeral(e *Expr) interval {
	x := e.value.Float64()
	if a := (interval{x, x}); e.places == 0 && a.isWhole() {
		return a
	}
	if !v.rounded || e.places == 0 {
		return around(x)
	}
	last := math.Pow10(-e.places)
	if x < 9.5*last { // of one digit, which a wrong answer would too often be near
		return around(x-last/2, x+last*0.99)
	}
	return around(x).widened(last * 0.99)
}

func (v evaluation) apply(f Function, args []interval) interval {
	x := args[0]
	degrees := func(f func(float64) float64, limit float64) interval {
		if a := x.monotonic(func(x float64) float64 { return f(x) / radians }, -limit, limit); a.defined() {
			return a.widened(1e-11)
		}
		return undefined
	}
	switch f {
	case Sqrt:
		return x.monotonic(math.Sqrt, 0, math.Inf(1))
	case Abs:
		return interval{max(0, x.low, -x.high), x.size()}
	case Sin:
		return x.wave(math.Sin)
	case Cos:
		return x.wave(math.Cos)
	case Tan:
		return x.wave(math.Sin).over(x.wave(math.Cos))
	case Arcsin:
		return degrees(math.Asin, 1)
	case Arccos:
		return degrees(math.Acos, 1)
	case Arctan:
		return degrees(math.Atan, math.Inf(1))
	case Ln:
		return x.ln()
	}
	above, below := x.ln(), append(args, around(v.logBase))[1].ln()
	if !above.defined() || !below.defined() {
		return undefined
	}
	return above.over(below)
}

// At returns e's value at a point. It is false where e has none, or floating point cannot find it to ten digits.
func (e *Expr) At(p Point) (float64, bool) {
	a := evaluation{point: p, logBase: math.E}.of(e, false)
	return a.middle(), a.sharp()
}

// sharp reports whether the interval pins its value down: to ten digits, or else as all but zero.
func (a interval) sharp() bool {
	return a != unknown && (a.width() <= 1e-10*a.size() || a.hasZero() && a.width() < 1e-12)
}
