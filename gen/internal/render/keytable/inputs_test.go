package keytable

import (
	"testing"

	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryInputIsInTheTable(t *testing.T) {
	t.Parallel()
	questiontest.HasEveryInput(t, inputs)
}
