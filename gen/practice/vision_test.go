package practice

import (
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// byThreeTests decides a sighting in plain arithmetic, and makes the named slip.
func byThreeTests(slip string) func(sighting) bool {
	return func(s sighting) bool {
		from, gap := s.eye.Position, s.target.Sub(s.eye.Position)
		d, dot := gap.Len(), s.eye.Forward.Dot(gap)
		if slip != "not unit" {
			dot /= d
		}
		if slip == "reversed" {
			dot = -dot
		}
		switch {
		case d < 0.001 && slip != "no guard":
			return true
		case d > s.eye.Range, slip == "strict" && (d == s.eye.Range || dot == s.eye.Threshold):
			return false
		case slip == "distance":
			return true
		case dot < s.eye.Threshold:
			return false
		}
		return slip == "no walls" || !slices.ContainsFunc(s.walls, func(w mathkit.Segment) bool {
			along := w.B.Sub(w.A)
			return gap.Cross(w.A.Sub(from))*gap.Cross(w.B.Sub(from)) < 0 && along.Cross(from.Sub(w.A))*along.Cross(s.target.Sub(w.A)) < 0
		})
	}
}

func TestCanSee(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	for _, c := range []struct {
		student func(sighting) bool
		want    string
		drawn   bool
	}{
		{byThreeTests(""), "**Right**", false},
		{func(sighting) bool { return false }, "Not started", false},
		{byThreeTests("distance"), "the distance alone", true},
		{byThreeTests("no walls"), "against each wall", true},
		{byThreeTests("not unit"), "only for unit vectors", true},
		{byThreeTests("reversed"), "looks backwards", true},
		{byThreeTests("strict"), "Exactly at the range", true},
		{byThreeTests("no guard"), "Closer than 0.001", true},
	} {
		if o := canSeeTrial().run(c.student); !strings.Contains(o.text, c.want) || (o.picture != nil) != c.drawn {
			t.Errorf("want %q and drawn = %v; got drawn = %v and\n%s", c.want, c.drawn, o.picture != nil, o.text)
		}
	}
}
