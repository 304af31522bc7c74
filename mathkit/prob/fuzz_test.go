package prob_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func FuzzParseDice(f *testing.F) {
	for _, c := range notations {
		f.Add(c.typed)
	}
	for typed := range badNotations {
		f.Add(typed)
	}
	for _, c := range referenceRolls() {
		f.Add(c.Expression)
	}
	longNumber := regexp.MustCompile(`\d{3}`)
	f.Fuzz(func(t *testing.T, text string) {
		dice, err := prob.ParseDice(text)
		if err != nil {
			var placed *prob.NotationError
			if !errors.As(err, &placed) || placed.Column < 1 || placed.Column > len([]rune(text))+1 || strings.HasSuffix(err.Error(), ": ") {
				t.Fatalf("%q is refused with no place or no cause: %v", text, err)
			}
			return
		}
		x := dice.Roll(rand.New(rand.NewPCG(1, 2)))
		again, err := prob.ParseDice(dice.String())
		if len(dice.String()) <= 500 && (err != nil || again.String() != dice.String() || again.Roll(rand.New(rand.NewPCG(1, 2))) != x) {
			t.Fatalf("%q is written %q, which reads back as %q, %v", text, dice, again, err)
		}
		s := must(prob.Experiment{Trials: 10}.Roll(dice))
		if longNumber.MatchString(dice.String()) {
			return // counting it exactly may take seconds
		}
		d, err := dice.Dist()
		if errors.Is(err, prob.ErrTooLarge) {
			return
		}
		possible, total := must(d, err).Outcomes(), d.Unlisted()
		for _, x := range append(s.Outcomes(), x) {
			if _, ok := slices.BinarySearch(possible, x); !ok {
				t.Fatalf("%q rolled %v, which is not among its outcomes", text, x)
			}
		}
		for _, chance := range d.Chances() {
			total += chance
		}
		if !(math.Abs(total-1) < 1e-10 && d.Unlisted() < 1e-9) {
			t.Fatalf("the chances of %q add up to %v, with %v unlisted", text, total, d.Unlisted())
		}
	})
}
