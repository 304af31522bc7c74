package kit

import (
	"fmt"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

// shapeFunctions test shapes in the plane. A point or a hit that does not exist is None.
func shapeFunctions() eval.Functions {
	return eval.Functions{
		"kit.circle_contact(centre1, radius1, centre2, radius2)": func(c *eval.Call) starlark.Value {
			return verdictKey(circleFrom(c, "centre1", "radius1").Contact(circleFrom(c, "centre2", "radius2")))
		},
		"kit.circle_push_out(centre1, radius1, centre2, radius2)": func(c *eval.Call) starlark.Value {
			return result{c}.pointOrNone(circleFrom(c, "centre1", "radius1").PushOut(circleFrom(c, "centre2", "radius2")))
		},
		"kit.circle_contact_segment(centre, radius, a, b)": func(c *eval.Call) starlark.Value {
			return verdictKey(circleFrom(c, "centre", "radius").ContactSegment(segmentFrom(c, "a", "b")))
		},
		"kit.segment_side(a, b, point)": func(c *eval.Call) starlark.Value {
			side, ok := segmentFrom(c, "a", "b").Side(pointFrom(c, "point"))
			c.Defined(ok, "a equals b, so there is no line")
			return verdictKey(side)
		},
		"kit.segment_closest(a, b, point)": func(c *eval.Call) starlark.Value {
			return result{c}.pointOrNone(segmentFrom(c, "a", "b").Closest(pointFrom(c, "point")))
		},
		"kit.segment_intersect(a1, b1, a2, b2)": func(c *eval.Call) starlark.Value {
			x, ok := segmentFrom(c, "a1", "b1").Intersect(segmentFrom(c, "a2", "b2"))
			c.Defined(!ok || x.Shared.A == x.Shared.B, "the segments share a whole stretch, not one point")
			return result{c}.pointOrNone(x.Shared.A, ok)
		},
		"kit.box_contact(min1, max1, min2, max2)": func(c *eval.Call) starlark.Value {
			return verdictKey(boxFrom(c, "min1", "max1").Contact(boxFrom(c, "min2", "max2")))
		},
		"kit.box_intersect(min1, max1, min2, max2)": func(c *eval.Call) starlark.Value {
			shared, ok := boxFrom(c, "min1", "max1").Intersect(boxFrom(c, "min2", "max2"))
			if !ok {
				return starlark.None
			}
			return eval.Record{Name: "box", Members: starlark.StringDict{"min": vec2Value(c, shared.Min), "max": vec2Value(c, shared.Max)}}
		},
		"kit.triangle_locate(a, b, c, point)": func(c *eval.Call) starlark.Value {
			return verdictKey(triangleFrom(c, "a", "b", "c").Locate(pointFrom(c, "point")))
		},
		"kit.triangle_barycentric(a, b, c, point)": func(c *eval.Call) starlark.Value {
			weights, ok := triangleFrom(c, "a", "b", "c").Barycentric(pointFrom(c, "point"))
			c.Defined(ok, "the triangle is flat")
			return vec3Value(c, weights)
		},
		"kit.ray_hit_segment(origin, direction, a, b)": func(c *eval.Call) starlark.Value {
			return result{c}.hitOrNone(rayFrom(c, "origin", "direction").HitSegment(segmentFrom(c, "a", "b")))
		},
		"kit.ray_hit_circle(origin, direction, centre, radius)": func(c *eval.Call) starlark.Value {
			return result{c}.hitOrNone(rayFrom(c, "origin", "direction").HitCircle(circleFrom(c, "centre", "radius")))
		},
		"kit.ray_hit_box(origin, direction, min, max)": func(c *eval.Call) starlark.Value {
			return result{c}.hitOrNone(rayFrom(c, "origin", "direction").HitBox(boxFrom(c, "min", "max")))
		},
	}
}

// These read a shape from the named arguments. They refuse one that is not
// valid, which mathkit would answer with a plain miss.

func pointFrom(c *eval.Call, name string) mathkit.Vec2 {
	p := c.Arg(name).Vec2()
	if !(mathkit.Segment{A: p, B: p}).Valid() {
		c.Arg(name).Wrong(fmt.Sprintf("coordinates within ±%g", mathkit.MaxCoordinate))
	}
	return p
}

func circleFrom(c *eval.Call, centre, radius string) mathkit.Circle {
	circle := mathkit.Circle{Center: pointFrom(c, centre), Radius: c.Arg(radius).Float()}
	if !circle.Valid() {
		c.Arg(radius).Wrong(fmt.Sprintf("a number from 0 to %g", mathkit.MaxCoordinate))
	}
	return circle
}

func segmentFrom(c *eval.Call, a, b string) mathkit.Segment {
	return mathkit.Segment{A: pointFrom(c, a), B: pointFrom(c, b)}
}

func triangleFrom(c *eval.Call, first, second, third string) mathkit.Triangle {
	return mathkit.Triangle{A: pointFrom(c, first), B: pointFrom(c, second), C: pointFrom(c, third)}
}

func boxFrom(c *eval.Call, low, high string) mathkit.Box {
	box := mathkit.Box{Min: pointFrom(c, low), Max: pointFrom(c, high)}
	if !box.Valid() {
		c.Misuse("needs each coordinate of %s to be at most that of %s", low, high)
	}
	return box
}

func rayFrom(c *eval.Call, origin, direction string) mathkit.Ray {
	ray := mathkit.Ray{Origin: pointFrom(c, origin), Direction: pointFrom(c, direction)}
	c.Defined(ray.Valid(), noDirection)
	return ray
}

func (res result) pointOrNone(p mathkit.Vec2, ok bool) starlark.Value {
	if !ok {
		return starlark.None
	}
	return vec2Value(res.c, p)
}

func (res result) hitOrNone(hit mathkit.Hit, ok bool) starlark.Value {
	if !ok {
		return starlark.None
	}
	return eval.Record{Name: "hit", Members: starlark.StringDict{
		"t": floatValue(res.c, hit.T), "distance": floatValue(res.c, hit.Distance), "point": vec2Value(res.c, hit.Point), "normal": vec2Value(res.c, hit.Normal),
	}}
}
