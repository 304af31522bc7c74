package prob

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
)

// A Branch is one of the cases of a [Mix].
type Branch struct {
	Chance *big.Rat // of taking this branch
	Dist   Dist     // what happens then
}

// Mix returns the distribution of first picking a branch, then drawing from it:
// P(x) = Σ P(branch) P(x given branch). The branches' chances must add up to 1.
func Mix(branches ...Branch) (Dist, error) {
	sum, reach := new(big.Rat), nowhere
	for _, b := range branches {
		if err := checkChances(b.Chance); err != nil {
			return Dist{}, err
		}
		if b.Dist.empty() {
			return Dist{}, errNoDist
		}
		if err := cmp.Or(checkTable(1, log2(b.Chance.Denom())), checkTable(1, log2(sum.Denom()))); err != nil {
			return Dist{}, err
		}
		sum.Add(sum, b.Chance)
		reach = reach.with(b.Dist.reach())
	}
	if sum.Cmp(big.NewRat(1, 1)) != 0 {
		return Dist{}, fmt.Errorf("the branches' chances add up to %g; make them add up to exactly 1", Float(sum))
	}
	if !slices.ContainsFunc(branches, Branch.isRounded) {
		return mixExactly(branches, new(budget))
	}
	d, err := mixRounded(branches, reach, new(budget))
	if err == nil {
		d.rounded.moments = mixedMoments(branches, new(budget))
	}
	return d, err
}

// commonDenominator returns one for the outcomes of all the branches.
func commonDenominator(branches []Branch) (den int64, err error) {
	spans := make([]span, len(branches))
	for i, b := range branches {
		spans[i] = b.Dist.span()
	}
	all, err := union(spans)
	return all.den, err
}

func mixExactly(branches []Branch, work *budget) (Dist, error) {
	den, err := commonDenominator(branches)
	if err != nil {
		return Dist{}, err
	}
	total := big.NewInt(1) // a denominator common to all the chances
	for _, b := range branches {
		own := product(b.Chance.Denom(), b.Dist.total)
		if err := cmp.Or(checkTable(1, log2(own)), checkTable(1, log2(total)), work.multiply(float64(len(b.Dist.values)), total.BitLen(), own.BitLen())); err != nil {
			return Dist{}, err
		}
		total.Mul(total, own.Quo(own, new(big.Int).GCD(nil, nil, total, own)))
	}
	ways := tally{}
	for _, b := range branches {
		d := b.Dist
		if err := checkTable(float64(max(len(ways), len(d.values))), log2(total)); err != nil {
			return Dist{}, err
		}
		scale := new(big.Int).Quo(total, product(b.Chance.Denom(), d.total))
		scale.Mul(scale, b.Chance.Num())
		for i, v := range d.values {
			ways.add(v*(den/d.den), product(d.weights[i], scale))
		}
	}
	if err := checkTable(float64(len(ways)), log2(total)); err != nil {
		return Dist{}, err
	}
	return ways.dist(den), nil
}
