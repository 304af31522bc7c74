package prob_test

import (
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func BenchmarkExact(b *testing.B) {
	for _, notation := range []string{"100d100", "100d100/100", "10d100kh5", "until(1/4096)", "until(1%)+until(1%)"} {
		b.Run(notation, func(b *testing.B) {
			for b.Loop() {
				exactly(notation)
			}
		})
	}
}

func BenchmarkMillionTrials(b *testing.B) {
	for _, notation := range []string{"10d100", "10d100/10", "4d6kh3", "until(0.6%, pity=90, soft=74, step=6%)", "3d6!", "hits(1d6, 50%)"} {
		dice := must(prob.ParseDice(notation))
		b.Run(notation, func(b *testing.B) {
			for b.Loop() {
				must(prob.Experiment{Trials: 1e6, Seed: 1}.Roll(dice))
			}
		})
	}
}
