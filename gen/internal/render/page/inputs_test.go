package page

import (
	"testing"

	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryInputIsPrinted(t *testing.T) {
	t.Parallel()
	questiontest.HasEveryInput(t, htmlInputs)
	questiontest.HasEveryInput(t, markdownInputs)
}
