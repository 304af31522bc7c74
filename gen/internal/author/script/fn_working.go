package script

import (
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
)

// workingFunctions write the steps of a calculation with transforms. Each
// takes things in the order in which they happen, and writes them as the
// sheet's convention does.
func workingFunctions() functions {
	return functions{
		"order(*names)": func(c *call) starlark.Value {
			return formula{tex: c.inOrder(each(argument{c.rest, c, "the names"}, argument.text))}
		},
		"product(*factors, **named)": func(c *call) starlark.Value {
			names, factors := c.factors()
			if len(factors) < 2 || len(names) > 0 && len(c.rest) > 0 {
				c.misuse("needs two or more factors, all with names or all without")
			}
			written := make([]string, len(factors))
			for i, factor := range factors {
				written[i] = c.factor(factor)
			}
			if len(names) == 0 {
				return formula{tex: c.inOrder(written)}
			}
			return formula{tex: c.inOrder(names) + " = " + c.inOrder(written)}
		},
		"homogeneous(v, w?)": func(c *call) starlark.Value {
			return formula{tex: c.homogeneous(c.arg("v").vector(), c.arg("w").wholeOr(1, 0, 1) == 1)}
		},
		"steps(point, **named)": func(c *call) starlark.Value {
			p := c.arg("point").vector()
			tex := answer.TeX(c.showable(p))
			names, factors := c.factors()
			for i, factor := range factors {
				p = c.image(factor.transform(), p, true)
				tex += ` \xrightarrow{` + names[i] + `} ` + answer.TeX(c.showable(p))
			}
			return formula{tex: tex}
		},
		"components(point, transform, w?)": func(c *call) starlark.Value {
			t, point := c.arg("transform").transform(), c.arg("w").wholeOr(1, 0, 1) == 1
			image := c.showable(c.image(t, c.arg("point").vector(), point)).(answer.Vector)
			p, m := extended(c.arg("point").vector(), point), t.matrix(mathkit.OpenGL)
			lines := make([]string, len(image.V))
			for i := range lines {
				lines[i] = axisNames[i:i+1] + "' &= " + c.sumOfProducts(p, m.Row(i)) + " = " + answer.TeX(image.At(i))
			}
			return formula{tex: `\begin{aligned} ` + strings.Join(lines, ` \\ `) + ` \end{aligned}`}
		},
	}
}

// factors returns the call's *arguments, then its named ones with their names.
func (c *call) factors() (names []string, factors []argument) {
	factors = c.restArgs()
	for _, pair := range c.named {
		name := string(pair[0].(starlark.String))
		names, factors = append(names, symbol(name)), append(factors, argument{pair[1], c, name})
	}
	return names, factors
}

// symbol writes a name as maths: T1 as T₁, and R_y or M_tower with the rest as a subscript.
func symbol(name string) string {
	base, sub, _ := strings.Cut(name, "_")
	if sub == "" {
		base = strings.TrimRight(base, "0123456789")
		sub = strings.TrimSuffix(name[len(base):], "_")
	}
	switch {
	case sub == "":
		return base
	case len(sub) == 1:
		return base + "_" + sub
	}
	return base + `_{\mathrm{` + strings.ReplaceAll(sub, "_", `\,`) + `}}`
}

// inOrder writes factors that act first to last: left to right for row
// vectors, and right to left for column vectors.
func (c *call) inOrder(factors []string) string {
	if c.inText().Convention == mathkit.OpenGL {
		slices.Reverse(factors)
	}
	return strings.Join(factors, " ")
}

func (c *call) factor(a argument) string {
	if v, ok := a.Value.(vector); ok {
		return c.homogeneous(v.Vector, true)
	}
	return c.show(a.Value, inMaths)
}

func (c *call) homogeneous(v answer.Vector, point bool) string {
	m := asRow(extended(v, point))
	if c.inText().Convention == mathkit.OpenGL {
		m = transposed(m)
	}
	return answer.TeX(c.showable(m))
}

// sumOfProducts multiplies out one component, without the matrix's zeros.
func (c *call) sumOfProducts(p, entries answer.Vector) string {
	var products []string
	for i, entry := range entries.V {
		if entry.IsZero() {
			continue
		}
		a, b := p.At(i), entries.At(i)
		if c.inText().Convention == mathkit.OpenGL {
			a, b = b, a
		}
		first := operand(a)
		if len(products) == 0 && !isSum(a) {
			first = answer.TeX(a)
		}
		products = append(products, first+` \times `+operand(b))
	}
	if len(products) == 0 {
		return "0"
	}
	return strings.Join(products, " + ")
}
