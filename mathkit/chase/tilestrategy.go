package chase

import "example.com/dotcross/mathkit/grid"

// A TileState is what an actor on tiles knows when it chooses its move.
type TileState struct {
	Self, Other grid.Cell
	// Anchor is where Self stood when Other last moved. A line drawn from there stays the same
	// line for as long as Other stands still.
	Anchor grid.Cell
	Turn   int // counted from 0
	Map    grid.Map
}

// A TileStrategy chooses the next cell: Self to wait, or one of its eight neighbours.
// Any function of this shape will do, for hunter or prey.
type TileStrategy func(TileState) grid.Cell

// Basic steps each axis towards the other. It runs diagonally, √2 times as fast, until it is level
// with the other, and then straight: from (5, 8) towards (10, 11) it turns at (8, 11).
func Basic(s TileState) grid.Cell { return s.Self.Add(s.Other.Sub(s.Self).Sign()) }

// BasicEvade steps each axis away from the other.
func BasicEvade(s TileState) grid.Cell { return s.Self.Add(s.Self.Sub(s.Other).Sign()) }

// LineOfSight walks Bresenham's line to the other, and draws a new line when the other moves.
// It takes as many steps as [Basic], but they look straight.
func LineOfSight(s TileState) grid.Cell {
	if s.Self == s.Other {
		return s.Self
	}
	if next, ok := after(s.Self, s.Anchor, s.Other); ok {
		return next
	}
	if next, ok := after(s.Self, s.Self, s.Other); ok { // a wall has pushed it off its line
		return next
	}
	return s.Self
}

// LineOfSightEvade walks on along Bresenham's line from the other through itself.
func LineOfSightEvade(s TileState) grid.Cell {
	if next, ok := after(s.Self, s.Other, s.Anchor); ok {
		return next
	}
	if next, ok := after(s.Self, s.Other, s.Self); ok {
		return next
	}
	return s.Self
}

// after returns the cell that follows c on the line from one cell through another, if c is on it.
func after(c, from, through grid.Cell) (next grid.Cell, ok bool) {
	k := from.Steps(c)
	if here, ok := grid.Along(from, through, k); !ok || here != c {
		return grid.Cell{}, false
	}
	return grid.Along(from, through, k+1)
}

// WithinRange follows strategy while the straight distance to the other is at most sightRange,
// and waits otherwise. Exactly at the range counts as in sight.
func WithinRange(sightRange float64, strategy TileStrategy) TileStrategy {
	return func(s TileState) grid.Cell {
		if strategy != nil && s.Self.Dist(s.Other) <= sightRange {
			return strategy(s)
		}
		return s.Self
	}
}

// Walk takes the given steps, such as grid.C(1, 0), one each turn and over again, and ignores the
// other. A step of grid.C(0, 0) is a pause, which makes a slower actor.
func Walk(steps ...grid.Cell) TileStrategy {
	return func(s TileState) grid.Cell {
		if len(steps) == 0 || s.Turn < 0 {
			return s.Self
		}
		return s.Self.Add(steps[s.Turn%len(steps)])
	}
}
