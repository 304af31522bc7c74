package kit

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
)

// maxChaseSteps is the most steps or turns of a chase that a script may play out.
const maxChaseSteps = 400

func chaseFunctions() eval.Functions {
	type method = func(hunter mathkit.Vec2, speed float64, prey, preyVelocity mathkit.Vec2) (chase.Meeting[mathkit.Vec2], bool)
	atSpeed := func(meet method) eval.Body {
		return func(c *eval.Call) starlark.Value {
			return result{c}.meeting(meet(c.Arg("hunter").Vec2(), c.Arg("speed").Float(), c.Arg("prey").Vec2(), c.Arg("prey_velocity").Vec2()))
		}
	}
	return eval.Functions{
		"kit.estimate(hunter, hunter_velocity, prey, prey_velocity)": func(c *eval.Call) starlark.Value {
			return result{c}.meeting(chase.Estimate(c.Arg("hunter").Vec2(), c.Arg("hunter_velocity").Vec2(), c.Arg("prey").Vec2(), c.Arg("prey_velocity").Vec2()))
		},
		"kit.intercept(hunter, speed, prey, prey_velocity)":                                                                     atSpeed(chase.Intercept[mathkit.Vec2]),
		"kit.pure_pursuit(hunter, speed, prey, prey_velocity)":                                                                  atSpeed(chase.PurePursuit[mathkit.Vec2]),
		"kit.simulate(hunter, prey, steps, hunter_strategy?, prey_strategy?, hunter_velocity?, prey_velocity?, step?, radius?)": simulateChase,
		"kit.simulate_tiles(hunter, prey, turns, hunter_strategy?, prey_strategy?, hunter_range?, prey_range?, map?)":           simulateTiles,
	}
}

// meeting returns None if there is no meeting.
func (res result) meeting(m chase.Meeting[mathkit.Vec2], ok bool) starlark.Value {
	if !ok {
		return starlark.None
	}
	return eval.Record{Name: "meeting", Members: starlark.StringDict{"time": floatValue(res.c, m.Time), "point": vec2Value(res.c, m.Point)}}
}

// named returns the choice that the argument names.
func named[T any](a eval.Argument, choices map[string]T) T {
	a.OneOf(slices.Sorted(maps.Keys(choices))...)
	return choices[a.Text()]
}

// actorOf reads the hunter's or the prey's arguments for a chase in the plane.
func actorOf(c *eval.Call, who string) (chase.Actor, chase.Strategy) {
	actor := chase.Actor{Position: c.Arg(who).Vec2()}
	if velocity := c.Arg(who + "_velocity"); velocity.Given() {
		actor.Velocity = velocity.Vec2()
	}
	strategy := c.Arg(who + "_strategy")
	if !strategy.Given() {
		return actor, nil
	}
	if eval.AsSequence(strategy.Value) == nil || len(strategy.List()) != 2 {
		strategy.Wrong(`a name and a number, such as ("direct", 5),`)
	}
	pair := strategy.List()
	return actor, named(pair[0], map[string]func(float64) chase.Strategy{
		"by-share": chase.ByShare, "direct": chase.Direct, "by-estimate": chase.ByEstimate,
		"by-intercept": chase.ByIntercept, "flee": chase.Flee,
	})(pair[1].Float())
}

func simulateChase(c *eval.Call) starlark.Value {
	setup := chase.Setup{Step: 1, Radius: floatOrZero(c.Arg("radius"))}
	if step := c.Arg("step"); step.Given() {
		if setup.Step = step.Float(); setup.Step <= 0 {
			step.Wrong("a number above 0")
		}
	}
	steps := c.Arg("steps").Whole(1, maxChaseSteps)
	c.Charge(20 * steps)
	setup.Duration = float64(steps) * setup.Step
	setup.Hunter, setup.HunterStrategy = actorOf(c, "hunter")
	setup.Prey, setup.PreyStrategy = actorOf(c, "prey")
	r, err := chase.Simulate(setup)
	c.Must(err)
	return eval.Record{Name: "chase", Members: starlark.StringDict{
		"hunter": vec2List(c, r.Hunter), "prey": vec2List(c, r.Prey),
		"caught": starlark.Bool(r.Caught), "time": floatValue(c, r.Time),
	}}
}

// tileStrategy reads the hunter's or the prey's strategy on tiles: a name, or a list of steps to repeat.
func tileStrategy(c *eval.Call, who string) chase.TileStrategy {
	var strategy chase.TileStrategy
	switch arg := c.Arg(who + "_strategy"); {
	case !arg.Given():
		return nil
	case eval.AsSequence(arg.Value) != nil:
		strategy = chase.Walk(eval.Each(arg, eval.Argument.Tile)...)
	default:
		strategy = named(arg, map[string]chase.TileStrategy{
			"basic": chase.Basic, "basic-evade": chase.BasicEvade,
			"line-of-sight": chase.LineOfSight, "line-of-sight-evade": chase.LineOfSightEvade,
		})
	}
	if sight := c.Arg(who + "_range"); sight.Given() {
		return chase.WithinRange(sight.Float(), strategy)
	}
	return strategy
}

func simulateTiles(c *eval.Call) starlark.Value {
	setup := chase.TileSetup{
		Hunter: c.Arg("hunter").Tile(), HunterStrategy: tileStrategy(c, "hunter"),
		Prey: c.Arg("prey").Tile(), PreyStrategy: tileStrategy(c, "prey"),
		Turns: c.Arg("turns").Whole(1, maxChaseSteps),
	}
	if text := c.Arg("map"); text.Given() {
		var err error
		setup.Map, err = grid.Parse(text.Text())
		c.Must(err)
	}
	c.Charge(20 * setup.Turns)
	r, err := chase.SimulateTiles(setup)
	c.Must(err)
	return eval.Record{Name: "chase", Members: starlark.StringDict{
		"hunter": eval.ListOf(r.Hunter, tileValue), "prey": eval.ListOf(r.Prey, tileValue),
		"caught": starlark.Bool(r.Caught), "turns": starlark.MakeInt(r.Turns),
	}}
}
