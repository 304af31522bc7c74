package main

import (
	"cmp"
	"math/big"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/rollreport"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

// pilotTrials is the size of the sample that stands in for exact chances which are missing, when bars are chosen.
const pilotTrials = 2048

// A game is one expression, with what has been counted and rolled of it.
type game struct {
	// The report is in two halves, since the exact one is slow to word and never changes.
	exact, sampled   rollreport.Report
	chances          bins.Series
	summary, players rollreport.Table // of the exact half
	exactMedian      float64
	description      string // in a sentence, once it is counted
	note             string // of an endless tail, or that there are too many cases to count
	lastAsked        query
	lastAnswer       string // the exact one

	tally         prob.Tally
	before, pilot prob.Sample // before is the sample that the current one followed
}

func newGame(language string, dice prob.Dice) *game {
	report := rollreport.Report{Lang: language, Dice: dice}
	return &game{exact: report, sampled: report, summary: report.Summary(), players: report.Players(), tally: prob.Tally{Dice: dice}}
}

func (g *game) counted() bool { return !g.chances.Empty() }

func (g *game) count() {
	g.exact.Exact, _ = g.exact.Dice.Dist() // what is too large to count is sampled only
	g.chances, g.summary, g.players = bins.Exact(g.exact.Exact), g.exact.Summary(), g.exact.Players()
	g.exactMedian, _ = g.exact.Exact.Quantile(big.NewRat(1, 2))
	if g.counted() {
		g.description = g.sentence(g.exact.Exact.Quantile, g.summary.Rows[0].Exact)
	}
	g.note, g.lastAsked = cmp.Or(g.exact.SampledOnlyNote(), g.exact.TailNote()), query{}
}

// useSeed forgets the trials of another seed, and rolls the pilot if one is needed.
func (g *game) useSeed(seed uint64) (err error) {
	if seed != g.tally.Seed {
		g.tally, g.sampled.Sample, g.before, g.pilot = prob.Tally{Dice: g.tally.Dice, Seed: seed}, prob.Sample{}, prob.Sample{}, prob.Sample{}
	}
	if !g.counted() && g.pilot.Trials() == 0 {
		g.pilot, err = prob.Experiment{Trials: pilotTrials, Seed: seed}.Roll(g.tally.Dice)
	}
	return err
}

// recall makes the sample one of so many trials, if that needs no rolling.
func (g *game) recall(trials int) bool {
	if trials == g.before.Trials() { // the page paused while the next sample was on its way
		g.sampled.Sample, g.before = g.before, g.sampled.Sample
	}
	return trials == g.sampled.Sample.Trials()
}

// outline returns the best that is known of the distribution's shape.
func (g *game) outline() bins.Series {
	switch {
	case g.counted():
		return g.chances
	case g.sampled.Sample.Trials() > pilotTrials:
		return bins.Sampled(g.sampled.Sample)
	}
	return bins.Sampled(g.pilot)
}

// describe says in a sentence what the histogram shows of the game.
func (g *game) describe() string {
	if g.counted() {
		return g.description
	}
	best := g.sampled
	if best.Sample.Trials() < pilotTrials {
		best.Sample = g.pilot
	}
	return g.sentence(best.Sample.Quantile, "≈"+best.Summary().Rows[0].Sampled)
}

// sentence gives the chance of a comparison, or else where the results lie.
func (g *game) sentence(quantile func(*big.Rat) (float64, error), chance string) string {
	values := []string{g.exact.Dice.String()}
	if g.exact.Dice.IsComparison() {
		return words.Get(g.exact.Lang, "experiments.alt-comparison", append(values, chance)...)
	}
	for _, percent := range []float64{5, 50, 95} {
		text := words.Get(g.exact.Lang, "roll.not-listed")
		if x, err := quantile(prob.Percent(percent)); err == nil {
			text = rollreport.Decimal(x)
		}
		values = append(values, text)
	}
	return words.Get(g.exact.Lang, "experiments.alt-results", values...)
}

// latest returns the result of the last trial, if the sample has grown by that one alone.
func (g *game) latest() (x float64, ok bool) {
	now := g.sampled.Sample
	if now.Trials() != g.before.Trials()+1 {
		return 0, false
	}
	outcomes, counts := now.Outcomes(), now.Counts()
	earlier, earlierCounts := g.before.Outcomes(), g.before.Counts()
	i := 0
	for i < len(earlier) && earlier[i] == outcomes[i] && earlierCounts[i] == counts[i] {
		i++
	}
	return outcomes[i], true
}
