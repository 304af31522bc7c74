package practice

import (
	"fmt"
	"math"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// TurnToward tries a function that gives a turret's heading after it has turned towards a target
// heading, the short way round, by at most limit. All are in degrees. The result need not be
// wrapped, and no target is exactly behind the turret.
func TurnToward(turnToward func(heading, target, limit float64) float64) {
	turnTowardTrial().show(func(a aiming) float64 { return turnToward(a.heading, a.target, a.limit) })
}

type aiming struct{ heading, target, limit float64 }

func (a aiming) shortest() float64 {
	return mathkit.Degrees(a.heading).TurnTo(mathkit.Degrees(a.target)).Degrees()
}

// after returns the heading after as much of a turn as the limit allows.
func (a aiming) after(turn float64) float64 {
	return a.heading + mathkit.Clamp(turn, -a.limit, a.limit)
}

func turnTowardTrial() trial[aiming, float64] {
	cases := []aiming{
		{0, 90, 30}, {90, 0, 30}, {0, 20, 30}, {40, 40, 30},
		{150, -150, 30}, {-150, 150, 30}, {10, 350, 45}, // across a seam
		{720, 90, 30}, {-700, 0, 45}, // after whole turns
	}
	for _, heading := range []float64{-170, -45, 100, 400} {
		for _, target := range []float64{-120, 25, 175, 310} {
			cases = append(cases, aiming{heading, target, 22.5})
		}
	}
	return trial[aiming, float64]{
		cases: cases,
		want:  func(a aiming) float64 { return mathkit.Degrees(a.after(a.shortest())).Wrap().Degrees() },
		same:  func(got, want float64) bool { return math.Abs(math.Remainder(got-want, 360)) <= 1e-6 },
		call:  func(a aiming) string { return fmt.Sprintf("turnToward(%v, %v, %v)", a.heading, a.target, a.limit) },
		text:  func(heading float64) string { return fmt.Sprintf("%.9g", heading) },
		slips: []slip[aiming, float64]{
			{"practice-angles.long-way", func(a aiming) float64 { return a.after(a.target - a.heading) }},
			{"practice-angles.no-limit", func(a aiming) float64 { return a.target }},
			{"practice-angles.one-limit", func(a aiming) float64 { return a.heading + min(a.shortest(), a.limit) }},
			{"practice-angles.overshoots", func(a aiming) float64 { return a.heading + math.Copysign(a.limit, a.shortest()) }},
			{"practice-angles.overshoots", func(a aiming) float64 { return a.after(math.MaxInt32 * a.shortest()) }}, // rests when on target
			{"practice-angles.turns-away", func(a aiming) float64 { return a.after(-a.shortest()) }},
			{"practice-angles.turn-alone", func(a aiming) float64 { return a.after(a.shortest()) - a.heading }},
		},
		draw: drawAiming,
	}
}

func drawAiming(a aiming, got, want float64) plots.Picture {
	arrow := func(length, degrees float64, name string, role plots.Role) plots.Layer {
		tip := mathkit.Polar(length, mathkit.Degrees(degrees))
		return plots.Arrow(mathkit.Vec2{}, tip).As(role).Legend(fmt.Sprintf("%s %.4g°", name, degrees))
	}
	return plots.Plane(
		plots.Circle(mathkit.Vec2{}, 4).As(plots.Guide),
		arrow(4, a.heading, "heading", plots.Before), arrow(4, a.target, "target", plots.Target),
		arrow(3.3, want, "✓", plots.Exact), arrow(2.6, got, "✗", plots.Wrong),
	)
}
