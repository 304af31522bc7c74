package vision

import (
	"fmt"
	"math"
	"slices"

	"example.com/dotcross/mathkit"
)

// MaxWalls is the most walls that [Eye.Region] takes within range of the eye.
const MaxWalls = 500

// Region returns all that the eye can see, as a polygon that runs anticlockwise. It starts at the
// eye, unless the eye sees all round. Arcs at the range are drawn in steps of at most 1°.
//
// What the eye sees can change only towards the end of a wall, a crossing of two walls, or a place
// where a wall leaves the range. So Region casts a ray just to either side of each, and joins the hits.
func (e Eye) Region(walls ...mathkit.Segment) (mathkit.Polygon, error) {
	if err := e.check(walls); err != nil {
		return nil, err
	}
	reach := mathkit.Circle{Center: e.Position, Radius: e.Range}
	walls = slices.DeleteFunc(slices.Clone(walls), func(w mathkit.Segment) bool { return reach.ContactSegment(w) == mathkit.Apart })
	if len(walls) > MaxWalls {
		return nil, fmt.Errorf("%d walls are within range; the limit is %d, so shorten the range or join walls", len(walls), MaxWalls)
	}
	half, _ := HalfAngle(e.Threshold)
	var region mathkit.Polygon
	if e.Threshold > -1 {
		region = append(region, e.Position)
	}
	forward, _ := e.Forward.Unit()
	for _, turn := range e.turns(half, corners(reach, walls)) {
		ray, distance := mathkit.Ray{Origin: e.Position, Direction: forward.Rotate(turn)}, e.Range
		for _, w := range walls {
			if hit, ok := ray.HitSegment(w); ok {
				distance = min(distance, hit.Distance)
			}
		}
		region = append(region, ray.Point(distance))
	}
	return region, nil
}

// turns lists in order the angles from Forward at which to cast rays.
func (e Eye) turns(half mathkit.Angle, corners []mathkit.Vec2) []mathkit.Angle {
	const nudge = 1e-9 * mathkit.Radian
	var turns []mathkit.Angle
	steps := max(1, math.Ceil(2*half.Degrees()))
	for i := range int(steps) + 1 {
		turns = append(turns, half*mathkit.Angle(2*float64(i)/steps-1))
	}
	for _, p := range corners {
		if turn, ok := e.Forward.AngleTo(p.Sub(e.Position)); ok {
			turns = append(turns, (turn - nudge).Wrap(), (turn + nudge).Wrap())
		}
	}
	turns = slices.DeleteFunc(turns, func(a mathkit.Angle) bool { return a < -half || a > half })
	slices.Sort(turns)
	return slices.Compact(turns)
}

// corners lists the points at which the outline of the region may bend.
func corners(reach mathkit.Circle, walls []mathkit.Segment) []mathkit.Vec2 {
	var points []mathkit.Vec2
	for i, w := range walls {
		for _, ray := range []mathkit.Ray{{Origin: w.A, Direction: w.B.Sub(w.A)}, {Origin: w.B, Direction: w.A.Sub(w.B)}} {
			if reach.Locate(ray.Origin) != mathkit.Outside {
				points = append(points, ray.Origin)
			} else if hit, ok := ray.HitCircle(reach); ok {
				points = append(points, hit.Point)
			}
		}
		for _, other := range walls[:i] {
			if x, _ := w.Intersect(other); x.Crossing {
				points = append(points, x.Shared.A)
			}
		}
	}
	return points
}
