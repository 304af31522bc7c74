package vision

import (
	"fmt"

	"example.com/dotcross/mathkit"
)

// limit bounds positions and ranges, so that the shapes built from their sums are valid.
const limit = mathkit.MaxCoordinate / 10

func (e Eye) check(walls []mathkit.Segment) error {
	if !(e.Position.Len() <= limit) {
		return badPoint("eye", e.Position)
	}
	if _, ok := e.Forward.Unit(); !ok {
		return badForward(e.Forward)
	}
	for i, w := range walls {
		if !w.Valid() {
			return fmt.Errorf("wall %d runs from %v to %v; use numbers within ±%g", i, w.A, w.B, limit)
		}
	}
	return checkView(e.Range, e.Threshold)
}

func (e Eye3) check(walls []mathkit.Box3) error {
	if !(e.Position.Len() <= limit) {
		return badPoint("eye", e.Position)
	}
	if _, ok := e.Forward.Unit(); !ok {
		return badForward(e.Forward)
	}
	for i, w := range walls {
		if !w.Valid() {
			return fmt.Errorf("wall %d runs from %v to %v; put the least corner first, with numbers within ±%g", i, w.Min, w.Max, limit)
		}
	}
	return checkView(e.Range, e.Threshold)
}

func checkView(viewRange, threshold float64) error {
	if _, ok := HalfAngle(threshold); !ok {
		return fmt.Errorf("the threshold is %v; it is a cosine, from -1 to 1, such as 0.5 for 60° each side", threshold)
	}
	return checkAmount("range", viewRange)
}

func checkAmount(what string, x float64) error {
	if !(0 <= x && x <= limit) {
		return fmt.Errorf("the %s is %v; it must be from 0 to %g", what, x, limit)
	}
	return nil
}

func badPoint(what string, p fmt.Stringer) error {
	return fmt.Errorf("the %s is at %v; it must be within %g of the origin", what, p, limit)
}

func badForward(v fmt.Stringer) error {
	return fmt.Errorf("the eye's Forward is %v, which is no direction; set it to the way the eye faces", v)
}
