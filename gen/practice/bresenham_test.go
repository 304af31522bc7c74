package practice

import (
	"math"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit/grid"
)

// byRounding draws a line with no decision value, by rounding points of the ideal line.
// A nudge away from the start sends each tie diagonally, and one towards it sends it straight.
func byRounding(nudge float64) func(lineEnds) []grid.Cell {
	return func(l lineEnds) (cells []grid.Cell) {
		n := l.from.Steps(l.to)
		for k := range n + 1 {
			p := l.to.Sub(l.from).Center().Scale((float64(k) + nudge) / float64(max(n, 1)))
			cells = append(cells, l.from.Add(grid.C(int(math.Round(p.X)), int(math.Round(p.Y)))))
		}
		return cells
	}
}

// byColumns is the textbook loop over x, with or without the signs.
func byColumns(signed bool) func(lineEnds) []grid.Cell {
	return func(l lineEnds) []grid.Cell {
		d, step := l.to.Sub(l.from), grid.C(1, 1)
		if signed {
			step = d.Sign()
		}
		dx, dy, cells := d.X*step.X, d.Y*step.Y, []grid.Cell{l.from}
		for k, p := 0, 2*dy-dx; k < dx; k++ {
			if p < 0 {
				cells, p = append(cells, cells[k].Add(grid.C(step.X, 0))), p+2*dy
			} else {
				cells, p = append(cells, cells[k].Add(step)), p+2*dy-2*dx
			}
		}
		return cells
	}
}

func TestBresenham(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	right := byRounding(1e-6)
	basic := func(l lineEnds) []grid.Cell {
		cells := []grid.Cell{l.from}
		for at := l.from; at != l.to; cells = append(cells, at) {
			at = at.Add(l.to.Sub(at).Sign())
		}
		return cells
	}
	for _, c := range []struct {
		student func(lineEnds) []grid.Cell
		want    string
		drawn   bool
	}{
		{right, "**Right**", false},
		{func(lineEnds) []grid.Cell { return nil }, "Not started", false},
		{byColumns(false), "step by their signs", true},
		{byColumns(true), "swap roles", true},
		{byRounding(-1e-6), "Only the ties", true},
		{func(l lineEnds) []grid.Cell { return right(l)[1:] }, "One end is missing", true},
		{basic, "the basic chase", true},
		{func(lineEnds) []grid.Cell { return []grid.Cell{{X: math.MaxInt}} }, "**Wrong**", true},
	} {
		if o := bresenhamTrial().run(c.student); !strings.Contains(o.text, c.want) || (o.picture != nil) != c.drawn {
			t.Errorf("want %q and drawn = %v; got drawn = %v and\n%s", c.want, c.drawn, o.picture != nil, o.text)
		}
	}
}
