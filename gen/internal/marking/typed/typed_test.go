package typed

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/exact"
)

var anyBlank = Reader{Percent: true, Axes: "xy"}

// accepts checks that each of the spellings reads as the value it is listed under.
func accepts[T any](t *testing.T, read func(string) (T, error), spellings map[string][]string) {
	t.Helper()
	for want, texts := range spellings {
		for _, text := range texts {
			if got, err := read(text); err != nil || fmt.Sprint(got) != want {
				t.Errorf("%q = %v, %v, want %s", text, got, err, want)
			}
		}
	}
}

// refuses checks that each of the texts is refused for the reason it is listed under.
func refuses[T any](t *testing.T, read func(string) (T, error), reasons map[string][]string) {
	t.Helper()
	for want, texts := range reasons {
		for _, text := range texts {
			if got, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.40q = %v, %v, want an error with %q", text, got, err, want)
			}
		}
	}
}

func TestNumber(t *testing.T) {
	t.Parallel()
	accepts(t, Number, map[string][]string{
		"-7/2":          {"-3.5", "－３．５", "−3.5", "ー3.5", "ｰ3.5", "–3.5", "‐3.5", "ー３。５", "-3,5", "- 7 / 2", "7/-2", "-3½", "-3 ½", "\u200e-3.5\u00a0"},
		"3":             {"๓", "３", "x=3", "ｘ＝３", "=3", "+3", "3.", "03", "答え＝3", "|v| = 3", "t ≈ 3", "P(A) = 3", "V[X] = 3", "√9", "9^(1/2)", "'3", `="3"`, "3\r\n"},
		"4":             {"2²", "2^2", "2**2", "(-2)²", "2×2", "8÷2", "2(1+1)", "1 + 3"},
		"-4":            {"-2²", "1 -5"},
		"1/2":           {"½", "1/2", "１／２", "๑/๒", ".5", "0,5", "2⁻¹", "2^-1", "50 %", "1⁄2", `\frac{1}{2}`, `$\dfrac{1}{2}$`},
		"3/2":           {"1,5", "1½", "1+1/2", "1.500"},
		"1/8":           {"0,125"},
		"1/3":           {"100/3%"},
		"1/20":          {"5%", "５％", "5.00E-02", "5e-2", "5,00E-02", "5×10⁻²", "20%×25%"},
		"2469/2":        {"1,234.5", "1.234,5", "1\u00a0234,50"},
		"1/252":         {"1/252"},
		"1234567":       {"1,234,567", "1,234,567.00", "1.234567E+06"},
		"sqrt(3)/2":     {"√3/2", "sqrt(3)/2", "SQRT(3)/2", "√(3)/2", "√ 3 / 2", "ルート3/2", "(1/2)√3", "½√3", "1/2*√3", "√(3/4)", "3/(2√3)", "cos 30° = √3/2"},
		"2*sqrt(3)":     {"2√3", "2 √3", "2sqrt3", "2*sqrt(3)", "√12", "√2√6", "6/√3"},
		"1/2+sqrt(3)/2": {"(1+√3)/2", "（１＋√３）／２", "{1 + √3}/2", "1/2+sqrt(3)/2"},
	})
	refuses(t, Number, map[string][]string{
		"could be 1234 or 1.234":      {"1,234"},
		"side by side":                {"1 1/2", "1 00", "(1)2"},
		"fraction bar":                {"1/2√3", "6/2(1+2)"},
		"negative number in brackets": {"(7)", "(1,234.25)"},
		"the blank has none":          {"3 m", "3°", "3度", "3 องศา"},
		"divides twice":               {"1/2/3"},
		"one percentage":              {"10%/50%"},
		"more than one number":        {"1, 5", "1、5", "(1,5)", "1\n5", "1,2,3"},
		"not understood":              {"NaN", "Inf", "0x10", "2x=6", "x²=9", "1/2=0.5", "±3", "1・2", "2·5", "0.333...", "2π", "1:2", "2^3^2", "--1", "一", "1\xff", "1e", "."},
		"is missing":                  {"-", "x=", "√", "(1", "1+"},
		"closes no bracket":           {"1)", "(1]"},
		"division by zero":            {"1/0", "0^-1"},
		"no square root":              {"√(-1)"},
		"cannot be written":           {"2^(1/3)", "√(1+√2)"},
		"too large":                   {"9^99999999", "1e999", "1e99999", "(9^99)^99", "√123456789012345678901", "1/(√2+√3+√5+√7+√11)"},
		"20 deep":                     {strings.Repeat("(", 21) + "1" + strings.Repeat(")", 21)},
		"4000 bytes":                  {strings.Repeat("1", 4001)},
		"error message":               {"#NAME?", "#DIV/0!", "#####"},
	})
}

