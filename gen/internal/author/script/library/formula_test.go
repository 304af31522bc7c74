package library_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

const someSymbols = "t, x, th = symbol('t', low=0), symbol('x'), symbol('θ')\n"

func TestArithmeticOnFormulas(t *testing.T) {
	t.Parallel()
	// Worked by hand.
	for code, want := range map[string]string{
		"3 * t - t + 0 * x + 1 - 1":                        "2*t",
		"t * x * t / 2":                                    "t^2*x/2",
		"-(t + 1) * 2":                                     "-2*(t + 1)",
		"0.5 * 9.8 * t * t":                                "4.9*t^2",
		"t / sqrt(2)":                                      "sqrt(2)*t/2",
		"pow(2 * t, -2)":                                   "1/(4*t^2)",
		"sum([t, 1, t])":                                   "2*t + 1",
		"sin(-th) * cos(-th)":                              "-sin(theta)*cos(theta)",
		"(x * x).at(x=t + 1)":                              "(t + 1)^2",
		"vec(cos(th), t).at(theta=30, t=2)":                "(sqrt(3)/2, 2)",
		"sin(symbol('pi') * t / 6).at(t=1)":                "1/2",
		"round(sin(th).at(θ=20), 4)":                       "0.342",
		"cross((t, 1, 0), vec(0, 1, x))":                   "(x, -t*x, t)",
		"unit(vec(t, 1)).y":                                "1/sqrt(t^2 + 1)",
		"matrix([[1, t], [0, 1]]) * vec(x, 2)":             "(x + 2*t, 2)",
		"vec(x, 2) * matrix([[1, t], [0, 1]])":             "(x, x*t + 2)",
		"det(matrix([[t, 1], [4, t]]))":                    "t^2 - 4",
		"inverse(scale(t, 2).then(translate(1, 0)))":       "[1/t, 0, 0; 0, 1/2, 0; -1/t, 0, 1]",
		"inverse(rotate(th)) == rotate(-th)":               "True",
		"translate(1, 2).then(scale(t, t)).apply((0, 0))":  "(t, 2*t)",
		"translate(1, 2).apply_direction(vec(t, 0))":       "(t, 0)",
		"rotate_y(th).at(theta=90) == rotate_y(90)":        "True",
		"[sqrt(t * t) == t, sqrt(x * x) == x, t - t == 0]": "[True, False, True]",
		"[c for c in vec(t, 1)]":                           "[t, 1]",
	} {
		if got, err := evaluate(someSymbols, code); got != want || err != nil {
			t.Errorf("%s is %s, %v; want %s", code, got, err, want)
		}
	}
}

func TestFormulasInAText(t *testing.T) {
	t.Parallel()
	const text = "$3 - @{t + 1}$, $@{2 * t}^2$, @{sin(th + 30)}, `@{t / 2}`, $@{translate(t, 0)}$"
	const start = "$3 - (t + 1)$, $(2t)^2$, $\\sin(\\theta + 30^\\circ)$, `t/2`, "
	for convention, want := range map[mathkit.Convention]string{
		mathkit.DirectX: start + `$\begin{pmatrix} 1 & 0 & 0 \\ 0 & 1 & 0 \\ t & 0 & 1 \end{pmatrix}$`,
		mathkit.Unity:   start + `$\begin{pmatrix} 1 & 0 & t \\ 0 & 1 & 0 \\ 0 & 0 & 1 \end{pmatrix}$`,
	} {
		if got, err := scripttest.Fill(someSymbols, text, convention); got != want || err != nil {
			t.Errorf("in %v:\n got %s, %v\nwant %s", convention, got, err, want)
		}
	}
}

func TestFaultsWithFormulasHaveALineAndARemedy(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]string{
		"answer('a', 2 * t, check=lambda t: t + t)":                          "",
		"answer('a', rotate_x(th), check=lambda theta: kit.rotate_x(theta))": "",
		"answer('a', rotate_x(th), check=lambda theta: kit.rotate_y(theta))": "the two routes",
		"answer('a', 2 * t, check=lambda t: t * t)":                          "where t = ",
		"answer('a', abs(x), check=lambda x: x)":                             "the two routes",
		"answer('a', 2 * t, check=t + x)":                                    "the two routes",
		"answer('a', 2 * t, check=lambda s: s)":                              `no symbol "s"`,
		"answer('a', 2 * t, mistakes={'m': t + t})":                          "gives the right answer",
		"answer('a', vec(t, 1), mistakes={'m': t})":                          "the same blank",
		"answer('a', t, places=2)":                                           "remove places=",
		"answer('a', 2, form='expanded')":                                    "form= is for a formula",
		"answer('a', t, form='tidy')":                                        `one of "expanded"`,
		"answer('a', t * t - 1, form='factored')":                            "not itself in the form",
		"answer('a', 1 + 1 / t, form='fraction')":                            "not itself in the form",
		"answer('a', sqrt(-1 - t))":                                          "give its symbols the range",
		"answer('a', table([[t]]))":                                          "a number, a vector or a word",
		"pi() * t":                                                           `symbol("pi")`,
		"t / (x - x)":                                                        "division by zero",
		"pow(t - t, -1)":                                                     "division by zero",
		"(1 / t).at(t=0)":                                                    "rule such draws out",
		"t < 1":                                                              "have no order",
		"floor(t)":                                                           "not the formula",
		"kit.rotate(th)":                                                     "not the formula",
		"symbol('t')":                                                        "another range",
		"symbol('tx')":                                                       "cannot be told",
		"symbol('n', low=2, high=1)":                                         "make low less than high",
		"expand(pow(t + x + th + 1, 60))":                                    "too long",
		"for i in range(999): t = sin(t) + t":                                "grown too large",
		"for i in range(999): t = pow(3 * t, 64)":                            "grown too large",
	} {
		_, err := scripttest.Fill(someSymbols+code, "text", mathkit.DirectX)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", code, err, want)
		}
	}
}
