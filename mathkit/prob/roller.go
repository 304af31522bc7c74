package prob

import (
	"math/bits"
	"math/rand/v2"
)

// A roller fills results, at most diceBlock of them, with fresh rolls.
type roller func(stream *rand.PCG, results []int64)

func (n number) roller() roller {
	return func(_ *rand.PCG, results []int64) {
		for i := range results {
			results[i] = n.num
		}
	}
}

func (j joint) roller() roller {
	left, right, others := j.left.roller(), j.right.roller(), make([]int64, diceBlock)
	return func(stream *rand.PCG, results []int64) {
		left(stream, results)
		right(stream, others)
		for i, x := range results {
			results[i] = j.rule.apply(x, others[i])
		}
	}
}

func (p pool) roller() roller {
	if p.keep < p.count {
		return func(stream *rand.PCG, results []int64) {
			r := rand.New(stream)
			for i := range results {
				results[i] = p.roll(r)
			}
		}
	}
	handfuls := split(p.count, uint64(p.sides))
	return func(stream *rand.PCG, results []int64) {
		for i := range results {
			results[i] = int64(p.count) // a handful numbers its faces from 0
		}
		for _, h := range handfuls {
			h.addTo(results, stream)
		}
	}
}

// A handful is several dice rolled from one random 64-bit word.
//
// Read the word as a fraction between 0 and 1. Times the number of sides, its
// whole part is a die, and what is left is a fraction again, for the next die.
// The 2⁶⁴ words do not share out evenly among the sidesᵈⁱᶜᵉ rolls, so the few
// spare ones are thrown back, which leaves no bias at all. The spare words are
// those whose last fraction is below 2⁶⁴ mod rolls (Lemire's method).
type handful struct {
	dice         int
	sides        uint64
	rolls, spare uint64
}

func newHandful(dice int, sides uint64) handful {
	rolls := uint64(1)
	for range dice {
		rolls *= sides
	}
	return handful{dice, sides, rolls, -rolls % rolls}
}

// split shares dice evenly among as few handfuls as can hold them, using 56
// bits of a word so that under one word in 256 is spare.
func split(dice int, sides uint64) []handful {
	most := 56 / max(1, bits.Len64(sides-1))
	var handfuls []handful
	for left := (dice + most - 1) / most; left > 0; left-- {
		handfuls = append(handfuls, newHandful(dice/left, sides))
		dice -= dice / left
	}
	return handfuls
}

// addTo rolls the handful once for each of sums, and adds its faces there.
func (h handful) addTo(sums []int64, stream *rand.PCG) {
	for i := range sums {
		word := stream.Uint64()
		for word*h.rolls < h.spare {
			word = stream.Uint64()
		}
		var sum, face uint64
		for range h.dice {
			face, word = bits.Mul64(word, h.sides)
			sum += face
		}
		sums[i] += int64(sum)
	}
}

// A diceCounter counts rolls in a table with a place for every value in their
// span or, if that is too wide, in a map.
type diceCounter struct {
	span
	roll    roller
	results []int64
	table   []int
	seen    map[float64]int
}

func newDiceCounter(root node) diceCounter {
	c := diceCounter{span: root.bounds(), roll: root.roller(), results: make([]int64, diceBlock), seen: map[float64]int{}}
	if c.high-c.low < MaxOutcomes {
		c.table = make([]int, c.high-c.low+1)
	}
	return c
}

func (c diceCounter) run(stream *rand.PCG, first, n int) error {
	c.roll(stream, c.results) // a whole block, so that a short last one starts as a full one would
	if c.table != nil {
		for _, v := range c.results[:n] {
			c.table[v-c.low]++
		}
		return nil
	}
	for i, v := range c.results[:n] {
		if err := count(c.seen, float64(v)/float64(c.den), first+i); err != nil {
			return err
		}
	}
	return nil
}

func (c diceCounter) counts() map[float64]int {
	for i, n := range c.table {
		if n > 0 {
			c.seen[float64(c.low+int64(i))/float64(c.den)] = n
		}
	}
	return c.seen
}
