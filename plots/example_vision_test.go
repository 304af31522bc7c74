package plots_test

import (
	"log"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Vision

// What the monster sees
//
// A target must be in range, in view and clear of walls. Each label gives the first test that fails.
func ExampleViewCone() {
	eye := vision.Eye{Position: mathkit.V2(1, -3), Forward: mathkit.V2(0, 1), Range: 10, Threshold: 0.5}
	walls := []mathkit.Segment{{A: mathkit.V2(3, 2), B: mathkit.V2(6, 1)}, {A: mathkit.V2(-3, 4), B: mathkit.V2(-1, 4)}}
	fig := plots.ViewCone(eye, walls, mathkit.V2(-3, 1), mathkit.V2(5.5, 4), mathkit.V2(8, -1), mathkit.V2(2, 9)).Axes("x", "z")
	if err := export.Save("view-cone.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// Threshold against width of view
//
// A threshold of 0.5 is 60° to each side, and 120° in all.
func ExampleViewWidths() {
	if err := export.Save("view-widths.svg", plots.ViewWidths(-0.5, 0, 0.5, 0.9)); err != nil {
		log.Fatal(err)
	}
}

// A guard loses its target
//
// It patrols, gives chase, loses sight behind the wall, searches for 3 seconds and goes back.
func ExampleGuardRoute() {
	guard := vision.Guard{
		Eye:   vision.Eye{Position: mathkit.V2(1, 1), Forward: mathkit.V2(1, 0), Range: 8, Threshold: 0.5},
		Walls: []mathkit.Segment{{A: mathkit.V2(3, 6), B: mathkit.V2(11, 6)}},
		Route: []mathkit.Vec2{{X: 1, Y: 1}, {X: 9, Y: 1}},
		Speed: 1.5, ChaseSpeed: 1.8, AttackRange: 1,
	}
	player := func(t float64) mathkit.Vec2 {
		if t < 6 {
			return mathkit.V2(12, 2+t)
		}
		return mathkit.V2(max(12-4*(t-6), 1), 8)
	}
	frames, err := guard.Run(player, 0.05, 16)
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Save("guard.svg", plots.GuardRoute(frames, guard.Walls...)); err != nil {
		log.Fatal(err)
	}
}
