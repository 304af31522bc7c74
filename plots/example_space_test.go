package plots_test

import (
	"log"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Three dimensions

// Left-handed and right-handed axes
//
// The numbers are the same on both sides. Only the way that z points differs.
func ExampleSpace() {
	wires := []plots.Wire{
		plots.Cube().Transform(mathkit.Translate3(2, 0, 0)).As(plots.After),
		plots.Arrow3(mathkit.V3(0, 0, 0), mathkit.V3(1, 3, 3)).As(plots.Hunter).Label("v"),
		plots.Point3(mathkit.V3(4, 3, 1)).As(plots.Exact).Label("(4, 3, 1)"),
	}
	fig := plots.SideBySide(plots.Space(mathkit.DirectX, wires...), plots.Space(mathkit.OpenGL, wires...))
	if err := export.Save("handedness.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// From local space to the world
//
// The ship is built at the origin, facing +z. It is scaled, turned about y and then moved.
func ExampleBeforeAfter3() {
	world := mathkit.Scale3(1.5, 1.5, 1.5).
		Then(mathkit.RotateY(90 * mathkit.Degree)).
		Then(mathkit.Translate3(4, 3, 2))
	fig := plots.BeforeAfter3(mathkit.DirectX, plots.Ship().Label("N"), world).
		Title("A quarter turn about y points the nose along x")
	if err := export.Save("local-to-world.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// Another viewpoint, and a model of your own
//
// Any convex solid can be given by its corners and faces.
func ExampleSpaceFrom() {
	corners := []mathkit.Vec3{{X: 2, Y: 3, Z: 2}, {X: 1, Z: 1}, {X: 3, Z: 1}, {X: 3, Z: 3}, {X: 1, Z: 3}}
	pyramid := plots.Polyhedron(corners, []int{1, 2, 3, 4}, []int{0, 1, 2}, []int{0, 2, 3}, []int{0, 3, 4}, []int{0, 4, 1})
	middle := corners[0].Add(corners[3]).Add(corners[4]).Scale(1.0 / 3)
	normal, _ := corners[4].Sub(corners[0]).Cross(corners[3].Sub(corners[0])).Unit()
	fig := plots.SpaceFrom(mathkit.OpenGL, 65*mathkit.Degree, 30*mathkit.Degree,
		pyramid.As(plots.After).Label("apex"),
		plots.Arrow3(middle, middle.Add(normal.Scale(2))).As(plots.Hunter).Label("normal"),
	).Title("The cross product of two edges points out of the face")
	if err := export.Save("pyramid.svg", fig); err != nil {
		log.Fatal(err)
	}
}
