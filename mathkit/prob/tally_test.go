package prob

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"
)

func TestATallyIsTheExperimentAtEveryStep(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for _, text := range []string{"3d6!", "x = 1d10; x*x/3 - until(5%)", "1d1000000 * 1d1000"} {
		dice, err := ParseDice(text)
		if err != nil {
			t.Fatal(err)
		}
		tally := Tally{Dice: dice, Seed: r.Uint64()}
		if tally.Sample().Trials() != 0 {
			t.Errorf("%s has trials before it is rolled", text)
		}
		for tally.Trials() < 4*diceBlock {
			before, step := tally.Trials(), 1+r.IntN(1<<r.IntN(14))
			if err := tally.RollTowards(before + step); err != nil || tally.Trials() <= before || tally.Trials() > before+min(step, diceBlock) {
				t.Fatalf("%s went from %d to %d trials when asked for %d more: %v", text, before, tally.Trials(), step, err)
			}
			want, err := Experiment{Trials: tally.Trials(), Seed: tally.Seed}.Roll(dice)
			if err != nil || !reflect.DeepEqual(tally.Sample(), want) {
				t.Fatalf("%s differs from the experiment after %d trials: %v", text, tally.Trials(), err)
			}
		}
		before := tally.Trials()
		if err := tally.RollTowards(5); err != nil || tally.Trials() != before {
			t.Errorf("%s went back to %d trials: %v", text, tally.Trials(), err)
		}
		if err := tally.RollTowards(MaxTrials + 1); !errors.Is(err, ErrTooLarge) {
			t.Errorf("too many trials gave %v", err)
		}
	}
}
