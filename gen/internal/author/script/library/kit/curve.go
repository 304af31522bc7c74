package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

const (
	maxControlPoints   = 20
	maxProjectileSteps = 1000
)

// curveFunctions give points on curves and on a projectile's flight.
func curveFunctions() eval.Functions {
	easing := func(ease func(t float64) float64) eval.Body {
		return func(c *eval.Call) starlark.Value { return floatValue(c, ease(c.Arg("t").Float())) }
	}
	projectile := func(c *eval.Call) mathkit.Projectile {
		return mathkit.Projectile{Position: c.Arg("position").Vec2(), Velocity: c.Arg("velocity").Vec2(), Gravity: c.Arg("gravity").Vec2()}
	}
	moment := func(c *eval.Call, t float64, p mathkit.Vec2) starlark.Value {
		return eval.Record{Name: "moment", Members: starlark.StringDict{"time": floatValue(c, t), "point": vec2Value(c, p)}}
	}
	return eval.Functions{
		"kit.ease_in(t)":       easing(mathkit.EaseIn),
		"kit.ease_out(t)":      easing(mathkit.EaseOut),
		"kit.ease_in_out(t)":   easing(mathkit.EaseInOut),
		"kit.smooth_step(t)":   easing(mathkit.SmoothStep),
		"kit.smoother_step(t)": easing(mathkit.SmootherStep),
		"kit.ellipse_point(centre, radii, degrees)": func(c *eval.Call) starlark.Value {
			return vec2Value(c, mathkit.Ellipse{Center: c.Arg("centre").Vec2(), Radii: c.Arg("radii").Vec2()}.Point(c.Arg("degrees").Angle()))
		},
		"kit.bezier_point(controls, t)": func(c *eval.Call) starlark.Value {
			return vec2Value(c, bezier(c.Arg("controls")).Point(c.Arg("t").Float()))
		},
		"kit.bezier_velocity(controls, t)": func(c *eval.Call) starlark.Value {
			return vec2Value(c, bezier(c.Arg("controls")).Velocity(c.Arg("t").Float()))
		},
		"kit.projectile_point(position, velocity, gravity, t)": func(c *eval.Call) starlark.Value {
			return vec2Value(c, projectile(c).Point(c.Arg("t").Float()))
		},
		"kit.projectile_apex(position, velocity, gravity)": func(c *eval.Call) starlark.Value {
			t, p, ok := projectile(c).Apex()
			c.Defined(ok, "there is no highest point unless gravity pulls down")
			return moment(c, t, p)
		},
		"kit.projectile_landing(position, velocity, gravity, ground)": func(c *eval.Call) starlark.Value {
			t, p, ok := projectile(c).Landing(c.Arg("ground").Float())
			c.Defined(ok, "the projectile never comes down to this ground")
			return moment(c, t, p)
		},
		"kit.projectile_simulate(position, velocity, gravity, method, dt, steps)": func(c *eval.Call) starlark.Value {
			methods := []mathkit.Integrator{mathkit.ExplicitEuler, mathkit.SemiImplicitEuler, mathkit.VelocityVerlet}
			method := methods[c.Arg("method").OneOf("explicit-euler", "semi-implicit-euler", "velocity-verlet")]
			path, err := projectile(c).Simulate(method, c.Arg("dt").Float(), c.Arg("steps").Whole(1, maxProjectileSteps))
			c.Must(err)
			return vec2List(c, path)
		},
	}
}

func bezier(a eval.Argument) mathkit.Bezier {
	controls := eval.Each(a, eval.Argument.Vec2)
	if len(controls) < 2 || len(controls) > maxControlPoints {
		a.Call.Misuse("needs from 2 to %d control points", maxControlPoints)
	}
	return controls
}
