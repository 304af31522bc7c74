package plots

import (
	"errors"
	"math"
	"slices"
	"strconv"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots/internal/layout"
)

// tilesAround returns a figure of the tiles that hold the cells, with a border of one more.
func tilesAround(cells ...grid.Cell) *Figure {
	b := layout.Nothing().With(centres(cells)...).Grow(1.5, 1.5)
	return Tiles(1, 1).Frame(b.Min, b.Max)
}

// TileChase draws a chase on a map, with the turns numbered along the hunter's
// path. With the zero Map, it shows the tiles round the two paths.
func TileChase(m grid.Map, r chase.TileResult) *Figure {
	if len(r.Hunter) == 0 || len(r.Prey) == 0 {
		return Plane().fail(errors.New("plots: the chase is empty; pass what chase.SimulateTiles returned, and check its error"))
	}
	f := tilesAround(slices.Concat(r.Hunter, r.Prey)...)
	if columns, _ := m.Size(); columns > 0 {
		f = TileMap(m)
	}
	hunter, prey := centres(r.Hunter), centres(r.Prey)
	f.Add(
		Cells(r.Hunter...).As(Hunter).tinted(0.14),
		CellPath(r.Prey...).As(Target),
		CellPath(r.Hunter...).As(Hunter),
		Actor(hunter[0], firstHeading(hunter)).As(Hunter).labelled(word("hunter")),
		Actor(prey[0], firstHeading(prey)).As(Target).labelled(word("prey")),
	)
	f.title = word("not-caught-by-turn").with(r.Turns)
	if r.Caught {
		f.title = word("caught-on-turn").with(r.Turns)
		f.Add(Point(prey[len(prey)-1]).As(Exact))
	}
	every := int(layout.Step(max(1, float64(len(hunter))/16)))
	for k := every; k < len(hunter); k += every {
		if step := hunter[k].Sub(hunter[k-1]); step != (mathkit.Vec2{}) {
			f.Add(aside(hunter[k], step.Perp(), strconv.Itoa(k)).As(Hunter))
		}
	}
	f.alt = word("tile-chase-alt").with(coordinates(hunter[0]), coordinates(prey[0]), f.title)
	return f
}

// Bresenham draws the cells of Bresenham's line over the ideal line. Each cell
// shows the decision value that chose it, where the cells are large enough.
func Bresenham(from, to grid.Cell) *Figure {
	line, err := grid.Bresenham(from, to)
	if err != nil {
		return Plane().fail(err)
	}
	values := make([]string, len(line.Cells))
	for k, decision := range line.Decisions {
		values[k+1] = layout.Number(float64(decision), 13)
	}
	return lineFigure(word("bresenham"), line.Cells, values,
		word("bresenham-cell"))
}

// DDA draws the cells of the DDA's line over the ideal line, and the points
// that were rounded to them. Each cell shows the coordinate that was rounded.
func DDA(from, to grid.Cell) *Figure {
	line, err := grid.DDA(from, to)
	if err != nil {
		return Plane().fail(err)
	}
	axis, pick := "y", func(p mathkit.Vec2) float64 { return p.Y }
	if math.Abs(line.Increment.Y) > math.Abs(line.Increment.X) {
		axis, pick = "x", func(p mathkit.Vec2) float64 { return p.X }
	}
	values := make([]string, len(line.Cells))
	for k, p := range line.Points {
		values[k] = layout.Number(math.Round(100*pick(p))/100, 13)
	}
	return lineFigure(word("dda"), line.Cells, values,
		word("dda-cell").with(axis),
	).Add(Point(line.Points...).As(Exact))
}

func lineFigure(name phrase, cells []grid.Cell, values []string, meaning phrase) *Figure {
	from, to := cells[0], cells[len(cells)-1]
	a, b := from.Center(), to.Center()
	f := tilesAround(from, to).Axes("x", "y").Add(
		Cells(cells...).As(After).tinted(0.2).listed(meaning),
		Segment(a, b).As(Exact).listed(word("ideal-line")),
		Point(a, b).As(Exact),
		cellValues(cells, values, a, b),
	)
	f.title = word("line-title").with(name, coordinates(a), coordinates(b))
	f.alt = word("line-alt").with(f.title, len(cells))
	return f
}

// cellValues writes a value in each cell, in the corner furthest from the line
// from a to b, or nothing at all if some value would not fit.
func cellValues(cells []grid.Cell, values []string, a, b mathkit.Vec2) Layer {
	return newLayer("Text", nil, func(p *pen) {
		side := p.area.Width() / p.frame.Width()
		size, widest := min(9.5, 0.36*side), 0.0
		for _, v := range values {
			widest = max(widest, layout.Width(v, 1))
		}
		if size = min(size, (side-3)/widest); size < 5.5 {
			return
		}
		from, along := p.project(a), p.direction(b.Sub(a))
		for k, c := range cells {
			middle := p.project(c.Center())
			w, h := labelSize(values[k], size)
			best, clearance := middle, -1.0
			for _, corner := range layout.Around(middle, side-w-3, side-h-3).Corners() {
				if d := math.Abs(along.Cross(corner.Sub(from))); d > clearance+1e-6 {
					best, clearance = corner, d
				}
			}
			p.write(best, values[k], size)
		}
	})
}
