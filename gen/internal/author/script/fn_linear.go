package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// linearFunctions make and measure vectors and matrices.
func linearFunctions() functions {
	return functions{
		"vec(*components)": func(c *call) starlark.Value { return c.wrap(c.restVector()) },
		"dot(a, b)":        func(c *call) starlark.Value { return c.wrap(c.dot(c.arg("a").vector(), c.arg("b").vector())) },
		"cross(a, b)": func(c *call) starlark.Value {
			a, b := c.arg("a").vector(), c.arg("b").vector()
			if len(a.V) != len(b.V) || len(a.V) < 2 || len(a.V) > 3 {
				c.misuse("needs two 2D or two 3D vectors")
			}
			minor := func(i, j int) exact.Number { return a.V[i].Mul(b.V[j]).Sub(a.V[j].Mul(b.V[i])) }
			if len(a.V) == 2 {
				return c.wrap(answer.Number{N: minor(0, 1), Form: a.Join(b.Form)})
			}
			return c.wrap(answer.Vector{V: exact.Vec{minor(1, 2), minor(2, 0), minor(0, 1)}, Form: a.Join(b.Form)})
		},
		"length(v)": func(c *call) starlark.Value {
			v := c.arg("v").vector()
			return c.wrap(c.sqrt(c.dot(v, v)))
		},
		"unit(v)": func(c *call) starlark.Value {
			v := c.arg("v").vector()
			length := c.sqrt(c.dot(v, v))
			c.defined(!length.N.IsZero(), "the zero vector has no direction")
			return c.wrap(c.arithmetic(syntax.SLASH, v, length))
		},
		"matrix(rows)": func(c *call) starlark.Value {
			var m answer.Matrix
			for _, row := range each(c.arg("rows"), argument.vector) {
				if m.M = append(m.M, row.V); len(row.V) != len(m.M[0]) {
					c.misuse("needs rows of equal length")
				}
				m.Form = m.Join(row.Form)
			}
			if len(m.M) == 0 || len(m.M) > maxSide {
				c.misuse("needs from 1 to %d rows", maxSide)
			}
			return c.wrap(m)
		},
		"transpose(m)": func(c *call) starlark.Value {
			if t, ok := c.arg("m").Value.(transform); ok {
				// Whichever way the sheet writes a transform, this is the other.
				return c.twofold(matrix{Matrix: t.matrix(conventions[1])}, matrix{Matrix: t.matrix(conventions[0])})
			}
			return c.wrap(transposed(c.arg("m").matrix()))
		},
		"det(m)": func(c *call) starlark.Value {
			m := c.square(c.arg("m"))
			det, err := m.M.Det()
			c.must(err)
			return c.wrap(answer.Number{N: det, Form: m.Form})
		},
		"inverse(m)": func(c *call) starlark.Value {
			m := c.square(c.arg("m"))
			if t, ok := c.arg("m").Value.(transform); ok {
				inverse, ok := t.t.Inverse()
				c.defined(ok, "the transform flattens space and has no inverse")
				return c.transform(inverse, t.form)
			}
			inverse, err := m.M.Inverse()
			c.must(err)
			return c.wrap(answer.Matrix{M: inverse, Form: m.Form})
		},
	}
}

// square returns a matrix small enough to invert, or a transform's matrix, and charges for inverting it.
func (c *call) square(a argument) answer.Matrix {
	var m answer.Matrix
	if t, ok := a.Value.(transform); ok {
		m = t.matrix(conventions[0])
	} else if m = a.matrix(); len(m.M) > 6 || len(m.M) != len(m.M[0]) {
		a.wrong("a square matrix of at most 6 rows")
	}
	c.charge(c.measure(a.Value) * len(m.M) * len(m.M) * productTerms(m.M))
	return m
}

// restVector reads the *parameter as components, or as one whole vector.
func (c *call) restVector() answer.Vector {
	args := c.restArgs()
	if len(args) == 1 && sequence(args[0].Value) != nil {
		return args[0].vector()
	}
	return c.vectorOf(args)
}

func (c *call) dot(a, b answer.Vector) answer.Number {
	if len(a.V) != len(b.V) {
		c.misuse("needs vectors with the same number of components")
	}
	sum := answer.Number{Form: a.Join(b.Form)}
	for i := range a.V {
		sum.N = sum.N.Add(a.V[i].Mul(b.V[i]))
	}
	c.limit(sum.N)
	return sum
}
