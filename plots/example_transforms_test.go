package plots_test

import (
	"log"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Transforms

// A shape and its image
//
// The ghost is the shape before, and guides lead to where each corner goes.
func ExampleBeforeAfter() {
	ship := []mathkit.Vec2{{X: 3, Y: 1}, {X: 1, Y: 2}, {X: 1, Y: 1}}
	move := mathkit.Scale(2, 3).Then(mathkit.Rotate(90 * mathkit.Degree)).Then(mathkit.Translate(2, -5))
	if err := export.Save("before-after.svg", plots.BeforeAfter(ship, move)); err != nil {
		log.Fatal(err)
	}
}

// Scale, rotate, move
//
// Each step starts where the last one ended, in the same frame.
func ExampleTransformSteps() {
	ship := []mathkit.Vec2{{X: 3, Y: 1}, {X: 1, Y: 2}, {X: 1, Y: 1}}
	panel := plots.TransformSteps(ship, []string{"Scale by (2, 3)", "Rotate by 90°", "Move by (2, −5)"},
		mathkit.Scale(2, 3), mathkit.Rotate(90*mathkit.Degree), mathkit.Translate(2, -5))
	if err := export.Save("transform-steps.svg", panel); err != nil {
		log.Fatal(err)
	}
}
