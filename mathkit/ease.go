package mathkit

// Easing functions bend a share of the time into a share of the way, for use as the t of a lerp.
// Each holds t between 0 and 1 first, and runs from 0 to 1.

// EaseIn starts slowly: t².
func EaseIn(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * t
}

// EaseOut ends slowly: 1 − (1 − t)².
func EaseOut(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * (2 - t)
}

// EaseInOut speeds up evenly and then slows down evenly: 2t² up to halfway, then 1 − 2(1 − t)².
func EaseInOut(t float64) float64 { return (EaseIn(2*t) + EaseOut(2*t-1)) / 2 }

// SmoothStep starts and ends at rest, in one cubic: 3t² − 2t³.
func SmoothStep(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * t * (3 - 2*t)
}

// SmootherStep starts and ends with no acceleration either: 6t⁵ − 15t⁴ + 10t³.
func SmootherStep(t float64) float64 {
	t = Clamp(t, 0, 1)
	return t * t * t * (t*(6*t-15) + 10)
}
