// Package layout does the flat geometry of a page: it clips lines to a frame,
// picks round numbers for axes, measures text and finds room for labels.
package layout

import (
	"math"

	"example.com/dotcross/mathkit"
)

// A Box is an upright rectangle.
type Box struct{ Min, Max mathkit.Vec2 }

// Nothing returns the box that holds no point. Grow it with [Box.With].
func Nothing() Box {
	inf := math.Inf(1)
	return Box{mathkit.Vec2{X: inf, Y: inf}, mathkit.Vec2{X: -inf, Y: -inf}}
}

// Around returns the box of the given size centred on c.
func Around(c mathkit.Vec2, width, height float64) Box {
	half := mathkit.Vec2{X: width / 2, Y: height / 2}
	return Box{c.Sub(half), c.Add(half)}
}

// Empty reports whether b holds no point.
func (b Box) Empty() bool { return !(b.Min.X <= b.Max.X && b.Min.Y <= b.Max.Y) }

// Width returns the size of b along x.
func (b Box) Width() float64 { return b.Max.X - b.Min.X }

// Height returns the size of b along y.
func (b Box) Height() float64 { return b.Max.Y - b.Min.Y }

// Centre returns the middle of b.
func (b Box) Centre() mathkit.Vec2 { return b.Min.Add(b.Max).Scale(0.5) }

// With returns the smallest box that holds b and the points.
func (b Box) With(points ...mathkit.Vec2) Box {
	for _, p := range points {
		b.Min = mathkit.Vec2{X: min(b.Min.X, p.X), Y: min(b.Min.Y, p.Y)}
		b.Max = mathkit.Vec2{X: max(b.Max.X, p.X), Y: max(b.Max.Y, p.Y)}
	}
	return b
}

// Union returns the smallest box that holds b and c.
func (b Box) Union(c Box) Box {
	if c.Empty() {
		return b
	}
	return b.With(c.Min, c.Max)
}

// Grow returns b with dx added on the left and right, and dy above and below.
func (b Box) Grow(dx, dy float64) Box {
	d := mathkit.Vec2{X: dx, Y: dy}
	return Box{b.Min.Sub(d), b.Max.Add(d)}
}

// Holds reports whether p is in b or on its edge.
func (b Box) Holds(p mathkit.Vec2) bool {
	return b.Min.X <= p.X && p.X <= b.Max.X && b.Min.Y <= p.Y && p.Y <= b.Max.Y
}

// Covers reports whether all of c is in b.
func (b Box) Covers(c Box) bool { return b.Holds(c.Min) && b.Holds(c.Max) }

// Overlaps reports whether b and c share more than an edge.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X < c.Max.X && c.Min.X < b.Max.X && b.Min.Y < c.Max.Y && c.Min.Y < b.Max.Y
}

// Nearest returns the point of b that is closest to p.
func (b Box) Nearest(p mathkit.Vec2) mathkit.Vec2 {
	return mathkit.Vec2{X: min(max(p.X, b.Min.X), b.Max.X), Y: min(max(p.Y, b.Min.Y), b.Max.Y)}
}

// Corners returns the four corners of b, in order round it.
func (b Box) Corners() []mathkit.Vec2 {
	return []mathkit.Vec2{b.Min, {X: b.Max.X, Y: b.Min.Y}, b.Max, {X: b.Min.X, Y: b.Max.Y}}
}

// Span narrows the range t0 to t1 to the part for which p + t·d is in b.
// If no part is, ok is false.
func (b Box) Span(p, d mathkit.Vec2, t0, t1 float64) (from, to float64, ok bool) {
	for _, s := range [2][4]float64{{p.X, d.X, b.Min.X, b.Max.X}, {p.Y, d.Y, b.Min.Y, b.Max.Y}} {
		start, step, lo, hi := s[0], s[1], s[2], s[3]
		if step == 0 {
			if start < lo || start > hi {
				return 0, 0, false
			}
			continue
		}
		enter, leave := (lo-start)/step, (hi-start)/step
		t0, t1 = max(t0, min(enter, leave)), min(t1, max(enter, leave))
	}
	return t0, t1, t0 <= t1
}

// ClipLine returns the pieces of the line through the points that lie in b.
func (b Box) ClipLine(points []mathkit.Vec2) [][]mathkit.Vec2 {
	if b.Covers(Nothing().With(points...)) {
		return [][]mathkit.Vec2{points}
	}
	var pieces [][]mathkit.Vec2
	joined := false
	for i := 1; i < len(points); i++ {
		p, d := points[i-1], points[i].Sub(points[i-1])
		t0, t1, ok := b.Span(p, d, 0, 1)
		if !ok {
			joined = false
			continue
		}
		if !joined || t0 > 0 {
			pieces = append(pieces, []mathkit.Vec2{b.Nearest(p.Add(d.Scale(t0)))})
		}
		last := &pieces[len(pieces)-1]
		*last = append(*last, b.Nearest(p.Add(d.Scale(t1))))
		joined = t1 == 1
	}
	return pieces
}

// ClipPolygon returns the part of the polygon that lies in b.
func (b Box) ClipPolygon(corners []mathkit.Vec2) []mathkit.Vec2 {
	if b.Covers(Nothing().With(corners...)) {
		return corners
	}
	corners = Cut(corners, b.Min, mathkit.Vec2{X: 1})
	corners = Cut(corners, b.Min, mathkit.Vec2{Y: 1})
	corners = Cut(corners, b.Max, mathkit.Vec2{X: -1})
	corners = Cut(corners, b.Max, mathkit.Vec2{Y: -1})
	for i, p := range corners {
		corners[i] = b.Nearest(p) // Far corners cost precision.
	}
	return corners
}

// Cut slices a polygon along the line through on at right angles to keep,
// and returns the part on the side to which keep points.
func Cut(corners []mathkit.Vec2, on, keep mathkit.Vec2) []mathkit.Vec2 {
	var kept []mathkit.Vec2
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		dp, dq := p.Sub(on).Dot(keep), q.Sub(on).Dot(keep)
		if dp >= 0 {
			kept = append(kept, p)
		}
		if (dp >= 0) != (dq >= 0) {
			kept = append(kept, p.Add(q.Sub(p).Scale(dp/(dp-dq))))
		}
	}
	return kept
}
