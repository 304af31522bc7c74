package plots

import (
	"fmt"
	"math"
	"slices"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots/internal/layout"
)

// View draws what an eye can see: its cone, lit where it sees and grey in the
// shadows of the walls. It draws neither the eye nor the walls.
func View(eye vision.Eye, walls ...mathkit.Segment) Layer {
	lit, err := eye.Region(walls...)
	if err != nil {
		return Layer{err: fmt.Errorf("plots: %w", err)}
	}
	cone, err := eye.Region()
	if err != nil {
		return Layer{err: fmt.Errorf("plots: %w", err)}
	}
	light := newLayer("View", cone, func(p *pen) {
		seen, whole := thin(p.projectAll(lit)), thin(p.projectAll(cone))
		if len(walls) > 0 {
			shadow, paper := *p, *p
			shadow.style = style{colour: rgb(inkColour), tint: shadowTint}
			paper.style = style{colour: rgb(paperColour), tint: 1}
			shadow.region(whole)
			paper.region(seen)
		}
		p.region(seen)
		p.outline(seen)
		p.nameAround(whole)
	})
	light.swatch = areaSwatch
	return light.As(Highlight).Solid().Width(0.5)
}

const shadowTint = 0.2

// ViewCone draws an eye, its view with the walls' shadows, and each target
// with the reason why it is seen or not.
func ViewCone(eye vision.Eye, walls []mathkit.Segment, targets ...mathkit.Vec2) *Figure {
	f := Plane(View(eye, walls...).listed(word("in-sight")))
	if len(walls) > 0 {
		f.Add(Cells().tinted(shadowTint).listed(word("in-shadow")))
		f.Add(Walls(walls...).listed(word("wall")))
	}
	if len(targets) > maxLabels {
		return f.fail(fmt.Errorf("plots: ViewCone has %d targets, and labels %d; add the rest as Point layers", len(targets), maxLabels))
	}
	seen := 0
	for _, target := range targets {
		sight, err := eye.Look(target, walls...)
		if err != nil {
			return f.fail(fmt.Errorf("plots: %w", err))
		}
		ray, role := Segment(eye.Position, target).As(Guide), Wrong
		switch sight.Reason {
		case vision.Seen:
			ray, role = ray.As(Exact).Width(1), Exact
			seen++
		case vision.Blocked:
			ray = Group(ray, Segment(eye.Position, sight.Hit).As(Wrong).Solid().Width(0.8))
		}
		f.Add(ray, Point(target).As(role).labelled(reason(eye, sight)))
	}
	f.Add(Actor(eye.Position, eye.Forward).As(Hunter))
	half, _ := vision.HalfAngle(eye.Threshold) // View has reported a threshold that has none.
	f.title = word("view-title").with(eye.Range, eye.Threshold, degrees(half))
	f.alt = word("view-alt").with(coordinates(eye.Position), f.title, seen, len(targets))
	return f
}

func reason(eye vision.Eye, s vision.Sight[mathkit.Vec2]) phrase {
	switch s.Reason {
	case vision.TooFar:
		d, limit := apart(s.Distance, eye.Range)
		return word("too-far").with(d, limit)
	case vision.OutsideView:
		dot, limit := apart(s.Dot, eye.Threshold)
		return word("outside-view").with(dot, limit)
	case vision.Blocked:
		return word("behind-wall")
	}
	return word("seen")
}

// apart writes a value and the limit that it missed with enough digits to tell them apart.
func apart(value, limit float64) (string, string) {
	if math.Abs(value) < 1e-12 && math.Abs(limit) > 1e-9 {
		value = 0
	}
	digits := 4
	for digits < 17 && layout.Number(value, digits) == layout.Number(limit, digits) {
		digits++
	}
	return layout.Number(value, digits), layout.Number(limit, digits)
}

// ViewWidths draws the width of view against the threshold on the dot product,
// and marks the given thresholds, or 0.5 if there are none.
func ViewWidths(thresholds ...float64) *Figure {
	if len(thresholds) == 0 {
		thresholds = []float64{0.5}
	}
	curve := Curve(func(half float64) mathkit.Vec2 { return xy(math.Cos(half), 2*mathkit.Angle(half).Degrees()) }, 0, math.Pi)
	f := Chart(curve.As(After)).Frame(xy(-1.04, 0), xy(1.04, 380))
	f.Ticks(ticksEvery(0.25, ""), ticksEvery(60, "°"))
	for _, threshold := range slices.Compact(slices.Sorted(slices.Values(thresholds))) {
		half, ok := vision.HalfAngle(threshold)
		if !ok {
			return f.fail(fmt.Errorf("plots: the threshold %g is not a cosine; give one from -1 to 1", threshold))
		}
		at := xy(threshold, 2*half.Degrees())
		f.Add(Path(xy(at.X, 0), at, xy(-1.04, at.Y)).As(Guide), Point(at).As(Hunter).labelled(verbatim("{1} → {2}").with(threshold, degrees(2*half))))
	}
	f.xName = word("threshold-axis")
	f.yName = word("view-width-axis")
	f.title = word("threshold-title")
	return f
}
