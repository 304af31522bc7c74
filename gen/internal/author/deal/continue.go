package deal

import (
	"context"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/quiz"
)

// Continue makes q fit to replace old, the record of an earlier run. q keeps
// its own text and settings, takes over all that old has given out, and deals
// its further papers from what is left. If some of old would be lost, q is
// unchanged and loss says what.
func (q *Quiz) Continue(ctx context.Context, old *Quiz) (loss string, err error) {
	if loss := q.otherThan(old); loss != "" {
		return loss, nil
	}
	if startsWith(q.Papers, old.Papers, samePaper) && startsWith(q.Spares, old.Spares, samePaper) && startsWith(q.Retakes, old.Retakes, quiz.Retake.Equal) {
		return "", nil
	}
	if q.Origin != nil || len(q.Retakes) > 0 {
		return "other retakes", nil
	}
	if id, err := q.drawsOtherwise(ctx, slices.Concat(old.Papers, old.Spares)); err != nil || id != "" {
		return fmt.Sprintf("other numbers or answers for %q", id), err
	}
	next := &Quiz{Record: q.Record, problems: q.problems, place: q.place}
	next.Papers, next.Spares, next.Retakes = slices.Clone(old.Papers), old.Spares, old.Retakes
	var further []quiz.Student
	for _, p := range q.Papers[len(old.Papers):] {
		further = append(further, p.Student)
	}
	if err := next.AddPapers(ctx, further); err != nil {
		return "", err
	}
	if q.Papers[0].Version != "" {
		next.NameVersions()
	}
	*q = *next
	return "", nil
}

// otherThan says what old has that q has not, leaving the variants aside.
func (q *Quiz) otherThan(old *Quiz) string {
	switch {
	case (old.Origin == nil) != (q.Origin == nil) || old.Origin != nil && old.Origin.Number != q.Origin.Number:
		return "papers for another sitting"
	case old.Seed != q.Seed:
		return fmt.Sprintf("the seed %q", old.Seed)
	case old.Convention != q.Convention:
		return "the other convention"
	}
	for i, was := range old.Papers {
		if i == len(q.Papers) {
			return fmt.Sprintf("%d papers, of which this run has only %d", len(old.Papers), len(q.Papers))
		}
		is := q.Papers[i]
		if !slices.Equal(was.ProblemIDs(), is.ProblemIDs()) {
			return "other problems, or another order of them"
		}
		if was.Student != is.Student || was.Version != is.Version || was.Number != is.Number {
			return fmt.Sprintf("another student or version on paper %d", was.Number)
		}
	}
	return ""
}

// drawsOtherwise returns the id of a problem that would not deal the papers' variants as they are, if there is one.
func (q *Quiz) drawsOtherwise(ctx context.Context, papers []quiz.Paper) (string, error) {
	for _, s := range q.Problems {
		deck := q.problems[s.ID].Deck(q.Seed)
		for _, p := range papers {
			at := slices.IndexFunc(p.Problems, func(e quiz.Entry) bool { return e.ID == s.ID })
			if at < 0 {
				continue
			}
			e := p.Problems[at]
			draw, err := deck.At(ctx, e.Variant)
			if err != nil {
				return "", err
			}
			if !sameEntry(e, quiz.Entry{ID: e.ID, Variant: e.Variant, Choices: draw.Choices, Answers: quiz.Answers(draw.Answers(q.Convention))}) {
				return s.ID, nil
			}
		}
	}
	return "", nil
}

// ReusesCodes reports whether some paper has the code of one of old's, and other problems or answers.
func (q *Quiz) ReusesCodes(old *Quiz) bool {
	for i, p := range q.Papers[:min(len(q.Papers), len(old.Papers))] {
		if p.Code == old.Papers[i].Code && !samePaper(p, old.Papers[i]) {
			return true
		}
	}
	return false
}

func startsWith[T any](list, start []T, equal func(T, T) bool) bool {
	return len(start) <= len(list) && slices.EqualFunc(list[:len(start)], start, equal)
}

func samePaper(p, other quiz.Paper) bool {
	return p.Code == other.Code && slices.EqualFunc(p.Problems, other.Problems, sameEntry)
}

func sameEntry(e, other quiz.Entry) bool {
	return e.ID == other.ID && e.Variant == other.Variant && slices.Equal(e.Choices, other.Choices) && difference(e.Answers, other.Answers) == ""
}
