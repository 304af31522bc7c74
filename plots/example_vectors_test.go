package plots_test

import (
	"log"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Vectors and shapes

// Adding vectors
//
// Either order leads to the same corner of the parallelogram.
func ExampleVectorSum() {
	if err := export.Save("vector-sum.svg", plots.VectorSum(mathkit.V2(5, 1), mathkit.V2(2, 4))); err != nil {
		log.Fatal(err)
	}
}

// The angle between two vectors
//
// The dot product measures the projection, and the sign of the cross product the way of the turn.
func ExampleAngleBetween() {
	if err := export.Save("angle.svg", plots.AngleBetween(mathkit.V2(6, 2), mathkit.V2(3, 4))); err != nil {
		log.Fatal(err)
	}
}

// Circle against circle
//
// They hit when their centres are closer than the sum of their radii.
func ExampleCircleCollision() {
	ship := mathkit.Circle{Center: mathkit.V2(2, 2), Radius: 3}
	rock := mathkit.Circle{Center: mathkit.V2(6, 5), Radius: 2.5}
	if err := export.Save("circles.svg", plots.CircleCollision(ship, rock)); err != nil {
		log.Fatal(err)
	}
}

// The side of a line, with y up and y down
//
// The products are the same, but the positive side is on the left in one and on the right in the other.
func ExampleSideOfLine() {
	up := plots.SideOfLine(mathkit.V2(1, 1), mathkit.V2(5, 3), mathkit.V2(2, 4), mathkit.V2(5, 1), mathkit.V2(7, 4))
	down := up.Clone().YDown()
	if err := export.Save("sides.svg", plots.SideBySide(up.Title("y up"), down.Title("y down"))); err != nil {
		log.Fatal(err)
	}
}

// A point on a Bézier curve
//
// Each round goes the same share of the way along the lines of the round before.
func ExampleBezier() {
	curve := mathkit.Bezier{{X: 1, Y: 1}, {X: 2, Y: 6}, {X: 8, Y: 7}, {X: 10, Y: 2}}
	if err := export.Save("bezier.svg", plots.Bezier(curve, 0.4)); err != nil {
		log.Fatal(err)
	}
}
