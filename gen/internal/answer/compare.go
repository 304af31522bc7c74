package answer

import (
	"math"
	"slices"

	"example.com/dotcross/mathkit/exact"
)

// Within reports whether a and b have the same shape and words, and no two
// numbers in the same place differ by more than tolerance.
func Within(a, b Value, tolerance exact.Number) bool {
	if tolerance.IsZero() {
		return Match(a, b, exact.Number.Equal)
	}
	return Match(a, b, func(x, y exact.Number) bool { return x.Sub(y).Abs().Cmp(tolerance) <= 0 })
}

// Equal reports whether a and b are the same value, however each is written.
func Equal(a, b Value) bool { return Match(a, b, exact.Number.Equal) }

// Agree reports whether a and b differ by no more than floating point explains.
func Agree(a, b Value) bool {
	return Match(a, b, func(x, y exact.Number) bool {
		if x.Equal(y) {
			return true
		}
		f, g := estimate(x), estimate(y)
		return math.Abs(f-g) <= 1e-9*min(math.Abs(f), math.Abs(g))+1e-11
	})
}

// estimate returns n to 12 digits or more. Unless its terms nearly cancel,
// adding them in floating point is enough, and much quicker than Float64.
func estimate(n exact.Number) float64 {
	if _, whole := n.Int64(); whole || n.Size() > 500 {
		return n.Float64()
	}
	var sum, size float64
	for _, t := range n.Terms() {
		coefficient, _ := t.Coefficient.Float64()
		radicand, _ := t.Radicand.Float64()
		term := coefficient * math.Sqrt(radicand)
		sum, size = sum+term, size+math.Abs(term)
	}
	if math.Abs(sum) < size/100 {
		return n.Float64()
	}
	return sum
}

// Match reports whether a and b have the same shape and words, and same holds
// for each pair of numbers in the same place.
func Match(a, b Value, same func(x, y exact.Number) bool) bool {
	if a.Kind() != b.Kind() {
		return false
	}
	row := func(x, y []exact.Number) bool { return slices.EqualFunc(x, y, same) }
	switch a := a.(type) {
	case Number:
		return same(a.N, b.(Number).N)
	case Vector:
		return row(a.V, b.(Vector).V)
	case Matrix:
		return slices.EqualFunc(a.M, b.(Matrix).M, row)
	case Table:
		return slices.EqualFunc(a, b.(Table), func(x, y []Value) bool {
			return slices.EqualFunc(x, y, func(p, q Value) bool { return Match(p, q, same) })
		})
	case Cells:
		return slices.Equal(a.set(), b.(Cells).set())
	}
	return a == b
}

// set returns the cells sorted, each once.
func (c Cells) set() Cells {
	c = slices.Clone(c)
	slices.SortFunc(c, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(c)
}
