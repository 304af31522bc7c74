package mathkit_test

import "example.com/dotcross/mathkit"

func (c *refCase) quat(field string) mathkit.Quat {
	q := c.nums(field)
	return mathkit.Quat{X: q[0], Y: q[1], Z: q[2], W: q[3]}
}

// wantTurn compares quaternions up to sign.
func (c *refCase) wantTurn(field string, q mathkit.Quat) {
	if q.Dot(c.quat(field)) < 0 {
		q = q.Mul(mathkit.Quat{W: -1})
	}
	c.want(field, q)
}

func srt(scale, axis mathkit.Vec3, angle mathkit.Angle, move mathkit.Vec3) mathkit.Transform3 {
	return compose(scale, sure(mathkit.AxisAngle(axis, angle)), move)
}

func compose(scale mathkit.Vec3, turn mathkit.Quat, move mathkit.Vec3) mathkit.Transform3 {
	return mathkit.Scale3(scale.X, scale.Y, scale.Z).Then(turn.Transform()).Then(mathkit.Translate3(move.X, move.Y, move.Z))
}

// matrixKinds checks DirectXMath's or GLM's cases. The same calls serve both.
func matrixKinds(conv mathkit.Convention) map[string]func(*refCase) {
	moves := func(c *refCase, field string, t mathkit.Transform3) {
		c.want(field, t.Matrix(conv))
		c.want("point_out", t.Point(c.v3("point")))
		c.want("point_out", sure(t.Matrix(conv).Project(c.v3("point"), conv)))
	}
	rotation := func(rotate func(mathkit.Angle) mathkit.Transform3) func(*refCase) {
		return func(c *refCase) { moves(c, "matrix", rotate(c.angle("angle_deg"))) }
	}
	hand := map[mathkit.Convention]string{mathkit.DirectX: "_lh", mathkit.OpenGL: "_rh"}[conv]
	return map[string]func(*refCase){
		"scaling": func(c *refCase) {
			s := c.v3("scale")
			c.want("matrix", mathkit.Scale3(s.X, s.Y, s.Z).Matrix(conv))
		},
		"translation": func(c *refCase) {
			d := c.v3("translation")
			c.want("matrix", mathkit.Translate3(d.X, d.Y, d.Z).Matrix(conv))
		},
		"rotation_x": rotation(mathkit.RotateX),
		"rotation_y": rotation(mathkit.RotateY),
		"rotation_z": rotation(mathkit.RotateZ),
		"rotation_axis": func(c *refCase) {
			c.want("matrix", sure(mathkit.AxisAngle(c.v3("axis"), c.angle("angle_deg"))).Transform().Matrix(conv))
		},
		"roll_pitch_yaw": func(c *refCase) {
			e := mathkit.Euler{Yaw: c.angle("yaw_deg"), Pitch: c.angle("pitch_deg"), Roll: c.angle("roll_deg")}
			c.want("matrix", e.Transform().Matrix(conv))
			c.want("matrix", e.Quat().Transform().Matrix(conv))
			c.want("matrix", e.Quat().Euler().Transform().Matrix(conv))
		},
		"scale_rotate_translate": func(c *refCase) {
			t, v := srt(c.v3("scale"), c.v3("axis"), c.angle("angle_deg"), c.v3("translation")), c.v3("vector")
			c.want("matrix", t.Matrix(conv))
			c.want("as_point", t.Point(v))
			c.want("as_direction", t.Direction(v))
			c.want("as_surface_normal", sure(t.Normal(v)))
		},
		"multiply": func(c *refCase) { c.want("product", get[mathkit.Mat4](c, "a").Mul(get[mathkit.Mat4](c, "b"))) },
		"inverse": func(c *refCase) {
			m := get[mathkit.Mat4](c, "matrix")
			c.want("determinant", m.Det())
			c.want("inverse", sure(m.Inverse()))
		},
		"decompose": func(c *refCase) {
			scale, turn, move, ok := sure(get[mathkit.Mat4](c, "matrix").Transform(conv)).Decompose()
			c.want("scale", sure(scale, ok))
			c.wantTurn("quat", turn)
			c.want("translation", move)
		},
		"parent_child": func(c *refCase) {
			node := new(mathkit.Node[mathkit.Transform3])
			axes, moved := get[[][]float64](c, "axes"), get[[][]float64](c, "translations")
			for i, scale := range get[[][]float64](c, "scales") {
				node = node.NewChild("", srt(v3(scale), v3(axes[i]), mathkit.Degrees(c.nums("angles_deg")[i]), v3(moved[i])))
			}
			moves(c, "leaf_world_matrix", node.World())
		},
		"quat_axis_angle": func(c *refCase) { c.want("quat", sure(mathkit.AxisAngle(c.v3("axis"), c.angle("angle_deg")))) },
		"quat_multiply": func(c *refCase) {
			if conv == mathkit.DirectX {
				c.want("product", c.quat("a").Then(c.quat("b")))
			} else {
				c.want("product", c.quat("a").Mul(c.quat("b")))
			}
		},
		"quat_slerp": func(c *refCase) { c.wantTurn("result", c.quat("a").Slerp(c.quat("b"), c.num("t"))) },
		"quat_to_matrix": func(c *refCase) {
			moves(c, "matrix", c.quat("quat").Transform())
			c.want("point_out", c.quat("quat").Rotate(c.v3("point")))
		},
		"look_at" + hand: func(c *refCase) {
			view := sure(mathkit.LookAt(c.v3("eye"), c.v3("target"), c.v3("up"), conv))
			c.want("matrix", view.Matrix(conv))
			c.want("target_in_view", view.Point(c.v3("target")))
		},
		"perspective" + hand: func(c *refCase) {
			m := must(mathkit.Perspective(c.angle("fov_y_deg"), c.num("aspect"), c.num("near"), c.num("far"), conv))
			c.want("matrix", m)
			c.want("point_ndc", sure(m.Project(c.v3("point"), conv)))
		},
		"pivot_rotation_2d": func(c *refCase) {
			t := mathkit.Rotate(c.angle("angle_deg")).About(c.v2("pivot"))
			c.want("matrix", t.Matrix(conv))
			c.want("point_out", t.Point(c.v2("point")))
		},
	}
}
