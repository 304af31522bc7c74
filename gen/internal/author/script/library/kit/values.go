package kit

import (
	"fmt"
	"math/big"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
	"example.com/dotcross/mathkit/grid"
)

// These return mathkit's values as a script's, marked as approximate.

func floatValue(c *eval.Call, f float64) starlark.Value { return eval.Number{Number: c.Approximate(f)} }

func vec2Value(c *eval.Call, v mathkit.Vec2) starlark.Value { return c.ApproximateVector(v.X, v.Y) }

func vec3Value(c *eval.Call, v mathkit.Vec3) starlark.Value {
	return c.ApproximateVector(v.X, v.Y, v.Z)
}

func vec2List(c *eval.Call, points []mathkit.Vec2) starlark.Value {
	return eval.ListOf(points, func(p mathkit.Vec2) starlark.Value { return vec2Value(c, p) })
}

// rationalValue returns an exact result of mathkit/prob.
func rationalValue(c *eval.Call, r *big.Rat) starlark.Value {
	return c.Wrap(answer.Number{N: exact.FromRat(r)})
}

// tileValue returns a cell as an exact vector.
func tileValue(cell grid.Cell) starlark.Value {
	return eval.Vector{Vector: answer.Vector{V: exact.Vec{exact.Int(int64(cell.X)), exact.Int(int64(cell.Y))}}}
}

// verdictKey returns the name of one of mathkit's verdicts as the key of a word.
func verdictKey(verdict fmt.Stringer) starlark.Value {
	return starlark.String(strings.ReplaceAll(verdict.String(), " ", "-"))
}

// A result converts what one of mathkit's functions returns with an ok or an error.
// Its methods take both, so that such a call can be their one argument.
type result struct{ c *eval.Call }
