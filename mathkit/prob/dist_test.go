package prob_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"example.com/dotcross/mathkit/prob"
	"pgregory.net/rapid"
)

// A table is the second method for these tests: a distribution kept as plain
// fractions, and combined by listing every case.
type table map[string]*big.Rat

func (tb table) add(x, p *big.Rat) {
	if p.Sign() == 0 {
		return
	}
	if tb[x.String()] == nil {
		tb[x.String()] = new(big.Rat)
	}
	tb[x.String()].Add(tb[x.String()], p)
}

func (tb table) pair(other table, op func(z, x, y *big.Rat) *big.Rat) table {
	out := table{}
	for x, p := range tb {
		for y, q := range other {
			out.add(op(new(big.Rat), rat(x), rat(y)), new(big.Rat).Mul(p, q))
		}
	}
	return out
}

// keep lists every roll of n dice, and sums places from to to of the sorted faces.
func (tb table) keep(n, from, to int) table {
	out := table{}
	var roll func(faces []*big.Rat, p *big.Rat)
	roll = func(faces []*big.Rat, p *big.Rat) {
		if len(faces) < n {
			for x, q := range tb {
				roll(append(slices.Clone(faces), rat(x)), new(big.Rat).Mul(p, q))
			}
			return
		}
		slices.SortFunc(faces, (*big.Rat).Cmp)
		sum := new(big.Rat)
		for _, face := range faces[from:to] {
			sum.Add(sum, face)
		}
		out.add(sum, p)
	}
	roll(nil, rat("1"))
	return out
}

func (tb table) check(t rapid.TB, what string, d prob.Dist) {
	t.Helper()
	if got := d.Outcomes(); len(got) != len(tb) || !slices.IsSorted(got) {
		t.Fatalf("%s has outcomes %v, want those of %v in order", what, got, tb)
	}
	mean, square := new(big.Rat), new(big.Rat)
	for x, p := range tb {
		if got := d.Exactly(prob.Float(rat(x))); got.Cmp(p) != 0 {
			t.Fatalf("%s: P(%s) = %v, want %v", what, x, got, p)
		}
		term := new(big.Rat).Mul(rat(x), p)
		mean.Add(mean, term)
		square.Add(square, term.Mul(term, rat(x)))
	}
	variance := square.Sub(square, new(big.Rat).Mul(mean, mean))
	if d.Mean().Cmp(mean) != 0 || d.Variance().Cmp(variance) != 0 {
		t.Fatalf("%s has mean %v and variance %v, want %v and %v", what, d.Mean(), d.Variance(), mean, variance)
	}
}

// loaded draws a loaded die whose faces may be negative or fractions.
func loaded(t *rapid.T) (prob.Dist, table) {
	weights := rapid.MapOfN(rapid.IntRange(-5, 5), rapid.IntRange(1, 3), 1, 4).Draw(t, "weights")
	den, total, tb := rapid.IntRange(1, 3).Draw(t, "den"), 0, table{}
	for _, w := range weights {
		total += w
	}
	for x, w := range weights {
		tb.add(big.NewRat(int64(x), int64(den)), big.NewRat(int64(w), int64(total)))
	}
	return must(must(prob.Weighted(weights)).Div(must(prob.Uniform(den, den)))), tb
}

func larger(z, x, y *big.Rat) *big.Rat {
	return z.Set(slices.MaxFunc([]*big.Rat{x, y}, (*big.Rat).Cmp))
}

func smaller(z, x, y *big.Rat) *big.Rat {
	return z.Set(slices.MinFunc([]*big.Rat{x, y}, (*big.Rat).Cmp))
}

