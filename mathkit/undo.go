package mathkit

// Det returns the factor by which t scales area, which is negative if t mirrors.
func (t Transform2) Det() float64 { return t.Linear(OpenGL).Det() }

// Inverse returns the transform that undoes t. If t is local to world, its inverse is world to
// local. A transform that flattens the plane, such as Scale(0, 1), has none.
func (t Transform2) Inverse() (inverse Transform2, ok bool) {
	m, ok := t.Linear(DirectX).Inverse()
	origin, ok := t.origin.Neg().MulMat(m).answer(ok)
	if !ok {
		return Transform2{}, false
	}
	return FromAxes(Vec2{m[0][0], m[0][1]}, Vec2{m[1][0], m[1][1]}, origin), true
}

// Normal returns the unit normal, after t, of a wall whose normal was n. Under an uneven scale
// that is not t.Direction(n): normals go through the transpose of the inverse.
func (t Transform2) Normal(n Vec2) (normal Vec2, ok bool) {
	inverse, _ := t.Linear(OpenGL).Inverse() // with none this is zero, which gives no direction
	return inverse.Transpose().MulVec(n).Unit()
}

// Det returns the factor by which t scales volume, which is negative if t mirrors.
func (t Transform3) Det() float64 { return t.Linear(OpenGL).Det() }

// Inverse returns the transform that undoes t. If t is local to world, its inverse is world to
// local. A transform that flattens space has none.
func (t Transform3) Inverse() (inverse Transform3, ok bool) {
	m, ok := t.Linear(DirectX).Inverse()
	origin, ok := t.origin.Neg().MulMat(m).answer(ok)
	if !ok {
		return Transform3{}, false
	}
	row := func(i int) Vec3 { return Vec3{m[i][0], m[i][1], m[i][2]} }
	return FromAxes3(row(0), row(1), row(2), origin), true
}

// Normal returns the unit normal, after t, of a surface whose normal was n. Under an uneven scale
// that is not t.Direction(n): normals go through the transpose of the inverse.
func (t Transform3) Normal(n Vec3) (normal Vec3, ok bool) {
	inverse, _ := t.Linear(OpenGL).Inverse() // with none this is zero, which gives no direction
	return inverse.Transpose().MulVec(n).Unit()
}

// Transform reads m as a transform of the plane written in convention c. It is none unless its
// last column (for row vectors) or last row (for column vectors) is 0, 0, 1.
func (m Mat3) Transform(c Convention) (t Transform2, ok bool) {
	if !c.known() {
		return Transform2{}, false
	}
	if c.vectors() == ColumnVectors {
		m = m.Transpose()
	}
	t = FromAxes(Vec2{m[0][0], m[0][1]}, Vec2{m[1][0], m[1][1]}, Vec2{m[2][0], m[2][1]})
	if !t.Matrix(DirectX).Near(m, 1e-12) {
		return Transform2{}, false
	}
	return t, true
}

// Transform reads m as a transform of space written in convention c. It is none unless its last
// column (for row vectors) or last row (for column vectors) is 0, 0, 0, 1.
func (m Mat4) Transform(c Convention) (t Transform3, ok bool) {
	if !c.known() {
		return Transform3{}, false
	}
	if c.vectors() == ColumnVectors {
		m = m.Transpose()
	}
	row := func(i int) Vec3 { return Vec3{m[i][0], m[i][1], m[i][2]} }
	t = FromAxes3(row(0), row(1), row(2), row(3))
	if !t.Matrix(DirectX).Near(m, 1e-12) {
		return Transform3{}, false
	}
	return t, true
}
