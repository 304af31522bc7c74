package script

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
	"example.com/dotcross/mathkit/grid"
)

func kitGridFunctions() functions {
	return functions{
		"kit.bresenham(start, end)": func(c *call) starlark.Value {
			line, err := grid.Bresenham(c.lineEnds())
			c.must(err)
			return namespace{name: "line", members: starlark.StringDict{
				"cells":     listOf(line.Cells, tileValue),
				"decisions": listOf(line.Decisions, func(p int) starlark.Value { return starlark.MakeInt(p) }),
				"steep":     starlark.Bool(line.Steep),
			}}
		},
		"kit.dda(start, end)": func(c *call) starlark.Value {
			line, err := grid.DDA(c.lineEnds())
			c.must(err)
			return namespace{name: "line", members: starlark.StringDict{
				"cells": listOf(line.Cells, tileValue), "points": listOf(line.Points, c.vec2),
				"increment": c.vec2(line.Increment), "case": verdictKey(line.Case),
			}}
		},
		"kit.path_len(tiles)": func(c *call) starlark.Value { return c.float(grid.PathLen(each(c.arg("tiles"), argument.tile))) },
	}
}

// lineEnds reads the ends of a line that is short enough to be an answer.
func (c *call) lineEnds() (start, end grid.Cell) {
	start, end = c.arg("start").tile(), c.arg("end").tile()
	if start.Steps(end) >= maxCells {
		c.fail("the line has more than %d cells; bring its ends closer", maxCells)
	}
	c.charge(10 * start.Steps(end))
	return start, end
}

// tileValue returns a cell as an exact vector.
func tileValue(cell grid.Cell) starlark.Value {
	return vector{Vector: answer.Vector{V: exact.Vec{exact.Int(int64(cell.X)), exact.Int(int64(cell.Y))}}}
}
