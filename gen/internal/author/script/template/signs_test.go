package template_test

import (
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

func TestNumbersPrintAsATeacherWritesThem(t *testing.T) {
	t.Parallel()
	const code = "a, b, z, n, h, s = 1, -2, 0, -3, 1/2, 1 + sqrt(3)"
	for text, want := range map[string]string{
		`$@{a}x + @{b}y + @{z}z$`:                  `$x - 2y$`,
		`$@{-a}x - @{b}y + @{z}z = 4$`:             `$-x + 2y = 4$`,
		`$@{terms((a, "x"), (b, "y"), (z, "z"))}$`: `$x - 2y$`,
		`$@{terms((z, "x"), (s, "y"), n)}$`:        `$\left(1 + \sqrt{3}\right)y - 3$`,
		`$2 \times @{n}$`:                          `$2 \times (-3)$`,
		`$5 + @{n} - @{b}$`:                        `$5 + (-3) - (-2)$`,
		`$2@{n}$, $2 @{a}$, $@{a}@{a}$`:            `$2(-3)$, $2 (1)$, $1(1)$`,
		`$\frac{1}{2}@{n}$`:                        `$\frac{1}{2}(-3)$`,
		`$@{n}^2 + @{h}^2$`:                        `$(-3)^2 + \left(\frac{1}{2}\right)^2$`,
		`$x^@{10}$, $\sqrt@{12}$`:                  `$x^{10}$, $\sqrt{12}$`,
		`$2 - @{s}$`:                               `$2 - \left(1 + \sqrt{3}\right)$`,
		`$@{s} \times 2$`:                          `$\left(1 + \sqrt{3}\right) \times 2$`,
		`$@{s}\theta$`:                             `$\left(1 + \sqrt{3}\right)\theta$`,
		`$1/@{h}$`:                                 `$1/\left(\frac{1}{2}\right)$`,
		`$@{n}^\circ$, $\cos @{n}^\circ$`:          `$-3^\circ$, $\cos (-3^\circ)$`,
		`$\cos @{deg(n)} + @{percent(-h)}$`:        `$\cos (-3^\circ) + (-50\%)$`,
		`$(@{n}, @{b})$, $\frac{@{n}}{@{b}}$`:      `$(-3, -2)$, $\frac{-3}{-2}$`,
		`$@{a}d6$`:                                 `$1d6$`,
		"@{n} and @{h}, `x = @{n} * @{h}`":         "−3 and $\\frac{1}{2}$, `x = -3 * 1/2`",
		`@{percent(1/20)} @{percent(1/252, 1)}`:    `5% 0.4%`,
		`@@{n} costs $5`:                           `@{n} costs $5`,
		"@{if n < 0}\nbelow\n@{elif n == 0}\nzero\n@{else}\nabove\n@{end}\nend": "below\nend",
		"@{for a in [7, 8]}@{for b in [a]}@{b}@{end}@{end} @{a}":                "78 1",
		"@{for x in [a, b]}($@{x}$)@{end}":                                      "($1$)($-2$)",
	} {
		if got, err := scripttest.Fill(code, text, mathkit.DirectX); got != want || err != nil {
			t.Errorf("%s\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

// Without its brackets or braces, each of these would have another value.
func TestNeighboursNeverSplitANumber(t *testing.T) {
	t.Parallel()
	const code = "n, r, s = -3, 2 * sqrt(3), 1 + sqrt(3)"
	const sum = `\left(1 + \sqrt{3}\right)`
	check := func(text, want string) {
		t.Helper()
		if got, err := scripttest.Fill(code, "$"+text+"$", mathkit.DirectX); got != "$"+want+"$" || err != nil {
			t.Errorf("%s\n got %s, %v\nwant $%s$", text, got, err, want)
		}
	}
	for _, factor := range []string{
		`\pi `, `2\theta\,`, `\Delta t `, `at`, `x_{1}`, `t'`, `\vec{v} `, `\frac{\sqrt{3}}{2}`, `\cos 30^\circ `, `\lvert v \rvert `,
		`\tan^{-1} `, `\arccos `, `2 \times\, `, `2 -\ `, `\begin{pmatrix} 1 \end{pmatrix}`, `π`,
	} {
		check(factor+"@{n}", factor+"(-3)")
		check(factor+"@{n}x", factor+"(-3)x")
		check(factor+"@{n}^\\circ", factor+"(-3^\\circ)")
		check(factor+"@{deg(n)}", factor+"(-3^\\circ)")
		check(factor+"@{s}", factor+sum)
	}
	for _, factor := range []string{`\gamma`, `\,x`, ` \overrightarrow{AB}`, `[1]`, `\%`, `^\circ`, `\theta_1`} {
		check("@{s}"+factor, sum+factor)
	}
	for text, want := range map[string]string{
		`@{s}@{2}`:                        sum + `(2)`,
		`@{s} @{vec(1, 2)}`:               sum + ` (1, 2)`,
		`@{n}@{if True}^2@{end}`:          `(-3)^2`,
		`6 \div @{r}`:                     `6 \div \left(2\sqrt{3}\right)`,
		`\frac@{12}@{35} + \frac{1}@{10}`: `\frac{12}{35} + \frac{1}{10}`,
		`\sqrt[3]@{27}`:                   `\sqrt[3]{27}`,
		`y = -@{n}x`:                      `y = 3x`,
		// And these need none.
		`@{s} \le @{n}, \text{ so } @{n}`:                   `1 + \sqrt{3} \le -3, \text{ so } -3`,
		`1 \xrightarrow{T} @{n}`:                            `1 \xrightarrow{T} -3`,
		`\begin{array}{cc} @{n} & @{s} \\ @{n} \end{array}`: `\begin{array}{cc} -3 & 1 + \sqrt{3} \\ -3 \end{array}`,
	} {
		check(text, want)
	}
}
