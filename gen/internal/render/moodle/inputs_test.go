package moodle

import (
	"testing"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/question/questiontest"
)

func TestEveryInputThatMoodleCanMarkIsExported(t *testing.T) {
	t.Parallel()
	questiontest.HasEveryInput(t, inputs, question.Formula, question.Written, question.Drawing)
}
