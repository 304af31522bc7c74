package prob_test

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/prob"
	"pgregory.net/rapid"
)

var notations = []struct{ typed, plain, mean string }{
	{"3d6+2", "3d6+2", "12.5"},
	{" 3 D 6 + 2 ", "3d6+2", "12.5"},
	{"３Ｄ６　＋　２", "3d6+2", "12.5"},
	{"๓d๖", "3d6", "10.5"},
	{"d20", "d20", "10.5"},
	{"d%", "d%", "50.5"},
	{"0d6", "0d6", "0"},
	{"10000d1kh5000", "10000d1kh5000", "5000"},
	{"4d6kh3", "4d6kh3", "15869/1296"}, // by listing the 1296 rolls
	{"4d6K3", "4d6kh3", "15869/1296"},
	{"4d6dl1", "4d6dl1", "15869/1296"},
	{"2d20kl", "2d20kl", "7.175"}, // Σ k²/400
	{"2d20dh1", "2d20dh1", "7.175"},
	{"2d6>=8", "2d6 >= 8", "15/36"},
	{"２ｄ６≧８", "2d6 >= 8", "15/36"},
	{"2d6 == 7", "2d6 = 7", "1/6"},
	{"2d6 ≠ 7", "2d6 != 7", "5/6"},
	{"(d6>4)+(d6>4)", "(d6 > 4)+(d6 > 4)", "2/3"},
	{"10d100/10", "10d100/10", "50.5"},
	{"10d100／／10", "10d100//10", "50.05"},
	{"1d6ー1", "1d6-1", "2.5"},
	{"1d6 − −1", "1d6--1", "4.5"},
	{"-1d2//2", "-1d2//2", "-1"},
	{"1+2*3-4/2", "1+2*3-4/2", "5"},
	{"8/4/2", "8/4/2", "1"},
	{"(1d8+2)×1.5", "(1d8+2)*1.5", "9.75"},
	{"1d6x10", "1d6*10", "35"},
	{"0.1+0.2=0.3", "0.1+0.2 = 0.3", "1"},
	{"MAX(1,1d4-2)", "max(1, 1d4-2)", "5/4"},
	{"min(d6、d6、d6)", "min(d6, d6, d6)", "441/216"}, // Σ k³/216
}

func TestNotationAsPeopleTypeIt(t *testing.T) {
	t.Parallel()
	for _, c := range notations {
		dice := must(prob.ParseDice(c.typed))
		if dice.String() != c.plain {
			t.Errorf("%q is written %q, want %q", c.typed, dice, c.plain)
		}
		wantRat(t, "the mean of "+c.typed, must(dice.Dist()).Mean(), c.mean)
	}
}

var badNotations = map[string]string{
	"":                              "column 1: the expression stops short",
	"3d":                            "column 3: the expression stops short; add the number of sides",
	"3d6+":                          "column 5",
	"1 0d6":                         `column 3: "0" does not belong here`,
	"2d6 3":                         `column 5: "3"`,
	"2²":                            `column 2: "²"`,
	"1,5":                           `column 2: ","`,
	"1.2.3":                         `"1.2.3"`,
	".":                             `"."`,
	"NaN":                           `"nan"`,
	"3d6!!":                         `column 5: "!"`,
	"\xff":                          "column 1",
	"1.5d6":                         "must be a whole number",
	"3d0":                           "at least 1",
	"2d6kh3":                        "cannot keep or drop 3 of 2",
	"(1d6":                          `add ")"`,
	"max(2d6)":                      "a second value",
	"1<d6<4":                        "cannot be chained",
	"1d6/0":                         "column 4: the divisor can be 0",
	"1d6//(1d6-1)":                  "the divisor can be 0",
	"1d100/1d100":                   "// divides and rounds down",
	"1000000d1000000":               "the most it can be is 10000",
	"1d99999999999999999999":        "the most it can be is 1000000",
	"6000d6+6000d6":                 "more than 10000 dice",
	"9999999999999999":              "more than 15 digits",
	"999999999*999999999":           "more than 15 digits",
	strings.Repeat("(", 21) + "1":   "more than 20 deep",
	strings.Repeat("1+", 250) + "1": "the limit is 500",
}

func TestBadNotationSaysWhereAndWhy(t *testing.T) {
	t.Parallel()
	for typed, want := range badNotations {
		if _, err := prob.ParseDice(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParseDice(%q): %v, want an error with %q", typed, err, want)
		}
	}
}

