package plots

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// The windmill's measurements.
const (
	windmillReach  = 3                  // How far the tower sways to each side.
	windmillHeight = 4                  // The hub is this far above the tower's foot.
	windmillSpin   = 8 * mathkit.Degree // The blades' turn in one frame.
	windmillPhase  = 2 * mathkit.Degree // The sway's gain of phase in one frame.
	windmillPeriod = 180                // Frames until both are back where they began.
)

// windmillPose returns how far the blades have turned and the tower has swayed.
func windmillPose(frame int) (spin mathkit.Angle, sway float64) {
	frame = (frame%windmillPeriod + windmillPeriod) % windmillPeriod
	return mathkit.Angle(frame%45) * windmillSpin, windmillReach * (mathkit.Angle(frame) * windmillPhase).Sin()
}

func windmillTower(place mathkit.Transform2) Layer {
	return Polygon(place.Points([]mathkit.Vec2{xy(-0.6, 0), xy(0.6, 0), xy(0.2, windmillHeight), xy(-0.2, windmillHeight)})...)
}

// windmillBlades returns four blades, with a marker on the tip that the model has at (1, 0).
func windmillBlades(place mathkit.Transform2) Layer {
	var blades []Layer
	for i := range 4 {
		blade := mathkit.Rotate(mathkit.Angle(i) * 90 * mathkit.Degree).Then(place)
		blades = append(blades, Polygon(blade.Points([]mathkit.Vec2{{}, xy(1, 0), xy(1, 0.45), xy(0.3, 0.3)})...).Filled())
	}
	return Group(append(blades, Point(place.Point(xy(1, 0))))...)
}

// Windmill shows a parent and its child at one frame of a game. The tower sways
// to x = 3 sin(2° × frame). Its blades, attached at (0, 4), turn 8° a frame and
// are carried along with it.
func Windmill(frame int) *Figure {
	spin, sway := windmillPose(frame)
	parent := mathkit.Translate(sway, 0)
	local := mathkit.Rotate(spin).Then(mathkit.Translate(0, windmillHeight))
	f := Plane(
		windmillTower(parent).Filled().listed(word("tower")),
		windmillBlades(local.Then(parent)).As(After).Width(1.2).listed(word("blades")),
	).Frame(xy(-5, -1), xy(5, 6))
	f.title = word("windmill-title")
	f.alt = word("windmill-alt").with(sway, spin)
	return f
}

// AnimateWindmill plays [Windmill] through the 180 frames after which it repeats.
func AnimateWindmill() *Animation {
	a := Animate(windmillPeriod, Windmill).Rate(30).Loop().Still(20)
	a.keys = []int{0, 5, 20, 45, 100, 140}
	return a
}

// WindmillFactors builds one frame of [Windmill] factor by factor. The blades
// start at the origin and are spun, attached and swayed in turn, while the
// factor at work is highlighted in the product, written in the convention c.
func WindmillFactors(c mathkit.Convention, frame int) *Animation {
	const steps = 15 // Frames for each factor.
	if _, err := c.MarshalText(); err != nil {
		return new(Animation).fail(err)
	}
	traits, _ := c.Traits()
	spin, sway := windmillPose(frame)
	factors := [3]func(share float64) mathkit.Transform2{
		func(share float64) mathkit.Transform2 { return mathkit.Rotate(spin * mathkit.Angle(share)) },
		func(share float64) mathkit.Transform2 { return mathkit.Translate(0, windmillHeight*share) },
		func(share float64) mathkit.Transform2 { return mathkit.Translate(sway*share, 0) },
	}
	names := [3]string{"R(" + spin.String() + ")", "T(0, " + layout.Number(windmillHeight, 3) + ")", "T(" + layout.Number(sway, 3) + ", 0)"}
	captions := [4]phrase{
		word("windmill-model"),
		word("windmill-spin"),
		word("windmill-attach"),
		word("windmill-sway"),
	}
	var heights plot.ConstantTicks
	for y := -2.0; y <= 6; y++ {
		heights = append(heights, plot.Tick{Value: y, Label: layout.Number(y, 1)})
	}
	stage := func(i int) int { return (i + steps - 1) / steps }

	a := Animate(3*steps+1, func(i int) *Figure {
		var done, now, parent mathkit.Transform2
		active := stage(i) - 1
		for k := 0; k <= active; k++ {
			factor := factors[k](min(1, float64(i-k*steps)/steps))
			done, now = now, now.Then(factor)
			if k == 2 {
				parent = factor
			}
		}
		f := Plane(
			windmillTower(parent).Filled().listed(word("tower")),
			windmillBlades(done).As(Before),
			windmillBlades(now).As(After).Width(1.2).listed(word("blades")),
			// The product covers the top of the y axis, which so needs another arrow and name.
			factorRow(traits.Vectors, names, active), Arrow(xy(0, 5.5), xy(0, 6.2)).Width(0.7), Text(xy(0.4, 5.9), "y"),
		).Frame(xy(-5, -2), xy(5, 8.6)).Axes("x", "").Ticks(nil, heights)
		f.title = word("world-in-rows")
		if traits.Vectors == mathkit.ColumnVectors {
			f.title = word("world-in-columns")
		}
		return f
	}).Rate(10)
	for i := range a.captions {
		a.captions[i] = captions[stage(i)]
	}
	a.keys = []int{0, steps, 2 * steps, 3 * steps}
	return a
}

// factorRow writes the product along the top of the frame, with a box round
// the active factor. The names are in the order in which they act.
func factorRow(vectors mathkit.VectorLayout, names [3]string, active int) Layer {
	order := []int{0, 1, 2}
	if vectors == mathkit.ColumnVectors {
		slices.Reverse(order)
	}
	return newLayer("WindmillFactors", nil, func(p *pen) {
		band := layout.Box{Min: p.project(xy(-5, 6.4)), Max: p.area.Max}.Grow(1, 1)
		box := func(b layout.Box, fill color.NRGBA, edge style) {
			p.add(shape{depth: markDepth, lines: [][]mathkit.Vec2{b.Corners()}, closed: true, fill: fill, style: edge})
		}
		box(band, rgb(paperColour), style{})
		size, width := min(12, band.Width()/20), band.Width()/3
		for place, k := range order {
			at := xy(band.Min.X+(float64(place)+0.5)*width, band.Centre().Y+0.5*size)
			if k == active {
				lit := Highlight.style()
				box(layout.Around(at, width-1.4*size, 1.7*size), lit.fill(), style{colour: lit.colour, width: 1.4})
			}
			p.inscribe(inscription{text: names[k], at: at, size: size, align: text.XCenter, colour: rgb(inkColour), bold: k == active})
			owner := [3]phrase{word("local"), word("local"), word("parent")}[k]
			p.inscribe(inscription{text: owner.in(p.figure.lang), at: at.Sub(xy(0, 1.5*size)), size: 0.75 * size, align: text.XCenter, colour: rgb(numberColour)})
			if place > 0 {
				p.write(at.Sub(xy(width/2, 0)), "·", size)
			}
		}
	})
}
