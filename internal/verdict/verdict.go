// Package verdict judges whether a student's own results could have come from a distribution.
//
// A class has 20 or 30 results, where a chi-square test alone overlooks a wrong
// mean or one absurd value. So several statistics are looked at together, and
// the chance of the worst of them comes from playing sets of the same size
// rather than from a formula that needs large ones. The sets have a fixed seed,
// so the same results always get the same verdict.
package verdict

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/mathkit/prob"
)

// A Result is a value that was seen Count times, written on a line of a file.
type Result struct {
	Value float64
	Count int
	Line  int
}

// A Kind is a verdict in a word.
type Kind int

// The kinds of verdict.
const (
	Fits       Kind = iota
	Doubtful        // the p-value is under [DoubtfulBelow]
	DoesNotFit      // the p-value is under [MisfitBelow]
	TooFew          // nothing is amiss, but so few results would hardly show it
	Impossible      // a result cannot happen
)

// A Reason is what is most unusual about the results.
type Reason int

// The reasons.
const (
	MeanHigh Reason = iota
	MeanLow
	SpreadWide
	SpreadNarrow
	Shape
	Outlier
)

// The p-values that part the verdicts.
const (
	DoubtfulBelow = 0.05
	MisfitBelow   = 0.01
)

const (
	// Results are too few to fit if they are under fewestResults, or if fewer
	// than fewestRare of them are expected to differ from the commonest outcome.
	fewestResults = 10
	fewestRare    = 5
	// trialsPerResult is how many times as large as the results a sample must be to stand in for exact chances.
	trialsPerResult = 10
	// outlierWeight is the part of the false alarms that the test of the lowest and highest result may raise.
	outlierWeight = 0.2
)

// A Verdict says how well some results fit.
type Verdict struct {
	Kind   Kind
	Reason Reason // of Doubtful and DoesNotFit
	// PValue is the chance of results at least this unusual, if the distribution is right.
	PValue float64
	// Culprits are all the results that cannot happen, or the one Outlier.
	Culprits []Result
	// Results are those that were judged, with each rounded one, such as 3.33, as the outcome that it stands for.
	Results []Result
	Count   int
	Mean    float64
	// The mean of Count results is from UsualLow to UsualHigh at least 95 times in 100.
	UsualLow, UsualHigh float64
	// Of TooFew, one of these is set: the results that are needed, or the trials that the sample needs.
	ResultsNeeded, TrialsNeeded int
}

// Judge compares results with the exact chances or, if there are none, with a
// sample. A sample cannot show that a result is impossible.
func Judge(results []Result, exact prob.Dist, sample prob.Sample) (Verdict, error) {
	n := 0
	for _, r := range results {
		n += r.Count
	}
	if n == 0 {
		return Verdict{}, errors.New("there are no results to judge")
	}
	if outcomes := exact.Outcomes(); len(outcomes) > 0 {
		return newJudge(reference{outcomes, exact.Chances(), exact}, n).judge(results), nil
	}
	if sample.Trials() == 0 {
		return Verdict{}, errors.New("there is nothing to compare the results with")
	}
	v := newJudge(pooled(sample, results, n), n).judge(results)
	if v.Kind == Fits && sample.Trials() < trialsPerResult*n {
		v.Kind, v.TrialsNeeded = TooFew, trialsPerResult*n
	}
	return v, nil
}

// A reference is the distribution that results are held against.
type reference struct {
	outcomes, chances []float64
	exact             prob.Dist // empty if the chances come from a sample
}

// pooled returns the shares of the sample and the results together. If both come from one
// distribution, the results are a random part of that pool, however small the sample is.
func pooled(sample prob.Sample, results []Result, n int) (ref reference) {
	counts := map[float64]int{}
	outcomes := sample.Outcomes()
	for i, count := range sample.Counts() {
		counts[outcomes[i]] = count
	}
	for _, r := range results {
		x, _ := standsFor(outcomes, r.Value)
		counts[x] += r.Count
	}
	for x := range counts {
		ref.outcomes = append(ref.outcomes, x)
	}
	slices.Sort(ref.outcomes)
	for _, x := range ref.outcomes {
		ref.chances = append(ref.chances, float64(counts[x])/float64(sample.Trials()+n))
	}
	return ref
}

// standsFor returns the outcome that x is, or is rounded from: 3.33 stands for 10/3. A whole number stands only for itself.
func standsFor(outcomes []float64, x float64) (outcome float64, ok bool) {
	at, _ := slices.BinarySearch(outcomes, x)
	if at == len(outcomes) || at > 0 && x-outcomes[at-1] < outcomes[at]-x {
		at--
	}
	slack := 1e-14 * math.Abs(x)
	if _, decimals, rounded := strings.Cut(strconv.FormatFloat(x, 'f', -1, 64), "."); rounded {
		slack += 0.5 * math.Pow10(-len(decimals))
	}
	if math.Abs(outcomes[at]-x) <= slack {
		return outcomes[at], true
	}
	return x, false
}

