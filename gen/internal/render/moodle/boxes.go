package moodle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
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

// entries returns what goes in each of the boxes for v, which is a's value or a mistake's.
func entries(a answer.Answer, v answer.Value) (all []answer.Value) {
	whole := func(n int) answer.Value { return answer.Number{N: exact.Int(int64(n))} }
	if a.IsChoice() {
		return []answer.Value{v}
	}
	if cells, ok := v.(answer.Cells); ok {
		for _, cell := range slices.Compact(slices.SortedFunc(slices.Values(cells), orderOf(a.Value.(answer.Cells)).compare)) {
			all = append(all, whole(cell[0]), whole(cell[1]))
		}
		return all
	}
	parts := answer.Parts(v)
	if parts == nil {
		return []answer.Value{v}
	}
	for _, part := range parts {
		all = append(all, entries(a, part)...)
	}
	return all
}

// An order sorts cells by their first numbers and then their second: 1 for rising, −1 for falling.
type order [2]int

func (o order) compare(p, q [2]int) int {
	return cmp.Or(o[0]*cmp.Compare(p[0], q[0]), o[1]*cmp.Compare(p[1], q[1]))
}

// orderOf returns the order that the boxes ask for. Where it can, that is the
// key's own, so that a path is entered from its start as it is on paper.
func orderOf(key answer.Cells) order {
	for _, o := range []order{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		if slices.IsSortedFunc(key, o.compare) {
			return o
		}
	}
	return order{1, 1}
}

// boxes is an answer taken apart into the boxes that Moodle marks one by one.
type boxes struct {
	answer.Answer
	right  []answer.Value
	slips  []slip // the mistakes that fit the same boxes
	places int    // that a longer number may be rounded to
	weight int    // of each box
}

type slip struct {
	name    string
	entries []answer.Value
}

func newBoxes(a answer.Answer) (*boxes, error) {
	b := &boxes{Answer: a, right: entries(a, a.Value), places: max(fewestPlaces, a.Places)}
	for _, m := range a.Mistakes {
		if wrong := entries(a, m.Value); slices.EqualFunc(wrong, b.right, func(p, q answer.Value) bool { return p.Kind() == q.Kind() }) {
			b.slips = append(b.slips, slip{m.Name, wrong})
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
	for i, entry := range b.right {
		right, ok := entry.(answer.Number)
		if !ok || b.IsChoice() {
			continue
		}
		if !b.ends(right.N) && right.N.Abs().Cmp(lastPlace(b.places-fewestPlaces+1)) < 0 {
			return false
		}
		for _, s := range b.slips {
			if b.overlap(entry, s.entries[i]) && !answer.Within(entry, s.entries[i], b.Tolerance.Mul(exact.Int(2))) {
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
	for _, s := range append([]slip{{entries: b.right}}, b.slips...) {
		for _, entry := range s.entries {
			if n, ok := entry.(answer.Number); ok && !b.IsChoice() {
				all = append(all, n.N)
			}
		}
	}
	return all
}

// weigh shares each answer's points equally among its boxes. Weights are whole
// numbers, so all are multiplied by the least number that makes them so.
func weigh(all []*boxes, points int) {
	scale := 1
	uneven := func(b *boxes) bool { return b.Points*scale%len(b.right) != 0 }
	for slices.ContainsFunc(all, uneven) && (scale+1)*points <= mostWeight {
		scale++
	}
	for _, b := range all {
		if b.weight = (b.Points*scale + len(b.right)/2) / len(b.right); points == 0 {
			b.weight = 1 // Moodle divides by their sum
		}
	}
}
