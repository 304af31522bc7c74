package prob

import (
	"math/big"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestStreamIsXoshiro256PlusPlus(t *testing.T) {
	t.Parallel()
	// The reference implementation's first words from the state 1, 2, 3, 4.
	s := &stream{1, 2, 3, 4}
	for i, want := range []uint64{41943041, 58720359, 3588806011781223, 3591011842654386, 9228616714210784205, 9973669472204895162} {
		if got := s.Uint64(); got != want {
			t.Errorf("word %d = %d, want %d", i, got, want)
		}
	}
}

// A bias of one word in thousands would pass any statistical test, so count:
// every result must come from exactly ⌊2⁶⁴ / results⌋ fair words.
func TestEveryThrowHasEquallyManyWords(t *testing.T) {
	t.Parallel()
	words := new(big.Int).Lsh(big.NewInt(1), 64)
	rapid.Check(t, func(t *rapid.T) {
		sides := rapid.OneOf(rapid.SampledFrom([]int{6, 10, 20, 100}), rapid.IntRange(8, maxThrows)).Draw(t, "sides")
		h := newHandful(10, sides)
		results := h.throws * h.throws * h.throws * h.throws
		result := rapid.Uint64Range(0, results-2).Draw(t, "result")
		firstWord := func(result uint64) uint64 {
			return ceilingShare(big.NewRat(int64(result), int64(results)), words).Uint64()
		}
		// Along a result's words the last fraction only grows, so the unfair ones come first.
		first, end := firstWord(result), firstWord(result+1)
		count := end - first
		for _, word := range []uint64{first, first + 1, first + 2, end - 1} {
			a, b, c, d, fair := deal(word, h.throws, h.spare)
			if got := ((a*h.throws+b)*h.throws+c)*h.throws + d; got != result {
				t.Fatalf("word %d gives result %d, want %d", word, got, result)
			}
			if !fair {
				count--
			}
		}
		if want := new(big.Int).Quo(words, big.NewInt(int64(results))).Uint64(); count != want {
			t.Fatalf("result %d has %d fair words, want %d", result, count, want)
		}
	})
}

func TestAnUnfairWordIsRolledAgain(t *testing.T) {
	t.Parallel()
	h, unlucky := newHandful(2, 100), stream{0, 0x243f6a8885a308d3, 0x13198a2e03707344, 0}
	word, after := unlucky.next()
	if word != 0 {
		t.Fatalf("the first word is %d, want 0, which is never fair", word)
	}
	var got, want block
	h.addTo(&got, &unlucky)
	h.addTo(&want, &after)
	if got != want {
		t.Error("the unfair word was used")
	}
}

func TestAHandfulListsEveryThrowOnce(t *testing.T) {
	t.Parallel()
	for _, sides := range []int{1, 2, 6, 100, 128, 129, maxThrows} {
		h := newHandful(20, sides)
		want := []uint16{0}
		for range h.dice {
			var longer []uint16
			for _, sum := range want {
				for face := 1; face <= sides; face++ {
					longer = append(longer, sum+uint16(face))
				}
			}
			want = longer
		}
		if !slices.Equal(h.sums[:h.throws], want) {
			t.Errorf("the sums of %dd%d are wrong", h.dice, sides)
		}
	}
}
