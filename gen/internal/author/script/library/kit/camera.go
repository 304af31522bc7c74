package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

func cameraFunctions() eval.Functions {
	return eval.Functions{
		"kit.look_at(eye, target, up, convention)": func(c *eval.Call) starlark.Value {
			view, ok := mathkit.LookAt(c.Arg("eye").Vec3(), c.Arg("target").Vec3(), c.Arg("up").Vec3(), c.Arg("convention").Convention())
			c.Defined(ok, "the eye is at the target, or up lies along the line between them")
			return transform3{t: view}
		},
		"kit.perspective(fov_y, aspect, near, far, convention)": func(c *eval.Call) starlark.Value {
			m, err := mathkit.Perspective(c.Arg("fov_y").Angle(), c.Arg("aspect").Float(), c.Arg("near").Float(), c.Arg("far").Float(), c.Arg("convention").Convention())
			if err != nil {
				c.Misuse("needs fov_y between 0 and 180, an aspect above 0, and 0 < near < far")
			}
			return c.ApproximateMatrix([][]float64{m[0][:], m[1][:], m[2][:], m[3][:]})
		},
		"kit.project_point(m, point, convention)": func(c *eval.Call) starlark.Value {
			image, ok := mat4(c.Arg("m")).Project(c.Arg("point").Vec3(), c.Arg("convention").Convention())
			c.Defined(ok, "the point is level with the camera or behind it")
			return vec3Value(c, image)
		},
	}
}
