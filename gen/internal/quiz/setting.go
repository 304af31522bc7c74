package quiz

import (
	"cmp"
	"maps"
	"slices"
)

// A Setting is what a sheet says of one of its problems.
type Setting struct {
	Of     string            `json:"of,omitempty"`     // the id of the problem that this one repeats
	With   map[string]string `json:"with,omitempty"`   // the pinned values by name, as they were typed
	Points *int              `json:"points,omitempty"` // of the whole problem, in place of its script's
	Room   *int              `json:"room,omitempty"`   // likewise, in millimetres
	Ask    bool              `json:"ask,omitempty"`    // its text was made from a written question in the sheet
}

// Limits of a Setting.
const (
	MaxPoints = 1000
	MaxRoom   = 200
)

// Equal reports whether two settings are the same.
func (s Setting) Equal(other Setting) bool {
	return s.Of == other.Of && s.Ask == other.Ask && maps.Equal(s.With, other.With) && s.SamePoints(other) && sameInt(s.Room, other.Room)
}

// SamePoints reports whether two settings give the same points, or neither gives any.
func (s Setting) SamePoints(other Setting) bool { return sameInt(s.Points, other.Points) }

func sameInt(a, b *int) bool { return a == b || a != nil && b != nil && *a == *b }

func (s Setting) sound() bool {
	within := func(n *int, most int) bool { return n == nil || *n >= 0 && *n <= most }
	return within(s.Points, MaxPoints) && within(s.Room, MaxRoom)
}

// SharePoints returns the points of a problem's answers, given those that its script declares. The setting's total
// is shared in proportion, in whole points. It reports false if an answer that scored is left with none, or there is no answer to score.
func (s Setting) SharePoints(declared []int) (shares []int, ok bool) {
	if s.Points == nil {
		return declared, true
	}
	if len(declared) == 0 {
		return nil, *s.Points == 0
	}
	if slices.Max(declared) == 0 {
		declared = slices.Repeat([]int{1}, len(declared))
	}
	shares = make([]int, len(declared))
	unpaid := func(i int) bool { return shares[i] == 0 && declared[i] > 0 }
	for range *s.Points {
		// After one each, the next point goes by the Sainte-Laguë rule: to the highest declared/(2·share + 1).
		best := 0
		for i := range shares {
			if unpaid(i) != unpaid(best) && unpaid(i) || unpaid(i) == unpaid(best) && declared[i]*(2*shares[best]+1) > declared[best]*(2*shares[i]+1) {
				best = i
			}
		}
		shares[best]++
	}
	for i := range shares {
		if unpaid(i) && *s.Points > 0 {
			return shares, false
		}
	}
	return shares, true
}

// Base returns the id of the problem's file, which all its repeats have in common.
func (s Source) Base() string { return cmp.Or(s.Of, s.ID) }

// Repeats returns the ids of the problems that are set from the file with the given id, in order.
func (r *Record) Repeats(base string) (ids []string) {
	for _, s := range r.Problems {
		if s.Base() == base {
			ids = append(ids, s.ID)
		}
	}
	return ids
}

// SharingDeck returns the ids of the problems that take their variants from the same deck as the given one:
// itself, and its repeats that have the same pins. The first names the deck.
func (r *Record) SharingDeck(id string) (ids []string) {
	own := r.Source(id)
	for _, s := range r.Problems {
		if s.Base() == own.Base() && maps.Equal(s.With, own.With) {
			ids = append(ids, s.ID)
		}
	}
	return ids
}
