package formula

import (
	"strings"
	"testing"
)

// Allocations stand for the work, which would double at each level if any part were written twice.
func TestNestingDoesNotMultiplyTheWorkOfWriting(t *testing.T) {
	for _, level := range []string{"e^(□)", "t^(□)", "exp(□)", "sin(□)", "√(□)", "log_(□)(t)", "log(□, 2)", "((□)/2)t", "(□)^2"} {
		work := func(depth int) float64 {
			text := "t"
			for range depth {
				text = strings.Replace(level, "□", text, 1)
			}
			e, err := Parse(text, []Symbol{{Name: "t"}})
			if err != nil {
				t.Fatal(err)
			}
			return testing.AllocsPerRun(1, func() { _, _, _ = e.String(), e.Pretty(), e.TeX() })
		}
		if shallow, deep := work(6), work(12); deep > 4*shallow {
			t.Errorf("%s takes %v allocations 6 deep, and %v 12 deep", level, shallow, deep)
		}
	}
}
