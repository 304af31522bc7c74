package plots_test

import (
	"log"
	"math/rand/v2"

	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Probability

// More dice, fewer surprises
//
// One die is flat, two make a triangle and three begin a bell. The chances are exact.
func ExampleDice() {
	fig := plots.Dice("1d12", "2d6", "3d4")
	if err := export.Save("dice.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// An experiment against the exact chances
//
// Each whole outcome has one bar, centred on it, with its exact chance marked.
func ExampleHistogram() {
	dice, _ := prob.ParseDice("4d6kh3")
	exact, _ := dice.Dist()
	sample, _ := prob.Experiment{Trials: 2000, Seed: 1}.Roll(dice)
	fig := plots.Histogram(plots.Distribution{Name: "4d6kh3", Exact: exact, Sample: sample})
	if err := export.Save("histogram.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// Steps to the next encounter
//
// One roll of 1 to 100 can bring a monster at once. The mean of ten rolls almost never does.
// That mean centres on 50.5; rounding it down to whole steps, as here, brings it to 50.05.
func ExampleHistogram_encounters() {
	flat, _ := prob.Uniform(1, 100)
	bell, _ := prob.BellEncounter(10, 1, 100)
	fig := plots.Histogram(
		plots.Distribution{Name: "one roll", Exact: flat},
		plots.Distribution{Name: "ten rolls, rounded down", Exact: bell},
	).Axes("steps to the next encounter", "chance (%)")
	if err := export.Save("encounters.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// How long a pity timer makes players wait
//
// The chance is 0.6 % for 73 pulls, then rises by 6 points a pull.
func ExampleCumulative() {
	pulls, _ := prob.SoftPity(prob.Percent(0.6), 73, prob.Percent(6))
	fig := plots.Cumulative(plots.Distribution{Name: "Pulls until a prize", Exact: pulls})
	if err := export.Save("cumulative.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// One in twenty does not mean within twenty
//
// A third of players are still waiting after the mean number of kills.
func ExampleDropChance() {
	fig := plots.DropChance(prob.Percent(5))
	if err := export.Save("drop-chance.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// An estimate settles
//
// A hundred times the trials make the 95 % band ten times narrower.
func ExampleConvergence() {
	roll := func(r *rand.Rand) float64 { return float64(1 + r.IntN(6)) }
	trace, _ := prob.Experiment{Trials: 100_000, Seed: 1}.Trace(roll, 0.95)
	die, _ := prob.Uniform(1, 6)
	if err := export.Save("convergence.svg", plots.Convergence(trace, die.Mean())); err != nil {
		log.Fatal(err)
	}
}

// Choosing a drop rate
//
// Raising the chance from 1 to 2 % halves every wait. The unluckiest players wait more than four times the mean.
func ExampleVaryDice() {
	fig := plots.VaryDice("p", plots.Sweep(1.0, 5, 0.25), "until(p%)")
	if err := export.Save("vary-dice.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// Balancing a game of your own
//
// Any function can be played at each setting. Here it counts the swings that fell a slime with 30 hit points.
func ExampleVary() {
	var fight plots.Varied
	for armour := range 5 {
		swings, _ := prob.Experiment{Trials: 10_000, Seed: 1}.Run(func(r *rand.Rand) (n float64) {
			for hp := 30; hp > 0; n++ {
				hp -= max(0, 1+r.IntN(8)-armour)
			}
			return n
		})
		fight.Settings = append(fight.Settings, plots.NewSetting(float64(armour), prob.Dist{}, swings))
	}
	if err := export.Save("vary.svg", plots.Vary("armour", fight).Axes("armour", "swings")); err != nil {
		log.Fatal(err)
	}
}

// Your own results against the exact chances
//
// Twenty results make a ragged histogram even when the chances are right. The staircase is steadier.
func ExampleDataHistogram() {
	kills, _ := prob.NewSample([]float64{3, 41, 12, 7, 25, 1, 18, 9, 66, 14, 5, 30, 22, 2, 11, 37, 8, 16, 49, 6})
	dice, _ := prob.ParseDice("until(5%)")
	exact, _ := dice.Dist()
	model := plots.Distribution{Name: "until(5%)", Exact: exact}
	fig := plots.SideBySide(plots.DataHistogram(kills, model).InTries(), plots.DataCumulative(kills, model).InTries())
	if err := export.Save("data.svg", fig); err != nil {
		log.Fatal(err)
	}
}
