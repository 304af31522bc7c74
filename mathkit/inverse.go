package mathkit

import "math"

// A det is a determinant, with the sum of the sizes of its terms. A value that is tiny beside
// that size is only rounding error: the terms have cancelled, and the matrix is flat. Unlike a
// fixed tolerance, this does not mistake a small scale or a long move for flatness.
type det struct{ value, size float64 }

// minor returns the 2×2 determinant ad − bc.
func minor(a, b, c, d float64) det { return det{a*d - b*c, math.Abs(a*d) + math.Abs(b*c)} }

// reciprocal returns 1/d, unless d is zero, rounding error, or out of range.
func (d det) reciprocal() (float64, bool) {
	return 1 / d.value, math.Abs(d.value) > 1e-14*d.size && d.size > 1e-290
}

// Det returns the determinant ad − bc: the factor by which m scales area, negative if it mirrors.
func (m Mat2) Det() float64 { return m[0][0]*m[1][1] - m[0][1]*m[1][0] }

// Inverse returns the matrix that undoes m: swap a and d, negate b and c, and divide by the
// determinant. There is none if the determinant is zero to within rounding.
func (m Mat2) Inverse() (inverse Mat2, ok bool) {
	k, ok := minor(m[0][0], m[0][1], m[1][0], m[1][1]).reciprocal()
	inverse = Mat2{{k * m[1][1], -k * m[0][1]}, {-k * m[1][0], k * m[0][0]}}
	if !ok || !finite(inverse[0][0]+inverse[0][1]+inverse[1][0]+inverse[1][1]) {
		return Mat2{}, false
	}
	return inverse, true
}

// Det returns the determinant: the factor by which m scales volume, negative if it mirrors.
func (m Mat3) Det() float64 { return m.det().value }

// det expands along the first row.
func (m Mat3) det() (d det) {
	for j, entry := range m[0] {
		p, q := (j+1)%3, (j+2)%3
		cofactor := minor(m[1][p], m[1][q], m[2][p], m[2][q])
		d = det{d.value + entry*cofactor.value, d.size + math.Abs(entry)*cofactor.size}
	}
	return d
}

// Inverse returns the matrix that undoes m. For the rows a, b and c, its columns are b × c, c × a
// and a × b, divided by the determinant. There is none if that is zero to within rounding.
func (m Mat3) Inverse() (inverse Mat3, ok bool) {
	k, ok := m.det().reciprocal()
	a, b, c := Vec3{m[0][0], m[0][1], m[0][2]}, Vec3{m[1][0], m[1][1], m[1][2]}, Vec3{m[2][0], m[2][1], m[2][2]}
	x, y, z := b.Cross(c).Scale(k), c.Cross(a).Scale(k), a.Cross(b).Scale(k)
	if !ok || !x.Add(y).Add(z).IsFinite() {
		return Mat3{}, false
	}
	return Mat3{{x.X, y.X, z.X}, {x.Y, y.Y, z.Y}, {x.Z, y.Z, z.Z}}, true
}

// minors holds the six 2×2 determinants of two rows, named by their columns.
type minors struct{ c01, c02, c03, c12, c13, c23 det }

func (m *minors) set(a, b *[4]float64) {
	m.c01, m.c02 = minor(a[0], a[1], b[0], b[1]), minor(a[0], a[2], b[0], b[2])
	m.c03, m.c12 = minor(a[0], a[3], b[0], b[3]), minor(a[1], a[2], b[1], b[2])
	m.c13, m.c23 = minor(a[1], a[3], b[1], b[3]), minor(a[2], a[3], b[2], b[3])
}

// laplace returns a 4×4 determinant from the minors of its top and bottom halves: each top minor
// times the bottom minor of the other two columns.
func laplace(t, b *minors) det {
	return det{
		t.c01.value*b.c23.value - t.c02.value*b.c13.value + t.c03.value*b.c12.value +
			t.c12.value*b.c03.value - t.c13.value*b.c02.value + t.c23.value*b.c01.value,
		t.c01.size*b.c23.size + t.c02.size*b.c13.size + t.c03.size*b.c12.size +
			t.c12.size*b.c03.size + t.c13.size*b.c02.size + t.c23.size*b.c01.size,
	}
}

// Det returns the determinant. For a transform it is the factor by which volume is scaled.
func (m Mat4) Det() float64 {
	var top, bottom minors
	top.set(&m[0], &m[1])
	bottom.set(&m[2], &m[3])
	return laplace(&top, &bottom).value
}

// Inverse returns the matrix that undoes m: the transposed cofactors, divided by the determinant.
// There is none if that is zero to within rounding.
func (m Mat4) Inverse() (inverse Mat4, ok bool) {
	var top, bottom minors
	top.set(&m[0], &m[1])
	bottom.set(&m[2], &m[3])
	k, ok := laplace(&top, &bottom).reciprocal()
	// Column j holds the cofactors of row j, which come from the other row of its half and the
	// minors of the other half.
	sum := inverse.setCofactors(0, &m[1], &bottom, k) + inverse.setCofactors(1, &m[0], &bottom, -k) +
		inverse.setCofactors(2, &m[3], &top, k) + inverse.setCofactors(3, &m[2], &top, -k)
	if !ok || !finite(sum) {
		return Mat4{}, false
	}
	return inverse, true
}

// setCofactors fills column j of m and returns its sum, which is finite only if every entry is.
func (m *Mat4) setCofactors(j int, r *[4]float64, n *minors, k float64) float64 {
	m[0][j] = k * (r[1]*n.c23.value - r[2]*n.c13.value + r[3]*n.c12.value)
	m[1][j] = k * (r[2]*n.c03.value - r[0]*n.c23.value - r[3]*n.c02.value)
	m[2][j] = k * (r[0]*n.c13.value - r[1]*n.c03.value + r[3]*n.c01.value)
	m[3][j] = k * (r[1]*n.c02.value - r[0]*n.c12.value - r[2]*n.c01.value)
	return m[0][j] + m[1][j] + m[2][j] + m[3][j]
}
