package eval

import (
	"math"
	"math/big"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
	"example.com/dotcross/mathkit/grid"
)

// This file converts between a script's values and mathkit's.

// Cell returns a column and a row.
func (a Argument) Cell() [2]int {
	const far = 1_000_000
	xy := Each(a, func(n Argument) int { return n.Whole(-far, far) })
	if len(xy) != 2 {
		a.Wrong("a column and a row")
	}
	return [2]int(xy)
}

// Tile is Cell as a grid.Cell.
func (a Argument) Tile() grid.Cell {
	xy := a.Cell()
	return grid.C(xy[0], xy[1])
}

// Angle returns an angle that is given in degrees.
func (a Argument) Angle() mathkit.Angle { return mathkit.Degrees(a.Float()) }

// Floats returns the components of a vector that has n of them.
func (a Argument) Floats(n int) []float64 {
	v := a.Vector()
	if len(v.V) != n {
		a.Wrong(string(rune('0'+n)) + " components")
	}
	return FloatsOf(v)
}

// FloatsOf returns v's components.
func FloatsOf(v answer.Vector) []float64 {
	out := make([]float64, len(v.V))
	for i, n := range v.V {
		out[i] = n.Float64()
	}
	return out
}

// Vec2 returns a 2D vector.
func (a Argument) Vec2() mathkit.Vec2 {
	v := a.Floats(2)
	return mathkit.V2(v[0], v[1])
}

// Vec3 returns a 3D vector.
func (a Argument) Vec3() mathkit.Vec3 {
	v := a.Floats(3)
	return mathkit.V3(v[0], v[1], v[2])
}

// Float returns a number.
func (a Argument) Float() float64 { return a.Number().N.Float64() }

// ApproximateVector is Approximate for the components of a vector.
func (c *Call) ApproximateVector(components ...float64) Vector {
	v := answer.Vector{V: make(exact.Vec, len(components)), Form: answer.Form{Approximate: true}}
	for i, f := range components {
		v.V[i] = c.Approximate(f).N
	}
	return Vector{Vector: v}
}

// ApproximateMatrix is Approximate for the rows of a matrix.
func (c *Call) ApproximateMatrix(rows [][]float64) Matrix {
	m := answer.Matrix{Form: answer.Form{Approximate: true}}
	for _, row := range rows {
		m.M = append(m.M, c.ApproximateVector(row...).V)
	}
	return Matrix{Matrix: m}
}

// Approximate returns a result of floating-point work as a number.
func (c *Call) Approximate(f float64) answer.Number {
	c.Defined(!math.IsNaN(f) && !math.IsInf(f, 0), "the result is not a finite number")
	return answer.Number{N: fromFloat(f), Form: answer.Form{Approximate: true}}
}

// fromFloat returns the exact value of a finite float.
func fromFloat(f float64) exact.Number {
	if f == math.Trunc(f) && math.Abs(f) < 1<<53 {
		return exact.Int(int64(f))
	}
	return exact.FromRat(new(big.Rat).SetFloat64(f))
}
