package spelling

import "testing"

func TestDistance(t *testing.T) {
	t.Parallel()
	for pair, want := range map[[2]string]int{{"kitten", "sitting"}: 3, {"frac", "farc"}: 1, {"", "sin"}: 3, {"pick", "pick"}: 0} {
		if got := Distance(pair[0], pair[1]); got != want {
			t.Errorf("%q: got %d, want %d", pair, got, want)
		}
	}
}
