package mathkit

import "math"

// Near reports whether a and b differ by at most tolerance × max(1, |a|, |b|): an absolute
// tolerance for small numbers and a relative one for large. NaN and infinity are near nothing.
func Near(a, b, tolerance float64) bool {
	return finite(a) && finite(b) && math.Abs(a-b) <= tolerance*max(1, math.Abs(a), math.Abs(b))
}

// Lerp returns (1 − t)a + tb: exactly a at t = 0 and exactly b at t = 1. Beyond them it carries on.
func Lerp(a, b, t float64) float64 { return (1-t)*a + t*b }

// InverseLerp returns the t for which Lerp(a, b, t) is x, which is (x − a)/(b − a).
// There is none when a equals b.
func InverseLerp(a, b, x float64) (t float64, ok bool) {
	t = (x - a) / (b - a)
	if !finite(t) || !finite(b) {
		return 0, false
	}
	return t, true
}

// Clamp returns x held between lo and hi. NaN gives lo.
func Clamp(x, lo, hi float64) float64 {
	switch {
	case x > hi:
		return hi
	case x >= lo:
		return x
	}
	return lo
}

// finite reports whether x is neither NaN nor infinite.
func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
