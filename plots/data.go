package plots

import (
	"fmt"
	"math"

	"example.com/dotcross/internal/bins"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// DataHistogram draws your own results, such as the drops that you logged from a
// game, as bars under the chances that each distribution gives them: its exact
// ones, or else those of its sample. Few results get few bars.
func DataHistogram(data prob.Sample, distributions ...Distribution) *Figure {
	f, all, series := dataChart("DataHistogram", data, distributions)
	if f.err != nil {
		return f
	}
	most := max(bins.TableRows, min(mostBars, int(4*math.Cbrt(float64(data.Trials())))))
	b := newBarAxis(most, allExact(all), series)
	f.Add(Bars(b.barWidth(), b.tops(series[0], 0)...).As(Highlight).tinted(0.5).listed(dataWords(data)))
	for i, c := range all {
		f.Add(Point(b.tops(series[i+1], 0)...).As(c.modelRole(i, len(all))).listed(c.modelWords()))
	}
	b.finish(f, series)
	f.alt = word("histogram-alt").with(dataSummaries(data, all))
	return f
}

// DataCumulative is like [DataHistogram], but draws staircases as [Cumulative] does.
func DataCumulative(data prob.Sample, distributions ...Distribution) *Figure {
	f, all, series := dataChart("DataCumulative", data, distributions)
	if f.err != nil {
		return f
	}
	low, high := bins.Body(series...)
	stairs := staircases(series, low, high)
	f.Add(stairs[0].As(Highlight).Solid().Width(2.6).listed(dataWords(data)))
	for i, c := range all {
		f.Add(stairs[i+1].As(c.modelRole(i, len(all))).listed(c.modelWords()))
	}
	f.alt = word("cumulative-alt").with(dataSummaries(data, all))
	return f.withCumulativeAxes()
}

// dataChart returns a figure with its title, and the series of the data and then of each distribution.
func dataChart(figure string, data prob.Sample, distributions []Distribution) (*Figure, []compared, []bins.Series) {
	f := Chart()
	all, err := prepareDistributions(figure, distributions)
	if err != nil {
		return f.fail(err), nil, nil
	}
	if data.Trials() == 0 {
		return f.fail(fmt.Errorf("plots: %s has no data; give it some results, and check the error from NewSample", figure)), nil, nil
	}
	series := []bins.Series{bins.Observed(data)}
	for _, c := range all {
		if c.exact.Empty() {
			series = append(series, c.sampled)
		} else {
			series = append(series, c.exact)
		}
	}
	f.title = word("data-title")
	if len(all) == 1 && all[0].Name != "" {
		f.title = word("data-title-named").with(all[0].Name)
	}
	return f, all, series
}

func dataWords(data prob.Sample) phrase {
	return word("data").with(words.Thousands(data.Trials()), layout.Number(data.Mean(), 5))
}

func dataSummaries(data prob.Sample, all []compared) phrase {
	_, summaries := comparedTitle(all)
	return word("next-summary").with(dataWords(data), summaries)
}

// modelWords names distribution c where data are held against it.
func (c compared) modelWords() phrase {
	if c.exact.Empty() {
		return c.inLegend(c.sampledWords())
	}
	mean, sd := c.moments()
	return c.inLegend(word("exact-summary").with(layout.Number(mean, 6), sd))
}

// modelRole returns the role of distribution i of n where data are held against it.
func (c compared) modelRole(i, n int) Role {
	switch {
	case n > 1:
		return Series(i)
	case c.exact.Empty():
		return Sampled
	}
	return Exact
}
