package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

func xy(x, y float64) mathkit.Vec2 { return mathkit.Vec2{X: x, Y: y} }

// Point marks one or more points. A label goes beside the first.
func Point(points ...mathkit.Vec2) Layer {
	points = slices.Clone(points)
	l := newLayer("Point", points, func(p *pen) {
		radius := markRadius
		if len(points) > 30 {
			radius = tickRadius
		}
		on := p.projectAll(points)
		p.marks(radius, on...)
		if len(on) > 0 {
			p.name(layout.Anchor{At: on[0], Gap: radius + 2.5})
		}
	})
	l.swatch = markSwatch
	return l
}

// Actor marks a character at a point, as a dart that points along its heading.
// With a zero heading it is a plain marker.
func Actor(at, heading mathkit.Vec2) Layer {
	if err := checkPoints("Actor", heading); err != nil {
		return Layer{err: err}
	}
	l := newLayer("Actor", []mathkit.Vec2{at}, func(p *pen) {
		on, along := p.project(at), p.direction(heading)
		p.dart(on, along)
		p.name(layout.Anchor{At: on, Toward: along.Scale(-1), Gap: 7})
	})
	l.swatch = markSwatch
	return l
}

// Text writes text centred on a point, exactly there. To name something, use
// [Layer.Label], which finds a clear place.
func Text(at mathkit.Vec2, text string) Layer {
	return newLayer("Text", []mathkit.Vec2{at}, func(p *pen) { p.write(p.project(at), text, p.labelSize()) })
}

// Arrow draws an arrow from one point to another.
func Arrow(from, to mathkit.Vec2) Layer {
	return newLayer("Arrow", []mathkit.Vec2{from, to}, func(p *pen) {
		a, b := p.project(from), p.project(to)
		p.arrow(a, b)
		p.nameAlong(a, b)
	})
}

// Segment draws the straight line between two points.
func Segment(from, to mathkit.Vec2) Layer {
	l := Path(from, to)
	l.name, l.err = "Segment", checkPoints("Segment", from, to)
	return l
}

// Path joins points in order. With [Layer.Marked], positions taken at equal
// steps of time show speed by their spacing.
func Path(points ...mathkit.Vec2) Layer {
	points = slices.Clone(points)
	return newLayer("Path", points, func(p *pen) {
		on := p.projectAll(points)
		p.line(on...)
		if p.layer.marked || len(on) == 1 {
			p.marks(tickRadius, on...)
		}
		p.nameAlong(on...)
	})
}

// Line draws the endless line through two points. It does not affect the frame.
func Line(a, b mathkit.Vec2) Layer { return endless("Line", a, b.Sub(a), math.Inf(-1)) }

// Ray draws the half-line that starts at from and runs along direction.
func Ray(from, direction mathkit.Vec2) Layer {
	l := endless("Ray", from, direction, 0)
	l.extent = []mathkit.Vec2{from}
	return l
}

func endless(name string, through, direction mathkit.Vec2, start float64) Layer {
	if err := checkPoints(name, through, direction); err != nil {
		return Layer{err: err}
	}
	along, ok := direction.Unit()
	if !ok {
		return failed("%s through (%g, %g) has no direction; give two different points, or a direction that is not zero", name, through.X, through.Y)
	}
	return newLayer(name, nil, func(p *pen) {
		if t0, t1, ok := p.frame.Span(through, along, start, math.Inf(1)); ok {
			a, b := p.project(through.Add(along.Scale(t0))), p.project(through.Add(along.Scale(t1)))
			p.line(a, b)
			p.nameAlong(a, b)
		}
	})
}

// Curve draws the points at(t) as t runs from one value to another.
// It leaves a gap wherever at gives no finite point.
func Curve(at func(t float64) mathkit.Vec2, from, to float64) Layer {
	if at == nil || !drawable(from) || !drawable(to) {
		return failed("Curve needs a function and a finite range, not %g to %g", from, to)
	}
	const steps = 240
	var pieces []Layer
	var run []mathkit.Vec2
	for i := 0; i <= steps; i++ {
		p := at(from + (to-from)*float64(i)/steps)
		ok := drawable(p.X) && drawable(p.Y)
		if ok {
			run = append(run, p)
		}
		if (!ok || i == steps) && len(run) > 0 {
			pieces, run = append(pieces, Path(run...)), nil
		}
	}
	if len(pieces) == 0 {
		return failed("the function has no finite value from %g to %g; look for a division by zero", from, to)
	}
	return Group(pieces...)
}

// Graph draws y = f(x) as x runs from one value to another.
func Graph(f func(x float64) float64, from, to float64) Layer {
	if f == nil {
		return failed("Graph needs a function, not nil")
	}
	return Curve(func(x float64) mathkit.Vec2 { return xy(x, f(x)) }, from, to)
}

// Plotter makes a layer of any gonum/plot plotter. Labels do not avoid what it draws.
func Plotter(plotter plot.Plotter) Layer {
	if plotter == nil {
		return failed("Plotter needs a plotter, not nil")
	}
	var extent []mathkit.Vec2
	if ranger, ok := plotter.(plot.DataRanger); ok {
		if x0, x1, y0, y1 := ranger.DataRange(); !(x0 > x1 || y0 > y1) {
			extent = []mathkit.Vec2{xy(x0, y0), xy(x1, y1)}
		}
	}
	return newLayer("Plotter", extent, func(p *pen) { p.add(shape{depth: lineDepth, plotter: plotter}) })
}
