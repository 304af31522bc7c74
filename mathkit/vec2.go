package mathkit

import "math"

// A Vec2 is a point or a direction in the plane.
type Vec2 struct{ X, Y float64 }

// V2 returns the vector (x, y).
func V2(x, y float64) Vec2 { return Vec2{x, y} }

// Polar returns the vector of length r at angle a from +x: (r cos a, r sin a).
func Polar(r float64, a Angle) Vec2 {
	sin, cos := a.SinCos()
	return Vec2{r * cos, r * sin}
}

// Add returns v + w.
func (v Vec2) Add(w Vec2) Vec2 { return Vec2{v.X + w.X, v.Y + w.Y} }

// Sub returns v − w, the arrow from w to v.
func (v Vec2) Sub(w Vec2) Vec2 { return Vec2{v.X - w.X, v.Y - w.Y} }

// Scale returns kv.
func (v Vec2) Scale(k float64) Vec2 { return Vec2{k * v.X, k * v.Y} }

// Neg returns −v.
func (v Vec2) Neg() Vec2 { return Vec2{0 - v.X, 0 - v.Y} }

// Dot returns v·w = |v||w| cos θ: positive when they point the same way, zero at a right angle.
func (v Vec2) Dot(w Vec2) float64 { return v.X*w.X + v.Y*w.Y }

// Cross returns v × w = v.X·w.Y − v.Y·w.X = |v||w| sin θ. It is positive when w lies to the left
// of v with y up; on a screen whose y points down, that looks like the right.
func (v Vec2) Cross(w Vec2) float64 {
	// The conversions round each product, so that v × v is 0 on processors that fuse operations.
	return float64(v.X*w.Y) - float64(v.Y*w.X)
}

// Len returns the length of v, √(x² + y²).
func (v Vec2) Len() float64 {
	if squared := v.LenSq(); 1e-300 < squared && squared < 1e300 {
		return math.Sqrt(squared)
	}
	return math.Hypot(v.X, v.Y) // the square is out of range, though the length may not be
}

// LenSq returns the squared length of v, which compares lengths without a square root.
func (v Vec2) LenSq() float64 { return v.Dot(v) }

// Dist returns the distance between the points v and w.
func (v Vec2) Dist(w Vec2) float64 { return w.Sub(v).Len() }

// DistSq returns the squared distance between the points v and w.
func (v Vec2) DistSq(w Vec2) float64 { return w.Sub(v).LenSq() }

// Unit returns the vector of length 1 that points along v.
// If v is zero or its length is not finite, ok is false and u is zero.
func (v Vec2) Unit() (u Vec2, ok bool) {
	n := v.Len()
	if n == 0 || !finite(n) {
		return Vec2{}, false
	}
	return Vec2{v.X / n, v.Y / n}, true
}

// Lerp returns the point a share t of the way from v to w: (1 − t)v + tw.
func (v Vec2) Lerp(w Vec2, t float64) Vec2 { return Vec2{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t)} }

// Perp returns v turned a quarter turn anticlockwise: (−y, x).
func (v Vec2) Perp() Vec2 { return Vec2{0 - v.Y, v.X} }

// Rotate returns v turned anticlockwise by a: (x cos a − y sin a, x sin a + y cos a).
func (v Vec2) Rotate(a Angle) Vec2 {
	sin, cos := a.SinCos()
	return Vec2{v.X*cos - v.Y*sin, v.X*sin + v.Y*cos}
}

// Angle returns the angle from +x to v, atan2(y, x), above −180° and at most 180°.
// The zero vector has none.
func (v Vec2) Angle() (a Angle, ok bool) { return Vec2{1, 0}.AngleTo(v) }

// AngleTo returns the shortest turn from v to w, positive anticlockwise: atan2(v × w, v·w).
// There is none if either is zero.
func (v Vec2) AngleTo(w Vec2) (a Angle, ok bool) {
	v, okV := v.Unit()
	w, okW := w.Unit()
	if !okV || !okW {
		return 0, false
	}
	return Angle(math.Atan2(v.Cross(w)+0, v.Dot(w))).Wrap(), true
}

// Project returns the part of v that lies along onto: (v·u)u for the unit vector u of onto.
// There is none if onto is zero.
func (v Vec2) Project(onto Vec2) (along Vec2, ok bool) {
	u, ok := onto.Unit()
	return u.Scale(v.Dot(u)).answer(ok)
}

// Reflect returns the velocity v after a bounce off a wall with the given normal, which may have
// any length but zero: v − 2(v·n)n.
func (v Vec2) Reflect(normal Vec2) (bounced Vec2, ok bool) {
	along, ok := v.Project(normal)
	return v.Sub(along.Scale(2)).answer(ok)
}

// Complex returns v as the complex number x + yi. Multiplying it by Polar(1, a).Complex(), which
// is cos a + i sin a, turns it by a.
func (v Vec2) Complex() complex128 { return complex(v.X, v.Y) }

// FromComplex returns the point (x, y) for the complex number x + yi.
func FromComplex(z complex128) Vec2 { return Vec2{real(z), imag(z)} }

// Near reports whether each component of v is [Near] that of w.
func (v Vec2) Near(w Vec2, tolerance float64) bool {
	return Near(v.X, w.X, tolerance) && Near(v.Y, w.Y, tolerance)
}

// IsFinite reports whether v is free of NaN and infinity.
func (v Vec2) IsFinite() bool { return finite(v.X) && finite(v.Y) }

// String returns v as "(1, 2.5)", to at most four decimals.
func (v Vec2) String() string { return tuple(v.X, v.Y) }

// TeX returns v as TeX, without dollar signs.
func (v Vec2) TeX() string { return texTuple(v.X, v.Y) }

// answer returns v if it is one, and otherwise zero and false.
func (v Vec2) answer(ok bool) (Vec2, bool) {
	if !ok || !v.IsFinite() {
		return Vec2{}, false
	}
	return v, true
}
