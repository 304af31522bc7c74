package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

func kitCameraFunctions() functions {
	return functions{
		"kit.look_at(eye, target, up, convention)": func(c *call) starlark.Value {
			view, ok := mathkit.LookAt(c.arg("eye").vec3(), c.arg("target").vec3(), c.arg("up").vec3(), c.arg("convention").convention())
			c.defined(ok, "the eye is at the target, or up lies along the line between them")
			return kitTransform3{t: view}
		},
		"kit.perspective(fov_y, aspect, near, far, convention)": func(c *call) starlark.Value {
			m, err := mathkit.Perspective(c.arg("fov_y").angle(), c.arg("aspect").float(), c.arg("near").float(), c.arg("far").float(), c.arg("convention").convention())
			if err != nil {
				c.misuse("needs fov_y between 0 and 180, an aspect above 0, and 0 < near < far")
			}
			return c.grid([][]float64{m[0][:], m[1][:], m[2][:], m[3][:]})
		},
		"kit.project_point(m, point, convention)": func(c *call) starlark.Value {
			image, ok := c.arg("m").mat4().Project(c.arg("point").vec3(), c.arg("convention").convention())
			c.defined(ok, "the point is level with the camera or behind it")
			return c.vec3(image)
		},
	}
}
