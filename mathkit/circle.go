package mathkit

// A Circle is the filled disc of points within Radius of Center.
type Circle struct {
	Center Vec2
	Radius float64
}

// Valid reports whether the radius is not negative, and all is within ±[MaxCoordinate].
func (c Circle) Valid() bool { return c.Center.inRange() && c.Radius >= 0 && inRange(c.Radius) }

// Point returns the point on the rim at angle a: Center + (r cos a, r sin a).
func (c Circle) Point(a Angle) Vec2 { return c.Center.Add(Polar(c.Radius, a)) }

// Locate says where p is, by comparing its squared distance from the centre with r².
func (c Circle) Locate(p Vec2) Location { return c.Contact(Circle{Center: p}).location() }

// Contact says how two circles meet, with no square root: it compares Δx² + Δy² with (r₁ + r₂)².
// Circles of radius 2 and 3 whose centres are (3, 4) apart are Touching, since 25 = 25.
func (c Circle) Contact(d Circle) Contact {
	if !c.Valid() || !d.Valid() {
		return Apart
	}
	reach := c.Radius + d.Radius
	return contactOf(c.Center.DistSq(d.Center), reach*reach)
}

// Hits reports whether two circles overlap. Touching is not a hit.
func (c Circle) Hits(d Circle) bool { return c.Contact(d) == Overlapping }

// PushOut returns the shortest move that takes c out of d: along the line of centres, by
// r₁ + r₂ − distance. There is none if they do not overlap, or share a centre.
func (c Circle) PushOut(d Circle) (move Vec2, ok bool) {
	gap := c.Center.Sub(d.Center)
	away, ok := gap.Unit()
	return away.Scale(c.Radius + d.Radius - gap.Len()).answer(ok && c.Hits(d))
}

// ContactSegment says how c meets s, from the point of s that is closest to the centre.
func (c Circle) ContactSegment(s Segment) Contact {
	if !c.Valid() || !s.Valid() {
		return Apart
	}
	d, toCenter := s.B.Sub(s.A), c.Center.Sub(s.A)
	switch along := toCenter.Dot(d); {
	case along <= 0:
		return c.Contact(Circle{Center: s.A})
	case along >= d.LenSq():
		return c.Contact(Circle{Center: s.B})
	}
	cross := d.Cross(toCenter) // the distance to the line is |cross|/|d|; compare without dividing
	return contactOf(cross*cross, c.Radius*c.Radius*d.LenSq())
}

// ContactBox says how c meets b, from the point of b that is closest to the centre.
func (c Circle) ContactBox(b Box) Contact {
	p, ok := b.Closest(c.Center)
	switch {
	case !ok || !c.Valid():
		return Apart
	case b.Locate(c.Center) == Inside:
		return Overlapping
	}
	return c.Contact(Circle{Center: p})
}
