package library

import (
	"math"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/exact"
)

func transformFunctions() eval.Functions {
	from := func(build func(exact.Vec) (exact.Transform, error)) eval.Body {
		return func(c *eval.Call) starlark.Value {
			v := c.RestVector()
			if len(v.V) != 2 && len(v.V) != 3 {
				c.Misuse("needs 2 or 3 numbers, not %d", len(v.V))
			}
			t, err := build(v.V)
			c.Must(err)
			return c.NewTransform(t, v.Form)
		}
	}
	return eval.Functions{
		"scale(*factors)":     from(exact.Scale),
		"translate(*offsets)": from(exact.Translate),
		"rotate(degrees)":     rotation(exact.Rotate, 2, 0, 1),
		"rotate_x(degrees)":   rotation(exact.RotateX, 3, 1, 2),
		"rotate_y(degrees)":   rotation(exact.RotateY, 3, 2, 0),
		"rotate_z(degrees)":   rotation(exact.RotateZ, 3, 0, 1),
		"from_axes(*axes_then_origin)": func(c *eval.Call) starlark.Value {
			var m answer.Matrix
			for i, v := range eval.Each(c.NewArgument("the arguments", c.Rest), eval.Argument.Vector) {
				m.M = append(m.M, extended(v, i == len(c.Rest)-1).V)
				m.Form = m.Join(v.Form)
			}
			t, err := exact.FromMatrix(m.M, eval.AsRowVectors)
			if err != nil {
				c.Misuse("needs three 2D vectors or four 3D vectors")
			}
			return c.NewTransform(t, m.Form)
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
func rotation(exactly func(exact.Number) (exact.Transform, error), dim, from, toward int) eval.Body {
	return func(c *eval.Call) starlark.Value {
		angle := c.Arg("degrees").Number()
		if t, err := exactly(angle.N); err == nil && !angle.Approximate {
			return c.NewTransform(t, answer.Form{})
		}
		cos, sin := trig(c, angle, exact.Cos, math.Cos), trig(c, angle, exact.Sin, math.Sin)
		m := exact.Identity(dim + 1)
		m[from][from], m[from][toward] = cos.N, sin.N
		m[toward][from], m[toward][toward] = sin.N.Neg(), cos.N
		t, err := exact.FromMatrix(m, eval.AsRowVectors)
		c.Must(err)
		return c.NewTransform(t, cos.Form)
	}
}
