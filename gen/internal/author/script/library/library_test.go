package library_test

import (
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/mathkit"
)

// Each of these takes milliseconds, so a loop or a search for a variant must not get to do thousands.
func TestSlowFunctionsAreChargedForTheirWork(t *testing.T) {
	t.Parallel()
	calls := []string{"sqrt(18446744073709551557)", "length(vec(4294967291, 2))", "kit.dice('20d100kh1')",
		"det(matrix([[sqrt(2 + (i * j) % 7) + i for i in range(6)] for j in range(6)]))"}
	if testing.Short() {
		calls = calls[1:3]
	}
	for _, call := range calls {
		if _, err := scripttest.Fill("x = "+call, "", mathkit.DirectX); err != nil {
			t.Errorf("one %s fails: %v", call, err)
		}
		if _, err := scripttest.Fill("for i in range(50):\n  x = "+call, "", mathkit.DirectX); err == nil || !strings.Contains(err.Error(), "limit of work") {
			t.Errorf("50 of %s gave %v, want the limit of work", call, err)
		}
	}
}
