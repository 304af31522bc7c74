package mark_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

var formulaSymbols = []formula.Symbol{
	{Name: "t"}, {Name: "x"}, {Name: "theta"}, {Name: "a"}, {Name: "v0"}, {Name: "h", Low: new(0.0)},
	{Name: "p", Low: new(0.0), High: new(1.0)}, {Name: "n", Low: new(1.0), Whole: true},
}

// formulaOf reads a key such as "2*t", "t | 1" for a vector, or "t | 1; 0 | t" for a matrix.
func formulaOf(t testing.TB, text string, demand formula.Form) answer.Formula {
	t.Helper()
	f := answer.Formula{Shape: answer.KindNumber, Symbols: formulaSymbols, Demand: demand}
	for line := range strings.SplitSeq(text, ";") {
		var row []*formula.Expr
		for entry := range strings.SplitSeq(line, "|") {
			e, err := formula.Parse(entry, formulaSymbols)
			if err != nil {
				t.Fatalf("%s: %v", entry, err)
			}
			row = append(row, e)
		}
		f.Rows = append(f.Rows, row)
	}
	if len(f.Rows) > 1 {
		f.Shape = answer.KindMatrix
	} else if len(f.Rows[0]) > 1 {
		f.Shape = answer.KindVector
	}
	return f
}

// formulaBlank returns a blank as grade has it, from a record.
func formulaBlank(t testing.TB, key answer.Formula, mistakes ...answer.Mistake) *question.Blank {
	t.Helper()
	b, err := quiz.NewAnswer(answer.Answer{Name: "P", Value: key, Points: 1, Places: answer.Exact, Mistakes: mistakes}, nil).Blank("p")
	if err != nil {
		t.Fatal(err)
	}
	return &b
}

func verdictOn(r mark.Result) string {
	switch r.Verdict {
	case mark.Right:
		return "right"
	case mark.Wrong:
		return strings.TrimSpace("wrong " + r.Mistake)
	}
	return string(r.Cause)
}

