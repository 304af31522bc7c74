package prob

import (
	"cmp"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
)

// A LootTable gives one item at each draw, with a chance in proportion to its
// weight. The zero LootTable has no items, and draws "".
type LootTable struct {
	names   []string // sorted, so that draws do not depend on a map's order
	running []int64  // running[i] is the weight of items 0 to i
}

// NewLootTable returns the table with the given weight for each item's name:
// {"potion": 15, "sword": 4, "crown": 1} gives the crown 1 time in 20.
func NewLootTable(weights map[string]int) (LootTable, error) {
	var t LootTable
	var total int64
	for _, name := range slices.Sorted(maps.Keys(weights)) {
		weight := weights[name]
		if weight < 0 {
			return LootTable{}, fmt.Errorf("%q has weight %d; a weight must be 0 or more", name, weight)
		}
		if float64(total)+float64(weight) > maxValue {
			return LootTable{}, tooLarge("the weights add up to more than 15 digits; scale them down")
		}
		total += int64(weight)
		t.names, t.running = append(t.names, name), append(t.running, total)
	}
	if total == 0 {
		return LootTable{}, errEmptyTable
	}
	return t, nil
}

func (t LootTable) total() int64 { return t.running[len(t.running)-1] }

func (t LootTable) weight(i int) int64 {
	if i == 0 {
		return t.running[0]
	}
	return t.running[i] - t.running[i-1]
}

// Chance returns the item's weight over the sum of the weights.
// If the table has no such item, ok is false and p is 0.
func (t LootTable) Chance(name string) (p *big.Rat, ok bool) {
	i, ok := slices.BinarySearch(t.names, name)
	if !ok {
		return new(big.Rat), false
	}
	return big.NewRat(t.weight(i), t.total()), true
}

// String lists the items with their chances, a line each. Of a long list it gives the two ends.
func (t LootTable) String() string {
	return listOutcomes(len(t.names), func(i int) string {
		return fmt.Sprintf("%9.4f %%  %s", 100*float64(t.weight(i))/float64(t.total()), t.names[i])
	})
}

// Draw picks an item: it lays the weights end to end, and sees in whose stretch
// a random point falls.
func (t LootTable) Draw(r *rand.Rand) string {
	if len(t.names) == 0 {
		return ""
	}
	i, _ := slices.BinarySearch(t.running, 1+r.Int64N(t.total()))
	return t.names[i]
}

// FullSetMean returns the mean number of draws until every item has appeared.
// By inclusion and exclusion it is Σ ± 1/P(S) over every non-empty set S of
// items, added when S has an odd number of them and subtracted when even.
func (t LootTable) FullSetMean() (*big.Rat, error) {
	if len(t.names) == 0 {
		return nil, errEmptyTable
	}
	// Sets of equal weight share a term: signs[w] is odd sets less even sets.
	const maxTerms = 20_000
	signs, work := tally{0: big.NewInt(-1)}, new(budget)
	for i, name := range t.names {
		if t.weight(i) == 0 {
			return nil, fmt.Errorf("%q has weight 0, so the set is never complete; remove it or give it a weight", name)
		}
		next := tally{}
		for w, sign := range signs {
			next.add(w, sign)
			next.add(w+t.weight(i), new(big.Int).Neg(sign))
		}
		if signs = next; len(signs) > maxTerms || work.multiply(10*float64(len(signs)), i, 0) != nil {
			return nil, tooLarge("the table has too many items of different weights; use rounder weights, or an experiment")
		}
	}
	delete(signs, 0)
	num, den := sumFractions(slices.Collect(maps.Keys(signs)), func(w int64) *big.Int { return signs[w] })
	return new(big.Rat).SetFrac(num.Mul(num, big.NewInt(t.total())), den), nil
}

// FullSetMean returns n · (1 + 1/2 + … + 1/n), the mean number of draws to
// collect all of n equally likely kinds. With k kinds missing a draw is new
// with chance k/n, so that stage takes n/k draws on average.
func FullSetMean(kinds int) (*big.Rat, error) {
	if err := checkCount("the number of kinds", kinds, 1); err != nil {
		return nil, err
	}
	missing := make([]int64, kinds)
	for i := range missing {
		missing[i] = int64(i + 1)
	}
	return new(big.Rat).SetFrac(sumFractions(missing, func(int64) *big.Int { return big.NewInt(int64(kinds)) })), nil
}

// FullSetWithin returns the chance of having all of n equally likely kinds
// after d draws: Σ (−1)ᵏ C(n, k) (1 − k/n)ᵈ, for k from 0 to n kinds left out.
func FullSetWithin(kinds, draws int) (*big.Rat, error) {
	if err := cmp.Or(checkCount("the number of kinds", kinds, 1), checkCount("the number of draws", draws, 0)); err != nil {
		return nil, err
	}
	if draws < kinds {
		return new(big.Rat), nil
	}
	total := power(big.NewInt(int64(kinds)), draws)
	if err := new(budget).multiply(float64(kinds)/4+4, total.BitLen(), total.BitLen()); err != nil {
		return nil, err
	}
	sum, sets := new(big.Int), big.NewInt(1) // sets = (−1)ᵏ C(n, k)
	for k := range kinds {
		sum.Add(sum, product(sets, power(big.NewInt(int64(kinds-k)), draws)))
		sets.Quo(product(sets, big.NewInt(int64(k-kinds))), big.NewInt(int64(k+1)))
	}
	return new(big.Rat).SetFrac(sum, total), nil
}

// sumFractions returns Σ over(d)/d, not in lowest terms. Adding by halves keeps
// most of the numbers short.
func sumFractions(dens []int64, over func(den int64) *big.Int) (num, den *big.Int) {
	if len(dens) == 1 {
		return new(big.Int).Set(over(dens[0])), big.NewInt(dens[0])
	}
	a, b := sumFractions(dens[:len(dens)/2], over)
	c, d := sumFractions(dens[len(dens)/2:], over)
	return a.Add(product(a, d), product(c, b)), b.Mul(b, d)
}
