package plots

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/mathkit"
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
		all[i] = compared{d, bins.Exact(d.Exact), bins.Sampled(d.Sample)}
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

// yesOrNo reports whether the outcomes are 0 and 1, as those of 2d6 >= 8 are.
func (c compared) yesOrNo() bool {
	return slices.Equal(c.exact.Outcomes, []float64{0, 1}) || c.exact.Empty() && slices.Equal(c.sampled.Outcomes, []float64{0, 1})
}

func (c compared) summary() phrase {
	mean, sd := c.moments()
	if c.yesOrNo() {
		return c.named(word("yes-summary").with(100 * mean))
	}
	return c.named(word("summary").with(layout.Number(mean, 6), sd))
}

func (c compared) sampledWords() phrase {
	return word("sampled").with(withThousands(c.Sample.Trials()))
}

func withThousands(n int) string {
	s := strconv.Itoa(n)
	for at := len(s) - 3; at > 0; at -= 3 {
		s = s[:at] + "," + s[at:]
	}
	return s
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
// 100 000 are left out. Several distributions share the same bars, so that
// their heights compare.
func Histogram(distributions ...Distribution) *Figure {
	f := Chart()
	all, err := prepareDistributions("Histogram", distributions)
	if err != nil {
		return f.fail(err)
	}
	var series []bins.Series
	for _, c := range all {
		series = append(series, c.exact, c.sampled)
	}
	b := bins.Choose(120, series...)
	if len(all) == 1 {
		f.Add(all[0].alone(b)...)
	} else {
		for i, c := range all {
			f.Add(c.among(b, i, len(all))...)
		}
	}
	f.covered = append(f.covered, xy(b.Start, 0), xy(b.Start+float64(b.Count)*b.Width, 0))
	if !b.Grouped && b.Count <= 24 {
		f.xTicks = barTicks(b)
	}

	title, summaries := comparedTitle(all)
	f.title, f.xName, f.yName = title, word("result"), word("chance-axis")
	if b.Grouped {
		f.xName = word("grouped-result").with(b.Width)
	}
	f.alt = word("histogram-alt").with(summaries)
	return f
}

// Dice draws the exact [Histogram] of expressions in dice notation, as in
// Dice("1d12", "2d6"). See [prob.ParseDice].
func Dice(notations ...string) *Figure {
	var distributions []Distribution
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
	}
	return Histogram(distributions...)
}

// barTops returns the top of each bar that has a height, moved sideways by shift.
func barTops(b bins.Bins, s bins.Series, shift float64) (tops []mathkit.Vec2) {
	for i, share := range b.Heights(s) {
		if share > 0 {
			tops = append(tops, xy(b.Centre(i)+shift, 100*share))
		}
	}
	return tops
}

// alone draws the only distribution of a histogram, with a line at its mean.
func (c compared) alone(b bins.Bins) []Layer {
	width := 0.84 * b.Width
	if b.Grouped {
		width = b.Width
	}
	exact, sampled := barTops(b, c.exact, 0), barTops(b, c.sampled, 0)
	var layers []Layer
	switch {
	case c.sampled.Empty():
		layers = append(layers, Bars(width, exact...).As(Exact))
	case c.exact.Empty():
		layers = append(layers, Bars(width, sampled...).As(Sampled).listed(c.sampledWords()))
	default:
		layers = append(layers, Bars(width, sampled...).As(Sampled).listed(c.sampledWords()), Point(exact...).As(Exact).listed(word("exact")))
	}
	if c.yesOrNo() {
		return layers
	}
	tallest := 0.0
	for _, top := range slices.Concat(exact, sampled) {
		tallest = max(tallest, top.Y)
	}
	mean, _ := c.moments()
	return append(layers, Segment(xy(mean, 0), xy(mean, 1.04*tallest)).Dashed().Width(0.8).listed(word("mean")))
}

// among draws distribution i of n. Bars stand side by side while there is room,
// and otherwise overlap, faintly, under a marked line.
func (c compared) among(b bins.Bins, i, n int) []Layer {
	crowded := b.Count*n > 72
	width, shift := b.Width, 0.0
	if !crowded {
		width = 0.84 * b.Width / float64(n)
		shift = (float64(i) - float64(n-1)/2) * width
	}
	exact, sampled := barTops(b, c.exact, shift), barTops(b, c.sampled, shift)
	tops, marks, barWords := sampled, exact, c.named(c.sampledWords())
	mean, sd := c.moments()
	markWords := c.named(word("exact-summary").with(layout.Number(mean, 6), sd))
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
	// Markers tell the distributions apart where colour cannot.
	return []Layer{bars.As(Series(i)), Point(marks...).As(Series(i)).listed(markWords)}
}

// barTicks numbers every bar, or every second or third if the numbers are long.
func barTicks(b bins.Bins) plot.Ticker {
	ticks, longest := make([]plot.Tick, b.Count), 0
	for i := range ticks {
		centre := b.Centre(i)
		if math.Abs(centre) < 1e-9*b.Width {
			centre = 0
		}
		digits := 3 + max(0, int(math.Log10(max(1, math.Abs(centre)/b.Width))))
		ticks[i] = plot.Tick{Value: centre, Label: layout.Number(centre, digits)}
		longest = max(longest, len([]rune(ticks[i].Label)))
	}
	var kept plot.ConstantTicks
	for i := 0; i < len(ticks); i += 1 + (longest+1)*b.Count/64 {
		kept = append(kept, ticks[i])
	}
	return kept
}
