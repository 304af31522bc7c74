package script

import (
	"maps"
	"slices"

	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
)

// maxChaseSteps is the most steps or turns of a chase that a script may play out.
const maxChaseSteps = 400

func kitChaseFunctions() functions {
	type method = func(hunter mathkit.Vec2, speed float64, prey, preyVelocity mathkit.Vec2) (chase.Meeting[mathkit.Vec2], bool)
	atSpeed := func(meet method) body {
		return func(c *call) starlark.Value {
			return c.meeting(meet(c.arg("hunter").vec2(), c.arg("speed").float(), c.arg("prey").vec2(), c.arg("prey_velocity").vec2()))
		}
	}
	return functions{
		"kit.estimate(hunter, hunter_velocity, prey, prey_velocity)": func(c *call) starlark.Value {
			return c.meeting(chase.Estimate(c.arg("hunter").vec2(), c.arg("hunter_velocity").vec2(), c.arg("prey").vec2(), c.arg("prey_velocity").vec2()))
		},
		"kit.intercept(hunter, speed, prey, prey_velocity)":                                                                     atSpeed(chase.Intercept[mathkit.Vec2]),
		"kit.pure_pursuit(hunter, speed, prey, prey_velocity)":                                                                  atSpeed(chase.PurePursuit[mathkit.Vec2]),
		"kit.simulate(hunter, prey, steps, hunter_strategy?, prey_strategy?, hunter_velocity?, prey_velocity?, step?, radius?)": simulateChase,
		"kit.simulate_tiles(hunter, prey, turns, hunter_strategy?, prey_strategy?, hunter_range?, prey_range?, map?)":           simulateTiles,
	}
}

// meeting returns None if there is no meeting.
func (c *call) meeting(m chase.Meeting[mathkit.Vec2], ok bool) starlark.Value {
	if !ok {
		return starlark.None
	}
	return namespace{name: "meeting", members: starlark.StringDict{"time": c.float(m.Time), "point": c.vec2(m.Point)}}
}

// named returns the choice that the argument names.
func named[T any](a argument, choices map[string]T) T {
	a.oneOf(slices.Sorted(maps.Keys(choices))...)
	return choices[a.text()]
}

// actor reads the hunter's or the prey's arguments for a chase in the plane.
func (c *call) actor(who string) (chase.Actor, chase.Strategy) {
	actor := chase.Actor{Position: c.arg(who).vec2()}
	if velocity := c.arg(who + "_velocity"); velocity.given() {
		actor.Velocity = velocity.vec2()
	}
	strategy := c.arg(who + "_strategy")
	if !strategy.given() {
		return actor, nil
	}
	if sequence(strategy.Value) == nil || len(strategy.list()) != 2 {
		strategy.wrong(`a name and a number, such as ("direct", 5),`)
	}
	pair := strategy.list()
	return actor, named(pair[0], map[string]func(float64) chase.Strategy{
		"by-share": chase.ByShare, "direct": chase.Direct, "by-estimate": chase.ByEstimate,
		"by-intercept": chase.ByIntercept, "flee": chase.Flee,
	})(pair[1].float())
}

func simulateChase(c *call) starlark.Value {
	setup := chase.Setup{Step: 1, Radius: c.arg("radius").floatOrZero()}
	if step := c.arg("step"); step.given() {
		if setup.Step = step.float(); setup.Step <= 0 {
			step.wrong("a number above 0")
		}
	}
	steps := c.arg("steps").whole(1, maxChaseSteps)
	c.charge(20 * steps)
	setup.Duration = float64(steps) * setup.Step
	setup.Hunter, setup.HunterStrategy = c.actor("hunter")
	setup.Prey, setup.PreyStrategy = c.actor("prey")
	r, err := chase.Simulate(setup)
	c.must(err)
	return namespace{name: "chase", members: starlark.StringDict{
		"hunter": listOf(r.Hunter, c.vec2), "prey": listOf(r.Prey, c.vec2),
		"caught": starlark.Bool(r.Caught), "time": c.float(r.Time),
	}}
}

// tileStrategy reads the hunter's or the prey's strategy on tiles: a name, or a list of steps to repeat.
func (c *call) tileStrategy(who string) chase.TileStrategy {
	var strategy chase.TileStrategy
	switch arg := c.arg(who + "_strategy"); {
	case !arg.given():
		return nil
	case sequence(arg.Value) != nil:
		strategy = chase.Walk(each(arg, argument.tile)...)
	default:
		strategy = named(arg, map[string]chase.TileStrategy{
			"basic": chase.Basic, "basic-evade": chase.BasicEvade,
			"line-of-sight": chase.LineOfSight, "line-of-sight-evade": chase.LineOfSightEvade,
		})
	}
	if sight := c.arg(who + "_range"); sight.given() {
		return chase.WithinRange(sight.float(), strategy)
	}
	return strategy
}

func simulateTiles(c *call) starlark.Value {
	setup := chase.TileSetup{
		Hunter: c.arg("hunter").tile(), HunterStrategy: c.tileStrategy("hunter"),
		Prey: c.arg("prey").tile(), PreyStrategy: c.tileStrategy("prey"),
		Turns: c.arg("turns").whole(1, maxChaseSteps),
	}
	if text := c.arg("map"); text.given() {
		var err error
		setup.Map, err = grid.Parse(text.text())
		c.must(err)
	}
	c.charge(20 * setup.Turns)
	r, err := chase.SimulateTiles(setup)
	c.must(err)
	return namespace{name: "chase", members: starlark.StringDict{
		"hunter": listOf(r.Hunter, tileValue), "prey": listOf(r.Prey, tileValue),
		"caught": starlark.Bool(r.Caught), "turns": starlark.MakeInt(r.Turns),
	}}
}
