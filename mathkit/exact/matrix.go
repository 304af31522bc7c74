package exact

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Matrix is a list of rows, indexed and multiplied as on paper.
// Its methods return new values and change neither operand.
type Matrix [][]Number

// Identity returns the n×n identity matrix.
func Identity(n int) Matrix {
	m := zeros(max(n, 0), max(n, 0))
	for i := range m {
		m[i][i] = Int(1)
	}
	return m
}

func zeros(rows, cols int) Matrix {
	m, entries := make(Matrix, rows), make([]Number, rows*cols)
	for i := range m {
		m[i] = entries[i*cols : (i+1)*cols : (i+1)*cols]
	}
	return m
}

// Shape returns the number of rows and columns.
// It fails if m is empty or its rows differ in length.
func (m Matrix) Shape() (rows, cols int, err error) {
	if len(m) == 0 || len(m[0]) == 0 {
		return 0, 0, errors.New("the matrix is empty; it needs at least one entry")
	}
	for i, row := range m {
		if len(row) != len(m[0]) {
			return 0, 0, fmt.Errorf("row %d of the matrix has %d entries but row 1 has %d; all rows must be the same length", i+1, len(row), len(m[0]))
		}
	}
	return len(m), len(m[0]), nil
}

// Add returns m + n, which must be the same shape.
func (m Matrix) Add(n Matrix) (Matrix, error) {
	rows, cols, err := m.Shape()
	if err != nil {
		return nil, err
	}
	nRows, nCols, err := n.Shape()
	if err != nil {
		return nil, err
	}
	if rows != nRows || cols != nCols {
		return nil, fmt.Errorf("cannot add or subtract a %d×%d and a %d×%d matrix; they must be the same shape", rows, cols, nRows, nCols)
	}
	sum := make(Matrix, rows)
	for i := range sum {
		sum[i], _ = Vec(m[i]).Add(n[i]) // the sizes agree
	}
	return sum, nil
}

// Sub returns m − n, which must be the same shape.
func (m Matrix) Sub(n Matrix) (Matrix, error) { return m.Add(n.Scale(Int(-1))) }

// Scale returns k × m.
func (m Matrix) Scale(k Number) Matrix {
	result := make(Matrix, len(m))
	for i, row := range m {
		result[i] = Vec(row).Scale(k)
	}
	return result
}

// Mul returns the product mn. There must be as many columns in m as rows in n.
func (m Matrix) Mul(n Matrix) (Matrix, error) {
	rows, cols, err := m.Shape()
	if err != nil {
		return nil, err
	}
	nRows, nCols, err := n.Shape()
	if err != nil {
		return nil, err
	}
	if cols != nRows {
		return nil, fmt.Errorf("cannot multiply a %d×%d matrix by a %d×%d one; the first needs as many columns as the second has rows", rows, cols, nRows, nCols)
	}
	return m.mul(n), nil
}

// mul is Mul for shapes that are known to agree.
func (m Matrix) mul(n Matrix) Matrix {
	product := zeros(len(m), len(n[0]))
	for i, row := range m {
		for k, a := range row {
			for j, b := range n[k] {
				if !a.IsZero() && !b.IsZero() {
					product[i][j] = product[i][j].Add(a.Mul(b))
				}
			}
		}
	}
	return product
}

// Transpose returns m with its rows as columns, or nil if m has no [Matrix.Shape].
func (m Matrix) Transpose() Matrix {
	rows, cols, err := m.Shape()
	if err != nil {
		return nil
	}
	t := zeros(cols, rows)
	for i, row := range m {
		for j, x := range row {
			t[j][i] = x
		}
	}
	return t
}

// Det returns the determinant of a square matrix.
func (m Matrix) Det() (Number, error) {
	det, _, err := m.adjugate()
	return det, err
}

// Inverse returns the inverse of a square matrix, or [ErrSingular] if there is none.
func (m Matrix) Inverse() (Matrix, error) {
	det, adjugate, err := m.adjugate()
	if err != nil {
		return nil, err
	}
	if det.IsZero() {
		return nil, ErrSingular
	}
	k, err := det.reciprocal()
	if err != nil {
		return nil, err
	}
	return adjugate.Scale(k), nil
}

// adjugate uses the Faddeev–LeVerrier recurrence, which divides only by whole
// numbers: B₁ = I, cₖ = trace(mBₖ)/k, Bₖ₊₁ = cₖI − mBₖ. Then cₙ is the
// determinant and Bₙ the adjugate.
func (m Matrix) adjugate() (det Number, adjugate Matrix, err error) {
	n, cols, err := m.Shape()
	if err != nil {
		return Number{}, nil, err
	}
	if n != cols {
		return Number{}, nil, fmt.Errorf("a %d×%d matrix has no determinant or inverse; it must be square", n, cols)
	}
	b := Identity(n)
	for k := 1; ; k++ {
		product := m.mul(b)
		var trace Number
		for i := range n {
			trace = trace.Add(product[i][i])
		}
		c := trace.Mul(reduced(1, int64(k)))
		if k == n {
			return c, b, nil
		}
		b = product.Scale(Int(-1))
		for i := range n {
			b[i][i] = b[i][i].Add(c)
		}
	}
}

// Equal reports whether m and n have the same shape and entries.
func (m Matrix) Equal(n Matrix) bool {
	return slices.EqualFunc(m, n, func(a, b []Number) bool { return Vec(a).Equal(b) })
}

// String writes m like "[1, 0; -2, 1/2]".
func (m Matrix) String() string { return "[" + m.join("; ", ", ", Number.String) + "]" }

// TeX writes m as a pmatrix.
func (m Matrix) TeX() string {
	return `\begin{pmatrix} ` + m.join(` \\ `, " & ", Number.TeX) + ` \end{pmatrix}`
}

func (m Matrix) join(betweenRows, betweenEntries string, write func(Number) string) string {
	rows := make([]string, len(m))
	for i, row := range m {
		rows[i] = Vec(row).join(betweenEntries, write)
	}
	return strings.Join(rows, betweenRows)
}
