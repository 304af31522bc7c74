package library

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

// asFormulas makes formulas of an answer's value, mistakes and options, if any of them is one, and reads form=.
func asFormulas(c *eval.Call, a *answer.Answer) {
	values := []*answer.Value{&a.Value}
	for i := range a.Mistakes {
		values = append(values, &a.Mistakes[i].Value)
	}
	for i := range a.Options {
		values = append(values, &a.Options[i])
	}
	_, fits := answer.AsFormula(a.Value)
	if !fits || !slices.ContainsFunc(values, func(v *answer.Value) bool { return (*v).Kind() == answer.KindFormula }) {
		if c.Arg("form").Given() {
			c.Fail("form= is for a formula, and %q is a %s; remove it, or build the answer from a symbol(…)", a.Name, a.Value.Kind())
		}
		return
	}
	if a.Places != answer.Exact || !a.Tolerance.IsZero() {
		c.Fail("%q is a formula, which is exact; remove places= and tolerance=, and round the numbers that go into it", a.Name)
	}
	demand := demandOf(c, a)
	for _, v := range values {
		f, ok := c.Lift(*v)
		if !ok {
			continue
		}
		c.Charge(eval.ComparisonSteps / 20 * len(values) * len(f.Exprs()))
		if f.Demand = demand; demand == formula.Expanded {
			f = f.Each(func(_ int, e *formula.Expr) *formula.Expr {
				if demand.Holds(e, e) == formula.Yes {
					return e
				}
				return expand(c, e)
			})
		}
		*v = f
	}
	key := a.Value.(answer.Formula)
	for _, m := range a.Mistakes {
		if wrong, ok := m.Value.(answer.Formula); ok && wrong.Shape != key.Shape {
			c.Fail("%q has the shape of a %s, and its mistake %q that of a %s; give the mistake as the student would write it in the same blank", a.Name, key.Shape, m.Name, wrong.Shape)
		}
	}
	for _, e := range key.Exprs() {
		if !formula.HasValues(e, key.Symbols) {
			c.Fail(`%s in %q has a value at too few points to be marked; give its symbols the range that is meant, as in symbol("t", low=0, high=5)`, eval.Abridge(e.String()), a.Name)
		}
		if !demand.Suits(e) {
			c.Fail("%s in %q is not itself in the form %q; build it in that form, with expand(…) round each part that is to be multiplied out", eval.Abridge(e.String()), a.Name, demand)
		}
	}
}

func demandOf(c *eval.Call, a *answer.Answer) formula.Form {
	arg := c.Arg("form")
	if !arg.Given() {
		return ""
	}
	if a.Shuffled || len(a.Options) > 0 {
		c.Fail("%q is a choice, so the student writes nothing; remove form=", a.Name)
	}
	var names []string
	for _, f := range formula.Forms() {
		names = append(names, string(f))
	}
	return formula.Forms()[arg.OneOf(names...)]
}

// secondRoute reads the check= of a formula: another formula, or a function of its symbols that is tried at some points.
// For a function it returns the key if they agree, and otherwise words that say where they do not.
func secondRoute(c *eval.Call, key answer.Formula, convention mathkit.Convention) answer.Value {
	const wanted, tried = 8, 160
	fn, isFunction := c.Arg("check").Value.(*starlark.Function)
	if !isFunction {
		check := answerValue(c.Arg("check"), convention)
		if f, ok := c.Lift(check); ok {
			return f
		}
		return check
	}
	compared := 0
	for p := range formula.Points(key.Symbols, tried, 0) {
		args, where := argumentsAt(c, fn, key.Symbols, p)
		var want []float64
		for _, e := range key.Exprs() {
			if x, ok := e.At(p); ok {
				want = append(want, x)
			}
		}
		if len(want) < len(key.Exprs()) {
			continue
		}
		result, err := starlark.Call(c.Thread, fn, args, nil)
		c.Raise(err)
		if got := answerValue(c.NewArgument("what check= returns", result), convention); !isNear(got, key, want) {
			return answer.Word(fmt.Sprintf("%s where %s, and the script's comes to %.9g there", answer.Plain(got), where, want))
		}
		if compared++; compared == wanted {
			return key
		}
	}
	c.Fail(`the answer has a value at too few points for check= to be tried; give its symbols the range that is meant, as in symbol("t", low=0, high=5)`)
	return nil
}

// argumentsAt shortens a point's numbers, as far as their ranges allow, and returns those that fn has parameters for.
func argumentsAt(c *eval.Call, fn *starlark.Function, symbols []formula.Symbol, p formula.Point) (args starlark.Tuple, where string) {
	for _, s := range symbols {
		if short := math.Round(p[s.Name]*1000) / 1000; (s.Low == nil || short > *s.Low) && (s.High == nil || short < *s.High) {
			p[s.Name] = short
		}
	}
	var named []string
	for i := range fn.NumParams() {
		param, _ := fn.Param(i)
		text := strconv.FormatFloat(p[c.SymbolNamed(param)], 'f', -1, 64)
		r, _ := new(big.Rat).SetString(text)
		args, named = append(args, eval.NewNumber(exact.FromRat(r), answer.Form{Decimal: true})), append(named, param+" = "+text)
	}
	return args, strings.Join(named, " and ")
}

// isNear reports whether got is numbers in the key's shape, and within floating point's error of those wanted.
func isNear(got answer.Value, key answer.Formula, want []float64) bool {
	if got.Kind() != key.Shape || got.Kind() == answer.KindMatrix && len(answer.Parts(got)) != len(key.Rows) {
		return false
	}
	var numbers []float64
	answer.Map(got, func(n answer.Number) answer.Number {
		numbers = append(numbers, n.N.Float64())
		return n
	})
	return slices.EqualFunc(numbers, want, func(x, y float64) bool { return math.Abs(x-y) <= 1e-8*math.Abs(y)+1e-10 })
}
