package rollreport

import (
	"math"

	"example.com/dotcross/mathkit/prob"
)

// A Figure is one number about an expression, for a table that sets many expressions side by side.
type Figure struct {
	Row        // its name, and its text from each source
	Key string // its name in English, as a program would look for it
	// The numbers themselves, where a chance is from 0 to 1. ExactValue is nil if it is not known.
	ExactValue   *float64
	SampledValue float64
}

// Figures returns the mean and the 10, 50, 90 and 99 % quantiles or, of a comparison, its
// chance; then the chance of at least each of some numbers, and of at most each of others.
func (r Report) Figures(atLeast, atMost []float64) (figures []Figure) {
	chance := func(key, name string, low, high float64) {
		f := Figure{Row: r.chanceRow(name, low, high), Key: key}
		if r.Counted() {
			exact, _ := r.Exact.ExactBetween(low, high)
			f.ExactValue = new(prob.Float(exact))
			f.Exact, _ = r.exactChance(low, high)
		}
		f.SampledValue = float64(r.Sample.Count(func(x float64) bool { return low <= x && x <= high })) / float64(max(1, r.Sample.Trials()))
		figures = append(figures, f)
	}
	if r.Dice.IsComparison() {
		chance("chance", r.word("chance"), 1, math.Inf(1))
	} else {
		mean := prob.Float(r.Exact.Mean())
		row := r.row(r.word("mean"), func() string { return Decimal(mean) }, func(s prob.Sample) string { return Decimal(s.Mean()) })
		figures = append(figures, Figure{Row: row, Key: "mean", SampledValue: r.Sample.Mean()})
		if r.Counted() {
			figures[0].ExactValue = &mean
		}
		for _, percent := range []float64{10, 50, 90, 99} {
			f := Figure{Row: r.quantileRow(Decimal(percent)+"%", percent), Key: Decimal(percent) + "% quantile"}
			if percent == 50 {
				f.Name, f.Key = r.word("median"), "median"
			}
			if x, err := r.Exact.Quantile(prob.Percent(percent)); err == nil {
				f.ExactValue = &x
			}
			f.SampledValue, _ = r.Sample.Quantile(prob.Percent(percent))
			figures = append(figures, f)
		}
	}
	for _, x := range atLeast {
		chance("at least "+Plain(x), r.word("at-least-n", Plain(x)), x, math.Inf(1))
	}
	for _, x := range atMost {
		chance("at most "+Plain(x), r.word("at-most-n", Plain(x)), math.Inf(-1), x)
	}
	return figures
}
