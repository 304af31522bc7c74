package grade

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/mathkit/exact"
)

// Points are counted in hundredths, so that half and quarter marks add up exactly.
type Points int64

// Point is one whole point.
const Point Points = 100

// Float returns the number of points.
func (p Points) Float() float64 { return float64(p) / float64(Point) }

// String returns the number of points, such as 7 or 7.5.
func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// A Score is what was earned of what could be.
type Score struct {
	Earned  Points
	Pending Points // still for the teacher to decide
	Max     Points
}

// Plus returns the sum of two scores.
func (s Score) Plus(t Score) Score {
	return Score{Earned: s.Earned + t.Earned, Pending: s.Pending + t.Pending, Max: s.Max + t.Max}
}

func (s *Score) add(t Score) { *s = s.Plus(t) }

// OutOf returns the score out of other points, to the nearest hundredth: 1 of 3 is 1.33 of 4. Its Max must not be 0.
func (s Score) OutOf(most Points) Score {
	scale := func(p Points) Points { return (2*p*most + s.Max) / (2 * s.Max) }
	return Score{Earned: scale(s.Earned), Pending: scale(s.Earned+s.Pending) - scale(s.Earned), Max: most}
}

// Missed reports whether points were lost, whatever becomes of those that are pending.
func (s Score) Missed() bool { return s.Earned+s.Pending < s.Max }

// PendingMark stands in a table of marks for one that is still to be given.
const PendingMark = "pending"

// readMark reads a mark that a teacher gave.
func readMark(text string, most Points) (Points, error) {
	if s := readSign(text); s != nil {
		return s.of(most), nil
	}
	n, err := typed.Number(text)
	if err != nil {
		return 0, err
	}
	if strings.ContainsAny(text, "/／%％") {
		return 0, fmt.Errorf("the mark %q could be points or a share of the %v; type the points, such as 1 or 0.5", text, most)
	}
	hundredths := n.Mul(exact.Int(int64(Point)))
	if n.Sign() < 0 || hundredths.Cmp(exact.Int(int64(most))) > 0 {
		return 0, fmt.Errorf("the mark %s is not from 0 to %v, which is what this is worth; mend it", text, most)
	}
	p, whole := hundredths.Int64()
	if !whole {
		return 0, fmt.Errorf("the mark %s has more than two decimal places; round it", text)
	}
	return Points(p), nil
}
