// Package rollreport words the results of an experiment in dice notation, as
// plain data in one language. The roll command lays it out for a terminal, and
// the site for a page, so it imports neither plots nor gen.
//
// Its words are in templates/words/*/roll.json.
package rollreport

import (
	"math"
	"math/big"
	"strconv"

	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/prob"
)

const (
	confidence = 0.95
	// leastRounded is the least chance that is right to four digits when it is not exact.
	leastRounded = 1e-14
)

// A Report is about one expression. Any of its three sources may be empty.
type Report struct {
	Lang   string
	Dice   prob.Dice
	Exact  prob.Dist   // empty if there are too many cases to count
	Sample prob.Sample // what the experiment gave
	Own    prob.Sample // results that the student gathered
}

// A Row is one figure from each source, as text. That of an empty source is "".
type Row struct {
	Name, Exact, Sampled, Own, Remark string
}

// A Table is some rows under a heading.
type Table struct {
	Heading Row
	Rows    []Row
}

// Counted reports whether there are exact chances.
func (r Report) Counted() bool { return len(r.Exact.Outcomes()) > 0 }

func (r Report) word(key string, values ...string) string {
	return words.Get(r.Lang, "roll."+key, values...)
}

// row fills a row from those sources that are not empty.
func (r Report) row(name string, exact func() string, sampled func(prob.Sample) string) Row {
	row := Row{Name: name}
	if r.Counted() {
		row.Exact = exact()
	}
	if r.Sample.Trials() > 0 {
		row.Sampled = sampled(r.Sample)
	}
	if r.Own.Trials() > 0 {
		row.Own = sampled(r.Own)
	}
	return row
}

// heading names the columns of the sources that are not empty.
func (r Report) heading(name string) Row {
	row := r.row(name, func() string { return r.word("exact") }, func(prob.Sample) string { return r.word("sampled") })
	if row.Own != "" {
		row.Own = r.word("own")
	}
	return row
}

// Title returns a line such as "3d6: 100,000 trials, seed 1".
func (r Report) Title(seed uint64) string {
	return r.word("title", r.Dice.String(), Trials(r.Lang, r.Sample.Trials()), strconv.FormatUint(seed, 10))
}

// Summary returns the mean, the spread and the quantiles or, of a comparison, its chance.
func (r Report) Summary() Table {
	if r.Dice.IsComparison() {
		return Table{r.heading(""), []Row{r.chanceRow(r.word("chance"), 1, math.Inf(1))}}
	}
	mean := r.row(r.word("mean"), func() string {
		if mean, ok := r.Exact.ExactMean(); ok {
			return Decimal(prob.Float(mean)) + fractionNote(mean)
		}
		return Decimal(prob.Float(r.Exact.Mean()))
	}, func(s prob.Sample) string { return Decimal(s.Mean()) })
	// Trials that all gave one result say nothing of the spread, unless they are of yes or no.
	spreadIsKnown := len(r.Sample.Outcomes()) > 1 || r.YesOrNo() || len(r.Exact.Outcomes()) == 1
	if e, err := r.Sample.Estimate(confidence); err == nil && spreadIsKnown {
		mean.Remark = r.word("interval", Decimal(e.Low), Decimal(e.High))
	}
	spread := r.row(r.word("sd"), func() string { return Decimal(r.Exact.StdDev()) }, func(s prob.Sample) string { return Decimal(s.StdDev()) })
	below, above := r.Exact.Endless()
	rows := []Row{mean, spread, r.endRow("lowest", 0, below)}
	for _, percent := range []float64{5, 25, 50, 75, 95} {
		name := r.word("quantile", Decimal(percent))
		if percent == 50 {
			name = r.word("median")
		}
		rows = append(rows, r.quantileRow(name, percent))
	}
	return Table{r.heading(""), append(rows, r.endRow("highest", 100, above))}
}

func (r Report) quantileRow(name string, percent float64) Row {
	text := func(x float64, err error) string {
		switch {
		case err == nil:
			return Decimal(x)
		case percent > 0 && percent < 100, r.hasEnd(percent > 50): // rounding can leave any quantile in doubt
			return r.word("not-listed")
		}
		return r.word("no-limit")
	}
	q := prob.Percent(percent)
	return r.row(name, func() string { return text(r.Exact.Quantile(q)) }, func(s prob.Sample) string { return text(s.Quantile(q)) })
}

// hasEnd reports whether the results are known to stop somewhere, above or else below.
// Those of min(until(1%), 100000) do, though far beyond the ones that are listed.
func (r Report) hasEnd(above bool) bool {
	const beyondAny = 1e15 // an outcome has at most 15 digits
	low, high := math.Inf(-1), -beyondAny
	if above {
		low, high = beyondAny, math.Inf(1)
	}
	chance, isExact := r.Exact.ExactBetween(low, high)
	return isExact && chance.Sign() == 0
}

// endRow gives the lowest or highest result. Where the true one is missing, it says that the sample's is no limit.
func (r Report) endRow(key string, percent float64, endless bool) Row {
	row := r.quantileRow(r.word(key), percent)
	if r.Sample.Trials() > 0 && (endless || !r.Counted()) {
		row.Remark = r.word(key + "-seen")
	}
	return row
}

// PlayerShares are the shares of players, in per cent, for which [Report.Players] answers.
var PlayerShares = [...]float64{50, 90, 99}

