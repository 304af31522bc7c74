package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

const noDirection = "the zero vector has no direction"

// kitVectorFunctions work in 2D or 3D, as their first vector decides.
func kitVectorFunctions() functions {
	pair := func(first, second string, in2 func(c *call, a, b mathkit.Vec2) starlark.Value, in3 func(c *call, a, b mathkit.Vec3) starlark.Value) body {
		return func(c *call) starlark.Value {
			a, b := c.arg(first), c.arg(second)
			if a.isPlanar() {
				return in2(c, a.vec2(), b.vec2())
			}
			return in3(c, a.vec3(), b.vec3())
		}
	}
	measure := func(in2 func(a, b mathkit.Vec2) float64, in3 func(a, b mathkit.Vec3) float64) body {
		return pair("a", "b",
			func(c *call, a, b mathkit.Vec2) starlark.Value { return c.float(in2(a, b)) },
			func(c *call, a, b mathkit.Vec3) starlark.Value { return c.float(in3(a, b)) })
	}
	along := func(direction string, in2 func(v, d mathkit.Vec2) (mathkit.Vec2, bool), in3 func(v, d mathkit.Vec3) (mathkit.Vec3, bool)) body {
		return pair("v", direction,
			func(c *call, v, d mathkit.Vec2) starlark.Value { return c.directed2(in2(v, d)) },
			func(c *call, v, d mathkit.Vec3) starlark.Value { return c.directed3(in3(v, d)) })
	}
	return functions{
		"kit.dot(a, b)":     measure(mathkit.Vec2.Dot, mathkit.Vec3.Dot),
		"kit.dist(a, b)":    measure(mathkit.Vec2.Dist, mathkit.Vec3.Dist),
		"kit.dist_sq(a, b)": measure(mathkit.Vec2.DistSq, mathkit.Vec3.DistSq),
		"kit.cross(a, b)": pair("a", "b",
			func(c *call, a, b mathkit.Vec2) starlark.Value { return c.float(a.Cross(b)) },
			func(c *call, a, b mathkit.Vec3) starlark.Value { return c.vec3(a.Cross(b)) }),
		"kit.angle_to(a, b)": pair("a", "b",
			func(c *call, a, b mathkit.Vec2) starlark.Value { return c.directedAngle(a.AngleTo(b)) },
			func(c *call, a, b mathkit.Vec3) starlark.Value { return c.directedAngle(a.AngleTo(b)) }),
		"kit.project(v, onto)":   along("onto", mathkit.Vec2.Project, mathkit.Vec3.Project),
		"kit.reflect(v, normal)": along("normal", mathkit.Vec2.Reflect, mathkit.Vec3.Reflect),
		"kit.length(v)": func(c *call) starlark.Value {
			v := c.arg("v")
			if v.isPlanar() {
				return c.float(v.vec2().Len())
			}
			return c.float(v.vec3().Len())
		},
		"kit.unit(v)": func(c *call) starlark.Value {
			v := c.arg("v")
			if v.isPlanar() {
				return c.directed2(v.vec2().Unit())
			}
			return c.directed3(v.vec3().Unit())
		},
		"kit.lerp(a, b, t)": func(c *call) starlark.Value {
			a, b, t := c.arg("a"), c.arg("b"), c.arg("t").float()
			if _, ok := asNumber(a.Value); ok {
				return c.float(mathkit.Lerp(a.float(), b.float(), t))
			}
			if a.isPlanar() {
				return c.vec2(a.vec2().Lerp(b.vec2(), t))
			}
			return c.vec3(a.vec3().Lerp(b.vec3(), t))
		},
		"kit.inverse_lerp(a, b, x)": func(c *call) starlark.Value {
			t, ok := mathkit.InverseLerp(c.arg("a").float(), c.arg("b").float(), c.arg("x").float())
			c.defined(ok, "a equals b, so there is no share of the way between them")
			return c.float(t)
		},
		"kit.near(a, b, tolerance)": func(c *call) starlark.Value {
			return starlark.Bool(mathkit.Near(c.arg("a").float(), c.arg("b").float(), c.arg("tolerance").float()))
		},
	}
}

// kitAngleFunctions take and give degrees.
func kitAngleFunctions() functions {
	return functions{
		"kit.polar(r, degrees)": func(c *call) starlark.Value {
			return c.vec2(mathkit.Polar(c.arg("r").float(), c.arg("degrees").angle()))
		},
		"kit.angle(v)":      func(c *call) starlark.Value { return c.directedAngle(c.arg("v").vec2().Angle()) },
		"kit.wrap(degrees)": func(c *call) starlark.Value { return c.float(c.arg("degrees").angle().Wrap().Degrees()) },
		"kit.turn_to(a, b)": func(c *call) starlark.Value {
			return c.float(c.arg("a").angle().TurnTo(c.arg("b").angle()).Degrees())
		},
		"kit.lerp_angle(a, b, t)": func(c *call) starlark.Value {
			return c.float(c.arg("a").angle().Lerp(c.arg("b").angle(), c.arg("t").float()).Degrees())
		},
	}
}

// isPlanar tells a 2D vector from a 3D one, and refuses any other.
func (a argument) isPlanar() bool {
	n := len(a.vector().V)
	if n != 2 && n != 3 {
		a.wrong("2 or 3 components")
	}
	return n == 2
}

// These return a result that the zero vector does not have.

func (c *call) directed2(v mathkit.Vec2, ok bool) starlark.Value {
	c.defined(ok, noDirection)
	return c.vec2(v)
}

func (c *call) directed3(v mathkit.Vec3, ok bool) starlark.Value {
	c.defined(ok, noDirection)
	return c.vec3(v)
}

func (c *call) directedAngle(a mathkit.Angle, ok bool) starlark.Value {
	c.defined(ok, noDirection)
	return c.float(a.Degrees())
}
