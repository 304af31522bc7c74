package exact

import (
	"encoding/json"
	"fmt"
	"math"
	"os"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

// A referenceCase is one case of exact.json, whose values come from SymPy.
type referenceCase map[string]json.RawMessage

func field[T any](t *testing.T, c referenceCase, name string) (value T) {
	t.Helper()
	if err := json.Unmarshal(c[name], &value); err != nil {
		t.Fatalf("field %s: %v", name, err)
	}
	return value
}

// expect compares got with the named exact string and with its float.
func (c referenceCase) expect(t *testing.T, name string, got Number) {
	t.Helper()
	if want := field[string](t, c, name); got.String() != want {
		t.Errorf("%s = %v, want %s", name, got, want)
	}
	expectFloat(t, got, field[float64](t, c, name+"_float"))
}

func expectFloat(t *testing.T, got Number, want float64) {
	t.Helper()
	if f := got.Float64(); !(math.Abs(f-want) <= 1e-13*math.Abs(want)) {
		t.Errorf("%v as a float = %v, want %v", got, f, want)
	}
}

func TestReference(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile("../testdata/reference/exact.json")
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Cases []referenceCase }
	if err := json.Unmarshal(data, &file); err != nil || len(file.Cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	for i, c := range file.Cases {
		op := field[string](t, c, "op")
		t.Run(fmt.Sprint(op, "/", i), func(t *testing.T) {
			switch op {
			case "sin_cos":
				angle := Int(field[int64](t, c, "angle_deg"))
				c.expect(t, "sin", sure(Sin(angle)))
				c.expect(t, "cos", sure(Cos(angle)))
			case "arithmetic":
				a, b := field[Number](t, c, "a"), field[Number](t, c, "b")
				c.expect(t, "sum", a.Add(b))
				c.expect(t, "difference", a.Sub(b))
				c.expect(t, "product", a.Mul(b))
				c.expect(t, "quotient", sure(a.Div(b)))
			case "sign":
				x := field[Number](t, c, "value")
				c.expect(t, "value", x)
				if want := field[int](t, c, "sign"); x.Sign() != want {
					t.Errorf("sign of %v = %d, want %d", x, x.Sign(), want)
				}
			case "sqrt":
				c.expect(t, "result", must(Sqrt(field[Number](t, c, "radicand"))))
			case "chain_2d", "chain_3d":
				checkChain(t, c)
			default:
				t.Fatalf("unknown kind of case %q", op)
			}
		})
	}
}

func checkChain(t *testing.T, c referenceCase) {
	var point Vec
	for _, n := range field[[]int64](t, c, "point") {
		point = append(point, Int(n))
	}
	chain := must(FromMatrix(Identity(len(point)+1), mathkit.DirectX))
	for _, text := range field[[]string](t, c, "steps") {
		chain = must(chain.Then(step(t, text)))
	}
	want := field[Matrix](t, c, "matrix")
	if got := chain.Matrix(mathkit.DirectX); !got.Equal(want) {
		t.Errorf("row form %v, want %v", got, want)
	}
	if got := chain.Matrix(mathkit.OpenGL); !got.Equal(want.Transpose()) {
		t.Errorf("column form %v, want the transpose of %v", got, want)
	}
	if !must(FromMatrix(want.Transpose(), mathkit.OpenGL)).Equal(chain) {
		t.Error("the column form does not read back as the same transform")
	}
	image := must(chain.Point(point))
	if want := field[Vec](t, c, "point_out"); !image.Equal(want) {
		t.Fatalf("image %v, want %v", image, want)
	}
	for i, want := range field[[]float64](t, c, "point_out_float") {
		expectFloat(t, image[i], want)
	}
	if back := must(sure(chain.Inverse()).Point(image)); !back.Equal(point) {
		t.Errorf("the inverse gives %v, want %v", back, point)
	}
}

func step(t *testing.T, text string) Transform {
	name, rest, _ := strings.Cut(text, " ")
	args := vec(rest)
	switch name {
	case "scale":
		return must(Scale(args))
	case "translate":
		return must(Translate(args))
	case "rotate":
		return must(Rotate(args[0]))
	case "rotate_x":
		return must(RotateX(args[0]))
	case "rotate_y":
		return must(RotateY(args[0]))
	case "rotate_z":
		return must(RotateZ(args[0]))
	}
	t.Fatalf("unknown step %q", text)
	return Transform{}
}
