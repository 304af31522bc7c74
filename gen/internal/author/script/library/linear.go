package library

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// linearFunctions make and measure vectors and matrices.
func linearFunctions() eval.Functions {
	return eval.Functions{
		"vec(*components)": func(c *eval.Call) starlark.Value { return c.Wrap(c.RestVector()) },
		"dot(a, b)":        func(c *eval.Call) starlark.Value { return c.Wrap(dot(c, c.Arg("a").Vector(), c.Arg("b").Vector())) },
		"cross(a, b)": func(c *eval.Call) starlark.Value {
			a, b := c.Arg("a").Vector(), c.Arg("b").Vector()
			if len(a.V) != len(b.V) || len(a.V) < 2 || len(a.V) > 3 {
				c.Misuse("needs two 2D or two 3D vectors")
			}
			minor := func(i, j int) exact.Number { return a.V[i].Mul(b.V[j]).Sub(a.V[j].Mul(b.V[i])) }
			if len(a.V) == 2 {
				return c.Wrap(answer.Number{N: minor(0, 1), Form: a.Join(b.Form)})
			}
			return c.Wrap(answer.Vector{V: exact.Vec{minor(1, 2), minor(2, 0), minor(0, 1)}, Form: a.Join(b.Form)})
		},
		"length(v)": func(c *eval.Call) starlark.Value {
			v := c.Arg("v").Vector()
			return c.Wrap(sqrt(c, dot(c, v, v)))
		},
		"unit(v)": func(c *eval.Call) starlark.Value {
			v := c.Arg("v").Vector()
			length := sqrt(c, dot(c, v, v))
			c.Defined(!length.N.IsZero(), "the zero vector has no direction")
			return c.Wrap(c.Arithmetic(syntax.SLASH, v, length))
		},
		"matrix(rows)": func(c *eval.Call) starlark.Value {
			var m answer.Matrix
			for _, row := range eval.Each(c.Arg("rows"), eval.Argument.Vector) {
				if m.M = append(m.M, row.V); len(row.V) != len(m.M[0]) {
					c.Misuse("needs rows of equal length")
				}
				m.Form = m.Join(row.Form)
			}
			if len(m.M) == 0 || len(m.M) > eval.MaxSide {
				c.Misuse("needs from 1 to %d rows", eval.MaxSide)
			}
			return c.Wrap(m)
		},
		"transpose(m)": func(c *eval.Call) starlark.Value {
			if t, ok := c.Arg("m").Value.(eval.Transform); ok {
				// Whichever way the sheet writes a transform, this is the other.
				rows := t.Matrix(eval.AsRowVectors)
				return c.NewPerConvention(
					eval.ForLayout(mathkit.RowVectors, eval.Matrix{Matrix: eval.Transposed(rows)}),
					eval.ForLayout(mathkit.ColumnVectors, eval.Matrix{Matrix: rows}))
			}
			return c.Wrap(eval.Transposed(c.Arg("m").Matrix()))
		},
		"det(m)": func(c *eval.Call) starlark.Value {
			m := squareMatrix(c, c.Arg("m"))
			det, err := m.M.Det()
			c.Must(err)
			return c.Wrap(answer.Number{N: det, Form: m.Form})
		},
		"inverse(m)": func(c *eval.Call) starlark.Value {
			m := squareMatrix(c, c.Arg("m"))
			if t, ok := c.Arg("m").Value.(eval.Transform); ok {
				inverse, ok := t.Exact.Inverse()
				c.Defined(ok, "the transform flattens space and has no inverse")
				return c.NewTransform(inverse, t.Form)
			}
			inverse, err := m.M.Inverse()
			c.Must(err)
			return c.Wrap(answer.Matrix{M: inverse, Form: m.Form})
		},
	}
}

// squareMatrix returns a matrix small enough to invert, or a transform's matrix, and charges for inverting it.
func squareMatrix(c *eval.Call, a eval.Argument) answer.Matrix {
	var m answer.Matrix
	if t, ok := a.Value.(eval.Transform); ok {
		m = t.Matrix(eval.AsRowVectors)
	} else if m = a.Matrix(); len(m.M) > 6 || len(m.M) != len(m.M[0]) {
		a.Wrong("a square matrix of at most 6 rows")
	}
	c.Charge(c.Measure(a.Value) * len(m.M) * len(m.M) * productTerms(m.M))
	return m
}

func dot(c *eval.Call, a, b answer.Vector) answer.Number {
	if len(a.V) != len(b.V) {
		c.Misuse("needs vectors with the same number of components")
	}
	sum := answer.Number{Form: a.Join(b.Form)}
	for i := range a.V {
		sum.N = sum.N.Add(a.V[i].Mul(b.V[i]))
	}
	c.CheckSize(sum.N)
	return sum
}

// productTerms bounds the terms in any product of m's entries: each different root can double them.
func productTerms(m exact.Matrix) int {
	const beyondReach = 21 // doublings that pass the limit of steps
	roots := map[string]bool{}
	for _, row := range m {
		for _, n := range row {
			for _, t := range n.Terms() {
				if t.Radicand.BitLen() > 1 {
					roots[t.Radicand.String()] = true
				}
			}
		}
	}
	return 1 << min(len(roots), beyondReach)
}
