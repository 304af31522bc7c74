package library

import (
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit/exact"
)

// withFormulas adds the functions that make formulas, and lets those of the groups take formulas where they can.
func withFormulas(groups []eval.Functions) []eval.Functions {
	overloads := []map[string]eval.Body{numberOverloads(), linearOverloads(), transformOverloads()}
	groups = append(groups, formulaFunctions())
	for _, group := range groups {
		for signature, onNumbers := range group {
			name, _, _ := strings.Cut(signature, "(")
			for _, bodies := range overloads {
				if onFormulas := bodies[name]; onFormulas != nil {
					group[signature] = func(c *eval.Call) starlark.Value {
						if slices.ContainsFunc(c.Args, eval.HasSymbolic) || slices.ContainsFunc(c.Rest, eval.HasSymbolic) {
							return onFormulas(c)
						}
						return onNumbers(c)
					}
				}
			}
		}
	}
	return groups
}

func formulaFunctions() eval.Functions {
	return eval.Functions{
		"symbol(name, low?, high?, whole?)": func(c *eval.Call) starlark.Value {
			end := func(a eval.Argument) *float64 {
				if !a.Given() {
					return nil
				}
				return new(a.Float())
			}
			s := formula.Symbol{Name: formula.Name(c.Arg("name").Text()), Low: end(c.Arg("low")), High: end(c.Arg("high")), Whole: c.Arg("whole").Flag()}
			if s == (formula.Symbol{Name: "pi"}) {
				return one(c, formula.Pi)
			}
			return c.NewSymbol(s)
		},
		"expand(f)": func(c *eval.Call) starlark.Value {
			if !eval.HasSymbolic(c.Arg("f").Value) {
				return c.Wrap(c.Arg("f").Numeric())
			}
			if t, ok := c.Arg("f").Value.(eval.SymbolicTransform); ok {
				return c.NewSymbolicTransform(t.Rows.Each(func(_ int, e *formula.Expr) *formula.Expr { return expand(c, e) }))
			}
			f := c.Arg("f").Formulas(answer.KindNumber, answer.KindVector, answer.KindMatrix)
			return c.WrapFormula(f.Each(func(_ int, e *formula.Expr) *formula.Expr { return expand(c, e) }))
		},
		"exp(x)": func(c *eval.Call) starlark.Value { return c.Wrap(c.Approximate(math.Exp(c.Arg("x").Float()))) },
	}
}

func one(c *eval.Call, e *formula.Expr) starlark.Value { return c.WrapFormula(answer.Formula{}.One(e)) }

func constant(n int64) *formula.Expr { return formula.Number(exact.Int(n), false) }

func expand(c *eval.Call, e *formula.Expr) *formula.Expr {
	c.Charge(eval.ComparisonSteps)
	expanded, ok := formula.Expand(e)
	c.Defined(ok && expanded.WithinLimits(), eval.Abridge(e.String())+" is too long when it is multiplied out, or divides by zero")
	return expanded
}

func numberOverloads() map[string]eval.Body {
	apply := func(f formula.Function) eval.Body {
		return func(c *eval.Call) starlark.Value {
			return one(c, formula.Apply(f, c.NewArgument("its argument", c.Args[0]).Expr()))
		}
	}
	return map[string]eval.Body{
		"sqrt": apply(formula.Sqrt), "abs": apply(formula.Abs),
		"sin": apply(formula.Sin), "cos": apply(formula.Cos), "tan": apply(formula.Tan),
		"asin": apply(formula.Arcsin), "acos": apply(formula.Arccos),
		"pow": func(c *eval.Call) starlark.Value { return one(c, formula.Pow(c.Arg("x").Expr(), c.Arg("n").Expr())) },
		"exp": func(c *eval.Call) starlark.Value {
			if slices.ContainsFunc(c.Run.Symbols(), func(s formula.Symbol) bool { return strings.EqualFold(s.Name, "e") }) {
				c.Fail("exp is written with the letter e, which is also a symbol here; give the symbol another name")
			}
			return one(c, formula.Pow(formula.E, c.Arg("x").Expr()))
		},
		"log": func(c *eval.Call) starlark.Value {
			if !c.Arg("base").Given() {
				return apply(formula.Ln)(c)
			}
			return one(c, formula.Apply(formula.Log, c.Arg("x").Expr(), c.Arg("base").Expr()))
		},
		"sum": func(c *eval.Call) starlark.Value {
			items := c.Arg("items").List()
			total := items[0].Value
			for _, item := range items[1:] {
				total = c.Binary(syntax.PLUS, total, item.Value)
			}
			return total
		},
		"paren": func(c *eval.Call) starlark.Value {
			return eval.Formula{TeX: template.Factor(c.Arg("x").Expr().TeX(), false)}
		},
	}
}
