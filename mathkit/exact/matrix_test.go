package exact

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/gonum/mat"

	"example.com/dotcross/mathkit"
)

func vec(text string) (v Vec) {
	for _, word := range strings.Fields(text) {
		v = append(v, num(word))
	}
	return v
}

func matrix(text string) (m Matrix) {
	for row := range strings.SplitSeq(text, ";") {
		m = append(m, vec(row))
	}
	return m
}

func TestWorkedByHand(t *testing.T) {
	t.Parallel()
	v, w := vec("1 2 3"), vec("4 5 6")
	move := must(Translate(vec("5 -1")))
	for _, c := range [][2]string{
		{must(v.Add(w)).String(), "(5, 7, 9)"},
		{must(v.Sub(w)).Neg().TeX(), "(3, 3, 3)"},
		{must(v.Dot(w)).String(), "32"},
		{must(v.Cross(w)).String(), "(-3, 6, -3)"},
		{must(v.Len()).String(), "sqrt(14)"},
		{vec("1 2").Scale(num("1/2")).TeX(), `\left(\frac{1}{2}, 1\right)`},
		{must(matrix("1 2 3; 4 5 6").Mul(matrix("1; 0; -1"))).String(), "[-2; -2]"},
		{must(matrix("1 2; 3 4").Sub(Identity(2))).TeX(), `\begin{pmatrix} 0 & 2 \\ 3 & 3 \end{pmatrix}`},
		{must(matrix("1 2; 3 4").Inverse()).String(), "[-2, 1; 3/2, -1/2]"},
		{must(move.Direction(vec("1 2"))).String(), "(1, 2)"},
		{must(must(FromMatrix(matrix("1 2; 0 1"), mathkit.DirectX)).Point(vec("1 1"))).String(), "(1, 3)"},
		{must(must(FromMatrix(matrix("1 2; 0 1"), mathkit.OpenGL)).Point(vec("1 1"))).String(), "(3, 1)"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

func TestDeterminantAndInverse(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	for trial := range 40 {
		n := trial%4 + 1
		m, floats := zeros(n, n), mat.NewDense(n, n, nil)
		for i := range n * n {
			m[i/n][i%n] = randomNumber(r)
			floats.Set(i/n, i%n, m[i/n][i%n].Float64())
		}
		det := must(m.Det())
		if want := mat.Det(floats); !(math.Abs(det.Float64()-want) <= 1e-9*(1+math.Abs(want))) {
			t.Errorf("det %v = %v, but gonum gives %v", m, det.Float64(), want)
		}
		inverse, err := m.Inverse()
		if errors.Is(err, ErrSingular) != det.IsZero() || !det.IsZero() && !must(m.Mul(inverse)).Equal(Identity(n)) {
			t.Errorf("inverse of %v = %v, %v", m, inverse, err)
		}
	}
}

func failure[T any](_ T, err error) error { return err }

func TestShapeFaults(t *testing.T) {
	t.Parallel()
	flat, solid := must(Rotate(Int(90))), must(RotateY(Int(90)))
	for want, err := range map[string]error{
		"add vectors of 2 and 3":  failure(vec("1 2").Add(vec("1 2 3"))),
		"dot product":             failure(vec("1 2").Dot(nil)),
		"both must have 3":        failure(vec("1 2").Cross(vec("1 2"))),
		"multiply a 1×2":          failure(matrix("1 2").Mul(matrix("1 2"))),
		"a 1×2 and a 2×1":         failure(matrix("1 2").Add(matrix("1; 2"))),
		"row 2 of the matrix":     failure(Identity(2).Mul(matrix("1 2; 3"))),
		"must be square":          failure(matrix("1 2").Det()),
		"matrix is empty":         failure(Identity(-1).Inverse()),
		"2 or 3 factors":          failure(Scale(vec("2"))),
		"2 or 3 components":       failure(Translate(vec("1 2 3 4"))),
		"multiple of 15°":         failure(RotateX(Int(20))),
		"2D transform with a 3D":  failure(flat.Then(solid)),
		"3 components, not 2":     failure(solid.Point(vec("1 2"))),
		"transform is empty":      failure(Transform{}.Point(nil)),
		"not a transform":         failure(FromMatrix(Identity(5), mathkit.DirectX)),
		"last row must be (0, 0,": failure(FromMatrix(matrix("1 0 0; 0 1 0; 5 1 1"), mathkit.OpenGL)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q in it", err, want)
		}
	}
	if _, ok := must(Scale(vec("1 0"))).Inverse(); ok {
		t.Error("a flattening has an inverse")
	}
}

func TestCallersCannotChangeATransform(t *testing.T) {
	t.Parallel()
	m := Identity(3)
	still := must(FromMatrix(m, mathkit.DirectX))
	m[0][0], still.Matrix(mathkit.DirectX)[1][1], still.Matrix(mathkit.OpenGL)[2][2] = Int(7), Int(8), Int(9)
	if got := still.Matrix(mathkit.DirectX); !got.Equal(Identity(3)) {
		t.Errorf("the identity became %v", got)
	}
}
