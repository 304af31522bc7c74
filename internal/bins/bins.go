// Package bins chooses the bars of a histogram, for figures and for the terminal.
//
// Dice give evenly spaced outcomes. Bars of an arbitrary width would hold now
// three of them and now four, and show ripples that are not there. So each bar
// here holds one outcome or, if they are too many, equally many.
package bins

import (
	"cmp"
	"math"
	"slices"

	"example.com/dotcross/mathkit/prob"
)

// TableRows is about how many groups a printed table has. A figure of few results has the same ones.
const TableRows = 32

// A Series is a list of outcomes in ascending order, each with its share of the whole.
type Series struct {
	Outcomes, Shares []float64
	trials           int  // 0 for an exact distribution
	observed         bool // whether it is [Observed]
}

// Exact returns the series of a distribution.
func Exact(d prob.Dist) Series { return Series{Outcomes: d.Outcomes(), Shares: d.Chances()} }

// Sampled returns the series of a sample.
func Sampled(s prob.Sample) Series {
	series := Series{Outcomes: s.Outcomes(), trials: s.Trials()}
	for _, n := range s.Counts() {
		series.Shares = append(series.Shares, float64(n)/float64(s.Trials()))
	}
	return series
}

// Observed returns the series of results that are held against another series. [Focus] finds
// room for them, but takes the width and the edges of its bars from the others.
func Observed(s prob.Sample) Series {
	series := Sampled(s)
	series.observed = true
	return series
}

// Pair returns the series of a distribution and of a sample, which is [Observed] if it can have come from that distribution.
func Pair(d prob.Dist, s prob.Sample) (exact, sampled Series) {
	exact, sampled = Exact(d), Sampled(s)
	below, above := d.Endless()
	sampled.observed = !slices.ContainsFunc(sampled.Outcomes, func(x float64) bool {
		at, listed := slices.BinarySearch(exact.Outcomes, x)
		return !listed && (!below || at > 0) && (!above || at < len(exact.Outcomes))
	})
	return exact, sampled
}

// Empty reports whether the series has no outcomes.
func (s Series) Empty() bool { return len(s.Outcomes) == 0 }

// Range returns the indexes between which the outcomes from low to high lie.
func (s Series) Range(low, high float64) (from, to int) {
	from, _ = slices.BinarySearch(s.Outcomes, low)
	to, found := slices.BinarySearch(s.Outcomes, high)
	if found {
		to++
	}
	return from, to
}

// visible returns the range worth showing: all of a sample, and all but one
// chance in 100 000 at each end of a distribution.
func (s Series) visible() (low, high float64) {
	const negligible = 1e-5
	first, last := 0, len(s.Outcomes)-1
	if s.trials == 0 {
		for tail := s.Shares[first]; tail < negligible; tail += s.Shares[first] {
			first++
		}
		for tail := s.Shares[last]; tail < negligible; tail += s.Shares[last] {
			last--
		}
	}
	return s.Outcomes[first], s.Outcomes[last]
}

// Bins are Count bars of one Width, side by side from the edge at Start.
type Bins struct {
	Start, Width float64
	Count        int
	Grouped      bool // whether a bar can hold more than one outcome
	// OpenBelow and OpenAbove say that the first or the last bar holds a whole tail, however long.
	OpenBelow, OpenAbove bool
}

// Centre returns the middle of bar i.
func (b Bins) Centre(i int) float64 { return b.Start + (float64(i)+0.5)*b.Width }

// WholeEnds returns the lowest and the highest whole number in bar i, either of which a sample may have missed.
func (b Bins) WholeEnds(i int) (low, high float64) {
	return math.Ceil(b.Centre(i) - b.Width/2), math.Ceil(b.Centre(i)+b.Width/2) - 1
}

// Index returns the bar that holds x, which is outside 0 to Count−1 for the
// negligible tails. An outcome on an edge belongs to the bar on its right.
func (b Bins) Index(x float64) int {
	first, last := -1.0, float64(b.Count)
	if b.OpenBelow {
		first++
	}
	if b.OpenAbove {
		last--
	}
	return int(max(first, min(last, math.Floor((x-b.Start)/b.Width+1e-7))))
}

// Heights returns the share of the series that falls in each bar.
func (b Bins) Heights(s Series) []float64 {
	heights := make([]float64, b.Count)
	for i, x := range s.Outcomes {
		if at := b.Index(x); at >= 0 && at < b.Count {
			heights[at] += s.Shares[i]
		}
	}
	return heights
}

