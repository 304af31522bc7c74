package plots

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/plots/internal/layout"
)

// Chase draws a chase in the plane: both paths, marked at equal steps of time,
// the sight line and the point aimed at for each mark, and the capture.
func Chase(r chase.Result) *Figure {
	if err := checkChase(r); err != nil {
		return Plane().fail(err)
	}
	f := chaseFigure(r, tickInterval(r.Time), true)
	f.title = chaseOutcome(r)
	return f
}

// CompareChases draws chases side by side under their names, in one frame and
// with the same steps of time.
func CompareChases(names []string, results ...chase.Result) *Panel {
	if len(names) != len(results) || len(results) == 0 {
		return &Panel{err: fmt.Errorf("plots: CompareChases has %d names for %d chases; give at least one chase, and a name for each", len(names), len(results))}
	}
	longest := 0.0
	for i, r := range results {
		if err := checkChase(r); err != nil {
			return &Panel{err: fmt.Errorf("%w (in %q)", err, names[i])}
		}
		longest = max(longest, r.Time)
	}
	figures := make([]*Figure, len(results))
	for i, r := range results {
		figures[i] = chaseFigure(r, tickInterval(longest), false)
		figures[i].title = verbatim("{1}\n{2}").with(names[i], chaseOutcome(r))
		figures[i].alt = verbatim("{1}: {2}").with(names[i], figures[i].alt)
	}
	return SideBySide(figures...).SameFrame()
}

func checkChase(r chase.Result) error {
	n := len(r.Times)
	if n == 0 || len(r.Hunter) != n || len(r.Prey) != n || !slices.IsSorted(r.Times) || !drawable(r.Times[0]) || !(r.Time >= 0 && drawable(r.Time)) {
		return errors.New("plots: the chase is empty or incomplete; pass what chase.Simulate returned, and check its error")
	}
	return nil
}

// tickInterval returns a round step that cuts a duration into about ten.
func tickInterval(duration float64) float64 { return layout.Step(max(duration/13, 1e-9)) }

func chaseOutcome(r chase.Result) phrase {
	if r.Caught {
		return word("caught-at-time").with(r.Time)
	}
	return word("not-caught-by-time").with(r.Time)
}

// chaseFigure draws a checked chase, marked at each multiple of interval.
// A figure that is not detailed has no legend, and fewer labels.
func chaseFigure(r chase.Result, interval float64, detailed bool) *Figure {
	var hunter, prey, aims []mathkit.Vec2
	var sights, times []Layer
	leading := leads(r)
	for _, t := range layout.Multiples(interval, 0, r.Time) {
		k, share := stepAt(r.Times, t)
		next := min(k+1, len(r.Times)-1)
		h, p := r.Hunter[k].Lerp(r.Hunter[next], share), r.Prey[k].Lerp(r.Prey[next], share)
		sights = append(sights, Segment(h, p))
		if leading && aimsAhead(r, k) {
			aims = append(aims, r.Aims[k])
		}
		if t > 0 {
			hunter, prey = append(hunter, h), append(prey, p)
			times = append(times, aside(h, h.Sub(p), layout.Number(t, 13)).As(Hunter))
		}
	}
	last := len(r.Times) - 1
	hunterLayer := Group(timedPath(r.Hunter, hunter), Actor(r.Hunter[0], firstHeading(r.Hunter)).labelled(word("hunter"))).As(Hunter)
	preyLayer := Group(timedPath(r.Prey, prey), Actor(r.Prey[0], firstHeading(r.Prey)).labelled(word("prey"))).As(Target)
	sightLayer := Group(sights...).As(Guide)
	var aimLayer, end Layer
	if len(aims) > 0 {
		aimLayer = Point(aims...).As(Estimate).Clipped() // An estimate can be a very long way off.
	}
	if r.Caught {
		end = Point(r.Prey[last]).As(Exact)
	} else {
		end = Group(Actor(r.Hunter[last], lastHeading(r.Hunter)).As(Hunter), Actor(r.Prey[last], lastHeading(r.Prey)).As(Target))
	}
	if detailed {
		sightLayer = sightLayer.listed(word("sight-line").with(interval))
		if len(aims) > 0 {
			aimLayer = aimLayer.listed(word("aim"))
		}
		if r.Caught {
			end = end.labelled(word("caught-at-place").with(coordinates(r.Prey[last])))
		}
	}
	f := Plane(sightLayer, preyLayer, hunterLayer, aimLayer, end).Add(times...)
	near := f.content()
	near = near.Grow(near.Width()/3, near.Height()/3)
	for _, aim := range aims {
		if near.Holds(aim) {
			f.Cover(Point(aim))
		}
	}
	f.alt = word("chase-alt").with(coordinates(r.Hunter[0]), coordinates(r.Prey[0]), chaseOutcome(r))
	return f
}

func aimsAhead(r chase.Result, k int) bool {
	return k < len(r.Aims) && !r.Aims[k].Near(r.Prey[k], 1e-9)
}

// leads reports whether the hunter's aim is worth drawing. Even a direct
// pursuer aims ahead in its last step or so.
func leads(r chase.Result) bool {
	ahead := 0
	for k := range r.Prey {
		if aimsAhead(r, k) {
			ahead++
		}
	}
	return 4*ahead > len(r.Aims)
}

// stepAt returns the step in which time t falls, and how far through it t is.
func stepAt(times []float64, t float64) (k int, share float64) {
	k, _ = slices.BinarySearch(times, t+1e-9*math.Abs(t)+1e-12)
	if k = max(k-1, 0); k+1 < len(times) && times[k+1] > times[k] {
		share = max(0, (t-times[k])/(times[k+1]-times[k]))
	}
	return k, share
}

// timedPath draws a path with small markers on the ticks. A very long path is sampled.
func timedPath(path, ticks []mathkit.Vec2) Layer {
	if stride := len(path) / 20_000; stride > 1 {
		var sample []mathkit.Vec2
		for i := 0; i < len(path); i += stride {
			sample = append(sample, path[i])
		}
		path = append(sample, path[len(path)-1])
	}
	return Group(Path(path...), newLayer("Path", ticks, func(p *pen) { p.marks(1.2*tickRadius, p.projectAll(ticks)...) }))
}

// aside writes a small note near a point, toward the given side, if there is room.
func aside(at, toward mathkit.Vec2, text string) Layer {
	return newLayer("Text", []mathkit.Vec2{at}, func(p *pen) {
		p.note(text, true, layout.Anchor{At: p.project(at), Toward: p.direction(toward), Gap: 4.5})
	})
}

// firstHeading returns the direction in which a path first moves, or zero.
func firstHeading(path []mathkit.Vec2) mathkit.Vec2 {
	for _, p := range path {
		if p != path[0] {
			return unit(p.Sub(path[0]))
		}
	}
	return mathkit.Vec2{}
}

func lastHeading(path []mathkit.Vec2) mathkit.Vec2 {
	back := slices.Clone(path)
	slices.Reverse(back)
	return firstHeading(back).Neg()
}

// coordinates writes a point for a label, without the dust of rounding errors.
func coordinates(p mathkit.Vec2) string {
	dust := 1e-9 * max(math.Abs(p.X), math.Abs(p.Y))
	number := func(v float64) string {
		if math.Abs(v) < dust {
			v = 0
		}
		return layout.Number(v, 4)
	}
	return "(" + number(p.X) + ", " + number(p.Y) + ")"
}
