package mathkit

import "math"

// A Polygon is a filled shape given by its corners in order, either way round. The last joins the
// first. It need not be convex.
type Polygon []Vec2

// Valid reports whether g has at least three corners, all within ±[MaxCoordinate].
func (g Polygon) Valid() bool {
	for _, p := range g {
		if !p.inRange() {
			return false
		}
	}
	return len(g) >= 3
}

// Edges returns the sides of g in order.
func (g Polygon) Edges() []Segment {
	edges := make([]Segment, len(g))
	for i := range g {
		edges[i] = g.edge(i)
	}
	return edges
}

func (g Polygon) edge(i int) Segment { return Segment{g[i], g[(i+1)%len(g)]} }

// SignedArea returns the area of g by the shoelace formula, ½ Σ pᵢ × pᵢ₊₁: positive if the corners
// run anticlockwise with y up, and negative if clockwise. It is 0 if g is not valid.
func (g Polygon) SignedArea() float64 {
	if !g.Valid() {
		return 0
	}
	sum := 0.0
	for i := range g {
		sum += g.edge(i).cross(g[0]) // measured from a corner, to keep the products small
	}
	return sum / 2
}

// Area returns the area of g, which must not cross itself.
func (g Polygon) Area() float64 { return math.Abs(g.SignedArea()) }

// Bounds returns the smallest box that holds g.
func (g Polygon) Bounds() (b Box, ok bool) {
	if !g.Valid() {
		return Box{}, false
	}
	return g.bounds(), true
}

func (g Polygon) bounds() Box {
	b := Box{g[0], g[0]}
	for _, p := range g[1:] {
		b = Box{Vec2{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Vec2{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
	}
	return b
}

// IsConvex reports whether g has some area and no dents: every corner is on the inner side of
// every edge, or on it.
func (g Polygon) IsConvex() bool {
	inner := sideOf(g.SignedArea())
	if inner == OnLine {
		return false
	}
	for i := range g {
		for _, p := range g {
			if sideOf(g.edge(i).cross(p)) == -inner {
				return false
			}
		}
	}
	return true
}

// Locate says where p is. It is inside if a ray from it towards +x crosses an odd number of edges.
func (g Polygon) Locate(p Vec2) Location {
	if !g.Valid() || !p.inRange() {
		return Outside
	}
	inside := false
	for i := range g {
		e := g.edge(i)
		if e.Contains(p) {
			return Boundary
		}
		// The edge spans p's height, and p is to the left of a rising edge or the right of a falling one.
		if rising := e.B.Y > p.Y; rising != (e.A.Y > p.Y) && rising == (e.cross(p) > 0) {
			inside = !inside
		}
	}
	if inside {
		return Inside
	}
	return Outside
}

// Contact says how two convex polygons meet, by the separating axis test: they are apart if one
// lies wholly beyond some edge of the other. There is no answer unless both are convex.
func (g Polygon) Contact(h Polygon) (contact Contact, ok bool) {
	if !g.IsConvex() || !h.IsConvex() {
		return Apart, false
	}
	return contactOf(max(g.clearance(h), h.clearance(g)), 0), true
}

// clearance is positive if all of h is beyond some edge of g, and zero if at best it rests on one.
func (g Polygon) clearance(h Polygon) float64 {
	outward, best := -float64(sideOf(g.SignedArea())), math.Inf(-1)
	for _, e := range g.Edges() {
		if e.A == e.B {
			continue
		}
		nearest := math.Inf(1)
		for _, p := range h {
			nearest = min(nearest, outward*e.cross(p))
		}
		best = max(best, nearest)
	}
	return best
}

// A Triangle is a filled triangle, with its corners in either order.
type Triangle struct{ A, B, C Vec2 }

// Polygon returns the corners of t.
func (t Triangle) Polygon() Polygon { return Polygon{t.A, t.B, t.C} }

// Area returns ½|(B − A) × (C − A)|.
func (t Triangle) Area() float64 { return t.Polygon().Area() }

// Locate says where p is. It is inside if it is on the same side of AB, BC and CA.
func (t Triangle) Locate(p Vec2) Location {
	if !t.Polygon().Valid() || !p.inRange() {
		return Outside
	}
	ab, bc, ca := Segment{t.A, t.B}, Segment{t.B, t.C}, Segment{t.C, t.A}
	switch side := sideOf(ab.cross(p)); {
	case ab.Contains(p) || bc.Contains(p) || ca.Contains(p):
		return Boundary
	case side != OnLine && side == sideOf(bc.cross(p)) && side == sideOf(ca.cross(p)):
		return Inside
	}
	return Outside
}

// Barycentric returns the weights (u, v, w), adding up to 1, for which p = uA + vB + wC. Each is
// the share of the area that lies opposite its corner. A flat triangle has none.
func (t Triangle) Barycentric(p Vec2) (weights Vec3, ok bool) {
	whole := Segment{t.A, t.B}.cross(t.C)
	u, v, w := Segment{t.B, t.C}.cross(p), Segment{t.C, t.A}.cross(p), Segment{t.A, t.B}.cross(p)
	return Vec3{u / whole, v / whole, w / whole}.answer(t.Polygon().Valid())
}
