package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

// quaternionFunctions take and give a quaternion as the vector (x, y, z, w).
func quaternionFunctions() eval.Functions {
	return eval.Functions{
		"kit.axis_angle(axis, degrees)": func(c *eval.Call) starlark.Value {
			q, ok := mathkit.AxisAngle(c.Arg("axis").Vec3(), c.Arg("degrees").Angle())
			c.Defined(ok, noDirection)
			return quaternionValue(c, q)
		},
		"kit.quat_axis_angle(q)": func(c *eval.Call) starlark.Value {
			axis, angle, ok := quaternion(c.Arg("q")).AxisAngle()
			c.Defined(ok, "this quaternion does not turn, so it has no axis")
			return eval.Record{Name: "turn", Members: starlark.StringDict{"axis": vec3Value(c, axis), "angle": floatValue(c, angle.Degrees())}}
		},
		"kit.quat_mul(q, r)": func(c *eval.Call) starlark.Value {
			return quaternionValue(c, quaternion(c.Arg("q")).Mul(quaternion(c.Arg("r"))))
		},
		"kit.quat_rotate(q, v)": func(c *eval.Call) starlark.Value {
			return vec3Value(c, quaternion(c.Arg("q")).Rotate(c.Arg("v").Vec3()))
		},
		"kit.slerp(q, r, t)": func(c *eval.Call) starlark.Value {
			return quaternionValue(c, quaternion(c.Arg("q")).Slerp(quaternion(c.Arg("r")), c.Arg("t").Float()))
		},
	}
}

func quaternion(a eval.Argument) mathkit.Quat {
	v := a.Floats(4)
	return mathkit.Quat{X: v[0], Y: v[1], Z: v[2], W: v[3]}
}

func quaternionValue(c *eval.Call, q mathkit.Quat) starlark.Value {
	return c.ApproximateVector(q.X, q.Y, q.Z, q.W)
}