// expression draws dice notation together with its distribution, found by
// listing every case in plain fractions.
func expression(t *rapid.T, depth int) (string, table) {
	if depth == 0 {
		if rapid.IntRange(0, 3).Draw(t, "constant") == 3 {
			text := rapid.SampledFrom([]string{"2", "-3", "0.5", "1.25"}).Draw(t, "number")
			return text, table{rat(text).String(): rat("1")}
		}
		n, sides, die := rapid.IntRange(1, 3).Draw(t, "n"), rapid.Int64Range(1, 4).Draw(t, "sides"), table{}
		for face := range sides {
			die.add(big.NewRat(face+1, 1), big.NewRat(1, sides))
		}
		k := n - rapid.IntRange(0, n-1).Draw(t, "dropped")
		if rapid.Bool().Draw(t, "lowest") {
			return fmt.Sprintf("%dd%dkl%d", n, sides, k), die.keep(n, 0, k)
		}
		return fmt.Sprintf("%dd%dkh%d", n, sides, k), die.keep(n, n-k, n)
	}
	when := func(signs ...int) func(z, x, y *big.Rat) *big.Rat {
		return func(z, x, y *big.Rat) *big.Rat {
			if slices.Contains(signs, x.Cmp(y)) {
				z.SetInt64(1)
			}
			return z
		}
	}
	floored := func(z, x, y *big.Rat) *big.Rat {
		z.Quo(x, y)
		return z.SetInt(new(big.Int).Div(z.Num(), z.Denom()))
	}
	operators := []struct {
		format string
		apply  func(z, x, y *big.Rat) *big.Rat
	}{
		{"(%s+%s)", (*big.Rat).Add}, {"(%s/%s)", (*big.Rat).Quo}, {"(%s//%s)", floored}, {"(%s-%s)", (*big.Rat).Sub},
		{"(%s*%s)", (*big.Rat).Mul}, {"max(%s,%s)", larger}, {"min(%s,%s)", smaller},
		{"(%s<%s)", when(-1)}, {"(%s<=%s)", when(-1, 0)}, {"(%s=%s)", when(0)},
		{"(%s>%s)", when(1)}, {"(%s>=%s)", when(0, 1)}, {"(%s!=%s)", when(-1, 1)},
	}
	op := operators[rapid.IntRange(0, len(operators)-1).Draw(t, "operator")]
	left, a := expression(t, rapid.IntRange(0, depth-1).Draw(t, "left"))
	right, b := expression(t, rapid.IntRange(0, depth-1).Draw(t, "right"))
	if strings.Contains(op.format, "/") && b["0/1"] != nil {
		return left, a
	}
	return fmt.Sprintf(op.format, left, right), a.pair(b, op.apply)
}

func TestExactAgainstListedAndSampled(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		text, want := expression(t, 2)
		dice, err := prob.ParseDice(text)
		if errors.Is(err, prob.ErrTooLarge) {
			t.Skip("the divisors have no small common multiple")
		}
		d := must(must(dice, err).Dist())
		want.check(t, text, d)
		e := prob.Experiment{Trials: 4000, Seed: rapid.Uint64().Draw(t, "seed")}
		for how, s := range map[string]prob.Sample{"in blocks": must(e.Roll(dice)), "one by one": must(e.Run(dice.Roll)), "drawn": must(e.Run(d.Draw))} {
			if fit, err := s.Fit(d); err == nil && !(fit.PValue > 1e-12) {
				t.Fatalf("%s %s does not fit: %+v", text, how, fit)
			}
		}
	})
}

func FuzzParseDice(f *testing.F) {
	for _, c := range notations {
		f.Add(c.typed)
	}
	for typed := range badNotations {
		f.Add(typed)
	}
	longNumber := regexp.MustCompile(`\d{3}`)
	f.Fuzz(func(t *testing.T, text string) {
		dice, err := prob.ParseDice(text)
		if err != nil {
			return
		}
		x := dice.Roll(rand.New(rand.NewPCG(1, 2)))
		again, err := prob.ParseDice(dice.String())
		if len(dice.String()) <= 500 && (err != nil || again.String() != dice.String() || again.Roll(rand.New(rand.NewPCG(1, 2))) != x) {
			t.Fatalf("%q is written %q, which reads back as %q, %v", text, dice, again, err)
		}
		s := must(prob.Experiment{Trials: 10}.Roll(dice))
		if longNumber.MatchString(dice.String()) {
			return // counting it exactly may take seconds
		}
		d, err := dice.Dist()
		if errors.Is(err, prob.ErrTooLarge) {
			return
		}
		possible := must(d, err).Outcomes()
		for _, x := range append(s.Outcomes(), x) {
			if _, ok := slices.BinarySearch(possible, x); !ok {
				t.Fatalf("%q rolled %v, which is not among its outcomes", text, x)
			}
		}
	})
}
