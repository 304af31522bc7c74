package eval

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
)

// symbolicArithmetic is x op y where either is a formula. It returns nil if op has no meaning for them.
func (c *Call) symbolicArithmetic(op syntax.Token, x, y starlark.Value) starlark.Value {
	if !IsSymbolic(x) && !IsSymbolic(y) {
		return nil
	}
	a, xFits := c.asFormula(x)
	b, yFits := c.asFormula(y)
	if !xFits || !yFits {
		return nil
	}
	var result answer.Formula
	switch others := b.Exprs(); {
	case a.Shape == b.Shape && (op == syntax.PLUS || op == syntax.MINUS):
		if !a.SameSize(b) {
			c.Fail("%s and %s differ in size; give them the same number of components", Abridge(x.String()), Abridge(y.String()))
		}
		result = a.Each(func(i int, e *formula.Expr) *formula.Expr {
			if op == syntax.MINUS {
				return formula.Add(e, formula.Neg(others[i]))
			}
			return formula.Add(e, others[i])
		})
	case op == syntax.SLASH && b.Shape == answer.KindNumber:
		result = a.Each(func(_ int, e *formula.Expr) *formula.Expr { return formula.Div(e, others[0]) })
	case op != syntax.STAR || a.Shape == answer.KindVector && b.Shape == answer.KindVector:
		return nil
	case a.Shape == answer.KindNumber:
		result = b.Each(func(_ int, e *formula.Expr) *formula.Expr { return formula.Mul(a.Rows[0][0], e) })
	case b.Shape == answer.KindNumber:
		result = a.Each(func(_ int, e *formula.Expr) *formula.Expr { return formula.Mul(e, others[0]) })
	default:
		result = c.formulaProduct(a, b)
	}
	return c.WrapFormula(result)
}

// formulaProduct multiplies as on paper: a vector is a row before a matrix, and a column after one.
func (c *Call) formulaProduct(a, b answer.Formula) answer.Formula {
	columns := b.Rows
	if b.Shape == answer.KindMatrix {
		columns = b.Transposed().Rows
	}
	rows := make([][]*formula.Expr, len(a.Rows))
	for i, row := range a.Rows {
		for _, column := range columns {
			rows[i] = append(rows[i], c.DotOfFormulas(row, column))
		}
	}
	if b.Shape == answer.KindVector {
		return a.With(answer.KindVector, a.With(answer.KindMatrix, rows...).Exprs())
	}
	return a.With(a.Shape, rows...)
}

// DotOfFormulas returns the sum of the products of two rows.
func (c *Call) DotOfFormulas(a, b []*formula.Expr) *formula.Expr {
	if len(a) != len(b) {
		c.Fail("a row of %d cannot be multiplied with a column of %d; make their sizes match", len(a), len(b))
	}
	products := make([]*formula.Expr, len(a))
	for i := range a {
		c.Charge(10 * (a[i].Size() + b[i].Size()))
		products[i] = formula.Mul(a[i], b[i])
	}
	return formula.Add(products...)
}

// ComparisonSteps is charged for each pair of formulas that is compared or multiplied out.
const ComparisonSteps = 2000

// equivalent is == where either side is a formula.
func (c *Call) equivalent(x, y starlark.Value) bool {
	read := func(v starlark.Value) answer.Formula {
		if t, ok := v.(Transform); ok {
			v = c.symbolicTransform(t)
		}
		if t, ok := v.(SymbolicTransform); ok {
			return t.Rows
		}
		return c.NewArgument("each side of ==", v).Formulas(answer.KindNumber, answer.KindVector, answer.KindMatrix)
	}
	a, b := read(x), read(y)
	if a.Shape != b.Shape {
		c.Fail("a %s is never equal to a %s; compare like with like", x.Type(), y.Type())
	}
	c.Charge(ComparisonSteps * len(a.Exprs()))
	a.Symbols = c.Run.symbols
	found := a.Equivalent(b)
	if found == formula.Unsure {
		c.Fail("it cannot be told whether %s is %s; give their symbols a range in which both have values", Abridge(x.String()), Abridge(y.String()))
	}
	return found == formula.Yes
}
