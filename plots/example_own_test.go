package plots_test

import (
	"log"
	"math"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Your own figures

// Layers on a plane
//
// A figure is a list of small layers. Each takes a role and a label, which finds its own place.
func ExamplePlane() {
	var centre mathkit.Vec2
	orbit := func(t float64) mathkit.Vec2 { return mathkit.V2(5*math.Cos(t), 3*math.Sin(t)) }
	angle := 50 * mathkit.Degree
	onCircle := mathkit.V2(5, 0).Rotate(angle)
	fig := plots.Plane(
		plots.Circle(centre, 5).As(plots.Before),
		plots.Curve(orbit, 0, 2*math.Pi).As(plots.After),
		plots.Segment(centre, onCircle),
		plots.Arc(centre, mathkit.V2(1, 0), angle).Label("t = 50°"),
		plots.Segment(onCircle, orbit(angle.Radians())).As(plots.Guide),
		plots.Point(onCircle).As(plots.Before).Label("Q"),
		plots.Point(orbit(angle.Radians())).As(plots.After).Label("P"),
	).Title("P = (5 cos t, 3 sin t) runs round a squashed circle")
	if err := export.Save("ellipse.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// Graphs of functions
//
// A chart scales its axes apart. Series gives each curve its own colour and dash.
func ExampleChart() {
	fig := plots.Chart(
		plots.Graph(func(t float64) float64 { return t }, 0, 1).As(plots.Before).Legend("linear"),
		plots.Graph(mathkit.EaseIn, 0, 1).As(plots.Series(0)).Legend("ease in"),
		plots.Graph(mathkit.EaseOut, 0, 1).As(plots.Series(1)).Legend("ease out"),
		plots.Graph(mathkit.SmoothStep, 0, 1).As(plots.Series(2)).Legend("smoothstep"),
	).Axes("share of the time", "share of the way").Title("Easing changes the pace, not the ends")
	if err := export.Save("easing.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// A worksheet and its key
//
// The key is a copy of the paper with layers in the role Answer.
func ExampleSideBySide() {
	ship := []mathkit.Vec2{{X: 3, Y: 1}, {X: 1, Y: 2}, {X: 1, Y: 1}}
	image := []mathkit.Vec2{{X: -1, Y: 1}, {X: -4, Y: -3}, {X: -1, Y: -3}}
	paper := plots.Plane(plots.Polygon(ship...).Filled(), plots.Corners(ship, "A", "B", "C")).
		Worksheet().Frame(mathkit.V2(-6, -6), mathkit.V2(6, 6))
	key := paper.Clone().Add(plots.Group(plots.Polygon(image...), plots.Corners(image, "A′", "B′", "C′")).As(plots.Answer))
	if err := export.Save("worksheet.svg", plots.SideBySide(paper, key)); err != nil {
		log.Fatal(err)
	}
}
