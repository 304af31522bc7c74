package plots

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// A Distribution is something random to draw: its exact chances, what an
// experiment saw, or both.
type Distribution struct {
	Name   string
	Exact  prob.Dist
	Sample prob.Sample
}

// MaxDistributions is how many distributions one figure compares.
const MaxDistributions = 6

// A compared is a Distribution made ready to draw.
type compared struct {
	Distribution
	exact, sampled bins.Series
}

func prepareDistributions(figure string, distributions []Distribution) ([]compared, error) {
	if n := len(distributions); n < 1 || n > MaxDistributions {
		return nil, fmt.Errorf("plots: %s has %d distributions; give from 1 to %d", figure, n, MaxDistributions)
	}
	all := make([]compared, len(distributions))
	for i, d := range distributions {
		if d.Name == "" && len(all) > 1 {
			d.Name = string(rune('A' + i))
		}
		all[i].Distribution = d
		all[i].exact, all[i].sampled = bins.Pair(d.Exact, d.Sample)
		if all[i].exact.Empty() && all[i].sampled.Empty() {
			return nil, fmt.Errorf("plots: distribution %d of %s is empty; set its Exact or its Sample, and check the error from the call that made it", i+1, figure)
		}
	}
	return all, nil
}

// moments returns the exact mean and standard deviation, or else the sampled ones.
func (c compared) moments() (mean, sd float64) {
	if c.exact.Empty() {
		return c.Sample.Mean(), c.Sample.StdDev()
	}
	return prob.Float(c.Exact.Mean()), c.Exact.StdDev()
}

// named puts the distribution's name, if it has one, before some words.
func (c compared) named(words phrase) phrase {
	if c.Name == "" {
		return words
	}
	return word("named").with(c.Name, words)
}

// inLegend is like named, but leaves out the middle of a long name, since a legend would cut off the words after it.
func (c compared) inLegend(words phrase) phrase {
	const most = 44
	if name := []rune(c.Name); len(name) > most {
		c.Name = string(name[:most/2]) + "…" + string(name[len(name)-most/2+1:])
	}
	return c.named(words)
}

// yesOrNo reports whether the outcomes are 0 and 1, as those of 2d6 >= 8 are.
func (c compared) yesOrNo() bool {
	return slices.Equal(c.exact.Outcomes, []float64{0, 1}) || c.exact.Empty() && slices.Equal(c.sampled.Outcomes, []float64{0, 1})
}

func (c compared) summary() phrase {
	mean, sd := c.moments()
	if c.yesOrNo() {
		return c.named(word("yes-summary").with(shortOfAll(100 * mean)))
	}
	return c.named(word("summary").with(layout.Number(mean, 6), sd))
}

// shortOfAll writes a chance in per cent that is known to be under 100, without rounding it up to that.
func shortOfAll(percent float64) string {
	if text := layout.Number(percent, 4); text != "100" {
		return text
	}
	return ">99.99"
}

func (c compared) sampledWords() phrase {
	return word("sampled").with(words.Thousands(c.Sample.Trials()))
}

// comparedTitle names what is compared, and summaries says how each comes out.
func comparedTitle(all []compared) (title, summaries phrase) {
	names := []string{all[0].Name}
	summaries = all[0].summary()
	for _, c := range all[1:] {
		names = append(names, c.Name)
		summaries = word("next-summary").with(summaries, c.summary())
	}
	if len(all) == 1 {
		return summaries, summaries
	}
	last := len(names) - 1
	return word("comparing").with(strings.Join(names[:last], ", "), names[last]), summaries
}

// Histogram draws how likely each outcome is, in per cent: a sample as bars
// with the exact chances marked over them, or either alone as bars.
//
// Each outcome has one bar, centred on it. Beyond 120 bars, equally many
// neighbours share each one, and exact tails with less than one chance in
// 100 000 are left out. A long thin tail is gathered into one labelled bar. A few
// exact outcomes that lie far apart, as a loot table's do, stand side by side.
// Neither is done once the figure is given layers, a frame or ticks of your own,
// which need every result at its own x. Several distributions share the same
// bars, so that their heights compare.
func Histogram(distributions ...Distribution) *Figure {
	all, err := prepareDistributions("Histogram", distributions)
	if err != nil {
		return Chart().fail(err)
	}
	var series []bins.Series
	for _, c := range all {
		series = append(series, c.exact, c.sampled)
	}
	f := histogram(all, series, newBarAxis(mostBars, allExact(all), series))
	f.inFull = func() *Figure { return histogram(all, series, barAxis{Bins: bins.Choose(mostBars, series...)}) }
	return f
}

