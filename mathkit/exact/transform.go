package exact

import (
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/mathkit"
)

// A Transform is an affine map of the plane or of space. It has no convention
// until [Transform.Matrix] writes it down, and it never changes.
// The zero value has dimension 0, and acts on nothing.
type Transform struct {
	rows Matrix // homogeneous, for row vectors: p' = p × rows
}

var errNoTransform = errors.New("the transform is empty; make one by scaling, rotating or translating")

// Scale returns the transform that stretches each axis by its factor.
// Two factors give a 2D transform, and three a 3D one.
func Scale(factors Vec) (Transform, error) {
	if len(factors) != 2 && len(factors) != 3 {
		return Transform{}, fmt.Errorf("a scaling needs 2 or 3 factors, not %d", len(factors))
	}
	m := Identity(len(factors) + 1)
	for i, k := range factors {
		m[i][i] = k
	}
	return Transform{m}, nil
}

// Translate returns the transform that moves every point by offset,
// which has two or three components.
func Translate(offset Vec) (Transform, error) {
	if len(offset) != 2 && len(offset) != 3 {
		return Transform{}, fmt.Errorf("a translation needs 2 or 3 components, not %d", len(offset))
	}
	m := Identity(len(offset) + 1)
	copy(m[len(offset)], offset)
	return Transform{m}, nil
}

// Rotate returns the 2D rotation about the origin by a multiple of 15°.
// A positive angle turns +x towards +y.
func Rotate(degrees Number) (Transform, error) { return rotation(2, 0, 1, degrees) }

// RotateX returns the 3D rotation about the x axis by a multiple of 15°.
// A positive angle turns +y towards +z.
func RotateX(degrees Number) (Transform, error) { return rotation(3, 1, 2, degrees) }

// RotateY returns the 3D rotation about the y axis by a multiple of 15°.
// A positive angle turns +z towards +x.
func RotateY(degrees Number) (Transform, error) { return rotation(3, 2, 0, degrees) }

// RotateZ returns the 3D rotation about the z axis by a multiple of 15°.
// A positive angle turns +x towards +y.
func RotateZ(degrees Number) (Transform, error) { return rotation(3, 0, 1, degrees) }

// rotation turns the axis numbered from towards the axis numbered to.
func rotation(dim, from, to int, degrees Number) (Transform, error) {
	sine, ok := Sin(degrees)
	if !ok {
		return Transform{}, fmt.Errorf("cannot rotate exactly by %v°, which is not a multiple of 15°: %w", degrees, ErrNoClosedForm)
	}
	cosine, _ := Cos(degrees)
	m := Identity(dim + 1)
	m[from][from], m[from][to] = cosine, sine
	m[to][from], m[to][to] = sine.Neg(), cosine
	return Transform{m}, nil
}

// FromMatrix returns the transform that m stands for in convention c.
// A 3×3 matrix is a homogeneous 2D transform and a 4×4 a 3D one; both must be
// affine. A 2×2 matrix is a linear map of the plane.
func FromMatrix(m Matrix, c mathkit.Convention) (Transform, error) {
	traits, ok := c.Traits()
	if !ok {
		_, err := c.MarshalText() // names the conventions that there are
		return Transform{}, err
	}
	size, cols, err := m.Shape()
	if err != nil {
		return Transform{}, err
	}
	if size != cols || size < 2 || size > 4 {
		return Transform{}, fmt.Errorf("a %d×%d matrix is not a transform; it must be 2×2, 3×3 or 4×4", size, cols)
	}
	vectors, last := "row", "column"
	if traits.Vectors == mathkit.ColumnVectors {
		m, vectors, last = m.Transpose(), "column", "row"
	}
	rows := Identity(max(size, 3))
	want := Vec(slices.Clone(rows[len(rows)-1]))
	for i, row := range m {
		copy(rows[i], row)
	}
	if !want.Equal(rows.Transpose()[len(rows)-1]) {
		return Transform{}, fmt.Errorf("the matrix is not affine: with %s vectors its last %s must be %v", vectors, last, want)
	}
	return Transform{rows}, nil
}

// Matrix returns the homogeneous matrix of t in convention c: 3×3 in 2D and
// 4×4 in 3D. The translation is in the last row for row vectors (DirectX), and
// in the last column for column vectors (OpenGL). If c is unknown, it is nil.
func (t Transform) Matrix(c mathkit.Convention) Matrix {
	traits, ok := c.Traits()
	if !ok || t.rows == nil {
		return nil
	}
	if traits.Vectors == mathkit.ColumnVectors {
		return t.rows.Transpose()
	}
	m := zeros(len(t.rows), len(t.rows)) // a copy, so that t cannot be changed through it
	for i, row := range t.rows {
		copy(m[i], row)
	}
	return m
}

// Dim returns 2 for a transform of the plane and 3 for one of space.
func (t Transform) Dim() int { return max(len(t.rows)-1, 0) }

// Then returns the transform that does t first and u second.
// Scaling by (2, 3) and then moving by (5, −1) takes (1, 2) to (7, 5).
func (t Transform) Then(u Transform) (Transform, error) {
	switch {
	case t.Dim() == 0 || u.Dim() == 0:
		return Transform{}, errNoTransform
	case t.Dim() != u.Dim():
		return Transform{}, fmt.Errorf("cannot follow a %dD transform with a %dD one; make both 2D or both 3D", t.Dim(), u.Dim())
	}
	return Transform{t.rows.mul(u.rows)}, nil
}

// Point returns where t takes the point p (w = 1).
func (t Transform) Point(p Vec) (Vec, error) { return t.apply(p, Int(1)) }

// Direction returns where t takes the direction d (w = 0), which no translation changes.
func (t Transform) Direction(d Vec) (Vec, error) { return t.apply(d, Int(0)) }

func (t Transform) apply(v Vec, w Number) (Vec, error) {
	switch {
	case t.Dim() == 0:
		return nil, errNoTransform
	case t.Dim() != len(v):
		return nil, fmt.Errorf("a %dD transform needs a vector of %d components, not %d", t.Dim(), t.Dim(), len(v))
	}
	return Matrix{slices.Concat(v, Vec{w})}.mul(t.rows)[0][:len(v)], nil
}

// Inverse returns the transform that undoes t. If t flattens the plane or
// space, or [Number.Div] cannot divide by its determinant, ok is false.
func (t Transform) Inverse() (inverse Transform, ok bool) {
	m, err := t.rows.Inverse()
	return Transform{m}, err == nil
}

// Equal reports whether t and u take every point to the same place.
func (t Transform) Equal(u Transform) bool { return t.rows.Equal(u.rows) }
