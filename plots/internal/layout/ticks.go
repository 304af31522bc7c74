package layout

import (
	"math"
	"strconv"
	"strings"
)

// Step returns the smallest of 1, 2 and 5 times a power of ten that is at least least.
func Step(least float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(least))))
	for _, m := range [...]float64{1, 2, 5} {
		if m*power >= least*(1-1e-9) {
			return m * power
		}
	}
	return 10 * power
}

// Multiples returns the multiples of step from lo to hi, but no more than a thousand.
func Multiples(step, lo, hi float64) []float64 {
	first := math.Ceil(lo/step - 1e-9)
	count := math.Floor(hi/step+1e-9) - first + 1
	var values []float64
	for i := 0.0; i < min(count, 1000); i++ {
		values = append(values, (first+i)*step)
	}
	return values
}

// Number writes v to the given number of significant digits, with a true
// minus sign, no trailing zeros and never as −0.
func Number(v float64, digits int) string {
	if v == 0 {
		return "0"
	}
	s := strconv.FormatFloat(v, 'g', digits, 64)
	if size := math.Abs(v); strings.Contains(s, "e") && size >= 1e-5 && size < 1e13 {
		rounded, _ := strconv.ParseFloat(s, 64) // s was written just above.
		s = strconv.FormatFloat(rounded, 'f', -1, 64)
	}
	return strings.ReplaceAll(s, "-", "−")
}
