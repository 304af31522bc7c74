package kit

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit/grid"
)

func gridFunctions() eval.Functions {
	return eval.Functions{
		"kit.bresenham(start, end)": func(c *eval.Call) starlark.Value {
			line, err := grid.Bresenham(lineEnds(c))
			c.Must(err)
			return eval.Record{Name: "line", Members: starlark.StringDict{
				"cells":     eval.ListOf(line.Cells, tileValue),
				"decisions": eval.ListOf(line.Decisions, func(p int) starlark.Value { return starlark.MakeInt(p) }),
				"steep":     starlark.Bool(line.Steep),
			}}
		},
		"kit.dda(start, end)": func(c *eval.Call) starlark.Value {
			line, err := grid.DDA(lineEnds(c))
			c.Must(err)
			return eval.Record{Name: "line", Members: starlark.StringDict{
				"cells": eval.ListOf(line.Cells, tileValue), "points": vec2List(c, line.Points),
				"increment": vec2Value(c, line.Increment), "case": verdictKey(line.Case),
			}}
		},
		"kit.path_len(tiles)": func(c *eval.Call) starlark.Value {
			return floatValue(c, grid.PathLen(eval.Each(c.Arg("tiles"), eval.Argument.Tile)))
		},
	}
}

// lineEnds reads the ends of a line that is short enough to be an answer.
func lineEnds(c *eval.Call) (start, end grid.Cell) {
	start, end = c.Arg("start").Tile(), c.Arg("end").Tile()
	if start.Steps(end) >= eval.MaxCells {
		c.Fail("the line has more than %d cells; bring its ends closer", eval.MaxCells)
	}
	c.Charge(10 * start.Steps(end))
	return start, end
}
