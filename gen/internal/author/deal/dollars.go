package deal

import (
	"slices"

	"example.com/dotcross/gen/internal/quiz"
)

// warnOfStrayDollars looks at the text of the first of a problem's entries, in the quiz's language.
func (q *Quiz) warnOfStrayDollars(entries []quiz.Entry) {
	if len(entries) == 0 || q.problems[entries[0].ID] == nil {
		return
	}
	v, err := q.problems[entries[0].ID].Replay(entries[0].Choices)
	if err != nil {
		return // only a void problem is dealt in spite of that
	}
	for _, doubt := range v.View(q.Language, q.Convention).StrayDollars() {
		if !slices.Contains(q.Warnings, doubt.Error()) {
			q.Warnings = append(q.Warnings, doubt.Error())
		}
	}
}
