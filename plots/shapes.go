package plots

import (
	"math"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// Polygon draws the closed outline through the corners.
func Polygon(corners ...mathkit.Vec2) Layer {
	corners = slices.Clone(corners)
	return newLayer("Polygon", corners, func(p *pen) {
		on := p.projectAll(corners)
		p.outline(on)
		if p.layer.marked {
			p.marks(markRadius, on...)
		}
		p.nameAround(on)
	})
}

// Corners marks the corners of a polygon and names them in order, on the outside.
func Corners(corners []mathkit.Vec2, names ...string) Layer {
	corners, names = slices.Clone(corners), slices.Clone(names)
	l := newLayer("Corners", corners, func(p *pen) {
		on := p.projectAll(corners)
		p.marks(markRadius, on...)
		middle := centroid(on)
		for i := range min(len(on), len(names)) {
			p.note(names[i], false, layout.Anchor{At: on[i], Toward: on[i].Sub(middle), Gap: markRadius + 2.5})
		}
	})
	l.swatch, l.words = markSwatch, names
	return l
}

func centroid(points []mathkit.Vec2) (middle mathkit.Vec2) {
	for _, p := range points {
		middle = middle.Add(p.Scale(1 / float64(len(points))))
	}
	return middle
}

// Rectangle draws the upright rectangle with the given opposite corners.
func Rectangle(a, b mathkit.Vec2) Layer { return Polygon(a, xy(b.X, a.Y), b, xy(a.X, b.Y)) }

// Circle draws a circle.
func Circle(centre mathkit.Vec2, radius float64) Layer {
	if !(radius >= 0) {
		return failed("Circle cannot have the radius %g; give one of 0 or more", radius)
	}
	extent := layout.Around(centre, 2*radius, 2*radius).Corners()
	return newLayer("Circle", extent, func(p *pen) {
		p.circle(centre, radius)
		p.nameAround(p.projectAll([]mathkit.Vec2{
			centre.Add(mathkit.Polar(radius, 45*mathkit.Degree)), centre.Add(mathkit.Polar(radius, 135*mathkit.Degree)),
			centre.Add(mathkit.Polar(radius, -135*mathkit.Degree)), centre.Add(mathkit.Polar(radius, -45*mathkit.Degree)),
		}))
	})
}

// Sector tints a slice of a disc, such as a view cone: all that is within
// radius of the apex and within half of the direction facing, on either side.
func Sector(apex, facing mathkit.Vec2, radius float64, half mathkit.Angle) Layer {
	if err := checkPoints("Sector", apex, facing); err != nil {
		return Layer{err: err}
	}
	if !(radius >= 0 && half >= 0) || facing == (mathkit.Vec2{}) {
		return failed("Sector needs a direction, and a radius and an angle of 0 or more; it has (%g, %g), %g and %v", facing.X, facing.Y, radius, half)
	}
	swing := min(half.Radians(), math.Pi)
	corners := arcPoints(apex, radius, math.Atan2(facing.Y, facing.X)-swing, 2*swing)
	rim := corners[len(corners)/2]
	corners = append(corners, apex)
	l := newLayer("Sector", corners, func(p *pen) {
		p.region(p.projectAll(corners))
		p.name(layout.Anchor{At: p.project(rim), Toward: p.direction(facing), Gap: 3})
	})
	l.swatch = areaSwatch
	return l
}

// HalfPlane tints the side of the line from a through b on which the cross
// product (b − a) × (p − a) is positive: the left with y up, the right with y down.
func HalfPlane(a, b mathkit.Vec2) Layer {
	if line := endless("HalfPlane", a, b.Sub(a), 0); line.err != nil {
		return line
	}
	l := newLayer("HalfPlane", nil, func(p *pen) {
		side := p.projectAll(layout.Cut(p.frame.Corners(), a, unit(xy(a.Y-b.Y, b.X-a.X))))
		p.region(side)
		p.name(layout.Anchor{At: centroid(side)})
	})
	l.swatch = areaSwatch
	return l
}

// Arc marks an angle at a vertex with a small arrowed arc, which starts on the
// direction from and turns through turn: from x toward y if that is positive.
func Arc(vertex, from mathkit.Vec2, turn mathkit.Angle) Layer {
	if err := checkPoints("Arc", from); err != nil {
		return Layer{err: err}
	}
	if !drawable(turn.Radians()) || from == (mathkit.Vec2{}) {
		return failed("Arc needs a direction that is not zero and a finite angle; it has (%g, %g) and %v", from.X, from.Y, turn)
	}
	sweep := min(max(turn.Radians(), -2*math.Pi), 2*math.Pi)
	return newLayer("Arc", []mathkit.Vec2{vertex}, func(p *pen) {
		at := p.project(vertex)
		radius := min(max(18/math.Abs(sweep), 20), 42) // A narrow angle is marked further out.
		on := arcPoints(mathkit.Vec2{}, 1, math.Atan2(from.Y, from.X), sweep)
		for i, d := range on {
			on[i] = at.Add(p.direction(d).Scale(radius))
		}
		p.style.width = min(p.style.width, 0.9)
		p.arrow(on...)
		middle := on[len(on)/2]
		p.name(layout.Anchor{At: middle, Toward: middle.Sub(at), Gap: 3})
	})
}

// Bars draws a bar of the given width from y = 0 to each top, centred on its x.
func Bars(width float64, tops ...mathkit.Vec2) Layer {
	if !(width > 0) {
		return failed("Bars cannot be %g wide; give a width above 0", width)
	}
	var corners []mathkit.Vec2
	for _, top := range tops {
		corners = append(corners, xy(top.X-width/2, 0), xy(top.X+width/2, top.Y))
	}
	l := boxes("Bars", corners, lineDepth)
	return l.Solid().Width(0.5)
}

// boxes tints and outlines upright rectangles, given as pairs of opposite corners.
func boxes(name string, corners []mathkit.Vec2, depth depth) Layer {
	l := newLayer(name, corners, func(p *pen) {
		s := shape{depth: depth, closed: true, fill: p.style.fill(), style: p.style}
		for i := 0; i < len(corners); i += 2 {
			b := layout.Nothing().With(p.project(corners[i]), p.project(corners[i+1]))
			if b.Overlaps(p.area) {
				b = layout.Box{Min: p.area.Nearest(b.Min), Max: p.area.Nearest(b.Max)}
				s.lines = append(s.lines, b.Corners())
				p.placer.Shade(b, uint8(1+5*p.style.tint))
			}
		}
		p.add(s)
		if len(s.lines) > 0 {
			b := s.lines[len(s.lines)/2]
			p.nameAlong(b[3], b[2])
		}
	})
	l.swatch = areaSwatch
	return l
}

// arcPoints returns an odd number of points along an arc, at most 3° apart.
func arcPoints(centre mathkit.Vec2, radius, start, sweep float64) []mathkit.Vec2 {
	steps := 2 * max(1, int(math.Ceil(math.Abs(sweep)*30/math.Pi-1e-6)))
	points := make([]mathkit.Vec2, steps+1)
	for i := range points {
		points[i] = centre.Add(mathkit.Polar(radius, mathkit.Angle(start+sweep*float64(i)/float64(steps))))
	}
	return points
}

// unit returns the direction of v, or zero if it has none.
func unit(v mathkit.Vec2) mathkit.Vec2 {
	u, _ := v.Unit()
	return u
}
