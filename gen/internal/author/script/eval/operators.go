package eval

import (
	"slices"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
)

// addOperators defines the functions that the rewriter puts in place of syntax.
func addOperators(lib starlark.StringDict) {
	add := func(name string, do func(c *Call, args starlark.Tuple) starlark.Value) {
		lib[name] = Primitive(name, do)
	}
	for _, op := range []syntax.Token{syntax.PLUS, syntax.MINUS, syntax.STAR, syntax.SLASH, syntax.SLASHSLASH, syntax.PERCENT} {
		add("$"+op.String(), func(c *Call, args starlark.Tuple) starlark.Value { return c.Binary(op, args[0], args[1]) })
	}
	for op, holds := range map[syntax.Token]func(c *Call, x, y starlark.Value) bool{
		syntax.EQL:    (*Call).equal,
		syntax.NEQ:    func(c *Call, x, y starlark.Value) bool { return !c.equal(x, y) },
		syntax.LT:     func(c *Call, x, y starlark.Value) bool { return c.Compare(x, y) < 0 },
		syntax.LE:     func(c *Call, x, y starlark.Value) bool { return c.Compare(x, y) <= 0 },
		syntax.GT:     func(c *Call, x, y starlark.Value) bool { return c.Compare(x, y) > 0 },
		syntax.GE:     func(c *Call, x, y starlark.Value) bool { return c.Compare(x, y) >= 0 },
		syntax.IN:     (*Call).contains,
		syntax.NOT_IN: func(c *Call, x, y starlark.Value) bool { return !c.contains(x, y) },
	} {
		add("$"+op.String(), func(c *Call, args starlark.Tuple) starlark.Value {
			c.Measure(args[0])
			c.Measure(args[1])
			return starlark.Bool(holds(c, args[0], args[1]))
		})
	}
	add("$+=", func(c *Call, args starlark.Tuple) starlark.Value {
		if list, ok := args[0].(*starlark.List); ok {
			c.extend(list, Argument{args[1], c, "+="})
			return list
		}
		return c.Binary(syntax.PLUS, args[0], args[1])
	})
	add("$negate", func(c *Call, args starlark.Tuple) starlark.Value {
		v := AsNumeric(args[0])
		if IsSymbolic(args[0]) {
			return c.Binary(syntax.STAR, starlark.MakeInt(-1), args[0])
		} else if v == nil {
			c.Fail("a %s has no sign; put + or - only before a number, vector or matrix", args[0].Type())
		}
		c.Measure(args[0])
		return c.Wrap(answer.Map(v, func(n answer.Number) answer.Number { return answer.Number{N: n.N.Neg(), Form: n.Form} }))
	})
	add("$measure", func(c *Call, args starlark.Tuple) starlark.Value {
		c.Measure(args[0])
		return args[0]
	})
	add("$key", func(c *Call, args starlark.Tuple) starlark.Value {
		c.Measure(args[0])
		if n, ok := args[0].(Number); ok {
			c.RequireExact(n.Number)
			return NewNumber(n.N, n.Join(n.Form))
		}
		return args[0]
	})
	add("$constant", func(c *Call, args starlark.Tuple) starlark.Value {
		i, _ := starlark.AsInt32(args[0])
		return c.Run.program.constants[i]
	})
	add("$dot", func(c *Call, args starlark.Tuple) starlark.Value {
		return c.member(args[0], string(args[1].(starlark.String)))
	})
}

// Binary is x op y, for an arithmetic operator.
func (c *Call) Binary(op syntax.Token, x, y starlark.Value) starlark.Value {
	sizeX, sizeY := c.Measure(x), c.Measure(y)
	if a, b := AsNumeric(x), AsNumeric(y); a != nil && b != nil {
		if result := c.Arithmetic(op, a, b); result != nil {
			c.Charge(sizeX * sizeY / 64)
			return c.Wrap(result)
		}
	} else if result := c.symbolicArithmetic(op, x, y); result != nil {
		return result
	} else if meantAsVectors(op, x, y) {
		c.Fail("%s would join or repeat these tuples; write vec(x, y) for a vector, or [x, y] for a list", op)
	} else if result := c.sequences(op, x, y, sizeX, sizeY); result != nil {
		c.Measure(result)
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
	c.Fail("cannot work out %s %s %s; %s", x.Type(), op, y.Type(), remedy)
	return nil
}

// meantAsVectors reports whether x op y is written as (1, 2) + (3, 4) or 2 * (1, 2) is.
// Starlark would make a longer tuple of either, which every function takes for a vector.
func meantAsVectors(op syntax.Token, x, y starlark.Value) bool {
	point := func(v starlark.Value) bool {
		items, _ := v.(starlark.Tuple)
		return len(items) > 1 && !slices.ContainsFunc(items, func(item starlark.Value) bool {
			_, isNumber := AsNumber(item)
			return !isNumber
		})
	}
	return op == syntax.PLUS && point(x) && point(y) || op == syntax.STAR && (point(x) || point(y))
}

// sequences joins, repeats or formats strings and lists. It returns nil for other values.
func (c *Call) sequences(op syntax.Token, x, y starlark.Value, sizeX, sizeY int) starlark.Value {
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
			c.Fail("this repeats too many times (the limit is %d items); use a smaller count", maxItems)
		}
	case op == syntax.PERCENT && formats:
		c.Charge(sizeX * sizeY)
		result, err := starlark.Binary(op, x, y)
		c.Raise(err)
		return result
	case op != syntax.PLUS:
		return nil
	}
	result, _ := starlark.Binary(op, x, y)
	return result
}