func TestCombiningAgreesWithListingEveryCase(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		d, a := loaded(t)
		e, b := loaded(t)
		a.pair(b, (*big.Rat).Add).check(t, "Add", must(d.Add(e)))
		a.pair(b, (*big.Rat).Sub).check(t, "Sub", must(d.Sub(e)))
		a.pair(b, (*big.Rat).Mul).check(t, "Mul", must(d.Mul(e)))
		a.pair(b, larger).check(t, "Max", must(d.Max(e)))
		a.pair(b, smaller).check(t, "Min", must(d.Min(e)))
		if quotient, err := d.Div(e); b["0/1"] == nil {
			a.pair(b, (*big.Rat).Quo).check(t, "Div", must(quotient, err))
		} else if err == nil {
			t.Fatal("divided by something that can be 0")
		}

		n := rapid.IntRange(0, 4).Draw(t, "n")
		k := rapid.IntRange(0, n).Draw(t, "k")
		a.keep(n, 0, n).check(t, "Sum", must(d.Sum(n)))
		a.keep(n, n-k, n).check(t, "KeepHighest", must(d.KeepHighest(n, k)))
		a.keep(n, 0, k).check(t, "KeepLowest", must(d.KeepLowest(n, k)))

		p, mixed := big.NewRat(int64(k), 4), table{}
		q := big.NewRat(int64(4-k), 4)
		for x, chance := range a {
			mixed.add(rat(x), new(big.Rat).Mul(p, chance))
		}
		for x, chance := range b {
			mixed.add(rat(x), new(big.Rat).Mul(q, chance))
		}
		mixed.check(t, "Mix", must(prob.Mix(prob.Branch{Chance: p, Dist: d}, prob.Branch{Chance: q, Dist: e})))

		mapped := a.pair(table{"1/10": rat("1")}, (*big.Rat).Mul).pair(table{"1/7": rat("1")}, (*big.Rat).Add)
		mapped.check(t, "Map", must(d.Map(func(x float64) float64 { return x*0.1 + 1.0/7 })))
		a.check(t, "the original, afterwards", d)
	})
}

func TestGiven(t *testing.T) {
	t.Parallel()
	// Of the 15 ways for two dice to reach 8 or more, 5 make 8 and 1 makes 12.
	d := must(exactly("2d6").Given(func(x float64) bool { return x >= 8 }))
	table{"8": rat("5/15"), "9": rat("4/15"), "10": rat("3/15"), "11": rat("2/15"), "12": rat("1/15")}.check(t, "2d6 given 8 or more", d)
}

func TestQuantileIsDecidedExactly(t *testing.T) {
	t.Parallel()
	// Ten floating-point tenths do not add up to 1, nor eight to 0.8.
	d := exactly("1d10")
	for q, want := range map[string]float64{"0": 1, "1/10": 1, "101/1000": 2, "3/10": 3, "8/10": 8, "1": 10} {
		wantNear(t, "quantile "+q, must(d.Quantile(rat(q))), want, 0)
	}
}

func TestZeroValuesAreSafe(t *testing.T) {
	t.Parallel()
	var d prob.Dist
	wantNear(t, "the zero Dist's figures", prob.Float(d.Mean())+d.StdDev()+prob.Float(d.AtLeast(0))+d.Draw(nil)+float64(len(d.String())), 0, 0)
	for i, err := range []error{
		failure(exactly("d6").Add(d)), failure(d.Sum(2)), failure(d.KeepLowest(2, 1)), failure(d.Map(math.Abs)), failure(d.Given(nil)),
		failure(d.Quantile(rat("1"))), failure(prob.Mix(prob.Branch{Chance: rat("1")})), failure(prob.Sample{}.Fit(d)),
	} {
		if err == nil {
			t.Errorf("case %d builds on the zero Dist", i)
		}
	}
	table{"0": rat("1")}.check(t, "the zero Dice", must(prob.Dice{}.Dist()))
	var s prob.Sample
	wantNear(t, "the zero Sample's mean and spread", s.Mean()+s.StdDev(), 0, 0)
	if got := (prob.LootTable{}).Draw(nil); got != "" {
		t.Errorf("the zero LootTable drew %q", got)
	}
}

