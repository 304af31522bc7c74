package prob_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/dotcross/mathkit/prob"
)

func ExampleAtLeastOne() {
	p, err := prob.AtLeastOne(prob.Percent(5), 20)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.FloatString(4))
	// Output: 0.6415
}

func ExampleParseDice() {
	dice, err := prob.ParseDice("2d4")
	if err != nil {
		log.Fatal(err)
	}
	d, err := dice.Dist()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("mean", d.Mean().RatString(), "and P(7 or more) =", d.AtLeast(7))
	fmt.Println(d)
	// Output:
	// mean 5 and P(7 or more) = 3/16
	//        2    6.2500 %  1/16
	//        3   12.5000 %  1/8
	//        4   18.7500 %  3/16
	//        5   25.0000 %  1/4
	//        6   18.7500 %  3/16
	//        7   12.5000 %  1/8
	//        8    6.2500 %  1/16
}

// A drop has a chance of 5 %, and nobody is promised one.
func ExampleParseDice_until() {
	dice, err := prob.ParseDice("until(5%)")
	if err != nil {
		log.Fatal(err)
	}
	kills, err := dice.Dist()
	if err != nil {
		log.Fatal(err)
	}
	unlucky, _ := kills.Quantile(prob.Percent(99))
	fmt.Println("mean", kills.Mean().RatString(), "and P(2 or fewer) =", kills.AtMost(2))
	fmt.Println("99 % of players have it by kill", unlucky)
	// Output:
	// mean 20 and P(2 or fewer) = 39/400
	// 99 % of players have it by kill 90
}

// One attack in ten is a critical hit, which rolls two dice.
func ExampleMix() {
	normal, _ := prob.Uniform(1, 6)
	critical, _ := normal.Sum(2)
	damage, err := prob.Mix(
		prob.Branch{Chance: prob.Percent(90), Dist: normal},
		prob.Branch{Chance: prob.Percent(10), Dist: critical},
	)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(prob.Float(damage.Mean()))
	// Output: 3.85
}

func ExampleLootTable() {
	chest, err := prob.NewLootTable(map[string]int{"potion": 15, "sword": 4, "crown": 1})
	if err != nil {
		log.Fatal(err)
	}
	crown, ok := chest.Chance("crown")
	fmt.Println(crown, ok)
	// Output: 1/20 true
}

// A monster drops loot one time in five, and a quarter of that is rare.
func ExampleExperiment_Count() {
	kills, err := prob.Experiment{Trials: 100_000, Seed: 1}.Count(func(r *rand.Rand) bool {
		return r.IntN(5) == 0 && r.IntN(4) == 0
	})
	if err != nil {
		log.Fatal(err)
	}
	chance, _ := kills.Estimate(0.95)
	fmt.Println(chance)
	// Output: 0.0498 (0.04847 to 0.05117)
}

func ExampleLootTable_String() {
	chest, _ := prob.NewLootTable(map[string]int{"potion": 15, "crown": 5})
	fmt.Printf("In the chest:\n%v\n", chest)
	// Output:
	// In the chest:
	//   25.0000 %  crown
	//   75.0000 %  potion
}
