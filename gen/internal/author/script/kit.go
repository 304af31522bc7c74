package script

import (
	"math/big"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// newKit returns the second route to an answer: mathkit itself, behind
// functions that only convert their arguments and results.
func newKit() namespace {
	return newNamespace("kit",
		kitTransformFunctions(), kitCameraFunctions(),
		kitChanceFunctions(), kitDistributionFunctions(),
		kitVisionFunctions(), kitGridFunctions(), kitChaseFunctions(),
		kitVectorFunctions(), kitAngleFunctions(), kitShapeFunctions(), kitQuatFunctions(), kitCurveFunctions(),
	)
}

// A kitValue is one of mathkit's transforms.
type kitValue interface {
	starlark.Value
	written(c mathkit.Convention) [][]float64
}

// These read a script's values as mathkit's.

func (a argument) angle() mathkit.Angle { return mathkit.Degrees(a.float()) }

func (a argument) floats(n int) []float64 {
	v := a.vector()
	if len(v.V) != n {
		a.wrong(string(rune('0'+n)) + " components")
	}
	return floatsOf(v)
}

func floatsOf(v answer.Vector) []float64 {
	out := make([]float64, len(v.V))
	for i, n := range v.V {
		out[i] = n.Float64()
	}
	return out
}

func (a argument) vec2() mathkit.Vec2 {
	v := a.floats(2)
	return mathkit.V2(v[0], v[1])
}

func (a argument) vec3() mathkit.Vec3 {
	v := a.floats(3)
	return mathkit.V3(v[0], v[1], v[2])
}

// These return mathkit's values as a script's, marked as approximate.

func (c *call) float(f float64) starlark.Value { return number{c.approximate(f)} }

func (c *call) floats(components ...float64) vector {
	v := answer.Vector{V: make(exact.Vec, len(components)), Form: answer.Form{Approximate: true}}
	for i, f := range components {
		v.V[i] = c.approximate(f).N
	}
	return vector{Vector: v}
}

func (c *call) vec2(v mathkit.Vec2) starlark.Value { return c.floats(v.X, v.Y) }
func (c *call) vec3(v mathkit.Vec3) starlark.Value { return c.floats(v.X, v.Y, v.Z) }

func (c *call) grid(rows [][]float64) matrix {
	m := answer.Matrix{Form: answer.Form{Approximate: true}}
	for _, row := range rows {
		m.M = append(m.M, c.floats(row...).V)
	}
	return matrix{Matrix: m}
}

// rational returns an exact result of mathkit/prob.
func (c *call) rational(r *big.Rat) starlark.Value { return c.wrap(answer.Number{N: exact.FromRat(r)}) }
