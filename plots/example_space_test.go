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
		plots.Point3(mathkit.V3(4, 2, 2)).As(plots.Exact).Label("(4, 2, 2)"),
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
	var spiral []mathkit.Vec3
	for i := range 121 {
		turn := mathkit.RotateY(mathkit.Degrees(6 * float64(i))).About(corners[0])
		spiral = append(spiral, turn.Point(mathkit.V3(2, float64(i)/40, 4-float64(i)/60)))
	}
	fig := plots.SpaceFrom(mathkit.OpenGL, 65*mathkit.Degree, 30*mathkit.Degree,
		pyramid.As(plots.After).Label("summit"),
		plots.Path3(spiral...).As(plots.Hunter).Legend("flight path"),
	).Title("A camera spirals up to the summit")
	if err := export.Save("pyramid.svg", fig); err != nil {
		log.Fatal(err)
	}
}
