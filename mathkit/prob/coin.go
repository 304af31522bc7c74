package prob

import (
	"math/bits"
	"math/rand/v2"
)

// A coin is a chance below 1, as the first 64 binary places of the fraction.
type coin uint64

func newCoin(chance number) coin {
	places, _ := bits.Div64(uint64(chance.num%chance.den), 0, uint64(chance.den))
	return coin(places)
}

// toss tosses the coin once for each set bit of tries, and returns those that succeed.
//
// A try succeeds if a random fraction is below the chance, and the first binary
// place in which they differ decides that. So each word gives 64 tries their next
// place, and about eight words decide them all.
func (c coin) toss(tries uint64, s stream) (successes uint64, after stream) {
	for ; tries != 0 && c != 0; c <<= 1 {
		var word uint64
		word, s = s.next()
		place := uint64(int64(c) >> 63) // in every bit
		successes |= tries & place &^ word
		tries &^= place ^ word
	}
	return successes, s
}

// upTo64 returns a word with n bits set, or all of them.
func upTo64(n int) uint64 { return 1<<min(n, 64) - 1 }

// streamFrom starts a stream for tossing coins.
func streamFrom(r *rand.Rand) stream { return *newStream(r.Uint64(), 0) }
