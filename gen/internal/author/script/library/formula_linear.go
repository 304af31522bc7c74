package library

import (
	"slices"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit"
)

type row = []*formula.Expr

func rowOf(a eval.Argument) row { return a.Formulas(answer.KindVector).Rows[0] }

// restRow reads the *parameter as components, or as one whole vector.
func restRow(c *eval.Call) row {
	if len(c.Rest) == 1 && eval.AsSequence(c.Rest[0]) != nil {
		return rowOf(c.RestArgs()[0])
	}
	return rowOf(c.NewArgument("the arguments", c.Rest))
}

func vectorOf(components ...*formula.Expr) answer.Formula {
	return answer.Formula{}.With(answer.KindVector, components)
}

func matrixOf(rows []row) answer.Formula { return answer.Formula{}.With(answer.KindMatrix, rows...) }

func linearOverloads() map[string]eval.Body {
	length := func(c *eval.Call, v row) *formula.Expr { return formula.Apply(formula.Sqrt, c.DotOfFormulas(v, v)) }
	return map[string]eval.Body{
		"vec": func(c *eval.Call) starlark.Value { return c.WrapFormula(vectorOf(restRow(c)...)) },
		"dot": func(c *eval.Call) starlark.Value {
			return one(c, c.DotOfFormulas(rowOf(c.Arg("a")), rowOf(c.Arg("b"))))
		},
		"length": func(c *eval.Call) starlark.Value { return one(c, length(c, rowOf(c.Arg("v")))) },
		"unit": func(c *eval.Call) starlark.Value {
			v := rowOf(c.Arg("v"))
			size := length(c, v)
			return c.WrapFormula(vectorOf(v...).Each(func(_ int, e *formula.Expr) *formula.Expr { return formula.Div(e, size) }))
		},
		"cross": func(c *eval.Call) starlark.Value {
			a, b := rowOf(c.Arg("a")), rowOf(c.Arg("b"))
			if len(a) != len(b) || len(a) < 2 || len(a) > 3 {
				c.Misuse("needs two 2D or two 3D vectors")
			}
			minor := func(i, j int) *formula.Expr { return determinant(c, []row{{a[i], a[j]}, {b[i], b[j]}}) }
			if len(a) == 2 {
				return one(c, minor(0, 1))
			}
			return c.WrapFormula(vectorOf(minor(1, 2), minor(2, 0), minor(0, 1)))
		},
		"matrix": func(c *eval.Call) starlark.Value {
			rows := eval.Each(c.Arg("rows"), rowOf)
			if len(rows) > eval.MaxSide || slices.ContainsFunc(rows, func(r row) bool { return len(r) != len(rows[0]) }) {
				c.Misuse("needs from 1 to %d rows of equal length", eval.MaxSide)
			}
			return c.WrapFormula(matrixOf(rows))
		},
		"transpose": func(c *eval.Call) starlark.Value {
			if t, ok := c.Arg("m").Value.(eval.SymbolicTransform); ok {
				return c.NewPerConvention(
					eval.ForLayout(mathkit.RowVectors, c.WrapFormula(t.Rows.Transposed())),
					eval.ForLayout(mathkit.ColumnVectors, c.WrapFormula(t.Rows)))
			}
			return c.WrapFormula(c.Arg("m").Formulas(answer.KindMatrix).Transposed())
		},
		"det": func(c *eval.Call) starlark.Value { return one(c, determinant(c, squareRows(c.Arg("m")))) },
		"inverse": func(c *eval.Call) starlark.Value {
			inverse := inverseOf(c, squareRows(c.Arg("m")))
			if _, ok := c.Arg("m").Value.(eval.SymbolicTransform); ok {
				return c.NewSymbolicTransform(inverse)
			}
			return c.WrapFormula(inverse)
		},
		"homogeneous": func(c *eval.Call) starlark.Value {
			return eval.Formula{TeX: homogeneousFormulas(c, vectorOf(rowOf(c.Arg("v"))...), c.Arg("w").WholeOr(1, 0, 1) == 1)}
		},
	}
}

