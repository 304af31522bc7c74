package mathkit

import "math"

// A Transform3 scales, turns, shears and moves space. It has no convention until
// [Transform3.Matrix] writes it down. The zero value is the identity, which changes nothing.
// Compare transforms with [Transform3.Near], not with ==.
type Transform3 struct {
	x, y, z Vec3 // where the directions (1, 0, 0), (0, 1, 0) and (0, 0, 1) go
	origin  Vec3 // where the point (0, 0, 0) goes
	set     bool // false in the zero value
}

// FromAxes3 returns the transform that takes the three unit directions to x, y and z, and the
// point (0, 0, 0) to origin.
func FromAxes3(x, y, z, origin Vec3) Transform3 { return Transform3{x, y, z, origin, true} }

// Axes returns where t takes the three unit directions, and the point (0, 0, 0).
func (t Transform3) Axes() (x, y, z, origin Vec3) {
	if !t.set {
		return Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}, Vec3{}
	}
	return t.x, t.y, t.z, t.origin
}

// Translate3 returns the move (x, y, z) → (x + dx, y + dy, z + dz).
func Translate3(dx, dy, dz float64) Transform3 {
	return FromAxes3(Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}, Vec3{dx, dy, dz})
}

// Scale3 returns the stretch (x, y, z) → (sx·x, sy·y, sz·z), about the origin.
func Scale3(sx, sy, sz float64) Transform3 {
	return FromAxes3(Vec3{sx, 0, 0}, Vec3{0, sy, 0}, Vec3{0, 0, sz}, Vec3{})
}

// RotateX returns the turn by a about the x axis. A quarter turn takes +y to +z, in either handedness.
func RotateX(a Angle) Transform3 {
	sin, cos := a.SinCos()
	return FromAxes3(Vec3{1, 0, 0}, Vec3{0, cos, sin}, Vec3{0, -sin, cos}, Vec3{})
}

// RotateY returns the turn by a about the y axis. A quarter turn takes +z to +x, in either handedness.
func RotateY(a Angle) Transform3 {
	sin, cos := a.SinCos()
	return FromAxes3(Vec3{cos, 0, -sin}, Vec3{0, 1, 0}, Vec3{sin, 0, cos}, Vec3{})
}

// RotateZ returns the turn by a about the z axis. A quarter turn takes +x to +y, in either handedness.
func RotateZ(a Angle) Transform3 {
	sin, cos := a.SinCos()
	return FromAxes3(Vec3{cos, sin, 0}, Vec3{-sin, cos, 0}, Vec3{0, 0, 1}, Vec3{})
}

// Then returns the transform that does t first and u second.
// RotateY(90*Degree).Then(Translate3(5, 0, 0)) turns (1, 0, 0) to (0, 0, −1),
// then slides it to (5, 0, −1).
func (t Transform3) Then(u Transform3) Transform3 {
	x, y, z, origin := t.Axes()
	return FromAxes3(u.Direction(x), u.Direction(y), u.Direction(z), u.Point(origin))
}

// About returns t done about a pivot instead of the origin: move the pivot to the origin, do t,
// and move back.
func (t Transform3) About(pivot Vec3) Transform3 {
	return Translate3(-pivot.X, -pivot.Y, -pivot.Z).Then(t).Then(Translate3(pivot.X, pivot.Y, pivot.Z))
}

// Point returns where t takes the point p (w = 1).
func (t Transform3) Point(p Vec3) Vec3 {
	if !t.set {
		return p
	}
	return Vec3{
		p.X*t.x.X + p.Y*t.y.X + p.Z*t.z.X + t.origin.X,
		p.X*t.x.Y + p.Y*t.y.Y + p.Z*t.z.Y + t.origin.Y,
		p.X*t.x.Z + p.Y*t.y.Z + p.Z*t.z.Z + t.origin.Z,
	}
}

// Direction returns where t takes the direction d (w = 0), which a move leaves alone.
func (t Transform3) Direction(d Vec3) Vec3 {
	t.origin = Vec3{}
	return t.Point(d)
}

// Points returns where t takes each of the points, in a new slice: a whole model.
func (t Transform3) Points(points []Vec3) []Vec3 {
	moved := make([]Vec3, len(points))
	for i, p := range points {
		moved[i] = t.Point(p)
	}
	return moved
}

// Matrix writes t as a 4×4 matrix. The images of the three axes and of the origin are its rows for
// row vectors (DirectX), and its columns for column vectors (OpenGL). If c is unknown, every entry is NaN.
func (t Transform3) Matrix(c Convention) Mat4 {
	x, y, z, o := t.Axes()
	m := Mat4{ // adding 0 turns −0 into 0
		{x.X + 0, x.Y + 0, x.Z + 0, 0},
		{y.X + 0, y.Y + 0, y.Z + 0, 0},
		{z.X + 0, z.Y + 0, z.Z + 0, 0},
		{o.X + 0, o.Y + 0, o.Z + 0, 1},
	}
	switch c.vectors() {
	case RowVectors:
		return m
	case ColumnVectors:
		return m.Transpose()
	}
	nans := [4]float64{math.NaN(), math.NaN(), math.NaN(), math.NaN()}
	return Mat4{nans, nans, nans, nans}
}

// Linear writes t without its move, as a 3×3 matrix.
func (t Transform3) Linear(c Convention) Mat3 {
	m := t.Matrix(c)
	return Mat3{[3]float64(m[0][:3]), [3]float64(m[1][:3]), [3]float64(m[2][:3])}
}

// Near reports whether each entry of t's matrix is [Near] that of u's.
func (t Transform3) Near(u Transform3, tolerance float64) bool {
	return t.Matrix(DirectX).Near(u.Matrix(DirectX), tolerance)
}

// String says where t takes the axes and the origin, which is the same in every convention.
func (t Transform3) String() string {
	x, y, z, origin := t.Axes()
	return "x axis " + x.String() + ", y axis " + y.String() + ", z axis " + z.String() + ", origin " + origin.String()
}
