package practice

import (
	"fmt"
	"math"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// Distance tries a function that gives the distance between two points.
func Distance(distance func(a, b mathkit.Vec2) float64) {
	distanceTrial().show(func(s mathkit.Segment) float64 { return distance(s.A, s.B) })
}

func distanceTrial() trial[mathkit.Segment, float64] {
	type segment = mathkit.Segment
	v := mathkit.V2
	cases := []segment{{B: v(3, 4)}, {B: v(3, 0)}, {A: v(1, 1), B: v(5, 4)}, {A: v(5, 4), B: v(1, 1)}, {A: v(2, 3), B: v(2, 3)}}
	for _, a := range []mathkit.Vec2{v(-2, 1), v(4, -3), v(0.5, 0.25)} {
		for _, b := range []mathkit.Vec2{v(3, 5), v(-6, 2), v(-1, -4), v(4, 0.5), v(1, 0)} {
			cases = append(cases, segment{A: a, B: b})
		}
	}
	return trial[segment, float64]{
		cases: cases,
		want:  segment.Len,
		same:  func(got, want float64) bool { return mathkit.Near(got, want, 1e-6) },
		call:  func(s segment) string { return fmt.Sprintf("distance(%v, %v)", s.A, s.B) },
		text:  func(d float64) string { return fmt.Sprintf("%.7g", d) },
		slips: []slip[segment, float64]{
			{"practice-vectors.no-root", func(s segment) float64 { return s.A.DistSq(s.B) }},
			{"practice-vectors.along-the-sides", func(s segment) float64 { return math.Abs(s.B.X-s.A.X) + math.Abs(s.B.Y-s.A.Y) }},
			{"practice-vectors.along-the-sides", func(s segment) float64 { return s.B.X - s.A.X + s.B.Y - s.A.Y }},
			{"practice-vectors.no-gap", func(s segment) float64 { return s.A.Add(s.B).Len() }},
			{"practice-vectors.no-gap", func(s segment) float64 { return s.B.Len() }},
		},
		draw: drawDistance,
	}
}

func drawDistance(s mathkit.Segment, _, want float64) plots.Picture {
	corner, gap := mathkit.V2(s.B.X, s.A.Y), s.B.Sub(s.A)
	return plots.Plane(
		plots.Segment(s.A, corner).As(plots.Before).Label(fmt.Sprintf("dx = %g", gap.X)),
		plots.Segment(corner, s.B).As(plots.Before).Label(fmt.Sprintf("dy = %g", gap.Y)),
		plots.Segment(s.A, s.B).As(plots.Exact).Label(fmt.Sprintf("d = %.4g", want)),
		plots.Corners([]mathkit.Vec2{s.A, s.B}, "a", "b"),
	).Title("d² = dx² + dy²")
}

// CirclesHit tries a function that says whether two circles overlap. Touching is not a hit.
func CirclesHit(circlesHit func(a, b mathkit.Circle) bool) {
	circlesHitTrial().show(func(p circlePair) bool { return circlesHit(p.a, p.b) })
}

type circlePair struct{ a, b mathkit.Circle }

func (p circlePair) gap() mathkit.Vec2 { return p.b.Center.Sub(p.a.Center) }
func (p circlePair) reach() float64    { return p.a.Radius + p.b.Radius }

func circlesHitTrial() trial[circlePair, bool] {
	return trial[circlePair, bool]{
		cases: circlePairs(),
		want:  func(p circlePair) bool { return p.a.Hits(p.b) },
		same:  func(got, want bool) bool { return got == want },
		call:  func(p circlePair) string { return fmt.Sprintf("circlesHit(%+v, %+v)", p.a, p.b) },
		slips: []slip[circlePair, bool]{
			{"practice-vectors.touching", func(p circlePair) bool { return p.a.Contact(p.b) != mathkit.Apart }},
			{"practice-vectors.one-side-squared", func(p circlePair) bool { return p.gap().LenSq() < p.reach() }},
			{"practice-vectors.one-side-squared", func(p circlePair) bool { return p.gap().Len() < p.reach()*p.reach() }},
			{"practice-vectors.squared-apart", func(p circlePair) bool {
				return p.gap().LenSq() < p.a.Radius*p.a.Radius+p.b.Radius*p.b.Radius
			}},
			{"practice-vectors.boxes", func(p circlePair) bool { return max(math.Abs(p.gap().X), math.Abs(p.gap().Y)) < p.reach() }},
		},
		draw: func(p circlePair, _, _ bool) plots.Picture { return plots.CircleCollision(p.a, p.b) },
	}
}

// circlePairs has whole numbers and halves only, so that touching is exact.
func circlePairs() []circlePair {
	c := func(x, y, r float64) mathkit.Circle { return mathkit.Circle{Center: mathkit.V2(x, y), Radius: r} }
	cases := []circlePair{
		{c(0, 0, 2), c(3, 0, 2)}, {c(0, 0, 1), c(3, 0, 1)},
		{c(0, 0, 2), c(5, 0, 3)}, {c(0, 0, 2), c(3, 4, 3)}, // touching
		{c(0, 0, 2), c(3, 3, 2)},                           // only their boxes overlap
		{c(0, 0, 4), c(1, 0, 1)}, {c(2, 1, 1), c(2, 1, 2)}, // one inside the other
	}
	for _, x := range []float64{-4, -1, 2, 5} {
		for _, y := range []float64{-5, -1, 2} {
			cases = append(cases, circlePair{c(1, -2, 2.5), c(x, y, 1)}, circlePair{c(x, y, 3), c(-2, 1, 1.5)})
		}
	}
	return cases
}

// ClosestPoint tries a function that gives the point of the segment from a to b that is nearest to p.
// In one case a and b are the same point.
func ClosestPoint(closestPoint func(a, b, p mathkit.Vec2) mathkit.Vec2) {
	closestPointTrial().show(func(n nearness) mathkit.Vec2 { return closestPoint(n.A, n.B, n.p) })
}

type nearness struct {
	mathkit.Segment
	p mathkit.Vec2
}

func (n nearness) closest() mathkit.Vec2 {
	q, _ := n.Closest(n.p) // every case is valid
	return q
}

func closestPointTrial() trial[nearness, mathkit.Vec2] {
	return trial[nearness, mathkit.Vec2]{
		cases: nearnesses(),
		want:  nearness.closest,
		same:  func(got, want mathkit.Vec2) bool { return got.Near(want, 1e-6) },
		call:  func(n nearness) string { return fmt.Sprintf("closestPoint(%v, %v, %v)", n.A, n.B, n.p) },
		slips: closestPointSlips(),
		draw: func(n nearness, got, want mathkit.Vec2) plots.Picture {
			return plots.Plane(
				plots.Walls(n.Segment), plots.Segment(n.p, want).As(plots.Guide),
				plots.Corners([]mathkit.Vec2{n.A, n.B, n.p}, "a", "b", "p"),
				plots.Point(want).As(plots.Exact).Label("✓ "+want.String()),
				plots.Point(got).As(plots.Wrong).Label("✗ "+got.String()),
			)
		},
	}
}

func nearnesses() []nearness {
	v := mathkit.V2
	level := mathkit.Segment{B: v(4, 0)}
	cases := []nearness{{level, v(1, 2)}, {level, v(6, 2)}, {level, v(-2, 1)}, {level, v(3, 0)}}
	for _, s := range []mathkit.Segment{{A: v(1, 1), B: v(5, 3)}, {A: v(2, 4), B: v(2, -2)}, {A: v(3, -1), B: v(-3, 2)}} {
		for _, p := range []mathkit.Vec2{v(2, 4), v(4, 0), v(7, 6), v(-5, 1), v(0, -4), v(-1, 3)} {
			cases = append(cases, nearness{s, p})
		}
	}
	return append(cases, nearness{mathkit.Segment{A: v(2, 1), B: v(2, 1)}, v(4, 3)})
}

func closestPointSlips() []slip[nearness, mathkit.Vec2] {
	var slips []slip[nearness, mathkit.Vec2]
	// Each slip is a way to find t. It is listed with and without a guard against a = b.
	add := func(advice string, t func(along, gap mathkit.Vec2) float64) {
		for _, guarded := range []bool{false, true} {
			slips = append(slips, slip[nearness, mathkit.Vec2]{"practice-vectors." + advice, func(n nearness) mathkit.Vec2 {
				if guarded && n.A == n.B {
					return n.A
				}
				along := n.B.Sub(n.A)
				return n.A.Add(along.Scale(t(along, n.p.Sub(n.A))))
			}})
		}
	}
	add("no-length", func(along, gap mathkit.Vec2) float64 { return max(0, min(1, gap.Dot(along)/along.LenSq())) })
	add("not-clamped", func(along, gap mathkit.Vec2) float64 { return gap.Dot(along) / along.LenSq() })
	add("length-once", func(along, gap mathkit.Vec2) float64 { return max(0, min(1, gap.Dot(along)/along.Len())) })
	return slips
}
