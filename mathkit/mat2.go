package mathkit

import "gonum.org/v1/gonum/mat"

// A Mat2 is a 2×2 matrix, as on paper: m[i][j] is in row i and column j, counted from 0.
// It can hold a linear map of the plane, and it is a [mat.Matrix].
type Mat2 [2][2]float64

// Identity2 returns the 2×2 matrix that changes nothing.
func Identity2() Mat2 { return Mat2{{1, 0}, {0, 1}} }

// Mul returns the product mn: entry (i, j) is row i of m dotted with column j of n.
func (m Mat2) Mul(n Mat2) (product Mat2) {
	for i := range m {
		a, b := m[i][0], m[i][1]
		product[i][0] = a*n[0][0] + b*n[1][0]
		product[i][1] = a*n[0][1] + b*n[1][1]
	}
	return product
}

// MulVec returns mv, with v as a column on the right, as in OpenGL.
func (m Mat2) MulVec(v Vec2) Vec2 {
	return Vec2{
		m[0][0]*v.X + m[0][1]*v.Y,
		m[1][0]*v.X + m[1][1]*v.Y,
	}
}

// MulMat returns vm, with v as a row on the left, as in DirectX.
func (v Vec2) MulMat(m Mat2) Vec2 {
	return Vec2{
		v.X*m[0][0] + v.Y*m[1][0],
		v.X*m[0][1] + v.Y*m[1][1],
	}
}

// Transpose returns m with its rows written as columns.
func (m Mat2) Transpose() Mat2 {
	return Mat2{
		{m[0][0], m[1][0]},
		{m[0][1], m[1][1]},
	}
}

// Near reports whether each entry of m is [Near] that of n.
func (m Mat2) Near(n Mat2, tolerance float64) bool {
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
func (m Mat2) Dims() (rows, columns int) { return 2, 2 }

// At returns m[i][j], for gonum. Like any index, it panics outside the matrix.
func (m Mat2) At(i, j int) float64 { return m[i][j] }

// T returns the transpose, for gonum.
func (m Mat2) T() mat.Matrix { return m.Transpose() }

// String returns m a row to a line, to at most four decimals.
func (m Mat2) String() string { return table(m[0][:], m[1][:]) }

// TeX returns m as TeX, without dollar signs.
func (m Mat2) TeX() string { return texTable(m[0][:], m[1][:]) }
