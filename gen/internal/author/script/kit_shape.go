package script

import (
	"fmt"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/mathkit"
)

// kitShapeFunctions test shapes in the plane. A point or a hit that does not exist is None.
func kitShapeFunctions() functions {
	return functions{
		"kit.circle_contact(centre1, radius1, centre2, radius2)": func(c *call) starlark.Value {
			return verdictKey(c.circleFrom("centre1", "radius1").Contact(c.circleFrom("centre2", "radius2")))
		},
		"kit.circle_push_out(centre1, radius1, centre2, radius2)": func(c *call) starlark.Value {
			return c.pointOrNone(c.circleFrom("centre1", "radius1").PushOut(c.circleFrom("centre2", "radius2")))
		},
		"kit.circle_contact_segment(centre, radius, a, b)": func(c *call) starlark.Value {
			return verdictKey(c.circleFrom("centre", "radius").ContactSegment(c.segmentFrom("a", "b")))
		},
		"kit.segment_side(a, b, point)": func(c *call) starlark.Value {
			side, ok := c.segmentFrom("a", "b").Side(c.placeFrom("point"))
			c.defined(ok, "a equals b, so there is no line")
			return verdictKey(side)
		},
		"kit.segment_closest(a, b, point)": func(c *call) starlark.Value {
			return c.pointOrNone(c.segmentFrom("a", "b").Closest(c.placeFrom("point")))
		},
		"kit.segment_intersect(a1, b1, a2, b2)": func(c *call) starlark.Value {
			x, ok := c.segmentFrom("a1", "b1").Intersect(c.segmentFrom("a2", "b2"))
			c.defined(!ok || x.Shared.A == x.Shared.B, "the segments share a whole stretch, not one point")
			return c.pointOrNone(x.Shared.A, ok)
		},
		"kit.box_contact(min1, max1, min2, max2)": func(c *call) starlark.Value {
			return verdictKey(c.boxFrom("min1", "max1").Contact(c.boxFrom("min2", "max2")))
		},
		"kit.box_intersect(min1, max1, min2, max2)": func(c *call) starlark.Value {
			shared, ok := c.boxFrom("min1", "max1").Intersect(c.boxFrom("min2", "max2"))
			if !ok {
				return starlark.None
			}
			return namespace{name: "box", members: starlark.StringDict{"min": c.vec2(shared.Min), "max": c.vec2(shared.Max)}}
		},
		"kit.triangle_locate(a, b, c, point)": func(c *call) starlark.Value {
			return verdictKey(c.triangleFrom("a", "b", "c").Locate(c.placeFrom("point")))
		},
		"kit.triangle_barycentric(a, b, c, point)": func(c *call) starlark.Value {
			weights, ok := c.triangleFrom("a", "b", "c").Barycentric(c.placeFrom("point"))
			c.defined(ok, "the triangle is flat")
			return c.vec3(weights)
		},
		"kit.ray_hit_segment(origin, direction, a, b)": func(c *call) starlark.Value {
			return c.hitOrNone(c.rayFrom("origin", "direction").HitSegment(c.segmentFrom("a", "b")))
		},
		"kit.ray_hit_circle(origin, direction, centre, radius)": func(c *call) starlark.Value {
			return c.hitOrNone(c.rayFrom("origin", "direction").HitCircle(c.circleFrom("centre", "radius")))
		},
		"kit.ray_hit_box(origin, direction, min, max)": func(c *call) starlark.Value {
			return c.hitOrNone(c.rayFrom("origin", "direction").HitBox(c.boxFrom("min", "max")))
		},
	}
}

// These read a shape from the named arguments. They refuse one that is not
// valid, which mathkit would answer with a plain miss.

func (c *call) placeFrom(name string) mathkit.Vec2 {
	p := c.arg(name).vec2()
	if !(mathkit.Segment{A: p, B: p}).Valid() {
		c.arg(name).wrong(fmt.Sprintf("coordinates within ±%g", mathkit.MaxCoordinate))
	}
	return p
}

func (c *call) circleFrom(centre, radius string) mathkit.Circle {
	circle := mathkit.Circle{Center: c.placeFrom(centre), Radius: c.arg(radius).float()}
	if !circle.Valid() {
		c.arg(radius).wrong(fmt.Sprintf("a number from 0 to %g", mathkit.MaxCoordinate))
	}
	return circle
}

func (c *call) segmentFrom(a, b string) mathkit.Segment {
	return mathkit.Segment{A: c.placeFrom(a), B: c.placeFrom(b)}
}

func (c *call) triangleFrom(first, second, third string) mathkit.Triangle {
	return mathkit.Triangle{A: c.placeFrom(first), B: c.placeFrom(second), C: c.placeFrom(third)}
}

func (c *call) boxFrom(low, high string) mathkit.Box {
	box := mathkit.Box{Min: c.placeFrom(low), Max: c.placeFrom(high)}
	if !box.Valid() {
		c.misuse("needs each coordinate of %s to be at most that of %s", low, high)
	}
	return box
}

func (c *call) rayFrom(origin, direction string) mathkit.Ray {
	ray := mathkit.Ray{Origin: c.placeFrom(origin), Direction: c.placeFrom(direction)}
	c.defined(ray.Valid(), noDirection)
	return ray
}

// verdictKey returns the name of one of mathkit's verdicts as the key of a word.
func verdictKey(verdict fmt.Stringer) starlark.Value {
	return starlark.String(strings.ReplaceAll(verdict.String(), " ", "-"))
}

func (c *call) pointOrNone(p mathkit.Vec2, ok bool) starlark.Value {
	if !ok {
		return starlark.None
	}
	return c.vec2(p)
}

func (c *call) hitOrNone(hit mathkit.Hit, ok bool) starlark.Value {
	if !ok {
		return starlark.None
	}
	return namespace{name: "hit", members: starlark.StringDict{
		"t": c.float(hit.T), "distance": c.float(hit.Distance), "point": c.vec2(hit.Point), "normal": c.vec2(hit.Normal),
	}}
}
