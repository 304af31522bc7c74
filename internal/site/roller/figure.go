package main

import (
	"slices"
	"strings"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/words"
)

// A figure is a histogram, ready to be scaled and drawn.
type figure struct {
	Start   float64  `json:"start"` // the left edge of the first bar
	Width   float64  `json:"width"`
	Grouped bool     `json:"grouped"`
	Listed  bool     `json:"listed"` // the bars are not to scale, so only their own labels can stand under them
	Bars    []bar    `json:"bars"`
	Series  []series `json:"series"`
	Across  string   `json:"across"` // the names of the axes
	Up      string   `json:"up"`
	Counts  bool     `json:"counts"` // heights are numbers of trials, and not per cent
	Alt     string   `json:"alt"`
}

// A series is one game's height in each bar.
type series struct {
	Exact   []float64 `json:"exact"`   // nil if it is not counted
	Missing string    `json:"missing"` // why it is not
	Sampled []float64 `json:"sampled"`
	Latest  int       `json:"latest"` // the bar that the last trial fell in, while they come one at a time; or -1
}

// figure describes the histogram.
//
// As a share, a first trial would be a bar of 100 % that flattens the exact chances. So the first
// trials are drawn as counts, under the counts that are expected of a round number of them.
// At that number both are in the same proportion as the shares, which are drawn from then on.
func (s *session) figure() figure {
	f, trials := s.frame, s.games[0].sampled.Sample.Trials()
	fig := figure{Start: f.Start, Width: f.Width, Grouped: f.Grouped, Listed: f.listed != nil, Bars: f.bars, Across: s.word("roll.result"), Up: s.word("plots.chance-axis")}
	if s.every(func(g *game) bool { return g.exact.Dice.CountsTries() }) {
		fig.Across = s.word("roll.tries")
	}
	if f.Grouped && f.Count > 1 {
		fig.Across = s.word("experiments.grouped", fig.Across, rollreport.Decimal(f.Width))
	}
	exactScale, sampledScale := 100.0, 100.0
	if first := firstTrials(slices.Max(slices.Concat(f.heights...))); trials < first {
		fig.Counts, fig.Up = true, s.word("experiments.count-axis", words.Thousands(first))
		exactScale, sampledScale = float64(first), float64(trials)
	}
	var sentences []string
	for i, g := range s.games {
		one := series{Sampled: scaled(f.Heights(bins.Sampled(g.sampled.Sample)), sampledScale), Latest: -1}
		switch {
		case g.counted():
			one.Exact = scaled(f.heights[i], exactScale)
		case s.counting:
			one.Missing = s.word("experiments.counting")
		default:
			one.Missing = s.word("experiments.not-counted")
		}
		if x, ok := g.latest(); ok {
			one.Latest = f.Index(x)
		}
		fig.Series = append(fig.Series, one)
		sentences = append(sentences, g.describe())
	}
	fig.Alt = s.word("experiments.alt", rollreport.Trials(s.language, trials), strings.Join(sentences, " "))
	return fig
}

// firstTrials returns a round number of trials of which about ten fall in the tallest bar, which has the given chance.
func firstTrials(tallest float64) int {
	for _, n := range []int{20, 50, 100, 200, 500} {
		if float64(n)*tallest >= 8 {
			return n
		}
	}
	return 1000
}

func scaled(shares []float64, scale float64) []float64 {
	heights := make([]float64, len(shares))
	for i, share := range shares {
		heights[i] = share * scale
	}
	return heights
}
