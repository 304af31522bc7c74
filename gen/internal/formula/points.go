package formula

import (
	"iter"
	"math"
	"math/rand/v2"
)

// A Point gives a number to each symbol, by name.
type Point map[string]float64

// Points yields the same n points every time, within the symbols' ranges. Where a range is open they
// are near and far, out to reach or beyond a whole turn. The Point is overwritten at each step.
func Points(symbols []Symbol, n int, reach float64) iter.Seq[Point] {
	return func(yield func(Point) bool) {
		random := rand.NewPCG(1, 2)
		uniform := func() float64 { return (float64(random.Uint64()>>40) + 0.5) / (1 << 24) }
		scales := [...]float64{4, 1, 12, 400, 4, 60, 1, max(reach, 400)}
		p := Point{}
		for i := range n {
			for _, s := range symbols {
				scale := scales[i%len(scales)]
				if i >= n/2 && i >= len(scales) { // one symbol may have to be small while another is large
					scale = scales[random.Uint64()%uint64(len(scales))]
				}
				p[s.Name] = s.value(uniform(), scale)
			}
			if !yield(p) {
				return
			}
		}
	}
}

// value returns the number that is the share u along the symbol's range, of which an open end is scale away.
func (s Symbol) value(u, scale float64) float64 {
	if s.Whole {
		scale = max(scale, 3)
	}
	low, high := -scale, scale
	switch {
	case s.Low != nil && s.High != nil:
		low, high = *s.Low, *s.High
	case s.Low != nil:
		low, high = *s.Low, max(*s.Low, 0)+scale
	case s.High != nil:
		low, high = min(*s.High, 0)-scale, *s.High
	}
	if s.Whole {
		low, high = math.Ceil(low), math.Floor(high)
		return low + math.Floor(u*(high-low+1))
	}
	return low + float64(u*(high-low)) // the conversion forbids a fused multiply-add, so every processor has the same points
}
