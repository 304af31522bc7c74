package plots

import (
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/grid"
)

// Cells shades tiles. Each is the unit square centred on its column and row.
func Cells(cells ...grid.Cell) Layer {
	corners := make([]mathkit.Vec2, 0, 2*len(cells))
	for _, c := range cells {
		corners = append(corners, c.Center().Sub(xy(0.5, 0.5)), c.Center().Add(xy(0.5, 0.5)))
	}
	return boxes("Cells", corners, regionDepth).Width(0).tweak(func(s *style) { s.tint = max(s.tint, 0.26) })
}

// CellPath joins the centres of tiles in order, and marks each.
func CellPath(cells ...grid.Cell) Layer { return Path(centres(cells)...).Marked() }

func centres(cells []grid.Cell) []mathkit.Vec2 {
	points := make([]mathkit.Vec2, len(cells))
	for i, c := range cells {
		points[i] = c.Center()
	}
	return points
}

// Walls draws segments in the role [Wall].
func Walls(walls ...mathkit.Segment) Layer {
	parts := make([]Layer, len(walls))
	for i, w := range walls {
		parts[i] = Segment(w.A, w.B)
	}
	return Group(parts...).As(Wall)
}

// TileMap returns a figure of a map, with its walls filled in.
func TileMap(m grid.Map, layers ...Layer) *Figure {
	columns, rows := m.Size()
	var runs []mathkit.Vec2 // Walls next to each other in a row make one rectangle.
	for _, c := range m.FindAll(grid.Wall) {
		if c.X == 0 || !m.IsWall(grid.C(c.X-1, c.Y)) {
			runs = append(runs, c.Center().Sub(xy(0.5, 0.5)), mathkit.Vec2{})
		}
		runs[len(runs)-1] = c.Center().Add(xy(0.5, 0.5))
	}
	return Tiles(columns, rows, boxes("TileMap", runs, regionDepth).As(Wall).Width(0)).Add(layers...)
}
