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
	}
}

// kitTransform supplies what mathkit's 2D and 3D transforms have in common.
type kitTransform struct{ opaque }

func (kitTransform) Type() string { return "kit transform" }
func (kitTransform) weight() int  { return 16 }
func (kitTransform) memberNames() []string {
	return []string{"about", "apply", "apply_direction", "matrix", "then"}
}

func matrixMethod(t kitValue) starlark.Value {
	return define("matrix(convention)", func(c *call) starlark.Value { return c.grid(t.written(c.arg("convention").convention())) })
}

type kitTransform2 struct {
	kitTransform
	t mathkit.Transform2
}

func (a argument) transform2() mathkit.Transform2 {
	t, ok := a.Value.(kitTransform2)
	if !ok {
		a.wrong("a 2D transform made with kit")
	}
	return t.t
}

func (k kitTransform2) String() string { return k.t.String() }

func (k kitTransform2) written(c mathkit.Convention) [][]float64 {
	m := k.t.Matrix(c)
	return [][]float64{m[0][:], m[1][:], m[2][:]}
}

func (k kitTransform2) member(_ *call, name string) starlark.Value {
	switch name {
	case "then":
		return define("then(next)", func(c *call) starlark.Value { return kitTransform2{t: k.t.Then(c.arg("next").transform2())} })
	case "about":
		return define("about(pivot)", func(c *call) starlark.Value { return kitTransform2{t: k.t.About(c.arg("pivot").vec2())} })
	case "apply":
		return define("apply(point)", func(c *call) starlark.Value { return c.vec2(k.t.Point(c.arg("point").vec2())) })
	case "apply_direction":
		return define("apply_direction(v)", func(c *call) starlark.Value { return c.vec2(k.t.Direction(c.arg("v").vec2())) })
	case "matrix":
		return matrixMethod(k)
	}
	return nil
}

type kitTransform3 struct {
	kitTransform
	t mathkit.Transform3
}

func (a argument) transform3() mathkit.Transform3 {
	t, ok := a.Value.(kitTransform3)
	if !ok {
		a.wrong("a 3D transform made with kit")
	}
	return t.t
}

func (k kitTransform3) String() string { return k.t.String() }

func (k kitTransform3) written(c mathkit.Convention) [][]float64 {
	m := k.t.Matrix(c)
	return [][]float64{m[0][:], m[1][:], m[2][:], m[3][:]}
}

func (k kitTransform3) member(_ *call, name string) starlark.Value {
	switch name {
	case "then":
		return define("then(next)", func(c *call) starlark.Value { return kitTransform3{t: k.t.Then(c.arg("next").transform3())} })
	case "about":
		return define("about(pivot)", func(c *call) starlark.Value { return kitTransform3{t: k.t.About(c.arg("pivot").vec3())} })
	case "apply":
		return define("apply(point)", func(c *call) starlark.Value { return c.vec3(k.t.Point(c.arg("point").vec3())) })
	case "apply_direction":
		return define("apply_direction(v)", func(c *call) starlark.Value { return c.vec3(k.t.Direction(c.arg("v").vec3())) })
	case "matrix":
		return matrixMethod(k)
	}
	return nil
}
