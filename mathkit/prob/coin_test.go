package prob

import (
	"math/big"
	"testing"

	"pgregory.net/rapid"
)

// A bias in a late binary place would pass any statistical test, so read each
// try's whole fraction from the stream, and compare it with the chance.
func TestATrySucceedsIfItsFractionIsBelowTheChance(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		den := rapid.Int64Range(1, 1e15).Draw(t, "den")
		chance := newNumber(rapid.Int64Range(0, den-1).Draw(t, "num"), den)
		tries, s := rapid.Uint64().Draw(t, "tries"), newStream(rapid.Uint64().Draw(t, "seed"), 0)
		got, _ := newCoin(chance).toss(tries, *s)
		var fractions [64]uint64
		for range 64 {
			word := s.Uint64()
			for try := range fractions {
				fractions[try] = fractions[try]<<1 | word>>try&1
			}
		}
		for try, places := range fractions {
			fraction := new(big.Rat).SetFrac(new(big.Int).SetUint64(places), power(big.NewInt(2), 64))
			if want := tries>>try&1 == 1 && fraction.Cmp(chance.rat()) < 0; want != (got>>try&1 == 1) {
				t.Fatalf("try %d has the fraction %v, and succeeds at %v: %v", try, Float(fraction), chance, !want)
			}
		}
	})
}
