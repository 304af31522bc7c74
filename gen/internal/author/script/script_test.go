package script

import (
	"errors"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/mathkit"
)

// nth always takes choice n, or the last if there are fewer.
type nth int

func (n nth) Choose(among int) (int, error) { return min(int(n), among-1), nil }

// fill runs a script that starts on line 1, and fills a text that starts on line 100.
func fill(code, text string, c mathkit.Convention) (string, error) {
	p, err := Compile("p.md", source.Text{Content: code, Line: 1}, []source.Text{{Content: text, Line: 100}})
	if err != nil {
		return "", err
	}
	run, err := p.Run(nth(0))
	if err != nil {
		return "", err
	}
	passage, err := run.Fill(0, Context{Convention: c, Language: "en", Word: func(w answer.Word) (string, error) { return string(w), nil }})
	if err != nil {
		return "", err
	}
	if _, err := prose.HTML(passage.Passage); err != nil {
		return "", err
	}
	return passage.Markdown, nil
}

// The expected values are school arithmetic, worked without this package.
func TestNumbersAreExact(t *testing.T) {
	for _, c := range [][3]string{
		{"", "1/3 + 1/6", "1/2"},
		{"", "0.1 + 0.2 == 0.3", "True"},
		{"", "0.2 * 0.25", "0.05"},
		{"", "0.5 + 1/3", "5/6"},
		{"", "sqrt(2) * sqrt(2) == 2", "True"},
		{"", "6/3 in [2]", "True"},
		{"", "[10, 20, 30][4/2]", "30"},
		{"", "{2: 'found'}[decimal(2, 2)]", "found"},
		{"", "{1/2: 'found'}[0.5]", "found"},
		{"", "[1/3, 1/2].index(0.5)", "1"},
		{"", "vec(1, 2) == (1, 2)", "True"},
		{"", "vec(1, 2) in [vec(2, 1), vec(2/2, 2)]", "True"},
		{"", "(log(1000, 10) >= 3, log(125, 5) > 3, log(1000, 10) // 1, sin(20) < sin(20) + 1e-10)", "(True, False, 3, True)"},
		{"", "[-0.5, +0.5]", "[-0.5, 0.5]"},
		{"", "([1, 2] + [3], (1, 2) + (3,), [0] * 2)", "([1, 2, 3], (1, 2, 3), [0, 0])"},
		{"", "cos(30)", "sqrt(3)/2"},
		{"", "(-sin(0), cos(90), decimal(-0.001, 2))", "(0, 0, 0.00)"},
		{"", "(decimal(-1/8, 2), decimal(2.675, 2))", "(-0.13, 2.68)"},
		{"", "(-7 // 2, -7 % 2, 7.5 % 2)", "(-4, 1, 1.5)"},
		{"", "sorted([(1, 1/2), (1, 1/3), (0.5, 9)])", "[(0.5, 9), (1, 1/3), (1, 1/2)]"},
		{"", "(min(1/2, sqrt(2) - 1), max([1, 3/2]), abs(1 - sqrt(2)))", "(-1+sqrt(2), 3/2, -1+sqrt(2))"},
		{"", "1.4142135623730951 > sqrt(2)", "True"},
		{"", "(floor(log(8, 2)), ceil(log(1000, 10)), ceil(log(125, 5)))", "(3, 3, 3)"},
		{"", "(acos(1/2), atan2(-1, -1), asin(-sqrt(3)/2), round(acos(0.8), 2))", "(60, -135, -60, 36.87)"},
		{"", "round(rotate_y(20).apply(vec(0, 0, 1)), 4)", "(0.342, 0, 0.9397)"},
		{"", "round(rotate(20).apply(vec(1, 0)), 4)", "(0.9397, 0.342)"},
		{"", "round(rotate_x(20).apply(vec(0, 1, 0)), 4)", "(0, 0.9397, 0.342)"},
		{"", "(vec(1, 2) * matrix([[1, 2], [3, 4]]), matrix([[1, 2], [3, 4]]) * vec(1, 2))", "((7, 10), (5, 11))"},
		{"a = [1, 3]\na[0] /= 2\na[1] -= 0.5", "a", "[1/2, 2.5]"},
		{"x = 1\nx /= 3\nx *= 6", "x == 2", "True"},
		{"a = [1]\nb = a\na += [2]", "b", "[1, 2]"},
		{"def half(x, by=1/2):\n  return x * by", "half(3)", "3/2"},
		{"", "[x / 2 for x in range(4) if x / 2 > 1/2]", "[1, 3/2]"},
	} {
		if got, err := fill(c[0], "@{str("+c[1]+")}", mathkit.DirectX); got != c[2] || err != nil {
			t.Errorf("%s %s = %q, %v; want %s", c[0], c[1], got, err, c[2])
		}
	}
}

