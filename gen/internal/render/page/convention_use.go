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

// frontMatter returns the one of a sheet's own passages to give StatesConvention: any that depends on the convention.
func frontMatter(preamble *question.Passage, inserts []insert) *question.Passage {
	for _, in := range inserts {
		if in.Text != nil && in.Text.UsesConvention {
			return in.Text
		}
	}
	return preamble
}