// The slips of the classroom handouts, and the right values.
func TestClassroomNumbers(t *testing.T) {
	t.Parallel()
	drop := must(prob.Both(prob.Percent(20), prob.Percent(25)))
	wantRat(t, "20 % × 25 %", drop, "1/20")
	wantNear(t, "a 5 % drop in 20 kills", prob.Float(must(prob.AtLeastOne(drop, 20))), 0.6415, 1e-4)
	wantRat(t, "a heart or a king", must(prob.Either(rat("13/52"), rat("4/52"), rat("1/52"))), "16/52")
	wantRat(t, "a king given a heart", must(prob.Conditional(rat("1/52"), rat("13/52"))), "1/13")
	wantRat(t, "5 right chests of 10", must(prob.Hypergeometric(10, 5, 5)).Exactly(5), "1/252")
	wantRat(t, "mean of ten rolls", exactly("10d100/10").Mean(), "50.5")
	wantNear(t, "its spread", exactly("10d100/10").StdDev(), 9.128, 1e-4)
	// The sum's last digit is uniform, so rounding down loses 0.45 on average.
	wantRat(t, "floored mean", must(prob.BellEncounter(10, 1, 100)).Mean(), "50.05")
	wantRat(t, "floored by Map", must(exactly("10d100/10").Map(math.Floor)).Mean(), "50.05")
	wantRat(t, "0.6 %", prob.Percent(0.6), "3/500")
}

func TestWhereFloatingPointAndMachineWordsFail(t *testing.T) {
	t.Parallel()
	table{"0": rat("1")}.check(t, "binomial with p = 0", must(prob.Binomial(10, rat("0"))))
	table{"10": rat("1")}.check(t, "binomial with p = 1", must(prob.Binomial(10, rat("1"))))
	// References: Python's math.comb, math.perm and math.factorial; decimal at 60 digits for the logarithms.
	got := fmt.Sprint(must(prob.Combinations(62, 31)), must(prob.Permutations(30, 15)), must(prob.Permutations(3, 4)), must(prob.Factorial(21)), must(prob.Factorial(0)))
	if want := "465428353255261088 202843204931727360000 0 51090942171709440000 1"; got != want {
		t.Errorf("counts = %s, want %s", got, want)
	}
	wantNear(t, "tries for 1 in 10⁹", float64(must(prob.TriesNeeded(rat("1e-9"), rat("1/2")))), 693147181, 0)
	wantRat(t, "100d100's variance", exactly("100d100").Variance(), "83325") // 100 · (100² − 1)/12
	wantRat(t, "100d100 all ones", exactly("100d100").Exactly(100), "1e-200")
}

func TestTriesNeededAtTheBoundary(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		p := big.NewRat(rapid.Int64Range(1, 999).Draw(t, "p"), 1000)
		n := rapid.IntRange(1, 300).Draw(t, "n")
		target := must(prob.AtLeastOne(p, n))
		hair := new(big.Rat).Add(target, rat("1e-1000"))
		if at, past := must(prob.TriesNeeded(p, target)), must(prob.TriesNeeded(p, hair)); at != n || past != n+1 {
			t.Fatalf("needs %d tries, and %d for a hair more; want %d and %d", at, past, n, n+1)
		}
	})
}

func TestWaitingModels(t *testing.T) {
	t.Parallel()
	// Worked on paper: chances 1/4, 1/2, 3/4, 1 leave 3/4, 3/8 and 3/32 waiting.
	table{"1": rat("1/4"), "2": rat("3/8"), "3": rat("9/32"), "4": rat("3/32")}.check(t, "SoftPity", must(prob.SoftPity(rat("1/4"), 1, rat("1/4"))))
	table{"3": rat("2/3"), "4": rat("1/3")}.check(t, "a rise past 1", must(prob.SoftPity(rat("0"), 2, rat("2/3"))))
	table{"3": rat("1/3"), "4": rat("2/9"), "5": rat("4/9")}.check(t, "SteadyEncounter", must(prob.SteadyEncounter(rat("1/3"), 2, 5)))
	wantRat(t, "six faces in six rolls", must(prob.FullSetWithin(6, 6)), "720/46656")
	wantRat(t, "three kinds in five draws", must(prob.FullSetWithin(3, 5)), "150/243") // 3! · S(5, 3)
	wantRat(t, "too few draws", must(prob.FullSetWithin(3, 2)), "0")
	wantRat(t, "a certain drop, late", must(prob.FirstSuccessAt(rat("1"), 3)), "0")
	wantRat(t, "no drop at all", must(prob.FirstSuccessAt(rat("0"), 3)), "0")
}
