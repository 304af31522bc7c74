package plots

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
)

func TestCumulativeRisesAtEachOutcome(t *testing.T) {
	t.Parallel()
	f := Cumulative(rolled(t, "2d2", 0))
	got := readChart(t, f, Exact).lines[0]
	want := []mathkit.Vec2{xy(2, 0), xy(2, 25), xy(3, 25), xy(3, 75), xy(4, 75), xy(4, 100)}
	same := func(a, b mathkit.Vec2) bool { return a.Dist(b) < 1e-9 }
	if !slices.EqualFunc(got[1:len(got)-1], want, same) {
		t.Errorf("the staircase is %v, want %v", got, want)
	}
	if marks := readChart(t, f, Ink); !slices.EqualFunc(marks.marks, []mathkit.Vec2{xy(3, 75), xy(4, 100)}, same) || !strings.Contains(marks.svg, "75 % within 3") {
		t.Errorf("the marks are at %v", marks.marks)
	}
}

func TestCumulativeOfManyOutcomesStaysTrueAndSmall(t *testing.T) {
	t.Parallel()
	r := readChart(t, Cumulative(rolled(t, "1d100000", 0), rolled(t, "2d6", 10)), Series(0))
	for _, p := range r.lines[0] {
		if want := max(0, min(100, p.X/1000)); !(math.Abs(p.Y-want) < 0.05) {
			t.Fatalf("the curve passes %v, want a height of %g", p, want)
		}
	}
	if len(r.svg) > 100_000 {
		t.Errorf("the figure takes %d bytes", len(r.svg))
	}
}

func TestDropChanceMarksTheKillsNeeded(t *testing.T) {
	t.Parallel()
	f := DropChance(prob.Percent(5))
	points := slices.Concat(readChart(t, f, Hunter).marks, readChart(t, f, Ink).marks)
	for i, kills := range []float64{20, 14, 45, 90} {
		if !(math.Abs(points[i].X-kills) < 1e-9) {
			t.Errorf("mark %d is at %v, want %g kills", i, points[i], kills)
		}
	}
	for _, p := range append(points, readChart(t, f, Exact).lines[0]...) {
		if want := 100 * (1 - math.Pow(0.95, p.X)); !(math.Abs(p.Y-want) < 0.01) { // A triangle is not quite centred.
			t.Errorf("the figure has %v, want a height of %g", p, want)
		}
	}
}
