package answer

import (
	"math"
	"testing"

	"example.com/dotcross/mathkit/exact"
)

func TestEstimateKeepsTwelveDigits(t *testing.T) {
	t.Parallel()
	root2, err := exact.Sqrt(exact.Int(2))
	if err != nil {
		t.Fatal(err)
	}
	// The terms of (√2 − 1)ⁿ grow as their sum shrinks, so they cancel ever more nearly.
	for _, sign := range []int64{1, -1} {
		power := exact.Int(1)
		for n := 1.0; n <= 40; n++ {
			power = power.Mul(root2.Add(exact.Int(sign)))
			want := math.Pow(math.Sqrt2+1, n*float64(sign))
			if got := estimate(power); math.Abs(got-want) > 1e-12*want {
				t.Errorf("%v is estimated as %g, want %g", power, got, want)
			}
		}
	}
}
