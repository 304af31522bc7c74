package page

import (
	"slices"

	"example.com/dotcross/gen/internal/question"
)

// StatesConvention reports whether one side of a paper with these questions must state the convention.
// The preamble, which may be nil, is on the paper alone.
func StatesConvention(side Side, preamble *question.Passage, questions ...*question.Question) bool {
	if side == Key {
		return slices.ContainsFunc(questions, func(q *question.Question) bool { return q.ConventionUse.Key })
	}
	return preamble != nil && preamble.UsesConvention ||
		slices.ContainsFunc(questions, func(q *question.Question) bool { return q.ConventionUse.Paper })
}
