package eval

import (
	"math"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// WithoutNoise drops the noise from an approximate number's last digits, so that
// log(8, 2) floors to 3 and a draw rounds the same way on every processor.
func WithoutNoise(n answer.Number) exact.Number {
	if !n.Approximate || n.N.IsZero() {
		return n.N
	}
	magnitude := math.Log10(math.Abs(n.N.Float64()))
	return n.N.Round(max(0, min(13, 11-int(max(-20, min(20, magnitude))))))
}

// Arithmetic applies op to numbers, vectors and matrices. It returns nil if op has no meaning for them.
func (c *Call) Arithmetic(op syntax.Token, a, b answer.Value) answer.Value {
	x, xIsNumber := a.(answer.Number)
	y, yIsNumber := b.(answer.Number)
	switch {
	case xIsNumber && yIsNumber:
		return c.Scalar(op, x, y)
	case xIsNumber && op == syntax.STAR:
		return answer.Map(b, func(n answer.Number) answer.Number { return c.Scalar(op, x, n) })
	case yIsNumber && (op == syntax.STAR || op == syntax.SLASH):
		return answer.Map(a, func(n answer.Number) answer.Number { return c.Scalar(op, n, y) })
	case a.Kind() == b.Kind() && (op == syntax.PLUS || op == syntax.MINUS):
		if !answer.Match(a, b, func(_, _ exact.Number) bool { return true }) {
			c.Fail("%s and %s differ in size; give them the same number of components", answer.Plain(a), answer.Plain(b))
		}
		var others []answer.Number
		answer.Map(b, func(n answer.Number) answer.Number { others = append(others, n); return n })
		return answer.Map(a, func(n answer.Number) answer.Number {
			n, others = c.Scalar(op, n, others[0]), others[1:]
			return n
		})
	case op == syntax.STAR:
		return c.matrixProduct(a, b)
	}
	return nil
}

// Scalar applies op to two numbers.
func (c *Call) Scalar(op syntax.Token, x, y answer.Number) answer.Number {
	result := answer.Number{Form: x.Join(y.Form)}
	switch op {
	case syntax.PLUS:
		result.N = x.N.Add(y.N)
	case syntax.MINUS:
		result.N = x.N.Sub(y.N)
	case syntax.STAR:
		result.N = x.N.Mul(y.N)
	default:
		c.Defined(!y.N.IsZero(), "division by zero")
		quotient, ok := x.N.Div(y.N)
		c.Defined(ok, "the divisor has too many different roots")
		if result.N = quotient; op == syntax.SLASHSLASH {
			result.N = WithoutNoise(result).Floor()
		} else if op == syntax.PERCENT {
			result.N = x.N.Sub(y.N.Mul(WithoutNoise(result).Floor()))
		}
	}
	return result
}

// matrixProduct multiplies as on paper: a vector is a row before a matrix, and a column after one.
func (c *Call) matrixProduct(a, b answer.Value) answer.Value {
	left, leftIsMatrix := a.(answer.Matrix)
	right, rightIsMatrix := b.(answer.Matrix)
	switch {
	case !leftIsMatrix && !rightIsMatrix:
		return nil
	case !leftIsMatrix:
		left = AsRow(a.(answer.Vector))
	case !rightIsMatrix:
		right = Transposed(AsRow(b.(answer.Vector)))
	}
	m, err := left.M.Mul(right.M)
	c.Must(err)
	product := answer.Matrix{M: m, Form: left.Join(right.Form)}
	switch {
	case !leftIsMatrix:
		return product.Row(0)
	case !rightIsMatrix:
		return Transposed(product).Row(0)
	}
	return product
}

// AsRow returns v as a matrix of one row.
func AsRow(v answer.Vector) answer.Matrix { return answer.Matrix{M: exact.Matrix{v.V}, Form: v.Form} }

// Transposed returns the transpose of m.
func Transposed(m answer.Matrix) answer.Matrix {
	return answer.Matrix{M: m.M.Transpose(), Form: m.Form}
}

// Rounded returns v with each number rounded, and written with that many places.
func Rounded(v answer.Value, places int) answer.Value {
	return answer.Map(v, func(n answer.Number) answer.Number {
		return answer.Number{N: WithoutNoise(n).Round(places), Form: answer.Form{Decimal: true, Places: places}}
	})
}
