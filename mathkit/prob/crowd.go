package prob

import (
	"math/bits"
	"slices"
)

const groups = diceBlock / 64

// A crowd is the players of a block, who toss a coin until it succeeds. They
// stand in groups of 64, in which each has a bit.
//
// Its steps are apart so that each has the processor's registers to itself, and
// the remainders in them change nothing but save Go checking each index.
type crowd struct {
	stream  quickStream
	waiting [groups]uint64
	busy    []uint8 // the groups in which someone is waiting

	hopeful [groups]uint64 // the players whose try is still undecided,
	visit   [groups]uint8  // and the groups that have any
}

func newCrowd(s quickStream) *crowd {
	c := &crowd{stream: s, busy: make([]uint8, groups)}
	for g := range c.busy {
		c.busy[g], c.waiting[g] = uint8(g), upTo64(64)
	}
	return c
}

// try is [coin.toss] for all who are waiting, and notes the try's number for those who succeed.
func (c *crowd) try(chance coin, number int64, results *block) {
	zeros, rest := chance.split()
	for n := c.ruleOut(zeros); n > 0; {
		n = c.decideFirsts(n, rest, number, results)
	}
	if number%8 == 0 {
		c.busy = slices.DeleteFunc(c.busy, func(g uint8) bool { return c.waiting[g] == 0 })
	}
}

// ruleOut draws the first places of every waiting player's fraction, and returns how many groups to visit.
func (c *crowd) ruleOut(zeros int) (n uint) {
	s := c.stream
	for _, g := range c.busy {
		var left uint64
		left, s = s.withZeros(c.waiting[g%groups], zeros)
		c.hopeful[g%groups], c.visit[n%groups] = left, g
		n += uint(oneIf(left != 0))
	}
	c.stream = s
	return n
}

// decideFirsts decides the first hopeful player in each of n groups, and returns how many have more.
func (c *crowd) decideFirsts(n uint, rest uint64, number int64, results *block) (more uint) {
	s := c.stream
	for _, g := range c.visit[:n] {
		var word uint64
		word, s = s.next()
		left := c.hopeful[g%groups]
		first := left & -left
		c.waiting[g%groups] &^= first & allIf(word < rest)
		results[(64*uint(g)+uint(bits.OnesCount64(first-1)))%diceBlock] = number // a later try writes over a failure
		left ^= first
		c.hopeful[g%groups], c.visit[more%groups] = left, g
		more += uint(oneIf(left != 0))
	}
	c.stream = s
	return more
}

// giveUp notes the number of the last try for all who are still waiting.
func (c *crowd) giveUp(number int64, results *block) {
	for g, left := range c.waiting {
		for ; left != 0; left &= left - 1 {
			results[64*g+bits.TrailingZeros64(left)] = number
		}
	}
}
