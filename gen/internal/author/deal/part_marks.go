package deal

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/quiz"
)

// A paper says whether it gives part marks, so no later version of its problem changes that.

// partMarksAsSet returns the part marks of an answer on an entry: those that the entry stores or,
// for one that is dealt after the problem's text was replaced, those of the papers before it.
func (q *Quiz) partMarksAsSet(e quiz.Entry, a answer.Answer) answer.PartMarks {
	stored := e.Answer(a.Name)
	if stored == nil && slices.ContainsFunc(q.Amendments, func(m quiz.Amendment) bool { return m.Problem == e.ID && m.Source != "" }) {
		for _, earlier := range q.entries(e.ID) {
			if stored = earlier.Answer(a.Name); stored != nil {
				break
			}
		}
	}
	if stored == nil || !stored.PartMarks().Suits(a) {
		return a.PartMarks
	}
	return stored.PartMarks()
}

// takePartMarks gives an entry that nobody has sat the part marks of its replay.
func (q *Quiz) takePartMarks(e *quiz.Entry, v *problem.Variant) {
	scored, _ := q.task(e.ID).Score(v.Answers(q.Convention))
	for _, a := range scored {
		if stored := e.Answer(a.Name); stored != nil && stored.PartMarks() != a.PartMarks {
			set := q.asSet(*e, a)
			set.PartMarks = a.PartMarks
			*stored = quiz.NewAnswer(set, v.Spellings(a, q.Convention))
		}
	}
}

// keptPartMarks returns a notice for each answer of a replay whose part marks the entry does not follow.
func (q *Quiz) keptPartMarks(e quiz.Entry, v *problem.Variant) (notices []string) {
	for _, a := range v.Answers(q.Convention) {
		if kept := q.partMarksAsSet(e, a); kept != a.PartMarks {
			notices = append(notices, fmt.Sprintf("%s: %q is marked %s in this version, but this quiz goes on marking it %s, as its papers say; give marks of your own, or make a new quiz",
				v.Problem.File, a.Name, howMarked(a.PartMarks), howMarked(kept)))
		}
	}
	return notices
}

func howMarked(p answer.PartMarks) string {
	if p == answer.AllOrNothing {
		return "as a whole"
	}
	return "by " + string(p)
}

// withNew adds the notices that a list lacks.
func withNew(list, notices []string) []string {
	for _, notice := range notices {
		if !slices.Contains(list, notice) {
			list = append(list, notice)
		}
	}
	return list
}
