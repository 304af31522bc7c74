package script

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// addOperators defines the functions that the rewriter puts in place of syntax.
func addOperators(lib starlark.StringDict) {
	add := func(name string, do func(c *call, args starlark.Tuple) starlark.Value) {
		lib[name] = primitive(name, do)
	}
	for _, op := range []syntax.Token{syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT} {
		add("$"+op.String(), func(c *call, args starlark.Tuple) starlark.Value { return c.binary(op, args[0], args[1]) })
	}
	for op, holds := range map[syntax.Token]func(c *call, x, y starlark.Value) bool{
		syntax.EQL:    (*call).equal,
		syntax.NEQ:    func(c *call, x, y starlark.Value) bool { return !c.equal(x, y) },
		syntax.LT:     func(c *call, x, y starlark.Value) bool { return c.compare(x, y) < 0 },
		syntax.LE:     func(c *call, x, y starlark.Value) bool { return c.compare(x, y) <= 0 },
		syntax.GT:     func(c *call, x, y starlark.Value) bool { return c.compare(x, y) > 0 },
		syntax.GE:     func(c *call, x, y starlark.Value) bool { return c.compare(x, y) >= 0 },
		syntax.IN:     (*call).within,
		syntax.NOT_IN: func(c *call, x, y starlark.Value) bool { return !c.within(x, y) },
	} {
		add("$"+op.String(), func(c *call, args starlark.Tuple) starlark.Value {
			c.measure(args[0])
			c.measure(args[1])
			return starlark.Bool(holds(c, args[0], args[1]))
		})
	}
	add("$+=", func(c *call, args starlark.Tuple) starlark.Value {
		if list, ok := args[0].(*starlark.List); ok {
			c.extend(list, argument{args[1], c, "+="})
			return list
		}
		return c.binary(syntax.PLUS, args[0], args[1])
	})
	add("$negate", func(c *call, args starlark.Tuple) starlark.Value {
		v := numeric(args[0])
		if v == nil {
			c.fail("a %s has no sign; put + or - only before a number, vector or matrix", args[0].Type())
		}
		c.measure(args[0])
		return c.wrap(answer.Map(v, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Neg(), Form: n.Form} }))
	})
	add("$measure", func(c *call, args starlark.Tuple) starlark.Value {
		c.measure(args[0])
		return args[0]
	})
	add("$key", func(c *call, args starlark.Tuple) starlark.Value {
		c.measure(args[0])
		if n, ok := args[0].(number); ok {
			c.exactOnly(n.Number)
			return newNumber(n.N, n.Join(n.Form))
		}
		return args[0]
	})
	add("$constant", func(c *call, args starlark.Tuple) starlark.Value {
		i, _ := starlark.AsInt32(args[0])
		return c.run.program.constants[i]
	})
	add("$dot", func(c *call, args starlark.Tuple) starlark.Value {
		return c.member(args[0], string(args[1].(starlark.String)))
	})
	add("$emit", func(c *call, args starlark.Tuple) starlark.Value {
		i, _ := starlark.AsInt32(args[0])
		c.emit(i, args[1:])
		return starlark.None
	})
}

func (c *call) binary(op syntax.Token, x, y starlark.Value) starlark.Value {
	sizeX, sizeY := c.measure(x), c.measure(y)
	if a, b := numeric(x), numeric(y); a != nil && b != nil {
		if result := c.arithmetic(op, a, b); result != nil {
			c.charge(sizeX * sizeY / 64)
			return c.wrap(result)
		}
	} else if meantAsVectors(op, x, y) {
		c.fail("%s would join or repeat these tuples; write vec(x, y) for a vector, or [x, y] for a list", op)
	} else if result := c.sequences(op, x, y, sizeX, sizeY); result != nil {
		c.measure(result)
		return result
	}
	remedy := "check the values on each side"
	switch {
	case x.Type() == "transform" || y.Type() == "transform":
		remedy = "write S.then(T) to do one after the other, and M.apply(p) to move a point"
	case x.Type() == "vector" && y.Type() == "vector":
		remedy = "write dot(a, b) or cross(a, b) for a product of vectors"
	case x.Type() == "string" || y.Type() == "string":
		remedy = "turn a value into text with tex(x) or str(x) first"
	}
	c.fail("cannot work out %s %s %s; %s", x.Type(), op, y.Type(), remedy)
	return nil
}

