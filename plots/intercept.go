package plots

import (
	"math"
	"slices"

	"example.com/dotcross/mathkit/chase"
)

// Intercept draws the intercept triangle: the gap, the prey's run, and the run
// on which the hunter, at its present speed, meets it soonest. The point that
// the estimate t = |Sr|/|Vr| gives is marked for comparison.
func Intercept(hunter, prey chase.Actor) *Figure {
	f := Plane().fail(checkPoints("Intercept", hunter.Position, hunter.Velocity, prey.Position, prey.Velocity))
	if f.err != nil {
		return f
	}
	h, p := hunter.Position, prey.Position
	exact, meets := chase.Intercept(h, hunter.Velocity.Len(), p, prey.Velocity)
	estimate, guessed := chase.Estimate(h, hunter.Velocity, p, prey.Velocity)

	f.title = word("no-intercept")
	var marks []Layer
	if meets {
		f.title = word("intercept-title").with(exact.Time)
		f.Add(Polygon(h, p, exact.Point).As(Exact).tinted(0.08).Width(0), Segment(h, exact.Point).As(Exact))
		marks = append(marks, Point(exact.Point).As(Exact).labelled(meeting(word("exact-intercept"), exact.Time, coordinates(exact.Point))))
	}
	if guessed {
		f.Add(Segment(h, estimate.Point).As(Estimate))
		marks = append(marks, Point(estimate.Point).As(Estimate).labelled(meeting(word("estimated-intercept"), estimate.Time, coordinates(estimate.Point))))
	}
	if _, moves := prey.Velocity.Unit(); moves {
		f.Add(Ray(p, prey.Velocity).As(Target).Width(1))
	}
	// The arrows show one unit of time, unless the chase is over sooner.
	span := 1.0
	if meets && exact.Time < 1.25 {
		span = exact.Time / 2
	}
	f.Add(
		Segment(h, p).As(Guide).Width(1).labelled(verbatim("|Sr| = {1}").with(h.Dist(p))),
		Arrow(h, h.Add(hunter.Velocity.Scale(span))).As(Hunter),
		Arrow(p, p.Add(prey.Velocity.Scale(span))).As(Target).Solid().Width(1.6),
	)
	slices.Reverse(marks) // If the two agree, the exact point is on top.
	f.Add(marks...).Add(
		Actor(h, hunter.Velocity).As(Hunter).labelled(word("hunter")),
		Actor(p, prey.Velocity).As(Target).labelled(word("prey")),
	)
	// The long labels need room on the side of their points that is away from the hunter.
	content := f.content()
	room := 0.5 * max(content.Width(), content.Height())
	for _, mark := range marks {
		at := mark.extent[0]
		f.Cover(Point(at.Add(xy(math.Copysign(room, at.X-h.X), 0))))
	}
	f.alt = word("intercept-alt").with(coordinates(h), coordinates(p), coordinates(prey.Velocity), f.title)
	return f
}

func meeting(name phrase, time float64, place string) phrase {
	return verbatim("{1} {2}\nt = {3}").with(name, place, time)
}
