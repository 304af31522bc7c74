package exact

import (
	"errors"
	"math"
	"math/big"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sure[T any](value T, ok bool) T {
	if !ok {
		panic("no result")
	}
	return value
}

func num(text string) Number { return must(Parse(text)) }

// rootSum returns the sum of the square roots of the first n primes.
func rootSum(n int) (sum Number) {
	for p := int64(2); n > 0; p++ {
		if big.NewInt(p).ProbablyPrime(0) {
			sum, n = sum.Add(must(Sqrt(Int(p)))), n-1
		}
	}
	return sum
}

func TestDecimal(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		x      string
		places int
		want   string
	}{
		{"-0.001", 2, "0.00"}, {"-1/8", 2, "-0.13"}, {"2.675", 2, "2.68"}, {"0", 3, "0.000"},
		{"1/2", 0, "1"}, {"-1/2", 0, "-1"}, {"5/2", 0, "3"}, {"-0.4", 0, "0"}, {"9.995", 2, "10.00"},
		{"1250", -2, "1300"}, {"-49", -2, "0"}, {"-sqrt(3)/2", 3, "-0.866"},
		{"sqrt(2)", 30, "1.414213562373095048801688724210"}, // 1.41421356237309504880168872420969…
		// A hair below one half: 1e20 × √2 is 141421356237309504880.1688724209698078569671875376…
		{"1e20*sqrt(2)-141421356237309504879.6688724209698078569671876", 0, "0"},
		{"1e20*sqrt(2)-141421356237309504879.6688724209698078569671875", 0, "1"},
		{"7", math.MinInt, "0"},
	} {
		x := num(c.x)
		if got := x.Decimal(c.places); got != c.want || !x.Round(c.places).Equal(num(c.want)) {
			t.Errorf("%s to %d places = %s and %v, want %s", c.x, c.places, got, x.Round(c.places), c.want)
		}
	}
}

func TestZeroHasNoSign(t *testing.T) {
	t.Parallel()
	for _, x := range []Number{sure(Sin(Int(0))).Neg(), sure(Cos(Int(90))), num("-0"), num("sqrt(8)-2*sqrt(2)"), {}} {
		if x.String() != "0" || x.TeX() != "0" || math.Signbit(x.Float64()) || !x.IsZero() || len(x.Terms()) != 0 {
			t.Errorf("%#v is not a plain 0", x)
		}
	}
}

func TestTeX(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"-7":                   `-7`,
		"-1/3":                 `-\frac{1}{3}`,
		"-sqrt(2)":             `-\sqrt{2}`,
		"11*sqrt(2)":           `11\sqrt{2}`,
		"-3*sqrt(2)/4":         `-\frac{3\sqrt{2}}{4}`,
		"1+sqrt(3)":            `1 + \sqrt{3}`,
		"-1+sqrt(3)":           `\sqrt{3} - 1`,
		"-1-sqrt(3)":           `-1 - \sqrt{3}`,
		"1/2+sqrt(3)/4":        `\frac{1}{2} + \frac{\sqrt{3}}{4}`,
		"-sqrt(2)/4+sqrt(6)/4": `\frac{\sqrt{6} - \sqrt{2}}{4}`,
		"-1/2-3*sqrt(3)/2":     `-\frac{1 + 3\sqrt{3}}{2}`,
		"1e20":                 `100000000000000000000`,
	} {
		if got := num(text).TeX(); got != want {
			t.Errorf("%s in TeX = %s, want %s", text, got, want)
		}
	}
}

func TestSqrt(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"0": "0", "1/2": "sqrt(2)/2", "1e101": "1" + strings.Repeat("0", 50) + "*sqrt(10)",
		"3+2*sqrt(2)": "1+sqrt(2)", "3-2*sqrt(2)": "-1+sqrt(2)", "2+sqrt(3)": "sqrt(2)/2+sqrt(6)/2",
		"6+2*sqrt(2)+2*sqrt(3)+2*sqrt(6)": "1+sqrt(2)+sqrt(3)",
		"3000018000027":                   "1000003*sqrt(3)",
		"1000009000027000027":             "1000003*sqrt(1000003)",
		"618970019642690137449562111":     "sqrt(618970019642690137449562111)", // the prime 2⁸⁹ − 1
	} {
		if got, err := Sqrt(num(text)); err != nil || got.String() != want {
			t.Errorf("√(%s) = %v, %v, want %s", text, got, err, want)
		}
	}
}

