package vision_test

import (
	"fmt"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
)

func ExampleEye_Look() {
	eye := vision.Eye{Forward: mathkit.V2(0, 1), Range: 10, Threshold: 0.5}
	wall := mathkit.Segment{A: mathkit.V2(-5, 2), B: mathkit.V2(-1, 2)}
	for _, target := range []mathkit.Vec2{{X: 0, Y: 12}, {X: 8, Y: 0}, {X: -3, Y: 4}, {X: 6, Y: 8}} {
		sight, _ := eye.Look(target, wall)
		fmt.Println(sight)
	}
	// Output:
	// too far (distance 12, dot 1)
	// outside the view (distance 8, dot 0)
	// blocked by a wall at (-1.5, 2) (distance 5, dot 0.8)
	// seen (distance 10, dot 0.8)
}

func ExampleEye3_Look() {
	eye := vision.Eye3{Position: mathkit.V3(0, 2, 0), Forward: vision.Forward(90 * mathkit.Degree), Range: 10, Threshold: 0.5}
	crate := mathkit.Box3{Min: mathkit.V3(6, 0, -1), Max: mathkit.V3(7, 1, 1)}
	standing, _ := eye.Look(mathkit.V3(8, 2, 0), crate)
	lying, _ := eye.Look(mathkit.V3(8, 0, 0), crate)
	fmt.Println(standing.Reason, "/", lying.Reason, lying.Hit)
	// Output: seen / blocked by a wall (6, 0.5, 0)
}

// A thief steps out for two seconds, and is gone.
func ExampleGuard() {
	guard := vision.Guard{
		Eye:   vision.Eye{Forward: mathkit.V2(1, 0), Range: 10, Threshold: 0.5},
		Route: []mathkit.Vec2{{X: 0, Y: 0}, {X: 4, Y: 0}},
		Speed: 1, ChaseSpeed: 4, AttackRange: 1,
	}
	thief := func(t float64) mathkit.Vec2 {
		if 1 <= t && t < 3 {
			return mathkit.V2(8, 0)
		}
		return mathkit.V2(100, 0)
	}
	frames, _ := guard.Run(thief, 0.25, 10)
	for i, f := range frames {
		if i == 0 || f.State != frames[i-1].State {
			fmt.Println(f.Time, f.State, f.Eye.Position)
		}
	}
	// Output:
	// 0 patrol (0, 0)
	// 1 chase (1, 0)
	// 2.5 attack (7, 0)
	// 3 search (7, 0)
	// 6 patrol (8, 0)
}
