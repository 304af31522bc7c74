package template_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

const macroValues = `n, h, sum = -10, 1/2, terms((1, "x"), 57)`

func TestAValueInAMacroGetsItsBrackets(t *testing.T) {
	t.Parallel()
	const definitions = `$\newcommand{\sq}[1]{#1^2} \def\less#1#2{#1 - #2} \newcommand{\half}[1]{\frac{#1}{2}} \def\x{\times} \def\N{@{n}}` +
		` \newcommand{\both}[1]{#1 \cdot #1} \DeclareMathOperator{\f}{f} \def\vv{\mathbf v}$` + "\n\n"
	for text, want := range map[string]string{
		`$\sq{@{n}}$, $\sq@{n}$, $\sq{@{3}}$`:      `$(-10)^2$, $(-10)^2$, $3^2$`,
		`$\sq{@{h}}$`:                              `$\left(\frac{1}{2}\right)^2$`,
		`$\less{@{sum}}{@{sum}}$`:                  `$x + 57 - (x + 57)$`,
		`$\less{1}{\sq{@{n}}}$`:                    `$1 - (-10)^2$`,
		`$\half{@{n}}$`:                            `$\frac{-10}{2}$`,
		`$\both{@{n}}$`:                            `$-10 \cdot (-10)$`,
		`$3 \x @{n}$, $@{sum} \x 3$`:               `$3 \times (-10)$, $(x + 57) \times 3$`,
		`$\N^2$`:                                   `$(-10)^2$`,
		`$\f @{n}$`:                                `$\operatorname{f}(-10)$`,
		`$\sq{@{if n < 0}@{n}@{else}0@{end}}$`:     `$(-10)^2$`,
		"$$\n\\sq{@{n}} % squared\n= 100\n$$":      `$$ (-10)^2  = 100 $$`,
		`\begin{align}y &= \sq{@{n}}\end{align}`:   `$$\begin{align}y &= (-10)^2\end{align}$$`,
		`A |b \begin{align}y &= @{n}^2\end{align}`: `A |b \begin{align}y &= (-10)^2\end{align}`,
		`$@{r"\vv"} - @{terms((2, r"\vv"), 1)}$`:   `$\mathbf v - (2\mathbf v+ 1)$`,
		"@{r'$\\vv$'} `\\vv` `@{r'\\vv'}`":         "$\\mathbf v$ `\\vv` `\\vv`",
	} {
		got, err := scripttest.Fill(macroValues, definitions+text, mathkit.DirectX)
		if _, got, _ = strings.Cut(got, "\n\n"); got != want || err != nil {
			t.Errorf("%s\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

func TestFaultsOfMacrosNameTheirLine(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"$\\def\\a{\\a}$\n\n$\\a$":                     `p.md:102: \a is still expanding`,
		"$\\def\\a{\\a}$\n\n$@{r'\\a'}$":               `p.md:102: \a is still expanding`,
		"$$\n\\def\\a{x}\n\\a\n$$\n\n$\\farc$":         `p.md:105: unknown command \farc`,
		"a\n@{if n < 0}$\\def\\a{x}$@{end}":            "p.md:101: a macro cannot be defined under",
		"$\\def\\a#1{#1}$\n$$\n\\a{1}\n@{nothing}\n$$": "p.md:103:",
	} {
		if _, err := scripttest.Fill(macroValues, text, mathkit.DirectX); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q fails with %v, want %s", text, err, want)
		}
	}
}
