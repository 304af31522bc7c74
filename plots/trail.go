package plots

import (
	"slices"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// maxDots is the most points of a line or a path that are marked.
const maxDots = 60

// PathOf draws the path through points in order, on a plane. It marks the start,
// the heading at the end, and points at equal steps, whose spacing shows the speed.
// NaN and infinity leave gaps, and the title counts them.
func PathOf(points []mathkit.Vec2) *Figure {
	f, t := Plane(), newTrail(points)
	if err := checkResults("PathOf", len(points), t.finite); err != nil {
		return f.fail(err)
	}
	every := max(1, int(layout.Step(float64(len(points))/maxDots)))
	var dots []mathkit.Vec2
	for i := 0; i < len(points); i += every {
		if drawablePoint(points[i]) {
			dots = append(dots, points[i])
		}
	}
	f.Add(
		t.layer().As(After).Width(1),
		Path(dots...).As(After).Width(0).Marked().listed(word("path-dots").with(words.Thousands(every))),
		Point(t.first).As(Before).labelled(word("path-start")),
		Actor(t.last, t.heading).labelled(word("path-end")),
	)
	f.title = notingLeftOut(word("path-title").with(coordinates(t.first), coordinates(t.last), t.length), len(points)-t.finite)
	f.alt = word("path-alt").with(words.Thousands(len(points)), f.title)
	return f
}

// A trail is a list of points of any length, some of which may be unfit to draw.
type trail struct {
	points []mathkit.Vec2

	// The rest is about the points that can be drawn.
	finite      int
	first, last mathkit.Vec2
	heading     mathkit.Vec2 // The direction of the last move.
	length      float64      // Without the gaps.
}

func drawablePoint(p mathkit.Vec2) bool { return drawable(p.X) && drawable(p.Y) }

func newTrail(points []mathkit.Vec2) trail {
	t := trail{points: points}
	for i, p := range points {
		switch {
		case !drawablePoint(p):
			continue
		case t.finite == 0:
			t.first = p
		case drawablePoint(points[i-1]) && p != t.last:
			t.heading, t.length = unit(p.Sub(t.last)), t.length+p.Dist(t.last)
		}
		t.last = p
		t.finite++
	}
	return t
}

// layer joins the points, with gaps where they cannot be drawn. A long trail is
// cut into runs, each drawn through its extremes, so that no spike is lost.
func (t trail) layer() Layer {
	const runs = 1000
	size := 1
	if len(t.points) > 4*runs {
		size = (len(t.points) + runs - 1) / runs
	}
	var pieces []Layer
	var piece []mathkit.Vec2
	for run := range slices.Chunk(t.points, size) {
		kept := extremes(run)
		if piece = append(piece, kept...); len(kept) == 0 && len(piece) > 0 {
			pieces, piece = append(pieces, Path(piece...)), nil
		}
	}
	if len(piece) > 0 {
		pieces = append(pieces, Path(piece...))
	}
	return Group(pieces...)
}

// extremes returns, in order, the ends of a run and its points of least and greatest x and y.
func extremes(run []mathkit.Vec2) []mathkit.Vec2 {
	run = slices.DeleteFunc(slices.Clone(run), func(p mathkit.Vec2) bool { return !drawablePoint(p) })
	if len(run) <= 2 {
		return run
	}
	indices := []int{0, len(run) - 1}
	for _, direction := range []mathkit.Vec2{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
		furthest := 0
		for i, p := range run {
			if p.Dot(direction) > run[furthest].Dot(direction) {
				furthest = i
			}
		}
		indices = append(indices, furthest)
	}
	slices.Sort(indices)
	var kept []mathkit.Vec2
	for _, i := range slices.Compact(indices) {
		kept = append(kept, run[i])
	}
	return kept
}
