package mark_test

import (
	"testing"

	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryKindIsMarkedWithNoScript(t *testing.T) {
	t.Parallel()
	for _, b := range questiontest.Blanks(t) {
		want := mark.Right
		if b.ByHand() {
			want = mark.ByHand
		}
		if got := mark.Text(&b, mark.Model(b.Answer, b.Value)); got.Verdict != want {
			t.Errorf("the key's own %s gets %+v", b.Name, got)
		}
	}
}
