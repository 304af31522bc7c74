package mathkit_test

import (
	"math"
	"math/big"
	"math/cmplx"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/mathkit/vision"
)

func handoutKinds() map[string]func(*refCase) {
	return map[string]func(*refCase){
		"affine_*": affine, "pivot_rotation": pivotRotation, "mixed_convention": mixedConvention,
		"scale_rotate_order": scaleRotateOrder, "complex_circle": complexCircle,
		"parametric_circle": parametric, "parametric_ellipse": parametric,
		"windmill_constants": windmillConstants, "windmill_frames": windmillFrames,
		"rare_drop": rareDrop, "rare_drop_20_kills": rareDropWithin, "chests": chests,
		"ten_roll_average": tenRolls, "ten_roll_average_floored": tenRollsFloored,
		"bresenham": bresenhamTable, "dda": ddaTable,
		"vision_constants": visionConstants, "vision_dot_table": visionDots, "vision_forward": visionForward,
		"basic_chase": basicChase, "fraction_chase": fractionChase, "unit_chase": unitChase,
		"intercept_comparison": interceptComparison,
	}
}

func mixedConvention(c *refCase) {
	turn, p := mathkit.RotateY(c.angle("angle_deg")), c.v3("point")
	c.want("point_out_mixed", p.MulMat(turn.Linear(mathkit.OpenGL)))
	c.want("point_out_correct", p.MulMat(turn.Linear(mathkit.DirectX)))
}

func scaleRotateOrder(c *refCase) {
	s := c.v3("scale")
	scale, turn := mathkit.Scale3(s.X, s.Y, s.Z), mathkit.RotateZ(c.angle("rotate_z_deg"))
	c.want("scale_first", scale.Then(turn).Point(c.v3("point")))
	c.want("rotate_first", turn.Then(scale).Point(c.v3("point")))
}

func complexCircle(c *refCase) {
	c.want("points", each(c.nums("t"), func(t float64) mathkit.Vec2 { return mathkit.FromComplex(cmplx.Exp(complex(0, math.Pi*t))) }))
	c.want("points", each(c.nums("t"), func(t float64) mathkit.Vec2 {
		return mathkit.Circle{Radius: 1}.Point(mathkit.Angle(math.Pi * (t + c.num("period"))))
	}))
}

func parametric(c *refCase) {
	e := mathkit.Ellipse{Radii: c.v2("radii")}
	c.want("points", each(c.nums("t"), func(t float64) mathkit.Vec2 { return e.Point(mathkit.Angle(math.Pi * t)) }))
}

func windmillConstants(c *refCase) {
	for _, part := range []string{"blade", "sway"} {
		rate := c.angle(part + "_deg_per_frame")
		c.want(part+"_period_frames", sure(mathkit.Harmonic{Rate: rate}.Period()))
		v := mathkit.V2(1, 0)
		c.want(part+"_deg", each(c.nums("frames"), func(frame float64) float64 {
			return sure(v.Rotate(rate * mathkit.Angle(frame)).Angle()).Degrees()
		}))
	}
}

func windmillFrames(c *refCase) {
	sway, attach := mathkit.Harmonic{Amplitude: c.num("amplitude"), Rate: 2 * mathkit.Degree}, c.v2("attach")
	tower := mathkit.NewNode("tower", mathkit.Transform2{})
	blades := tower.NewChild("blades", mathkit.Transform2{})
	var hubs, tips []mathkit.Vec2
	for _, frame := range c.nums("frames") {
		tower.Local = mathkit.Translate(sway.At(frame), 0)
		blades.Local = mathkit.Rotate(mathkit.Degrees(8 * frame)).Then(mathkit.Translate(attach.X, attach.Y))
		hubs, tips = append(hubs, blades.World().Point(mathkit.Vec2{})), append(tips, blades.World().Point(c.v2("blade_tip_local")))
	}
	c.want("hub", hubs)
	c.want("tip", tips)
}

func (c *refCase) wantChance(p *big.Rat) {
	is(c, "probability_exact", p.String())
	c.want("probability", prob.Float(p))
}

func rareDrop(c *refCase) {
	p := must(prob.Both(get[*big.Rat](c, "p_drop"), get[*big.Rat](c, "p_rare_given_drop")))
	c.wantChance(p)
	c.want("mean_kills", prob.Float(must(prob.WaitMean(p))))
}

func rareDropWithin(c *refCase) {
	p := get[*big.Rat](c, "p")
	c.wantChance(must(prob.AtLeastOne(p, get[int](c, "tries"))))
	for field, percent := range map[string]float64{"tries_50": 50, "tries_90": 90, "tries_99": 99} {
		is(c, field, must(prob.TriesNeeded(p, prob.Percent(percent))))
	}
}

