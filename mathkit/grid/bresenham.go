package grid

import (
	"fmt"
	"strings"
)

// MaxSteps is the length of the longest line that [Bresenham] and [DDA] will list.
const MaxSteps = 100_000

// A BresenhamLine is a line of cells with the working that chose them.
type BresenhamLine struct {
	// Cells runs from the start to the end, with both.
	Cells []Cell
	// Decisions holds P₀, P₁, …; Decisions[k] chooses Cells[k+1].
	Decisions []int
	// Major and Minor are the larger and the smaller of |Δx| and |Δy|.
	Major, Minor int
	// Steep is true when |Δy| > |Δx|, so that y is the axis that moves at every step.
	Steep bool
}

// Bresenham draws the line between two cells with whole numbers only. For a gentle slope up and
// to the right, P₀ = 2Δy − Δx, and each step moves x on by one. If P < 0, y stays and P gains
// 2Δy; otherwise y moves too and P gains 2Δy − 2Δx. The other seven octants mirror that.
//
// From (5, 8) to (10, 11) the decisions are 1, −3, 3, −1, 5. The walk always starts at from, so
// when some P is 0 the line drawn backwards takes other cells.
func Bresenham(from, to Cell) (BresenhamLine, error) {
	if err := checkLine(from, to); err != nil {
		return BresenhamLine{}, err
	}
	major, minor, straight, diagonal := octant(from, to)
	line := BresenhamLine{Cells: []Cell{from}, Major: major, Minor: minor, Steep: straight.Y != 0}
	at, p := from, 2*minor-major
	for range major {
		line.Decisions = append(line.Decisions, p)
		if p < 0 {
			at, p = at.Add(straight), p+2*minor
		} else {
			at, p = at.Add(diagonal), p+2*minor-2*major
		}
		line.Cells = append(line.Cells, at)
	}
	return line, nil
}

// String returns the decision table: k, Pₖ and the cell that it chooses.
func (l BresenhamLine) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "%3s %5s  %s", "k", "P", "next cell")
	for k := 0; k < len(l.Decisions) && k+1 < len(l.Cells); k++ {
		fmt.Fprintf(&b, "\n%3d %5d  %v", k, l.Decisions[k], l.Cells[k+1])
	}
	return b.String()
}

// Along returns the cell k steps along Bresenham's line from one cell through another, without
// listing the rest. The line carries on past through. There is no such cell if the two are the
// same, k is negative, or any of them is beyond [MaxCoordinate].
func Along(from, through Cell, k int) (c Cell, ok bool) {
	if !from.Valid() || !through.Valid() || from == through || k < 0 || k > MaxCoordinate {
		return Cell{}, false
	}
	major, minor, straight, diagonal := octant(from, through)
	// The minor axis has moved by k·minor/major, rounded with halves going up.
	d := int((2*int64(k)*int64(minor) + int64(major)) / (2 * int64(major)))
	return from.Add(Cell{d*diagonal.X + (k-d)*straight.X, d*diagonal.Y + (k-d)*straight.Y}), true
}

// octant returns a line's lengths along its long and short axes, and the two steps it is made of.
func octant(from, to Cell) (major, minor int, straight, diagonal Cell) {
	d := to.Sub(from)
	diagonal = d.Sign()
	if abs(d.Y) > abs(d.X) {
		return abs(d.Y), abs(d.X), Cell{0, diagonal.Y}, diagonal
	}
	return abs(d.X), abs(d.Y), Cell{diagonal.X, 0}, diagonal
}

func checkLine(from, to Cell) error {
	if !from.Valid() || !to.Valid() {
		return fmt.Errorf("the line from %v to %v is too far out; keep coordinates within ±%d", from, to, MaxCoordinate)
	}
	if n := from.Steps(to); n > MaxSteps {
		return fmt.Errorf("the line from %v to %v has %d steps; the limit is %d", from, to, n, MaxSteps)
	}
	return nil
}