// Players says how many tries half, 90 % and 99 % of players need. If the result
// is no number of tries, it says what they get at most; of a comparison, how many
// attempts they need until it first comes true.
func (r Report) Players() Table {
	kind := "results"
	switch {
	case r.Dice.IsComparison():
		kind = "attempts"
	case r.Dice.CountsTries():
		kind = "tries"
	}
	t := Table{Heading: r.heading(r.word(kind + "-heading"))}
	for _, percent := range PlayerShares {
		name := r.word(kind+"-share", Decimal(percent))
		if percent == 50 {
			name = r.word(kind + "-half")
		}
		if kind == "attempts" {
			t.Rows = append(t.Rows, r.attemptsRow(name, percent))
		} else {
			t.Rows = append(t.Rows, r.quantileRow(name, percent))
		}
	}
	return t
}

func (r Report) attemptsRow(name string, percent float64) Row {
	attempts := func(p *big.Rat, ifZero string) string {
		if p.Sign() == 0 {
			return r.word(ifZero)
		}
		if n, err := prob.TriesNeeded(p, prob.Percent(percent)); err == nil {
			return strconv.Itoa(n)
		}
		// They are too many to count. For so small a p, log(1−p) is −p.
		n := new(big.Float).Quo(big.NewFloat(-math.Log1p(-percent/100)), new(big.Float).SetRat(p))
		return r.word("about", n.Text('g', 3))
	}
	return r.row(name, func() string {
		chance, isExact := r.Exact.ExactBetween(1, math.Inf(1))
		if !isExact && prob.Float(chance) < leastRounded {
			return r.word("over", "1e+13")
		}
		return attempts(chance, "never")
	}, func(s prob.Sample) string {
		return attempts(big.NewRat(int64(s.Count(func(x float64) bool { return x == 1 })), int64(s.Trials())), "not-seen")
	})
}

// Chances gives the chance of at least each of some numbers, and of at most each of others.
func (r Report) Chances(atLeast, atMost []float64) Table {
	t := Table{Heading: r.heading(r.word("chance-of"))}
	for _, x := range atLeast {
		t.Rows = append(t.Rows, r.chanceRow(r.word("at-least-n", Plain(x)), x, math.Inf(1)))
	}
	for _, x := range atMost {
		t.Rows = append(t.Rows, r.chanceRow(r.word("at-most-n", Plain(x)), math.Inf(-1), x))
	}
	return t
}

// chanceRow gives the chance of a result from low to high, one of which is infinite.
func (r Report) chanceRow(name string, low, high float64) Row {
	inside := func(x float64) bool { return low <= x && x <= high }
	row := r.row(name, func() string {
		text, fraction := r.exactChance(low, high)
		return text + fraction
	}, func(s prob.Sample) string { return Percent(big.NewRat(int64(s.Count(inside)), int64(s.Trials()))) })
	if e, err := prob.Wilson(r.Sample.Count(inside), r.Sample.Trials(), confidence); err == nil {
		row.Remark = r.word("interval", Percent(new(big.Rat).SetFloat64(e.Low)), Percent(new(big.Rat).SetFloat64(e.High)))
	}
	return row
}

// exactChance writes the chance of a result from low to high in per cent and, if that is known and short, as a fraction.
func (r Report) exactChance(low, high float64) (percent, fraction string) {
	chance, isExact := r.Exact.ExactBetween(low, high)
	if isExact {
		return Percent(chance), inLowestTerms(chance)
	}
	// A rounded chance may lack the far end of a tail, and so be 0 or 1 when the true one is not.
	below, above := r.Exact.Endless()
	tailInside := r.Dice.IsComparison() || below && math.IsInf(low, 0) || above && math.IsInf(high, 0)
	tailOutside := r.Dice.IsComparison() || below && !math.IsInf(low, 0) || above && !math.IsInf(high, 0)
	switch p := prob.Float(chance); {
	case p < leastRounded && (tailInside || chance.Sign() > 0):
		return "<1e-12%", ""
	case p == 1 && tailOutside:
		return almostAll, ""
	}
	return Percent(chance), ""
}

// TailNote says where the list of exact chances stops short of an endless tail, and how little is left. It is "" if it does not.
func (r Report) TailNote() string {
	below, above := r.Exact.Endless()
	if !below && !above {
		return ""
	}
	outcomes := r.Exact.Outcomes()
	first, last := Decimal(outcomes[0]), Decimal(outcomes[len(outcomes)-1])
	switch {
	case below && r.hasEnd(false), above && r.hasEnd(true):
		return r.word("tail-far", first, last)
	case !below:
		return r.word("tail-above", last)
	case !above:
		return r.word("tail-below", first)
	}
	return r.word("tail-both", first, last)
}

// SampledOnlyNote says that the expression has too many cases to count. It is "" if it was counted.
func (r Report) SampledOnlyNote() string {
	if r.Counted() {
		return ""
	}
	return r.word("sampled-only", r.Dice.String())
}

// FitNote gives the chi-square test of the sample against the exact chances. It is "" if there
// can be none, or if it could be mistaken for a verdict on the student's own results.
func (r Report) FitNote() string {
	if r.Dice.IsComparison() || r.Own.Trials() > 0 {
		return ""
	}
	fit, err := r.Sample.Fit(r.Exact)
	if err != nil {
		return ""
	}
	return r.word("fit", strconv.FormatFloat(fit.ChiSquare, 'f', 1, 64), strconv.Itoa(fit.Freedom), strconv.FormatFloat(fit.PValue, 'g', 2, 64))
}
