package plots_test

import (
	"log"

	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots"
	"example.com/dotcross/plots/export"
)

// Gallery: Tiles and lines

// Bresenham's line and its decisions
//
// A negative P keeps the row, and any other steps up.
func ExampleBresenham() {
	if err := export.Save("bresenham.svg", plots.Bresenham(grid.C(2, 1), grid.C(11, 5))); err != nil {
		log.Fatal(err)
	}
}

// The DDA rounds points of the true line
//
// This line is steep, so y moves by 1 and x by a fraction.
func ExampleDDA() {
	if err := export.Save("dda.svg", plots.DDA(grid.C(5, 1), grid.C(2, 6))); err != nil {
		log.Fatal(err)
	}
}

// A chase on a typed map
//
// The hunter walks Bresenham's line to a prey that moves on every other turn.
func ExampleTileChase() {
	room, err := grid.Parse(`
		##############
		#............#
		#..##........#
		#..##........#
		#............#
		#.......##...#
		#............#
		##############`)
	if err != nil {
		log.Fatal(err)
	}
	result, err := chase.SimulateTiles(chase.TileSetup{
		Map: room, Hunter: grid.C(2, 1), Prey: grid.C(7, 6),
		HunterStrategy: chase.LineOfSight, PreyStrategy: chase.Walk(grid.C(1, 0), grid.C(0, 0)),
	})
	if err != nil {
		log.Fatal(err)
	}
	if err := export.Save("tile-chase.svg", plots.TileChase(room, result)); err != nil {
		log.Fatal(err)
	}
}

// A map with a path of your own
//
// Row 0 is at the bottom, as in the grid package.
func ExampleTileMap() {
	room, err := grid.Parse(`
		....#...
		.##.#.#.
		..#...#.
		..#.###.`)
	if err != nil {
		log.Fatal(err)
	}
	path := []grid.Cell{{X: 0, Y: 0}, {X: 0, Y: 3}, {X: 3, Y: 3}, {X: 3, Y: 1}, {X: 5, Y: 1}, {X: 5, Y: 3}, {X: 7, Y: 3}, {X: 7, Y: 0}}
	fig := plots.TileMap(room,
		plots.CellPath(path...).As(plots.Hunter),
		plots.Cells(grid.C(7, 0)).As(plots.Highlight).Legend("chest"),
	).Title("The way to the chest")
	if err := export.Save("tile-map.svg", fig); err != nil {
		log.Fatal(err)
	}
}

// Tiles on a screen
//
// With y down, row 0 and the column numbers are at the top.
func ExampleTiles() {
	fig := plots.Tiles(8, 5,
		plots.Cells(grid.C(2, 1)).As(plots.Hunter),
		plots.Cells(grid.C(6, 3)).As(plots.Target),
		plots.Arrow(grid.C(2, 1).Center(), grid.C(6, 3).Center()).Label("(+4, +2)"),
	).YDown().Axes("x", "y").Title("On a screen, a larger y is further down")
	if err := export.Save("tiles.svg", fig); err != nil {
		log.Fatal(err)
	}
}
