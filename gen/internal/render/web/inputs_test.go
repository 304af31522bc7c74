package web

import (
	"testing"

	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryInputHasBoxes(t *testing.T) {
	t.Parallel()
	questiontest.HasEveryInput(t, inputs)
}
