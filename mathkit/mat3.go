package mathkit

import "gonum.org/v1/gonum/mat"

// A Mat3 is a 3×3 matrix, as on paper: m[i][j] is in row i and column j, counted from 0.
// It can hold a transform of the plane, or a linear map of space, and it is a [mat.Matrix].
type Mat3 [3][3]float64

// Identity3 returns the 3×3 matrix that changes nothing.
func Identity3() Mat3 { return Mat3{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}} }

// Mul returns the product mn: entry (i, j) is row i of m dotted with column j of n.
func (m Mat3) Mul(n Mat3) (product Mat3) {
	for i := range m {
		a, b, c := m[i][0], m[i][1], m[i][2]
		product[i][0] = a*n[0][0] + b*n[1][0] + c*n[2][0]
		product[i][1] = a*n[0][1] + b*n[1][1] + c*n[2][1]
		product[i][2] = a*n[0][2] + b*n[1][2] + c*n[2][2]
	}
	return product
}

// MulVec returns mv, with v as a column on the right, as in OpenGL.
func (m Mat3) MulVec(v Vec3) Vec3 {
	return Vec3{
		m[0][0]*v.X + m[0][1]*v.Y + m[0][2]*v.Z,
		m[1][0]*v.X + m[1][1]*v.Y + m[1][2]*v.Z,
		m[2][0]*v.X + m[2][1]*v.Y + m[2][2]*v.Z,
	}
}

// MulMat returns vm, with v as a row on the left, as in DirectX.
func (v Vec3) MulMat(m Mat3) Vec3 {
	return Vec3{
		v.X*m[0][0] + v.Y*m[1][0] + v.Z*m[2][0],
		v.X*m[0][1] + v.Y*m[1][1] + v.Z*m[2][1],
		v.X*m[0][2] + v.Y*m[1][2] + v.Z*m[2][2],
	}
}

// Transpose returns m with its rows written as columns.
func (m Mat3) Transpose() Mat3 {
	return Mat3{
		{m[0][0], m[1][0], m[2][0]},
		{m[0][1], m[1][1], m[2][1]},
		{m[0][2], m[1][2], m[2][2]},
	}
}

// Near reports whether each entry of m is [Near] that of n.
func (m Mat3) Near(n Mat3, tolerance float64) bool {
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
func (m Mat3) Dims() (rows, columns int) { return 3, 3 }

// At returns m[i][j], for gonum. Like any index, it panics outside the matrix.
func (m Mat3) At(i, j int) float64 { return m[i][j] }

// T returns the transpose, for gonum.
func (m Mat3) T() mat.Matrix { return m.Transpose() }

// String returns m a row to a line, to at most four decimals.
func (m Mat3) String() string { return table(m[0][:], m[1][:], m[2][:]) }

// TeX returns m as TeX, without dollar signs.
func (m Mat3) TeX() string { return texTable(m[0][:], m[1][:], m[2][:]) }
