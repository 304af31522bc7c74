// Package vision answers "can the guard see me?": the three-stage sight test in the plane and in
// space, the region that an eye can see among walls, and a guard that acts on what it sees.
package vision

import (
	"fmt"
	"math"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/internal/enum"
)

// SamePosition is the distance below which a target counts as seen whichever way the eye faces:
// so close, it has no direction to speak of.
const SamePosition = 0.001

// slack lets a target that is exactly at the range or the threshold be seen in spite of rounding.
const slack = 1e-12

// A Reason says which of the three tests failed, if any.
type Reason int

// The outcomes of a sight test, in the order they are tried.
const (
	TooFar      Reason = iota // the distance is more than the range
	OutsideView               // the dot product is less than the threshold
	Blocked                   // a wall is in the way
	Seen                      // all three tests passed
)

// String returns the reason in words, such as "too far".
func (r Reason) String() string {
	return enum.Name(r, "too far", "outside the view", "blocked by a wall", "seen")
}

// A Sight is the outcome of a sight test, with the numbers behind it. V is mathkit.Vec2 or mathkit.Vec3.
type Sight[V mathkit.Vec2 | mathkit.Vec3] struct {
	Reason Reason
	// Distance is from the eye to the target.
	Distance float64
	// Dot is the unit forward vector dotted with the unit vector to the target: the cosine of the
	// angle between them. It is worked out even if the target is too far, and is 1 within SamePosition.
	Dot float64
	// Wall is the index of the nearest wall in the way, and Hit is where the ray meets it.
	// Unless the reason is Blocked, they are −1 and zero.
	Wall int
	Hit  V
}

// Seen reports whether all three tests passed.
func (s Sight[V]) Seen() bool { return s.Reason == Seen }

// String returns the reason and its numbers.
func (s Sight[V]) String() string {
	dot := math.Round(s.Dot*1e4)/1e4 + 0
	if s.Reason == Blocked {
		return fmt.Sprintf("%v at %v (distance %.5g, dot %v)", s.Reason, s.Hit, s.Distance, dot)
	}
	return fmt.Sprintf("%v (distance %.5g, dot %v)", s.Reason, s.Distance, dot)
}

// An Eye looks out over the plane.
type Eye struct {
	Position mathkit.Vec2
	// Forward is the way it faces, of any length but zero.
	Forward mathkit.Vec2
	// Range is how far it sees.
	Range float64
	// Threshold is the least dot product that is in view, from −1 to 1: the cosine of the angle
	// it sees to each side. 0.5 is 60° each side, and 120° in all.
	Threshold float64
}

// Look tries three tests in turn, the cheapest first: is the target within range, is it within
// the view, and is the straight path to it free of walls? Exactly at the range or the threshold
// counts as seen. A path that so much as touches a wall is blocked.
func (e Eye) Look(target mathkit.Vec2, walls ...mathkit.Segment) (Sight[mathkit.Vec2], error) {
	if err := e.check(walls); err != nil {
		return Sight[mathkit.Vec2]{}, err
	}
	if !(target.Len() <= limit) {
		return Sight[mathkit.Vec2]{}, badPoint("target", target)
	}
	forward, _ := e.Forward.Unit()
	toTarget, _ := target.Sub(e.Position).Unit()
	s := judge[mathkit.Vec2](e.Position.Dist(target), forward.Dot(toTarget), e.Range, e.Threshold)
	if s.Seen() && s.Distance >= SamePosition {
		if wall, hit := firstWall(e.Position, target, walls); wall >= 0 {
			s.Reason, s.Wall, s.Hit = Blocked, wall, hit
		}
	}
	return s, nil
}

// firstWall returns the first wall on the way between two points and where it is met, or −1.
func firstWall(from, to mathkit.Vec2, walls []mathkit.Segment) (wall int, hit mathkit.Vec2) {
	wall = -1
	for i, w := range walls {
		x, ok := mathkit.Segment{A: from, B: to}.Intersect(w)
		if !ok {
			continue
		}
		if p, _ := x.Shared.Closest(from); wall < 0 || from.DistSq(p) < from.DistSq(hit) {
			wall, hit = i, p
		}
	}
	return wall, hit
}

// An Eye3 looks out into space. Its fields are those of [Eye], and its view is a cone.
type Eye3 struct {
	Position, Forward mathkit.Vec3
	Range, Threshold  float64
}

// Look is [Eye.Look] in space, where the walls are solid blocks.
func (e Eye3) Look(target mathkit.Vec3, walls ...mathkit.Box3) (Sight[mathkit.Vec3], error) {
	if err := e.check(walls); err != nil {
		return Sight[mathkit.Vec3]{}, err
	}
	if !(target.Len() <= limit) {
		return Sight[mathkit.Vec3]{}, badPoint("target", target)
	}
	forward, _ := e.Forward.Unit()
	toTarget, _ := target.Sub(e.Position).Unit()
	s := judge[mathkit.Vec3](e.Position.Dist(target), forward.Dot(toTarget), e.Range, e.Threshold)
	if !s.Seen() || s.Distance < SamePosition {
		return s, nil
	}
	ray, nearest := mathkit.Ray3{Origin: e.Position, Direction: target.Sub(e.Position)}, math.Inf(1)
	for i, w := range walls {
		hit, ok := ray.HitBox(w)
		if w.Locate(e.Position) == mathkit.Inside {
			hit, ok = mathkit.Hit3{Point: e.Position}, true
		}
		if ok && hit.T <= 1 && hit.T < nearest { // the target is at T = 1
			s.Reason, s.Wall, s.Hit, nearest = Blocked, i, hit.Point, hit.T
		}
	}
	return s, nil
}

// judge makes the tests of distance and direction.
func judge[V mathkit.Vec2 | mathkit.Vec3](distance, dot, viewRange, threshold float64) Sight[V] {
	s := Sight[V]{Reason: Seen, Distance: distance, Dot: mathkit.Clamp(dot, -1, 1) + 0, Wall: -1}
	switch {
	case distance < SamePosition:
		s.Dot = 1
	case distance > viewRange*(1+slack):
		s.Reason = TooFar
	case dot < threshold-slack:
		s.Reason = OutsideView
	}
	return s
}

// Forward returns the way a character faces after turning by yaw about the y axis:
// (sin yaw, 0, cos yaw). It faces +z at 0° and +x at 90°.
func Forward(yaw mathkit.Angle) mathkit.Vec3 { return mathkit.V3(yaw.Sin(), 0, yaw.Cos()) }

// HalfAngle returns how far to each side an eye with the given threshold sees: acos(threshold).
// The whole view is twice that. There is none outside −1 to 1. To go the other way, take the
// angle's Cos.
func HalfAngle(threshold float64) (half mathkit.Angle, ok bool) {
	if !(math.Abs(threshold) <= 1) {
		return 0, false
	}
	return mathkit.Angle(math.Acos(threshold)), true
}
