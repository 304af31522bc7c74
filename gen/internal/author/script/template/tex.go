package template

import (
	"strings"

	"example.com/dotcross/gen/internal/answer"
)

// IsSum reports whether n is written as several terms.
func IsSum(n answer.Number) bool {
	_, plain := n.Digits()
	return !plain && len(n.N.Terms()) > 1
}

// Bracketed returns tex in round brackets of its own height.
func Bracketed(tex string) string {
	if strings.Contains(tex, `\frac`) || strings.Contains(tex, `\sqrt`) {
		return `\left(` + tex + `\right)`
	}
	return "(" + tex + ")"
}

// Operand returns n for use after an operator.
func Operand(n answer.Number) string {
	tex := answer.TeX(n)
	if tex[0] == '-' || IsSum(n) {
		return Bracketed(tex)
	}
	return tex
}

// Symbol writes a name as maths: T1 as T₁, and R_y or M_tower with the rest as a subscript.
func Symbol(name string) string {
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
