package plots

import (
	"fmt"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/plots/internal/layout"
)

// mostScenes is the number of frames beyond which the record of a chase or a guard is sampled.
const mostScenes = 240

// animateRecord returns an animation of a record with one entry for each of
// the times. It takes as long to play as they span, within 3 to 20 seconds.
func animateRecord(times []float64, scene func(k int) *Figure) *Animation {
	var entries []int
	last := len(times) - 1
	for k := 0; k < last; k += (last + mostScenes - 1) / mostScenes {
		entries = append(entries, k)
	}
	entries = append(entries, last)
	a := Animate(len(entries), func(i int) *Figure { return scene(entries[i]) })
	decimals := 2 // The same in every caption, so that the digits hold still.
	for gap := (times[last] - times[0]) / float64(len(entries)); gap > 0 && gap < 0.005 && decimals < 9; gap *= 10 {
		decimals++
	}
	for i := range a.captions {
		a.captions[i] = verbatim(fmt.Sprintf("t = %.*f", decimals, times[entries[i]]))
	}
	a.name = word("time")
	return a.Rate(float64(len(entries)) / min(max(times[last]-times[0], 3), 20))
}

// AnimateChase plays a chase: the two actors with their trails, marked at equal
// steps of time, the sight line between them, and the point that the hunter aims
// at. It has a frame for each step, or for every few if there are over 240.
func AnimateChase(r chase.Result) *Animation {
	whole := Chase(r)
	if err := whole.check(); err != nil {
		return new(Animation).fail(err)
	}
	leading := leads(r)
	reach := whole.content()
	ticks := layout.Multiples(tickInterval(r.Time), 0, r.Time)
	actor := func(path []mathkit.Vec2, k int, name phrase) Layer {
		var marks, trail []mathkit.Vec2
		for _, t := range ticks {
			if step, share := stepAt(r.Times, t); t <= r.Times[k] {
				marks = append(marks, path[step].Lerp(path[min(step+1, len(path)-1)], share))
			}
		}
		for i := 0; i < k; i += 1 + len(path)/1000 {
			trail = append(trail, path[i])
		}
		heading := lastHeading(append(slices.Clip(trail), path[max(k-1, 0)], path[k]))
		if k == 0 {
			heading = firstHeading(path)
		}
		return Group(timedPath(append(trail, path[k]), marks).listed(name), Actor(path[k], heading))
	}
	a := animateRecord(r.Times, func(k int) *Figure {
		f := Plane(
			Segment(r.Hunter[k], r.Prey[k]).As(Guide),
			actor(r.Prey, k, word("prey")).As(Target),
			actor(r.Hunter, k, word("hunter")).As(Hunter),
		).Cover(Point(reach.Min, reach.Max))
		if leading {
			aim := Point()
			if k < len(r.Aims) {
				aim = Group(Point(r.Aims[k]), Segment(r.Hunter[k], r.Aims[k]).Width(0.7))
			}
			f.Add(aim.As(Estimate).Clipped().listed(word("aim")))
		}
		f.title = word("distance").with(layout.Number(r.Hunter[k].Dist(r.Prey[k]), 3))
		if k == len(r.Times)-1 {
			f.title = word("not-caught")
			if r.Caught {
				f.title = word("caught")
				f.Add(Point(r.Prey[k]).As(Exact))
			}
		}
		return f
	})
	a.alt = whole.alt
	return a
}
