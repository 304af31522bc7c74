package exact

import "math/big"

// Sin returns the sine of an angle in degrees.
// If the angle is not a multiple of 15°, ok is false.
func Sin(degrees Number) (sine Number, ok bool) {
	step, ok := steps(degrees)
	if !ok {
		return Number{}, false
	}
	return sineOfStep(step), true
}

// Cos returns the cosine of an angle in degrees.
// If the angle is not a multiple of 15°, ok is false.
func Cos(degrees Number) (cosine Number, ok bool) {
	return Sin(degrees.Add(Int(90)))
}

// Tan returns the tangent of an angle in degrees. If the angle is not a
// multiple of 15°, or is an odd multiple of 90°, ok is false.
func Tan(degrees Number) (tangent Number, ok bool) {
	sine, _ := Sin(degrees)
	cosine, ok := Cos(degrees)
	if !ok {
		return Number{}, false
	}
	return sine.Div(cosine)
}

// steps returns the angle as 0 to 23 steps of 15°.
func steps(degrees Number) (step int64, ok bool) {
	n, ok := degrees.Int64()
	if !ok {
		whole, ok := degrees.BigInt()
		if !ok {
			return 0, false
		}
		n = whole.Mod(whole, big.NewInt(360)).Int64()
	}
	return (n%360 + 360) % 360 / 15, n%15 == 0
}

func sineOfStep(step int64) Number {
	rootOver := func(radicand, q int64) Number {
		return Number{terms: []Term{{big.NewRat(1, q), big.NewInt(radicand)}}}
	}
	switch {
	case step > 12: // sin(θ + 180°) = −sin θ
		return sineOfStep(step - 12).Neg()
	case step > 6: // sin(180° − θ) = sin θ
		return sineOfStep(12 - step)
	}
	switch step * 15 {
	case 15:
		return rootOver(6, 4).Sub(rootOver(2, 4))
	case 30:
		return reduced(1, 2)
	case 45:
		return rootOver(2, 2)
	case 60:
		return rootOver(3, 2)
	case 75:
		return rootOver(6, 4).Add(rootOver(2, 4))
	case 90:
		return Int(1)
	}
	return Number{}
}
