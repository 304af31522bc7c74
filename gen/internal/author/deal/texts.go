package deal

import (
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// These methods make a Quiz a quiz.Texts.

// Question returns one problem of a paper.
func (q *Quiz) Question(e quiz.Entry, language string) (*question.Question, error) {
	return q.question(e, language, (*problem.View).Question)
}

// Wording is Question with no solution, and with its figures empty.
func (q *Quiz) Wording(e quiz.Entry, language string) (*question.Question, error) {
	return q.question(e, language, (*problem.View).Wording)
}

func (q *Quiz) question(e quiz.Entry, language string, build func(*problem.View) (*question.Question, error)) (*question.Question, error) {
	v, err := q.problems[e.ID].Replay(e.Choices)
	if err != nil {
		return nil, err
	}
	return build(v.View(language, q.Convention))
}

// Preamble returns what stands above the problems, or nil.
func (q *Quiz) Preamble(language string) (*question.Passage, error) {
	text, err := q.place.Fill(q.Sheet, language, q.Convention)
	if text == nil {
		return nil, err
	}
	return text.Draw()
}

// Title returns a problem's title as its author typed it.
func (q *Quiz) Title(id, language string) string { return q.problems[id].Title(language) }

// UsesConvention reports whether a student needs the convention spelled out.
func (q *Quiz) UsesConvention(language string) bool {
	return script.MayUseConvention(q.Sheet.Preamble.In(language)) ||
		slices.ContainsFunc(q.Problems, func(s quiz.Source) bool { return script.MayUseConvention(s.Text) })
}
