package prob

import (
	"cmp"
	"fmt"
	"math/big"
	"slices"
)

// Sum returns the distribution of the sum of n independent draws from d.
// The sum of none is 0.
func (d Dist) Sum(n int) (Dist, error) {
	if err := checkCount("the number of draws", n, 0); err != nil {
		return Dist{}, err
	}
	return d.keep(n, n, true, new(budget))
}

// sumByDoubling adds n independent draws from d, as 13 is 1 + 4 + 8.
func (d Dist) sumByDoubling(n int, work *budget) (sum Dist, err error) {
	for sum = certain(0, 1); n > 0 && err == nil; n /= 2 {
		if n%2 == 1 {
			sum, err = sum.combine(plus, d, work)
		}
		if n > 1 && err == nil {
			d, err = d.combine(plus, d, work)
		}
	}
	if err != nil {
		return Dist{}, err
	}
	return sum, nil
}

// addDraws adds n independent draws from e to d.
func (d Dist) addDraws(e Dist, n int, work *budget) (Dist, error) {
	bits := log2(d.total) + float64(n)*log2(e.total)
	fewest := float64(len(d.values)) + float64(n)*float64(len(e.values)-1)
	if err := checkTable(fewest, bits); err != nil {
		return Dist{}, err
	}
	if d.consecutive() && e.fair() {
		err := cmp.Or(
			checkValues(d.span().size()+float64(n)*e.span().size()),
			work.spend(float64(n)*(fewest+float64(len(d.values)))/2*(30+bits/64)+fewest*workPerOutcome))
		if err != nil {
			return Dist{}, err
		}
		return d.addFairDice(e.values[0], len(e.values), n), nil
	}
	for range n {
		var err error
		if d, err = d.combine(plus, e, work); err != nil {
			return Dist{}, err
		}
	}
	return d, nil
}

// consecutive reports whether the outcomes are whole numbers with no gaps.
func (d Dist) consecutive() bool {
	s := d.span()
	return s.den == 1 && s.high-s.low+1 == int64(len(d.values))
}

// fair reports whether the outcomes are consecutive and equally likely.
func (d Dist) fair() bool {
	return d.rounded == nil && d.consecutive() && !slices.ContainsFunc(d.weights, func(w *big.Int) bool { return w.Cmp(d.weights[0]) != 0 })
}

// addFairDice adds n dice numbered upwards from first. One more die reaches a
// total from any of the `sides` totals before it, so its ways are the sum of a
// sliding window: the difference of two running sums, however many the sides.
func (d Dist) addFairDice(first int64, sides, n int) Dist {
	length := len(d.values)
	ways := make([]*big.Int, length+n*(sides-1))
	for i := range ways {
		ways[i] = new(big.Int)
		if i < length {
			ways[i].Set(d.weights[i])
		}
	}
	for range n {
		length += sides - 1
		for i := 1; i < length; i++ {
			ways[i].Add(ways[i], ways[i-1])
		}
		for i := length - 1; i >= sides; i-- {
			ways[i].Sub(ways[i], ways[i-sides])
		}
	}
	values := make([]int64, length)
	for i := range values {
		values[i] = d.values[0] + int64(n)*first + int64(i)
	}
	return newDist(values, 1, ways)
}

// KeepHighest returns the distribution of the sum of the highest keep of n
// independent draws from d. For a die, KeepHighest(4, 3) is 4d6kh3.
func (d Dist) KeepHighest(n, keep int) (Dist, error) {
	return d.keep(n, keep, true, new(budget))
}

// KeepLowest is like [Dist.KeepHighest], but keeps the lowest draws.
func (d Dist) KeepLowest(n, keep int) (Dist, error) {
	return d.keep(n, keep, false, new(budget))
}

// keep goes through the faces from best to worst, deciding how many of the n
// dice show each. Once k dice are placed the sum is settled, and the rest need
// only be no better. So it never lists the rolls, of which there are facesⁿ.
func (d Dist) keep(n, k int, highest bool, work *budget) (Dist, error) {
	if err := cmp.Or(checkCount("the number of draws", n, 0), checkCount("the number to keep", k, 0)); err != nil {
		return Dist{}, err
	}
	switch {
	case d.empty():
		return Dist{}, errNoDist
	case k > n:
		return Dist{}, fmt.Errorf("cannot keep %d of %d; put the number of draws first", k, n)
	case d.rounded != nil && (k == n || k == 0 || len(d.values) == 1):
		return d.sumByDoubling(k, work)
	case k == n || k == 0 || len(d.values) == 1: // it makes no difference which are kept
		return certain(0, 1).addDraws(d, k, work)
	}
	bits := float64(n) * log2(d.total)
	faces := float64(len(d.values))
	err := cmp.Or(
		checkTable(float64(k)*(faces-1)+1, bits),
		checkValues(float64(k)*d.span().size()),
		work.multiply(faces*float64(k)*float64(k+1), int(bits), int(bits)))
	if err != nil {
		return Dist{}, err
	}

	// placed[j] holds the ways for j dice to show better faces, by their sum.
	placed, settled := make([]tally, k), tally{}
	for j := range placed {
		placed[j] = tally{}
	}
	placed[0].add(0, big.NewInt(1))
	worse, pair := new(big.Int).Set(d.total), new(big.Int)
	for i := range d.values {
		if highest {
			i = len(d.values) - 1 - i
		}
		face, weight := d.values[i], d.weights[i]
		noBetter := new(big.Int).Set(worse)
		worse.Sub(worse, weight)
		stored := len(settled)
		for j := k - 1; j >= 0; j-- {
			if err := work.multiply(float64(len(placed[j]))*float64(k-j), int(bits)*j/n, int(bits)); err != nil {
				return Dist{}, err
			}
			// Of the ways for the dice left to be no better than this face, take
			// away those in which too few, c, show it to settle the sum.
			left := n - j
			enough, ways := power(noBetter, left), big.NewInt(1) // ways = C(left, c) weightᶜ
			for c := range k - j {
				enough.Sub(enough, product(ways, power(worse, left-c)))
				if c > 0 {
					for sum, w := range placed[j] {
						placed[j+c].add(sum+int64(c)*face, pair.Mul(w, ways))
					}
				}
				ways.Quo(product(ways, weight, big.NewInt(int64(left-c))), big.NewInt(int64(c+1)))
			}
			for sum, w := range placed[j] {
				settled.add(sum+int64(k-j)*face, pair.Mul(w, enough))
			}
			stored = max(stored, len(settled), len(placed[k-1]))
			if err := checkTable(float64(stored), bits); err != nil {
				return Dist{}, err
			}
		}
	}
	if d.rounded != nil {
		return settled.dist(d.den).roundWithin(d.reach().times(interval{float64(k), float64(k)}), nil), nil
	}
	return settled.dist(d.den), nil
}