func TestFormulasAreMarkedAsTyped(t *testing.T) {
	t.Parallel()
	type typings map[string][]string // by outcome
	for _, c := range []struct {
		key    string
		demand formula.Form
		typed  typings
	}{
		{"5 - 2*t", "", typings{
			"right":      {"5-2t", "５－２ｔ", "−2t + 5", "5ー2T", "x = 5 - 2*t", "P(t) = 5 + t(3-5)", "=5-2t", "'5-2t", "$5 - 2t$", "5 - t - t", "(10-4t)/2", "๕-๒t", "5.0f - 2.0f*t", "5 - 2·t", "(25 - 4t²)/(5 + 2t)"},
			"wrong":      {"5+2t", "3t", "5", "5-2x", "5 - 2t + 10^-30", "5-2t+t^40/10^200"},
			"unreadable": {"5-2s", "5-t2", "5-2t=0", "5 - 2,0t", "5-2t)", "5-", "2y = 10-4t", "5 2t", "1e-3t", "5-2t?"},
		}},
		{"t/2", "", typings{
			"right":      {"0.5t", "(1/2)t", "1/2 t", "1/2*t", "½t", `\frac{t}{2}`, `\frac{1}{2}t`, "50%t", "t÷2", "2^-1 t"},
			"wrong":      {"1/(2t)", "0.6t", "2t"},
			"unreadable": {"1/2t", "t/2x", "1/2(t)", "1½t"},
		}},
		{"1 - (1 - p)^n", "", typings{
			"right": {"1-(1-p)^n", "1－（1－p）＾n", "1-(1-p)ⁿ", "1-(1-p)**n", "1 - pow(1-p, n)", "1 - Mathf.Pow(1 - p, n)", "1-(1-p)(1-p)^(n-1)", "P(A) = 1-(1-p)^{n}", "1-e^(n ln(1-p))"},
			"wrong": {"np", "1-p^n", "(1-p)^n", "1-(1-p)^(n+1)", "1", "1-(p-1)^n"},
		}},
		{"p*(1 - p)^(n - 1)", "", typings{"right": {"(1-p)ⁿ⁻¹p", "p(1-p)^n/(1-p)"}, "brackets": {"p(1-p)^n-1"}, "wrong": {"p(1-p)^n - 1", "p(1-p)^n"}}},
		{"(-1)^(n + 1)", "", typings{"right": {"-(-1)^n", "(-1)^(n-1)", "-cos(nπ)"}, "wrong": {"(-1)^n", "1"}}},
		{"0.000001^n", "", typings{"right": {"10^(-6n)"}, "wrong": {"0", "10^(-7n)", "2*10^(-6n)"}}},
		{"cos(theta)", "", typings{
			"right":      {"cosθ", "cos θ", "cos theta", "costheta", "COS(THETA)", `\cos\theta`, "ｃｏｓθ", "cosシータ", "cos(-θ)", "sin(θ+90°)", "sin(90-θ)", "sin(θ+π/2)", "cos(θπ/180)", "sinθ/tanθ", "1-2sin^2(θ/2)", "Math.cos(theta)"},
			"wrong":      {"sinθ", "√(1-sin²θ)", "|cosθ|", "1", "cos2θ"},
			"unreadable": {"cos", "cosθ/2", "cosθ^2", "cosθx", "cos 2*θ", "cos 2(θ)", "cosφ"},
		}},
		{"sin(t)^2", "", typings{"right": {"sin^2 t", "sin^2t", "sin²t", "sin^2(t)", "(sin t)^2", "sin(t)²", "1-cos^2 t", "(1-cos 2t)/2", "sint sint"}, "wrong": {"sin(t^2)", "sin 2t"}, "unreadable": {"sin t^2"}}},
		{"a*cos(theta)", "", typings{"right": {"acosθ", "a cos θ", "cosθ*a", "cosθ(a)"}}},
		{"arccos(p)", "", typings{"right": {"cos^-1 p", "cos⁻¹(p)", "arccos p", "90-arcsin(p)"}, "brackets": {"acos(p)"}, "doubtful": {"arccos(p)*180/π", "π/2 - arcsin p"}, "wrong": {"arcsin p"}}},
		{"sqrt(2*h)", "", typings{"right": {"√(2h)", "√2√h", "(2h)^(1/2)", "(2h)^0.5", `\sqrt{2h}`, "ルート(2h)", "2h/√(2h)"}, "brackets": {"√2h"}, "rounded": {"1.41√h", "1.4√h"}, "wrong": {"1.5√(h+1)", "2√h"}}},
		{"sqrt(3)*t/2", "", typings{"right": {"√3t/2", "√3/2 t", "t cos30°", "3t/(2√3)"}, "rounded": {"0.866t", "0.87t", "1.73t/2"}, "wrong": {"0.88t", "0.866"}}},
		{"abs(t)", "", typings{"right": {"|t|", "√(t²)", "abs(-t)"}, "wrong": {"t"}, "doubtful": {"(√t)^2"}}},
		{"abs(t - 5000)", "", typings{"wrong": {"5000 - t"}}},
		{"exp(-2*t)", "", typings{"right": {"e^(-2t)", "1/exp(2t)"}, "brackets": {"e^-2t"}}},
		{"sqrt(2*h/n)", "", typings{"brackets": {"√2h/n", "(2h/n)^1/2"}, "wrong": {"√(2h)/n", "(2h/n)^1/3"}}},
		{"sqrt(1 - p^2)", "", typings{"brackets": {"√1-p²"}, "wrong": {"√1+p²", "√(1)-p²"}}},
		{"600/(20 - 3*t)", formula.Fraction, typings{"brackets": {"600/20-3t", "600 / 20 - 3t"}, "wrong": {"600/20+3t", "(600/20)-3t"}}},
		// The angle of a 3-4-5 triangle is 53.13°.
		{"3*sin(x) + 4*cos(x)", "", typings{"rounded": {"5sin(x+53°)", "5cos(x-37)", "5sin(x+53.1°)"}, "wrong": {"5sin(x+37°)", "5sin(x+52°)", "5sin(x-53°)"}}},
		{"3*t/5", "", typings{"rounded": {"t cos53°"}, "wrong": {"t cos37°", "t cos60°"}}},
		{"sin(x + 30)", "", typings{"wrong": {"sin(x+31°)", "sin(x+29°)", "sin(x-30°)"}}},
		{"cos(x)", "", typings{"rounded": {"sin(x+1.57)", "cos(3.14x/180)", "cos(0.01745x)"}, "wrong": {"sin(x+1.2)", "sin(x-1.57)"}}},
		{"4 + 8*p", formula.Expanded, typings{"right": {"E[X]=8p+4", "V[X] = 4+8p", "Ｅ［Ｘ］＝４＋８ｐ", "E[X²] = 4+8p"}, "unreadable": {"2E[X]=4+8p", "p[1+p]=4+8p=0"}}},
		{"4*(t - 6.5)*(t - 3.5)", formula.Factored, typings{"right": {"(2t-13)(2t-7)"}, "form": {"(2t-10-3)(2t-10+3)"}, "wrong not-factored": {"(2t-10)²-9"}}},
		{"120*0.8^n", "", typings{"right": {"120·0.8ⁿ", "１２０・０．８＾ｎ"}, "unreadable": {"120·8^n/10^n"}}},
		{"1 - (1 - p)^(3*n)", "", typings{"brackets": {"1-(1-p)^3n", "1-(1-p)^3*n"}, "wrong": {"1-n(1-p)^3", "1-(1-p)^3 * n"}}},
		{"ln(h)/ln(2)", "", typings{"right": {"log h/log 2", "log_2 h", "log₂h", "log2(h)", "log(h, 2)"}, "doubtful": {"log h"}, "wrong": {"ln h"}}},
		{"v0*t", "", typings{"right": {"v0t", "v_0 t", "v₀t", "tv_{0}"}, "unreadable": {"vt"}}},
		{"sin(t)", "", typings{"doubtful": {"sin(t) + 1 + 10^30 cos(t) - 10^30 cos(-t)"}, "wrong": {"sin(t) + 10^-40"}}},

		{"t^2 + 2*t + 1", formula.Expanded, typings{
			"right":              {"t²+2t+1", "1+2t+t*t", "t^2+t*2+1", "(2t²+4t+2)/2"},
			"wrong not-expanded": {"(t+1)^2", "t(t+2)+1", "t²+t+t+1", "t²+(3-1)t+1", "t²+2t+3-2", "t³/t+2t+1", "t²+2t+1^2"},
		}},
		{"t + sqrt(3)*t", formula.Expanded, typings{"right": {"(1+√3)t", "√3t+t"}}},
		{"5*t*(4 - t)", formula.Factored, typings{
			"right":              {"5t(4-t)", "-5t(t-4)", "(4-t)*5t"},
			"wrong not-factored": {"20t-5t²", "5(4t-t²)", "1(20t-5t²)", "t(20t-5t²)/t"},
			"form":               {"t(20-5t)"},
		}},
		{"2*(t + 1)", formula.Factored, typings{"wrong not-factored": {"2t+2", "t+t+2", "2(t+2)-2"}}},
		{"(t - 1)^2", formula.Factored, typings{"right": {"(1-t)(1-t)"}, "wrong not-factored": {"t²-2t+1", "t(t-2)+1"}}},
		{"(t + 1)/t", formula.Fraction, typings{"right": {"(1+t)/t"}, "wrong not-fraction": {"1+1/t", "(t²+t)/t²", "1+t^-1", "(t²+t)t^-2"}, "form": {"(2t+2)/(2t)", "(t+1)t^-1"}}},
		{"600/(20 - 3*t)", formula.Fraction, typings{"form": {"600(20-3t)^-1", "600(20-3t)⁻¹"}, "wrong": {"600(20-3t)^-2"}}},
		{"cos(theta + x)", formula.Simplified, typings{"right": {"cos(x+θ)"}, "form": {"cosθcosx - sinθsinx"}}},

		{"5 - 2*t | 2 - 2*t", "", typings{
			"right": {"(5-2t, 2-2t)", "P(t) = (5 − 2t, 2 − 2t)", "（５－２ｔ、２－２ｔ）", "5-2t,2-2t", "[5-2t; 2-2t]", "<5-2t, 2-2t>", "x=5-2t, y=2-2t", "x(t) = 5-2t, y(t) = 2-2t",
				"(x, y) = (5-2t, 2-2t)", "(5,2)+t(-2,-2)", "(5, 2) - (2, 2)t", "(1-t)(5,2)+t(3,0)", "(5-2t 2-2t)", "(5-2t, 2-2t)^T", "P(5-2t, 2-2t)", "new Vector2(5-2*t, 2-2*t)"},
			"wrong":      {"(2-2t, 5-2t)", "(5, 2)"},
			"unreadable": {"5-2t", "(5-2t, 2-2t, 1)", "y=5-2t, x=2-2t", "(y, x) = (5-2t, 2-2t)", "(5,2)+t", "(5-2t, )"},
		}},
		{"5 - 2*t | 2 - 2*t", formula.Expanded, typings{"wrong not-expanded": {"(1-t)(5,2)+t(3,0)", "(5,2)+t((3,0)-(5,2))"}}},
		{"cos(theta) | sin(theta); -sin(theta) | cos(theta)", "", typings{
			"right": {"[cosθ, sinθ; -sinθ, cosθ]", "R = [[cos θ, sin θ], [-sin θ, cos θ]]", "[cos θ sin θ; -sin θ cos θ]", "(cosθ sinθ)(-sinθ cosθ)", "cosθ, sinθ\n-sinθ, cosθ",
				`\begin{pmatrix} \cos\theta & \sin\theta \\ -\sin\theta & \cos\theta \end{pmatrix}`},
			"wrong transposed": {"[cosθ, -sinθ; sinθ, cosθ]"},
			"unreadable":       {"[cosθ, sinθ, -sinθ, cosθ]", "[cosθ, sinθ; cosθ]", "[]"},
		}},
	} {
		b := formulaBlank(t, formulaOf(t, c.key, c.demand))
		for want, texts := range c.typed {
			for _, text := range texts {
				if r := mark.Text(b, text); verdictOn(r) != want {
					t.Errorf("for %s, %q is %s (%v), want %s", c.key, text, verdictOn(r), r.Err, want)
				}
			}
		}
	}
}

