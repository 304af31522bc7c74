package practice

import (
	"math"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
)

// byFormula solves a hunt with the school formula, and makes the named slip.
func byFormula(slip string) func(hunt) meetingTime {
	return func(h hunt) meetingTime {
		gap := h.prey.Sub(h.hunter)
		if slip == "reversed" {
			gap = gap.Neg()
		}
		a, b, c := h.velocity.LenSq()-h.speed*h.speed, 2*gap.Dot(h.velocity), gap.LenSq()
		if a == 0 && slip != "no linear case" {
			return meetingTime{-c / b, b < 0}
		}
		root := math.Sqrt(b*b - 4*a*c)
		first, second := (-b-root)/(2*a), (-b+root)/(2*a)
		if first > second != (slip == "later") {
			first, second = second, first
		}
		if first >= 0 {
			return meetingTime{first, true}
		}
		return meetingTime{second, second >= 0}
	}
}

func TestIntercept(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	for _, c := range []struct {
		student func(hunt) meetingTime
		want    string
		drawn   bool
	}{
		{byFormula(""), "**Right**", false},
		{func(hunt) meetingTime { return meetingTime{} }, "Not started", false},
		{byFormula("later"), "Take the smaller", true},
		{byFormula("reversed"), "prey.Sub(hunter)", true},
		{byFormula("no linear case"), "divides by zero", true},
		{func(h hunt) meetingTime { return meetingTime{h.prey.Sub(h.hunter).Len() / h.speed, true} }, "has moved on", true},
		{func(hunt) meetingTime { return meetingTime{math.NaN(), true} }, "`NaN, true`", true},
	} {
		if o := interceptTrial().run(c.student); !strings.Contains(o.text, c.want) || (o.picture != nil) != c.drawn {
			t.Errorf("want %q and drawn = %v; got drawn = %v and\n%s", c.want, c.drawn, o.picture != nil, o.text)
		}
	}
}
