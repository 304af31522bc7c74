package deal

import (
	"iter"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/quiz"
)

// entries yields a problem's entry on each paper that has it, and then on each spare, for which the paper is nil.
func (q *Quiz) entries(id string) iter.Seq2[*quiz.Paper, *quiz.Entry] {
	return func(yield func(*quiz.Paper, *quiz.Entry) bool) {
		for i := range len(q.Papers) + len(q.Spares) {
			var paper *quiz.Paper
			var entries []quiz.Entry
			if i < len(q.Papers) {
				paper, entries = &q.Papers[i], q.Papers[i].Problems
			} else {
				entries = q.Spares[i-len(q.Papers)].Problems
			}
			for j := range entries {
				if entries[j].ID == id && !yield(paper, &entries[j]) {
					return
				}
			}
		}
	}
}

// replay runs an entry's script on its stored draws.
func (q *Quiz) replay(e quiz.Entry) (problem.Given, error) {
	if err := q.unreadable[e.ID]; err != nil {
		return problem.Given{}, err
	}
	return q.problems[e.ID].ReplayGiven(e.Choices)
}

// asSet returns an answer of a replay as the record has it set: with no points if its problem
// is void, with its part marks, and with shuffled options in the order in which they were printed.
func (q *Quiz) asSet(e quiz.Entry, a answer.Answer) answer.Answer {
	if q.Source(e.ID).Void {
		a.Points = 0
	}
	a.PartMarks = q.partMarksAsSet(e, a)
	if stored := e.Answer(a.Name); stored != nil && a.Shuffled {
		printed, err := stored.Blank(e.ID)
		if err == nil && len(printed.Options) == len(a.Options) && !slices.ContainsFunc(a.Options, func(o answer.Value) bool { return printed.Letter(o) == "" }) {
			a.Options = slices.Clone(a.Options)
			slices.SortFunc(a.Options, func(x, y answer.Value) int { return int(printed.Letter(x)[0]) - int(printed.Letter(y)[0]) })
		}
	}
	return a
}

// storedAnswers returns a replay's answers as the record would store them, in the order of the entry's own.
func (q *Quiz) storedAnswers(e quiz.Entry, v *problem.Variant) []quiz.Answer {
	answers := []quiz.Answer{}
	scored, _ := q.task(e.ID).Score(v.Answers(q.Convention))
	for _, a := range scored {
		answers = append(answers, quiz.NewAnswer(q.asSet(e, a), v.Spellings(a, q.Convention)))
	}
	order := append(names(e), names(quiz.Entry{Answers: answers})...)
	slices.SortFunc(answers, func(a, b quiz.Answer) int { return slices.Index(order, a.Name) - slices.Index(order, b.Name) })
	return answers
}

// clone returns a copy whose papers and problems can be changed.
func (q *Quiz) clone() *Quiz {
	c := *q
	c.Record = q.Clone()
	c.problems, c.unreadable, c.unprintable = maps.Clone(q.problems), maps.Clone(q.unreadable), maps.Clone(q.unprintable)
	return &c
}
