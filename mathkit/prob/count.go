package prob

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
)

// Factorial returns n! = 1 · 2 · … · n, the number of orders of n things.
func Factorial(n int) (*big.Int, error) { return Permutations(n, n) }

// Permutations returns n! / (n−k)!, the ways to pick k things out of n when
// their order matters. It is 0 if k is more than n.
func Permutations(n, k int) (*big.Int, error) {
	if err := cmp.Or(checkCount("n", n, 0), checkCount("k", k, 0)); err != nil {
		return nil, err
	}
	if k > n {
		return new(big.Int), nil
	}
	return new(big.Int).MulRange(int64(n-k+1), int64(n)), nil
}

// Combinations returns C(n, k) = n! / (k! (n−k)!), the ways to pick k things
// out of n in any order: 5 chests of 10 give 252. It is 0 if k is more than n.
func Combinations(n, k int) (*big.Int, error) {
	if err := cmp.Or(checkCount("n", n, 0), checkCount("k", k, 0)); err != nil {
		return nil, err
	}
	return choose(n, k), nil
}

func choose(n, k int) *big.Int { return new(big.Int).Binomial(int64(n), int64(k)) }

// Binomial returns the distribution of the number of successes in n independent
// tries that each succeed with chance p: P(k) = C(n, k) pᵏ (1−p)ⁿ⁻ᵏ.
// One try gives a coin that shows 1 with chance p and otherwise 0.
func Binomial(n int, p *big.Rat) (Dist, error) {
	if err := cmp.Or(checkCount("the number of tries", n, 0), checkChances(p)); err != nil {
		return Dist{}, err
	}
	if p.IsInt() { // 0 or 1: no try succeeds, or all do
		return certain(int64(n)*p.Num().Int64(), 1), nil
	}
	if err := checkTable(float64(n+1), float64(n)*log2(p.Denom())); err != nil {
		return Dist{}, err
	}
	// With p = hit/(hit+miss), each weight is the last times (n−k)/(k+1) · hit/miss.
	hit, miss := p.Num(), complement(p).Num()
	ways := tally{0: power(miss, n)}
	for k := range int64(n) {
		w := product(ways[k], hit, big.NewInt(int64(n)-k))
		ways[k+1] = w.Quo(w, product(miss, big.NewInt(k+1)))
	}
	return ways.dist(1), nil
}

// Hypergeometric returns the distribution of the number of winners among cards
// drawn from a deck and not put back:
// P(k) = C(winners, k) C(deck−winners, draws−k) / C(deck, draws).
func Hypergeometric(deck, winners, draws int) (Dist, error) {
	err := cmp.Or(checkCount("the deck's size", deck, 0), checkCount("the number of winners", winners, 0), checkCount("the number of draws", draws, 0))
	if err != nil {
		return Dist{}, err
	}
	if winners > deck || draws > deck {
		return Dist{}, fmt.Errorf("a deck of %d is too small for %d winners and %d draws; put the deck's size first", deck, winners, draws)
	}
	losers := deck - winners
	least, most := max(0, draws-losers), min(draws, winners)
	if err := checkTable(float64(most-least+1), log2(choose(deck, draws))); err != nil {
		return Dist{}, err
	}
	ways := tally{int64(least): product(choose(winners, least), choose(losers, draws-least))}
	for k := int64(least); k < int64(most); k++ {
		w := product(ways[k], big.NewInt((int64(winners)-k)*(int64(draws)-k)))
		ways[k+1] = w.Quo(w, big.NewInt((k+1)*(int64(losers-draws)+k+1)))
	}
	return ways.dist(1), nil
}

// log2 returns the logarithm of a positive x: about how many bits it has.
func log2(x *big.Int) float64 {
	shift := max(0, x.BitLen()-53)
	return float64(shift) + math.Log2(float64(new(big.Int).Rsh(x, uint(shift)).Int64()))
}
