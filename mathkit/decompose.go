package mathkit

import "math"

// maxShear is the largest cosine between two axes that still counts as a right angle. It admits
// matrices that have been through float32.
const maxShear = 1e-5

// Decompose splits t into a scale, then a turn, then a move. A mirror comes back as a negative y
// scale. There is no such split if t shears or flattens.
func (t Transform2) Decompose() (scale Vec2, turn Angle, move Vec2, ok bool) {
	x, y, origin := t.Axes()
	ux, okX := x.Unit()
	uy, okY := y.Unit()
	if !okX || !okY || !origin.IsFinite() || math.Abs(ux.Dot(uy)) > maxShear {
		return Vec2{}, 0, Vec2{}, false
	}
	turn, _ = x.Angle()
	return Vec2{x.Len(), math.Copysign(y.Len(), ux.Cross(uy))}, turn, origin, true
}

// Decompose splits t into a scale, then a turn, then a move: the lengths of its axes, their
// directions, and its origin. A mirror comes back as a negative z scale. There is no such split if
// t shears or flattens.
func (t Transform3) Decompose() (scale Vec3, turn Quat, move Vec3, ok bool) {
	x, y, z, origin := t.Axes()
	ux, okX := x.Unit()
	uy, okY := y.Unit()
	uz, okZ := z.Unit()
	shear := max(math.Abs(ux.Dot(uy)), math.Abs(uy.Dot(uz)), math.Abs(uz.Dot(ux)))
	if !okX || !okY || !okZ || !origin.IsFinite() || shear > maxShear {
		return Vec3{}, Quat{}, Vec3{}, false
	}
	scale = Vec3{x.Len(), y.Len(), z.Len()}
	if ux.Cross(uy).Dot(uz) < 0 {
		scale.Z, uz = -scale.Z, uz.Neg()
	}
	return scale, quatFromAxes(ux, uy, uz), origin, true
}

// quatFromAxes returns the turn that takes the unit directions to x, y and z. Sums and differences
// of the matrix's entries give q times any one of its own components; the largest is the safest.
func quatFromAxes(x, y, z Vec3) Quat {
	var q Quat
	switch trace := x.X + y.Y + z.Z; max(trace, x.X, y.Y, z.Z) {
	case trace:
		q = Quat{y.Z - z.Y, z.X - x.Z, x.Y - y.X, 1 + trace}
	case x.X:
		q = Quat{1 + 2*x.X - trace, x.Y + y.X, z.X + x.Z, y.Z - z.Y}
	case y.Y:
		q = Quat{x.Y + y.X, 1 + 2*y.Y - trace, y.Z + z.Y, z.X - x.Z}
	default:
		q = Quat{z.X + x.Z, y.Z + z.Y, 1 + 2*z.Z - trace, x.Y - y.X}
	}
	return q.scale(math.Copysign(1, q.W) / q.Len())
}
