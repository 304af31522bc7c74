package prob_test

import (
	"errors"
	"fmt"
	"math/big"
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
	{"3d6!=7", "3d6 != 7", "201/216"},
	{"3d6! = 7", "3d6! = 7", "15/216"}, // no die can have exploded
	{"3D6!==7", "3d6! = 7", "15/216"},
	{"1d6!x2", "1d6!*2", "8.4"},
	{"4df", "4dF", "0"},
	{"2dFk", "2dFkh", "4/9"},
	{"2d6r2r1", "2d6r2r1", "9"},
	{"2d6RO≦2", "2d6ro<=2", "25/3"},
	{"1d6r6!", "1d6r6!", "3"},
	{"1d2ro1!", "1d2ro1!", "7"}, // 1 + 2 for each of 3 explosions on average
	{"ｕｎｔｉｌ（０。５％）", "until(0.5%)", "200"},
	{"Until( 1/4096 )", "until(1/4096)", "4096"},
	{"until(50 %, pity = 3)", "until(50%, pity=3)", "7/4"},
	{"x=d6;x==x//2*2", "x = d6; x == x//2*2", "1/2"},
	{"hits(d6=6, 50%)", "hits(d6 = 6, 50%)", "1/12"},
	{"until(0%, step = 50%, soft = 3)", "until(0%, step=50%, soft=3)", "3.5"},
	{"until(0%,pity=7)", "until(0%, pity=7)", "7"},
	{"until(100%)+collect(1)+0d6!", "until(100%)+collect(1)+0d6!", "2"},
	{"hits(p=5%, n=20)", "hits(p=5%, n=20)", "1"},
	{"hits(3,100%)+hits(3,0)", "hits(3, 100%)+hits(3, 0)", "3"},
	{"hits(1d6,1d2/4)", "hits(1d6, 1d2/4)", "21/16"},
	{"draw(๕,of=๑๐,good=๕)", "draw(5, of=10, good=5)", "2.5"},
	{"n=1d3;draw(1,good=n,of=n+1)", "n = 1d3; draw(1, good=n, of=n+1)", "23/36"},
	{"table(0：70、10：25、250：5)", "table(0:70, 10:25, 250:5)", "15"},
	{"table(-1.5:25%, 2d6:75%)", "table(-1.5:25%, 2d6:75%)", "39/8"},
	{"b=1d2-1; table(5:b, 9:1-b)", "b = 1d2-1; table(5:b, 9:1-b)", "7"},
	{"(1d4)d6", "(1d4)d6", "8.75"},
	{"N=3;S=4;NdSx2", "n = 3; s = 4; (n)d(s)*2", "15"},
	{"k=1; 2d2khk", "k = 1; 2d2kh(k)", "7/4"},
	{"a=d2;b=a+d2;a*b+b*a", "a = d2; b = a+d2; a*b+b*a", "9.5"}, // 2 (E[a²] + 1.5²)
	{"min(d6,2,100)", "min(d6, 2, 100)", "11/6"},
	{"x=d6;x-x;", "x = d6; x-x", "0"},
	{"x=d6;x=3", "x = d6; x = 3", "1/6"},
	{"hp_1=d4;def=d4;dmg=hp_1*def;dmg-hp_1*def", "hp_1 = d4; def = d4; dmg = hp_1*def; dmg-hp_1*def", "0"},
	{"ダメージ＝２ｄ６；防御＝１ｄ４；ダメージ－防御ー１", "ダメージ = 2d6; 防御 = 1d4; ダメージ-防御-1", "3.5"},
	{"โจมตี=d2;โจมตี*โจมตี", "โจมตี = d2; โจมตี*โจมตี", "2.5"},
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
	"":                                    "column 1: the expression stops short",
	"3d":                                  "column 3: the expression stops short; add the number of sides",
	"3d6+":                                "column 5",
	"1 0d6":                               `column 3: "0" does not belong here`,
	"2d6 3":                               `column 5: "3"`,
	"2²":                                  `column 2: "²"`,
	"1,5":                                 `column 2: ","`,
	"1.2.3":                               `"1.2.3"`,
	".":                                   `"."`,
	"NaN":                                 `"nan"`,
	"3d6!!":                               `column 5: "!"`,
	"\xff":                                "column 1",
	"1.5d6":                               "must be a whole number",
	"3d0":                                 "at least 1",
	"2d6kh3":                              "cannot keep or drop 3 of 2",
	"(1d6":                                `add ")"`,
	"max(2d6)":                            "a second value",
	"1<d6<4":                              "cannot be chained",
	"1d6/0":                               "column 4: the divisor can be 0",
	"1d6//(1d6-1)":                        "the divisor can be 0",
	"1d100/1d100":                         "// divides and rounds down",
	"1000000d1000000":                     "the most it can be is 10000",
	"1d99999999999999999999":              "the most it can be is 1000000",
	"6000d6+6000d6":                       "more than 10000 dice",
	"9999999999999999":                    "more than 15 digits",
	"999999999*999999999":                 "more than 15 digits",
	"2+1d1!":                              "column 3: every throw explodes",
	"1d2r1!":                              "column 1: every throw explodes",
	"2+1d1r1":                             "column 3: every face is rerolled",
	"1d(1d6)!":                            "every throw explodes",
	"2d6r7":                               "no face 7",
	"2d6r":                                "add the face",
	"2d6r(d2)":                            "expected the face",
	"2d6r<3":                              "column 4: r< means",
	"2d6r1ro2":                            "column 6: r rerolls",
	"4dF!":                                "column 4: Fate",
	"1+until(0%)":                         "column 9: with a chance of 0",
	"until(0%, soft=3, step=0)":           "never ends",
	"until((1d6-1)%)":                     "never ends",
	"until(101%)":                         "column 7: the chance comes to 101%",
	"until(5)":                            "500%",
	"hits(3, -1%)":                        "column 9: the chance comes to -1%",
	"until(5%, soft=2, step=200%)":        "column 24: step comes to 200%",
	"min(until(1%), 1,000)":               "column 16: 1,000 may be one number or two",
	"until(1/8,192)":                      "column 11: this is one value too many",
	"until(5%, pity 30)":                  "column 16: pity needs =",
	"until(5%, pity:30)":                  "column 15: pity needs =",
	"until(d6=6, pity=10)":                "column 7: a comparison here would be rolled once, and not on each try; write its chance instead, as 1/6",
	"hit = d20>=15; hits(5, hit)":         "as 3/10",
	"until(1d2! > 1d2!)":                  "as 33.3333%",
	"hits(5%, 20)":                        "whole number, as in hits(20, 5%)",
	"hp = 10; hp = hp-1d6":                `column 10: "hp" cannot be given a new value`,
	"until(5%, soft=3)":                   "soft and step go together",
	"until(5%, pity=0)":                   "pity comes to 0; it must be at least 1",
	"until(5%, pitty=9)":                  `column 11: there is no argument "pitty"`,
	"until(5%, p=5%)":                     "p is given twice",
	"until(5%, pity=9, 3)":                "column 19: this is one value too many",
	"until(5% pity=9)":                    `column 10: "pity" does not belong`,
	"until(1/9999999)":                    "one trial would take too long",
	"1d1000000r<=999999":                  "one trial would take too long",
	"until(0, soft=1, step=0.000000001%)": "one trial would take too long",
	"draw(until(50%, pity=500), 5, 200)":  "cannot draw 201 of 200",
	"9//(200-until(50%, pity=500))":       "the divisor can be 0",
	"until 5%":                            `expected "("`,
	"untl(5%)":                            `no function "untl"`,
	"hits(20)":                            "column 8: p is missing",
	"hits(1d6/2, 5%)":                     "column 6: n comes to 0.5",
	"hits(2*1d3/4+0.5, 5%)":               "n comes to 1.5",
	"hits(until(50%)*2/2, 5%)":            "may not be a whole number",
	"draw(11, good=5, of=10)":             "column 6: cannot draw 11 of 10",
	"draw(5, 10, 5)":                      "column 9: there cannot be 10 good",
	"collect(0)":                          "at least 1",
	"(1d4-2)d6":                           "the number of dice comes to -1",
	"table(1, 2)":                         "a colon and a weight",
	"table(1:0)":                          "can all be 0",
	"table(1:2, 2:1d3-2)":                 "column 14: a weight can be below 0",
	"table(1:70%, 2:25%)":                 "add up to 95%",
	"table(1:150%, 2:1)":                  "column 9: the chance comes to 150%",
	"atk = 2d6; atk-def":                  `column 16: the name "def" is unknown`,
	"m = 1; dmg":                          `the name "dmg" is unknown`,
	"a = a+1; a":                          `column 5: the name "a" is unknown`,
	"atk = 2d6":                           "no result follows",
	"a = 1; a = 2; a":                     `column 8: the name "a" has a value already`,
	"d1 = d6; d1":                         `"d1" means dice`,
	"x = d6; 2x+1":                        `column 10: "x" does not belong`,
	"x = d6; 1/(x-3)":                     "the divisor can be 0",
	"1//(until(5%)-3)":                    "the divisor can be 0",
	"100/until(5%)":                       "use //",
	strings.Repeat("(", 21) + "1":         "more than 20 deep",
	strings.Repeat("1+", 250) + "1":       "the limit is 500",
}

func TestBadNotationSaysWhereAndWhy(t *testing.T) {
	t.Parallel()
	for typed, want := range badNotations {
		var placed *prob.NotationError
		if _, err := prob.ParseDice(typed); !errors.As(err, &placed) || !strings.Contains(err.Error(), want) {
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
