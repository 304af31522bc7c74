package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

const flattens = "the transform flattens space and has no inverse"

// transform supplies what mathkit's 2D and 3D transforms have in common.
type transform struct{ eval.Immutable }

func (transform) Type() string { return "kit transform" }
func (transform) Size() int    { return 16 }
func (transform) MemberNames() []string {
	return []string{"about", "apply", "apply_direction", "det", "inverse", "linear", "matrix", "normal", "then"}
}

func matrixMethod(t eval.KitTransform) starlark.Value {
	return eval.Define("matrix(convention)", func(c *eval.Call) starlark.Value {
		return c.ApproximateMatrix(t.Rows(c.Arg("convention").Convention()))
	})
}

type transform2 struct {
	transform
	t mathkit.Transform2
}

func asTransform2(a eval.Argument) mathkit.Transform2 {
	t, ok := a.Value.(transform2)
	if !ok {
		a.Wrong("a 2D transform made with kit")
	}
	return t.t
}

func (k transform2) String() string { return k.t.String() }

func (k transform2) Rows(c mathkit.Convention) [][]float64 {
	m := k.t.Matrix(c)
	return [][]float64{m[0][:], m[1][:], m[2][:]}
}

func (k transform2) Member(_ *eval.Call, name string) starlark.Value {
	switch name {
	case "then":
		return eval.Define("then(next)", func(c *eval.Call) starlark.Value { return transform2{t: k.t.Then(asTransform2(c.Arg("next")))} })
	case "about":
		return eval.Define("about(pivot)", func(c *eval.Call) starlark.Value { return transform2{t: k.t.About(c.Arg("pivot").Vec2())} })
	case "apply":
		return eval.Define("apply(point)", func(c *eval.Call) starlark.Value {
			return eval.AsImage(vec2Value(c, k.t.Point(c.Arg("point").Vec2())), answer.OfPoint)
		})
	case "apply_direction":
		return eval.Define("apply_direction(v)", func(c *eval.Call) starlark.Value {
			return eval.AsImage(vec2Value(c, k.t.Direction(c.Arg("v").Vec2())), answer.OfDirection)
		})
	case "normal":
		return eval.Define("normal(n)", func(c *eval.Call) starlark.Value {
			normal, ok := k.t.Normal(c.Arg("n").Vec2())
			c.Defined(ok, "the normal is zero, or "+flattens)
			return vec2Value(c, normal)
		})
	case "det":
		return eval.Define("det()", func(c *eval.Call) starlark.Value { return floatValue(c, k.t.Det()) })
	case "inverse":
		return eval.Define("inverse()", func(c *eval.Call) starlark.Value {
			inverse, ok := k.t.Inverse()
			c.Defined(ok, flattens)
			return transform2{t: inverse}
		})
	case "linear":
		return eval.Define("linear(convention)", func(c *eval.Call) starlark.Value {
			m := k.t.Linear(c.Arg("convention").Convention())
			return c.ApproximateMatrix([][]float64{m[0][:], m[1][:]})
		})
	case "matrix":
		return matrixMethod(k)
	}
	return nil
}

type transform3 struct {
	transform
	t mathkit.Transform3
}

func asTransform3(a eval.Argument) mathkit.Transform3 {
	t, ok := a.Value.(transform3)
	if !ok {
		a.Wrong("a 3D transform made with kit")
	}
	return t.t
}

func (k transform3) String() string { return k.t.String() }

func (k transform3) Rows(c mathkit.Convention) [][]float64 {
	m := k.t.Matrix(c)
	return [][]float64{m[0][:], m[1][:], m[2][:], m[3][:]}
}

func (k transform3) Member(_ *eval.Call, name string) starlark.Value {
	switch name {
	case "then":
		return eval.Define("then(next)", func(c *eval.Call) starlark.Value { return transform3{t: k.t.Then(asTransform3(c.Arg("next")))} })
	case "about":
		return eval.Define("about(pivot)", func(c *eval.Call) starlark.Value { return transform3{t: k.t.About(c.Arg("pivot").Vec3())} })
	case "apply":
		return eval.Define("apply(point)", func(c *eval.Call) starlark.Value {
			return eval.AsImage(vec3Value(c, k.t.Point(c.Arg("point").Vec3())), answer.OfPoint)
		})
	case "apply_direction":
		return eval.Define("apply_direction(v)", func(c *eval.Call) starlark.Value {
			return eval.AsImage(vec3Value(c, k.t.Direction(c.Arg("v").Vec3())), answer.OfDirection)
		})
	case "normal":
		return eval.Define("normal(n)", func(c *eval.Call) starlark.Value {
			normal, ok := k.t.Normal(c.Arg("n").Vec3())
			c.Defined(ok, "the normal is zero, or "+flattens)
			return vec3Value(c, normal)
		})
	case "det":
		return eval.Define("det()", func(c *eval.Call) starlark.Value { return floatValue(c, k.t.Det()) })
	case "inverse":
		return eval.Define("inverse()", func(c *eval.Call) starlark.Value {
			inverse, ok := k.t.Inverse()
			c.Defined(ok, flattens)
			return transform3{t: inverse}
		})
	case "linear":
		return eval.Define("linear(convention)", func(c *eval.Call) starlark.Value {
			m := k.t.Linear(c.Arg("convention").Convention())
			return c.ApproximateMatrix([][]float64{m[0][:], m[1][:], m[2][:]})
		})
	case "matrix":
		return matrixMethod(k)
	}
	return nil
}
