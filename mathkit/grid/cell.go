// Package grid is the world of tiles: cells, maps that can be typed as text, and the two classic
// ways to draw a line on them, Bresenham's and the DDA, each with its working.
//
// As everywhere in mathkit, x runs right and y runs up.
package grid

import (
	"fmt"

	"example.com/dotcross/mathkit"
)

// MaxCoordinate is the furthest from the origin, along either axis, that a line may start or end.
const MaxCoordinate = 500_000_000

// A Cell is one tile, by column and row.
type Cell struct{ X, Y int }

// C returns the cell (x, y).
func C(x, y int) Cell { return Cell{x, y} }

// Add returns c moved by d.
func (c Cell) Add(d Cell) Cell { return Cell{c.X + d.X, c.Y + d.Y} }

// Sub returns c − d, the move from d to c.
func (c Cell) Sub(d Cell) Cell { return Cell{c.X - d.X, c.Y - d.Y} }

// Sign returns c with each coordinate cut down to −1, 0 or 1: one step in its direction.
func (c Cell) Sign() Cell { return Cell{max(-1, min(c.X, 1)), max(-1, min(c.Y, 1))} }

// Steps returns the fewest moves from c to d when a diagonal counts as one: max(|Δx|, |Δy|).
func (c Cell) Steps(d Cell) int { return max(abs(d.X-c.X), abs(d.Y-c.Y)) }

// Dist returns the straight distance between the centres of c and d.
func (c Cell) Dist(d Cell) float64 { return c.Center().Dist(d.Center()) }

// Center returns the middle of c as a point. The cell (x, y) reaches half a unit each way from (x, y).
func (c Cell) Center() mathkit.Vec2 { return mathkit.V2(float64(c.X), float64(c.Y)) }

// Valid reports whether both coordinates of c are within ±[MaxCoordinate].
func (c Cell) Valid() bool {
	return -MaxCoordinate <= min(c.X, c.Y) && max(c.X, c.Y) <= MaxCoordinate
}

// String returns c as "(3, 4)".
func (c Cell) String() string { return fmt.Sprintf("(%d, %d)", c.X, c.Y) }

// TeX returns c as TeX, without dollar signs.
func (c Cell) TeX() string { return c.String() }

// PathLen returns the distance walked along cells, in which a diagonal step counts √2.
func PathLen(cells []Cell) float64 {
	total := 0.0
	for i := 1; i < len(cells); i++ {
		total += cells[i-1].Dist(cells[i])
	}
	return total
}

func abs(n int) int { return max(n, -n) }
