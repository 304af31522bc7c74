package template

import (
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
)

// Resolve returns what v is in the sheet's convention, and a formula as it is written.
func Resolve(c *eval.Call, v starlark.Value) starlark.Value {
	if t, ok := v.(eval.PerConvention); ok {
		writerOf(c) // the script has no convention
		value, err := t.InText()
		c.Raise(err)
		return Resolve(c, value)
	}
	if eval.IsSymbolic(v) {
		f := eval.FormulaIn(v, func() mathkit.Convention { return ContextOf(c).Convention })
		return eval.Formula{TeX: answer.TeX(f), Code: answer.Plain(f)}
	}
	return v
}

// Showable fails if v could only be written by rounding it unasked.
func Showable(c *eval.Call, v answer.Value) answer.Value {
	answer.Map(v, func(n answer.Number) answer.Number {
		if n.Approximate && n.Places == 0 {
			c.Fail("%s has no exact form; say how to round it, as in decimal(x, 2)", answer.Plain(n))
		}
		return n
	})
	return v
}

// Show returns v as it is written in a setting.
func Show(c *eval.Call, v starlark.Value, where Setting) string {
	switch v := Resolve(c, v).(type) {
	case starlark.String:
		return string(v)
	case starlark.Bool:
		return showWord(c, eval.TruthWord(v), where)
	case eval.Formula:
		if where == InMaths {
			return v.TeX
		} else if v.Plain != "" || where == InCode {
			return v.String()
		}
		return "$" + v.TeX + "$"
	case eval.Transform:
		return showValue(c, v.Matrix(ContextOf(c).Convention), where)
	case eval.NonNumeric:
		return showValue(c, v.Value, where)
	default:
		if value := eval.AsNumeric(v); value != nil {
			return showValue(c, value, where)
		}
		if eval.AsSequence(v) == nil {
			c.Fail("a %s cannot be shown; put a number, vector, matrix, transform, word, blank or figure here", v.Type())
		}
		return strings.Join(eval.Each(c.NewArgument("the list", v), func(a eval.Argument) string { return Show(c, a.Value, where) }), ", ")
	}
}

func showValue(c *eval.Call, v answer.Value, where Setting) string {
	if word, ok := Showable(c, v).(answer.Word); ok {
		return showWord(c, word, where)
	}
	switch where {
	case InCode:
		return answer.Plain(v)
	case InMaths:
		return answer.TeX(v)
	}
	return answer.Markdown(v)
}

func showWord(c *eval.Call, key answer.Word, where Setting) string {
	text, err := ContextOf(c).Word(key)
	c.Raise(err)
	if where == InMaths {
		return `\text{` + text + `}`
	}
	return text
}