func TestAFormulasBoxesAndMistakes(t *testing.T) {
	t.Parallel()
	b := formulaBlank(t, formulaOf(t, "t/3 | 2^(n - 1)", formula.Expanded), answer.Mistake{Name: "tripled", Value: formulaOf(t, "3*t | 2^(n - 1)", "")})
	for want, boxes := range map[string][]string{
		"right":              {"x = t/3", "2^n/2"},
		"wrong tripled":      {"t+t+t", "2^(n-1)"},
		"wrong not-expanded": {"t - 2t/3", "2^(n-1)"},
		"wrong":              {"0.33t", "2^n"},
		"rounded":            {"0.33t", "2^(n-1)"},
		"brackets":           {"t/3", "2^n-1"},
		"incomplete":         {"t/3", " "},
		"unreadable":         {"t/3, 2^(n-1)", "1"},
	} {
		if r := mark.Fields(b, boxes); verdictOn(r) != want {
			t.Errorf("%q is %s (%v), want %s", boxes, verdictOn(r), r.Err, want)
		}
	}
}

// A sample is a formula's text, with its value worked out apart from the formula package.
type sample struct {
	text  string
	exact func(t, x *big.Rat) *big.Rat // nil at a pole
	rough func(t, x float64) float64
}

func combine(a sample, sign string, b sample) sample {
	return sample{"(" + a.text + ")" + sign + "(" + b.text + ")", func(t, x *big.Rat) *big.Rat {
		p, q := a.exact(t, x), b.exact(t, x)
		if p == nil || q == nil || sign == "/" && q.Sign() == 0 {
			return nil
		}
		return map[string]func(z, p, q *big.Rat) *big.Rat{"+": (*big.Rat).Add, "−": (*big.Rat).Sub, "": (*big.Rat).Mul, "/": (*big.Rat).Quo}[sign](new(big.Rat), p, q)
	}, func(t, x float64) float64 {
		p, q := a.rough(t, x), b.rough(t, x)
		return map[string]float64{"+": p + q, "−": p - q, "": p * q, "/": p / q}[sign]
	}}
}

