package bins

import (
	"math"
	"slices"
)

const (
	// fewBars are shown in full, since they leave room for any tail.
	fewBars = 32
	// tailShare is the most that a long tail holds, so that the 99 % quantile is not in it.
	tailShare = 0.005
	// longTail is the length of a tail, over that of the rest, from which it counts as long.
	// A bell's tail is a third as long as its body, and that of a wait for a drop is longer than it.
	longTail = 0.75
)

// Outcomes returns every outcome of any of the series, in ascending order.
func Outcomes(series ...Series) []float64 {
	var all []float64
	for _, s := range series {
		all = append(all, s.Outcomes...)
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Focus is like [Choose], but gathers a long thin tail, or a few outcomes far
// from the rest, into one more bar, so that they do not squash the others.
// [Observed] series only add bars at the ends.
func Focus(most int, series ...Series) Bins {
	observed := slices.DeleteFunc(slices.Clone(series), func(s Series) bool { return !s.observed })
	series = slices.DeleteFunc(slices.Clone(series), func(s Series) bool { return s.Empty() || s.observed })
	b, possible := focus(most, series), Outcomes(series...)
	if seen := Outcomes(observed...); len(seen) > 0 && len(possible) > 0 {
		b = b.holding(seen[0], possible).holding(seen[len(seen)-1], possible)
	}
	return b
}

// holding returns the bins with room for x: a few more bars if it is near, and otherwise an open one.
// A group that would hold none of the possible outcomes is open too, so that it is labelled.
func (b Bins) holding(x float64, possible []float64) Bins {
	at := math.Floor((x-b.Start)/b.Width + 1e-7)
	if i := b.Index(x); i >= 0 && i < b.Count {
		return b
	}
	more := max(-at, at+1-float64(b.Count))
	open := more > float64(max(2, b.Count/3)) || b.Grouped && (x < possible[0] || x > possible[len(possible)-1])
	if open {
		more = 1
	}
	if b.Count += int(more); at < 0 {
		b.Start, b.OpenBelow = b.Start-more*b.Width, open
	} else {
		b.OpenAbove = open
	}
	return b
}

func focus(most int, series []Series) Bins {
	b := Choose(most, series...)
	if !b.Grouped && b.Count <= fewBars {
		return b
	}
	nearLow, nearHigh := -beforeGap(mirrored(series)), beforeGap(series)
	near := between(series, nearLow, nearHigh)
	low, high := Body(near...)
	low, high = max(low, nearLow), min(high, nearHigh)
	if math.IsInf(low, 0) && math.IsInf(high, 0) {
		return b
	}
	b = Choose(most, between(near, low, high)...)
	all := Outcomes(series...)
	if !math.IsInf(high, 0) && b.Index(all[len(all)-1]) == b.Count {
		b.Count, b.OpenAbove = b.Count+1, true
	}
	if !math.IsInf(low, 0) && b.Index(all[0]) < 0 {
		b.Start, b.Count, b.OpenBelow = b.Start-b.Width, b.Count+1, true
	}
	return b
}

// Body returns the range of the series without their long thin tails. An end that has none is infinite.
func Body(series ...Series) (low, high float64) {
	series = slices.DeleteFunc(slices.Clone(series), Series.Empty)
	least, greatest := visibleRange(series)
	low, high = -quantile(mirrored(series), 1-tailShare), quantile(series, 1-tailShare)
	long := longTail * (high - low)
	if long == 0 || low-least < long {
		low = math.Inf(-1)
	}
	if long == 0 || greatest-high < long {
		high = math.Inf(1)
	}
	return low, high
}

// beforeGap returns the outcome after which comes a gap twice as wide as all
// before it, with at most a quarter of any series beyond. It is +Inf if there is none.
func beforeGap(series []Series) float64 {
	var shown []Series
	for _, s := range series {
		low, high := s.visible()
		shown = append(shown, between([]Series{s}, low, high)...)
	}
	all, from := Outcomes(shown...), quantile(series, 0.75)
	for i := 1; i+1 < len(all); i++ {
		if all[i] >= from && all[i+1]-all[i] > 2*(all[i]-all[0]) {
			return all[i]
		}
	}
	return math.Inf(1)
}

func visibleRange(series []Series) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, s := range series {
		from, to := s.visible()
		low, high = min(low, from), max(high, to)
	}
	return low, high
}

// quantile returns the smallest outcome that has the given share of every series at or below it.
func quantile(series []Series, share float64) float64 {
	x := math.Inf(-1)
	for _, s := range series {
		total := 0.0
		for _, part := range s.Shares {
			total += part
		}
		i := 0
		for reached := s.Shares[0]; reached < share*total; reached += s.Shares[i] {
			i++
		}
		x = max(x, s.Outcomes[i])
	}
	return x
}

// between returns the part of each series from low to high.
func between(series []Series, low, high float64) []Series {
	parts := make([]Series, len(series))
	for i, s := range series {
		from, to := s.Range(low, high)
		parts[i] = Series{Outcomes: s.Outcomes[from:to], Shares: s.Shares[from:to], trials: s.trials}
	}
	return parts
}

// mirrored returns the series of −X for each series of X.
func mirrored(series []Series) []Series {
	images := make([]Series, len(series))
	for i, s := range series {
		images[i].trials = s.trials
		for j, x := range slices.Backward(s.Outcomes) {
			images[i].Outcomes, images[i].Shares = append(images[i].Outcomes, -x), append(images[i].Shares, s.Shares[j])
		}
	}
	return images
}
