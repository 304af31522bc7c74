// Package chase is pursuit and evasion, in the plane and on tiles.
//
// Three formulas say when a hunter meets prey that keeps its course: [Estimate], [Intercept] and
// [PurePursuit]. [Simulate] plays a chase out step by step with any [Strategy] on either side,
// your own included, and [SimulateTiles] does the same on a grid.
package chase

import (
	"math"

	"example.com/dotcross/mathkit"
)

// A Vector is a mathkit.Vec2 or a mathkit.Vec3: the formulas are the same in the plane and in space.
type Vector[V any] interface {
	mathkit.Vec2 | mathkit.Vec3
	Add(V) V
	Sub(V) V
	Scale(float64) V
	Dot(V) float64
	Len() float64
	IsFinite() bool
}

// A Meeting is a time from now, and where the prey is then.
type Meeting[V Vector[V]] struct {
	Time  float64
	Point V
}

// noise is the share of a sum below which a difference of its terms is taken for rounding error.
const noise = 1e-14

// Estimate returns the quick guess at a meeting: t = |Sr|/|Vr|, for the gap Sr = prey − hunter and
// the relative velocity Vr = preyVelocity − hunterVelocity. It is right only on a collision
// course, and there is none when the velocities are equal.
func Estimate[V Vector[V]](hunter, hunterVelocity, prey, preyVelocity V) (m Meeting[V], ok bool) {
	closing := preyVelocity.Sub(hunterVelocity).Len()
	if closing == 0 || !finite(closing) {
		return Meeting[V]{}, false
	}
	return meetingAt(prey.Sub(hunter).Len()/closing, prey, preyVelocity)
}

// Intercept returns the earliest meeting for a hunter that runs straight at the given speed.
// There is none if the prey gets away, or the speed is negative. See [Intercepts] for the working.
func Intercept[V Vector[V]](hunter V, speed float64, prey, preyVelocity V) (m Meeting[V], ok bool) {
	all := Intercepts(hunter, speed, prey, preyVelocity)
	if len(all) == 0 {
		return Meeting[V]{}, false
	}
	return all[0], true
}

// Intercepts returns every meeting for a hunter that runs straight at speed s, earliest first.
// With the gap S = prey − hunter and the prey's velocity v, they meet when |S + vt| = st, or
//
//	(v·v − s²)t² + 2(S·v)t + S·S = 0, with t ≥ 0.
//
// A faster hunter has one meeting. A slower one has two, one or none, as the prey passes by.
func Intercepts[V Vector[V]](hunter V, speed float64, prey, preyVelocity V) []Meeting[V] {
	gap, v := prey.Sub(hunter), preyVelocity
	a, b, c := v.Dot(v)-speed*speed, gap.Dot(v), gap.Dot(gap)
	if speed < 0 || !finite(a) || !finite(b*b) || !finite(a*c) {
		return nil
	}
	if c == 0 {
		return []Meeting[V]{{0, prey}}
	}
	a = snap(a, speed*speed) // equal speeds, or rounding would promise a meeting after 10¹⁶ seconds
	b = snap(b, gap.Len()*v.Len())
	discriminant := snap(b*b-a*c, b*b)
	if discriminant < 0 {
		return nil
	}
	// The roots are c/q and q/a. Written so, the first needs no special case for a = 0.
	q := math.Sqrt(discriminant) - b
	if b > 0 {
		q = -a * c / (math.Sqrt(discriminant) + b) // the same, without subtracting near equals
	}
	times := []float64{c / q}
	if a > 0 && discriminant > 0 {
		times = append(times, q/a)
	}
	var meetings []Meeting[V]
	for _, t := range times {
		if m, ok := meetingAt(t, prey, v); ok {
			meetings = append(meetings, m)
		}
	}
	return meetings
}

// PurePursuit returns the meeting for a hunter of speed s that always heads at where the prey is
// now, and so runs a curve: t = (s|S| + S·v)/(s² − v·v), with S and v as in [Intercepts].
// A hunter that is no faster than the prey meets it only if the prey runs straight at it.
func PurePursuit[V Vector[V]](hunter V, speed float64, prey, preyVelocity V) (m Meeting[V], ok bool) {
	gap, v := prey.Sub(hunter), preyVelocity
	distance, advantage := gap.Len(), speed*speed-v.Dot(v)
	switch {
	case speed < 0 || !finite(advantage) || !finite(distance):
		return Meeting[V]{}, false
	case distance == 0:
		return meetingAt(0, prey, v)
	case snap(gap.Dot(v)+distance*v.Len(), distance*v.Len()) == 0: // head on, or standing still
		return meetingAt(distance/(speed+v.Len()), prey, v)
	case snap(advantage, speed*speed) <= 0:
		return Meeting[V]{}, false
	}
	return meetingAt((speed*distance+gap.Dot(v))/advantage, prey, v)
}

// meetingAt returns the meeting at time t, unless that is in the past or never comes.
func meetingAt[V Vector[V]](t float64, prey, velocity V) (Meeting[V], bool) {
	point := prey.Add(velocity.Scale(t))
	if t < 0 || !finite(t) || !point.IsFinite() {
		return Meeting[V]{}, false
	}
	return Meeting[V]{t, point}, true
}

// snap returns 0 for an x that is only the rounding error left by terms of the given size.
func snap(x, size float64) float64 {
	if math.Abs(x) <= noise*size {
		return 0
	}
	return x
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }
