package grid

import (
	"fmt"
	"math"
	"strings"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/internal/enum"
)

// A SlopeCase is the kind of line, by its slope m = Δy/Δx, which decides how the DDA steps.
type SlopeCase int

// The DDA's cases. Walking a line from its other end changes the signs of the steps, not the case.
const (
	Single     SlopeCase = iota // both ends are the same cell
	Level                       // m = 0: only x moves
	Upright                     // Δx = 0, so there is no slope: only y moves
	GentleRise                  // 0 < m ≤ 1: x moves by 1 and y by m
	SteepRise                   // m > 1: y moves by 1 and x by 1/m
	GentleFall                  // −1 ≤ m < 0: x moves by 1 and y by m
	SteepFall                   // m < −1: y moves by 1 and x by 1/m
)

// String returns the case in words, such as "gentle rise".
func (c SlopeCase) String() string {
	return enum.Name(c, "single cell", "level", "upright", "gentle rise", "steep rise", "gentle fall", "steep fall")
}

// A DDALine is a line of cells with the working that chose them.
type DDALine struct {
	// Cells runs from the start to the end, with both.
	Cells []Cell
	// Points are on the true line; Cells[k] is Points[k] rounded.
	Points []mathkit.Vec2
	// Increment leads from each point to the next.
	Increment mathkit.Vec2
	// Case is the kind of slope.
	Case SlopeCase
}

// DDA draws the line between two cells with the digital differential analyser: take
// n = max(|Δx|, |Δy|) steps of (Δx/n, Δy/n), and round each point v to the cell ⌊v + ½⌋.
// Halves go up, so 2.5 is 3 and −2.5 is −2, and the line is the same from either end.
//
// From (5, 8) to (10, 11), y runs 8, 8.6, 9.2, 9.8, 10.4, 11.
func DDA(from, to Cell) (DDALine, error) {
	if err := checkLine(from, to); err != nil {
		return DDALine{}, err
	}
	d, n := to.Sub(from).Center(), from.Steps(to)
	// Each point is worked from the start, dividing last: a running sum would drift off the halves.
	offset := func(k int) mathkit.Vec2 {
		steps := float64(max(n, 1))
		return mathkit.V2(d.X*float64(k)/steps, d.Y*float64(k)/steps)
	}
	line := DDALine{Increment: offset(1), Case: slopeCase(to.Sub(from))}
	for k := range n + 1 {
		v := offset(k)
		line.Points = append(line.Points, from.Center().Add(v))
		line.Cells = append(line.Cells, from.Add(Cell{int(math.Floor(v.X + 0.5)), int(math.Floor(v.Y + 0.5))}))
	}
	return line, nil
}

// Slope returns m = Δy/Δx. An upright line and a single cell have none.
func (l DDALine) Slope() (m float64, ok bool) {
	if l.Increment.X == 0 {
		return 0, false
	}
	return l.Increment.Y/l.Increment.X + 0, true
}

// String returns the table of steps: k, the point on the true line, and its cell.
func (l DDALine) String() string {
	width := len("point")
	for _, p := range l.Points {
		width = max(width, len(p.String()))
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%3s  %-*s  %s", "k", width, "point", "cell")
	for k := range min(len(l.Points), len(l.Cells)) {
		fmt.Fprintf(&b, "\n%3d  %-*v  %v", k, width, l.Points[k], l.Cells[k])
	}
	return b.String()
}

func slopeCase(d Cell) SlopeCase {
	rises, steep := (d.X > 0) == (d.Y > 0), abs(d.Y) > abs(d.X)
	switch {
	case d == Cell{}:
		return Single
	case d.Y == 0:
		return Level
	case d.X == 0:
		return Upright
	case rises && steep:
		return SteepRise
	case rises:
		return GentleRise
	case steep:
		return SteepFall
	}
	return GentleFall
}
