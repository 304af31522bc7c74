package mathkit_test

import (
	"fmt"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
)

func (c *refCase) segment(a, b string) mathkit.Segment {
	return mathkit.Segment{A: c.v2(a), B: c.v2(b)}
}

func (c *refCase) cell(field string) grid.Cell {
	xy := get[[2]int](c, field)
	return grid.C(xy[0], xy[1])
}

func geometryKinds() map[string]func(*refCase) {
	polygon := func(c *refCase) mathkit.Polygon {
		g := mathkit.Polygon(each(get[[][]float64](c, "vertices"), v2))
		is(c, "location", g.Locate(c.v2("point")).String())
		is(c, "winding", map[bool]string{true: "ccw", false: "cw"}[g.SignedArea() > 0])
		return sure(g, g.IsConvex())
	}
	return map[string]func(*refCase){
		"circle_circle": func(c *refCase) {
			a := mathkit.Circle{Center: c.v2("center_a"), Radius: c.num("radius_a")}
			b := mathkit.Circle{Center: c.v2("center_b"), Radius: c.num("radius_b")}
			c.want("distance", a.Center.Dist(b.Center))
			is(c, "relation", []string{"apart", "touch", "overlap"}[a.Contact(b)])
			sure(a, a.Hits(b) == (get[string](c, "relation") == "overlap"))
		},
		"side_of_line": func(c *refCase) {
			s, p := c.segment("a", "b"), c.v2("point")
			c.want("cross", s.B.Sub(s.A).Cross(p.Sub(s.A)))
			is(c, "side", []string{"right", "on", "left"}[sure(s.Side(p))+1])
		},
		"point_in_triangle": func(c *refCase) {
			g := polygon(c)
			is(c, "location", mathkit.Triangle{A: g[0], B: g[1], C: g[2]}.Locate(c.v2("point")).String())
		},
		"point_in_convex_polygon": func(c *refCase) { polygon(c) },
		"segment_segment":         segmentSegment,
		"segment_box": func(c *refCase) {
			enter, exit, contact := mathkit.Box{Min: c.v2("box_min"), Max: c.v2("box_max")}.Clip(c.segment("a", "b"))
			is(c, "intersects", contact != mathkit.Apart)
			is(c, "relation", []string{"apart", "touch", "interior"}[contact])
			if c.has("t_enter") {
				c.want("t_enter", enter)
				c.want("t_exit", exit)
			}
		},
	}
}

func segmentSegment(c *refCase) {
	a, b := c.segment("a0", "a1"), c.segment("b0", "b1")
	x, ok := a.Intersect(b)
	is(c, "intersects", ok)
	switch {
	case !ok:
		is(c, "relation", "apart")
	case x.Shared.A != x.Shared.B:
		is(c, "relation", "overlap")
		c.want("overlap", x.Shared)
	default:
		is(c, "relation", map[bool]string{true: "cross", false: "touch"}[x.Crossing])
		c.want("point", x.Shared.A)
	}
	on := func(s mathkit.Segment, p mathkit.Vec2) bool {
		side, _ := s.Side(p)
		return side == mathkit.OnLine
	}
	is(c, "collinear", on(a, b.A) && on(a, b.B) && on(b, a.A) && on(b, a.B))
}

func interceptKinds() map[string]func(*refCase) {
	kinds := map[string]func(*refCase){}
	plane, space := meetingKinds((*refCase).v2), meetingKinds((*refCase).v3)
	for kind := range plane {
		kinds[kind] = func(c *refCase) {
			if len(c.nums("prey")) == 2 {
				plane[kind](c)
			} else {
				space[kind](c)
			}
		}
	}
	return kinds
}

func meetingKinds[V chase.Vector[V]](vec func(*refCase, string) V) map[string]func(*refCase) {
	meets := func(c *refCase, m chase.Meeting[V]) {
		c.want("time", m.Time)
		c.want("point", m.Point)
	}
	return map[string]func(*refCase){
		"intercept": func(c *refCase) {
			hunter, speed, prey, v := vec(c, "predator"), c.num("predator_speed"), vec(c, "prey"), vec(c, "prey_velocity")
			m, ok := chase.Intercept(hunter, speed, prey, v)
			if is(c, "possible", ok); ok {
				meets(c, m)
			}
			if all := chase.Intercepts(hunter, speed, prey, v); len(all) > 1 {
				c.want("later_time", all[1].Time)
			}
		},
		"closing_time_estimate": func(c *refCase) {
			hunter, u := vec(c, "predator"), vec(c, "predator_velocity")
			m, ok := chase.Estimate(hunter, u, vec(c, "prey"), vec(c, "prey_velocity"))
			if is(c, "defined", ok); ok {
				meets(c, m)
				c.want("gap_at_time", hunter.Add(u.Scale(m.Time)).Sub(m.Point).Len())
			}
		},
		"pure_pursuit": func(c *refCase) {
			meets(c, sure(chase.PurePursuit(vec(c, "predator"), c.num("predator_speed"), vec(c, "prey"), vec(c, "prey_velocity"))))
		},
	}
}

func bresenham(c *refCase) grid.BresenhamLine {
	line := must(grid.Bresenham(c.cell("start"), c.cell("end")))
	c.want("cells", line.Cells)
	c.want("decisions", line.Decisions)
	is(c, "has_ties", slices.Contains(line.Decisions, 0))
	return line
}

func lineKinds() map[string]func(*refCase) {
	check := func(c *refCase) {
		from, to := c.cell("start"), c.cell("end")
		back := must(grid.Bresenham(to, from)).Cells
		slices.Reverse(back)
		is(c, "same_when_reversed", slices.Equal(bresenham(c).Cells, back))
		if !get[bool](c, "has_ties") { // without ties, the nearest cell is not a matter of choice
			c.want("cells", must(grid.DDA(from, to)).Cells)
		}
	}
	kinds := map[string]func(*refCase){"diagonal": check, "horizontal": check, "vertical": check, "point": check}
	for octant := range 8 {
		kinds[fmt.Sprint("octant_", octant+1)] = check
	}
	return kinds
}
