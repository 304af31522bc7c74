package script

import (
	"math"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// conventions lists both conventions, each at its own index.
var conventions = [2]mathkit.Convention{mathkit.DirectX, mathkit.OpenGL}

// A transform has no convention: it is written as a matrix only when it is shown.
type transform struct {
	opaque
	t    exact.Transform
	form answer.Form
	size int // of its entries
}

func (t transform) matrix(c mathkit.Convention) answer.Matrix {
	return answer.Matrix{M: t.t.Matrix(c), Form: t.form}
}

func (t transform) String() string { return answer.Plain(t.matrix(mathkit.DirectX)) }
func (transform) Type() string     { return "transform" }
func (t transform) weight() int    { return max(32, t.size) }

func (c *call) transform(t exact.Transform, form answer.Form) transform {
	made := transform{t: t, form: form}
	for _, row := range t.Matrix(mathkit.DirectX) {
		c.limit(row...)
		n := rowSize(row)
		c.charge(n * n / 64)
		made.size += n
	}
	return made
}

func (a argument) transform() transform {
	t, ok := a.Value.(transform)
	if _, isKit := a.Value.(kitValue); isKit {
		a.c.fail("the exact route and the kit route must stay apart, or the check proves nothing; build this from exact transforms alone")
	} else if !ok {
		a.wrong("a transform")
	}
	return t
}

func (a argument) convention() mathkit.Convention { return conventions[a.oneOf("directx", "opengl")] }

func transformFunctions() functions {
	from := func(build func(exact.Vec) (exact.Transform, error)) body {
		return func(c *call) starlark.Value {
			v := c.restVector()
			if len(v.V) != 2 && len(v.V) != 3 {
				c.misuse("needs 2 or 3 numbers, not %d", len(v.V))
			}
			t, err := build(v.V)
			c.must(err)
			return c.transform(t, v.Form)
		}
	}
	return functions{
		"scale(*factors)":     from(exact.Scale),
		"translate(*offsets)": from(exact.Translate),
		"rotate(degrees)":     rotation(exact.Rotate, 2, 0, 1),
		"rotate_x(degrees)":   rotation(exact.RotateX, 3, 1, 2),
		"rotate_y(degrees)":   rotation(exact.RotateY, 3, 2, 0),
		"rotate_z(degrees)":   rotation(exact.RotateZ, 3, 0, 1),
		"from_axes(*axes_then_origin)": func(c *call) starlark.Value {
			var m answer.Matrix
			for i, v := range each(argument{c.rest, c, "the arguments"}, argument.vector) {
				m.M = append(m.M, extended(v, i == len(c.rest)-1).V)
				m.Form = m.Join(v.Form)
			}
			t, err := exact.FromMatrix(m.M, mathkit.DirectX)
			if err != nil {
				c.misuse("needs three 2D vectors or four 3D vectors")
			}
			return c.transform(t, m.Form)
		},
	}
}

// extended returns v with a last component of 1 for a point, or 0 for a direction.
func extended(v answer.Vector, point bool) answer.Vector {
	w := exact.Int(0)
	if point {
		w = exact.Int(1)
	}
	return answer.Vector{V: append(v.V[:len(v.V):len(v.V)], w), Form: v.Form}
}

// rotation makes the function that turns one axis toward another: exactly at
// multiples of 15°, and approximately between them.
func rotation(exactly func(exact.Number) (exact.Transform, error), dim, from, toward int) body {
	return func(c *call) starlark.Value {
		angle := c.arg("degrees").number()
		if t, err := exactly(angle.N); err == nil && !angle.Approximate {
			return c.transform(t, answer.Form{})
		}
		cos, sin := c.trig(angle, exact.Cos, math.Cos), c.trig(angle, exact.Sin, math.Sin)
		m := exact.Identity(dim + 1)
		m[from][from], m[from][toward] = cos.N, sin.N
		m[toward][from], m[toward][toward] = sin.N.Neg(), cos.N
		t, err := exact.FromMatrix(m, mathkit.DirectX)
		c.must(err)
		return c.transform(t, cos.Form)
	}
}

func (transform) memberNames() []string {
	return []string{"apply", "apply_direction", "matrix", "then"}
}

func (t transform) member(_ *call, name string) starlark.Value {
	switch name {
	case "then":
		return define("then(next)", func(c *call) starlark.Value {
			next := c.arg("next").transform()
			both, err := t.t.Then(next.t)
			c.must(err)
			return c.transform(both, t.form.Join(next.form))
		})
	case "apply":
		return define("apply(point)", func(c *call) starlark.Value { return c.wrap(c.image(t, c.arg("point").vector(), true)) })
	case "apply_direction":
		return define("apply_direction(v)", func(c *call) starlark.Value { return c.wrap(c.image(t, c.arg("v").vector(), false)) })
	case "matrix":
		return define("matrix(convention)", func(c *call) starlark.Value { return c.wrap(t.matrix(c.arg("convention").convention())) })
	}
	return nil
}

// image returns where t takes a point or a direction.
func (c *call) image(t transform, v answer.Vector, point bool) answer.Vector {
	apply := t.t.Direction
	if point {
		apply = t.t.Point
	}
	image, err := apply(v.V)
	c.must(err)
	return answer.Vector{V: image, Form: t.form.Join(v.Form)}
}
