package plots_test

import (
	"fmt"
	"log"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Animation

// A parent and its child
//
// The tower sways, gaining 2° of phase a frame. The blades turn 8° a frame and know nothing of the sway.
func ExampleAnimateWindmill() {
	if err := export.Save("windmill.gif", plots.AnimateWindmill()); err != nil {
		log.Fatal(err)
	}
}

// The windmill, frame by frame
//
// Any animation gives a strip of its frames, for print.
func ExampleAnimation_Strip() {
	fig := plots.Animate(180, plots.Windmill).Strip(0, 5, 20, 45, 100, 140)
	if err := export.Save("windmill-strip.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// The windmill, factor by factor
//
// With column vectors the factor on the right acts first. With `mathkit.DirectX` the product reads from the left.
func ExampleWindmillFactors() {
	if err := export.Save("windmill-factors.gif", plots.WindmillFactors(mathkit.OpenGL, 20)); err != nil {
		log.Fatal(err)
	}
}

// A chase as it happens
func ExampleAnimateChase() {
	result, err := chase.Simulate(chase.Setup{
		Hunter:         chase.Actor{Velocity: mathkit.V2(5, 0)},
		Prey:           chase.Actor{Position: mathkit.V2(10, 0), Velocity: mathkit.V2(0, 3)},
		HunterStrategy: chase.Direct(5),
		Step:           0.05,
		Radius:         0.05,
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Save("chase.gif", plots.AnimateChase(result)); err != nil {
		log.Fatal(err)
	}
}

// The guard at work
//
// The guard chases on sight, loses the player behind the wall, searches, and goes back to its patrol.
func ExampleAnimateGuard() {
	guard := vision.Guard{
		Eye:   vision.Eye{Position: mathkit.V2(1, 1), Forward: mathkit.V2(1, 0), Range: 6, Threshold: 0.5},
		Walls: []mathkit.Segment{{A: mathkit.V2(2, 5), B: mathkit.V2(8, 5)}},
		Route: []mathkit.Vec2{{X: 1, Y: 1}, {X: 7, Y: 1}},
		Speed: 1.5, AttackRange: 1,
	}
	player := func(t float64) mathkit.Vec2 {
		return mathkit.V2(mathkit.Clamp(24-3*t, 2, 9), min(2+t, 7))
	}
	frames, err := guard.Run(player, 0.125, 12)
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Save("guard.gif", plots.AnimateGuard(frames, guard.Walls...)); err != nil {
		log.Fatal(err)
	}
}

// An animation of your own
//
// Give a function from the number of a frame to a figure. The axes are fitted once, to all the frames.
func ExampleAnimate() {
	var trail []mathkit.Vec2
	ball, velocity := mathkit.V2(0, 4), mathkit.V2(0.2, 0)
	movie := plots.Animate(60, func(frame int) *plots.Figure {
		trail = append(trail, ball)
		fig := plots.Plane(plots.Point(trail...).As(plots.Before), plots.Circle(ball, 0.2).Filled().As(plots.Hunter))
		velocity.Y -= 0.05
		if ball = ball.Add(velocity); ball.Y < 0.2 {
			ball.Y, velocity.Y = 0.2, -0.8*velocity.Y
		}
		return fig.Title("Each bounce keeps 80% of the speed")
	})
	if err := export.Save("bounce.gif", movie); err != nil {
		log.Fatal(err)
	}
}

// A slider over a parameter
//
// In a notebook, dragging the player's scrubber changes the parameter.
func ExampleSlider() {
	turns := plots.Sweep(0, 350*mathkit.Degree, 10*mathkit.Degree)
	slider := plots.Slider("turn", turns, func(turn mathkit.Angle) *plots.Figure {
		ship := plots.Ship().Transform(mathkit.Translate3(3, 1, 0).Then(mathkit.RotateY(turn)))
		room := plots.Cover3(mathkit.V3(-5, 0, -5), mathkit.V3(5, 3, 5))
		return plots.Space(mathkit.DirectX, room, ship.As(plots.After)).Title("Move, then turn: an orbit")
	})
	if err := export.Save("orbit.gif", slider.Loop()); err != nil {
		log.Fatal(err)
	}
}

func ExampleSweep() {
	fmt.Println(plots.Sweep(1, 10, 3), plots.Sweep(1, 0, -0.25))
	// Output: [1 4 7 10] [1 0.75 0.5 0.25 0]
}