// CanGive reports whether x, which may have been rounded, can be a result of d.
func CanGive(d prob.Dist) func(x float64) bool {
	ref := reference{outcomes: d.Outcomes(), exact: d}
	return func(x float64) bool {
		if len(ref.outcomes) == 0 {
			return true
		}
		_, ok := ref.outcome(x)
		return ok
	}
}

// outcome is [standsFor] that also allows for the part of an endless tail that is not listed.
func (ref reference) outcome(x float64) (float64, bool) {
	if outcome, ok := standsFor(ref.outcomes, x); ok {
		return outcome, true
	}
	below, above := ref.exact.Endless()
	return x, below && x < ref.outcomes[0] || above && x > ref.outcomes[len(ref.outcomes)-1]
}

// A judge gives verdicts on sets of n results.
type judge struct {
	reference
	n int
	// test is the binomial test if there are two outcomes, and otherwise the simulated one.
	test interface {
		pValue(results []Result) (float64, Reason)
		usualMeans() (low, high float64)
	}
}

func newJudge(ref reference, n int) judge {
	if len(ref.outcomes) == 2 {
		return judge{ref, n, binomialTest{ref, n}}
	}
	return judge{ref, n, newSimulatedTest(ref, n)}
}

func (j judge) judge(results []Result) Verdict {
	v := Verdict{Count: j.n}
	v.UsualLow, v.UsualHigh = j.test.usualMeans()
	for _, r := range results {
		if r.Count == 0 {
			continue
		}
		var possible bool
		if r.Value, possible = j.outcome(r.Value); !possible {
			v.Culprits = append(v.Culprits, r)
		}
		v.Results = append(v.Results, r)
		v.Mean += r.Value * float64(r.Count)
	}
	v.Mean /= float64(j.n)
	if len(v.Culprits) > 0 {
		v.Kind = Impossible
		return v
	}

	v.PValue, v.Reason = j.test.pValue(v.Results)
	// Where an end is rare enough to be an outlier, Bonferroni's rule shares the false alarms between the two tests.
	if len(j.outcomes) > 2 && j.anyInTail(min(j.chances[0], j.chances[len(j.chances)-1])) < outlierWeight*DoubtfulBelow {
		v.PValue = min(1, v.PValue/(1-outlierWeight))
		culprit, p := j.outlier(v.Results)
		p /= outlierWeight
		// One absurd value also drags the mean. It takes the blame only if the others are in order.
		if p < DoubtfulBelow && (v.PValue >= DoubtfulBelow || culprit.Count == 1 && j.othersFit(v.Results, culprit)) {
			v.Reason, v.Culprits = Outlier, []Result{culprit}
		}
		v.PValue = min(v.PValue, p)
	}

	needed := fewestResults
	if len(j.outcomes) > 1 {
		needed = max(needed, int(min(math.MaxInt32, math.Ceil(fewestRare/(1-slices.Max(j.chances))-1e-6))))
	}
	switch {
	case v.PValue < MisfitBelow:
		v.Kind = DoesNotFit
	case v.PValue < DoubtfulBelow:
		v.Kind = Doubtful
	case j.n < needed:
		v.Kind, v.ResultsNeeded = TooFew, needed
	}
	return v
}

// othersFit reports whether the results would pass with the median in place of the culprit.
func (j judge) othersFit(results []Result, culprit Result) bool {
	i := 0
	for reached := j.chances[0]; reached < 0.5; reached += j.chances[i] {
		i++
	}
	others := slices.Clone(results)
	others[slices.Index(others, culprit)].Value = j.outcomes[i]
	p, _ := j.test.pValue(others)
	return p >= DoubtfulBelow
}

// outlier returns the lowest or the highest result, whichever is rarer, and its p-value.
func (j judge) outlier(results []Result) (culprit Result, p float64) {
	lowest, highest := results[0], results[0]
	for _, r := range results {
		if r.Value < lowest.Value {
			lowest = r
		}
		if r.Value > highest.Value {
			highest = r
		}
	}
	below := j.exact.Unlisted()
	above := below
	for i, x := range j.outcomes {
		if x <= lowest.Value {
			below += j.chances[i]
		}
		if x >= highest.Value {
			above += j.chances[i]
		}
	}
	if culprit = highest; below < above {
		culprit = lowest
	}
	return culprit, j.anyInTail(min(1, below, above))
}

// anyInTail returns twice 1 − (1−t)ⁿ, which bounds the chance that any of n results falls in a tail of chance t at either end.
func (j judge) anyInTail(t float64) float64 { return -2 * math.Expm1(float64(j.n)*math.Log1p(-t)) }