// Choose returns bins that suit all the series at once: up to most of them, or
// one more to line up on round numbers. With no outcomes there are no bins.
func Choose(most int, series ...Series) Bins {
	series = slices.DeleteFunc(slices.Clone(series), Series.Empty)
	if len(series) == 0 {
		return Bins{Width: 1}
	}
	var all []float64
	low, high := visibleRange(series)
	trials := 0
	for _, s := range series {
		all, trials = append(all, s.Outcomes...), max(trials, s.trials)
	}
	slices.Sort(all)
	size, step := max(math.Abs(low), math.Abs(high)), spacing(all)

	// A bar for every whole number, or else for every outcome, if there is room.
	units := []float64{step}
	if !slices.ContainsFunc(all, func(x float64) bool { return x != math.Round(x) }) {
		units = []float64{1, step}
	}
	for _, unit := range units {
		for _, ends := range [][2]float64{{all[0], all[len(all)-1]}, {low, high}} {
			if count := math.Round((ends[1]-ends[0])/unit) + 1; unit > 1e-13*size && count <= float64(most) {
				return Bins{Start: ends[0] - unit/2, Width: unit, Count: int(count)}
			}
		}
	}
	if high-low <= 1e-11*size+1e-100 { // one outcome, give or take rounding
		width := max(1, size*1e-6)
		return Bins{Start: low - width/2, Width: width, Count: 1}
	}

	if step == 0 && trials > 0 { // measurements, not dice: Rice's rule, a little finer
		most = min(most, max(8, int(4*math.Cbrt(float64(trials)))))
	}
	b := grouped(series, (high-low)/float64(most), high-low)
	b.Start += math.Floor((low-b.Start)/b.Width+1e-7) * b.Width
	if b.Index(low) < 0 { // lost to rounding
		b.Start -= b.Width
	}
	b.Count = int(math.Floor((high-b.Start)/b.Width+1e-7)) + 1
	return b
}

// grouped returns a width of at least least, and one of the edges.
func grouped(series []Series, least, extent float64) Bins {
	// The series with the widest spacing decides, unless that leaves too few bars.
	steps := make([]float64, len(series))
	for i, s := range series {
		if step := spacing(s.Outcomes); step <= extent/5 && !s.observed {
			steps[i] = step
		}
	}
	step := slices.Max(steps)
	if step == 0 {
		return Bins{Width: roundUp(least), Grouped: true}
	}
	unit := step
	for k := 2.0; slices.ContainsFunc(steps, func(s float64) bool { return s > 0 && !whole(unit/s) }); k++ {
		if unit = k * step; unit > extent/5 {
			unit = step
			break
		}
	}
	b := Bins{Width: roundUp(least), Grouped: true}
	if b.Width < unit || !whole(b.Width/unit) {
		b.Width = unit * roundUp(max(1, least/unit))
	}

	// Of those, the one that starts most steeply leads, since a part of its first bar would look like a dip.
	var lead Series
	opening := -1.0
	for i, s := range series {
		if steps[i] != step {
			continue
		}
		if height := (Bins{Start: s.Outcomes[0] - step/2, Width: b.Width, Count: 1}).Heights(s)[0]; height > opening {
			lead, opening = s, height
		}
	}
	switch first := lead.Outcomes[0]; {
	case opening >= b.Width/extent/4: // a sheer edge, as of 1d100, gets a full first bar
		b.Start = first - step/2
		// A sparse sample may have missed the true edge, so one just above a round number is taken to be there.
		missed := math.Mod(first-step, b.Width)
		if sparse := lead.trials > 0 && lead.Shares[0]*float64(lead.trials) < 5; sparse && missed > 0 && missed < b.Width/4 && whole(missed/step) {
			b.Start -= missed
		}
	case b.Width == 1 && whole(1/step) && whole(first/step): // centre on whole numbers
		b.Start = -0.5
	default:
		b.Start = math.Mod(first+step/2, step) - step
	}
	return b
}

// spacing returns the step of an evenly spaced row of numbers that holds all
// of the ascending outcomes, or 0 if there is none worth the name.
func spacing(outcomes []float64) float64 {
	first, last := outcomes[0], outcomes[len(outcomes)-1]
	noise := 1e-15*max(math.Abs(first), math.Abs(last)) + 1e-12*(last-first) + 1e-100
	gap := 0.0
	for i := 1; i < len(outcomes); i++ {
		if d := outcomes[i] - outcomes[i-1]; d > noise {
			gap = min(d, cmp.Or(gap, d))
		}
	}
	if gap == 0 {
		return 0
	}
	for parts := 1.0; parts <= 60 && (last-first)/gap*parts <= 1e7; parts++ {
		step := (last - first) / math.Round((last-first)/gap*parts)
		if !slices.ContainsFunc(outcomes, func(x float64) bool { return !whole((x - first) / step) }) {
			return step
		}
	}
	return 0
}

func whole(x float64) bool { return math.Abs(x-math.Round(x)) < 1e-6 }

// roundUp returns the first of 1, 2, 5, 10, 20, … (or 0.1, 0.2, …) that is at least x.
func roundUp(x float64) float64 {
	decade := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, m := range []float64{1, 2, 5} {
		if m*decade >= x*(1-1e-9) {
			return m * decade
		}
	}
	return 10 * decade
}