func squareRows(a eval.Argument) []row {
	if t, ok := a.Value.(eval.SymbolicTransform); ok {
		return t.Rows.Rows
	}
	rows := a.Formulas(answer.KindMatrix).Rows
	if len(rows) > 4 || len(rows) != len(rows[0]) {
		a.Wrong("a square matrix of at most 4 rows, if it has symbols,")
	}
	return rows
}

func determinant(c *eval.Call, m []row) *formula.Expr {
	if len(m) == 0 {
		return constant(1)
	}
	cofactors := make(row, len(m))
	for j := range m {
		cofactors[j] = cofactor(c, m, 0, j)
	}
	return c.DotOfFormulas(m[0], cofactors)
}

func cofactor(c *eval.Call, m []row, i, j int) *formula.Expr {
	minor := slices.Delete(slices.Clone(m), i, i+1)
	for k, r := range minor {
		minor[k] = slices.Delete(slices.Clone(r), j, j+1)
	}
	return formula.Mul(constant(int64(1-(i+j)%2*2)), determinant(c, minor))
}

// inverseOf divides the cofactors by the determinant. Each that is a number in disguise, as cos²θ + sin²θ is, is written as that.
func inverseOf(c *eval.Call, m []row) answer.Formula {
	plain := func(e *formula.Expr) *formula.Expr {
		c.Charge(eval.ComparisonSteps)
		return formula.Collapsed(e, c.Run.Symbols())
	}
	det := plain(determinant(c, m))
	n, isNumber := det.Exact()
	c.Defined(!isNumber || !n.IsZero(), "the matrix has no inverse")
	return matrixOf(m).Each(func(k int, _ *formula.Expr) *formula.Expr {
		return plain(formula.Div(cofactor(c, m, k%len(m), k/len(m)), det))
	})
}

func homogeneousFormulas(c *eval.Call, v answer.Formula, point bool) string {
	w := constant(0)
	if point {
		w = constant(1)
	}
	m := matrixOf([]row{append(v.Exprs(), w)})
	if usesColumnVectors(c) {
		m = m.Transposed()
	}
	return answer.TeX(m)
}

func transformOverloads() map[string]eval.Body {
	from := func(place func(m []row, i int, e *formula.Expr)) eval.Body {
		return func(c *eval.Call) starlark.Value {
			v := restRow(c)
			if len(v) != 2 && len(v) != 3 {
				c.Misuse("needs 2 or 3 numbers, not %d", len(v))
			}
			m := identity(len(v) + 1)
			for i, e := range v {
				place(m, i, e)
			}
			return c.NewSymbolicTransform(matrixOf(m))
		}
	}
	turn := func(dim, from, toward int) eval.Body {
		return func(c *eval.Call) starlark.Value {
			angle := c.Arg("degrees").Expr()
			m, cos, sin := identity(dim+1), formula.Apply(formula.Cos, angle), formula.Apply(formula.Sin, angle)
			m[from][from], m[from][toward] = cos, sin
			m[toward][from], m[toward][toward] = formula.Neg(sin), cos
			return c.NewSymbolicTransform(matrixOf(m))
		}
	}
	return map[string]eval.Body{
		"scale":     from(func(m []row, i int, e *formula.Expr) { m[i][i] = e }),
		"translate": from(func(m []row, i int, e *formula.Expr) { m[len(m)-1][i] = e }),
		"rotate":    turn(2, 0, 1),
		"rotate_x":  turn(3, 1, 2),
		"rotate_y":  turn(3, 2, 0),
		"rotate_z":  turn(3, 0, 1),
	}
}

func identity(n int) []row {
	m := make([]row, n)
	for i := range m {
		m[i] = slices.Repeat(row{constant(0)}, n)
		m[i][i] = constant(1)
	}
	return m
}
