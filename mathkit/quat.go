package mathkit

import "math"

// A Quat is the quaternion Xi + Yj + Zk + W. As a complex number of length 1 is a turn in the
// plane, a quaternion of length 1 is a turn in space; q and −q are the same turn.
//
// The methods that use q as a turn first bring it to length 1. If that cannot be done, as for the
// zero value, they take it as no turn at all.
type Quat struct{ X, Y, Z, W float64 }

// AxisAngle returns the turn by a about axis, in the sense of [RotateX], [RotateY] and [RotateZ]:
// (u sin(a/2), cos(a/2)) for the unit axis u. There is none if the axis is zero.
func AxisAngle(axis Vec3, a Angle) (q Quat, ok bool) {
	u, ok := axis.Unit()
	if !ok || !finite(float64(a)) {
		return Quat{}, false
	}
	sin, cos := (a / 2).SinCos()
	return Quat{u.X * sin, u.Y * sin, u.Z * sin, cos}, true
}

// AxisAngle returns q's unit axis and its angle, from 0° to 180°. No turn has no axis.
func (q Quat) AxisAngle() (axis Vec3, a Angle, ok bool) {
	q = q.turn()
	q = q.scale(math.Copysign(1, q.W))
	axis, ok = q.vector().Unit()
	return axis, Angle(2 * math.Atan2(q.vector().Len(), q.W)), ok
}

// Mul returns Hamilton's product qr, in which ij = k. As a turn it does r first and q second.
func (q Quat) Mul(r Quat) Quat {
	u, v := q.vector(), r.vector()
	p := v.Scale(q.W).Add(u.Scale(r.W)).Add(u.Cross(v))
	return Quat{p.X, p.Y, p.Z, q.W*r.W - u.Dot(v)}
}

// Then returns the turn that does q first and r second, which is the product rq.
// DirectXMath's XMQuaternionMultiply(q, r) takes them in this order.
func (q Quat) Then(r Quat) Quat { return r.turn().Mul(q.turn()) }

// Conjugate returns (−X, −Y, −Z, W), the turn that undoes q.
func (q Quat) Conjugate() Quat { return Quat{0 - q.X, 0 - q.Y, 0 - q.Z, q.W} }

// Dot returns the sum of the products of the components. For turns, it is ± the cosine of half
// the angle between them.
func (q Quat) Dot(r Quat) float64 { return q.vector().Dot(r.vector()) + q.W*r.W }

// Len returns the length of q.
func (q Quat) Len() float64 { return Vec2{q.vector().Len(), q.W}.Len() }

// Unit returns q at length 1. There is none if q is zero or its length is not finite.
func (q Quat) Unit() (u Quat, ok bool) {
	n := q.Len()
	if n == 0 || !finite(n) {
		return Quat{}, false
	}
	return Quat{q.X / n, q.Y / n, q.Z / n, q.W / n}, true
}

// Rotate returns v turned by q: the product q v q*, with v as the quaternion (x, y, z, 0).
func (q Quat) Rotate(v Vec3) Vec3 {
	q = q.turn()
	return q.Mul(Quat{v.X, v.Y, v.Z, 0}).Mul(q.Conjugate()).vector()
}

// Transform returns the turn q as a transform, whose axes are the unit directions turned by q.
func (q Quat) Transform() Transform3 {
	return FromAxes3(q.Rotate(Vec3{1, 0, 0}), q.Rotate(Vec3{0, 1, 0}), q.Rotate(Vec3{0, 0, 1}), Vec3{})
}

// Slerp returns the turn a share t of the way from q to r, at an even rate and by the shorter arc:
// (q sin((1 − t)Ω) + r sin(tΩ))/sin Ω, where cos Ω = q·r. Halfway from 10° to 350° is 0°.
func (q Quat) Slerp(r Quat, t float64) Quat {
	q, r = q.turn(), r.turn()
	if q.Dot(r) < 0 {
		r = r.scale(-1) // the same turn, on the near side
	}
	omega := 2 * math.Atan2(q.add(r.scale(-1)).Len(), q.add(r).Len()) // acos is coarse near 0
	if omega == 0 {
		return q
	}
	// Bringing the sum to length 1 does the dividing by sin Ω.
	return q.scale(math.Sin((1 - t) * omega)).add(r.scale(math.Sin(t * omega))).turn()
}

// SameTurn reports whether q is, component by component, [Near] r or −r once both have length 1.
func (q Quat) SameTurn(r Quat, tolerance float64) bool {
	if !finite(q.Len()) || !finite(r.Len()) {
		return false
	}
	q, r = q.turn(), r.turn()
	r = r.scale(math.Copysign(1, q.Dot(r)))
	return q.vector().Near(r.vector(), tolerance) && Near(q.W, r.W, tolerance)
}

// String returns q as "(x, y, z, w)", to at most four decimals.
func (q Quat) String() string { return tuple(q.X, q.Y, q.Z, q.W) }

// TeX returns q as TeX, without dollar signs.
func (q Quat) TeX() string { return texTuple(q.X, q.Y, q.Z, q.W) }

func (q Quat) turn() Quat {
	if u, ok := q.Unit(); ok {
		return u
	}
	return Quat{W: 1}
}

func (q Quat) vector() Vec3 { return Vec3{q.X, q.Y, q.Z} }

func (q Quat) add(r Quat) Quat { return Quat{q.X + r.X, q.Y + r.Y, q.Z + r.Z, q.W + r.W} }

func (q Quat) scale(k float64) Quat { return Quat{k * q.X, k * q.Y, k * q.Z, k * q.W} }
