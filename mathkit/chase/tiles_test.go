package chase_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
)

func TestLineOfSightWalksBresenhamsLine(t *testing.T) {
	t.Parallel()
	for i := range 21 * 21 {
		c := grid.C(i%21-10, i/21-10)
		line, _ := grid.Bresenham(grid.Cell{}, c)
		r, err := chase.SimulateTiles(chase.TileSetup{Prey: c, HunterStrategy: chase.LineOfSight})
		if err != nil || !r.Caught || !slices.Equal(r.Hunter, line.Cells) {
			t.Fatalf("to %v: walked %v, want %v: %v", c, r.Hunter, line.Cells, err)
		}
		r, err = chase.SimulateTiles(chase.TileSetup{Prey: c, PreyStrategy: chase.LineOfSightEvade, Turns: max(1, line.Major)})
		if err != nil || r.Prey[r.Turns] != c.Add(c) {
			t.Fatalf("from %v: fled along %v: %v", c, r.Prey, err)
		}
	}
}

func TestTileChases(t *testing.T) {
	t.Parallel()
	m, _ := grid.Parse(`
		.....
		..#..
		..#..`)
	for want, setup := range map[string]chase.TileSetup{
		// The range is inclusive: (3, 4) is exactly 5 away.
		"(1, 1) (3, 4) not caught by turn 1":  {Prey: grid.C(3, 4), HunterStrategy: chase.WithinRange(5, chase.Basic), Turns: 1},
		"(0, 0) (4, 4) not caught by turn 1":  {Prey: grid.C(4, 4), HunterStrategy: chase.WithinRange(5, chase.Basic), Turns: 1},
		"(0, 0) (5, -4) not caught by turn 3": {Prey: grid.C(2, -1), PreyStrategy: chase.BasicEvade, Turns: 3},
		// Head on, they do not pass through each other.
		"(2, 0) (2, 0) caught on turn 2, at (2, 0)": {Prey: grid.C(3, 0), HunterStrategy: chase.Basic, PreyStrategy: chase.Walk(grid.C(-1, 0))},
		// A wall stops the hunter, unless it can slide along it.
		"(1, 0) (4, 0) not caught by turn 100":      {Map: m, Prey: grid.C(4, 0), HunterStrategy: chase.LineOfSight},
		"(4, 2) (4, 2) caught on turn 4, at (4, 2)": {Map: m, Hunter: grid.C(1, 0), Prey: grid.C(4, 2), HunterStrategy: chase.Basic},
	} {
		r, err := chase.SimulateTiles(setup)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(r.Hunter[r.Turns], r.Prey[r.Turns], r); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDiagonalsAreFaster(t *testing.T) {
	t.Parallel()
	r, _ := chase.SimulateTiles(chase.TileSetup{Prey: grid.C(6, 6), HunterStrategy: chase.Basic})
	if speed := grid.PathLen(r.Hunter) / float64(r.Turns); !(math.Abs(speed-math.Sqrt2) < 1e-12) {
		t.Errorf("the speed is %v", speed)
	}
}

func TestSimulateTilesErrors(t *testing.T) {
	t.Parallel()
	m, _ := grid.Parse("#.")
	for want, setup := range map[string]chase.TileSetup{
		"hunter starts at (0, 0), in a wall": {Map: m},
		"jumped from (0, 0) to (2, 0)":       {Prey: grid.C(9, 9), HunterStrategy: chase.Walk(grid.C(2, 0))},
		"turns is -1":                        {Turns: -1},
	} {
		if _, err := chase.SimulateTiles(setup); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