func randomSample(r *rand.Rand, depth int, leaves []sample, signs ...string) sample {
	if depth == 0 || r.IntN(5) == 0 {
		return leaves[r.IntN(len(leaves))]
	}
	return combine(randomSample(r, depth-1, leaves, signs...), signs[r.IntN(len(signs))], randomSample(r, depth-1, leaves, signs...))
}

// compareWithEvaluation marks samples against those with the same values at some points, and against others.
func compareWithEvaluation(t *testing.T, draw func() sample, values func(sample) (string, bool)) {
	t.Helper()
	byValues, counts := map[string]sample{}, map[string]int{}
	var last sample
	var lastValues string
	for range 500 {
		s := draw()
		own, ok := values(s)
		if !ok {
			continue
		}
		b := formulaBlank(t, formulaOf(t, strings.ReplaceAll(s.text, "−", "-"), ""))
		expect := func(other sample, want string) {
			if counts[want]++; verdictOn(mark.Text(b, other.text)) != want {
				t.Errorf("for %s, %s is %+v, want %s", s.text, other.text, mark.Text(b, other.text), want)
			}
		}
		if twin, seen := byValues[own]; seen && twin.text != s.text {
			expect(twin, "right")
		}
		if lastValues != "" && lastValues != own {
			expect(last, "wrong")
		}
		byValues[own], last, lastValues = s, s, own
	}
	if counts["right"] < 50 || counts["wrong"] < 50 {
		t.Errorf("too few pairs were tried: %v", counts)
	}
}

