package plots

import (
	"errors"
	"math"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// vector draws v from a point, in a role but always unbroken.
func vector(from, v mathkit.Vec2, role Role, name string) Layer {
	return Arrow(from, from.Add(v)).As(role).Solid().Width(1.7).Label(name + " = " + coordinates(v))
}

// degrees writes an angle to a tenth of a degree.
func degrees(a mathkit.Angle) string { return layout.Number(math.Round(10*a.Degrees())/10, 13) + "°" }

// VectorSum draws a, then b from the head of a, and their sum.
func VectorSum(a, b mathkit.Vec2) *Figure {
	var origin mathkit.Vec2
	f := Plane(
		Path(origin, b, a.Add(b)).As(Guide),
		vector(origin, a, After, "a"), vector(a, b, Hunter, "b"),
		vector(origin, a.Add(b), Exact, "a + b").Width(2.6),
	)
	f.title = word("sum-title")
	return f
}

// AngleBetween draws two vectors, the turn from a to b, and the projection of b on a.
// The title gives their dot and cross products.
func AngleBetween(a, b mathkit.Vec2) *Figure {
	f := Plane().fail(checkPoints("AngleBetween", a, b))
	along, origin := unit(a), mathkit.Vec2{}
	if along == origin || b == origin {
		return f.fail(errors.New("plots: a zero vector makes no angle; give AngleBetween two that have a direction"))
	}
	turn := mathkit.Angle(math.Atan2(along.Cross(b), along.Dot(b)))
	foot := along.Scale(along.Dot(b))
	f.Add(
		Line(origin, a).As(Guide), Segment(b, foot).As(Guide),
		Segment(origin, foot).Color(rgb(amber)).Width(6).listed(word("projection")),
		Arc(origin, a, turn).Label(degrees(turn)),
		vector(origin, a, After, "a"), vector(origin, b, Hunter, "b"),
	)
	f.title = word("products-title").with(a.Dot(b), a.Cross(b))
	return f
}

// CircleCollision draws two circles and the distance between their centres,
// and says whether they hit. Touching is not a hit.
func CircleCollision(a, b mathkit.Circle) *Figure {
	gap, reach := b.Center.Sub(a.Center), a.Radius+b.Radius
	aside := unit(gap).Perp()
	if aside == (mathkit.Vec2{}) {
		aside = xy(0, 1)
	}
	radius := func(c mathkit.Circle, side mathkit.Vec2, name string, role Role) Layer {
		return Group(
			Segment(c.Center, c.Center.Add(side.Scale(c.Radius))).Width(0.9).labelled(verbatim("{1} = {2}").with(name, c.Radius)),
			Circle(c.Center, c.Radius).tinted(0.14), Point(c.Center),
		).As(role)
	}
	f := Plane(
		Segment(a.Center, b.Center).labelled(verbatim("d = {1}").with(gap.Len())),
		radius(a, aside, "r₁", Hunter), radius(b, aside.Neg(), "r₂", Target),
	)
	verdict := word("circles-miss")
	if a.Hits(b) {
		verdict = word("circles-hit")
	}
	f.title = verdict.with(gap.Len(), reach)
	if a.Contact(b) != mathkit.Touching { // A near miss must not read as "5 is less than 5".
		d, sum := apart(gap.Len(), reach)
		f.title = verdict.with(d, sum)
	}
	return f
}

// SideOfLine draws the directed line from a to b, tints the side on which the
// cross product (b − a) × (p − a) is positive, and gives that product for each
// point. With [Figure.YDown] the numbers stay, and the sides change places.
func SideOfLine(a, b mathkit.Vec2, points ...mathkit.Vec2) *Figure {
	f := Plane(
		HalfPlane(a, b).As(After).tinted(0.12).Legend("(B − A) × (P − A) > 0"),
		Line(a, b).As(Guide), Arrow(a, b).Width(1.7), Point(a).Label("A"), Point(b).Label("B"),
	)
	for _, p := range points {
		product := b.Sub(a).Cross(p.Sub(a))
		mark := Point(p).Label(layout.Number(product, 4))
		if product > 0 {
			mark = mark.As(Target).Label("+" + layout.Number(product, 4))
		} else if product < 0 {
			mark = mark.As(Hunter)
		}
		f.Add(mark)
	}
	f.title = word("side-title")
	return f
}
