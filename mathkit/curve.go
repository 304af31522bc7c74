package mathkit

import (
	"fmt"
	"slices"
)

// MaxSteps is the most steps in which a curve can be sampled, or a flight simulated.
const MaxSteps = 1_000_000

// Sample returns steps + 1 points of a curve, at evenly spaced values of its parameter and with
// both ends. The Point method of a [Bezier], [Segment] or [Projectile] is such a curve.
func Sample(curve func(t float64) Vec2, from, to float64, steps int) ([]Vec2, error) {
	if curve == nil || !finite(from) || !finite(to) || steps < 1 || steps > MaxSteps {
		return nil, fmt.Errorf("cannot sample from %v to %v in %d steps; give a curve, finite ends and 1 to %d steps", from, to, steps, MaxSteps)
	}
	points := make([]Vec2, steps+1)
	for i := range points {
		t := Lerp(from, to, float64(i)/float64(steps))
		if points[i] = curve(t); !points[i].IsFinite() {
			return nil, fmt.Errorf("the curve is at %v for t = %v; sample a range in which it is finite", points[i], t)
		}
	}
	return points, nil
}

// An Ellipse is a circle stretched by Radii.X along x and by Radii.Y along y.
type Ellipse struct{ Center, Radii Vec2 }

// Point returns Center + (rx cos a, ry sin a). Unless the radii are equal, a is not the angle at
// which that point is seen from the centre.
func (e Ellipse) Point(a Angle) Vec2 {
	return e.Center.Add(Vec2{e.Radii.X * a.Cos(), e.Radii.Y * a.Sin()})
}

// A Bezier is a curve given by its control points: three for a quadratic, four for a cubic. It
// runs from the first to the last, pulled towards those between. With none it stays at the origin.
type Bezier []Vec2

// Point returns the point at t, from 0 to 1, by de Casteljau's method: lerp between each pair of
// neighbours, then between the results, until one point is left.
func (b Bezier) Point(t float64) Vec2 {
	if len(b) == 0 {
		return Vec2{}
	}
	points := slices.Clone(b)
	for len(points) > 1 {
		points = points.reduce(t)
	}
	return points[0]
}

// Levels returns the working of [Bezier.Point]: the control points, then each round of lerps.
func (b Bezier) Levels(t float64) [][]Vec2 {
	var levels [][]Vec2
	for points := slices.Clone(b); len(points) > 0; points = points.reduce(t) {
		levels = append(levels, slices.Clone(points))
	}
	return levels
}

// reduce does one round of lerps in place, which leaves one point fewer.
func (b Bezier) reduce(t float64) Bezier {
	for i := range len(b) - 1 {
		b[i] = b[i].Lerp(b[i+1], t)
	}
	return b[:len(b)-1]
}

// Velocity returns the derivative at t, which points along the curve. For degree n it is the
// Bézier curve of the points n(Pᵢ₊₁ − Pᵢ).
func (b Bezier) Velocity(t float64) Vec2 {
	var differences Bezier
	for i := 1; i < len(b); i++ {
		differences = append(differences, b[i].Sub(b[i-1]).Scale(float64(len(b)-1)))
	}
	return differences.Point(t)
}
