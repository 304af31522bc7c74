package prob

import (
	"math"
	"math/big"
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

// A bias in a late binary place would pass any statistical test, so work out
// the share of all the random words with which a try succeeds.
func TestACoinHasItsChanceTo64Places(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		den := rapid.Int64Range(1, 1e15).Draw(t, "den")
		chance := newNumber(rapid.Int64Range(0, den-1).Draw(t, "num"), den)
		zeros, rest := newCoin(chance).split()
		short := new(big.Rat).SetFrac(new(big.Int).SetUint64(rest), power(big.NewInt(2), 64+zeros))
		if short.Sub(chance.rat(), short); short.Sign() < 0 || Float(short) > 0x1p-64 {
			t.Fatalf("a coin of %v is %g short", chance, Float(short))
		}
	})
}

// The tries of a toss share their first words, and must still be independent.
func TestTheTriesOfATossAreIndependent(t *testing.T) {
	t.Parallel()
	const tosses = 100_000
	for _, chance := range []number{{3, 500}, {1, 8}, {2, 3}} {
		s, counts, byTry := quickStream(1), map[float64]int{}, make([]int, 64)
		for range tosses {
			successes := newCoin(chance).toss(math.MaxUint64, &s)
			counts[float64(bits.OnesCount64(successes))]++
			for try := range byTry {
				byTry[try] += int(successes >> try & 1)
			}
		}
		want, _ := Binomial(64, chance.rat())
		if fit, err := sampleOf(counts).Fit(want); err != nil || !(fit.PValue > 1e-4) {
			t.Errorf("the successes of 64 tries at %v do not fit: %+v, %v", chance, fit, err)
		}
		for try, n := range byTry {
			if e, _ := Wilson(n, tosses, 0.99999); !(e.Low < chance.float() && chance.float() < e.High) {
				t.Errorf("try %d succeeds with chance %v, want %v", try, e, chance)
			}
		}
	}
}
