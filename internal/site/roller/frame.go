package main

import (
	"math"
	"slices"

	"example.com/dotcross/internal/bins"
)

// A frame is the bars that the games share. Exact chances alone decide it, if there are any, so it keeps still while a sample grows.
type frame struct {
	bins.Bins
	room    int       // the bars that were asked for
	listed  []float64 // if it is set, these outcomes have a bar each, side by side and not to scale
	bars    []bar
	spans   []span      // of each bar
	heights [][]float64 // of each game's outline
}

// A span is the lowest and the highest outcome in a bar. That of an empty bar has low above high.
type span struct{ low, high float64 }

// A bar is named by the outcomes that it holds. Its fields are empty if it holds none.
type bar struct {
	Label string `json:"label"`
	Low   string `json:"low"` // as it would be typed in the question
	High  string `json:"high"`
	Tail  bool   `json:"tail"` // it holds a whole tail, however long
}

func (s *session) every(holds func(*game) bool) bool {
	return !slices.ContainsFunc(s.games, func(g *game) bool { return !holds(g) })
}

func (s *session) allComparisons() bool {
	return s.every(func(g *game) bool { return g.exact.Dice.IsComparison() })
}

// mostListed is how many far-apart outcomes, such as a loot table's, are set side by side.
const mostListed = 10

func (s *session) chooseFrame(room int) {
	if s.frame.room == room && s.every((*game).counted) {
		return
	}
	var outlines []bins.Series
	for _, g := range s.games {
		outlines = append(outlines, g.outline())
	}
	f := frame{room: room}
	if s.allComparisons() {
		f.Bins = bins.Bins{Start: -0.5, Width: 1, Count: 2}
		f.bars = []bar{{Label: s.word("experiments.no")}, {Label: s.word("experiments.yes")}}
	} else {
		outcomes, complete := bins.Outcomes(outlines...), s.every((*game).counted)
		f.Bins = bins.Focus(room, outlines...)
		if complete && len(outcomes) <= mostListed && (f.Grouped || f.OpenBelow || f.OpenAbove || f.Count > 4*len(outcomes)) {
			f.Bins, f.listed = bins.Bins{Width: 1, Count: len(outcomes)}, outcomes
		}
		f.nameBars(outcomes, complete)
	}
	for _, outline := range outlines {
		f.heights = append(f.heights, f.Heights(outline))
	}
	s.frame = f
}

// Index returns the bar that holds x or, if it falls between listed outcomes, the next one.
func (f *frame) Index(x float64) int {
	if f.listed == nil {
		return f.Bins.Index(x)
	}
	i, _ := slices.BinarySearch(f.listed, x)
	return i
}

// Heights returns the share of a series that falls in each bar.
func (f *frame) Heights(s bins.Series) []float64 {
	heights := make([]float64, f.Count)
	for i, x := range s.Outcomes {
		if at := f.Index(x); at >= 0 && at < f.Count {
			heights[at] += s.Shares[i]
		}
	}
	return heights
}

// nameBars finds what each bar holds of the ascending outcomes, which are either all that there are or a sample's.
func (f *frame) nameBars(outcomes []float64, complete bool) {
	f.spans = slices.Repeat([]span{{math.Inf(1), math.Inf(-1)}}, f.Count)
	for _, x := range outcomes {
		if i := f.Index(x); i >= 0 && i < f.Count {
			f.spans[i] = span{min(f.spans[i].low, x), max(f.spans[i].high, x)}
		}
	}
	whole := !slices.ContainsFunc(outcomes, func(x float64) bool { return x != math.Round(x) })
	f.bars = make([]bar, f.Count)
	for i, held := range f.spans {
		if held.low > held.high {
			continue
		}
		below, above := f.OpenBelow && i == 0, f.OpenAbove && i == f.Count-1
		if !complete && whole && f.Grouped && !below && !above {
			low, high := f.WholeEnds(i)
			held = span{min(held.low, low), max(held.high, high)}
			f.spans[i] = held
		}
		// A label is not rounded, since it gets typed: at least 0.6667 would leave out 2/3.
		b := bar{Low: writeNumber(held.low), High: writeNumber(held.high), Tail: below || above}
		b.Label = b.Low
		switch {
		case held.low == held.high && complete:
		case above:
			b.Label = "≥ " + b.Label
		case below:
			b.Label = "≤ " + b.High
		case held.low != held.high:
			b.Label += " – " + b.High
		}
		f.bars[i] = b
	}
}

// edge returns the place, in bars from the left, that parts the outcomes which answer a query from the rest.
func (f *frame) edge(q query) float64 {
	i := f.Index(q.x)
	if i < 0 || i >= f.Count {
		return float64(max(0, i))
	}
	held := f.spans[i]
	switch {
	case held.low > held.high:
	case q.x < held.low, q.x == held.low && q.side == atLeast:
		return float64(i)
	case q.x > held.high, q.x == held.high && q.side == atMost:
		return float64(i + 1)
	case f.bars[i].Tail:
		return float64(i) + 0.5
	}
	return (q.x - f.Start) / f.Width
}
