package chase

import (
	"cmp"
	"fmt"

	"example.com/dotcross/mathkit/grid"
)

// A TileSetup describes a chase on tiles.
type TileSetup struct {
	// Map holds the walls. The zero Map is open floor without end.
	Map grid.Map
	// Hunter and Prey say where each starts.
	Hunter, Prey grid.Cell
	// HunterStrategy and PreyStrategy choose the moves. Nil stands still.
	HunterStrategy, PreyStrategy TileStrategy
	// Turns is when the hunter gives up. Zero means 100.
	Turns int
}

// A TileResult is the record of a chase on tiles.
type TileResult struct {
	// Hunter[k] and Prey[k] are the cells after k turns, from the start to the end.
	Hunter, Prey []grid.Cell
	// Caught says whether the chase ended in a capture, and Turns is how long it ran either way.
	Caught bool
	Turns  int
}

// String says how the chase ended.
func (r TileResult) String() string {
	if r.Caught && len(r.Prey) > 0 {
		return fmt.Sprintf("caught on turn %d, at %v", r.Turns, r.Prey[len(r.Prey)-1])
	}
	return fmt.Sprintf("not caught by turn %d", r.Turns)
}

// SimulateTiles plays out a chase on tiles. In each turn the hunter moves and then the prey, and
// the prey is caught as soon as they share a cell. A diagonal step that is blocked slides along x
// or else along y; an actor that cannot move waits. A strategy that jumps is an error.
func SimulateTiles(setup TileSetup) (TileResult, error) {
	turns := cmp.Or(setup.Turns, 100)
	if turns < 0 || turns > MaxSteps {
		return TileResult{}, fmt.Errorf("the number of turns is %d; it must be from 1 to %d", turns, MaxSteps)
	}
	hunter := &walker{"hunter", setup.HunterStrategy, setup.Hunter, setup.Hunter}
	prey := &walker{"prey", setup.PreyStrategy, setup.Prey, setup.Prey}
	for _, w := range []*walker{hunter, prey} {
		if !w.at.Valid() || setup.Map.IsWall(w.at) {
			return TileResult{}, fmt.Errorf("the %s starts at %v, in a wall or off the map; start it on the floor", w.name, w.at)
		}
	}
	var r TileResult
	for ; ; r.Turns++ {
		r.Hunter, r.Prey, r.Caught = append(r.Hunter, hunter.at), append(r.Prey, prey.at), hunter.at == prey.at
		if r.Caught || r.Turns == turns {
			return r, nil
		}
		if err := hunter.move(prey, setup.Map, r.Turns); err != nil {
			return TileResult{}, err
		}
		if err := prey.move(hunter, setup.Map, r.Turns); err != nil {
			return TileResult{}, err
		}
	}
}

type walker struct {
	name       string
	strategy   TileStrategy
	at, anchor grid.Cell
}

func (w *walker) move(other *walker, m grid.Map, turn int) error {
	if w.strategy == nil || w.at == other.at {
		return nil
	}
	want := w.strategy(TileState{Self: w.at, Other: other.at, Anchor: w.anchor, Turn: turn, Map: m})
	if step := want.Sub(w.at); step != step.Sign() {
		return fmt.Errorf("on turn %d the %s's strategy jumped from %v to %v; return the same cell or a neighbour", turn+1, w.name, w.at, want)
	}
	for _, next := range []grid.Cell{want, grid.C(want.X, w.at.Y), grid.C(w.at.X, want.Y)} {
		if next != w.at && m.CanStep(w.at, next) {
			w.at, other.anchor = next, other.at
			break
		}
	}
	return nil
}
