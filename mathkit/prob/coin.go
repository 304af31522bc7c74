package prob

import "math/bits"

// A coin is a chance below 1, as the first 64 binary places of the fraction.
//
// A try succeeds if a random fraction is below the chance. 0.6 % is 0.00000001100… in
// binary, so a 1 in any of the first seven places fails at once. One random word gives
// 64 tries their next place, and only the few that are left need a word of their own.
type coin uint64

func newCoin(chance number) coin {
	places, _ := bits.Div64(uint64(chance.num%chance.den), 0, uint64(chance.den))
	return coin(places)
}

// split returns how many places are 0 before the first 1, and the places from there on.
func (c coin) split() (zeros int, rest uint64) {
	zeros = bits.LeadingZeros64(uint64(c))
	return zeros, uint64(c) << zeros
}

// toss tosses the coin once for each set bit of tries, and returns those that succeed.
func (c coin) toss(tries uint64, s *quickStream) (successes uint64) {
	zeros, rest := c.split()
	for tries, *s = s.withZeros(tries, zeros); tries != 0; tries &= tries - 1 {
		var word uint64
		word, *s = s.next()
		successes |= tries & -tries & allIf(word < rest)
	}
	return successes
}

// withZeros draws the first places of some tries' fractions, and returns the tries that have only 0s.
// Most of a wait's time is spent here, so it takes several words to a turn of the loop.
func (s quickStream) withZeros(tries uint64, places int) (uint64, quickStream) {
	var a, b, c, d uint64
	for ; places >= 4; places -= 4 {
		a, s = s.next()
		b, s = s.next()
		c, s = s.next()
		d, s = s.next()
		tries &^= a | b | c | d
	}
	if places&2 != 0 {
		a, s = s.next()
		b, s = s.next()
		tries &^= a | b
	}
	if places&1 != 0 {
		a, s = s.next()
		tries &^= a
	}
	return tries, s
}

// allIf returns a word with every bit set, or none. Unlike a branch on a random
// outcome, it does not make the processor guess.
func allIf(b bool) uint64 { return -uint64(oneIf(b)) }

// upTo64 returns a word with n bits set, or all of them.
func upTo64(n int) uint64 { return 1<<min(n, 64) - 1 }
