package mathkit

import "math"

// A Vec3 is a point or a direction in space, or a point in the plane with its w.
type Vec3 struct{ X, Y, Z float64 }

// V3 returns the vector (x, y, z).
func V3(x, y, z float64) Vec3 { return Vec3{x, y, z} }

// Add returns v + w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub returns v − w, the arrow from w to v.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale returns kv.
func (v Vec3) Scale(k float64) Vec3 { return Vec3{k * v.X, k * v.Y, k * v.Z} }

// Neg returns −v.
func (v Vec3) Neg() Vec3 { return Vec3{0 - v.X, 0 - v.Y, 0 - v.Z} }

// Dot returns v·w = |v||w| cos θ: positive when they point the same way, zero at a right angle.
func (v Vec3) Dot(w Vec3) float64 { return v.X*w.X + v.Y*w.Y + v.Z*w.Z }

// Cross returns v × w, at right angles to both and of length |v||w| sin θ.
// (1, 0, 0) × (0, 1, 0) is (0, 0, 1) in either handedness.
func (v Vec3) Cross(w Vec3) Vec3 {
	// The conversions round each product, so that v × v is 0 on processors that fuse operations.
	return Vec3{
		float64(v.Y*w.Z) - float64(v.Z*w.Y),
		float64(v.Z*w.X) - float64(v.X*w.Z),
		float64(v.X*w.Y) - float64(v.Y*w.X),
	}
}

// Len returns the length of v, √(x² + y² + z²).
func (v Vec3) Len() float64 {
	if squared := v.LenSq(); 1e-300 < squared && squared < 1e300 {
		return math.Sqrt(squared)
	}
	return math.Hypot(math.Hypot(v.X, v.Y), v.Z) // the square is out of range, though the length may not be
}

// LenSq returns the squared length of v, which compares lengths without a square root.
func (v Vec3) LenSq() float64 { return v.Dot(v) }

// Dist returns the distance between the points v and w.
func (v Vec3) Dist(w Vec3) float64 { return w.Sub(v).Len() }

// DistSq returns the squared distance between the points v and w.
func (v Vec3) DistSq(w Vec3) float64 { return w.Sub(v).LenSq() }

// Unit returns the vector of length 1 that points along v.
// If v is zero or its length is not finite, ok is false and u is zero.
func (v Vec3) Unit() (u Vec3, ok bool) {
	n := v.Len()
	if n == 0 || !finite(n) {
		return Vec3{}, false
	}
	return Vec3{v.X / n, v.Y / n, v.Z / n}, true
}

// Lerp returns the point a share t of the way from v to w: (1 − t)v + tw.
func (v Vec3) Lerp(w Vec3, t float64) Vec3 {
	return Vec3{Lerp(v.X, w.X, t), Lerp(v.Y, w.Y, t), Lerp(v.Z, w.Z, t)}
}

// AngleTo returns the angle between v and w, from 0° to 180°. There is none if either is zero.
// It uses atan2(|v × w|, v·w), because rounding can push the argument of acos past 1.
func (v Vec3) AngleTo(w Vec3) (a Angle, ok bool) {
	v, okV := v.Unit()
	w, okW := w.Unit()
	if !okV || !okW {
		return 0, false
	}
	return Angle(math.Atan2(v.Cross(w).Len(), v.Dot(w))), true
}

// Project returns the part of v that lies along onto: (v·u)u for the unit vector u of onto.
// There is none if onto is zero.
func (v Vec3) Project(onto Vec3) (along Vec3, ok bool) {
	u, ok := onto.Unit()
	return u.Scale(v.Dot(u)).answer(ok)
}

// Reflect returns the velocity v after a bounce off a wall with the given normal, which may have
// any length but zero: v − 2(v·n)n.
func (v Vec3) Reflect(normal Vec3) (bounced Vec3, ok bool) {
	along, ok := v.Project(normal)
	return v.Sub(along.Scale(2)).answer(ok)
}

// XY returns (x, y): v seen along the z axis.
func (v Vec3) XY() Vec2 { return Vec2{v.X, v.Y} }

// XZ returns (x, z): v on the floor plan of a world whose y is up.
func (v Vec3) XZ() Vec2 { return Vec2{v.X, v.Z} }

// Near reports whether each component of v is [Near] that of w.
func (v Vec3) Near(w Vec3, tolerance float64) bool {
	return v.XY().Near(w.XY(), tolerance) && Near(v.Z, w.Z, tolerance)
}

// IsFinite reports whether v is free of NaN and infinity.
func (v Vec3) IsFinite() bool { return finite(v.X) && finite(v.Y) && finite(v.Z) }

// String returns v as "(1, 2.5, 0)", to at most four decimals.
func (v Vec3) String() string { return tuple(v.X, v.Y, v.Z) }

// TeX returns v as TeX, without dollar signs.
func (v Vec3) TeX() string { return texTuple(v.X, v.Y, v.Z) }

// answer returns v if it is one, and otherwise zero and false.
func (v Vec3) answer(ok bool) (Vec3, bool) {
	if !ok || !v.IsFinite() {
		return Vec3{}, false
	}
	return v, true
}

// A Vec4 is a point (W = 1) or a direction (W = 0) in space, in homogeneous coordinates.
type Vec4 struct{ X, Y, Z, W float64 }

// V4 returns the vector (x, y, z, w).
func V4(x, y, z, w float64) Vec4 { return Vec4{x, y, z, w} }

// Point returns the point that v stands for, (x/w, y/w, z/w). A direction, with w = 0, is none.
func (v Vec4) Point() (p Vec3, ok bool) {
	return Vec3{v.X / v.W, v.Y / v.W, v.Z / v.W}.answer(finite(v.W))
}

// String returns v as "(1, 2.5, 0, 1)", to at most four decimals.
func (v Vec4) String() string { return tuple(v.X, v.Y, v.Z, v.W) }

// TeX returns v as TeX, without dollar signs.
func (v Vec4) TeX() string { return texTuple(v.X, v.Y, v.Z, v.W) }