func TestNoResult(t *testing.T) {
	t.Parallel()
	twoLargePrimes := num("618970019642690137449562111").Mul(num("2305843009213693951"))
	for i, c := range []struct{ got, want error }{
		{failure(Sqrt(Int(-1))), ErrNegativeRoot},
		{failure(Sqrt(num("1-sqrt(2)"))), ErrNegativeRoot},
		{failure(Sqrt(num("sqrt(2)"))), ErrNoClosedForm},
		{failure(Sqrt(num("2+sqrt(2)"))), ErrNoClosedForm},
		{failure(Sqrt(num("3+sqrt(2)"))), ErrNoClosedForm},
		{failure(Sqrt(twoLargePrimes)), ErrTooLarge},
		{failure(Sqrt(num("1e999+1"))), ErrTooLarge},
		{failure(Sqrt(rootSum(40))), ErrTooLarge},
		{failure(Int(0).Pow(-1)), ErrDivideByZero},
		{failure(Int(2).Pow(math.MaxInt)), ErrTooLarge},
		{failure(Int(2).Pow(math.MinInt)), ErrTooLarge},
		{failure(rootSum(40).Pow(100)), ErrTooLarge},
		{failure(Parse("1/0")), ErrDivideByZero},
		{failure(Parse("1e1001")), ErrTooLarge},
		{failure(Parse(strings.Repeat("+1", 300))), ErrTooLarge},
		{failure(Parse(strings.Repeat("1", 200_000))), ErrTooLarge},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("case %d: error %v, want %v", i, c.got, c.want)
		}
	}
	for _, text := range []string{"", "-", ".", "1 + 2", "NaN", "0x10", "1_000", "1e", "2sqrt(2)", "sqrt(2", "1/-2", "1/2/3", "--1"} {
		if x, err := Parse(text); err == nil {
			t.Errorf("Parse(%q) = %v, want an error", text, x)
		}
	}
	if _, ok := Frac(1, 0); ok {
		t.Error("1/0 has a value")
	}
}

func TestDivisorsWithManyRoots(t *testing.T) {
	t.Parallel()
	if six := rootSum(6); !sure(Int(1).Div(six)).Mul(six).Equal(Int(1)) {
		t.Error("the reciprocal of six roots is wrong")
	}
	for _, divisor := range []Number{{}, rootSum(7), rootSum(200)} {
		if x, ok := Int(1).Div(divisor); ok || !x.IsZero() {
			t.Errorf("1/(%v) = %v, %v, want no result", divisor, x, ok)
		}
	}
}

func TestTrigonometryAgreesWithFloats(t *testing.T) {
	t.Parallel()
	for degrees := int64(-750); degrees <= 750; degrees += 5 {
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		for name, c := range map[string]struct {
			f       func(Number) (Number, bool)
			want    float64
			defined bool
		}{"sin": {Sin, sin, true}, "cos": {Cos, cos, true}, "tan": {Tan, sin / cos, math.Abs(cos) > 1e-9}} {
			got, ok := c.f(Int(degrees))
			if ok != (c.defined && degrees%15 == 0) || ok && !(math.Abs(got.Float64()-c.want) < 1e-12) {
				t.Errorf("%s %d° = %v, %v, want %v", name, degrees, got, ok, c.want)
			}
		}
	}
	if got := sure(Sin(num("-36e30+30"))); got.String() != "1/2" {
		t.Errorf("sine after many turns = %v, want 1/2", got)
	}
	if _, ok := Sin(num("15/2")); ok {
		t.Error("sin 7.5° has an exact value")
	}
}

func TestCallersCannotChangeANumber(t *testing.T) {
	t.Parallel()
	n := new(big.Int).Lsh(big.NewInt(1), 70)
	x := FromBigInt(n)
	n.SetInt64(1)
	sure(x.BigInt()).SetInt64(2)
	sure(x.Rat()).SetInt64(3)
	x.Terms()[0].Coefficient.SetInt64(4)
	x.Terms()[0].Radicand.SetInt64(5)
	if x.String() != "1180591620717411303424" {
		t.Errorf("2⁷⁰ became %v", x)
	}
}

func TestSmallNumbersAllocateNothing(t *testing.T) {
	var result Number
	allocs := testing.AllocsPerRun(100, func() {
		third, _ := Frac(1, 3)
		result, _ = third.Add(Int(2)).Mul(third).Sub(Int(5)).Abs().Div(Int(-7))
		result, _ = result.Round(2).Pow(2)
	})
	if allocs != 0 || result.String() != "9/25" { // |7/9 − 5| / −7 is −0.603…
		t.Errorf("%v allocations and %v, want none and 9/25", allocs, result)
	}
}

// BenchmarkFraction compares the small-number path with math/big on the same sum.
func BenchmarkFraction(b *testing.B) {
	b.Run("exact", func(b *testing.B) {
		x, y := num("2/3"), num("-5/7")
		for b.Loop() {
			x.Mul(y).Add(x)
		}
	})
	b.Run("big.Rat", func(b *testing.B) {
		x, y, z := big.NewRat(2, 3), big.NewRat(-5, 7), new(big.Rat)
		for b.Loop() {
			z.Mul(x, y).Add(z, x)
		}
	})
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"0", "-1.5e-3", "1/2+3*sqrt(12)/4-sqrt(2)", "9223372036854775808"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		x, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(x.String()); !errors.Is(err, ErrTooLarge) && !again.Equal(x) {
			t.Errorf("%q is %v, which reads back as %v, %v", text, x, again, err)
		}
	})
}
