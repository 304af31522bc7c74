package prob

import (
	"math/bits"
	"math/rand/v2"
)

// A block holds one result for each trial of a block.
type block [diceBlock]int64

// A roller fills a block with fresh rolls.
type roller func(s *stream, results *block)

func (b *block) fill(value int64) {
	b[0] = value
	for n := 1; n < len(b); n *= 2 {
		copy(b[n:], b[:n])
	}
}

// oneByOne returns a roller that plays a game for each trial in turn.
func oneByOne(g game) roller {
	return func(s *stream, results *block) {
		r := rand.New(s)
		for i := range results {
			results[i] = g.play(r)
		}
	}
}

func (p pool) roller() roller {
	if p.keep < p.count || p.sides > maxThrows || !p.plain() {
		return oneByOne(p)
	}
	full := newHandful(p.count, p.sides)
	rest := newHandful(p.count%full.dice, p.sides)
	return func(s *stream, results *block) {
		results.fill(0)
		for range p.count / full.dice {
			full.addTo(results, s)
		}
		if p.count%full.dice > 0 {
			rest.addTo(results, s)
		}
	}
}

// maxThrows keeps a handful's table in the processor's nearest cache, and lets
// four throws share a random word with bits to spare.
const maxThrows = 1 << 14

// A handful is a few dice thrown together. Two d100 can fall in 10 000 ways, so
// a random number below 10 000 is a throw of both: its two digits in base 100
// are the faces. Their sum is looked up rather than worked out each time.
type handful struct {
	dice   int
	throws uint64 // sides to the power of dice
	spare  uint64 // 2⁶⁴ mod throws⁴
	sums   *[maxThrows]uint16
}

// newHandful picks up as many of the dice as a table has room for, and at least one.
func newHandful(dice, sides int) handful {
	h := handful{throws: 1, sums: new([maxThrows]uint16)}
	for h.dice < max(1, dice) && int(h.throws)*sides <= maxThrows {
		h.dice++
		h.throws *= uint64(sides)
		for throw := int(h.throws) - 1; throw >= 0; throw-- {
			h.sums[throw] = h.sums[throw/sides] + uint16(1+throw%sides)
		}
	}
	all := h.throws * h.throws * h.throws * h.throws
	h.spare = -all % all
	return h
}

// deal makes four throws from a random word.
//
// Read the word as a fraction between 0 and 1. Times the number of throws, its
// whole part is one throw, and what is left is a fraction again, for the next.
// The 2⁶⁴ words do not share out evenly among the throws⁴ results, so the few
// spare ones are not fair, and rolling those again leaves no bias at all. They
// are the words whose last fraction is below 2⁶⁴ mod throws⁴ (Lemire's method).
func deal(word, throws, spare uint64) (a, b, c, d uint64, fair bool) {
	a, word = bits.Mul64(word, throws)
	b, word = bits.Mul64(word, throws)
	c, word = bits.Mul64(word, throws)
	d, word = bits.Mul64(word, throws)
	return a, b, c, d, word >= spare
}

// addTo throws the handful once for each trial, and adds its sum to the result.
func (h handful) addTo(results *block, s *stream) {
	state, sums := *s, h.sums
	for i := 0; i <= len(results)-4; {
		var word uint64
		word, state = state.next()
		if a, b, c, d, fair := deal(word, h.throws, h.spare); fair {
			// The remainders change nothing, but save Go checking each index.
			four := (*[4]int64)(results[i:])
			four[0] += int64(sums[a%maxThrows])
			four[1] += int64(sums[b%maxThrows])
			four[2] += int64(sums[c%maxThrows])
			four[3] += int64(sums[d%maxThrows])
			i += 4
		}
	}
	*s = state
}

// A diceCounter counts rolls in a table with a place for every value in their
// span or, if that is too wide, in a map.
type diceCounter struct {
	span
	roll    roller
	results *block
	table   []int
	seen    map[float64]int
}

func newDiceCounter(dice Dice) diceCounter {
	e := dice.expression()
	c := diceCounter{span: e.root.about().span, roll: e.roller(), results: new(block), seen: map[float64]int{}}
	if c.high-c.low < MaxOutcomes {
		c.table = make([]int, c.high-c.low+1)
	}
	return c
}

func (c diceCounter) run(s *stream, first, n int) error {
	c.roll(s, c.results) // a whole block, so that a short last one starts as a full one would
	return c.add(c.results[:n], first)
}

// add counts some results, of which the first has the given index among the trials.
func (c diceCounter) add(results []int64, first int) error {
	if c.table != nil {
		for _, v := range results {
			c.table[v-c.low]++
		}
		return nil
	}
	for i, v := range results {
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
