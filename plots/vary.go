package plots

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// The figures of a spread.
const (
	meanFigure = iota
	lowFigure  // the 10 % quantile
	medianFigure
	highFigure // the 90 % quantile
	topFigure  // the 99 % quantile
	figureCount
)

// A spread is a mean and some quantiles.
type spread [figureCount]float64

// A Setting is how a game comes out at one value of something that is varied. [NewSetting] makes one.
type Setting struct {
	value          float64
	exact, sampled *spread
	trials         int
}

// NewSetting keeps the mean and quantiles of exact chances, of a sample or of both. Either may be empty.
func NewSetting(value float64, exact prob.Dist, sample prob.Sample) Setting {
	spreadOf := func(mean float64, quantile func(*big.Rat) (float64, error)) *spread {
		s := spread{meanFigure: mean}
		for i, percent := range []float64{10, 50, 90, 99} {
			var err error
			if s[lowFigure+i], err = quantile(prob.Percent(percent)); err != nil {
				return nil // It is empty.
			}
		}
		return &s
	}
	return Setting{value, spreadOf(prob.Float(exact.Mean()), exact.Quantile), spreadOf(sample.Mean(), sample.Quantile), sample.Trials()}
}

// A Varied is one game at several settings.
type Varied struct {
	Name     string
	Settings []Setting
	// YesOrNo says that the results are 1 and 0, as those of 2d6 >= 8 are, so that the mean is a chance.
	YesOrNo bool
}

// Vary draws how games change with something that a designer can set, whose name
// goes on the horizontal axis. One game shows its mean and its 10, 50, 90 and 99 %
// quantiles. Several show their means, each in a band from 10 to 90 %. A game of
// yes or no shows its chance. Sampled figures are markers, at up to 30
// settings. Lines go through the exact figures or, where there are none, the sampled ones.
func Vary(name string, games ...Varied) *Figure {
	f := Chart()
	games, err := prepareGames(games)
	if err != nil {
		return f.fail(err)
	}
	var names []string
	var values []float64
	var summaries phrase
	trials := 0
	for i, g := range games {
		f.Add(g.layers(i, len(games))...)
		if names = append(names, g.Name); i == 0 {
			summaries = g.summary()
		} else {
			summaries = word("next-summary").with(summaries, g.summary())
		}
		for _, s := range g.Settings {
			values, trials = append(values, s.value), max(trials, s.trials)
		}
	}
	if trials > 0 {
		f.Add(Point().As(Sampled).Color(rgb(numberColour)).listed(word("sampled").with(words.Thousands(trials))))
	}
	// A chance starts from 0, and so do results that come near it.
	if games[0].YesOrNo || nearZero(f.layers) {
		f.covered = append(f.covered, xy(values[0], 0))
	}
	slices.Sort(values)
	f.xTicks = settingTicks(slices.Compact(values))

	f.title, f.yName = word("vary-title").with(name), word("result")
	if games[0].YesOrNo {
		f.title, f.yName = word("vary-chance-title").with(name), word("chance-axis")
	} else {
		f.inTries = func(f *Figure) { f.yName = word("tries") }
	}
	if len(games) == 1 && names[0] != "" {
		f.title = word("named").with(names[0], f.title)
	} else if len(games) > 1 && !games[0].YesOrNo {
		f.title = word("vary-bands-title").with(name)
	}
	f.xName, f.alt = verbatim(name), word("vary-alt").with(f.title, summaries)
	return f
}

func nearZero(layers []Layer) bool {
	drawn := layout.Nothing()
	for _, l := range layers {
		drawn = drawn.With(l.extent...)
	}
	return drawn.Min.Y > 0 && drawn.Min.Y < drawn.Height()
}

// prepareGames returns the games with a name each if they are several, and with their settings in order.
func prepareGames(games []Varied) ([]Varied, error) {
	if n := len(games); n < 1 || n > MaxDistributions {
		return nil, fmt.Errorf("plots: Vary has %d games; give from 1 to %d", n, MaxDistributions)
	}
	games = slices.Clone(games)
	for i := range games {
		g := &games[i]
		if len(g.Settings) == 0 || slices.ContainsFunc(g.Settings, func(s Setting) bool { return s.exact == nil && s.sampled == nil }) {
			return nil, fmt.Errorf("plots: game %d of Vary has no settings, or an empty one; give NewSetting exact chances or a sample, and check the error from the call that made them", i+1)
		}
		if g.YesOrNo != games[0].YesOrNo {
			return nil, fmt.Errorf("plots: of games 1 and %d of Vary, one has a chance and the other a result; draw them in two figures", i+1)
		}
		if g.Name == "" && len(games) > 1 {
			g.Name = string(rune('A' + i))
		}
		g.Settings = slices.SortedStableFunc(slices.Values(g.Settings), func(a, b Setting) int { return cmp.Compare(a.value, b.value) })
	}
	return games, nil
}

