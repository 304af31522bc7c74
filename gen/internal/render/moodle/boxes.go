package moodle

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit/exact"
)

const (
	// A number that does not end is asked for to at least this many places, and as many significant digits.
	fewestPlaces = 3
	// Moodle compares in floating point, and allows 1e-14 for its error.
	mostPlaces = 12
	// The centre of a number that does not end has this many places more than are asked for.
	guardPlaces = 3
	// mostWeight keeps the sum of a question's weights within the five digits that Moodle stores.
	mostWeight = 50_000
)

// boxes is a blank whose fields Moodle marks one by one.
type boxes struct {
	*question.Blank
	mistakes []mistake // those that fit the same boxes
	places   int       // that a longer number may be rounded to
	weights  []int     // of each box
}

// A mistake is what a named wrong method puts in each box.
type mistake struct {
	name    string
	entries []answer.Entry
}

func newBoxes(a *question.Blank) (*boxes, error) {
	b := &boxes{Blank: a, places: max(fewestPlaces, a.Places)}
	for _, m := range a.Mistakes {
		if wrong := a.Entries(m.Value); slices.EqualFunc(wrong, b.Fields, func(e answer.Entry, f question.Field) bool { return e.Value.Kind() == f.Value.Kind() }) {
			b.mistakes = append(b.mistakes, mistake{m.Name, wrong})
		}
	}
	for ; b.places <= mostPlaces; b.places++ {
		if b.fineEnough() {
			return b, nil
		}
	}
	return nil, fmt.Errorf("%q needs more than the %d decimal places that Moodle can mark; ask for it in a smaller unit, or leave this problem out of the export", a.Name, mostPlaces)
}

// fineEnough reports whether rounding to b.places keeps enough of each right
// number, and keeps apart all the numbers that the answer's own tolerance does.
func (b *boxes) fineEnough() bool {
	for i, field := range b.Fields {
		right, ok := field.Value.(answer.Number)
		if !ok || b.IsChoice() {
			continue
		}
		if !b.ends(right.N) && right.N.Abs().Cmp(lastPlace(b.places-fewestPlaces+1)) < 0 {
			return false
		}
		for _, m := range b.mistakes {
			if wrong := m.entries[i].Value; b.overlap(right, wrong) && !answer.Within(right, wrong, b.Tolerance.Mul(exact.Int(2))) {
				return false
			}
		}
	}
	return true
}

// lastPlace returns a 1 in the given decimal place.
func lastPlace(places int) exact.Number {
	unit, _ := exact.Int(10).Pow(-places)
	return unit
}

func (b *boxes) ends(n exact.Number) bool { return n.Round(b.places).Equal(n) }

// tolerance returns how far from n a typed number may be. A number that has to
// be shortened may be rounded or cut; any other is held to the answer's own tolerance.
func (b *boxes) tolerance(n exact.Number) exact.Number {
	if unit := lastPlace(b.places); !b.ends(n) && unit.Cmp(b.Tolerance) > 0 {
		return unit
	}
	return b.Tolerance
}

// overlap reports whether one response could be taken for both entries.
func (b *boxes) overlap(p, q answer.Value) bool {
	if x, ok := p.(answer.Number); ok && !b.IsChoice() {
		return answer.Within(p, q, b.tolerance(x.N).Add(b.tolerance(q.(answer.Number).N)))
	}
	return answer.Equal(p, q)
}

// centre returns n as Moodle is given it.
func (b *boxes) centre(n exact.Number) string { return decimal(n, b.places+guardPlaces) }

func decimal(n exact.Number, places int) string {
	return strings.TrimSuffix(strings.TrimRight(n.Decimal(places), "0"), ".")
}

// numbers returns every number of the answer and of its mistakes.
func (b *boxes) numbers() (all []exact.Number) {
	for _, s := range append([]mistake{{entries: b.Entries(b.Value)}}, b.mistakes...) {
		for _, entry := range s.entries {
			if n, ok := entry.Value.(answer.Number); ok && !b.IsChoice() {
				all = append(all, n.N)
			}
		}
	}
	return all
}

// weigh shares each answer's points equally among the parts that earn marks, and each part's among its
// boxes. Weights are whole numbers, so all are multiplied by the least number that makes them so.
func weigh(all []*boxes, points int) {
	scale, divisors := 1, map[*boxes][]int{}
	for _, b := range all {
		divisors[b] = b.divisors()
	}
	uneven := func(b *boxes) bool {
		return slices.ContainsFunc(divisors[b], func(divisor int) bool { return b.Points*scale%divisor != 0 })
	}
	for slices.ContainsFunc(all, uneven) && (scale+1)*points <= mostWeight {
		scale++
	}
	for _, b := range all {
		for _, divisor := range divisors[b] {
			weight := (b.Points*scale + divisor/2) / divisor
			if points == 0 {
				weight = 1 // Moodle divides by their sum
			}
			b.weights = append(b.weights, weight)
		}
	}
}

// divisors returns for each box what the answer's points are divided by.
func (b *boxes) divisors() (divisors []int) {
	shares := b.Shares()
	for _, fields := range shares {
		divisors = append(divisors, slices.Repeat([]int{len(shares) * len(fields)}, len(fields))...)
	}
	return divisors
}
