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
