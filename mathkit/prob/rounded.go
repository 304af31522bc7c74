package prob

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"math/big"
	"slices"
	"sort"
)

// How far an endless tail is followed, by the chance that is left.
const (
	unlisted   = 1e-9  // in Outcomes
	negligible = 1e-20 // in calculations
	hopeless   = 1e-30 // in play, so that results have a bound
)

// A rounding belongs to a Dist whose weights are float64 chances in disguise.
// Exact ones would not do: those of until(1/4096) run to 300 000 digits each
// before less than one chance in 10⁹ is left.
type rounding struct {
	reach      interval // of the true outcomes
	first, end int      // of the outcomes that are listed
	moments    *moments // the true ones, if they are known
}

// roundedDist makes a Dist from ascending values and their chances. At an end
// beyond which the true outcomes go on, it drops those that are negligible.
func roundedDist(values []int64, den int64, chances []float64, reach interval, m *moments) Dist {
	below, above := reach.beyond(span{values[0], values[len(values)-1], den})
	first, end := trim(chances, below, above, negligible)
	first, end = max(first-1, 0), min(end+1, len(chances)) // one stays, to show that there is a tail
	values, chances = slices.Clone(values[first:end]), chances[first:end]

	possible := func(chance float64) float64 { return max(chance, math.SmallestNonzeroFloat64) }
	_, least := math.Frexp(possible(slices.Min(chances)))
	weights := make([]*big.Int, len(chances))
	for i, chance := range chances {
		fraction, exponent := math.Frexp(possible(chance))
		weights[i] = big.NewInt(int64(math.Ldexp(fraction, 53)))
		weights[i].Lsh(weights[i], uint(exponent-least))
	}
	d := newDist(values, den, weights)
	d.rounded = &rounding{reach: reach, moments: m}
	d.rounded.first, d.rounded.end = trim(chances, below, above, unlisted)
	return d
}

// trim returns the chances that remain when less than loss is cut from the given ends.
func trim(chances []float64, below, above bool, loss float64) (first, end int) {
	loss *= 1 - 1e-9 // still less after rounding
	if below && above {
		loss /= 2
	}
	for lost := chances[0]; below && lost < loss; lost += chances[first] {
		first++
	}
	end = len(chances)
	for lost := chances[end-1]; above && lost < loss; lost += chances[end-1] {
		end--
	}
	return first, end
}

// round returns d with rounded chances.
func (d Dist) round() Dist {
	if d.rounded != nil {
		return d
	}
	return d.roundWithin(d.reach(), d.moments())
}

func (d Dist) roundWithin(reach interval, m *moments) Dist {
	return roundedDist(d.values, d.den, d.allChances(), reach, m)
}

func (d Dist) reach() interval {
	if d.rounded != nil {
		return d.rounded.reach
	}
	return d.span().interval()
}

// listed returns the range of the outcomes that are shown.
func (d Dist) listed() (first, end int) {
	if d.rounded != nil {
		return d.rounded.first, d.rounded.end
	}
	return 0, len(d.values)
}

// IsRounded reports whether the list of chances is held to about 12 digits
// rather than exactly. So it is for dice with an endless tail, such as until(5%)
// and 3d6!, for games whose exact chances have too many digits, and for all that is
// made from them. [Dist.ExactMean] and [Dist.ExactBetween] may have exact answers even so.
func (d Dist) IsRounded() bool { return d.rounded != nil }

// Endless reports whether there are more outcomes below and above those that
// [Dist.Outcomes] lists.
func (d Dist) Endless() (below, above bool) {
	first, end := d.listed()
	return first > 0, end < len(d.values)
}

// Unlisted returns the chance of the outcomes that [Dist.Outcomes] leaves out.
// It is below 10⁻⁹ for an endless tail, and otherwise 0.
func (d Dist) Unlisted() float64 {
	first, end := d.listed()
	ways := new(big.Int)
	for _, w := range slices.Concat(d.weights[:first], d.weights[end:]) {
		ways.Add(ways, w)
	}
	if ways.Sign() == 0 {
		return 0
	}
	return Float(lowestTerms(ways, d.total))
}

var errUnlisted = errors.New("that lies in an endless tail, beyond the outcomes that are listed; ask about something likelier, or end the tail with min or max")

