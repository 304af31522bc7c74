package prob

import (
	"math/big"
	"math/rand/v2"
	"slices"
)

// A table gives one of its values, with a chance in proportion to its weight.
type table struct {
	outline
	values, weights []node
	weightDen       int64 // common to the weights
}

func newTable(values, weights []node) (*table, error) {
	spans := func(nodes []node) (all []span) {
		for _, n := range nodes {
			all = append(all, n.about().span)
		}
		return all
	}
	ofValues, err := union(spans(values))
	if err != nil {
		return nil, err
	}
	ofWeights, err := union(spans(weights))
	return &table{newOutline(ofValues, slices.Concat(values, weights)...), values, weights, ofWeights.den}, err
}

func (n *table) dist(c *calculation) (Dist, error) {
	return c.cases(n, n.weights, func(weights []number) (Dist, error) {
		var total int64
		for _, w := range weights {
			total += w.num * (n.weightDen / w.den)
		}
		var branches []Branch
		for i, w := range weights {
			if w.num == 0 {
				continue
			}
			d, err := c.count(n.values[i])
			if err != nil {
				return Dist{}, err
			}
			branches = append(branches, Branch{big.NewRat(w.num*(n.weightDen/w.den), total), d})
		}
		return c.mix(n, branches, true)
	})
}

// pick lays the weights end to end, and sees in whose stretch a random point falls.
func (n *table) pick(r *rand.Rand, weights []int64) (i int) {
	var total int64
	for k, w := range n.weights {
		weights[k] *= n.weightDen / w.about().den
		total += weights[k]
	}
	for point := r.Int64N(total); point >= weights[i]; i++ {
		point -= weights[i]
	}
	return i
}

func (n *table) roll(r *rand.Rand, named []int64) int64 {
	weights := make([]int64, len(n.weights))
	for i, w := range n.weights {
		weights[i] = w.roll(r, named)
	}
	value := n.values[n.pick(r, weights)]
	return value.roll(r, named) * (n.den / value.about().den)
}

func (n *table) roller(named []block) roller {
	rollValues, rollWeights, weights := rollers(n.values, named), rollers(n.weights, named), make([]int64, len(n.weights))
	return func(s *stream, results *block) {
		values, allWeights, r := rollValues(s), rollWeights(s), rand.New(s)
		for trial := range results {
			for i := range weights {
				weights[i] = allWeights[i][trial]
			}
			i := n.pick(r, weights)
			results[trial] = values[i][trial] * (n.den / n.values[i].about().den)
		}
	}
}
