package script

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit/exact"
)

// writingFunctions choose how a value is written.
func writingFunctions() functions {
	return functions{
		"decimal(x, places?)": func(c *call) starlark.Value { return c.wrap(c.decimal(c.arg("x").numeric())) },
		"fraction(x)": func(c *call) starlark.Value {
			return c.wrap(answer.Map(c.arg("x").numeric(), func(n answer.Number) answer.Number {
				return answer.Number{N: n.N, Form: answer.Form{Approximate: n.Approximate}}
			}))
		},
		"percent(x, places?)": func(c *call) starlark.Value {
			hundredths := c.scalar(syntax.STAR, c.arg("x").number(), answer.Number{N: exact.Int(100)})
			return c.withUnit(c.decimal(hundredths).(answer.Number), `\%`, "%")
		},
		"deg(x, places?)": func(c *call) starlark.Value {
			return c.withUnit(c.decimal(c.arg("x").number()).(answer.Number), `^\circ`, "°")
		},
		"paren(x)": func(c *call) starlark.Value {
			return formula{tex: operand(c.showable(c.arg("x").number()).(answer.Number))}
		},
		"tex(x)": func(c *call) starlark.Value { return starlark.String(c.show(c.arg("x").Value, inMaths)) },
		"terms(*parts)": func(c *call) starlark.Value {
			var sum strings.Builder
			for _, part := range c.restArgs() {
				symbol := ""
				if sequence(part.Value) != nil {
					pair := part.list()
					if len(pair) != 2 {
						part.wrong(`a number, or a pair such as (2, "x"),`)
					}
					part, symbol = pair[0], pair[1].text()
				}
				addTerm(&sum, c.showable(part.number()).(answer.Number), symbol)
			}
			if sum.Len() == 0 {
				return formula{tex: "0"}
			}
			return formula{tex: sum.String()}
		},
	}
}

// decimal marks v to be written with a decimal point, rounded if the call gives places.
func (c *call) decimal(v answer.Value) answer.Value {
	if places := c.arg("places"); places.given() {
		return rounded(v, places.whole(0, maxPlaces))
	}
	return answer.Map(c.showable(v), func(n answer.Number) answer.Number {
		n.Decimal = true
		return n
	})
}

func (c *call) withUnit(n answer.Number, tex, plain string) formula {
	f := formula{tex: answer.TeX(n) + tex, signed: n.N.Sign() < 0}
	if _, ok := n.Digits(); ok {
		f.plain = answer.Markdown(n) + plain
	}
	return f
}

// addTerm adds n times symbol to a sum, leaving out 0 and a coefficient of 1.
func addTerm(sum *strings.Builder, n answer.Number, symbol string) {
	if n.N.IsZero() {
		return
	}
	tex := answer.TeX(n)
	if isSum(n) && symbol != "" {
		tex = bracketed(tex)
	}
	tex, negative := strings.CutPrefix(tex, "-")
	switch {
	case negative && sum.Len() == 0:
		sum.WriteString("-")
	case negative:
		sum.WriteString(" - ")
	case sum.Len() > 0:
		sum.WriteString(" + ")
	}
	if tex != "1" || symbol == "" {
		sum.WriteString(tex)
	}
	sum.WriteString(symbol)
}
