package mathkit

import "math"

// A Ray starts at Origin and goes on for ever along Direction, which may have any length but zero.
//
// A ray hits a shape where it first meets its boundary. Grazing counts, and a ray that starts
// inside hits on its way out.
type Ray struct{ Origin, Direction Vec2 }

// A Hit is where a ray meets a shape.
type Hit struct {
	T        float64 // Point is Origin + T·Direction
	Distance float64 // from the ray's origin
	Point    Vec2
	Normal   Vec2 // of length 1, and facing the ray
}

// Valid reports whether r has a direction, and all is within ±[MaxCoordinate].
func (r Ray) Valid() bool {
	return r.Origin.inRange() && r.Direction.inRange() && r.Direction != Vec2{}
}

// Point returns Origin + t·Direction.
func (r Ray) Point(t float64) Vec2 { return r.Origin.Add(r.Direction.Scale(t)) }

// HitSegment solves O + tD = A + u(B − A) for t ≥ 0 and u from 0 to 1, which gives
// t = (A − O) × (B − A) / D × (B − A). A ray along the segment hits its nearer end.
func (r Ray) HitSegment(s Segment) (hit Hit, ok bool) {
	a, b := s.A.Sub(r.Origin), s.B.Sub(r.Origin)
	sideA, sideB := r.Direction.Cross(a), r.Direction.Cross(b)
	switch {
	case !s.Valid() || sideOf(sideA)*sideOf(sideB) > 0:
		return Hit{}, false
	case sideA == 0 && sideB == 0:
		ta, tb := a.Dot(r.Direction)/r.Direction.LenSq(), b.Dot(r.Direction)/r.Direction.LenSq()
		if max(ta, tb) < 0 {
			return Hit{}, false
		}
		return r.hitAt(max(0, min(ta, tb)), r.Direction)
	}
	return r.hitAt(a.Cross(b)/(sideB-sideA), s.B.Sub(s.A).Perp())
}

// HitCircle solves |O + tD − C|² = r² for the least t ≥ 0.
func (r Ray) HitCircle(c Circle) (hit Hit, ok bool) {
	toCenter := c.Center.Sub(r.Origin)
	aside := r.Direction.Cross(toCenter)
	t, ok := firstRoot(r.Direction.LenSq(), r.Direction.Dot(toCenter), aside*aside, c.Radius)
	if !ok || !c.Valid() {
		return Hit{}, false
	}
	return r.hitAt(t, r.Point(t).Sub(c.Center))
}

// firstRoot returns the first t ≥ 0 at which a ray is radius from a centre, if its line ever is.
// For the arrow F to the centre, it takes D·D, D·F and |D × F|².
func firstRoot(dd, ahead, asideSq, radius float64) (t float64, ok bool) {
	discriminant := dd*radius*radius - asideSq
	if !(discriminant >= 0) {
		return 0, false
	}
	half := math.Sqrt(discriminant)
	if ahead >= half {
		return (ahead - half) / dd, true
	}
	return (ahead + half) / dd, ahead+half >= 0
}

// HitBox returns the first hit on a side of b.
func (r Ray) HitBox(b Box) (hit Hit, ok bool) {
	if !b.Valid() {
		return Hit{}, false
	}
	return r.HitPolygon(b.Polygon())
}

// HitPolygon returns the first hit on an edge of g.
func (r Ray) HitPolygon(g Polygon) (hit Hit, ok bool) {
	if !g.Valid() {
		return Hit{}, false
	}
	for i := range g {
		if h, met := r.HitSegment(g.edge(i)); met && (!ok || h.T < hit.T) {
			hit, ok = h, true
		}
	}
	return hit, ok
}

// hitAt returns the hit at t on a surface with the given normal, unless it is behind the ray.
func (r Ray) hitAt(t float64, normal Vec2) (Hit, bool) {
	distance := t * r.Direction.Len()
	if !r.Valid() || t < 0 || !finite(distance) {
		return Hit{}, false
	}
	n, ok := normal.Unit()
	if !ok { // the shape is a point
		n, _ = r.Direction.Unit()
	}
	if n.Dot(r.Direction) > 0 {
		n = n.Neg()
	}
	return Hit{t + 0, distance + 0, r.Point(t), n}, true
}
