package rollreport

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/verdict"
	"example.com/dotcross/internal/words"
)

// Verdict says in plain words whether the student's own results fit: a headline, and then a sentence or two to a line.
func (r Report) Verdict(v verdict.Verdict) (headline string, lines []string) {
	kinds := [...]string{verdict.Fits: "fits", verdict.Doubtful: "doubtful", verdict.DoesNotFit: "misfit", verdict.TooFew: "too-few", verdict.Impossible: "impossible"}
	headline = r.word("verdict-"+kinds[v.Kind], r.Dice.String())
	switch v.Kind {
	case verdict.Impossible:
		return headline, append(r.impossibleLines(v.Culprits), r.advice(v, "impossible-advice"))
	case verdict.Fits:
		lines = []string{r.meanLine(v), r.word("no-proof")}
	case verdict.TooFew:
		lines = []string{r.meanLine(v), r.word("results-needed", words.Thousands(v.ResultsNeeded))}
		if v.TrialsNeeded > 0 {
			lines[1] = r.word("trials-needed", strconv.Itoa(v.TrialsNeeded))
		}
	case verdict.Doubtful, verdict.DoesNotFit:
		lines = []string{r.reasonLine(v), r.meanLine(v), r.rarityLine(v.PValue), r.advice(v, kinds[v.Kind]+"-advice")}
	}
	if slack := 1e-9 * math.Abs(v.Mean); (v.Kind == verdict.Fits || v.Kind == verdict.TooFew) && (v.Mean < v.UsualLow-slack || v.Mean > v.UsualHigh+slack) {
		lines = slices.Insert(lines, 1, r.word("mean-outside"))
	}
	if !r.Counted() {
		lines = append(lines, r.word("against-sample", words.Thousands(r.Sample.Trials())))
	}
	return headline, lines
}

func (r Report) impossibleLines(culprits []verdict.Result) (lines []string) {
	const most = 5
	for _, c := range culprits[:min(most, len(culprits))] {
		lines = append(lines, r.word("impossible-value", strconv.Itoa(c.Line), Plain(c.Value)))
	}
	if len(culprits) > most {
		lines = append(lines, r.word("impossible-more", words.Thousands(len(culprits)-most)))
	}
	return lines
}

// advice names the likely cause of a misfit if the results were logged in another way than the expression counts. Otherwise it is the general one.
func (r Report) advice(v verdict.Verdict, general string) string {
	all := func(results []verdict.Result, values ...float64) bool {
		return len(results) > 0 && !slices.ContainsFunc(results, func(x verdict.Result) bool { return !slices.Contains(values, x.Value) })
	}
	switch {
	case r.Dice.IsComparison() && !all(v.Results, 0, 1):
		return r.word("impossible-comparison")
	case !r.YesOrNo() && all(v.Results, 0, 1):
		return r.word("hint-each-try")
	case r.Dice.CountsTries() && all(v.Culprits, 0) && v.Kind == verdict.Impossible:
		return r.word("hint-failures")
	}
	return r.word(general)
}

// YesOrNo reports whether every result is 1 or 0, as those of a comparison and of hits(1, 5%) are.
func (r Report) YesOrNo() bool {
	return r.Dice.IsComparison() || slices.Equal(r.Exact.Outcomes(), []float64{0, 1})
}

// meanLine sets the results' mean beside the range in which luck keeps it. Results of yes or no are counted instead.
func (r Report) meanLine(v verdict.Verdict) string {
	if r.YesOrNo() {
		times := func(mean float64) string { return words.Thousands(int(math.Round(mean * float64(v.Count)))) }
		return r.word("usual-count", words.Thousands(v.Count), times(v.Mean), times(v.UsualLow), times(v.UsualHigh))
	}
	// The range comes from a simulation, so only the first two digits of its width mean anything.
	short := Decimal
	if width := v.UsualHigh - v.UsualLow; width > 1e-9*math.Abs(v.UsualHigh) {
		places := max(0, 1-int(math.Floor(math.Log10(width))))
		short = func(x float64) string {
			text := strconv.FormatFloat(x, 'f', places, 64)
			if places > 0 {
				text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
			}
			return text
		}
	}
	return r.word("usual-mean", words.Thousands(v.Count), Decimal(v.Mean), short(v.UsualLow), short(v.UsualHigh))
}

func (r Report) reasonLine(v verdict.Verdict) string {
	if v.Reason == verdict.Outlier {
		return r.word("reason-outlier", strconv.Itoa(v.Culprits[0].Line), Plain(v.Culprits[0].Value))
	}
	key := [...]string{verdict.MeanHigh: "high", verdict.MeanLow: "low", verdict.SpreadWide: "wide", verdict.SpreadNarrow: "narrow", verdict.Shape: "shape"}[v.Reason]
	if r.YesOrNo() && (v.Reason == verdict.MeanHigh || v.Reason == verdict.MeanLow) {
		key = "true-" + key
	}
	return r.word("reason-" + key)
}

// rarityLine gives a p-value as one time in so many. Under 1 in 500, a simulated one is too rough to quote.
func (r Report) rarityLine(p float64) string {
	if p < 1.0/500 {
		return r.word("rarer-than", "500")
	}
	oneIn := math.Round(1 / p)
	if oneIn > 100 {
		oneIn = 10 * math.Round(oneIn/10)
	}
	return r.word("as-rare-as", Decimal(oneIn), strconv.FormatFloat(p, 'g', 2, 64))
}

// OwnSource says how many results the student has, and where they were read.
func (r Report) OwnSource(where string) string {
	return r.word("own-source", words.Thousands(r.Own.Trials()), where)
}
