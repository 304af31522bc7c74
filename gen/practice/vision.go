package practice

import (
	"fmt"
	"strings"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots"
)

// CanSee tries a function that says whether an eye sees a target among walls, by the rules of
// [vision.Eye.Look]. The eye's Forward is always a unit vector, and no line of sight only grazes a wall.
func CanSee(canSee func(eye vision.Eye, target mathkit.Vec2, walls []mathkit.Segment) bool) {
	canSeeTrial().show(func(s sighting) bool { return canSee(s.eye, s.target, s.walls) })
}

type sighting struct {
	eye    vision.Eye
	target mathkit.Vec2
	walls  []mathkit.Segment
}

func canSeeTrial() trial[sighting, bool] {
	return trial[sighting, bool]{
		cases: sightings(),
		want:  sighting.seen,
		same:  func(got, want bool) bool { return got == want },
		call:  sighting.call,
		slips: canSeeSlips(),
		draw: func(s sighting, _, _ bool) plots.Picture {
			return plots.ViewCone(s.eye, s.walls, s.target).Axes("x", "z")
		},
	}
}

// sightings puts a target on a limit only where floating point is exact.
func sightings() []sighting {
	v := mathkit.V2
	eye := vision.Eye{Forward: v(0, 1), Range: 10, Threshold: 0.5}
	wide := vision.Eye{Forward: v(0, 1), Range: 10}
	wall := []mathkit.Segment{{A: v(-2, 4), B: v(2, 4)}}
	cases := []sighting{
		{eye, v(0, 5), nil}, {eye, v(0, 12), nil}, {eye, v(0, -5), nil}, {eye, v(7, 2), nil}, {eye, v(0, 0.25), nil},
		{eye, v(0, 6), wall}, {eye, v(0, 3), wall}, {eye, v(5, 6), wall},
		{eye, v(0, 10), nil}, {wide, v(4, 0), nil},
		{eye, v(0, 0), nil}, {eye, v(0, -0.0005), nil},
	}
	walls := []mathkit.Segment{{A: v(5.3, 3.1), B: v(6.2, -2.4)}, {A: v(-1.7, 1.2), B: v(2.6, 2.3)}}
	for i, threshold := range []float64{0.5, 0.8, -0.3, 0.1} {
		eye := vision.Eye{Position: v(2, -1), Forward: mathkit.Polar(1, mathkit.Degrees(float64(20+95*i))), Range: 7.5, Threshold: threshold}
		for k := range 16 {
			offset := mathkit.Polar(float64(2+k*3%7), mathkit.Degrees(float64(7+45*k)))
			cases = append(cases, sighting{eye, eye.Position.Add(offset), walls})
		}
	}
	return cases
}

func (s sighting) seen() bool {
	sight, err := s.eye.Look(s.target, s.walls...)
	return err == nil && sight.Seen()
}

func (s sighting) call() string {
	walls := make([]string, len(s.walls))
	for i, w := range s.walls {
		walls[i] = fmt.Sprintf("%v–%v", w.A, w.B)
	}
	return fmt.Sprintf("canSee(%+v, %v, [%s])", s.eye, s.target, strings.Join(walls, ", "))
}

func canSeeSlips() []slip[sighting, bool] {
	// Each slip is the right test, but for what change does to the scene or adds as a condition.
	but := func(advice string, change func(s *sighting, gap mathkit.Vec2) bool) slip[sighting, bool] {
		return slip[sighting, bool]{"practice-vision." + advice, func(s sighting) bool {
			return change(&s, s.target.Sub(s.eye.Position)) && s.seen()
		}}
	}
	return []slip[sighting, bool]{
		but("no-direction", func(s *sighting, _ mathkit.Vec2) bool {
			s.eye.Threshold, s.walls = -1, nil
			return true
		}),
		but("no-walls", func(s *sighting, _ mathkit.Vec2) bool {
			s.walls = nil
			return true
		}),
		but("not-unit", func(s *sighting, gap mathkit.Vec2) bool {
			threshold := s.eye.Threshold
			s.eye.Threshold = -1
			return gap.Len() < vision.SamePosition || s.eye.Forward.Dot(gap) >= threshold
		}),
		but("reversed", func(s *sighting, _ mathkit.Vec2) bool {
			s.eye.Forward = s.eye.Forward.Neg()
			return true
		}),
		but("limits", func(s *sighting, gap mathkit.Vec2) bool { return gap.Len() != s.eye.Range }),
		but("limits", func(s *sighting, gap mathkit.Vec2) bool { return !s.onThreshold(gap) }),
		but("limits", func(s *sighting, gap mathkit.Vec2) bool { return gap.Len() != s.eye.Range && !s.onThreshold(gap) }),
		// With no test for it, a zero gap gives NaN, which passes "dot < t" and fails "dot >= t".
		but("same-position", func(_ *sighting, gap mathkit.Vec2) bool { return gap.Len() >= vision.SamePosition }),
		but("same-position", func(_ *sighting, gap mathkit.Vec2) bool {
			return gap.Len() >= vision.SamePosition || gap.Len() == 0
		}),
	}
}

func (s sighting) onThreshold(gap mathkit.Vec2) bool {
	direction, ok := gap.Unit()
	return ok && direction.Dot(s.eye.Forward) == s.eye.Threshold
}
