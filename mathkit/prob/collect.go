package prob

import (
	"cmp"
	"math"
	"math/big"
	"math/rand/v2"
)

var collectForm = form{
	parameters: []parameter{{name: "n", least: 1, most: MaxCount / 2}},
	required:   1, example: "collect(8)", countsTries: true,
	newGame: func(a arguments) (game, *argumentError) { return collect(a.whole(0)), nil },
}

// collect is the number of tries to get all of so many equally likely kinds.
type collect int

// longest returns a try that at most the given share of players get past:
// after t tries, each of the n kinds is missing with a chance below e^(−t/n).
func (kinds collect) longest(share float64) int {
	return int(math.Ceil(float64(kinds) * math.Log(float64(kinds)/share)))
}

func (kinds collect) size() gameSize {
	s := gameSize{low: int64(kinds), high: int64(kinds.longest(hopeless)), top: math.Inf(1), isWait: true, effort: effortPerThrow * float64(kinds.longest(1/math.E))}
	if kinds == 1 {
		s.high, s.top = 1, 1
	}
	return s
}

// dist follows, try by try, the ways to have each number of kinds. With k of
// them, a try brings an old one in k ways and a new one in n − k.
func (kinds collect) dist(c *calculation) (Dist, error) {
	if c.cut == 0 {
		return kinds.roundedDist(c.work)
	}
	n, last := int64(kinds), max(c.cut, int(kinds))
	bits := float64(last) * math.Log2(float64(n))
	if err := cmp.Or(checkTable(float64(last), bits), c.work.multiply(float64(last)*float64(3*n+15), int(bits), 0)); err != nil {
		return Dist{}, err
	}
	// Every count is out of nˡᵃˢᵗ⁻¹, as if the later tries were made too.
	have, finished, left := make([]big.Int, n), tally{}, power(big.NewInt(n), last-1)
	have[0].SetInt64(1)
	later, moved := new(big.Int).Set(left), new(big.Int)
	for try := 1; try < last; try++ {
		ways := product(&have[n-1], later.Quo(later, big.NewInt(n)))
		finished.add(int64(try), ways)
		left.Sub(left, ways)
		for k := n - 1; k > 0; k-- {
			have[k].Add(have[k].Mul(&have[k], big.NewInt(k)), moved.Mul(&have[k-1], big.NewInt(n-k+1)))
		}
		have[0].SetInt64(0)
	}
	finished.add(int64(last), left)
	return finished.dist(1), nil
}

func (kinds collect) roundedDist(work *budget) (Dist, error) {
	n, last := int(kinds), kinds.longest(negligible)+2
	if err := work.spend(float64(last) * float64(n+workPerOutcome)); err != nil {
		return Dist{}, err
	}
	have, chances := make([]float64, n), make([]float64, last)
	have[0] = 1
	fewest := 0
	for try := range chances {
		chances[try] = have[n-1] / float64(n)
		for k := min(try+1, n-1); k > fewest; k-- {
			have[k] = (float64(have[k]*float64(k)) + float64(have[k-1]*float64(n-k+1))) / float64(n)
		}
		if have[fewest] *= float64(fewest) / float64(n); have[fewest] < 1e-300 && fewest < n-1 {
			have[fewest] = 0 // processors are very slow with anything smaller
			fewest++
		}
	}

	// With k kinds missing the wait has mean n/k, and variance n²/k² − n/k.
	mean, _ := FullSetMean(n) // the form allows only what it does
	squares := make([]int64, n)
	for k := range squares {
		squares[k] = int64(k+1) * int64(k+1)
	}
	variance := new(big.Rat).SetFrac(sumFractions(squares, func(int64) *big.Int { return big.NewInt(squares[n-1]) }))
	return countingFrom(n, chances[n-1:], interval{float64(n), kinds.size().top}, newMoments(mean, variance.Sub(variance, mean))), nil
}

// play numbers the kinds in the order that they are found.
func (kinds collect) play(r *rand.Rand) int64 {
	have, tries := 0, 0
	for last := kinds.longest(hopeless); have < int(kinds) && tries < last; tries++ {
		if r.IntN(int(kinds)) >= have {
			have++
		}
	}
	return int64(tries)
}

func (kinds collect) roller() roller { return oneByOne(kinds) }
