package practice

import (
	"testing"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryInputHasAShape(t *testing.T) {
	t.Parallel()
	questiontest.HasEveryInput(t, shapes)
}

func TestAShapeShowsTheBoxesAndNoValue(t *testing.T) {
	t.Parallel()
	q := question.Question{Blanks: questiontest.Blanks(t)}
	for name, want := range map[string]string{"vector": "(?, ?)", "matrix": "[? ?; ? ?; ? ?]", "table": "?, (?, ?); …", "word": "A–B"} {
		if got := shapeOf(q.Blank(name)); got != want {
			t.Errorf("the %s is shown as %q, want %q", name, got, want)
		}
	}
}
