package plots

import (
	"fmt"
	"math"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// leastSpan returns the narrowest range about lo and hi that an axis can still number.
func leastSpan(lo, hi float64) float64 {
	return max(1e-9*max(math.Abs(lo), math.Abs(hi)), 1/maxCoordinate)
}

func checkFrame(b layout.Box) error {
	wide := func(lo, hi float64) bool {
		return drawable(lo/10) && drawable(hi/10) && hi-lo >= leastSpan(lo, hi)/2
	}
	if !wide(b.Min.X, b.Max.X) || !wide(b.Min.Y, b.Max.Y) {
		return fmt.Errorf("plots: the frame from (%g, %g) to (%g, %g) is empty or endless; give finite corners, with the smaller x and y first", b.Min.X, b.Min.Y, b.Max.X, b.Max.Y)
	}
	return nil
}

// Bounds returns the corners of the frame, whether fixed or automatic.
// To give g the frame of f, call g.Frame(f.Bounds()).
func (f *Figure) Bounds() (least, greatest mathkit.Vec2) {
	f = f.inFullCopy() // The caller may frame it so, or draw in it.
	b := f.view()
	return b.Min, b.Max
}

// Overflows reports whether some layer reaches outside the frame. Endless
// lines and layers that are [Layer.Clipped] do not count.
func (f *Figure) Overflows() bool {
	frame := f.view()
	frame = frame.Grow(1e-9*frame.Width(), 1e-9*frame.Height())
	for _, l := range f.layers {
		if b := l.bounds(); !l.clipped && !b.Empty() && !frame.Covers(b) {
			return true
		}
	}
	return false
}

// content returns the box that an automatic frame must hold.
func (f *Figure) content() layout.Box {
	b := layout.Nothing().With(f.covered...)
	for _, l := range f.layers {
		if !l.clipped && (!f.worksheet || l.role != Answer) {
			b = b.With(l.extent...)
		}
	}
	return b
}

// view returns the frame.
func (f *Figure) view() layout.Box {
	if f.fixed {
		return f.frame
	}
	b := f.content()
	if b.Empty() || f.err != nil {
		if f.kind == chartKind {
			return layout.Box{Max: xy(1, 1)}
		}
		b = layout.Around(mathkit.Vec2{}, 8, 8)
	}
	if f.kind == chartKind {
		b.Min.X, b.Max.X = chartRange(b.Min.X, b.Max.X, 0.02)
		b.Min.Y, b.Max.Y = chartRange(b.Min.Y, b.Max.Y, 0.08)
		return b
	}
	return f.planeFrame(b)
}

// chartRange pads a range by a share of its length, except at an end that is zero.
func chartRange(lo, hi, share float64) (float64, float64) {
	if hi-lo < leastSpan(lo, hi) {
		pad := max(1, math.Abs(lo)/10)
		return lo - pad, hi + pad
	}
	pad := share * (hi - lo)
	if lo != 0 {
		lo -= pad
	}
	if hi != 0 {
		hi += pad
	}
	return lo, hi
}

// planeFrame returns a frame of whole grid squares round b, with the origin in
// it unless that would leave the drawing small.
func (f *Figure) planeFrame(b layout.Box) layout.Box {
	span := func(b layout.Box) float64 { return max(b.Width(), b.Height()) }
	least := max(leastSpan(b.Min.X, b.Max.X), leastSpan(b.Min.Y, b.Max.Y))
	if whole := b.With(mathkit.Vec2{}); !f.bare && (f.worksheet || span(b) < least || span(whole) <= 3*span(b)) {
		b = whole
	}
	if span(b) < 4*least {
		b = b.Grow(max(1, 4*least), max(1, 4*least))
	}
	pad, flattest := 0.07*span(b), 0.45
	step := layout.Step(span(b) / 20)
	if span(b) >= 5 {
		step = max(step, 1)
	}
	if f.worksheet {
		step = layout.Step(max(1, span(b)/30))
		pad, flattest = step, 1
	}
	b = b.Grow(pad, pad)
	if f.bare {
		step = span(b) / 100
	}
	b.Min = xy(math.Floor(b.Min.X/step+1e-9), math.Floor(b.Min.Y/step+1e-9))
	b.Max = xy(math.Ceil(b.Max.X/step-1e-9), math.Ceil(b.Max.Y/step-1e-9))
	wider := max(0, math.Ceil(max(flattest, 0.7)*b.Height()-1e-9)-b.Width())
	taller := max(0, math.Ceil(flattest*b.Width()-1e-9)-b.Height())
	b.Min = b.Min.Sub(xy(math.Floor(wider/2), math.Floor(taller/2))).Scale(step)
	b.Max = b.Max.Add(xy(math.Ceil(wider/2), math.Ceil(taller/2))).Scale(step)
	return b
}
