package practice

import (
	"fmt"
	"slices"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots"
)

// Bresenham tries a function that lists the cells of Bresenham's line in any direction, in order
// and with both ends, as [grid.Bresenham] does. A decision value of 0 takes the diagonal step.
func Bresenham(bresenham func(from, to grid.Cell) []grid.Cell) {
	bresenhamTrial().show(func(l lineEnds) []grid.Cell { return bresenham(l.from, l.to) })
}

type lineEnds struct{ from, to grid.Cell }

func bresenhamTrial() trial[lineEnds, []grid.Cell] {
	return trial[lineEnds, []grid.Cell]{
		cases: linesToDraw(),
		want:  lineEnds.cells,
		same:  slices.Equal[[]grid.Cell],
		call:  func(l lineEnds) string { return fmt.Sprintf("bresenham(%v, %v)", l.from, l.to) },
		slips: bresenhamSlips(),
		draw:  drawLines,
	}
}

// linesToDraw has a line of each kind from the origin, then every short line from another cell.
func linesToDraw() []lineEnds {
	var cases []lineEnds
	for _, to := range []grid.Cell{
		{X: 3}, {X: 3, Y: 3}, {X: 5, Y: 3}, {X: 4, Y: 1}, {X: 5, Y: -3}, {X: -5, Y: 3}, {X: 3, Y: 5}, {Y: 3}, {},
	} {
		cases = append(cases, lineEnds{to: to})
	}
	from := grid.C(2, -1)
	for dx := -6; dx <= 6; dx++ {
		for dy := -6; dy <= 6; dy++ {
			cases = append(cases, lineEnds{from, from.Add(grid.C(dx, dy))})
		}
	}
	return cases
}

func (l lineEnds) cells() []grid.Cell {
	line, _ := grid.Bresenham(l.from, l.to) // only a very long or distant line is an error
	return line.Cells
}

// alongX is the rule for a gentle slope, whatever the slope is. It takes dx steps, each of sign.X
// along x and perhaps sign.Y along y.
func (l lineEnds) alongX(dx, dy int, sign grid.Cell) []grid.Cell {
	at, p, cells := l.from, 2*dy-dx, []grid.Cell{l.from}
	for range dx {
		if p >= 0 {
			at.Y, p = at.Y+sign.Y, p-2*dx
		}
		at.X, p = at.X+sign.X, p+2*dy
		cells = append(cells, at)
	}
	return cells
}

func bresenhamSlips() []slip[lineEnds, []grid.Cell] {
	return []slip[lineEnds, []grid.Cell]{
		{"practice-bresenham.one-octant", func(l lineEnds) []grid.Cell {
			d := l.to.Sub(l.from)
			return l.alongX(d.X, d.Y, grid.C(1, 1))
		}},
		{"practice-bresenham.steep", func(l lineEnds) []grid.Cell {
			d := l.to.Sub(l.from)
			return l.alongX(max(d.X, -d.X), max(d.Y, -d.Y), d.Sign())
		}},
		{"practice-bresenham.tie", func(l lineEnds) []grid.Cell {
			cells := lineEnds{l.to, l.from}.cells() // drawn from the other end, each tie goes the other way
			slices.Reverse(cells)
			return cells
		}},
		{"practice-bresenham.ends", func(l lineEnds) []grid.Cell { return l.cells()[1:] }},
		{"practice-bresenham.ends", func(l lineEnds) []grid.Cell { return l.cells()[:l.from.Steps(l.to)] }},
		{"practice-bresenham.basic", func(l lineEnds) []grid.Cell {
			cells := []grid.Cell{l.from}
			for k := range l.from.Steps(l.to) {
				cells = append(cells, chase.Basic(chase.TileState{Self: cells[k], Other: l.to}))
			}
			return cells
		}},
	}
}

// drawLines shows both lists of cells over the ideal line. Cells far from it are left out.
func drawLines(l lineEnds, got, want []grid.Cell) plots.Picture {
	const margin = 2.5
	a, b := l.from.Center(), l.to.Center()
	frame := mathkit.Box{
		Min: mathkit.V2(min(a.X, b.X)-margin, min(a.Y, b.Y)-margin),
		Max: mathkit.V2(max(a.X, b.X)+margin, max(a.Y, b.Y)+margin),
	}
	figure := func(cells []grid.Cell, role plots.Role, title string) *plots.Figure {
		var shown []grid.Cell
		for _, c := range cells {
			if frame.Locate(c.Center()) == mathkit.Inside && !slices.Contains(shown, c) {
				shown = append(shown, c)
			}
		}
		return plots.Tiles(1, 1, plots.Cells(shown...).As(role), plots.Segment(a, b), plots.Point(a, b)).
			Frame(frame.Min, frame.Max).Title(words.Get(courselang.Current(), "practice-bresenham."+title))
	}
	return plots.SideBySide(figure(got, plots.Wrong, "yours"), figure(want, plots.Exact, "right"))
}
