package plots_test

import (
	"log"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Chasing

// A hunter that re-aims at an estimate
//
// The marks are equal steps of time, and the dotted lines join the two at each.
// The point aimed at settles as the hunter comes on to a collision course.
func ExampleChase() {
	result, err := chase.Simulate(chase.Setup{
		Hunter:         chase.Actor{Position: mathkit.V2(1, 1), Velocity: mathkit.V2(5, 0)},
		Prey:           chase.Actor{Position: mathkit.V2(11, 1), Velocity: mathkit.V2(0, 3)},
		HunterStrategy: chase.ByEstimate(5),
		Step:           0.2,
		Radius:         0.05,
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Save("chase.svg", plots.Chase(result)); err != nil {
		log.Fatal(err)
	}
}

// The estimate falls short of the intercept
//
// |Sr|/|Vr| is the meeting time only on a collision course.
func ExampleIntercept() {
	hunter := chase.Actor{Position: mathkit.V2(1, 1), Velocity: mathkit.V2(5, 0)}
	prey := chase.Actor{Position: mathkit.V2(11, 1), Velocity: mathkit.V2(0, 3)}
	if err := export.Save("intercept.svg", plots.Intercept(hunter, prey)); err != nil {
		log.Fatal(err)
	}
}

// Three strategies against one prey
//
// Pursuit curves in behind. On the intercept course the sight lines stay parallel.
func ExampleCompareChases() {
	var results []chase.Result
	for _, strategy := range []chase.Strategy{chase.Direct(5), chase.ByEstimate(5), chase.ByIntercept(5)} {
		result, err := chase.Simulate(chase.Setup{
			Hunter:         chase.Actor{Position: mathkit.V2(1, 1), Velocity: mathkit.V2(0, -5)},
			Prey:           chase.Actor{Position: mathkit.V2(11, 1), Velocity: mathkit.V2(0, 3)},
			HunterStrategy: strategy,
			Step:           0.1,
			Radius:         0.3,
		})
		if err != nil {
			log.Fatal(err)
		}
		results = append(results, result)
	}
	panel := plots.CompareChases([]string{"Pursuit", "Estimate", "Intercept"}, results...)
	if err := export.Save("strategies.svg", panel); err != nil {
		log.Fatal(err)
	}
}
