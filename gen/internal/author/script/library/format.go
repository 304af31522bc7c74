package library

import (
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/mathkit/exact"
)

// formatFunctions choose how a value is written.
func formatFunctions() eval.Functions {
	return eval.Functions{
		"decimal(x, places?)": func(c *eval.Call) starlark.Value {
			return eval.AsImage(c.Wrap(decimal(c, c.Arg("x").Numeric())), eval.ImageOf(c.Arg("x").Value))
		},
		"fraction(x)": func(c *eval.Call) starlark.Value {
			return eval.AsImage(c.Wrap(answer.Map(c.Arg("x").Numeric(), func(n answer.Number) answer.Number {
				return answer.Number{N: n.N, Form: answer.Form{Approximate: n.Approximate}}
			})), eval.ImageOf(c.Arg("x").Value))
		},
		"percent(x, places?)": func(c *eval.Call) starlark.Value {
			hundredths := c.Scalar(syntax.STAR, c.Arg("x").Number(), answer.Number{N: exact.Int(100)})
			return withUnit(c, decimal(c, hundredths).(answer.Number), `\%`, "%")
		},
		"deg(x, places?)": func(c *eval.Call) starlark.Value {
			return withUnit(c, decimal(c, c.Arg("x").Number()).(answer.Number), `^\circ`, "°")
		},
		"paren(x)": func(c *eval.Call) starlark.Value {
			return eval.Formula{TeX: template.Operand(template.Showable(c, c.Arg("x").Number()).(answer.Number))}
		},
		"tex(x)": func(c *eval.Call) starlark.Value {
			return starlark.String(template.Show(c, c.Arg("x").Value, template.InMaths))
		},
		"terms(*parts)": func(c *eval.Call) starlark.Value {
			var sum strings.Builder
			for _, part := range c.RestArgs() {
				symbol := ""
				if eval.AsSequence(part.Value) != nil {
					pair := part.List()
					if len(pair) != 2 {
						part.Wrong(`a number, or a pair such as (2, "x"),`)
					}
					part, symbol = pair[0], pair[1].Text()
				}
				addTerm(&sum, template.Showable(c, part.Number()).(answer.Number), symbol)
			}
			if sum.Len() == 0 {
				return eval.Formula{TeX: "0"}
			}
			return eval.Formula{TeX: sum.String()}
		},
	}
}

// decimal marks v to be written with a decimal point, rounded if the call gives places.
func decimal(c *eval.Call, v answer.Value) answer.Value {
	if places := c.Arg("places"); places.Given() {
		return eval.Rounded(v, places.Whole(0, maxPlaces))
	}
	return answer.Map(template.Showable(c, v), func(n answer.Number) answer.Number {
		n.Decimal = true
		return n
	})
}

func withUnit(c *eval.Call, n answer.Number, tex, plain string) eval.Formula {
	f := eval.Formula{TeX: answer.TeX(n) + tex}
	if _, ok := n.Digits(); ok {
		f.Plain = answer.Markdown(n) + plain
	}
	return f
}

// addTerm adds n times symbol to a sum, leaving out 0 and a coefficient of 1.
func addTerm(sum *strings.Builder, n answer.Number, symbol string) {
	if n.N.IsZero() {
		return
	}
	tex := answer.TeX(n)
	if template.IsSum(n) && symbol != "" {
		tex = template.Bracketed(tex)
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
	if tex == "1" && symbol != "" {
		tex = ""
	}
	if tex != "" || negative {
		symbol = template.Factor(symbol, tex != "")
	}
	sum.WriteString(tex + symbol)
}