func TestVector(t *testing.T) {
	t.Parallel()
	accepts(t, anyBlank.Vector, map[string][]string{
		"(1, 2)": {"(1, 2)", "（１，２）", "(๑,๒)", "1,2", "1 2", "1\t2", "[1; 2]", "1\r\n2", "（１、２）", "「１、２」", "<1, 2>", "⟨1, 2⟩", "[[1], [2]]", "[[1, 2]]",
			"P'(1, 2)", "P′（1，2）", "P' = (1, 2)", "(x, y) = (1, 2)", "x=1, y=2", "(x' = 1, y' = 2)", "(1, 2)ᵀ", "(1, 2).", "(1, 2,)", "1,\n2"},
		"(1, -2)":                {"1 -2", "(1,-2)", "(1, - 2)", "(1, 1 - 3)", "(1, 1-3)"},
		"(100, 200)":             {"(100,200)"},
		"(3/2, 5/2)":             {"(1,5; 2,5)", "(1.5, 2.5)", "3/2 5/2"},
		"(1+sqrt(3), 0, 1/2)":    {"(1 + √3, 0, ½)", "[(1 + √3) 0 50%]", "1+√3 0 1/2"},
		"(sqrt(2)/2, 2*sqrt(3))": {"((√2)/2, 2 √3)", "(sqrt(2)/2, sqrt(12))"},
	})
	refuses(t, anyBlank.Vector, map[string][]string{
		"one entry or two":         {"(1 -2, 3)"},
		"stands alone":             {"(1 - 2 3)", "1 + √3 2"},
		"inside a number":          {"(1,5, 2,5)", "(1,234, 5)"},
		"end of the number before": {"(1,000)"},
		"side by side":             {"1,5 2,5"},
		"axes are not":             {"y=5, x=7"},
		"at least two":             {"7.5", "(7)", "()"},
		"entry 2: a number is":     {"(1,,3)"},
		"more than one number":     {"(1, 2), (3, 4)", "2(1, 2)", "-(1, 2)"},
	})
}

func TestMatrix(t *testing.T) {
	t.Parallel()
	accepts(t, anyBlank.Matrix, map[string][]string{
		"[2, 0, 0; 0, 3, 0; 5, -1, 1]": {
			"[2 0 0; 0 3 0; 5 -1 1]", "2,0,0;0,3,0;5,-1,1;", "M = [[2, 0, 0], [0, 3, 0], [5, -1, 1]]", "{{2,0,0},{0,3,0},{5,-1,1}}",
			"(2 0 0)(0 3 0)(5 -1 1)", "2\t0\t0\r\n0\t3\t0\r\n5\t-1\t1\r\n", "[2 0 0;\n 0 3 0;\n 5 -1 1]", "[[2 0 0]\n [0 3 0]\n [5 -1 1]]",
			"［２　０　０；０　３　０；５　ー１　１］", "2, 0, 0,\n0, 3, 0,\n5, -1, 1",
		},
		"[1; 2]": {"[1; 2]", "[[1], [2]]"},
		"[1, 2]": {"[1 2]", "[[1, 2]]"},
	})
	refuses(t, anyBlank.Matrix, map[string][]string{
		"row 2 of the matrix": {"[1 2; 3]"},
		"where its rows end":  {"1;2\n3;4"},
		"empty":               {"[]"},
		"side by side":        {"[1 2, 3 4]"},
		"entry":               {"[1 2; 3 4]^T"},
	})
}

func TestCells(t *testing.T) {
	t.Parallel()
	accepts(t, anyBlank.Cells, map[string][]string{
		"[[0 0] [1 -1]]": {"(0, 0), (1, -1)", "(0,0)(1,-1)", "[(0, 0), (1, -1)]", "(0,0)→(1,-1)", "(0,0) -> (1,-1)", "0,0; 1,-1", "0 0\n1 -1", "（０，０）、（１，－１）"},
		"[[3 4]]":        {"(3, 4)", "[(3, 4)]"},
		"[]":             {"[]"},
	})
	refuses(t, anyBlank.Cells, map[string][]string{
		"cell 2 is not a pair": {"(1, 2), (3, 4, 5)"},
		"cell 1 is not a pair": {"1, 2, 3, 4"},
		"whole numbers":        {"(1.5, 2)", "(1e12, 0)"},
	})
}

