package prob

import "math"

// An interval holds every value that something can take, and perhaps more.
// Its ends may be infinite, and are always rounded outwards.
type interval struct{ low, high float64 }

var (
	nowhere    = interval{math.Inf(1), math.Inf(-1)}
	everywhere = interval{math.Inf(-1), math.Inf(1)}
)

func (s span) interval() interval {
	i := interval{float64(s.low) / float64(s.den), float64(s.high) / float64(s.den)}
	if s.den == 1 {
		return i
	}
	return i.widened()
}

func (a interval) empty() bool { return a.low > a.high }

func (a interval) with(b interval) interval { return interval{min(a.low, b.low), max(a.high, b.high)} }

func (a interval) within(b interval) interval {
	return interval{max(a.low, b.low), min(a.high, b.high)}
}

// beyond reports on which sides a has room for values that s does not.
func (a interval) beyond(s span) (below, above bool) {
	den := float64(s.den)
	return a.low < (float64(s.low)-0.5)/den, a.high > (float64(s.high)+0.5)/den
}

// widened allows for one rounding. A result of 0 was not rounded, and stays 0.
func (a interval) widened() interval {
	const rounding = 0x1p-51
	return interval{a.low - rounding*math.Abs(a.low), a.high + rounding*math.Abs(a.high)}
}

func (a interval) times(b interval) interval {
	product := nowhere
	for _, x := range []float64{a.low, a.high} {
		for _, y := range []float64{b.low, b.high} {
			z := 0.0 // even if the other is endless
			if x != 0 && y != 0 {
				z = x * y
			}
			product = product.with(interval{z, z})
		}
	}
	return product.widened()
}

// interval returns where op's result lies, for values in a and b.
func (op operator) interval(a, b interval) interval {
	if a.empty() || b.empty() {
		return nowhere
	}
	switch op {
	case plus:
		return interval{a.low + b.low, a.high + b.high}.widened()
	case minus:
		return interval{a.low - b.high, a.high - b.low}.widened()
	case times:
		return a.times(b)
	case over:
		if b.low <= 0 && b.high >= 0 {
			return everywhere
		}
		return a.times(interval{1 / b.high, 1 / b.low}.widened())
	case overFloored:
		quotient := over.interval(a, b)
		return interval{math.Floor(quotient.low), math.Floor(quotient.high)}
	case larger:
		return interval{max(a.low, b.low), max(a.high, b.high)}
	case smaller:
		return interval{min(a.low, b.low), min(a.high, b.high)}
	}
	if !a.within(b).empty() {
		return interval{0, 1}
	}
	r, _ := op.overCommonDenominator(span{den: 1}, span{den: 1})
	answer := float64(r.apply(oneIf(a.low > b.low), oneIf(b.low > a.low)))
	return interval{answer, answer}
}
