package mathkit

// A Sphere is the solid ball of points within Radius of Center.
type Sphere struct {
	Center Vec3
	Radius float64
}

// Valid reports whether the radius is not negative, and all is within ±[MaxCoordinate].
func (s Sphere) Valid() bool { return s.Center.inRange() && s.Radius >= 0 && inRange(s.Radius) }

// Locate says where p is.
func (s Sphere) Locate(p Vec3) Location { return s.Contact(Sphere{Center: p}).location() }

// Contact says how two spheres meet: it compares Δx² + Δy² + Δz² with (r₁ + r₂)².
func (s Sphere) Contact(u Sphere) Contact {
	if !s.Valid() || !u.Valid() {
		return Apart
	}
	reach := s.Radius + u.Radius
	return contactOf(s.Center.DistSq(u.Center), reach*reach)
}

// Hits reports whether two spheres overlap. Touching is not a hit.
func (s Sphere) Hits(u Sphere) bool { return s.Contact(u) == Overlapping }

// A Box3 is a solid block with sides along the axes, from its least corner to its greatest.
type Box3 struct{ Min, Max Vec3 }

// Valid reports whether Min is nowhere above Max, and both are within ±[MaxCoordinate].
func (b Box3) Valid() bool { return b.front().Valid() && b.plan().Valid() }

// Locate says where p is.
func (b Box3) Locate(p Vec3) Location { return b.Contact(Box3{p, p}).location() }

// Contact says how two blocks meet. They overlap only if they overlap along all three axes.
func (b Box3) Contact(c Box3) Contact {
	return min(b.front().Contact(c.front()), b.plan().Contact(c.plan()))
}

// Hits reports whether two blocks overlap. Touching is not a hit.
func (b Box3) Hits(c Box3) bool { return b.Contact(c) == Overlapping }

func (b Box3) front() Box { return Box{b.Min.XY(), b.Max.XY()} }

func (b Box3) plan() Box { return Box{b.Min.XZ(), b.Max.XZ()} }

// A Triangle3 is a filled triangle in space.
type Triangle3 struct{ A, B, C Vec3 }

// Normal returns the unit vector along (B − A) × (C − A). A flat triangle has none.
func (t Triangle3) Normal() (n Vec3, ok bool) { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Unit() }

// A Plane is the endless flat surface through Point at right angles to Normal, which may have any
// length but zero.
type Plane struct{ Point, Normal Vec3 }

// SignedDist returns how far p is from the plane, (p − Point)·n for the unit normal n: positive
// on the side that the normal points to.
func (l Plane) SignedDist(p Vec3) (distance float64, ok bool) {
	n, ok := l.Normal.Unit()
	if !ok || !p.inRange() || !l.Point.inRange() {
		return 0, false
	}
	return p.Sub(l.Point).Dot(n), true
}