func TestMarkingAgreesWithExactEvaluation(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(7, 1))
	leaves := []sample{
		{text: "t", exact: func(t, _ *big.Rat) *big.Rat { return t }},
		{text: "x", exact: func(_, x *big.Rat) *big.Rat { return x }},
		{text: "1", exact: func(_, _ *big.Rat) *big.Rat { return big.NewRat(1, 1) }},
		{text: "2t", exact: func(t, _ *big.Rat) *big.Rat { return new(big.Rat).Add(t, t) }},
	}
	compareWithEvaluation(t, func() sample { return randomSample(r, 2+r.IntN(2), leaves, "+", "−", "", "/") }, func(s sample) (string, bool) {
		a, b := s.exact(big.NewRat(1009, 7919), big.NewRat(-104729, 613)), s.exact(big.NewRat(-7907, 31), big.NewRat(211, 15013))
		return fmt.Sprint(a, b), a != nil && b != nil
	})
}

func TestMarkingAgreesWithEvaluationOfAngles(t *testing.T) {
	t.Parallel()
	const degree = math.Pi / 180
	r := rand.New(rand.NewPCG(7, 2))
	leaves := []sample{
		{text: "sin t", rough: func(t, _ float64) float64 { return math.Sin(t * degree) }},
		{text: "cos(t−90°)", rough: func(t, _ float64) float64 { return math.Sin(t * degree) }},
		{text: "2cos t", rough: func(t, _ float64) float64 { return 2 * math.Cos(t*degree) }},
		{text: "sin2t", rough: func(t, _ float64) float64 { return math.Sin(2 * t * degree) }},
		{text: "abs(x)", rough: func(_, x float64) float64 { return math.Abs(x) }},
		{text: "x", rough: func(_, x float64) float64 { return x }},
	}
	compareWithEvaluation(t, func() sample { return randomSample(r, 2, leaves, "+", "−", "") }, func(s sample) (string, bool) {
		at := func(t, x float64) int64 { return int64(math.Round(s.rough(t, x) * 1e6)) }
		return fmt.Sprint(at(37.1, 1.7), at(-211.3, -0.9), at(101.9, -2.3)), true
	})
}

func FuzzFormulas(f *testing.F) {
	for _, seed := range []string{"5-2t", "P(t)=(5,2)+t(-2,-2)", "[cosθ sinθ; 1 t]", "sin²t/√2h", "|t-|x||", "log_2 h^-n", "9^9^9", "9^(9^(9^9))", "((t+x+a+p+n+h+1)^64)^64",
		"1/(√2+√3+√5+√7+√11+√13+√17)", "√(99999999999999999999999999999999999999977)", strings.Repeat("sin(", 60), strings.Repeat("e^(", 19) + "t" + strings.Repeat(")", 19), strings.Repeat("t+", 1900) + "t", strings.Repeat("√", 1000) + "t"} {
		f.Add(seed)
	}
	blanks := []*question.Blank{formulaBlank(f, formulaOf(f, "t*(t + 1)", formula.Factored)), formulaBlank(f, formulaOf(f, "t | 2", formula.Expanded)), formulaBlank(f, formulaOf(f, "t | 2; x | sin(t)", ""))}
	f.Fuzz(func(t *testing.T, text string) {
		for _, b := range blanks {
			read, ok := mark.Text(b, text).Read.(answer.Formula)
			if !ok {
				continue
			}
			// What is shown back, and what is stored, must mean what was read.
			for _, written := range []string{answer.Plain(read), answer.Pretty(read)} {
				again, err := mark.ReadBox(blanks[0], 0, written)
				if read.Shape != answer.KindNumber || len(written) > 200 {
					continue
				}
				if err != nil || read.Equivalent(again.(answer.Formula)) == formula.No {
					t.Errorf("%q is written %q, which is read as %v, %v", text, written, again, err)
				}
			}
		}
	})
}