var errNearTie = errors.New("the chances are rounded, and too close to tell which outcome that is; ask about a slightly different chance")

// roundedQuantile lets exact chances decide among the outcomes that rounding leaves in doubt.
// until(90%) reaches 99 % exactly on try 2, while until(50%)+1000*hits(1, 50%)
// creeps ever closer to 50 % and does not reach it before 1001.
func (d Dist) roundedQuantile(q *big.Rat) (float64, error) {
	slack := new(big.Rat).SetFloat64(1e-11 * min(Float(q), Float(complement(q))))
	first, last := d.reaching(new(big.Rat).Sub(q, slack)), d.reaching(new(big.Rat).Add(q, slack))
	i, decided := first, true
	reaches := func(x float64) bool {
		p, ok := d.ExactBetween(math.Inf(-1), x)
		decided = decided && ok
		return !ok || p.Cmp(q) >= 0
	}
	if first < last && !reaches(d.outcome(first)) {
		i += sort.Search(last-first, func(k int) bool { return reaches(d.outcome(first + k)) })
		if reaches(math.Nextafter(d.outcome(i), math.Inf(-1))) || !decided { // or an outcome too rare to be kept comes first
			return 0, errNearTie
		}
	}
	switch listedFirst, listedEnd := d.listed(); {
	case i < listedFirst || i >= listedEnd:
		return 0, errUnlisted
	case !decided && Float(lowestTerms(d.weights[i], d.total)) < unlisted: // a large step that lands on q is taken for a tie
		return 0, errNearTie
	}
	return d.outcome(i), nil
}

// ExactBetween returns P(low ≤ X ≤ high), either of which may be infinite.
// If the chances are rounded and the exact fraction cannot be had, ok is false
// and p is right to about 12 digits, or to within 10⁻¹⁸ if that is more.
func (d Dist) ExactBetween(low, high float64) (p *big.Rat, ok bool) {
	event := func(x float64) bool { return low <= x && x <= high }
	if d.rounded == nil {
		return d.Chance(event), true
	}
	if exact, ok := d.source.cutFor(interval{low, high}); ok {
		return exact.Chance(event), true
	}
	return d.Chance(event), false
}

// combineRounded is [Dist.combine] when either side is rounded.
func (d Dist) combineRounded(op operator, e Dist, work *budget) (Dist, error) {
	if err := work.spend(workPerOutcome*float64(len(d.values)+len(e.values)) + d.momentWork() + e.momentWork()); err != nil {
		return Dist{}, err
	}
	d, e = d.round(), e.round()
	result, err := d.combineWeights(op, e, work)
	if err != nil {
		return Dist{}, err
	}
	return result.roundWithin(op.interval(d.reach(), e.reach()), op.moments(d, e)), nil
}

func (b Branch) isRounded() bool { return b.Dist.rounded != nil }

// mixRounded is [Mix] in floating point.
func mixRounded(branches []Branch, reach interval, work *budget) (Dist, error) {
	den, err := commonDenominator(branches)
	if err != nil {
		return Dist{}, err
	}
	sums := map[int64]float64{}
	for _, b := range branches {
		if b.Chance.Sign() == 0 {
			continue
		}
		if err := cmp.Or(checkTable(float64(len(sums)), 1), work.spend(workPerOutcome/4*float64(len(b.Dist.values)))); err != nil {
			return Dist{}, err
		}
		share := Float(b.Chance)
		for i, chance := range b.Dist.allChances() {
			sums[b.Dist.values[i]*(den/b.Dist.den)] += float64(share * chance) // rounded here, so that every processor agrees
		}
	}
	if err := checkTable(float64(len(sums)), 1); err != nil {
		return Dist{}, err
	}
	values := slices.Sorted(maps.Keys(sums))
	chances := make([]float64, len(values))
	for i, v := range values {
		chances[i] = sums[v]
	}
	return roundedDist(values, den, chances, reach, nil), nil
}

// countingFrom makes a rounded Dist of whole numbers, given the chances of first and those after it.
func countingFrom(first int, chances []float64, reach interval, m *moments) Dist {
	values := make([]int64, len(chances))
	for i := range values {
		values[i] = int64(first + i)
	}
	return roundedDist(values, 1, chances, reach, m)
}
