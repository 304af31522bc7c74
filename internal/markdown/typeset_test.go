package markdown

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/internal/tex"
)

// JupyterLab takes each of these for maths before it reads any Markdown.
func TestFormulasAsJupyterFindsThem(t *testing.T) {
	t.Parallel()
	const align = "\\begin{align}\nu_1 &= *3* \\\\\nv_1 &= 4\n\\end{align}"
	for src, want := range map[string]string{
		align:                     "<p>[[" + align + "]]</p>",
		"So\n" + align + "\nthen": "<p>So\n[[" + align + "]]\nthen</p>",
		"\\begin{gather*}\na\n\n- b\n\\end{gather*}":            "<p>[[\\begin{gather*}\na\n\n- b\n\\end{gather*}]]</p>",
		"\\begin{equation}\na\n=\nb\n\\end{equation}":           "<p>[[\\begin{equation}\na\n=\nb\n\\end{equation}]]</p>",
		`\begin{matrix}\begin{matrix}a\end{matrix}\end{matrix}`: `<p>[[\begin{matrix}\begin{matrix}a\end{matrix}\end{matrix}]]</p>`,
		"> \\begin{cases}\n> a\n> \\end{cases}":                 "<blockquote>\n<p>[[\\begin{cases}\na\n\\end{cases}]]</p>\n</blockquote>",
		"$$\na+b\n\n=c\n$$\n\n*d*":                              "[[a+b\n\n=c]]\n<p><em>d</em></p>",
		"so $$a\n+ b$$ then":                                    "<p>so [[a\n+ b]] then</p>",
		`\\(a_1\\) \\[b_1\\]`:                                   "<p>[a_1] [[b_1]]</p>",
		`$1 \text{ if $x > 0$}$`:                                `<p>[1 \text{ if $x > 0$}]</p>`,
		"$\\def\\a{x}$ $\\def\\b{y}$\n\n$\\a\\b$":               "<p>[xy]</p>",
		`\eqref{a}: $$x \label{a}\tag3$$`:                       `<p>[\text{(3)}]: [[x \tag3]]</p>`,
		"<center>$a$ <code>$b$</code></center>":                 "<center>[a] <code>$b$</code></center>",
		// And these it does not.
		"`\\begin{align}a\\end{align}`":      `<p><code>\begin{align}a\end{align}</code></p>`,
		`Start with \begin{align} and go on`: `<p>Start with \begin{align} and go on</p>`,
	} {
		if got, err := HTML(src, Options{RawHTML: true, Math: bracketed.Math}); err != nil || got != want+"\n" {
			t.Errorf("HTML(%q) = %q, %v\nwant %q", src, got, err, want)
		}
	}
}

func TestABadFormulaSpoilsOnlyItself(t *testing.T) {
	t.Parallel()
	for _, bad := range []string{
		`$\farc12$`, `$\def\a{\a}\a$`, `$\frac{1}{2$`, "$$\nx^\n$$", "$$\nx + 1", `$\frac12`, `\begin{aling}a\end{aling}`,
		"\\begin{align}\na &= 1", `\begin{align}a &= 1\end{align*}`, `\eqref{lost}`, "<div>$x^$</div>", "|$x^$|\n|-|",
	} {
		var lines []int
		got, err := HTML("**a** $b$\n\n"+bad+"\n\n**c** $d$\n\n$$e$$", Options{RawHTML: true, Fault: func(fault *Error, _ string) string {
			lines = append(lines, fault.Line)
			return "FAULT"
		}})
		if err != nil || len(lines) != 1 || lines[0] < 3 || lines[0] > 3+strings.Count(bad, "\n") {
			t.Errorf("%q: faults at lines %v, %v", bad, lines, err)
		}
		if strings.Count(got, "<strong>") != 2 || strings.Count(got, "<math") != 3 || !strings.Contains(got, "FAULT") {
			t.Errorf("%q gives %s", bad, got)
		}
	}
}

func TestMacrosPassFromTextToText(t *testing.T) {
	t.Parallel()
	shared := Options{Macros: new(tex.Macros), Math: bracketed.Math}
	if got, err := HTML(`$$\newcommand{\vv}{\mathbf v}$$`, shared); strings.TrimSpace(got) != "" || err != nil {
		t.Errorf("a definition shows as %q, %v", got, err)
	}
	if got, err := HTML(`$\vv$`, shared); got != "<p>[\\mathbf v]</p>\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := HTML(`$\vv$`, Options{}); err == nil {
		t.Error("the macro has reached another document")
	}
}

func TestStrayDollars(t *testing.T) {
	t.Parallel()
	lines := func(src string) (found []int) {
		for _, w := range StrayDollars(src, Options{}) {
			found = append(found, w.Line)
		}
		return found
	}
	for _, src := range []string{
		"The speed is $v = 25 and the time is $t = 1$. How far?",
		"The speed is v = 25$ and the time is $t = 1$.",
		"Given $a = 2, find $b$.",
		"Let $x = 3 and $y = 4$.",
		"Let $x = 3 and $y = 4.",
		"Find $x$ when $y = 4.",
		"Find x^2$ now.",
		"Find $2x + 1 now.",
		"Move to $(3, 4) now.",
		"速さは $v = 25 で、時間は $t = 1$ です。",
		"速さは$v = 25で、時間は$t = 1$です。",
		"ความเร็ว $v = 25 และเวลา $t = 1$ วินาที",
		"- The angle $\\theta is small, and $r$ is not.",
		"So $$x = 1$ holds.",
		`The area is \(\pi r^2\).`,
		"\\[\nx = 1\n\\]",
	} {
		if got := lines("$a$ is fine.\n\n" + src + "\n\nSo is $b$."); !slices.Equal(got, []int{3}) {
			t.Errorf("%q: warnings at lines %v, want 3", src, got)
		}
	}
	prices := []string{"$5", "$1,200", "$0.99", "US$5", "$ 5", "5$", "$5k", "$3M", "-$5", "($5)", "**$5**", `\$x`}
	for _, sentence := range []string{
		"A potion costs %s.", "A potion costs %s and a sword costs %[1]s, so what is left of %[1]s?", "From %s to %[1]s", "%s-%[1]s", "%s/%[1]s",
		"It costs %s for $n$ rolls, with $p = 0.1$.", "With $n$ rolls it costs %s.", "%s + %[1]s = %[1]s", "薬は%s、剣は%[1]sです。", "ยาราคา %s และดาบราคา %[1]s",
		"|a|b|\n|-|-|\n| %s | %[1]s |",
	} {
		for _, price := range prices {
			src := fmt.Sprintf(sentence, price)
			if got := lines(src); got != nil {
				t.Errorf("%q: warnings at lines %v", src, got)
			}
		}
	}
	for _, src := range []string{
		"Prices are in $.", "Price ($)", "Set $HOME, or `$x`.", `$v \text{ is the speed of it}$`, "$ab + cd$ and $AB$", "$x$軸と$y$軸", "$速さ = 3$です",
		"$P(A or B)$", "$speed = distance / time$", `See \[1\] \(above\).`, Escape("(a = b) [x_1] $x"),
	} {
		if got := lines(src); got != nil {
			t.Errorf("%q: warnings at lines %v", src, got)
		}
	}
}
