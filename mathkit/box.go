package mathkit

import "math"

// A Box is a filled rectangle with sides along the axes, from its least corner to its greatest.
type Box struct{ Min, Max Vec2 }

// Valid reports whether Min is nowhere above Max, and both are within ±[MaxCoordinate].
func (b Box) Valid() bool {
	return b.Min.inRange() && b.Max.inRange() && b.Min.X <= b.Max.X && b.Min.Y <= b.Max.Y
}

// Center returns the middle of b.
func (b Box) Center() Vec2 { return b.Min.Lerp(b.Max, 0.5) }

// Polygon returns the corners of b, anticlockwise from Min.
func (b Box) Polygon() Polygon { return Polygon{b.Min, {b.Max.X, b.Min.Y}, b.Max, {b.Min.X, b.Max.Y}} }

// Locate says where p is.
func (b Box) Locate(p Vec2) Location { return b.Contact(Box{p, p}).location() }

// Closest returns the point of b nearest to p: each coordinate of p, held within the box.
func (b Box) Closest(p Vec2) (nearest Vec2, ok bool) {
	return Vec2{Clamp(p.X, b.Min.X, b.Max.X), Clamp(p.Y, b.Min.Y, b.Max.Y)}.answer(b.Valid() && p.inRange())
}

// Contact says how two boxes meet. They overlap only if they overlap along both axes.
func (b Box) Contact(c Box) Contact {
	if !b.Valid() || !c.Valid() {
		return Apart
	}
	return contactOf(max(b.Min.X-c.Max.X, c.Min.X-b.Max.X, b.Min.Y-c.Max.Y, c.Min.Y-b.Max.Y), 0)
}

// Hits reports whether two boxes overlap. Touching is not a hit.
func (b Box) Hits(c Box) bool { return b.Contact(c) == Overlapping }

// Intersect returns the box that b and c share, which is flat if they only touch.
func (b Box) Intersect(c Box) (shared Box, ok bool) {
	if b.Contact(c) == Apart {
		return Box{}, false
	}
	return Box{Vec2{max(b.Min.X, c.Min.X), max(b.Min.Y, c.Min.Y)}, Vec2{min(b.Max.X, c.Max.X), min(b.Max.Y, c.Max.Y)}}, true
}

// Clip says how s meets b, and that s.Point(t) is in the box for t from enter to exit. It uses the
// slab method: find when s is between each pair of sides, and keep the times common to both.
func (b Box) Clip(s Segment) (enter, exit float64, contact Contact) {
	if !b.Valid() || !s.Valid() {
		return 0, 0, Apart
	}
	d := s.B.Sub(s.A)
	in := passage{enter: 0, exit: 1}
	in.slab(0, s.A.X, d.X, b.Min.X, b.Max.X)
	in.slab(1, s.A.Y, d.Y, b.Min.Y, b.Max.Y)
	switch {
	case in.enter > in.exit:
		return 0, 0, Apart
	case in.enter < in.exit && !in.sliding:
		return in.enter, in.exit, Overlapping
	}
	return in.enter, in.exit, Touching
}

// A passage is the range of t for which start + t·step is inside every slab so far.
type passage struct {
	enter, exit         float64
	enterAxis, exitAxis int  // whose slab set each limit
	sliding             bool // it runs along a side
}

// slab narrows p to the times when one coordinate is from lo to hi.
func (p *passage) slab(axis int, start, step, lo, hi float64) {
	if step == 0 {
		if start < lo || start > hi {
			p.enter, p.exit = math.Inf(1), math.Inf(-1)
		}
		p.sliding = p.sliding || start == lo || start == hi
		return
	}
	t0, t1 := (lo-start)/step, (hi-start)/step
	if t := min(t0, t1); t > p.enter {
		p.enter, p.enterAxis = t, axis
	}
	if t := max(t0, t1); t < p.exit {
		p.exit, p.exitAxis = t, axis
	}
}
