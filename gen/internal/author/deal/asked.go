package deal

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// asked returns the words of all that an entry shows a student, less its points and its room to write.
func (q *Quiz) asked(e quiz.Entry, language string) ([]string, error) {
	asked, err := q.plainQuestion(e, language, (*problem.View).Question)
	if err != nil {
		return nil, err
	}
	text, err := asked.Text.Expand(asked.Text.Markdown, func(s question.Slot) (string, error) {
		if s.Figure != nil {
			return fmt.Sprintf("[figure %.4x]", sha256.Sum256([]byte(s.Figure.Paper.SVG))), nil
		}
		return blankAsAsked(asked, s), nil
	})
	return strings.Fields(asked.Title.Markdown + ": " + text), err
}

func blankAsAsked(q *question.Question, s question.Slot) string {
	if s.Cell != nil {
		return "[" + shape(q.Value(s)) + "]"
	}
	b := q.Blank(s.Answer)
	parts := []string{s.Label, "[" + b.Name + ":"}
	switch {
	case b.IsChoice():
		for i, option := range b.Options {
			parts = append(parts, "("+answer.OptionLetter(i)+")", q.Markdown(option))
		}
	case b.Places != answer.Exact:
		parts = append(parts, shape(b.Value), fmt.Sprintf("to %d places", b.Places))
	default:
		parts = append(parts, shape(b.Value))
	}
	return strings.Join(parts, " ") + "]" + b.Unit
}

// shape says what boxes a value is given on paper.
func shape(v answer.Value) string {
	switch v := v.(type) {
	case answer.Vector:
		return fmt.Sprintf("vector of %d", len(v.V))
	case answer.Matrix:
		return fmt.Sprintf("%d × %d matrix", len(v.M), len(v.M[0]))
	}
	return string(v.Kind())
}

// firstDifference returns the words round the first place where two texts differ.
func firstDifference(a, b []string) (inA, inB string, differ bool) {
	const around = 8
	i := 0
	for i < min(len(a), len(b)) && a[i] == b[i] {
		i++
	}
	excerpt := func(words []string) string {
		from, to := max(0, i-around), min(len(words), i+around)
		return strings.Repeat("… ", min(from, 1)) + strings.Join(words[from:to], " ") + strings.Repeat(" …", min(len(words)-to, 1))
	}
	return excerpt(a), excerpt(b), i < max(len(a), len(b))
}
