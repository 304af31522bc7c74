package tex

import (
	"errors"
	"strings"
	"testing"
)

// Each pair gives the same characters in MathJax 3.2, which JupyterLab uses.
func TestMacrosAndOtherSpellings(t *testing.T) {
	t.Parallel()
	for src, plain := range map[string]string{
		`\newcommand{\vv}{\mathbf v} \vv + \vv`:                           `\mathbf v + \mathbf v`,
		`\newcommand\R{\mathbb R} \R^2`:                                   `\mathbb R^2`,
		`\newcommand{\norm}[1]{\lVert#1\rVert} \norm{a+b} \norm v`:        `\lVert a+b\rVert \lVert v\rVert`,
		`\newcommand{\p}[2][x]{\frac{#2}{#1}} \p{f} \p[y]{g}`:             `\frac fx \frac gy`,
		`\newcommand{\a}{x} \renewcommand{\a}{y} \a`:                      `y`,
		`\newcommand{\a}{\b\b} \newcommand{\b}{\pi} \a r`:                 `\pi\pi r`,
		`\let\old\vec \renewcommand{\vec}[1]{\old{\mathbf{#1}}} \vec a`:   `\vec{\mathbf{a}}`,
		`\def\a{1} \def\b{23} \frac\a\b`:                                  `\frac{1}{23}`,
		`\def\swap(#1,#2){(#2,#1)} \swap(a,{b,c})`:                        `({b,c},a)`,
		`\DeclareMathOperator{\lerp}{lerp} \lerp t`:                       `\operatorname{lerp} t`,
		`\DeclareMathOperator*{\argmin}{argmin} \argmin_x`:                `\operatorname*{argmin}_x`,
		`\newcommand{\m}[1]{\begin{bmatrix}#1\end{bmatrix}} \m{1&2\\3&4}`: `\begin{bmatrix}1&2\\3&4\end{bmatrix}`,
		`\newenvironment{m}{\left[}{\right]} \begin{m}1\end{m}`:           `\left[1\right]`,
		`\definecolor{sky}{RGB}{0,114,255} \textcolor{sky}x`:              `\textcolor{#0072ff}x`,
		`a + b \over c`:                                           `\frac{a+b}c`,
		`{n \choose k}`:                                           `\binom nk`,
		`\left( 1 \over 2 \right)`:                                `\left(\frac12\right)`,
		`\begin{array}{cc} a & b & \end{array}`:                   `\begin{array}{cc} a & b \end{array}`,
		`\begin{array}{*{20}{c}} a & b \end{array}`:               `\begin{array}{cc} a & b \end{array}`,
		`\begin{array}{r*2{|c}} a \end{array}`:                    `\begin{array}{r|c|c} a \end{array}`,
		`\begin{array}l a \end{array}`:                            `\begin{array}{l} a \end{array}`,
		`\begin{align} a &= 1 \label{a} \\ b &= 2 \\ \end{align}`: `\begin{aligned} a &= 1 \\ b &= 2 \end{aligned}`,
		`\pmatrix{1 & 2 \cr 3 & 4}`:                               `\begin{pmatrix}1&2\\3&4\end{pmatrix}`,
		`\boxed{a \\ b}`:                                          `\boxed{\begin{gathered}a\\b\end{gathered}}`,
		`\begin{numcases}{f=} 1 & if $x$\end{numcases}`:           `f=\cases{1 & if $x$}`,
		`\cfrac[l]12`:                                             `\dfrac12`,
		`\root 3 \of x`:                                           `\sqrt[3]x`,
		`\enclose{box}{a} \href{https://example.com/#a}{b}`:       `\boxed ab`,
		`\mathchoice abcd x^{\mathchoice abcd}`:                   `a x^c`,
		`25\textdegree \text{B\'ezier} \verb|a_b|`:                "25\\text{°} \\text{Be\u0301zier} \\texttt{a\\_b}",
		`\tag{2} a \label{a} = \eqref{a}`:                         `a = \text{(2)} \tag2`,
		"a % the start\n+ b":                                      `a + b`,
	} {
		got, err := MathML(src, true)
		want, plainErr := MathML(plain, true)
		if err != nil || plainErr != nil || got != want {
			t.Errorf("%s gives %s, %v\n%s gives %s, %v", src, got, err, plain, want, plainErr)
		}
	}
}

func TestMacrosLastFromFormulaToFormula(t *testing.T) {
	t.Parallel()
	var m Macros
	if m.Clone() != nil {
		t.Error("there is a copy of no macros")
	}
	expand := func(m *Macros, src, want string) {
		t.Helper()
		if got, _ := m.Expand(src); got != want {
			t.Errorf("%q expands to %q, want %q", src, got, want)
		}
	}
	expand(&m, "\\def\\a{\nx}\n\\a", "\n\n x") // each line keeps its number
	expand(m.Clone(), `\def\a{y}\a`, "y")
	expand(&m, `\newcommand{\a}{#1}`, "") // a fault, which defines nothing
	expand(&m, `\a`, " x")
}

func TestFaultsOfMacros(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		src  string
		line int
		says string
	}{
		{`\def\a{\a}\a`, 1, "in terms of itself"},
		{`\def\a{\b}\def\b{x\a}\a`, 1, "in terms of itself"},
		{`\def\a#1{\a{#1#1}}\a x`, 1, "more than 64 KB"},
		{`\newenvironment{e}{\begin{e}}{}\begin{e}`, 1, "in terms of itself"},
		{"x\n" + `\newcommand{\f}{#1}`, 2, "give their number"},
		{`\newcommand{\v2}{x}`, 1, "a backslash and letters"},
		{`\newcommand{\f}[x]{}`, 1, "from 0 to 9"},
		{`\newcommand{\f}{x`, 1, "never closed"},
		{"\\def\\f#1{#1}\n\n\\f", 3, `\f lacks an argument`},
		{"\\def\\f{\\farc}\n\\f", 2, `did you mean \frac`},
		{`\eqref{nowhere}`, 1, `\label{nowhere}`},
		{"50% of\nx", 1, `write \%`},
		{"7 % 3\n= 1", 1, `write \%`},
		{`\begin{array} c & d \end{array}`, 1, "needs its columns"},
		{`\begin{array}{*{99}{cc}} a \end{array}`, 1, "more than 100 columns"},
		{`\enclose{cloud}x`, 1, "use one of"},
	} {
		_, err := MathML(c.src, false)
		if e, ok := errors.AsType[*Error](err); !ok || 1+strings.Count(c.src[:e.Offset], "\n") != c.line || !strings.Contains(e.Msg, c.says) {
			t.Errorf("MathML(%q) fails with %#v, want line %d and %q", c.src, err, c.line, c.says)
		}
	}
}

func TestExpansionIsBoundedInAWholeFile(t *testing.T) {
	t.Parallel()
	var m Macros
	_, err := m.Expand(`\def\a{` + strings.Repeat("x", 50_000) + "}")
	uses := 0
	for ; err == nil && uses < 1000; uses++ {
		_, err = m.Expand(`\a`)
	}
	if err == nil || !strings.Contains(err.Error(), "4 MB in all") || uses != 84 { // 4 MB is 83.9 of them
		t.Errorf("after %d uses: %v", uses, err)
	}
	if got, err := m.Expand(`\frac12`); got != `\frac12` || err != nil {
		t.Errorf("a formula without macros then gives %q, %v", got, err)
	}
}
