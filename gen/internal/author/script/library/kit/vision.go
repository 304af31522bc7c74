package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
)

func visionFunctions() eval.Functions {
	return eval.Functions{
		"kit.forward(yaw)": func(c *eval.Call) starlark.Value { return vec3Value(c, vision.Forward(c.Arg("yaw").Angle())) },
		"kit.half_angle(threshold)": func(c *eval.Call) starlark.Value {
			half, ok := vision.HalfAngle(c.Arg("threshold").Float())
			c.Defined(ok, "a threshold outside -1 to 1 has no angle")
			return floatValue(c, half.Degrees())
		},
		"kit.look(position, forward, target, range, threshold, walls?)": look,
		"kit.decide(seen, distance, attack_range)": func(c *eval.Call) starlark.Value {
			return verdictKey(vision.Decide(c.Arg("seen").Flag(), c.Arg("distance").Float(), c.Arg("attack_range").Float()))
		},
		"kit.guard(position, forward, targets, range, threshold, attack_range, walls?, route?, speed?, search_time?)": runGuard,
	}
}

// floatOrZero is Float for an optional argument.
func floatOrZero(a eval.Argument) float64 {
	if !a.Given() {
		return 0
	}
	return a.Float()
}

// wallsOf reads an optional list of walls, each a pair of points.
func wallsOf[W any](a eval.Argument, wall func(from, to eval.Argument) W) []W {
	if !a.Given() {
		return nil
	}
	return eval.Each(a, func(pair eval.Argument) W {
		ends := pair.List()
		if len(ends) != 2 {
			pair.Wrong("a pair of points")
		}
		return wall(ends[0], ends[1])
	})
}

func flatWall(from, to eval.Argument) mathkit.Segment {
	return mathkit.Segment{A: from.Vec2(), B: to.Vec2()}
}

func solidWall(low, high eval.Argument) mathkit.Box3 {
	return mathkit.Box3{Min: low.Vec3(), Max: high.Vec3()}
}

func eyeOf(c *eval.Call) vision.Eye {
	return vision.Eye{
		Position: c.Arg("position").Vec2(), Forward: c.Arg("forward").Vec2(),
		Range: c.Arg("range").Float(), Threshold: c.Arg("threshold").Float(),
	}
}

func look(c *eval.Call) starlark.Value {
	if len(c.Arg("position").Vector().V) == 2 {
		sight, err := eyeOf(c).Look(c.Arg("target").Vec2(), wallsOf(c.Arg("walls"), flatWall)...)
		c.Must(err)
		return sightValue(c, sight, vec2Value)
	}
	eye := vision.Eye3{
		Position: c.Arg("position").Vec3(), Forward: c.Arg("forward").Vec3(),
		Range: c.Arg("range").Float(), Threshold: c.Arg("threshold").Float(),
	}
	sight, err := eye.Look(c.Arg("target").Vec3(), wallsOf(c.Arg("walls"), solidWall)...)
	c.Must(err)
	return sightValue(c, sight, vec3Value)
}

func sightValue[V mathkit.Vec2 | mathkit.Vec3](c *eval.Call, s vision.Sight[V], point func(*eval.Call, V) starlark.Value) starlark.Value {
	var hit starlark.Value = starlark.None
	if s.Reason == vision.Blocked {
		hit = point(c, s.Hit)
	}
	reasons := [...]starlark.String{vision.TooFar: "too-far", vision.OutsideView: "outside-view", vision.Blocked: "blocked", vision.Seen: "seen"}
	return eval.Record{Name: "sight", Members: starlark.StringDict{
		"reason": reasons[s.Reason], "seen": starlark.Bool(s.Seen()),
		"distance": floatValue(c, s.Distance), "dot": floatValue(c, s.Dot), "hit": hit,
	}}
}

// runGuard updates a guard once a second, against each of the targets in turn.
func runGuard(c *eval.Call) starlark.Value {
	g := vision.Guard{
		Eye: eyeOf(c), Walls: wallsOf(c.Arg("walls"), flatWall), AttackRange: c.Arg("attack_range").Float(),
		Speed: floatOrZero(c.Arg("speed")), SearchTime: floatOrZero(c.Arg("search_time")),
	}
	if route := c.Arg("route"); route.Given() {
		g.Route = eval.Each(route, eval.Argument.Vec2)
	}
	targets := eval.Each(c.Arg("targets"), eval.Argument.Vec2)
	return eval.ListOf(targets, func(target mathkit.Vec2) starlark.Value {
		c.Charge((1 + len(g.Walls)) * (len(targets) + len(g.Route))) // it may look back along all that it has walked
		frame, err := g.Update(target, 1)
		c.Must(err)
		return verdictKey(frame.State)
	})
}
