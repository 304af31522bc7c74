package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

const (
	maxControlPoints   = 20
	maxProjectileSteps = 1000
)

// kitCurveFunctions give points on curves and on a projectile's flight.
func kitCurveFunctions() functions {
	easing := func(ease func(t float64) float64) body {
		return func(c *call) starlark.Value { return c.float(ease(c.arg("t").float())) }
	}
	projectile := func(c *call) mathkit.Projectile {
		return mathkit.Projectile{Position: c.arg("position").vec2(), Velocity: c.arg("velocity").vec2(), Gravity: c.arg("gravity").vec2()}
	}
	moment := func(c *call, t float64, p mathkit.Vec2) starlark.Value {
		return namespace{name: "moment", members: starlark.StringDict{"time": c.float(t), "point": c.vec2(p)}}
	}
	return functions{
		"kit.ease_in(t)":       easing(mathkit.EaseIn),
		"kit.ease_out(t)":      easing(mathkit.EaseOut),
		"kit.ease_in_out(t)":   easing(mathkit.EaseInOut),
		"kit.smooth_step(t)":   easing(mathkit.SmoothStep),
		"kit.smoother_step(t)": easing(mathkit.SmootherStep),
		"kit.ellipse_point(centre, radii, degrees)": func(c *call) starlark.Value {
			return c.vec2(mathkit.Ellipse{Center: c.arg("centre").vec2(), Radii: c.arg("radii").vec2()}.Point(c.arg("degrees").angle()))
		},
		"kit.bezier_point(controls, t)": func(c *call) starlark.Value {
			return c.vec2(c.arg("controls").bezier().Point(c.arg("t").float()))
		},
		"kit.bezier_velocity(controls, t)": func(c *call) starlark.Value {
			return c.vec2(c.arg("controls").bezier().Velocity(c.arg("t").float()))
		},
		"kit.projectile_point(position, velocity, gravity, t)": func(c *call) starlark.Value {
			return c.vec2(projectile(c).Point(c.arg("t").float()))
		},
		"kit.projectile_apex(position, velocity, gravity)": func(c *call) starlark.Value {
			t, p, ok := projectile(c).Apex()
			c.defined(ok, "there is no highest point unless gravity pulls down")
			return moment(c, t, p)
		},
		"kit.projectile_landing(position, velocity, gravity, ground)": func(c *call) starlark.Value {
			t, p, ok := projectile(c).Landing(c.arg("ground").float())
			c.defined(ok, "the projectile never comes down to this ground")
			return moment(c, t, p)
		},
		"kit.projectile_simulate(position, velocity, gravity, method, dt, steps)": func(c *call) starlark.Value {
			methods := []mathkit.Integrator{mathkit.ExplicitEuler, mathkit.SemiImplicitEuler, mathkit.VelocityVerlet}
			method := methods[c.arg("method").oneOf("explicit-euler", "semi-implicit-euler", "velocity-verlet")]
			path, err := projectile(c).Simulate(method, c.arg("dt").float(), c.arg("steps").whole(1, maxProjectileSteps))
			c.must(err)
			return listOf(path, c.vec2)
		},
	}
}

func (a argument) bezier() mathkit.Bezier {
	controls := each(a, argument.vec2)
	if len(controls) < 2 || len(controls) > maxControlPoints {
		a.c.misuse("needs from 2 to %d control points", maxControlPoints)
	}
	return controls
}
