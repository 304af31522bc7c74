package mathkit

import "math"

// A Ray3 is a [Ray] in space, and hits shapes by the same rules.
type Ray3 struct{ Origin, Direction Vec3 }

// A Hit3 is where a ray meets a shape in space.
type Hit3 struct {
	T        float64 // Point is Origin + T·Direction
	Distance float64 // from the ray's origin
	Point    Vec3
	Normal   Vec3 // of length 1, and facing the ray
}

// Valid reports whether r has a direction, and all is within ±[MaxCoordinate].
func (r Ray3) Valid() bool {
	return r.Origin.inRange() && r.Direction.inRange() && r.Direction != Vec3{}
}

// Point returns Origin + t·Direction.
func (r Ray3) Point(t float64) Vec3 { return r.Origin.Add(r.Direction.Scale(t)) }

// HitPlane returns the hit at t = (Point − O)·n / D·n. A ray parallel to the plane has none.
func (r Ray3) HitPlane(l Plane) (hit Hit3, ok bool) {
	if !l.Point.inRange() {
		return Hit3{}, false
	}
	return r.hitAt(l.Point.Sub(r.Origin).Dot(l.Normal)/r.Direction.Dot(l.Normal), l.Normal)
}

// HitSphere solves |O + tD − C|² = r² for the least t ≥ 0.
func (r Ray3) HitSphere(s Sphere) (hit Hit3, ok bool) {
	toCenter := s.Center.Sub(r.Origin)
	t, ok := firstRoot(r.Direction.LenSq(), r.Direction.Dot(toCenter), r.Direction.Cross(toCenter).LenSq(), s.Radius)
	if !ok || !s.Valid() {
		return Hit3{}, false
	}
	return r.hitAt(t, r.Point(t).Sub(s.Center))
}

// HitBox returns the first hit on a face of b, by the slab method of [Box.Clip].
func (r Ray3) HitBox(b Box3) (hit Hit3, ok bool) {
	in := passage{enter: math.Inf(-1), exit: math.Inf(1)}
	in.slab(0, r.Origin.X, r.Direction.X, b.Min.X, b.Max.X)
	in.slab(1, r.Origin.Y, r.Direction.Y, b.Min.Y, b.Max.Y)
	in.slab(2, r.Origin.Z, r.Direction.Z, b.Min.Z, b.Max.Z)
	axes := [...]Vec3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}
	switch {
	case !b.Valid() || in.enter > in.exit || in.exit < 0:
		return Hit3{}, false
	case in.enter >= 0:
		return r.hitAt(in.enter, axes[in.enterAxis])
	case in.sliding: // it starts on a face and runs along it
		return r.hitAt(0, r.Direction)
	}
	return r.hitAt(in.exit, axes[in.exitAxis])
}

// HitTriangle returns the hit on t's plane, if the ray passes all three edges on the same hand.
// Either face can be hit.
func (r Ray3) HitTriangle(t Triangle3) (hit Hit3, ok bool) {
	a, b, c := t.A.Sub(r.Origin), t.B.Sub(r.Origin), t.C.Sub(r.Origin)
	ab, bc, ca := r.Direction.Dot(a.Cross(b)), r.Direction.Dot(b.Cross(c)), r.Direction.Dot(c.Cross(a))
	if !t.B.inRange() || !t.C.inRange() || min(ab, bc, ca) < 0 && max(ab, bc, ca) > 0 {
		return Hit3{}, false
	}
	return r.HitPlane(Plane{t.A, t.B.Sub(t.A).Cross(t.C.Sub(t.A))})
}

// hitAt returns the hit at t on a surface with the given normal, unless it is behind the ray.
func (r Ray3) hitAt(t float64, normal Vec3) (Hit3, bool) {
	distance := t * r.Direction.Len()
	if !r.Valid() || t < 0 || !finite(distance) {
		return Hit3{}, false
	}
	n, ok := normal.Unit()
	if !ok { // the shape is a point
		n, _ = r.Direction.Unit()
	}
	if n.Dot(r.Direction) > 0 {
		n = n.Neg()
	}
	return Hit3{t + 0, distance + 0, r.Point(t), n}, true
}
