package export

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

// Paths of more than crowd steps are drawn in batches of about batch steps.
const (
	crowd = 2000
	batch = 24
)

// A batchedCanvas cuts up very long paths. The rasteriser's time grows with the
// square of the number of times that one path crosses a row of pixels, so a
// scatter of 100,000 points would take minutes in one piece.
type batchedCanvas struct{ vg.CanvasSizer }

func (c batchedCanvas) Stroke(p vg.Path) {
	pieces := subpaths(p)
	if len(p) <= crowd && len(pieces) <= batch { // A fine grid is few steps, but many crossings.
		c.CanvasSizer.Stroke(p)
		return
	}
	for _, piece := range pieces {
		if len(p) <= crowd || len(piece) <= batch || slices.ContainsFunc(piece[1:], func(s vg.PathComp) bool { return s.Type != vg.LineComp }) {
			c.CanvasSizer.Stroke(piece)
			continue
		}
		// A batch is also a good length, so that dashes rarely start again.
		for from, to := 0, 0; to < len(piece)-1; from = to {
			for length := 0.0; to < len(piece)-1 && (to-from < batch || length < 100); to++ {
				d := piece[to+1].Pos.Sub(piece[to].Pos)
				length += math.Sqrt(float64(d.Dot(d)))
			}
			c.CanvasSizer.Stroke(append(vg.Path{{Type: vg.MoveComp, Pos: piece[from].Pos}}, piece[from+1:to+1]...))
		}
	}
}

// Fill draws a crowd of markers one by one. Text, whose letters have holes, and
// shapes that are few or large stay whole.
func (c batchedCanvas) Fill(p vg.Path) {
	if len(p) > crowd {
		pieces := subpaths(p)
		if len(pieces[0]) <= batch && !slices.ContainsFunc(pieces, func(q vg.Path) bool { return !sameShape(q, pieces[0]) }) {
			for _, piece := range pieces {
				c.CanvasSizer.Fill(piece)
			}
			return
		}
	}
	c.CanvasSizer.Fill(p)
}

// sameShape reports whether q is p moved to another place.
func sameShape(p, q vg.Path) bool {
	shift := q[0].Pos.Sub(p[0].Pos)
	return slices.EqualFunc(p, q, func(a, b vg.PathComp) bool {
		d := a.Pos.Add(shift).Sub(b.Pos)
		return a.Type == b.Type && (a.Type == vg.CloseComp || d.Dot(d) < 1e-6)
	})
}

// subpaths cuts p before each move.
func subpaths(p vg.Path) (pieces []vg.Path) {
	first := 0
	for i := 1; i <= len(p); i++ {
		if i == len(p) || p[i].Type == vg.MoveComp {
			pieces, first = append(pieces, p[first:i]), i
		}
	}
	return pieces
}
