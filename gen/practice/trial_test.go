package practice

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"

	"example.com/dotcross/internal/courselang"
)

func doubling() trial[int, int] {
	return trial[int, int]{
		cases: []int{0, 2, 3, -4},
		want:  func(n int) int { return n + n },
		same:  func(got, want int) bool { return got == want },
		call:  func(n int) string { return fmt.Sprintf("double(%d)", n) },
	}
}

func TestATrialReportsTheSimplestFailure(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	for want, student := range map[string]func(int) int{
		"**Right** in all 4 cases": func(n int) int { return 2 * n },
		"Not started":              func(int) int { return 0 },
		"in 2 of 4 cases. The simplest:\n\n- the call: `double(3)`\n- yours gave: `9`\n- it should give: `6`": func(n int) int { return n * n },
		"`double(3)` stopped with a panic": func(n int) int { return []int{0, 2, 4}[n] },
	} {
		if got := doubling().run(student).text; !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAFunctionThatNeverReturnsIsGivenUpOn(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	synctest.Test(t, func(t *testing.T) {
		release := make(chan int)
		defer close(release)
		if got := doubling().run(func(int) int { return <-release }).text; !strings.Contains(got, "did not finish") {
			t.Errorf("got %q", got)
		}
	})
}
