package practice

import (
	"math"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
)

func TestKillsNeeded(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	// until counts kills until the chance of no drop is low enough.
	until := func(enough func(none, target float64) bool) func(p, target float64) int {
		return func(p, target float64) (kills int) {
			for none := 1.0; !enough(none, target); none *= 1 - p {
				kills++
			}
			return kills
		}
	}
	byLogs := func(p, target float64) float64 { return math.Log(1-target) / math.Log(1-p) }
	for _, c := range []struct {
		student func(p, target float64) int
		want    string
		drawn   bool
	}{
		{until(func(none, target float64) bool { return 1-none >= target }), "**Right**", false},
		{func(p, target float64) int { return int(math.Ceil(byLogs(p, target))) }, "**Right**", false},
		{func(_, _ float64) int { return 0 }, "Not started", false},
		{func(p, target float64) int { return int(math.Ceil(target / p)) }, "do not add up", true},
		{func(p, target float64) int { return int(byLogs(p, target)) }, "one kill short", true},
		{until(func(none, target float64) bool { return 1-none > target }), "is enough", true},
		{until(func(none, target float64) bool { return none <= target }), "chance of no drop", true},
		{func(_, _ float64) int { return math.MinInt }, "**Wrong**", true},
	} {
		o := killsTrial().run(func(g grind) int { return c.student(g.p/100, g.target/100) })
		if !strings.Contains(o.text, c.want) || (o.picture != nil) != c.drawn {
			t.Errorf("want %q and drawn = %v; got drawn = %v and\n%s", c.want, c.drawn, o.picture != nil, o.text)
		}
	}
}

// listing counts the ways one by one, with faces from low to sides + extra.
func listing(low, extra int) func(throw) int {
	return func(t throw) (ways int) {
		if t.rolls == 0 && t.total == 0 {
			return 1
		}
		for face := low; t.rolls > 0 && face <= t.sides+extra; face++ {
			ways += listing(low, extra)(throw{t.rolls - 1, t.sides, t.total - face})
		}
		return ways
	}
}

func TestDiceWays(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	for _, c := range []struct {
		student func(throw) int
		want    string
		drawn   bool
	}{
		{listing(1, 0), "**Right**", false},
		{func(throw) int { return 0 }, "Not started", false},
		{listing(0, -1), "start at 0", true},
		{listing(0, 0), "start at 0", true},
		{listing(1, -1), "highest face", true},
		{func(t throw) int { return min(1, listing(1, 0)(t)) }, "not equally likely", true},
	} {
		if o := waysTrial().run(c.student); !strings.Contains(o.text, c.want) || (o.picture != nil) != c.drawn {
			t.Errorf("want %q and drawn = %v; got drawn = %v and\n%s", c.want, c.drawn, o.picture != nil, o.text)
		}
	}
}