// points returns one figure at each setting: for the line, which is exact wherever it can be, and for the markers.
func (g Varied) points(figure int) (line, sampled []mathkit.Vec2) {
	scale := 1.0
	if g.YesOrNo {
		scale = 100
	}
	const mostMarkers = 30 // More would hide the line.
	every := 1 + (len(g.Settings)-1)/mostMarkers
	for i, s := range g.Settings {
		line = append(line, xy(s.value, scale*cmp.Or(s.exact, s.sampled)[figure]))
		if s.sampled != nil && i%every == 0 {
			sampled = append(sampled, xy(s.value, scale*s.sampled[figure]))
		}
	}
	return line, sampled
}

// curve draws one figure of the game as a line with its markers.
func (g Varied) curve(figure int, role Role, words phrase) Layer {
	line, sampled := g.points(figure)
	hollowSquare := func(s *style) { s.marker, s.hollow, s.width = square, true, 1 }
	markers := Point(sampled...).As(role).tweak(hollowSquare)
	if len(line) == 1 { // A line through one point would not show.
		return Group(markers, Point(line...).As(role).listed(words))
	}
	return Group(Path(line...).As(role).listed(words), markers)
}

// layers draws game i of n.
func (g Varied) layers(i, n int) []Layer {
	if g.YesOrNo {
		words, role := verbatim(g.Name), Series(i)
		if n == 1 && !slices.ContainsFunc(g.Settings, func(s Setting) bool { return s.exact == nil }) {
			words, role = word("exact"), Exact
		}
		return []Layer{g.curve(meanFigure, role, words)}
	}
	lows, _ := g.points(lowFigure)
	highs, _ := g.points(highFigure)
	slices.Reverse(highs)
	var band Layer
	if len(lows) > 1 {
		band = Polygon(append(lows, highs...)...).As(Series(i)).tinted(0.12).Width(0)
	}
	if n > 1 {
		return []Layer{band, g.curve(meanFigure, Series(i), verbatim(g.Name))}
	}
	return []Layer{
		band,
		g.curve(meanFigure, Series(0), word("mean")),
		g.curve(topFigure, Series(3), word("quantile").with(99)),
		g.curve(highFigure, Series(1), word("quantile").with(90)),
		g.curve(medianFigure, Series(2), word("median-line")),
		g.curve(lowFigure, Series(5), word("quantile").with(10)),
	}
}

func (g Varied) summary() phrase {
	line, _ := g.points(meanFigure)
	first, last := line[0], line[len(line)-1]
	words := word("vary-summary").with(first.Y, layout.Number(first.X, 8), last.Y, layout.Number(last.X, 8))
	if g.YesOrNo {
		words = word("vary-chance-summary").with(first.Y, layout.Number(first.X, 8), last.Y, layout.Number(last.X, 8))
	}
	return compared{Distribution: Distribution{Name: g.Name}}.named(words)
}

// settingTicks keeps the numbers of the axis whole if the ascending values are. Otherwise it is nil, for the automatic ones.
func settingTicks(values []float64) plot.Ticker {
	extent := values[len(values)-1] - values[0]
	if !(extent <= 12) || slices.ContainsFunc(values, func(x float64) bool { return x != math.Round(x) }) {
		return nil
	}
	var ticks plot.ConstantTicks
	for i := range int(extent) + 1 {
		x := values[0] + float64(i)
		ticks = append(ticks, plot.Tick{Value: x, Label: layout.Number(x, 15)})
	}
	return ticks
}

// VaryDice draws the exact [Vary] of expressions in dice notation that use a name, as
// in VaryDice("p", Sweep(1.0, 5, 0.5), "until(p%)"). See [prob.ParseDiceWith].
func VaryDice(name string, values []float64, notations ...string) *Figure {
	var games []Varied
	tries := true
	for _, notation := range notations {
		g := Varied{Name: strings.Join(strings.Fields(notation), " ")}
		for _, x := range values {
			typed := strconv.FormatFloat(x, 'g', 12, 64) // so that 0.1 + 0.2 is 0.3
			value, _ := new(big.Rat).SetString(typed)    // ParseDiceWith refuses the nil that NaN gives.
			dice, err := prob.ParseDiceWith(notation, map[string]*big.Rat{name: value})
			var d prob.Dist
			if err == nil {
				d, err = dice.Dist()
			}
			if err != nil {
				return Chart().fail(fmt.Errorf("plots: VaryDice with %s = %s: %w", name, typed, err))
			}
			g.Settings, g.YesOrNo = append(g.Settings, NewSetting(x, d, prob.Sample{})), dice.IsComparison()
			tries = tries && dice.CountsTries()
		}
		games = append(games, g)
	}
	if tries {
		return Vary(name, games...).InTries()
	}
	return Vary(name, games...)
}