func chests(c *refCase) {
	n, k := get[int](c, "chests"), get[int](c, "winners")
	is(c, "combinations", must(prob.Combinations(n, k)).Int64())
	p := must(prob.Hypergeometric(n, k, k)).Exactly(float64(k))
	c.wantChance(p)
	c.want("printed_percent", math.Round(1000*prob.Float(p))/10)
}

func dice(text string) prob.Dist { return must(must(prob.ParseDice(text)).Dist()) }

func mode(d prob.Dist) float64 {
	return d.Outcomes()[slices.Index(d.Chances(), slices.Max(d.Chances()))]
}

func tenRolls(c *refCase) {
	sum, average, floored := dice("10d100"), dice("10d100/10"), dice("10d100//10")
	c.want("sum_mean", prob.Float(sum.Mean()))
	c.want("sum_variance", prob.Float(sum.Variance()))
	c.want("average_mean", prob.Float(average.Mean()))
	c.want("average_variance", prob.Float(average.Variance()))
	c.want("average_sd", average.StdDev())
	c.want("floored_mean", prob.Float(floored.Mean()))
	c.want("floored_mode", mode(floored))
	c.want("rounded_half_up_mode", mode(must(average.Map(math.Round))))
	if c.num("printed_centre") == prob.Float(average.Mean()) {
		c.Error("the mean repeats the handout's slip")
	}
}

func tenRollsFloored(c *refCase) {
	d := dice("10d100//10")
	c.want("first_value", d.Outcomes()[0])
	c.want("probabilities", d.Chances())
}

func bresenhamTable(c *refCase) {
	line := bresenham(c)
	is(c, "dx", line.Major)
	is(c, "dy", line.Minor)
	is(c, "two_dy", 2*line.Minor)
	is(c, "two_dy_minus_two_dx", 2*line.Minor-2*line.Major)
}

func ddaTable(c *refCase) {
	line := must(grid.DDA(c.cell("start"), c.cell("end")))
	c.want("slope", sure(line.Slope()))
	c.want("y_values", each(line.Points, func(p mathkit.Vec2) float64 { return p.Y }))
	c.want("cells", line.Cells)
}

func visionConstants(c *refCase) {
	half := sure(vision.HalfAngle(c.num("view_dot")))
	c.want("half_angle_deg", half.Degrees())
	c.want("full_angle_deg", (2 * half).Degrees())
	c.want("same_position_distance", vision.SamePosition)

	// A guard sees a target on the very corner of its view, loses it, and searches.
	g := vision.Guard{Eye: vision.Eye{Forward: mathkit.V2(1, 0), Range: c.num("view_distance"), Threshold: c.num("view_dot")}}
	must(g.Update(mathkit.Polar(c.num("view_distance"), half), 0.125))
	searched := 0.0
	for must(g.Update(mathkit.V2(1000, 0), 0.125)).State == vision.Search && searched < 100 {
		searched += 0.125
	}
	c.want("search_seconds", searched)
}

func visionDots(c *refCase) {
	c.want("half_angles_deg", each(c.nums("dots"), func(dot float64) float64 { return sure(vision.HalfAngle(dot)).Degrees() }))
}

func visionForward(c *refCase) {
	c.want("forward", each(each(c.nums("yaw_deg"), mathkit.Degrees), vision.Forward))
}

func basicChase(c *refCase) {
	c.want("cells", must(chase.SimulateTiles(chase.TileSetup{Hunter: c.cell("predator"), Prey: c.cell("prey"), HunterStrategy: chase.Basic})).Hunter)
}

func chaseStillPrey(c *refCase, strategy chase.Strategy) {
	c.want("positions", must(chase.Simulate(chase.Setup{
		Hunter: chase.Actor{Position: c.v2("predator")}, Prey: chase.Actor{Position: c.v2("prey")},
		HunterStrategy: strategy, Step: 1, Duration: float64(len(get[[][]float64](c, "positions"))),
	})).Hunter[1:])
}

func fractionChase(c *refCase) { chaseStillPrey(c, chase.ByShare(c.num("fraction"))) }

func unitChase(c *refCase) {
	c.want("distance", c.v2("predator").Dist(c.v2("prey")))
	chaseStillPrey(c, chase.Direct(c.num("speed")))
}

func interceptComparison(c *refCase) {
	hunter, u, prey, v := c.v2("predator"), c.v2("predator_velocity"), c.v2("prey"), c.v2("prey_velocity")
	estimate, intercept := sure(chase.Estimate(hunter, u, prey, v)), sure(chase.Intercept(hunter, u.Len(), prey, v))
	c.want("estimate_time", estimate.Time)
	c.want("estimate_point", estimate.Point)
	c.want("intercept_time", intercept.Time)
	c.want("intercept_point", intercept.Point)
	c.want("pure_pursuit_time", sure(chase.PurePursuit(hunter, u.Len(), prey, v)).Time)
}
