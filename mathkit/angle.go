package mathkit

import "math"

// An Angle is a turn, stored in radians. Write one with its unit: 90*Degree, or 1.5*Radian.
type Angle float64

// The units of angle.
const (
	Radian Angle = 1
	Degree Angle = math.Pi / 180
)

// Degrees returns the angle of d degrees, for when d is a variable rather than a constant.
func Degrees(d float64) Angle { return Angle(d) * Degree }

// Radians returns a in radians.
func (a Angle) Radians() float64 { return float64(a) }

// Degrees returns a in degrees. A whole number of degrees comes back whole.
func (a Angle) Degrees() float64 {
	d := float64(a / Degree)
	if whole := math.Round(d); math.Abs(d-whole) <= 1e-15*math.Abs(d) {
		return whole
	}
	return d
}

// sines holds sin 0°, sin 15°, … sin 90°.
var sines = [7]float64{0, 0.25881904510252076235, 0.5, math.Sqrt2 / 2, 0.86602540378443864676, 0.96592582628906828675, 1}

// SinCos returns the sine and cosine of a. At multiples of 15° they are the textbook values to
// the last digit: cos 90° is 0 and cos 60° is 0.5, which math.Cos misses because π is rounded.
func (a Angle) SinCos() (sin, cos float64) {
	d := a.Degrees()
	if !(math.Abs(d) < 1e9) || float64(int(d)) != d || int(d)%15 != 0 {
		return math.Sincos(float64(a))
	}
	steps := (int(d)/15%24 + 24) % 24
	sin, cos = sines[steps%6], sines[6-steps%6]
	for range steps / 6 {
		sin, cos = cos, 0-sin // a quarter turn; 0-sin is never −0
	}
	return sin, cos
}

// Sin returns the sine of a, exactly 0 or ±1 at quarter turns.
func (a Angle) Sin() float64 {
	sin, _ := a.SinCos()
	return sin
}

// Cos returns the cosine of a, exactly 0 or ±1 at quarter turns.
func (a Angle) Cos() float64 {
	_, cos := a.SinCos()
	return cos
}

// Wrap returns the same direction as an angle above −180° and at most 180°. 350° wraps to −10°.
func (a Angle) Wrap() Angle {
	if -180*Degree < a && a <= 180*Degree {
		return a
	}
	d := math.Remainder(a.Degrees(), 360)
	if d == -180 {
		d = 180
	}
	return Degrees(d + 0)
}

// TurnTo returns the shortest turn from heading a to heading b, which is b − a wrapped.
// From 179° to −179° it is 2°, not −358°.
func (a Angle) TurnTo(b Angle) Angle { return Degrees(b.Degrees() - a.Degrees()).Wrap() }

// Lerp returns the heading a share t of the way from a to b by the shortest turn, wrapped.
// Halfway from 10° to 350° is 0°.
func (a Angle) Lerp(b Angle, t float64) Angle {
	return Degrees(a.Degrees() + a.TurnTo(b).Degrees()*t).Wrap()
}

// String returns a in degrees, such as "22.5°".
func (a Angle) String() string { return number(a.Degrees()) + "°" }

// TeX returns a in degrees, as TeX without dollar signs.
func (a Angle) TeX() string { return texNumber(a.Degrees()) + `^\circ` }
