package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

// kitQuatFunctions take and give a quaternion as the vector (x, y, z, w).
func kitQuatFunctions() functions {
	return functions{
		"kit.axis_angle(axis, degrees)": func(c *call) starlark.Value {
			q, ok := mathkit.AxisAngle(c.arg("axis").vec3(), c.arg("degrees").angle())
			c.defined(ok, noDirection)
			return c.quaternion(q)
		},
		"kit.quat_axis_angle(q)": func(c *call) starlark.Value {
			axis, angle, ok := c.arg("q").quaternion().AxisAngle()
			c.defined(ok, "this quaternion does not turn, so it has no axis")
			return namespace{name: "turn", members: starlark.StringDict{"axis": c.vec3(axis), "angle": c.float(angle.Degrees())}}
		},
		"kit.quat_mul(q, r)": func(c *call) starlark.Value {
			return c.quaternion(c.arg("q").quaternion().Mul(c.arg("r").quaternion()))
		},
		"kit.quat_rotate(q, v)": func(c *call) starlark.Value {
			return c.vec3(c.arg("q").quaternion().Rotate(c.arg("v").vec3()))
		},
		"kit.slerp(q, r, t)": func(c *call) starlark.Value {
			return c.quaternion(c.arg("q").quaternion().Slerp(c.arg("r").quaternion(), c.arg("t").float()))
		},
	}
}

func (a argument) quaternion() mathkit.Quat {
	v := a.floats(4)
	return mathkit.Quat{X: v[0], Y: v[1], Z: v[2], W: v[3]}
}

func (c *call) quaternion(q mathkit.Quat) starlark.Value { return c.floats(q.X, q.Y, q.Z, q.W) }
