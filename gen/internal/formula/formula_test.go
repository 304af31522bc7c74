package formula_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/formula"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/mathkit/exact"
)

var symbols = []formula.Symbol{{Name: "t"}, {Name: "a"}, {Name: "theta"}, {Name: "v_x"}, {Name: "x0"}, {Name: "dt"}}

func parse(t *testing.T, text string) *formula.Expr {
	t.Helper()
	e, err := formula.Parse(text, symbols)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return e
}

func TestExpand(t *testing.T) {
	t.Parallel()
	// Reference: SymPy's expand, with the terms in our order.
	for text, want := range map[string]string{
		"(t+1)^3":                        "t³ + 3t² + 3t + 1",
		"(1-t)^2*2 + 2(1-t)t*5 + t^2*3":  "2 + 6t − 5t²",
		"(t+a)(t-a)":                     "t² − a²",
		"(√2 t + 1)^2":                   "2t² + 2√2·t + 1",
		"(0.5t - 1)(t + 0.2)":            "0.5t² − 0.9t − 0.2",
		"(t + 1)/2 - t/3":                "t/6 + 1/2",
		"1/t + 1/(t+1)":                  "(2t + 1)/(t² + t)",
		"(cos(theta) + 1)(cos(theta)-1)": "cos²(θ) − 1",
		"t - t":                          "0",
	} {
		if got, ok := formula.Expand(parse(t, text)); !ok || got.Pretty() != want {
			t.Errorf("%s expands to %v, want %s", text, got.Pretty(), want)
		}
	}
	for _, text := range []string{"1/(t - t)", "((t + a + theta + dt + 1)^60)^60"} {
		if got, ok := formula.Expand(parse(t, text)); ok {
			t.Errorf("%s expands to %v", text, got)
		}
	}
}

// A built formula has its value, worked out step by step in floating point.
type built struct {
	*formula.Expr
	value float64
}

var point = formula.Point{"t": 0.7, "a": 1.3, "theta": 41, "v_x": -2.1, "x0": 3.3, "dt": 0.4}

func build(r *rand.Rand, depth int) built {
	if depth == 0 {
		root2, _ := exact.Sqrt(exact.Int(2))
		fraction, _ := exact.Frac(int64(r.IntN(9)-4), int64(r.IntN(4)+1))
		numbers := []exact.Number{fraction, fraction.Mul(root2), fraction.Add(root2)}
		if i := r.IntN(8); i < len(numbers) {
			return built{formula.Number(numbers[i], r.IntN(2) == 0), numbers[i].Float64()}
		}
		s := symbols[r.IntN(len(symbols))]
		return built{s.Expr(), point[s.Name]}
	}
	a, b := build(r, depth-1), build(r, r.IntN(depth))
	n := r.IntN(6) - 2
	switch r.IntN(11) {
	case 0:
		return built{formula.Add(a.Expr, b.Expr), a.value + b.value}
	case 1:
		return built{formula.Add(a.Expr, formula.Neg(b.Expr)), a.value - b.value}
	case 2:
		return built{formula.Div(a.Expr, b.Expr), a.value / b.value}
	case 3:
		return built{formula.Pow(a.Expr, formula.Number(exact.Int(int64(n)), false)), math.Pow(a.value, float64(n))}
	case 4:
		return built{formula.Pow(formula.Apply(formula.Abs, a.Expr), b.Expr), math.Pow(math.Abs(a.value), b.value)}
	case 5:
		return built{formula.Apply(formula.Cos, a.Expr), math.Cos(a.value * math.Pi / 180)}
	case 6:
		return built{formula.Apply(formula.Sqrt, a.Expr), math.Sqrt(a.value)}
	case 7:
		return built{formula.Apply(formula.Log, a.Expr, b.Expr), math.Log(a.value) / math.Log(b.value)}
	case 8:
		return built{formula.Pow(formula.E, a.Expr), math.Exp(a.value)}
	}
	return built{formula.Mul(a.Expr, b.Expr), a.value * b.value}
}

func TestTidyingWritingAndReadingKeepTheValue(t *testing.T) {
	t.Parallel()
	r, tried := rand.New(rand.NewPCG(3, 4)), 0
	reader := typed.FormulaReader{Reader: formula.Reader{Symbols: symbols}}
	for range 1500 {
		b := build(r, 1+r.IntN(4))
		if _, sharp := b.At(point); !sharp || math.IsNaN(b.value) || math.IsInf(b.value, 0) {
			continue
		}
		tried++
		forms := map[string]*formula.Expr{"built": b.Expr, "stored": parse(t, b.String())}
		forms["expanded"], _ = formula.Expand(b.Expr)
		for _, text := range []string{b.Pretty(), strings.NewReplacer(`\mathit{dt}`, "dt").Replace(b.TeX())} {
			var err error
			if forms[text], err = reader.Formula(text); err != nil && text == b.Pretty() {
				t.Errorf("%s is shown as what cannot be read: %v", b, err)
			} else if err != nil {
				delete(forms, text) // typeset maths needs fewer brackets than a line of text
			}
		}
		for how, e := range forms {
			if e == nil {
				continue
			}
			if got, sharp := e.At(point); sharp && !(math.Abs(got-b.value) <= 1e-7*(1+math.Abs(b.value))) {
				t.Errorf("%s (%s) is %v, want %v", b, how, got, b.value)
			}
		}
		if _, err := tex.MathML(b.TeX(), false); err != nil {
			t.Errorf("%s cannot be typeset: %v", b.TeX(), err)
		}
	}
	if tried < 800 {
		t.Errorf("only %d formulas had a value", tried)
	}
}

func TestSymbolsMustBeToldApart(t *testing.T) {
	t.Parallel()
	for names, sound := range map[string]bool{"t dt": true, "d t dt": false, "v v0 v_x": true, "v x v_x": false, "v0 v_0": false, "sin": false, "2t": false, "t T": true} {
		var given []formula.Symbol
		for name := range strings.FieldsSeq(names) {
			given = append(given, formula.Symbol{Name: name})
		}
		if err := formula.CheckSymbols(given); (err == nil) != sound {
			t.Errorf("%s: %v", names, err)
		}
	}
}

// BenchmarkHardestComparison measures answers that use up the limit of exact work.
func BenchmarkHardestComparison(b *testing.B) {
	key, _ := formula.Parse("t", symbols)
	for name, text := range map[string]string{
		"terms": "t + (t+a+theta+dt+1)^60 - (1+t+a+theta+dt)^60",
		"roots": "t + (√2t+√3a+√5dt+√7)^60 - (√7+√2t+√3a+√5dt)^60",
	} {
		got, _ := formula.Parse(text, symbols)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				formula.Equivalent(key, got, symbols)
			}
		})
	}
}
