package plots

import (
	"errors"
	"fmt"

	"example.com/dotcross/mathkit"
)

// BeforeAfter draws a shape as a ghost, and its image under t. If the shape has
// at most eight corners, they are named A, B, C and A′, B′, C′, and joined by guides.
func BeforeAfter(shape []mathkit.Vec2, t mathkit.Transform2) *Figure {
	if len(shape) == 0 {
		return Plane().fail(errNoShape())
	}
	image := t.Points(shape)
	f := Plane(
		Polygon(shape...).Filled().As(Before).listed(word("before")),
		Polygon(image...).Filled().As(After).listed(word("after")),
	)
	if len(shape) <= 8 {
		var names, primed []string
		for i := range shape {
			name := string(rune('A' + i))
			names, primed = append(names, name), append(primed, name+"′")
			f.Add(Segment(shape[i], image[i]).As(Guide))
		}
		f.Add(Corners(shape, names...).As(Before), Corners(image, primed...).As(After))
	}
	f.title = word("transform-title")
	f.alt = word("transform-alt").with(coordinates(shape[0]), coordinates(image[0]))
	return f
}

func errNoShape() error {
	return errors.New("plots: the shape has no corners; give at least one point")
}

// TransformSteps applies the steps to a shape in turn, and draws each under its
// name, in one frame, with the shape as it was before that step as a ghost.
// The first corner is followed with its coordinates.
func TransformSteps(shape []mathkit.Vec2, names []string, steps ...mathkit.Transform2) *Panel {
	if len(shape) == 0 {
		return &Panel{err: errNoShape()}
	}
	if len(names) != len(steps) || len(steps) == 0 {
		return &Panel{err: fmt.Errorf("plots: TransformSteps has %d names for %d steps; give at least one step, and a name for each", len(names), len(steps))}
	}
	figures := make([]*Figure, len(steps))
	for i, step := range steps {
		image := step.Points(shape)
		f := Plane(
			Polygon(shape...).Filled().As(Before), Point(shape[0]).As(Before),
			Polygon(image...).Filled().As(After), Point(image[0]).As(After).Label(coordinates(image[0])),
		).Cover(Point(mathkit.Vec2{}))
		f.title = verbatim(fmt.Sprintf("%d. %s", i+1, names[i]))
		f.alt = verbatim(fmt.Sprintf("%s: %s → %s", names[i], coordinates(shape[0]), coordinates(image[0])))
		figures[i], shape = f, image
	}
	return SideBySide(figures...).SameFrame()
}
