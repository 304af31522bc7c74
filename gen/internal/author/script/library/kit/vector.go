package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

const noDirection = "the zero vector has no direction"

// vectorFunctions work in 2D or 3D, as their first vector decides.
func vectorFunctions() eval.Functions {
	pair := func(first, second string, in2 func(c *eval.Call, a, b mathkit.Vec2) starlark.Value, in3 func(c *eval.Call, a, b mathkit.Vec3) starlark.Value) eval.Body {
		return func(c *eval.Call) starlark.Value {
			a, b := c.Arg(first), c.Arg(second)
			if isPlanar(a) {
				return in2(c, a.Vec2(), b.Vec2())
			}
			return in3(c, a.Vec3(), b.Vec3())
		}
	}
	measure := func(in2 func(a, b mathkit.Vec2) float64, in3 func(a, b mathkit.Vec3) float64) eval.Body {
		return pair("a", "b",
			func(c *eval.Call, a, b mathkit.Vec2) starlark.Value { return floatValue(c, in2(a, b)) },
			func(c *eval.Call, a, b mathkit.Vec3) starlark.Value { return floatValue(c, in3(a, b)) })
	}
	along := func(direction string, in2 func(v, d mathkit.Vec2) (mathkit.Vec2, bool), in3 func(v, d mathkit.Vec3) (mathkit.Vec3, bool)) eval.Body {
		return pair("v", direction,
			func(c *eval.Call, v, d mathkit.Vec2) starlark.Value { return result{c}.direction2(in2(v, d)) },
			func(c *eval.Call, v, d mathkit.Vec3) starlark.Value { return result{c}.direction3(in3(v, d)) })
	}
	return eval.Functions{
		"kit.dot(a, b)":     measure(mathkit.Vec2.Dot, mathkit.Vec3.Dot),
		"kit.dist(a, b)":    measure(mathkit.Vec2.Dist, mathkit.Vec3.Dist),
		"kit.dist_sq(a, b)": measure(mathkit.Vec2.DistSq, mathkit.Vec3.DistSq),
		"kit.cross(a, b)": pair("a", "b",
			func(c *eval.Call, a, b mathkit.Vec2) starlark.Value { return floatValue(c, a.Cross(b)) },
			func(c *eval.Call, a, b mathkit.Vec3) starlark.Value { return vec3Value(c, a.Cross(b)) }),
		"kit.angle_to(a, b)": pair("a", "b",
			func(c *eval.Call, a, b mathkit.Vec2) starlark.Value { return result{c}.angle(a.AngleTo(b)) },
			func(c *eval.Call, a, b mathkit.Vec3) starlark.Value { return result{c}.angle(a.AngleTo(b)) }),
		"kit.project(v, onto)":   along("onto", mathkit.Vec2.Project, mathkit.Vec3.Project),
		"kit.reflect(v, normal)": along("normal", mathkit.Vec2.Reflect, mathkit.Vec3.Reflect),
		"kit.length(v)": func(c *eval.Call) starlark.Value {
			v := c.Arg("v")
			if isPlanar(v) {
				return floatValue(c, v.Vec2().Len())
			}
			return floatValue(c, v.Vec3().Len())
		},
		"kit.unit(v)": func(c *eval.Call) starlark.Value {
			v := c.Arg("v")
			if isPlanar(v) {
				return result{c}.direction2(v.Vec2().Unit())
			}
			return result{c}.direction3(v.Vec3().Unit())
		},
		"kit.lerp(a, b, t)": func(c *eval.Call) starlark.Value {
			a, b, t := c.Arg("a"), c.Arg("b"), c.Arg("t").Float()
			if _, ok := eval.AsNumber(a.Value); ok {
				return floatValue(c, mathkit.Lerp(a.Float(), b.Float(), t))
			}
			if isPlanar(a) {
				return vec2Value(c, a.Vec2().Lerp(b.Vec2(), t))
			}
			return vec3Value(c, a.Vec3().Lerp(b.Vec3(), t))
		},
		"kit.inverse_lerp(a, b, x)": func(c *eval.Call) starlark.Value {
			t, ok := mathkit.InverseLerp(c.Arg("a").Float(), c.Arg("b").Float(), c.Arg("x").Float())
			c.Defined(ok, "a equals b, so there is no share of the way between them")
			return floatValue(c, t)
		},
		"kit.near(a, b, tolerance)": func(c *eval.Call) starlark.Value {
			return starlark.Bool(mathkit.Near(c.Arg("a").Float(), c.Arg("b").Float(), c.Arg("tolerance").Float()))
		},
	}
}

// angleFunctions take and give degrees.
func angleFunctions() eval.Functions {
	return eval.Functions{
		"kit.polar(r, degrees)": func(c *eval.Call) starlark.Value {
			return vec2Value(c, mathkit.Polar(c.Arg("r").Float(), c.Arg("degrees").Angle()))
		},
		"kit.angle(v)":      func(c *eval.Call) starlark.Value { return result{c}.angle(c.Arg("v").Vec2().Angle()) },
		"kit.wrap(degrees)": func(c *eval.Call) starlark.Value { return floatValue(c, c.Arg("degrees").Angle().Wrap().Degrees()) },
		"kit.turn_to(a, b)": func(c *eval.Call) starlark.Value {
			return floatValue(c, c.Arg("a").Angle().TurnTo(c.Arg("b").Angle()).Degrees())
		},
		"kit.lerp_angle(a, b, t)": func(c *eval.Call) starlark.Value {
			return floatValue(c, c.Arg("a").Angle().Lerp(c.Arg("b").Angle(), c.Arg("t").Float()).Degrees())
		},
	}
}

// isPlanar tells a 2D vector from a 3D one, and refuses any other.
func isPlanar(a eval.Argument) bool {
	n := len(a.Vector().V)
	if n != 2 && n != 3 {
		a.Wrong("2 or 3 components")
	}
	return n == 2
}

// These return a result that the zero vector does not have.

func (res result) direction2(v mathkit.Vec2, ok bool) starlark.Value {
	res.c.Defined(ok, noDirection)
	return vec2Value(res.c, v)
}

func (res result) direction3(v mathkit.Vec3, ok bool) starlark.Value {
	res.c.Defined(ok, noDirection)
	return vec3Value(res.c, v)
}

func (res result) angle(a mathkit.Angle, ok bool) starlark.Value {
	res.c.Defined(ok, noDirection)
	return floatValue(res.c, a.Degrees())
}
