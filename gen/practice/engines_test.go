package practice

import (
	"fmt"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/exact"
)

func TestAViewMatrixThatForgetsUnitysMirrorIsExplained(t *testing.T) {
	t.Setenv(courselang.Env, "en")
	viewIn := func(c mathkit.Convention) exact.Matrix {
		q, ok := Problem("look-at", 1).In(c).question()
		if !ok {
			t.Fatalf("there is no question in %v", c)
		}
		return q.Blank("V").Value.(answer.Matrix).M
	}
	// DirectX has the same hand and no mirror, so its transpose is that mistake.
	rows, unmirrored := viewIn(mathkit.DirectX), viewIn(mathkit.Unity)
	for j := range 4 {
		unmirrored[2][j] = unmirrored[2][j].Neg()
		for i := range 4 {
			if unmirrored[i][j].Cmp(rows[j][i]) != 0 {
				t.Errorf("entry %d, %d is %v without the mirror, and %v in DirectX", i+1, j+1, unmirrored[i][j], rows[j][i])
			}
		}
	}
	q, _ := Problem("look-at", 1).In(mathkit.Unity).question()
	if got := reply(q, q.Blank("V"), answer.Plain(answer.Matrix{M: unmirrored})); !strings.Contains(fmt.Sprint(got), "negates the third row") {
		t.Errorf("the reply is %v", got)
	}
}
