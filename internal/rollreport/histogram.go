package rollreport

import (
	"math"
	"slices"

	"example.com/dotcross/internal/bins"
)

// A Bar is one row of a histogram: a result, or a run of neighbouring ones, with its chance.
type Bar struct {
	Row
	// AtMost is the chance of this row or an earlier one, and AtLeast of this row
	// or a later one. They are exact if the report is counted, and otherwise sampled.
	AtMost, AtLeast string
	// Share and OwnShare are the parts of the two samples that the row holds, from 0 to 1.
	Share, OwnShare float64
}

// A span is the results from low to high. An end that takes in a whole tail is open.
type span struct {
	low, high            float64
	openBelow, openAbove bool
}

// Histogram returns a heading and about most bars at the most. A long or endless tail is one bar.
func (r Report) Histogram(most int) (heading Bar, bars []Bar) {
	exact, sampled := bins.Pair(r.Exact, r.Sample)
	own := bins.Observed(r.Own)
	name := r.word("result")
	if r.Dice.CountsTries() {
		name = r.word("tries")
	}
	heading = Bar{Row: r.heading(name), AtMost: r.word("at-most"), AtLeast: r.word("at-least")}

	below, above := r.Exact.Endless()
	spans := chooseSpans(most, exact, sampled, own)
	if len(spans) > 1 {
		first, last := &spans[0], &spans[len(spans)-1]
		first.openBelow = below || first.openBelow && first.low < first.high
		last.openAbove = above || last.openAbove && last.low < last.high
	}
	chances, shares, ownShares := listing{exact, below, above}, listing{Series: sampled}, listing{Series: own}
	cumulative := chances
	if exact.Empty() {
		cumulative = shares
	}
	for _, s := range spans {
		low, high := s.low, s.high
		if s.openBelow {
			low = math.Inf(-1)
		}
		if s.openAbove {
			high = math.Inf(1)
		}
		bar := Bar{Row: Row{Name: r.spanName(s)}}
		_, bar.Exact = chances.between(low, high)
		bar.Share, bar.Sampled = shares.between(low, high)
		bar.OwnShare, bar.Own = ownShares.between(low, high)
		_, bar.AtMost = cumulative.between(math.Inf(-1), high)
		_, bar.AtLeast = cumulative.between(low, math.Inf(1))
		bars = append(bars, bar)
	}
	return heading, bars
}

// chooseSpans gives each outcome a row if they are few, and otherwise each bin that holds any.
func chooseSpans(most int, exact, sampled, own bins.Series) (spans []span) {
	outcomes := bins.Outcomes(exact, sampled, own)
	allWhole := !slices.ContainsFunc(outcomes, func(x float64) bool { return x != math.Round(x) })
	if len(outcomes) <= most && !exact.Empty() {
		for _, x := range outcomes {
			spans = append(spans, span{low: x, high: x})
		}
		return spans
	}
	b, last := bins.Focus(most, exact, sampled, own), -1
	for _, x := range outcomes {
		i := b.Index(x)
		if i < 0 || i >= b.Count {
			continue
		}
		if i != last {
			s := span{low: x, high: x, openBelow: b.OpenBelow && i == 0, openAbove: b.OpenAbove && i == b.Count-1}
			if exact.Empty() && b.Grouped && allWhole && math.Abs(x-b.Centre(i)) <= b.Width/2 && math.Abs(x) < 1e15 {
				low, high := b.WholeEnds(i)
				s.low, s.high = min(x, low), high
			}
			spans, last = append(spans, s), i
		}
		spans[len(spans)-1].high = max(x, spans[len(spans)-1].high)
	}
	return spans
}

func (r Report) spanName(s span) string {
	switch low, high := Decimal(s.low), Decimal(s.high); {
	case s.openAbove:
		return r.word("or-more", low)
	case s.openBelow:
		return r.word("or-less", high)
	case s.low != s.high:
		return r.word("range", low, high)
	default:
		return low
	}
}

// A listing is a series that may go on beyond its outcomes, with too little chance to show in a table.
type listing struct {
	bins.Series
	below, above bool
}

// between returns the share of the outcomes from low to high, and its text, which is "" for an empty series.
func (t listing) between(low, high float64) (share float64, text string) {
	if t.Empty() {
		return 0, ""
	}
	from, to := t.Range(low, high)
	for _, part := range t.Shares[from:to] {
		share += part
	}
	none := from == to && (!t.below || from > 0) && (!t.above || to < len(t.Outcomes))
	all := to-from == len(t.Outcomes) && (!t.below || math.IsInf(low, -1)) && (!t.above || math.IsInf(high, 1))
	return share, roundedPercent(share, none, all)
}
