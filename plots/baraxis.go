package plots

import (
	"math"
	"slices"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

const (
	mostBars     = 120
	numberedBars = 24 // the most that each have their number on the axis
)

// A barAxis says where the bars of a histogram stand.
type barAxis struct {
	bins.Bins
	listed []float64 // if set, bar i holds this outcome alone, and stands at x = i
}

// newBarAxis chooses the bars. If mayList, a few outcomes that would share a
// bar or be lost among empty ones are listed side by side instead.
func newBarAxis(most int, mayList bool, series []bins.Series) barAxis {
	b := bins.Focus(most, series...)
	if outcomes := bins.Outcomes(series...); mayList && len(outcomes) >= 3 && len(outcomes) <= numberedBars {
		var gaps []float64
		for i, x := range outcomes[1:] {
			gaps = append(gaps, x-outcomes[i])
		}
		toScale := bins.Choose(most, series...)
		farApart := slices.Max(gaps) > 1.5*slices.Min(gaps) && (toScale.Grouped || toScale.Count > max(numberedBars, 4*len(outcomes)))
		// A result that cannot be, such as 2.5 on a die, must not pass for its neighbour.
		astray := !b.Grouped && slices.ContainsFunc(outcomes, func(x float64) bool {
			i := b.Index(x)
			return i >= 0 && i < b.Count && !(barAxis{Bins: b}).isOpen(i) && math.Abs(x-b.Centre(i)) > 1e-3*b.Width
		})
		if farApart || astray {
			return barAxis{bins.Bins{Start: -0.5, Width: 1, Count: len(outcomes)}, outcomes}
		}
	}
	return barAxis{Bins: b}
}

func (b barAxis) barWidth() float64 {
	if b.Grouped {
		return b.Width
	}
	return 0.84 * b.Width
}

func (b barAxis) heights(s bins.Series) []float64 {
	if b.listed == nil {
		return b.Heights(s)
	}
	heights := make([]float64, b.Count)
	for i, x := range s.Outcomes {
		at, _ := slices.BinarySearch(b.listed, x)
		heights[at] = s.Shares[i]
	}
	return heights
}

// tops returns the top of each bar that has a height, moved sideways by shift.
func (b barAxis) tops(s bins.Series, shift float64) (tops []mathkit.Vec2) {
	for i, share := range b.heights(s) {
		if share > 0 {
			tops = append(tops, xy(b.Centre(i)+shift, 100*share))
		}
	}
	return tops
}

func (b barAxis) isOpen(bar int) bool {
	return b.OpenBelow && bar == 0 || b.OpenAbove && bar == b.Count-1
}

// toScaleAt reports whether the result x stands at x.
func (b barAxis) toScaleAt(x float64) bool { return b.listed == nil && !b.isOpen(b.Index(x)) }

// finish gives the figure its frame and its axes, and labels each bar that holds a tail.
func (b barAxis) finish(f *Figure, series []bins.Series) {
	f.covered = append(f.covered, xy(b.Start, 0), xy(b.Start+float64(b.Count)*b.Width, 0))
	if !b.Grouped && b.Count <= numberedBars {
		f.xTicks = b.ticks()
	}
	result, tries := word("result"), word("tries")
	switch {
	case b.listed != nil:
		result, tries = word("not-to-scale").with(result), word("not-to-scale").with(tries)
	case b.Grouped:
		result, tries = word("grouped-result").with(b.Width), word("grouped-tries").with(b.Width)
	}
	f.xName, f.yName = result, word("chance-axis")
	f.inTries = func(f *Figure) { f.xName = tries }

	outcomes := bins.Outcomes(series...)
	tail := func(words phrase, end float64, alone bool) phrase {
		if alone {
			return verbatim(layout.Number(end, 8))
		}
		return words.with(layout.Number(end, 8))
	}
	if b.OpenBelow {
		last := slices.IndexFunc(outcomes, func(x float64) bool { return b.Index(x) > 0 }) - 1
		f.Add(b.label(0, series).labelled(tail(word("or-less"), outcomes[last], last == 0)))
	}
	if b.OpenAbove {
		first := slices.IndexFunc(outcomes, func(x float64) bool { return b.Index(x) == b.Count-1 })
		f.Add(b.label(b.Count-1, series).labelled(tail(word("or-more"), outcomes[first], first == len(outcomes)-1)))
	}
}

// label returns a layer that draws only its label, on a stalk above a bar.
func (b barAxis) label(bar int, series []bins.Series) Layer {
	top := xy(b.Centre(bar), 0)
	for _, s := range series {
		top.Y = max(top.Y, 100*b.heights(s)[bar])
	}
	return newLayer("Histogram", []mathkit.Vec2{top}, func(p *pen) {
		foot := p.project(top)
		head := foot.Add(xy(0, 14))
		p.line(foot, head)
		p.name(layout.Anchor{At: head, Toward: xy(float64(b.Count/2-bar)/float64(b.Count), 0.5), Gap: 1})
	}).Width(0.5)
}

// ticks numbers every bar but a tail's, or every second or third if the numbers are long.
func (b barAxis) ticks() plot.Ticker {
	ticks, longest := make([]plot.Tick, b.Count), 0
	for i := range ticks {
		centre := b.Centre(i)
		if math.Abs(centre) < 1e-9*b.Width {
			centre = 0
		}
		digits := 3 + max(0, int(math.Log10(max(1, math.Abs(centre)/b.Width))))
		ticks[i] = plot.Tick{Value: centre, Label: layout.Number(centre, digits)}
		if b.listed != nil {
			ticks[i].Label = layout.Number(b.listed[i], max(4, 1+int(math.Log10(max(1, math.Abs(b.listed[i]))))))
		}
		longest = max(longest, len([]rune(ticks[i].Label)))
	}
	var kept plot.ConstantTicks
	every := 1 + (longest+1)*b.Count/64
	for i := 0; i < len(ticks); i += every {
		if b.listed != nil { // counted from the last, which is the jackpot
			kept = append(kept, ticks[i+(len(ticks)-1)%every])
		} else if !b.isOpen(i) {
			kept = append(kept, ticks[i])
		}
	}
	return kept
}