func TestNumbersPrintAsATeacherWritesThem(t *testing.T) {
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
		if got, err := fill(code, text, mathkit.DirectX); got != want || err != nil {
			t.Errorf("%s\n got %s, %v\nwant %s", text, got, err, want)
		}
	}
}

// Without its brackets or braces, each of these would have another value.
func TestNeighboursNeverSplitANumber(t *testing.T) {
	const code = "n, r, s = -3, 2 * sqrt(3), 1 + sqrt(3)"
	const sum = `\left(1 + \sqrt{3}\right)`
	check := func(text, want string) {
		t.Helper()
		if got, err := fill(code, "$"+text+"$", mathkit.DirectX); got != "$"+want+"$" || err != nil {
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

func TestWorkingFollowsTheConvention(t *testing.T) {
	const code = "S, T, p = scale(2, 3), translate(5, -1), vec(1, 2)"
	for text, want := range map[string][2]string{
		`$@{order("S", "T")}$`: {`$S T$`, `$T S$`},
		`$@{S.then(T)}$`: {
			`$\begin{pmatrix} 2 & 0 & 0 \\ 0 & 3 & 0 \\ 5 & -1 & 1 \end{pmatrix}$`,
			`$\begin{pmatrix} 2 & 0 & 5 \\ 0 & 3 & -1 \\ 0 & 0 & 1 \end{pmatrix}$`},
		`$@{components(p, S.then(T))}$`: {
			`$\begin{aligned} x' &= 1 \times 2 + 1 \times 5 = 7 \\ y' &= 2 \times 3 + 1 \times (-1) = 5 \end{aligned}$`,
			`$\begin{aligned} x' &= 2 \times 1 + 5 \times 1 = 7 \\ y' &= 3 \times 2 + (-1) \times 1 = 5 \end{aligned}$`},
		`$@{steps(p, S=S, T=T)}$`: {
			`$(1, 2) \xrightarrow{S} (2, 6) \xrightarrow{T} (7, 5)$`,
			`$(1, 2) \xrightarrow{S} (2, 6) \xrightarrow{T} (7, 5)$`},
		`@{convention} @{by_convention("row", "column")}`: {"directx row", "opengl column"},
	} {
		for _, c := range conventions {
			if got, err := fill(code, text, c); got != want[c] || err != nil {
				t.Errorf("%s in %s\n got %s, %v\nwant %s", text, c, got, err, want[c])
			}
		}
	}
}

func TestFaultsGiveLineCauseAndRemedy(t *testing.T) {
	for _, c := range []struct {
		code, text string
		line       int
		says       string
	}{
		{"x = 1\ny = 3^2", "", 2, "write pow"},
		{"y = 3**2", "", 1, "pow(x, n)"},
		{"y = float(1)", "", 1, "stay exact"},
		{"import math", "", 1, "imports nothing"},
		{"x = （1）", "", 1, "half-width"},
		{"x = \"\\theta\"", "", 1, "raw string"},
		{"\nx = pcik(1, 2)", "", 2, "did you mean pick"},
		{"x = pick(9, 2)", "", 1, "smaller number first"},
		{"x = pick(30, 45, 60)", "", 1, "pick([30, 45, 60])"},
		{"x = pick(0.1, 0.9)", "", 1, "step=0.1"},
		{"x = nonzero(0, 0)", "", 1, "nothing but 0"},
		{"x = 1 / (pick(2, 2) - 2)", "", 1, "division by zero; rule such draws out with require (drawn: 2)"},
		{"x = sqrt(-1)", "", 1, "no square root"},
		{"x = sin(20) == 0.34", "", 1, "approximate"},
		{"x = vec(1, 2) == 1", "", 1, "never equal"},
		{"x = (2 > 1) == 1", "", 1, "True or False"},
		{"x = length((1, 2) + (3, 4))", "", 1, "write vec(x, y)"},
		{"x = length(2 * (3, 4))", "", 1, "write vec(x, y)"},
		{"x = vec(1, 2) in {(1, 2): 'wall'}", "", 1, "all its keys"},
		{"xs = [1, 2]", "@{xs.pop()}", 100, "cannot change"},
		{"x = vec(1, 2) + vec(1, 2, 3)", "", 1, "differ in size"},
		{"x = scale(1, 2) * translate(1, 2)", "", 1, "S.then(T)"},
		{"x = scale(1, 2).then(kit.scale(1, 2))", "", 1, "stay apart"},
		{"x = scale(1, 2).aply(vec(1, 2))", "", 1, `did you mean "apply"`},
		{"x = convention", "", 1, "by_convention"},
		{"x = tex(scale(1, 2))", "", 1, "inside @{…}"},
		{"answer('a', 1, pionts=2)", "", 1, `did you mean "points"`},
		{"answer('a', 1)\nanswer('a', 2)", "", 2, "already an answer"},
		{"answer('a', sin(20))", "", 1, "places=2"},
		{"answer('a', 'hit')", "", 1, "options="},
		{"answer('a', 1, mistakes={'m': vec(1, 2)})", "", 1, "same blank"},
		{"\nanswer('a', scale(2, 3), check=kit.scale(3, 2))", "", 2, "disagree"},
		{"answer('a', 1/1000000, check=kit.scale(1, 1).apply(vec(1/1000100, 0)).x)", "", 1, "disagree"},
		{"answer('a', by_convention(1, 2), check=1)", "", 1, "disagree in OpenGL"},
		{"def f(n):\n  return f(n)\nf(1)", "", 2, "write it as a loop"},
		{"", "one\n@{nope}", 101, `unknown name "nope"`},
		{"", "\n\n@{1 +", 102, "no closing }"},
		{"", "@{pick(1, 2)}", 100, "move it into the script"},
		{"", "@{sin(20)}", 100, "decimal(x, 2)"},
		{"answer('a', 1)", "\n@{blank('b')}", 101, `no answer named "b"`},
		{"answer('a', 1)", "$x = @{blank('a')}$", 100, "close the $"},
		{"", "@{if True}\nyes", 100, "@{end}"},
		{"", "a\n@{end}", 101, "belongs to no"},
		{"", "@{for i in range(3)}\n$@{i}$\n@{end}\n\n$\\frak{1}{2}x \\nope$", 104, `\`},
		{"", "$50%$", 100, `\%`},
	} {
		_, err := fill(c.code, c.text, mathkit.DirectX)
		if e, ok := errors.AsType[*diagnostic.Error](err); !ok || e.File != "p.md" || e.Line != c.line || !strings.Contains(e.Msg, c.says) {
			t.Errorf("%q %q\n got %v\nwant line %d and %q", c.code, c.text, err, c.line, c.says)
		}
	}
}

// Each of these would fill the memory or run for hours under a plain limit on steps.
func TestRunawayScriptsAreStopped(t *testing.T) {
	const doubled = "a = (1,)\nfor i in range(90):\n  a = (a, a)\n"
	for _, code := range []string{
		"while True:\n  pass",
		"while True:\n  pick(1, 2)",
		"x = 3\nfor i in range(99):\n  x = x * x",
		"x = 2/3\nfor i in range(99):\n  x *= x",
		"x = vec(2/3, 1)\nfor i in range(99):\n  x = x * x.x",
		"x = scale(3, 3)\nfor i in range(99):\n  x = x.then(x)",
		"x = 1\nfor i in range(2, 999):\n  x *= 1 + sqrt(i)",
		"x = pow(pow(9, 2000), 20000)",
		"x = 1e99999999",
		"x = 1e-99999999",
		"x = [0] * 1000000000",
		"x = 1000000000 * 'ab'",
		"x = list(range(1000000000))",
		"x = max(*range(1000000000))",
		"x = [1]\nfor i in range(99):\n  x.extend(x)",
		"x = [1]\nfor i in range(99):\n  x += x",
		"x = 'aa'\nfor i in range(99):\n  x = x.replace('a', x)",
		"x = 'aa'\nfor i in range(99):\n  x = '%s%s' % (x, x)",
		"x = 'a' * 90000\ny = x.join(['b'] * 9000)",
		"x = [0] * 9000\ny = [x[:] for i in range(9000)]",
		"x = []\nx.append(x)\ny = str(x)",
		doubled + "b = str(a)",
		doubled + "b = a == a",
		doubled + "b = {a: 1}",
		"x = " + strings.Repeat("(", 5000) + "1" + strings.Repeat(")", 5000),
		"x = " + strings.Repeat("-", 200000) + "1\nwhile True:\n  x = -x",
	} {
		if _, err := fill(code, "", mathkit.DirectX); !errors.As(err, new(*diagnostic.Error)) {
			t.Errorf("%.60q gave %v, want a fault", code, err)
		}
	}
	if _, err := fill("", "@{for i in range(19000)}"+strings.Repeat("word ", 999)+"@{end}", mathkit.DirectX); err == nil {
		t.Error("an enormous text was filled")
	}
}

// Each of these takes milliseconds, so a loop or a search for a variant must not get to do thousands.
func TestSlowFunctionsAreChargedForTheirWork(t *testing.T) {
	for _, call := range []string{"sqrt(18446744073709551557)", "length(vec(4294967291, 2))", "kit.dice('20d100kh1')",
		"det(matrix([[sqrt(2 + (i * j) % 7) + i for i in range(6)] for j in range(6)]))"} {
		if _, err := fill("x = "+call, "", mathkit.DirectX); err != nil {
			t.Errorf("one %s fails: %v", call, err)
		}
		if _, err := fill("for i in range(50):\n  x = "+call, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), "limit of work") {
			t.Errorf("50 of %s gave %v, want the limit of work", call, err)
		}
	}
}

func TestUnfitDrawsAreRejected(t *testing.T) {
	for code, says := range map[string]string{
		"require(pick(1, 2) > 5)": "require never held",
		"S, T = scale(1, 1), translate(2, 3)\nanswer('M', S.then(T), mistakes={'reversed-order': T.then(S)})": "gives the right answer",
		"answer('M', scale(2, 3), mistakes={'transposed': transpose(scale(2, 3))})":                           "gives the right answer",
		"answer('a', by_convention(1, 2), mistakes={'m': 2})":                                                 "gives the right answer",
		"answer('a', 45.8, tolerance=0.2, mistakes={'m': 46.1})":                                              "gives the right answer",
		"answer('a', 1, mistakes={'m': 2, 'n': 4/2})":                                                         "give the same answer",
		"answer('a', 0.501, places=2, options=[0.501, 0.504])":                                                "read the same",
	} {
		_, err := fill(code, "", mathkit.DirectX)
		if r, ok := errors.AsType[*Rejection](err); !ok || !strings.Contains(r.Reason, says) {
			t.Errorf("%q gave %v, want a rejection that %s", code, err, says)
		}
	}
}

func TestRangesHoldTheirEndsAndSkipZero(t *testing.T) {
	for code, want := range map[string]string{
		"pick(2, 4)":                 "2 3 4 4 4",
		"nonzero(-2, 2)":             "-2 -1 1 2 2",
		"nonzero(0, 2)":              "1 2 2 2 2",
		"nonzero(-3, 3, step=2)":     "-3 -1 1 3 3",
		"nonzero(-1, 1, step=0.5)":   "-1 -0.5 0.5 1 1",
		"pick(0, 50, step=15)":       "0 15 30 45 45",
		"pick([sqrt(2), vec(1, 2)])": "sqrt(2) (1, 2) (1, 2) (1, 2) (1, 2)",
	} {
		p, err := Compile("p.md", source.Text{Content: code, Line: 1}, nil)
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for n := range nth(5) {
			run, _ := p.Run(n)
			got = append(got, run.Drawn...)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s drew %v, want %s", code, got, want)
		}
	}
}

func TestSumsOfManyRootsAreChargedForTheirTerms(t *testing.T) {
	const given = "w = (1 + sqrt(2)) * (1 + sqrt(3)) * (1 + sqrt(5)) * (1 + sqrt(7))\nM = scale(w, w, w)\n"
	for _, call := range []string{"w * w", "dot(vec(w, w), vec(w, w))", "M.apply(vec(1, 2, 3))"} {
		if _, err := fill(given+"for i in range(20):\n  x = "+call, "", mathkit.DirectX); err != nil {
			t.Errorf("20 of %s fail: %v", call, err)
		}
		if _, err := fill(given+"for i in range(5000):\n  x = "+call, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), "limit of work") {
			t.Errorf("5000 of %s gave %v, want the limit of work", call, err)
		}
	}
	// The terms multiply within this one call, so it must be refused before it starts.
	const wide = "det(matrix([[sum([sqrt(2 + 6*j + i + 40*k) for k in range(5)]) for i in range(6)] for j in range(6)]))"
	if _, err := fill("x = "+wide, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), "limit of work") {
		t.Errorf("a determinant of many roots gave %v, want the limit of work", err)
	}
	const turned = "M = scale(sqrt(5), 2, 3).then(rotate_x(15)).then(rotate_y(75)).then(translate(1, 2, 3))"
	if got, err := fill(turned, "@{str(det(M) * det(inverse(M)))}", mathkit.DirectX); got != "1" {
		t.Errorf("det M times det of its inverse is %q, %v", got, err)
	}
}
