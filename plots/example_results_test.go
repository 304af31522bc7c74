package plots_test

import (
	"log"
	"math/rand/v2"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Your own figures

// A histogram of your results
//
// Collect numbers of any type in a slice, and draw them in one call.
func ExampleHistogramOf() {
	r := rand.New(rand.NewPCG(1, 2))
	var best []int
	for range 1000 {
		best = append(best, 1+max(r.IntN(6), r.IntN(6)))
	}
	if err := export.Save("own-histogram.svg", plots.HistogramOf(best)); err != nil {
		log.Fatal(err)
	}
}

// A line through your results
//
// Each value stands over its index.
func ExampleLineOf() {
	speeds := []float64{0}
	for i := range 30 {
		speeds = append(speeds, 0.85*speeds[i]+3)
	}
	fig := plots.LineOf(speeds).Axes("frame", "speed (m/s)").Title("Drag holds the speed under 20 m/s")
	if err := export.Save("own-line.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// A path through your positions
//
// The dots are equal steps apart, so they crowd where the ball is slow.
func ExamplePathOf() {
	position, velocity := mathkit.V2(0, 1), mathkit.V2(4, 9)
	var positions []mathkit.Vec2
	for position.Y >= 0 {
		positions = append(positions, position)
		velocity.Y -= 10 * 0.1
		position = position.Add(velocity.Scale(0.1))
	}
	if err := export.Save("own-path.svg", plots.PathOf(positions)); err != nil {
		log.Fatal(err)
	}
}
