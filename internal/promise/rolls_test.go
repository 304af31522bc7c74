package promise

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func TestReleasedDiceKeepTheirMeaningAndTheirSamples(t *testing.T) {
	t.Parallel()
	experiment, checked := prob.Experiment{Trials: 5000, Seed: 7}, 0
	for line := range strings.Lines(string(must(os.ReadFile("testdata/rolls.txt"))(t))) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		typed, _, _ := strings.Cut(line, "\t")
		dice := must(prob.ParseDice(typed))(t)
		inBlocks, oneByOne := must(experiment.Roll(dice))(t), must(experiment.Run(dice.Roll))(t)
		got := fmt.Sprintf("%s\t%s\t%s\t%.12g %.12g\t%.12g %.12g", typed, dice, must(dice.Dist())(t).Mean().RatString(),
			inBlocks.Mean(), inBlocks.StdDev(), oneByOne.Mean(), oneByOne.StdDev())
		if want := strings.TrimSpace(line); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
		checked++
	}
	if checked == 0 {
		t.Error("there are no dice")
	}
}

func TestDiceCanBeComparedAndBeKeys(t *testing.T) {
	t.Parallel()
	dice := must(prob.ParseDice("3d6"))(t)
	if names := map[prob.Dice]string{dice: "strength"}; dice == (prob.Dice{}) || names[dice] != "strength" {
		t.Error("3d6 is not told from the zero Dice, or from itself")
	}
}
