package mathkit

import "math"

// A Transform2 scales, turns, shears and moves the plane. It has no convention until
// [Transform2.Matrix] writes it down. The zero value is the identity, which changes nothing.
// Compare transforms with [Transform2.Near], not with ==.
type Transform2 struct {
	x, y   Vec2 // where the directions (1, 0) and (0, 1) go
	origin Vec2 // where the point (0, 0) goes
	set    bool // false in the zero value
}

// FromAxes returns the transform that takes the directions (1, 0) and (0, 1) to x and y, and the
// point (0, 0) to origin. Every transform is one of these; FromAxes(V2(1, 0), V2(k, 1), Vec2{})
// is a shear.
func FromAxes(x, y, origin Vec2) Transform2 { return Transform2{x, y, origin, true} }

// Axes returns where t takes the directions (1, 0) and (0, 1), and the point (0, 0).
func (t Transform2) Axes() (x, y, origin Vec2) {
	if !t.set {
		return Vec2{1, 0}, Vec2{0, 1}, Vec2{}
	}
	return t.x, t.y, t.origin
}

// Translate returns the move (x, y) → (x + dx, y + dy).
func Translate(dx, dy float64) Transform2 { return FromAxes(Vec2{1, 0}, Vec2{0, 1}, Vec2{dx, dy}) }

// Scale returns the stretch (x, y) → (sx·x, sy·y), about the origin. A negative factor mirrors.
func Scale(sx, sy float64) Transform2 { return FromAxes(Vec2{sx, 0}, Vec2{0, sy}, Vec2{}) }

// Rotate returns the turn by a about the origin, anticlockwise with y up:
// (x, y) → (x cos a − y sin a, x sin a + y cos a).
func Rotate(a Angle) Transform2 {
	x := Polar(1, a)
	return FromAxes(x, x.Perp(), Vec2{})
}

// Then returns the transform that does t first and u second.
// Rotate(90*Degree).Then(Translate(5, 0)) turns (1, 0) anticlockwise
// to (0, 1), then slides it to (5, 1).
func (t Transform2) Then(u Transform2) Transform2 {
	x, y, origin := t.Axes()
	return FromAxes(u.Direction(x), u.Direction(y), u.Point(origin))
}

// About returns t done about a pivot instead of the origin: move the pivot to the origin, do t,
// and move back. Rotate(90*Degree).About(V2(1, 0)) takes (2, 0) to (1, 1).
func (t Transform2) About(pivot Vec2) Transform2 {
	return Translate(-pivot.X, -pivot.Y).Then(t).Then(Translate(pivot.X, pivot.Y))
}

// Point returns where t takes the point p (w = 1).
func (t Transform2) Point(p Vec2) Vec2 { return t.Direction(p).Add(t.origin) }

// Direction returns where t takes the direction d (w = 0), which a move leaves alone.
func (t Transform2) Direction(d Vec2) Vec2 {
	x, y, _ := t.Axes()
	return x.Scale(d.X).Add(y.Scale(d.Y))
}

// Points returns where t takes each of the points, in a new slice: a whole curve or polygon.
func (t Transform2) Points(points []Vec2) []Vec2 {
	moved := make([]Vec2, len(points))
	for i, p := range points {
		moved[i] = t.Point(p)
	}
	return moved
}

// Matrix writes t as a 3×3 matrix. The images of the two axes and of the origin are its rows for
// row vectors (DirectX), and its columns for column vectors (OpenGL). If c is unknown, every entry is NaN.
func (t Transform2) Matrix(c Convention) Mat3 {
	x, y, o := t.Axes()
	m := Mat3{ // adding 0 turns −0 into 0
		{x.X + 0, x.Y + 0, 0},
		{y.X + 0, y.Y + 0, 0},
		{o.X + 0, o.Y + 0, 1},
	}
	switch c.vectors() {
	case RowVectors:
		return m
	case ColumnVectors:
		return m.Transpose()
	}
	nans := [3]float64{math.NaN(), math.NaN(), math.NaN()}
	return Mat3{nans, nans, nans}
}

// Linear writes t without its move, as a 2×2 matrix.
func (t Transform2) Linear(c Convention) Mat2 {
	m := t.Matrix(c)
	return Mat2{{m[0][0], m[0][1]}, {m[1][0], m[1][1]}}
}

// Near reports whether each entry of t's matrix is [Near] that of u's.
func (t Transform2) Near(u Transform2, tolerance float64) bool {
	return t.Matrix(DirectX).Near(u.Matrix(DirectX), tolerance)
}

// String says where t takes the axes and the origin, which is the same in every convention.
func (t Transform2) String() string {
	x, y, origin := t.Axes()
	return "x axis " + x.String() + ", y axis " + y.String() + ", origin " + origin.String()
}
