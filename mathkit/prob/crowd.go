package prob

import (
	"math/bits"
	"slices"
)

const groups = diceBlock / 64

// A crowd is the players of a block, who toss a coin until it succeeds. They
// stand in groups of 64, in which each has a bit.
type crowd struct {
	waiting [groups]uint64
	busy    []uint8 // the groups in which someone is waiting
	stream  quickStream
}

func newCrowd(s quickStream) *crowd {
	c := &crowd{stream: s, busy: make([]uint8, groups)}
	for g := range c.busy {
		c.busy[g], c.waiting[g] = uint8(g), upTo64(64)
	}
	return c
}

// try is [coin.toss] for all who are waiting, and notes the try's number for
// those who succeed. Each step lists the groups that the next must visit, and
// the remainders change nothing but save Go checking each index.
func (c *crowd) try(chance coin, number int64, results *block) {
	var (
		hopeful [groups]uint64
		visit   [groups]uint8
		n       uint
	)
	s := c.stream
	zeros, rest := chance.split()
	for _, g := range c.busy {
		var left uint64
		left, s = s.withZeros(c.waiting[g%groups], zeros)
		hopeful[g%groups], visit[n%groups] = left, g
		n += uint(oneIf(left != 0))
	}
	for n > 0 {
		list := visit[:n]
		n = 0
		for _, g := range list { // decide the first hopeful player of each
			var word uint64
			word, s = s.next()
			left, lucky := hopeful[g%groups], allIf(word < rest)
			c.waiting[g%groups] &^= left & -left & lucky
			result := &results[(64*uint(g)+uint(bits.TrailingZeros64(left)))%diceBlock]
			*result ^= (*result ^ number) & int64(lucky)
			left &= left - 1
			hopeful[g%groups], visit[n%groups] = left, g
			n += uint(oneIf(left != 0))
		}
	}
	c.stream = s
	if number%8 == 0 {
		c.busy = slices.DeleteFunc(c.busy, func(g uint8) bool { return c.waiting[g] == 0 })
	}
}
