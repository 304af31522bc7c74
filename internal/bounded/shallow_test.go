package bounded

import "testing"

func TestShallowJSONCountsNothingDeeper(t *testing.T) {
	t.Parallel()
	data := []byte(`{"a":[[1,2,3],[4,5]],"b":"[[,,"}`)
	for depth, commas := range []int{0, 1, 2, 5} {
		if !ShallowJSON(data, commas, depth) || commas > 0 && ShallowJSON(data, commas-1, depth) {
			t.Errorf("to depth %d it does not count %d", depth, commas)
		}
	}
}
