package mathkit_test

import (
	"math"
	"strconv"
	"strings"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// affine checks a problem of the model worksheet twice: in floating point and in exact numbers.
// The numbers are whole, and both must give them with no error at all.
func affine(c *refCase) {
	c.tolerance = 0
	affineExact(c)
	if len(c.nums("point")) == 2 {
		affineFloat(c, c.v2("point"), mathkit.Transform2.Point, mathkit.Transform2.Matrix, mathkit.Mat3.Mul,
			map[string]func([]float64) mathkit.Transform2{
				"translate": func(x []float64) mathkit.Transform2 { return mathkit.Translate(x[0], x[1]) },
				"scale":     func(x []float64) mathkit.Transform2 { return mathkit.Scale(x[0], x[1]) },
				"rotate":    func(x []float64) mathkit.Transform2 { return mathkit.Rotate(mathkit.Degrees(x[0])) },
			})
		return
	}
	affineFloat(c, c.v3("point"), mathkit.Transform3.Point, mathkit.Transform3.Matrix, mathkit.Mat4.Mul,
		map[string]func([]float64) mathkit.Transform3{
			"translate": func(x []float64) mathkit.Transform3 { return mathkit.Translate3(x[0], x[1], x[2]) },
			"scale":     func(x []float64) mathkit.Transform3 { return mathkit.Scale3(x[0], x[1], x[2]) },
			"rotate_y":  func(x []float64) mathkit.Transform3 { return mathkit.RotateY(mathkit.Degrees(x[0])) },
		})
}

func affineFloat[T mathkit.Transform[T], V, M any](c *refCase, start V, point func(T, V) V,
	matrix func(T, mathkit.Convention) M, mul func(M, M) M, makers map[string]func([]float64) T) {
	var whole T
	var matrices []M
	var points []V
	product := matrix(whole, mathkit.DirectX)
	for _, step := range get[[]string](c, "steps") {
		words := strings.Fields(step)
		t := makers[words[0]](each(words[1:], func(s string) float64 { return must(strconv.ParseFloat(s, 64)) }))
		whole, product = whole.Then(t), mul(product, matrix(t, mathkit.DirectX))
		matrices, points = append(matrices, matrix(t, mathkit.DirectX)), append(points, point(whole, start))
	}
	c.want("step_matrices", matrices)
	c.want("point_after_each_step", points)
	c.want("matrix", product)
	c.want("matrix", matrix(whole, mathkit.DirectX))
	c.want("point_out", point(whole, start))
}

func exactVec(xs []float64) exact.Vec {
	return each(xs, func(x float64) exact.Number { return must(exact.Parse(strconv.FormatFloat(x, 'f', -1, 64))) })
}

func affineExact(c *refCase) {
	makers := map[string]func(exact.Vec) (exact.Transform, error){
		"translate": exact.Translate,
		"scale":     exact.Scale,
		"rotate":    func(x exact.Vec) (exact.Transform, error) { return exact.Rotate(x[0]) },
		"rotate_y":  func(x exact.Vec) (exact.Transform, error) { return exact.RotateY(x[0]) },
	}
	same := func(got exact.Matrix, rows [][]float64) {
		var want exact.Matrix
		for _, row := range rows {
			want = append(want, exactVec(row))
		}
		if !got.Equal(want) {
			c.Errorf("exact numbers give %v, want %v", got, want)
		}
	}
	var whole exact.Transform
	var points exact.Matrix
	for i, step := range get[[]string](c, "steps") {
		words := strings.Fields(step)
		t := must(makers[words[0]](each(words[1:], func(s string) exact.Number { return must(exact.Parse(s)) })))
		same(t.Matrix(mathkit.DirectX), get[[][][]float64](c, "step_matrices")[i])
		if i == 0 {
			whole = t
		} else {
			whole = must(whole.Then(t))
		}
		points = append(points, must(whole.Point(exactVec(c.nums("point")))))
	}
	same(points, get[[][]float64](c, "point_after_each_step"))
	same(points[len(points)-1:], [][]float64{c.nums("point_out")})
	same(whole.Matrix(mathkit.DirectX), get[[][]float64](c, "matrix"))
}

func pivotRotation(c *refCase) {
	t := mathkit.Rotate(c.angle("angle_deg")).About(c.v2("pivot"))
	out := t.Point(c.v2("point"))
	c.want("point_out", out)
	c.want("column_form_matrix", t.Matrix(mathkit.OpenGL))

	pivot, turn := exactVec(c.nums("pivot")), must(exact.Rotate(exact.Int(get[int64](c, "angle_deg"))))
	arm := must(turn.Point(must(exactVec(c.nums("point")).Sub(pivot))))
	want := each(get[[]string](c, "point_out_exact"), func(s string) exact.Number { return must(exact.Parse(s)) })
	if got := must(arm.Add(pivot)); !got.Equal(want) {
		c.Errorf("exact numbers give %v, want %v", got, want)
	}
	c.want("printed_2dp", each(numbers(out), func(x float64) float64 { return math.Round(100*x) / 100 }))
}
