package grid

import (
	"slices"
	"strings"

	"example.com/dotcross/mathkit"
)

// The two tiles that have a meaning. Any other character is floor with a mark on it.
const (
	Wall  = '#'
	Floor = '.'
)

// A Map is a rectangle of tiles with (0, 0) at the bottom left, made by [Parse]. It never changes,
// and all that lies outside it counts as wall. The zero Map is open floor without end.
type Map struct {
	width, height int
	tiles         []rune // row 0 first
}

// Size returns the number of columns and rows, which is 0 and 0 for the zero Map.
func (m Map) Size() (width, height int) { return m.width, m.height }

func (m Map) holds(c Cell) bool { return 0 <= c.X && c.X < m.width && 0 <= c.Y && c.Y < m.height }

// Tile returns the character at c.
func (m Map) Tile(c Cell) rune {
	switch {
	case m.holds(c):
		return m.tiles[c.Y*m.width+c.X]
	case m.tiles == nil:
		return Floor
	}
	return Wall
}

// IsWall reports whether c is a wall or off the map.
func (m Map) IsWall(c Cell) bool { return m.Tile(c) == Wall }

// Find returns the first cell that holds tile, in the order of [Map.FindAll].
func (m Map) Find(tile rune) (c Cell, ok bool) {
	i := slices.Index(m.tiles, narrow(tile))
	if i < 0 {
		return Cell{}, false
	}
	return Cell{i % m.width, i / m.width}, true
}

// FindAll returns every cell that holds tile, from the bottom row up and from left to right.
// FindAll(Wall) lists the walls.
func (m Map) FindAll(tile rune) []Cell {
	var cells []Cell
	for i, t := range m.tiles {
		if t == narrow(tile) {
			cells = append(cells, Cell{i % m.width, i / m.width})
		}
	}
	return cells
}

// With returns a copy of m with tile put on those of the cells that are on the map.
// Print m.With('*', path...) to see a path.
func (m Map) With(tile rune, cells ...Cell) Map {
	m.tiles = slices.Clone(m.tiles)
	for _, c := range cells {
		if m.holds(c) {
			m.tiles[c.Y*m.width+c.X] = narrow(tile)
		}
	}
	return m
}

// CanStep reports whether to is at most one step from from, and is floor. A diagonal step may
// brush one wall, but cannot squeeze between two.
func (m Map) CanStep(from, to Cell) bool {
	if !from.Valid() || !to.Valid() || from.Steps(to) > 1 || m.IsWall(to) {
		return false
	}
	return !m.IsWall(Cell{from.X, to.Y}) || !m.IsWall(Cell{to.X, from.Y})
}

// LineOfSight reports whether Bresenham's line from one cell to the other can be walked, by
// [Map.CanStep], from a floor tile. It is false for a line too long to draw.
func (m Map) LineOfSight(from, to Cell) bool {
	line, err := Bresenham(from, to)
	if err != nil {
		return false
	}
	for _, next := range line.Cells {
		if !m.CanStep(from, next) {
			return false
		}
		from = next
	}
	return true
}

// Outline returns the edges between floor and wall as segments, each straight run joined into
// one, so that a typed map can serve as the walls of a sight test in the plane.
func (m Map) Outline() []mathkit.Segment {
	var edges []mathkit.Segment
	// trace follows the lower or left edges of n cells, which divide each from its neighbour.
	trace := func(c, step, neighbour Cell, n int) {
		corner := func(c Cell) mathkit.Vec2 { return c.Center().Sub(mathkit.V2(0.5, 0.5)) }
		running := false
		for range n {
			edge := m.IsWall(c) != m.IsWall(c.Add(neighbour))
			if edge && !running {
				edges = append(edges, mathkit.Segment{A: corner(c)})
			}
			running, c = edge, c.Add(step)
			if edge {
				edges[len(edges)-1].B = corner(c)
			}
		}
	}
	for y := range m.height + 1 {
		trace(Cell{0, y}, Cell{1, 0}, Cell{0, -1}, m.width)
	}
	for x := range m.width + 1 {
		trace(Cell{x, 0}, Cell{0, 1}, Cell{-1, 0}, m.height)
	}
	return edges
}

// String returns m as [Parse] reads it.
func (m Map) String() string {
	lines := make([]string, m.height)
	for y := range m.height {
		lines[m.height-1-y] = string(m.tiles[y*m.width : (y+1)*m.width])
	}
	return strings.Join(lines, "\n")
}