func TestList(t *testing.T) {
	t.Parallel()
	for text, want := range map[string][]string{
		"(1, 2), 5; true":     {"(1, 2)", "5", "true"},
		"プレイヤー、（１，２）；壁":       {"プレイヤー", "（１，２）", "壁"},
		"a, , c,\r\n\r\nd; e": {"a", "", "c", "d", "e"},
		"[1 2\n3 4]":          {"[1 2\n3 4]"},
	} {
		if got, err := List(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("List(%q) = %q, %v, want %q", text, got, err, want)
		}
	}
}

func failures(text string) []error {
	_, number := Number(text)
	_, vector := anyBlank.Vector(text)
	_, matrix := anyBlank.Matrix(text)
	_, cells := anyBlank.Cells(text)
	_, list := List(text)
	return []error{number, vector, matrix, cells, list}
}

func TestDatesAndBlanksHaveTheirOwnErrors(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		"1-Feb", "02-Jan", "Jan-52", "1-Feb-26", "February 1, 2026", "2月1日", "２０２６年１月２日", "令和8年1月2日", "R8.1.2", "1/2/2026", "1/2/26",
		"2026/1/2", "2026-01-02", "2026-01-02 00:00:00", "2026-01-02T00:00:00Z", "1/2/2026 0:00", "01.02.2026", "01-02-26", "01/02",
		"1-ก.พ.", "ม.ค.-52", "๑ ก.พ. ๒๕๖๙", "1 กุมภาพันธ์ 2569", "1/2/2569",
	} {
		for _, err := range failures(text) {
			if date, ok := errors.AsType[*DateError](err); !ok || date.Text != text {
				t.Errorf("%q: error %v, want a DateError", text, err)
			}
		}
	}
	for _, text := range []string{"", " \u3000\r\n", "\ufeff"} {
		for _, err := range failures(text) {
			if !errors.Is(err, ErrEmpty) {
				t.Errorf("%q: error %v, want ErrEmpty", text, err)
			}
		}
	}
}

// A key's own answers must read back, however the key writes them.
func TestWrittenValuesReadBack(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(5, 6))
	random := func() (x exact.Number) {
		for range r.IntN(4) {
			coefficient, _ := exact.Frac(r.Int64N(81)-40, r.Int64N(12)+1)
			root, _ := exact.Sqrt(exact.Int(r.Int64N(6) + 1))
			x = x.Add(coefficient.Mul(root))
		}
		return x
	}
	for range 300 {
		x, v := random(), exact.Vec{random(), random(), random()}
		m := exact.Matrix{v, {random(), random(), x}}
		accepts(t, Number, map[string][]string{x.String(): {x.String(), x.TeX()}, x.Round(3).String(): {x.Decimal(3)}})
		accepts(t, anyBlank.Vector, map[string][]string{v.String(): {v.String(), v.TeX()}})
		accepts(t, anyBlank.Matrix, map[string][]string{m.String(): {m.String(), strings.ReplaceAll(m.String(), ",", "")}})
	}
}

func FuzzReaders(f *testing.F) {
	for _, seed := range []string{"x=(1+√3)/2", "P'(7, 5)", "[2 0; 5 -1]", "(0,0)→(1,1)", "1-ก.พ.", `\frac{1}{2}^-2`, "１，５％", "1½²", "-i+8j", "4分の1", "the 3rd line", "2万5千本"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		failures(text)
		Decimals(text)
		for _, r := range []Reader{{Unit: "%"}, {Unit: "°", Axes: "xyz"}, {Name: "x", Count: true}} {
			_, _ = r.Number(text)
			_, _ = r.Vector(text)
		}
		if x, err := Number(text); err == nil {
			if again, err := Number(x.String()); !again.Equal(x) && !errors.Is(err, exact.ErrTooLarge) {
				t.Errorf("%q is %v, which reads back as %v, %v", text, x, again, err)
			}
		}
	})
}
