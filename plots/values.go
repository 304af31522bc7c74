package plots

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// Number is any type of integer or floating-point number.
type Number interface {
	~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint | ~uint8 | ~uint16 | ~uint32 | ~uint64 | ~uintptr | ~float32 | ~float64
}

// Values are results of your own, ready to draw. [HistogramOf] and [LineOf]
// make them from a slice of any kind of number.
type Values []float64

// HistogramOf draws how often each result comes up among the values. See [Values.Histogram].
func HistogramOf[T Number](values []T) *Figure { return toValues(values).Histogram() }

// LineOf draws the values in order, against their index. See [Values.Line].
func LineOf[T Number](values []T) *Figure { return toValues(values).Line() }

// The live kernel interprets generic functions, so they can use only exported names and each other.
func toValues[T Number](numbers []T) Values {
	values := make(Values, len(numbers))
	for i, x := range numbers {
		values[i] = float64(x)
	}
	return values
}

// Histogram draws the share of the values that each result has, as the function
// [Histogram] draws a sample. NaN and infinity are left out, and the title counts them.
func (v Values) Histogram() *Figure {
	finite := slices.DeleteFunc(slices.Clone(v), func(x float64) bool { return !drawable(x) })
	if err := checkResults("HistogramOf", len(v), len(finite)); err != nil {
		return Chart().fail(err)
	}
	sample, err := prob.NewSample(finite)
	if errors.Is(err, prob.ErrTooLarge) {
		// There are too many different values to count, but no bar is as narrow as this step.
		step := math.Pow(10, math.Ceil(math.Log10((slices.Max(finite)-slices.Min(finite))/(0.9*prob.MaxOutcomes))))
		for i, x := range finite {
			finite[i] = math.Round(x/step) * step
		}
		sample, err = prob.NewSample(finite)
	}
	if err != nil {
		return Chart().fail(fmt.Errorf("plots: HistogramOf: %w", err))
	}
	f := Histogram(Distribution{Sample: sample})
	f.title = notingLeftOut(f.title, len(v)-len(finite))
	f.alt = word("histogram-alt").with(f.title)
	return f
}

// Line draws v[i] against i, from 0. NaN and infinity leave gaps, and the title counts them.
func (v Values) Line() *Figure {
	points := make([]mathkit.Vec2, len(v))
	for i, y := range v {
		points[i] = xy(float64(i), y)
	}
	f, t := Chart(), newTrail(points)
	if err := checkResults("LineOf", len(v), t.finite); err != nil {
		return f.fail(err)
	}
	line := t.layer().As(After).Width(1.2)
	if len(v) <= maxDots {
		line = line.Marked()
	}
	f.Add(line)
	f.covered = append(f.covered, xy(0, t.first.Y), xy(float64(len(v)-1), t.last.Y))
	if len(v) <= 12 { // The automatic ticks would fall between indices.
		var ticks plot.ConstantTicks
		for i := range v {
			ticks = append(ticks, plot.Tick{Value: float64(i), Label: words.Thousands(i)})
		}
		f.xTicks = ticks
	}
	number := func(y float64) string { return layout.Number(y, 6) }
	f.title = notingLeftOut(word("series-title").with(number(t.first.Y), number(t.last.Y)), len(v)-t.finite)
	f.xName, f.yName = word("index-axis"), word("value-axis")
	f.alt = word("series-alt").with(words.Thousands(len(v)), f.title, number(f.content().Min.Y), number(f.content().Max.Y))
	return f
}

// checkResults refuses a slice that has nothing to draw.
func checkResults(figure string, all, finite int) error {
	switch {
	case all == 0:
		return fmt.Errorf("plots: the slice given to %s is empty; add each result to it first, as in results = append(results, x)", figure)
	case finite == 0:
		return fmt.Errorf("plots: everything given to %s is NaN, infinite or beyond ±%g; look for a division by zero", figure, maxCoordinate)
	}
	return nil
}

// notingLeftOut adds to a title how many results could not be drawn, if any.
func notingLeftOut(title phrase, count int) phrase {
	if count == 0 {
		return title
	}
	return word("left-out").with(title, words.Thousands(count))
}
