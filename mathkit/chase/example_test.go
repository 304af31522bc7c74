package chase_test

import (
	"fmt"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
)

func ExampleIntercept() {
	hunter, prey, velocity := mathkit.V2(0, 0), mathkit.V2(10, 0), mathkit.V2(0, 3)
	fmt.Println(chase.Intercept(hunter, 5, prey, velocity))
	fmt.Println(chase.PurePursuit(hunter, 5, prey, velocity))
	fmt.Println(chase.Intercept(hunter, 3, prey, velocity)) // too slow
	// Output:
	// {2.5 (10, 7.5)} true
	// {3.125 (10, 9.375)} true
	// {0 (0, 0)} false
}

// Any function can be a strategy. This one runs to a spot on the prey's path and lies in wait.
func ExampleSimulate() {
	ambush := func(s chase.State) chase.Move { return s.Toward(mathkit.V2(10, 12), 5) }
	for _, strategy := range []chase.Strategy{chase.ByIntercept(5), ambush} {
		result, _ := chase.Simulate(chase.Setup{
			Prey:           chase.Actor{Position: mathkit.V2(10, 0), Velocity: mathkit.V2(0, 3)},
			HunterStrategy: strategy,
		})
		fmt.Println(result)
	}
	// Output:
	// caught at time 2.5, at (10, 7.5)
	// caught at time 4, at (10, 12)
}

func ExampleSimulateTiles() {
	for _, strategy := range []chase.TileStrategy{chase.Basic, chase.LineOfSight} {
		result, _ := chase.SimulateTiles(chase.TileSetup{Hunter: grid.C(5, 8), Prey: grid.C(10, 11), HunterStrategy: strategy})
		fmt.Println(result.Hunter, result)
	}
	// Output:
	// [(5, 8) (6, 9) (7, 10) (8, 11) (9, 11) (10, 11)] caught on turn 5, at (10, 11)
	// [(5, 8) (6, 9) (7, 9) (8, 10) (9, 10) (10, 11)] caught on turn 5, at (10, 11)
}
