package mathkit

// A Segment is the straight path from A to B, with both ends. If they are equal it is a point.
type Segment struct{ A, B Vec2 }

// Valid reports whether both ends are within ±[MaxCoordinate].
func (s Segment) Valid() bool { return s.A.inRange() && s.B.inRange() }

// Len returns the distance from A to B.
func (s Segment) Len() float64 { return s.A.Dist(s.B) }

// Point returns A + t(B − A), which is on the segment for t from 0 to 1.
func (s Segment) Point(t float64) Vec2 {
	if t == 1 {
		return s.B
	}
	return s.A.Add(s.B.Sub(s.A).Scale(t))
}

// Normal returns the unit vector at right angles to s, on its left. A point has none.
func (s Segment) Normal() (n Vec2, ok bool) { return s.B.Sub(s.A).Perp().Unit() }

// Side says which side of the endless line from A through B the point p is on, by the sign of
// (B − A) × (p − A). From (0, 0) to (1, 0), the point (0, 1) is Left. If A is B there is no line.
func (s Segment) Side(p Vec2) (side Side, ok bool) {
	if !s.Valid() || !p.inRange() || s.A == s.B {
		return OnLine, false
	}
	return sideOf(s.cross(p)), true
}

func (s Segment) cross(p Vec2) float64 { return s.B.Sub(s.A).Cross(p.Sub(s.A)) }

// Contains reports whether p is on s.
func (s Segment) Contains(p Vec2) bool {
	return s.Valid() && s.cross(p) == 0 && Polygon{s.A, s.B}.bounds().Locate(p) != Outside
}

// Closest returns the point of s nearest to p: Point(t) for t = (p − A)·(B − A)/|B − A|², held
// between 0 and 1.
func (s Segment) Closest(p Vec2) (nearest Vec2, ok bool) {
	d := s.B.Sub(s.A)
	t := Clamp(p.Sub(s.A).Dot(d)/d.LenSq(), 0, 1) // for a point, 0/0 is held to 0
	return s.Point(t).answer(s.Valid() && p.inRange())
}

// An Intersection is what two segments share.
type Intersection struct {
	// Shared is the stretch in common, with its ends in order of x and then y.
	// Where they meet at one point, Shared.A and Shared.B are both that point.
	Shared Segment
	// Crossing is true when they pass through each other at one point that is an end of neither.
	Crossing bool
}

// Intersect returns what s and u share, if anything. They cross when each has its ends on
// opposite sides of the other. Otherwise all that they share lies between ends of one that are on
// the other.
func (s Segment) Intersect(u Segment) (x Intersection, ok bool) {
	if !s.Valid() || !u.Valid() {
		return Intersection{}, false
	}
	a, b := u.cross(s.A), u.cross(s.B)
	if sideOf(a)*sideOf(b) < 0 && sideOf(s.cross(u.A))*sideOf(s.cross(u.B)) < 0 {
		// Keeping the point within both segments' bounds puts it exactly on a level or upright wall,
		// and refuses a crossing that rounding has made up between two stretches of one line.
		if both, ok := (Polygon{s.A, s.B}).bounds().Intersect(Polygon{u.A, u.B}.bounds()); ok {
			p, _ := both.Closest(s.Point(a / (a - b)))
			return Intersection{Segment{p, p}, true}, true
		}
	}
	for _, p := range [...]Vec2{s.A, s.B, u.A, u.B} {
		switch {
		case !s.Contains(p) || !u.Contains(p):
		case !ok:
			x.Shared, ok = Segment{p, p}, true
		case before(p, x.Shared.A):
			x.Shared.A = p
		case before(x.Shared.B, p):
			x.Shared.B = p
		}
	}
	return x, ok
}

func before(p, q Vec2) bool { return p.X < q.X || p.X == q.X && p.Y < q.Y }