// meantAsVectors reports whether x op y is written as (1, 2) + (3, 4) or 2 * (1, 2) is.
// Starlark would make a longer tuple of either, which every function takes for a vector.
func meantAsVectors(op syntax.Token, x, y starlark.Value) bool {
	point := func(v starlark.Value) bool {
		items, _ := v.(starlark.Tuple)
		return len(items) > 1 && !slices.ContainsFunc(items, func(item starlark.Value) bool {
			_, isNumber := asNumber(item)
			return !isNumber
		})
	}
	return op == syntax.PLUS && point(x) && point(y) || op == syntax.STAR && (point(x) || point(y))
}

// sequences joins, repeats or formats strings and lists. It returns nil for other values.
func (c *call) sequences(op syntax.Token, x, y starlark.Value, sizeX, sizeY int) starlark.Value {
	_, formats := x.(starlark.String)
	switch {
	case op == syntax.STAR:
		count, items := y, sizeX
		if _, ok := x.(starlark.Int); ok {
			count, items = x, sizeY
		}
		if _, ok := count.(starlark.Int); !ok {
			return nil
		}
		if n, err := starlark.AsInt32(count); err != nil || n*max(1, items-1) > 8*maxItems {
			c.fail("this repeats too many times (the limit is %d items); use a smaller count", maxItems)
		}
	case op == syntax.PERCENT && formats:
		c.charge(sizeX * sizeY)
		result, err := starlark.Binary(op, x, y)
		c.raise(err)
		return result
	case op != syntax.PLUS:
		return nil
	}
	result, _ := starlark.Binary(op, x, y)
	return result
}

// arithmetic applies op to numbers, vectors and matrices. It returns nil if op has no meaning for them.
func (c *call) arithmetic(op syntax.Token, a, b answer.Value) answer.Value {
	x, xIsNumber := a.(answer.Number)
	y, yIsNumber := b.(answer.Number)
	switch {
	case xIsNumber && yIsNumber:
		return c.scalar(op, x, y)
	case xIsNumber && op == syntax.STAR:
		return answer.Map(b, func(n answer.Number) answer.Number { return c.scalar(op, x, n) })
	case yIsNumber && (op == syntax.STAR || op == syntax.SLASH):
		return answer.Map(a, func(n answer.Number) answer.Number { return c.scalar(op, n, y) })
	case a.Kind() == b.Kind() && (op == syntax.PLUS || op == syntax.MINUS):
		if !answer.Match(a, b, func(_, _ exact.Number) bool { return true }) {
			c.fail("%s and %s differ in size; give them the same number of components", answer.Plain(a), answer.Plain(b))
		}
		var others []answer.Number
		answer.Map(b, func(n answer.Number) answer.Number { others = append(others, n); return n })
		return answer.Map(a, func(n answer.Number) answer.Number {
			n, others = c.scalar(op, n, others[0]), others[1:]
			return n
		})
	case op == syntax.STAR:
		return c.matrixProduct(a, b)
	}
	return nil
}

func (c *call) scalar(op syntax.Token, x, y answer.Number) answer.Number {
	result := answer.Number{Form: x.Join(y.Form)}
	switch op {
	case syntax.PLUS:
		result.N = x.N.Add(y.N)
	case syntax.MINUS:
		result.N = x.N.Sub(y.N)
	case syntax.STAR:
		result.N = x.N.Mul(y.N)
	default:
		c.defined(!y.N.IsZero(), "division by zero")
		quotient, ok := x.N.Div(y.N)
		c.defined(ok, "the divisor has too many different roots")
		if result.N = quotient; op == syntax.SLASHSLASH {
			result.N = settled(result).Floor()
		} else if op == syntax.PERCENT {
			result.N = x.N.Sub(y.N.Mul(settled(result).Floor()))
		}
	}
	return result
}

// matrixProduct multiplies as on paper: a vector is a row before a matrix, and a column after one.
func (c *call) matrixProduct(a, b answer.Value) answer.Value {
	left, leftIsMatrix := a.(answer.Matrix)
	right, rightIsMatrix := b.(answer.Matrix)
	switch {
	case !leftIsMatrix && !rightIsMatrix:
		return nil
	case !leftIsMatrix:
		left = asRow(a.(answer.Vector))
	case !rightIsMatrix:
		right = transposed(asRow(b.(answer.Vector)))
	}
	m, err := left.M.Mul(right.M)
	c.must(err)
	product := answer.Matrix{M: m, Form: left.Join(right.Form)}
	switch {
	case !leftIsMatrix:
		return product.Row(0)
	case !rightIsMatrix:
		return transposed(product).Row(0)
	}
	return product
}

func asRow(v answer.Vector) answer.Matrix { return answer.Matrix{M: exact.Matrix{v.V}, Form: v.Form} }

func transposed(m answer.Matrix) answer.Matrix {
	return answer.Matrix{M: m.M.Transpose(), Form: m.Form}
}