func histogram(all []compared, series []bins.Series, b barAxis) *Figure {
	f := Chart()
	if len(all) == 1 {
		f.Add(all[0].alone(b)...)
	} else {
		for i, c := range all {
			f.Add(c.among(b, i, len(all))...)
		}
	}
	b.finish(f, series)

	title, summaries := comparedTitle(all)
	f.title, f.alt = title, word("histogram-alt").with(summaries)
	return f
}

func allExact(all []compared) bool {
	return !slices.ContainsFunc(all, func(c compared) bool { return c.exact.Empty() })
}

// InTries names the results on the axis of a [Histogram], a [Cumulative] or a
// [Vary] as numbers of tries. [Dice] and [VaryDice] do so by themselves.
func (f *Figure) InTries() *Figure {
	if f.inTries != nil {
		f.inTries(f)
		f.countsTries = true
	}
	return f
}

// inFullCopy is like showInFull, but leaves f as it is.
func (f *Figure) inFullCopy() *Figure {
	if f == nil || f.inFull == nil {
		return f
	}
	return f.Clone().showInFull()
}

// showInFull undoes any gathering, listing or cutting short of the results, so that each stands at its own x.
func (f *Figure) showInFull() *Figure {
	if f.inFull == nil {
		return f
	}
	full := f.inFull()
	if f.countsTries {
		full.InTries()
	}
	if !f.hasOwnAxes {
		f.xName = full.xName
	}
	f.layers, f.covered, f.xTicks, f.inTries, f.inFull = full.layers, full.covered, full.xTicks, full.inTries, nil
	return f
}

// Dice draws the exact [Histogram] of expressions in dice notation, as in
// Dice("1d12", "2d6"). See [prob.ParseDice].
func Dice(notations ...string) *Figure {
	var distributions []Distribution
	tries := true
	for _, notation := range notations {
		dice, err := prob.ParseDice(notation)
		if err != nil {
			return Chart().fail(fmt.Errorf("plots: %w", err))
		}
		d, err := dice.Dist()
		if err != nil {
			return Chart().fail(fmt.Errorf("plots: dice %q: %w", notation, err))
		}
		distributions = append(distributions, Distribution{Name: dice.String(), Exact: d})
		tries = tries && dice.CountsTries()
	}
	if tries {
		return Histogram(distributions...).InTries()
	}
	return Histogram(distributions...)
}

// alone draws the only distribution of a histogram, with a line at its mean.
func (c compared) alone(b barAxis) []Layer {
	width := b.barWidth()
	exact, sampled := b.tops(c.exact, 0), b.tops(c.sampled, 0)
	var layers []Layer
	switch {
	case c.sampled.Empty():
		layers = append(layers, Bars(width, exact...).As(Exact))
	case c.exact.Empty():
		layers = append(layers, Bars(width, sampled...).As(Sampled).listed(c.sampledWords()))
	default:
		layers = append(layers, Bars(width, sampled...).As(Sampled).listed(c.sampledWords()), Point(exact...).As(Exact).listed(word("exact")))
	}
	mean, _ := c.moments()
	if c.yesOrNo() || !b.toScaleAt(mean) {
		return layers
	}
	tallest := 0.0
	for _, top := range slices.Concat(exact, sampled) {
		tallest = max(tallest, top.Y)
	}
	return append(layers, Segment(xy(mean, 0), xy(mean, 1.04*tallest)).Dashed().Width(0.8).listed(word("mean")))
}

// among draws distribution i of n. Bars stand side by side while there is room,
// and otherwise overlap, faintly, under markers. Of three or more, markers with no gap between them are joined.
func (c compared) among(b barAxis, i, n int) []Layer {
	crowded := b.Count*n > 72
	width, shift := b.Width, 0.0
	if !crowded {
		width = 0.84 * b.Width / float64(n)
		shift = (float64(i) - float64(n-1)/2) * width
	}
	exact, sampled := b.tops(c.exact, shift), b.tops(c.sampled, shift)
	tops, marks, barWords := sampled, exact, c.inLegend(c.sampledWords())
	mean, sd := c.moments()
	markWords := c.inLegend(word("exact-summary").with(layout.Number(mean, 6), sd))
	switch {
	case c.sampled.Empty():
		tops, barWords, markWords = exact, phrase{}, c.summary()
	case c.exact.Empty():
		marks, barWords, markWords = sampled, phrase{}, barWords
	}
	bars := Bars(width, tops...).listed(barWords)
	if crowded {
		bars = bars.Width(0).tinted(0.4 / float64(n))
	}
	var line Layer
	if crowded && n > 2 && len(marks) > 1 && len(marks) == b.Index(marks[len(marks)-1].X)-b.Index(marks[0].X)+1 { // So many bars are too faint to follow.
		line = Path(marks...).As(Series(i)).Solid().Width(0.8)
	}
	// Markers tell the distributions apart where colour cannot.
	return []Layer{bars.As(Series(i)), line, Point(marks...).As(Series(i)).listed(markWords)}
}
