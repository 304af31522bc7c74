package exact

import (
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func randomNumber(r *rand.Rand) (x Number) {
	radicands := []int64{1, 1, 2, 3, 5, 6, 10, 15, 21, 35}
	for range r.IntN(4) {
		coefficient := sure(Frac(r.Int64N(19)-9, r.Int64N(6)+1))
		x = x.Add(coefficient.Mul(must(Sqrt(Int(radicands[r.IntN(len(radicands))])))))
	}
	return x
}

func TestIdentities(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		a, b, c := randomNumber(r), randomNumber(r), randomNumber(r)
		quotient, divisible := a.Div(b)
		floor, gap := a.Floor(), a.Float64()-b.Float64()
		for law, holds := range map[string]bool{
			"a + b − b = a":      a.Add(b).Sub(b).Equal(a),
			"a(b + c) = ab + ac": a.Mul(b.Add(c)).Equal(a.Mul(b).Add(a.Mul(c))),
			"(ab)c = a(cb)":      a.Mul(b).Mul(c).Equal(a.Mul(c.Mul(b))),
			"(a/b)b = a":         divisible != b.IsZero() && (!divisible || quotient.Mul(b).Equal(a)),
			"√(a²) = |a|":        must(Sqrt(a.Mul(a))).Equal(a.Abs()),
			"a³ = aaa":           must(a.Pow(3)).Equal(a.Mul(a).Mul(a)),
			"a⁻²aa = 1":          a.IsZero() || must(a.Pow(-2)).Mul(a).Mul(a).Equal(Int(1)),
			"text reads back":    num(a.String()).Equal(a),
			"floor":              floor.Float64() == math.Floor(a.Float64()),
			"ceiling":            a.Ceil().Float64() == math.Ceil(a.Float64()),
			"order":              float64(a.Cmp(b))*gap == math.Abs(gap),
			"product in floats":  math.Abs(a.Mul(b).Float64()-a.Float64()*b.Float64()) < 1e-10,
		} {
			if !holds {
				t.Fatalf("%s fails for a = %v, b = %v, c = %v", law, a, b, c)
			}
		}
	}
}

// The small-number path must hand over to math/big wherever an int64 would overflow.
func TestEdgesOfInt64AgreeWithBigRat(t *testing.T) {
	t.Parallel()
	edges := []int64{0, 1, -1, 2, -3, 1 << 31, 3037000500, 1<<53 + 1, 1 << 62, -1 << 62, math.MaxInt64, -math.MaxInt64, math.MinInt64}
	type pair struct {
		x Number
		r *big.Rat
	}
	var values []pair
	for _, p := range edges {
		if n, ok := Int(p).Int64(); n != p || !ok {
			t.Errorf("Int(%d).Int64() = %d, %v", p, n, ok)
		}
		for _, q := range edges[1:] {
			values = append(values, pair{sure(Frac(p, q)), big.NewRat(p, q)})
		}
	}
	for _, a := range values {
		check := func(op string, b pair, got Number, want *big.Rat) {
			if got.String() != want.RatString() || !got.Equal(FromRat(want)) {
				t.Fatalf("%v %s %v = %v, want %v", a.x, op, b.x, got, want)
			}
		}
		check("floor", a, a.x.Floor(), new(big.Rat).SetInt(new(big.Int).Div(a.r.Num(), a.r.Denom())))
		if want, _ := a.r.Float64(); a.x.Float64() != want {
			t.Errorf("%v as a float = %v, want %v", a.x, a.x.Float64(), want)
		}
		for _, b := range values {
			check("+", b, a.x.Add(b.x), new(big.Rat).Add(a.r, b.r))
			check("−", b, a.x.Sub(b.x), new(big.Rat).Sub(a.r, b.r))
			check("×", b, a.x.Mul(b.x), new(big.Rat).Mul(a.r, b.r))
			check("cmp", b, Int(int64(a.x.Cmp(b.x))), big.NewRat(int64(a.r.Cmp(b.r)), 1))
			if !b.x.IsZero() {
				check("/", b, sure(a.x.Div(b.x)), new(big.Rat).Quo(a.r, b.r))
			}
		}
	}
}

// (√2 − 1)ⁿ is a tiny difference of two huge terms.
func TestCancellation(t *testing.T) {
	t.Parallel()
	for n := 1; n <= 600; n += 37 {
		x := must(num("sqrt(2)-1").Pow(n))
		want := math.Pow(1+math.Sqrt2, -float64(n))
		if x.Sign() != 1 || !x.Floor().IsZero() || !x.Neg().Floor().Equal(Int(-1)) || !(math.Abs(x.Float64()/want-1) < 1e-12) {
			t.Errorf("n = %d: sign %d, floor %v, float %v, want 1, 0, %v", n, x.Sign(), x.Floor(), x.Float64(), want)
		}
	}
}
