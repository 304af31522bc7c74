package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

func transformFunctions() eval.Functions {
	sized := func(in2 func(x, y float64) mathkit.Transform2, in3 func(x, y, z float64) mathkit.Transform3) eval.Body {
		return func(c *eval.Call) starlark.Value {
			v := eval.FloatsOf(c.RestVector())
			if len(v) == 2 {
				return transform2{t: in2(v[0], v[1])}
			} else if len(v) != 3 {
				c.Misuse("needs 2 or 3 numbers, not %d", len(v))
			}
			return transform3{t: in3(v[0], v[1], v[2])}
		}
	}
	about := func(rotate func(mathkit.Angle) mathkit.Transform3) eval.Body {
		return func(c *eval.Call) starlark.Value { return transform3{t: rotate(c.Arg("degrees").Angle())} }
	}
	return eval.Functions{
		"kit.scale(*factors)":     sized(mathkit.Scale, mathkit.Scale3),
		"kit.translate(*offsets)": sized(mathkit.Translate, mathkit.Translate3),
		"kit.rotate(degrees)":     func(c *eval.Call) starlark.Value { return transform2{t: mathkit.Rotate(c.Arg("degrees").Angle())} },
		"kit.rotate_x(degrees)":   about(mathkit.RotateX),
		"kit.rotate_y(degrees)":   about(mathkit.RotateY),
		"kit.rotate_z(degrees)":   about(mathkit.RotateZ),

		"kit.from_axes(*axes_then_origin)":    fromAxes,
		"kit.from_matrix(m, convention)":      fromMatrix,
		"kit.world(*locals)":                  world,
		"kit.euler(yaw, pitch, roll)":         func(c *eval.Call) starlark.Value { return transform3{t: eulerOf(c).Transform()} },
		"kit.gimbal_locked(yaw, pitch, roll)": func(c *eval.Call) starlark.Value { return starlark.Bool(eulerOf(c).GimbalLocked()) },
		"kit.euler_angles(yaw, pitch, roll)": func(c *eval.Call) starlark.Value {
			e := eulerOf(c).Quat().Euler()
			return c.ApproximateVector(e.Yaw.Degrees(), e.Pitch.Degrees(), e.Roll.Degrees())
		},
		"kit.harmonic(amplitude, rate, t, phase?)": func(c *eval.Call) starlark.Value {
			h := mathkit.Harmonic{Amplitude: c.Arg("amplitude").Float(), Rate: c.Arg("rate").Angle()}
			if c.Arg("phase").Given() {
				h.Phase = c.Arg("phase").Angle()
			}
			return floatValue(c, h.At(c.Arg("t").Float()))
		},
		"kit.harmonic_period(rate)": func(c *eval.Call) starlark.Value {
			period, ok := mathkit.Harmonic{Rate: c.Arg("rate").Angle()}.Period()
			c.Defined(ok, "a rate of 0 has no period")
			return floatValue(c, period)
		},
	}
}

func eulerOf(c *eval.Call) mathkit.Euler {
	return mathkit.Euler{Yaw: c.Arg("yaw").Angle(), Pitch: c.Arg("pitch").Angle(), Roll: c.Arg("roll").Angle()}
}

func fromAxes(c *eval.Call) starlark.Value {
	v := c.RestArgs()
	if len(v) == 3 {
		return transform2{t: mathkit.FromAxes(v[0].Vec2(), v[1].Vec2(), v[2].Vec2())}
	} else if len(v) != 4 {
		c.Misuse("needs three 2D vectors or four 3D vectors")
	}
	return transform3{t: mathkit.FromAxes3(v[0].Vec3(), v[1].Vec3(), v[2].Vec3(), v[3].Vec3())}
}

// squareFloats returns the rows of a square matrix.
func squareFloats(a eval.Argument) [][]float64 {
	m := a.Matrix()
	if len(m.M) != len(m.M[0]) {
		a.Wrong("a square matrix")
	}
	rows := make([][]float64, len(m.M))
	for i := range rows {
		rows[i] = eval.FloatsOf(m.Row(i))
	}
	return rows
}

func mat4(a eval.Argument) (m mathkit.Mat4) {
	rows := squareFloats(a)
	if len(rows) != len(m) {
		a.Wrong("a 4×4 matrix")
	}
	for i, row := range rows {
		m[i] = [4]float64(row)
	}
	return m
}

func fromMatrix(c *eval.Call) (t starlark.Value) {
	convention, ok := c.Arg("convention").Convention(), false
	switch m := squareFloats(c.Arg("m")); len(m) {
	case 3:
		var k transform2
		k.t, ok = mathkit.Mat3{[3]float64(m[0]), [3]float64(m[1]), [3]float64(m[2])}.Transform(convention)
		t = k
	case 4:
		var k transform3
		k.t, ok = mat4(c.Arg("m")).Transform(convention)
		t = k
	}
	if !ok {
		c.Misuse("needs a 3×3 or 4×4 matrix whose last column (directx) or last row (opengl) is zeros and then a 1")
	}
	return t
}

func world(c *eval.Call) starlark.Value {
	if len(c.Rest) == 0 {
		c.Misuse("needs a transform for each node, from the root down")
	}
	locals := c.NewArgument("the arguments", c.Rest)
	if _, flat := c.Rest[0].(transform2); flat {
		return transform2{t: worldOfLast(eval.Each(locals, asTransform2))}
	}
	return transform3{t: worldOfLast(eval.Each(locals, asTransform3))}
}

// worldOfLast hangs each node from the one before it.
func worldOfLast[T mathkit.Transform[T]](locals []T) T {
	node := mathkit.NewNode("", locals[0])
	for _, local := range locals[1:] {
		node = node.NewChild("", local)
	}
	return node.World()
}
