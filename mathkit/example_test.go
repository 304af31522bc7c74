package mathkit_test

import (
	"fmt"

	"example.com/dotcross/mathkit"
)

func ExampleTransform2_Then() {
	scale, move := mathkit.Scale(2, 2), mathkit.Translate(3, 0)
	p := mathkit.V2(1, 1)
	fmt.Println(scale.Then(move).Point(p))
	fmt.Println(move.Then(scale).Point(p)) // the move is scaled too
	// Output:
	// (5, 2)
	// (8, 2)
}

func ExampleTransform2_Matrix() {
	t := mathkit.Scale(2, 3).Then(mathkit.Translate(5, -1))
	fmt.Println(t.Matrix(mathkit.DirectX))
	fmt.Println()
	fmt.Println(t.Matrix(mathkit.OpenGL))
	// Output:
	// [2   0  0]
	// [0   3  0]
	// [5  -1  1]
	//
	// [2  0   5]
	// [0  3  -1]
	// [0  0   1]
}

func ExampleTransform2_Normal() {
	stretch, n := mathkit.Scale(2, 1), mathkit.V2(1, 1)
	fmt.Println(stretch.Direction(n).Unit()) // no longer at right angles to the wall
	fmt.Println(stretch.Normal(n))
	// Output:
	// (0.8944, 0.4472) true
	// (0.4472, 0.8944) true
}

func ExampleAngle_TurnTo() {
	fmt.Println((179 * mathkit.Degree).TurnTo(-179 * mathkit.Degree))
	// Output: 2°
}

func ExampleCircle_Contact() {
	player := mathkit.Circle{Center: mathkit.V2(0, 0), Radius: 2}
	rock := mathkit.Circle{Center: mathkit.V2(3, 4), Radius: 3}
	fmt.Println(player.Contact(rock), player.Hits(rock))
	// Output: touching false
}

func ExampleRay_HitSegment() {
	ball := mathkit.Ray{Origin: mathkit.V2(0, 0), Direction: mathkit.V2(4, 3)}
	if hit, ok := ball.HitSegment(mathkit.Segment{A: mathkit.V2(8, 0), B: mathkit.V2(8, 10)}); ok {
		bounced, _ := ball.Direction.Reflect(hit.Normal)
		fmt.Println(hit.Point, hit.Distance, bounced)
	}
	// Output: (8, 6) 10 (-4, 3)
}

func ExamplePlane_SignedDist() {
	floor := mathkit.Triangle3{A: mathkit.V3(0, 1, 0), B: mathkit.V3(0, 1, 1), C: mathkit.V3(1, 1, 0)}
	up, _ := floor.Normal()
	fmt.Println(mathkit.Plane{Point: floor.A, Normal: up}.SignedDist(mathkit.V3(7, -2, 7)))
	// Output: -3 true
}

func ExampleQuat_Slerp() {
	from := mathkit.Euler{Yaw: 170 * mathkit.Degree}.Quat()
	to := mathkit.Euler{Yaw: -150 * mathkit.Degree}.Quat()
	fmt.Println(from.Slerp(to, 0.5).Euler())
	// Output: yaw -170°, pitch 0°, roll 0°
}

func ExamplePerspective() {
	for _, c := range []mathkit.Convention{mathkit.DirectX, mathkit.OpenGL} {
		view, _ := mathkit.LookAt(mathkit.V3(0, 0, -2), mathkit.V3(0, 0, 0), mathkit.V3(0, 1, 0), c)
		lens, _ := mathkit.Perspective(90*mathkit.Degree, 1, 2, 10, c)
		onScreen, _ := lens.Project(view.Point(mathkit.V3(1, 1, 0)), c)
		fmt.Println(c, onScreen)
	}
	// Output:
	// DirectX (0.5, 0.5, 0)
	// OpenGL (-0.5, 0.5, -1)
}

// A windmill's tower sways by 2° of phase a frame, while its blades spin by 8°.
func ExampleNode() {
	const frame = 45
	sway := mathkit.Harmonic{Amplitude: 3, Rate: 2 * mathkit.Degree}
	tower := mathkit.NewNode("tower", mathkit.Translate(sway.At(frame), 0))
	blades := tower.NewChild("blades", mathkit.Rotate(8*frame*mathkit.Degree).Then(mathkit.Translate(0, 4)))
	fmt.Println(blades.World().Point(mathkit.V2(1, 0)))
	// Output: (4, 4)
}

func ExampleBezier_Levels() {
	arch := mathkit.Bezier{mathkit.V2(0, 0), mathkit.V2(4, 8), mathkit.V2(8, 0)}
	for _, points := range arch.Levels(0.25) {
		fmt.Println(points)
	}
	// Output:
	// [(0, 0) (4, 8) (8, 0)]
	// [(1, 2) (5, 6)]
	// [(2, 3)]
}

func ExampleSmoothStep() {
	for _, t := range []float64{-1, 0.25, 0.75, 2} {
		fmt.Println(mathkit.EaseIn(t), mathkit.EaseOut(t), mathkit.EaseInOut(t), mathkit.SmoothStep(t), mathkit.SmootherStep(t))
	}
	// Output:
	// 0 0 0 0 0
	// 0.0625 0.4375 0.125 0.15625 0.103515625
	// 0.5625 0.9375 0.875 0.84375 0.896484375
	// 1 1 1 1 1
}

func ExampleProjectile() {
	ball := mathkit.Projectile{Velocity: mathkit.V2(3, 20), Gravity: mathkit.V2(0, -10)}
	fmt.Println(ball.Apex())
	fmt.Println(ball.Landing(0))
	// Output:
	// 2 (6, 20) true
	// 4 (12, 0) true
}
