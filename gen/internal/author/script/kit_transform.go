package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

func kitTransformFunctions() functions {
	sized := func(in2 func(x, y float64) mathkit.Transform2, in3 func(x, y, z float64) mathkit.Transform3) body {
		return func(c *call) starlark.Value {
			v := floatsOf(c.restVector())
			if len(v) == 2 {
				return kitTransform2{t: in2(v[0], v[1])}
			} else if len(v) != 3 {
				c.misuse("needs 2 or 3 numbers, not %d", len(v))
			}
			return kitTransform3{t: in3(v[0], v[1], v[2])}
		}
	}
	about := func(rotate func(mathkit.Angle) mathkit.Transform3) body {
		return func(c *call) starlark.Value { return kitTransform3{t: rotate(c.arg("degrees").angle())} }
	}
	return functions{
		"kit.scale(*factors)":     sized(mathkit.Scale, mathkit.Scale3),
		"kit.translate(*offsets)": sized(mathkit.Translate, mathkit.Translate3),
		"kit.rotate(degrees)":     func(c *call) starlark.Value { return kitTransform2{t: mathkit.Rotate(c.arg("degrees").angle())} },
		"kit.rotate_x(degrees)":   about(mathkit.RotateX),
		"kit.rotate_y(degrees)":   about(mathkit.RotateY),
		"kit.rotate_z(degrees)":   about(mathkit.RotateZ),

		"kit.from_axes(*axes_then_origin)":    kitFromAxes,
		"kit.from_matrix(m, convention)":      kitFromMatrix,
		"kit.world(*locals)":                  kitWorld,
		"kit.euler(yaw, pitch, roll)":         func(c *call) starlark.Value { return kitTransform3{t: c.euler().Transform()} },
		"kit.gimbal_locked(yaw, pitch, roll)": func(c *call) starlark.Value { return starlark.Bool(c.euler().GimbalLocked()) },
		"kit.euler_angles(yaw, pitch, roll)": func(c *call) starlark.Value {
			e := c.euler().Quat().Euler()
			return c.floats(e.Yaw.Degrees(), e.Pitch.Degrees(), e.Roll.Degrees())
		},
		"kit.harmonic(amplitude, rate, t, phase?)": func(c *call) starlark.Value {
			h := mathkit.Harmonic{Amplitude: c.arg("amplitude").float(), Rate: c.arg("rate").angle()}
			if c.arg("phase").given() {
				h.Phase = c.arg("phase").angle()
			}
			return c.float(h.At(c.arg("t").float()))
		},
		"kit.harmonic_period(rate)": func(c *call) starlark.Value {
			period, ok := mathkit.Harmonic{Rate: c.arg("rate").angle()}.Period()
			c.defined(ok, "a rate of 0 has no period")
			return c.float(period)
		},
	}
}

func (c *call) euler() mathkit.Euler {
	return mathkit.Euler{Yaw: c.arg("yaw").angle(), Pitch: c.arg("pitch").angle(), Roll: c.arg("roll").angle()}
}

func kitFromAxes(c *call) starlark.Value {
	v := c.restArgs()
	if len(v) == 3 {
		return kitTransform2{t: mathkit.FromAxes(v[0].vec2(), v[1].vec2(), v[2].vec2())}
	} else if len(v) != 4 {
		c.misuse("needs three 2D vectors or four 3D vectors")
	}
	return kitTransform3{t: mathkit.FromAxes3(v[0].vec3(), v[1].vec3(), v[2].vec3(), v[3].vec3())}
}

// squareFloats returns the rows of a square matrix.
func (a argument) squareFloats() [][]float64 {
	m := a.matrix()
	if len(m.M) != len(m.M[0]) {
		a.wrong("a square matrix")
	}
	rows := make([][]float64, len(m.M))
	for i := range rows {
		rows[i] = floatsOf(m.Row(i))
	}
	return rows
}

func (a argument) mat4() (m mathkit.Mat4) {
	rows := a.squareFloats()
	if len(rows) != len(m) {
		a.wrong("a 4×4 matrix")
	}
	for i, row := range rows {
		m[i] = [4]float64(row)
	}
	return m
}

func kitFromMatrix(c *call) (t starlark.Value) {
	convention, ok := c.arg("convention").convention(), false
	switch m := c.arg("m").squareFloats(); len(m) {
	case 3:
		var k kitTransform2
		k.t, ok = mathkit.Mat3{[3]float64(m[0]), [3]float64(m[1]), [3]float64(m[2])}.Transform(convention)
		t = k
	case 4:
		var k kitTransform3
		k.t, ok = c.arg("m").mat4().Transform(convention)
		t = k
	}
	if !ok {
		c.misuse("needs a 3×3 or 4×4 matrix whose last column (directx) or last row (opengl) is zeros and then a 1")
	}
	return t
}

func kitWorld(c *call) starlark.Value {
	if len(c.rest) == 0 {
		c.misuse("needs a transform for each node, from the root down")
	}
	locals := argument{c.rest, c, "the arguments"}
	if _, flat := c.rest[0].(kitTransform2); flat {
		return kitTransform2{t: worldOfLast(each(locals, argument.transform2))}
	}
	return kitTransform3{t: worldOfLast(each(locals, argument.transform3))}
}

// worldOfLast hangs each node from the one before it.
func worldOfLast[T mathkit.Transform[T]](locals []T) T {
	node := mathkit.NewNode("", locals[0])
	for _, local := range locals[1:] {
		node = node.NewChild("", local)
	}
	return node.World()
}
