package plots

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// Convergence draws an estimate settling as the trials mount up, inside its
// confidence band, from what [prob.Experiment.Trace] returns. If exact is not
// nil it is drawn as a level line.
//
// Trials run along a logarithmic axis, so a layer added at x stands at 10ˣ trials.
func Convergence(trace []prob.Estimate, exact *big.Rat) *Figure {
	f := Chart()
	if len(trace) < 2 {
		return f.fail(errors.New("plots: Convergence needs at least two estimates; trace more trials, and check the error from Trace"))
	}
	last := trace[len(trace)-1]
	var line, lows, highs []mathkit.Vec2
	for i, e := range trace {
		if e.Trials < 1 || i > 0 && e.Trials <= trace[i-1].Trials {
			return f.fail(fmt.Errorf("plots: estimate %d of Convergence is after %d trials; give them in order of trials, from 1 up", i+1, e.Trials))
		}
		x := math.Log10(float64(e.Trials))
		line, lows, highs = append(line, xy(x, e.Value)), append(lows, xy(x, e.Low)), append(highs, xy(x, e.High))
		// The first intervals are so wide that they would flatten the rest.
		if e.Trials >= min(20, last.Trials) {
			f.covered = append(f.covered, lows[i], highs[i])
		}
	}
	slices.Reverse(highs)
	from, to := line[0].X, line[len(line)-1].X
	band := Polygon(append(lows, highs...)...).As(Sampled).tinted(0.2).Width(0).Clipped()
	f.Add(band.listed(word("confidence-interval")))
	f.Add(Path(line...).As(Sampled).Width(1.3).listed(word("estimate")))
	if exact != nil {
		level := prob.Float(exact)
		f.Add(Segment(xy(from, level), xy(to, level)).As(Exact).Dashed().listed(verbatim("{1} {2}").with(word("exact"), layout.Number(level, 6))))
	}
	if f.check() != nil {
		return f
	}

	f.xTicks = trialTicks(trace[0].Trials, last.Trials)
	f.title = word("converge-title").with(words.Thousands(last.Trials), layout.Number(last.Value, estimateDigits(last)), layout.Number((last.High-last.Low)/2, 2))
	f.xName = word("trials-axis")
	f.yName = word("mean-so-far")
	f.alt = word("converge-alt").with(f.title)
	return f
}

// estimateDigits returns the significant digits that take an estimate as far as
// the second digit of its margin.
func estimateDigits(e prob.Estimate) int {
	margin := (e.High - e.Low) / 2
	if !(margin > 0) || e.Value == 0 {
		return 6
	}
	return max(1, min(15, 2+int(math.Floor(math.Log10(math.Abs(e.Value)))-math.Floor(math.Log10(margin)))))
}

// trialTicks numbers the powers of ten and, on a short axis, twice and five times each.
func trialTicks(first, last int) (ticks plot.ConstantTicks) {
	multiples := []float64{1}
	if last/first < 1000 {
		multiples = []float64{1, 2, 5}
	}
	for decade := 1.0; decade <= float64(last); decade *= 10 {
		for _, m := range multiples {
			ticks = append(ticks, plot.Tick{Value: math.Log10(m * decade), Label: words.Thousands(int(m * decade))})
		}
	}
	return ticks
}
