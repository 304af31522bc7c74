package grid_test

import (
	"fmt"

	"example.com/dotcross/mathkit/grid"
)

func ExampleBresenham() {
	line, _ := grid.Bresenham(grid.C(5, 8), grid.C(10, 11))
	fmt.Println(line)
	// Output:
	//   k     P  next cell
	//   0     1  (6, 9)
	//   1    -3  (7, 9)
	//   2     3  (8, 10)
	//   3    -1  (9, 10)
	//   4     5  (10, 11)
}

func ExampleDDA() {
	line, _ := grid.DDA(grid.C(0, 4), grid.C(1, 0))
	fmt.Println(line.Case, line.Increment)
	fmt.Println(line)
	// Output:
	// steep fall (0.25, -1)
	//   k  point      cell
	//   0  (0, 4)     (0, 4)
	//   1  (0.25, 3)  (0, 3)
	//   2  (0.5, 2)   (1, 2)
	//   3  (0.75, 1)  (1, 1)
	//   4  (1, 0)     (1, 0)
}

func ExampleParse() {
	m, _ := grid.Parse(`
		#.....P
		#......
		H....##`)
	hunter, _ := m.Find('H')
	prey, _ := m.Find('P')
	line, _ := grid.Bresenham(hunter, prey)
	fmt.Println(hunter, prey, m.LineOfSight(hunter, prey))
	fmt.Println(m.With('*', line.Cells...))
	// Output:
	// (0, 0) (6, 2) true
	// #....**
	// #.***..
	// **...##
}
