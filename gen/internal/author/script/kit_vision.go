package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
)

func kitVisionFunctions() functions {
	return functions{
		"kit.forward(yaw)": func(c *call) starlark.Value { return c.vec3(vision.Forward(c.arg("yaw").angle())) },
		"kit.half_angle(threshold)": func(c *call) starlark.Value {
			half, ok := vision.HalfAngle(c.arg("threshold").float())
			c.defined(ok, "a threshold outside -1 to 1 has no angle")
			return c.float(half.Degrees())
		},
		"kit.look(position, forward, target, range, threshold, walls?)": look,
		"kit.decide(seen, distance, attack_range)": func(c *call) starlark.Value {
			return verdictKey(vision.Decide(c.arg("seen").flag(), c.arg("distance").float(), c.arg("attack_range").float()))
		},
		"kit.guard(position, forward, targets, range, threshold, attack_range, walls?, route?, speed?, search_time?)": runGuard,
	}
}

// floatOrZero is float for an optional argument.
func (a argument) floatOrZero() float64 {
	if !a.given() {
		return 0
	}
	return a.float()
}

// wallsOf reads an optional list of walls, each a pair of points.
func wallsOf[W any](a argument, wall func(from, to argument) W) []W {
	if !a.given() {
		return nil
	}
	return each(a, func(pair argument) W {
		ends := pair.list()
		if len(ends) != 2 {
			pair.wrong("a pair of points")
		}
		return wall(ends[0], ends[1])
	})
}

func flatWall(from, to argument) mathkit.Segment {
	return mathkit.Segment{A: from.vec2(), B: to.vec2()}
}

func solidWall(low, high argument) mathkit.Box3 {
	return mathkit.Box3{Min: low.vec3(), Max: high.vec3()}
}

func (c *call) eye() vision.Eye {
	return vision.Eye{
		Position: c.arg("position").vec2(), Forward: c.arg("forward").vec2(),
		Range: c.arg("range").float(), Threshold: c.arg("threshold").float(),
	}
}

func look(c *call) starlark.Value {
	if len(c.arg("position").vector().V) == 2 {
		sight, err := c.eye().Look(c.arg("target").vec2(), wallsOf(c.arg("walls"), flatWall)...)
		c.must(err)
		return sightValue(c, sight, c.vec2)
	}
	eye := vision.Eye3{
		Position: c.arg("position").vec3(), Forward: c.arg("forward").vec3(),
		Range: c.arg("range").float(), Threshold: c.arg("threshold").float(),
	}
	sight, err := eye.Look(c.arg("target").vec3(), wallsOf(c.arg("walls"), solidWall)...)
	c.must(err)
	return sightValue(c, sight, c.vec3)
}

func sightValue[V mathkit.Vec2 | mathkit.Vec3](c *call, s vision.Sight[V], point func(V) starlark.Value) starlark.Value {
	var hit starlark.Value = starlark.None
	if s.Reason == vision.Blocked {
		hit = point(s.Hit)
	}
	reasons := [...]starlark.String{vision.TooFar: "too-far", vision.OutsideView: "outside-view", vision.Blocked: "blocked", vision.Seen: "seen"}
	return namespace{name: "sight", members: starlark.StringDict{
		"reason": reasons[s.Reason], "seen": starlark.Bool(s.Seen()),
		"distance": c.float(s.Distance), "dot": c.float(s.Dot), "hit": hit,
	}}
}

// runGuard updates a guard once a second, against each of the targets in turn.
func runGuard(c *call) starlark.Value {
	g := vision.Guard{
		Eye: c.eye(), Walls: wallsOf(c.arg("walls"), flatWall), AttackRange: c.arg("attack_range").float(),
		Speed: c.arg("speed").floatOrZero(), SearchTime: c.arg("search_time").floatOrZero(),
	}
	if route := c.arg("route"); route.given() {
		g.Route = each(route, argument.vec2)
	}
	targets := each(c.arg("targets"), argument.vec2)
	return listOf(targets, func(target mathkit.Vec2) starlark.Value {
		c.charge((1 + len(g.Walls)) * (len(targets) + len(g.Route))) // it may look back along all that it has walked
		frame, err := g.Update(target, 1)
		c.must(err)
		return verdictKey(frame.State)
	})
}
