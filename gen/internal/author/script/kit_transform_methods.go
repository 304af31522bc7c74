package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

const flattens = "the transform flattens space and has no inverse"

// kitTransform supplies what mathkit's 2D and 3D transforms have in common.
type kitTransform struct{ opaque }

func (kitTransform) Type() string { return "kit transform" }
func (kitTransform) weight() int  { return 16 }
func (kitTransform) memberNames() []string {
	return []string{"about", "apply", "apply_direction", "det", "inverse", "linear", "matrix", "normal", "then"}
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
	case "normal":
		return define("normal(n)", func(c *call) starlark.Value {
			normal, ok := k.t.Normal(c.arg("n").vec2())
			c.defined(ok, "the normal is zero, or "+flattens)
			return c.vec2(normal)
		})
	case "det":
		return define("det()", func(c *call) starlark.Value { return c.float(k.t.Det()) })
	case "inverse":
		return define("inverse()", func(c *call) starlark.Value {
			inverse, ok := k.t.Inverse()
			c.defined(ok, flattens)
			return kitTransform2{t: inverse}
		})
	case "linear":
		return define("linear(convention)", func(c *call) starlark.Value {
			m := k.t.Linear(c.arg("convention").convention())
			return c.grid([][]float64{m[0][:], m[1][:]})
		})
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
	case "normal":
		return define("normal(n)", func(c *call) starlark.Value {
			normal, ok := k.t.Normal(c.arg("n").vec3())
			c.defined(ok, "the normal is zero, or "+flattens)
			return c.vec3(normal)
		})
	case "det":
		return define("det()", func(c *call) starlark.Value { return c.float(k.t.Det()) })
	case "inverse":
		return define("inverse()", func(c *call) starlark.Value {
			inverse, ok := k.t.Inverse()
			c.defined(ok, flattens)
			return kitTransform3{t: inverse}
		})
	case "linear":
		return define("linear(convention)", func(c *call) starlark.Value {
			m := k.t.Linear(c.arg("convention").convention())
			return c.grid([][]float64{m[0][:], m[1][:], m[2][:]})
		})
	case "matrix":
		return matrixMethod(k)
	}
	return nil
}
