package library

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/mathkit"
)

// workingFunctions write the steps of a calculation with transforms. Each
// takes things in the order in which they happen, and writes them as the
// sheet's convention does.
func workingFunctions() eval.Functions {
	return eval.Functions{
		"order(*names)": func(c *eval.Call) starlark.Value {
			return eval.Formula{TeX: inOrder(c, eval.Each(c.NewArgument("the names", c.Rest), eval.Argument.Text))}
		},
		"product(*factors, **named)": func(c *eval.Call) starlark.Value {
			names, factors := factorsOf(c)
			if len(factors) < 2 || len(names) > 0 && len(c.Rest) > 0 {
				c.Misuse("needs two or more factors, all with names or all without")
			}
			written := make([]string, len(factors))
			for i, factor := range factors {
				written[i] = factorTeX(c, factor)
			}
			if len(names) == 0 {
				return eval.Formula{TeX: inOrder(c, written)}
			}
			return eval.Formula{TeX: inOrder(c, names) + " = " + inOrder(c, written)}
		},
		"homogeneous(v, w?)": func(c *eval.Call) starlark.Value {
			return eval.Formula{TeX: homogeneous(c, c.Arg("v").Vector(), c.Arg("w").WholeOr(1, 0, 1) == 1)}
		},
		"steps(point, **named)": func(c *eval.Call) starlark.Value {
			p := c.Arg("point").Vector()
			tex := answer.TeX(template.Showable(c, p))
			names, factors := factorsOf(c)
			for i, factor := range factors {
				p = c.Apply(factor.Transform(), p, true)
				tex += ` \xrightarrow{` + names[i] + `} ` + answer.TeX(template.Showable(c, p))
			}
			return eval.Formula{TeX: tex}
		},
		"components(point, transform, w?)": func(c *eval.Call) starlark.Value {
			t, point := c.Arg("transform").Transform(), c.Arg("w").WholeOr(1, 0, 1) == 1
			image := template.Showable(c, c.Apply(t, c.Arg("point").Vector(), point)).(answer.Vector)
			p, m := extended(c.Arg("point").Vector(), point), eval.Transposed(t.Matrix(eval.AsRowVectors))
			lines := make([]string, len(image.V))
			for i := range lines {
				lines[i] = eval.AxisNames[i:i+1] + "' &= " + sumOfProducts(c, p, m.Row(i)) + " = " + answer.TeX(image.At(i))
			}
			return eval.Formula{TeX: `\begin{aligned} ` + strings.Join(lines, ` \\ `) + ` \end{aligned}`}
		},
	}
}

// factorsOf returns the call's *arguments, then its named ones with their names.
func factorsOf(c *eval.Call) (names []string, factors []eval.Argument) {
	factors = c.RestArgs()
	for _, pair := range c.Named {
		name := string(pair[0].(starlark.String))
		names, factors = append(names, template.Symbol(name)), append(factors, c.NewArgument(name, pair[1]))
	}
	return names, factors
}

// usesColumnVectors reports how the text that made the call writes a vector beside a matrix.
func usesColumnVectors(c *eval.Call) bool {
	traits, _ := template.ContextOf(c).Convention.Traits() // a text is filled only in a known convention
	return traits.Vectors == mathkit.ColumnVectors
}

// inOrder writes factors that act first to last: left to right for row
// vectors, and right to left for column vectors.
func inOrder(c *eval.Call, factors []string) string {
	if usesColumnVectors(c) {
		slices.Reverse(factors)
	}
	return strings.Join(factors, " ")
}

func factorTeX(c *eval.Call, a eval.Argument) string {
	if v, ok := a.Value.(eval.Vector); ok {
		return homogeneous(c, v.Vector, true)
	}
	if v, ok := a.Value.(eval.SymbolicGrid); ok && v.Shape == answer.KindVector {
		return homogeneousFormulas(c, v.Formula, true)
	}
	return template.Show(c, a.Value, template.InMaths)
}

func homogeneous(c *eval.Call, v answer.Vector, point bool) string {
	m := eval.AsRow(extended(v, point))
	if usesColumnVectors(c) {
		m = eval.Transposed(m)
	}
	return answer.TeX(template.Showable(c, m))
}

// sumOfProducts multiplies out one component, without the matrix's zeros.
func sumOfProducts(c *eval.Call, p, entries answer.Vector) string {
	var products []string
	for i, entry := range entries.V {
		if entry.IsZero() {
			continue
		}
		a, b := p.At(i), entries.At(i)
		if usesColumnVectors(c) {
			a, b = b, a
		}
		first := template.Operand(a)
		if len(products) == 0 && !template.IsSum(a) {
			first = answer.TeX(a)
		}
		products = append(products, first+` \times `+template.Operand(b))
	}
	if len(products) == 0 {
		return "0"
	}
	return strings.Join(products, " + ")
}
