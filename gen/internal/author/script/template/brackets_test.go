package template_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/internal/testenv"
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

func TestValuesGetTheirBracketsInEveryPosition(t *testing.T) {
	t.Parallel()
	const code = `n, h, s = -10, 1/2, 1 + sqrt(3)
sum, minus, twice, x = terms((1, "x"), 57), terms((-1, "x"), 2), terms((2, "x")), terms((1, "x"))`
	for text, want := range map[string]string{
		`${@{n}}^2$`:                                            `${(-10)}^2$`,
		`${{ @{n} }}^{2}$`:                                      `${{ (-10) }}^{2}$`,
		`$\mathbf{@{n}}^2$`:                                     `$\mathbf{(-10)}^2$`,
		`$\text{@{n}}^2$`:                                       `$\text{(-10)}^2$`,
		`${\color{red} @{n}}^2$`:                                `${\color{red} (-10)}^2$`,
		`$3 - {@{n}}$, $3 \times{@{n}}$`:                        `$3 - {(-10)}$, $3 \times{(-10)}$`,
		`$3 - {@{n}x}$`:                                         `$3 - {(-10)x}$`,
		`$3 \oplus @{n} \bmod @{s}$`:                            `$3 \oplus (-10) \bmod \left(1 + \sqrt{3}\right)$`,
		`$\sinh @{n}$, $\operatorname{f} @{n}$`:                 `$\sinh (-10)$, $\operatorname{f} (-10)$`,
		`$|v| @{n}$, $|@{n}|$`:                                  `$|v| (-10)$, $|-10|$`,
		`$10 - @{sum}$`:                                         `$10 - (x + 57)$`,
		`$10 + @{sum}$, $10 + @{minus}$`:                        `$10 + x + 57$, $10 + (-x + 2)$`,
		`$2@{sum}$, $@{sum}@{minus}$`:                           `$2(x + 57)$, $(x + 57)(-x + 2)$`,
		`$@{sum}^2$, $@{sum}/2$, $@{sum}y$`:                     `$(x + 57)^2$, $(x + 57)/2$, $(x + 57)y$`,
		`$3@{twice}$, $6/@{twice}$`:                             `$3(2x)$, $6/(2x)$`,
		`$@{twice}^2$, $@{x}^2$, $3@{x}$`:                       `$(2x)^2$, $x^2$, $3x$`,
		`$e^@{sum}$, $\sqrt@{sum}$`:                             `$e^{x + 57}$, $\sqrt{x + 57}$`,
		`$\sum_i @{sum}$`:                                       `$\sum_i (x + 57)$`,
		`$@{percent(h)}^2$, $@{paren(h)}^2$`:                    `$(50\%)^2$, $\left(\frac{1}{2}\right)^2$`,
		`$@{paren(n)}^2$, $3 - @{paren(n)}$`:                    `$(-10)^2$, $3 - (-10)$`,
		`$@{order("A", "B")}^{-1}$`:                             `$(A B)^{-1}$`,
		`$3 - @{tex(n)}$, $@{str(n)}^2$`:                        `$3 - (-10)$, $(-10)^2$`,
		`$3 - @{[n, n]}$`:                                       `$3 - (-10), -10$`,
		"@{n}² and 3 − @{n} and $@{n}$²":                        "(−10)² and 3 − (−10) and $(-10)$²",
		"**@{n}**² and 10－@{n}":                                 "**(−10)**² and 10－(−10)",
		"10 − $@{sum}$, $10 -$ $@{sum}$, $@{sum}$ × 3, $@{x}$²": "10 − $(x + 57)$, $10 -$ $(x + 57)$, $(x + 57)$ × 3, $x$²",
		"`10 - @{sum}`":                                         "`10 - (x + 57)`",
		`$2\;@{n}$, $2~@{n}$, $@{sum}\ y$, $2\,@{h}$`:           `$2\;(-10)$, $2~(-10)$, $(x + 57)\ y$, $2\,\left(\frac{1}{2}\right)$`,
		`$1 - \hspace{2pt}@{sum} - \left.@{sum}\right.$`:        `$1 - \hspace{2pt}(x + 57) - \left.(x + 57)\right.$`,
		`$\begin{aligned}5 & - & @{sum} \\ @{sum} \\ & \times 2\end{aligned}$`: `$\begin{aligned}5 & - & (x + 57) \\ (x + 57) \\ & \times 2\end{aligned}$`,
		`$5 - \overset{2 \times @{n}}{@{sum}}$`:                                `$5 - \overset{2 \times (-10)}{(x + 57)}$`,
		`$@{terms((3, "2^k"), (-1, "x+1"), (2, tex(sum)), (1, "y+1"))}$`:       `$3 \cdot 2^k - (x+1) + 2(x + 57) + y+1$`,
		"3 × @{sum}":                       "3 × ($x + 57$)",
		"`@{n}**2 - @{s} + 1/@{h} - @{n}`": "`(-10)**2 - (1+sqrt(3)) + 1/(1/2) - -10`",
		// And these need none.
		`$\frac{@{sum}}{@{n}} - \sqrt{@{sum}}$`:     `$\frac{x + 57}{-10} - \sqrt{x + 57}$`,
		`$2^{@{n}} x_{@{n}}$, ${@{n}} + 1$`:         `$2^{-10} x_{-10}$, ${-10} + 1$`,
		`$@{sum} - 1 = @{minus}.$`:                  `$x + 57 - 1 = -x + 2.$`,
		`$10 - (@{sum})$, $10 - \left[@{n}\right]$`: `$10 - (x + 57)$, $10 - \left[-10\right]$`,
		`$@{n} \quad @{n} \\[2pt] @{n}$`:            `$-10 \quad -10 \\[2pt] -10$`,
		`$x @{"-3"}$`:                               `$x -3$`,
		"- @{n} is cold - @{n}":                     "- −10 is cold - −10",
	} {
		if got, err := scripttest.Fill(code, text, mathkit.DirectX); got != want || err != nil {
			t.Errorf("%s\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

// The reader of typed answers works out what a student sees, and that must be what the author
// would get with the value in brackets of its own.
func TestPrintedMathsHasTheValueThatWasMeant(t *testing.T) {
	t.Parallel()
	values := map[string]string{
		"-3": "-3", "2/3": "2/3", "-2/3": "-2/3", "2 * sqrt(3)": "2√3", "1 - sqrt(3)": "1-√3", "-1 + sqrt(2)": "-1+√2", "tex(-3)": "-3", "percent(-1/2)": "-1/2",
		`terms((1, "x"), 5)`: "7+5", `terms((-2, "x"), -1)`: "-2*7-1", `terms((2, "x"))`: "2*7", `terms((-1, "x"))`: "-7",
	}
	wrappers := [][2]string{{"", ""}, {"{", "}"}, {`\mathbf{`, "}"}, {`\textcolor{red}{{`, "}}"}, {`{\displaystyle `, " }"}}
	for _, left := range []string{"", "10 - ", "10 + ", "-", `4 \times `, `4 \cdot `, "4 / "} {
		for _, right := range []string{"", "^2", ` \times 3`, " - 1"} {
			for code, value := range values {
				want, err := typed.Number(left + "(" + value + ")" + right + " + 0")
				if err != nil {
					t.Fatal(err)
				}
				for _, w := range testenv.Sample(wrappers, 2) {
					text := "$" + left + w[0] + "@{" + code + "}" + w[1] + right + "$"
					printed, err := scripttest.Fill("", text, mathkit.DirectX)
					seen := strings.TrimSuffix(strings.TrimPrefix(printed, "$"+left+w[0]), w[1]+right+"$")
					got, readErr := typed.Number(left + strings.ReplaceAll(seen, "x", "(7)") + right + " + 0")
					if err != nil || readErr != nil || !got.Equal(want) {
						t.Errorf("%s prints %s, which is %v and not %v (%v, %v)", text, printed, got, want, err, readErr)
					}
				}
			}
		}
	}
}

func FuzzBrackets(f *testing.F) {
	for _, seed := range []string{`${@{n}}^2$`, `$\sqrt[@{n}]@{s}\left$`, `$\begin{@{n}}\text{@{s}}\\[$`, `$- @{0}x - @{n}x^$`, "`@{n}` $\\"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		got, err := scripttest.Fill(`n, s = -3, terms((1, "x"), 5)`, text, mathkit.DirectX)
		if err == nil && !strings.Contains(text, "@{") && got != text {
			t.Errorf("%q has no holes, and became %q", text, got)
		}
	})
}
