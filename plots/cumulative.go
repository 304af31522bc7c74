package plots

import (
	"fmt"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// Cumulative draws the chance, in per cent, of each result or less: a staircase
// that rises at every outcome. For one distribution, the steps that reach 50,
// 90 and 99 % are marked; several are named on their curves. A long thin tail,
// with at most 0.5 % in it, is left out, unless the figure is given layers, a
// frame or ticks of your own.
func Cumulative(distributions ...Distribution) *Figure {
	all, err := prepareDistributions("Cumulative", distributions)
	if err != nil {
		return Chart().fail(err)
	}
	var series []bins.Series
	for _, c := range all {
		series = append(series, c.sampled, c.exact)
	}
	low, high := bins.Body(series...)
	f := cumulative(all, staircases(series, low, high))
	f.inFull = func() *Figure { return cumulative(all, staircases(series, math.Inf(-1), math.Inf(1))) }
	return f
}

func cumulative(all []compared, stairs []Layer) *Figure {
	f := Chart()
	for i, c := range all {
		sampled, exact := stairs[2*i], stairs[2*i+1]
		if len(all) == 1 {
			f.Add(sampled.listed(c.sampledWords()).As(Sampled).Dashed().Width(2.4), exact.listed(word("exact")).As(Exact))
			for _, at := range slices.Compact([]mathkit.Vec2{c.stepReaching(50), c.stepReaching(90), c.stepReaching(99)}) {
				share := shortOfAll(at.Y)
				if c.isHighest(at.X) {
					share = "100"
				}
				f.Add(Point(at).labelled(word("share-within").with(share, layout.Number(at.X, 6))))
			}
			continue
		}
		f.Add(Group(
			sampled.listed(c.inLegend(c.sampledWords())).Dashed(),
			exact.listed(c.inLegend(word("exact"))).Solid(),
			Point(c.stepReaching([MaxDistributions]float64{85, 15, 70, 30, 55, 42}[i])).Label(c.Name), // Apart, since curves often cross halfway up.
		).As(Series(i)))
	}

	title, summaries := comparedTitle(all)
	if len(all) == 1 {
		title = all[0].named(word("median").with(layout.Number(all[0].stepReaching(50).X, 6)))
	}
	f.title, f.alt = title, word("cumulative-alt").with(summaries)
	return f.withCumulativeAxes()
}

func (f *Figure) withCumulativeAxes() *Figure {
	f.xName, f.yName = word("result"), word("cumulative-axis")
	f.inTries = func(f *Figure) { f.xName, f.yName = word("tries"), word("within-axis") }
	return f
}

// staircases returns a path for each series, and the zero Layer for an empty one.
// All run from the same left edge to the same right one, and leave out what is not from low to high.
func staircases(series []bins.Series, low, high float64) []Layer {
	corners, ends := make([][]mathkit.Vec2, len(series)), layout.Nothing()
	for i, s := range series {
		corners[i] = slices.DeleteFunc(staircase(s), func(p mathkit.Vec2) bool { return p.X < low || p.X > high })
		ends = ends.With(corners[i]...)
	}
	pad := 0.04 * ends.Width()
	if pad == 0 {
		pad = 1
	}
	paths := make([]Layer, len(series))
	for i, points := range corners {
		if len(points) == 0 {
			continue
		}
		// Where a tail is left out the curve goes on rising, so it has no level stretch there.
		first, last := xy(ends.Min.X, points[0].Y), xy(ends.Max.X, points[len(points)-1].Y)
		if math.IsInf(low, 0) {
			first = xy(ends.Min.X-pad, 0)
		}
		if math.IsInf(high, 0) {
			last = xy(ends.Max.X+pad, 100)
		}
		paths[i] = Path(slices.Concat([]mathkit.Vec2{first}, points, []mathkit.Vec2{last})...)
	}
	return paths
}

// stepReaching returns the top of the first step that reaches a height in per
// cent: on the exact staircase, or else on the sampled one.
func (c compared) stepReaching(percent float64) mathkit.Vec2 {
	if x, err := c.Exact.Quantile(prob.Percent(percent)); err == nil {
		return xy(x, 100*prob.Float(c.Exact.AtMost(x)))
	}
	x, _ := c.Sample.Quantile(prob.Percent(percent)) // One of the two is not empty.
	return xy(x, 100*float64(c.Sample.Count(func(y float64) bool { return y <= x }))/float64(c.Sample.Trials()))
}

// isHighest reports whether no result is above x.
func (c compared) isHighest(x float64) bool {
	if c.exact.Empty() {
		return x == slices.Max(c.sampled.Outcomes)
	}
	_, endless := c.Exact.Endless()
	return !endless && x == slices.Max(c.exact.Outcomes)
}

// staircase returns the foot and the top of each step, in per cent. Where steps
// are many, those too low to see wait until they add up to one that is not.
func staircase(s bins.Series) (corners []mathkit.Vec2) {
	lowest := 0.0
	if len(s.Outcomes) > 200 {
		lowest = 0.02
	}
	drawn, reached := 0.0, 0.0
	for i, x := range s.Outcomes {
		if reached += 100 * s.Shares[i]; reached-drawn >= lowest {
			corners = append(corners, xy(x, drawn), xy(x, reached))
			drawn = reached
		}
	}
	return corners
}

// DropChance draws 1 − (1−p)ⁿ, the chance in per cent of at least one drop in n
// tries. It marks the tries that make a player 50, 90 and 99 % sure, and the
// mean wait, which is far from sure.
func DropChance(p *big.Rat) *Figure {
	f := Chart()
	mean, err := prob.WaitMean(p)
	if err != nil {
		return f.fail(fmt.Errorf("plots: DropChance: %w", err))
	}
	within := func(tries float64) float64 { return -100 * math.Expm1(tries*math.Log1p(-prob.Float(p))) }
	mark := func(tries float64) Layer {
		return Point(xy(tries, within(tries))).labelled(word("chance-by-try").with(layout.Number(tries, 13), within(tries)))
	}
	wait, last := math.Ceil(prob.Float(mean)), 0.0
	marks := []Layer{mark(wait).As(Hunter)}
	for _, percent := range []float64{50, 90, 99} {
		n, err := prob.TriesNeeded(p, prob.Percent(percent))
		if err != nil {
			return f.fail(fmt.Errorf("plots: DropChance: %w", err))
		}
		if tries := float64(n); tries != wait && tries != last {
			marks = append(marks, mark(tries))
		}
		last = float64(n)
	}
	marks[0] = marks[0].listed(word("mean-wait"))

	end := math.Ceil(1.15 * last)
	curve := []mathkit.Vec2{xy(0, 0)}
	for n := 1.0; n <= end; n += math.Ceil(end / 400) {
		curve = append(curve, xy(n, within(n)))
	}
	line := Path(curve...).As(Exact)
	if end <= 40 {
		line = line.Marked()
		f.xTicks = plot.TickerFunc(func(lo, hi float64) (ticks []plot.Tick) {
			for _, n := range layout.Multiples(layout.Step(max(1, end/10)), lo, hi) {
				ticks = append(ticks, plot.Tick{Value: n, Label: layout.Number(n, 4)})
			}
			return ticks
		})
	}
	f.title = word("drop-title").with(100*prob.Float(p), layout.Number(wait, 13), within(wait))
	f.xName = word("tries")
	f.yName = word("drop-axis")
	f.alt = word("drop-alt").with(f.title, layout.Number(last, 13))
	return f.Add(line).Add(marks...)
}
