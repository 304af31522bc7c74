package mathkit

import "gonum.org/v1/gonum/mat"

// A Mat4 is a 4×4 matrix, as on paper: m[i][j] is in row i and column j, counted from 0.
// It can hold a transform of space, or a projection, and it is a [mat.Matrix].
type Mat4 [4][4]float64

// Identity4 returns the 4×4 matrix that changes nothing.
func Identity4() Mat4 { return Mat4{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {0, 0, 0, 1}} }

// Mul returns the product mn: entry (i, j) is row i of m dotted with column j of n.
func (m Mat4) Mul(n Mat4) (product Mat4) {
	for i := range m {
		a, b, c, d := m[i][0], m[i][1], m[i][2], m[i][3]
		product[i][0] = a*n[0][0] + b*n[1][0] + c*n[2][0] + d*n[3][0]
		product[i][1] = a*n[0][1] + b*n[1][1] + c*n[2][1] + d*n[3][1]
		product[i][2] = a*n[0][2] + b*n[1][2] + c*n[2][2] + d*n[3][2]
		product[i][3] = a*n[0][3] + b*n[1][3] + c*n[2][3] + d*n[3][3]
	}
	return product
}

// MulVec returns mv, with v as a column on the right, as in OpenGL.
func (m Mat4) MulVec(v Vec4) Vec4 {
	return Vec4{
		m[0][0]*v.X + m[0][1]*v.Y + m[0][2]*v.Z + m[0][3]*v.W,
		m[1][0]*v.X + m[1][1]*v.Y + m[1][2]*v.Z + m[1][3]*v.W,
		m[2][0]*v.X + m[2][1]*v.Y + m[2][2]*v.Z + m[2][3]*v.W,
		m[3][0]*v.X + m[3][1]*v.Y + m[3][2]*v.Z + m[3][3]*v.W,
	}
}

// MulMat returns vm, with v as a row on the left, as in DirectX.
func (v Vec4) MulMat(m Mat4) Vec4 {
	return Vec4{
		v.X*m[0][0] + v.Y*m[1][0] + v.Z*m[2][0] + v.W*m[3][0],
		v.X*m[0][1] + v.Y*m[1][1] + v.Z*m[2][1] + v.W*m[3][1],
		v.X*m[0][2] + v.Y*m[1][2] + v.Z*m[2][2] + v.W*m[3][2],
		v.X*m[0][3] + v.Y*m[1][3] + v.Z*m[2][3] + v.W*m[3][3],
	}
}

// Transpose returns m with its rows written as columns.
func (m Mat4) Transpose() Mat4 {
	return Mat4{
		{m[0][0], m[1][0], m[2][0], m[3][0]},
		{m[0][1], m[1][1], m[2][1], m[3][1]},
		{m[0][2], m[1][2], m[2][2], m[3][2]},
		{m[0][3], m[1][3], m[2][3], m[3][3]},
	}
}

// Near reports whether each entry of m is [Near] that of n.
func (m Mat4) Near(n Mat4, tolerance float64) bool {
	for i := range m {
		for j := range m[i] {
			if !Near(m[i][j], n[i][j], tolerance) {
				return false
			}
		}
	}
	return true
}

// Dims returns the number of rows and columns, for gonum.
func (m Mat4) Dims() (rows, columns int) { return 4, 4 }

// At returns m[i][j], for gonum. Like any index, it panics outside the matrix.
func (m Mat4) At(i, j int) float64 { return m[i][j] }

// T returns the transpose, for gonum.
func (m Mat4) T() mat.Matrix { return m.Transpose() }

// String returns m a row to a line, to at most four decimals.
func (m Mat4) String() string { return table(m[0][:], m[1][:], m[2][:], m[3][:]) }

// TeX returns m as TeX, without dollar signs.
func (m Mat4) TeX() string { return texTable(m[0][:], m[1][:], m[2][:], m[3][:]) }
