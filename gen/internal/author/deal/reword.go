package deal

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
)

// reword puts t in the place of the problem with its id, and reports whether every paper
// still has the same numbers and answers. If not, q is spoilt.
func (q *Quiz) reword(ctx context.Context, t sheet.Task, sat bool) (same bool, err error) {
	p := t.Problem
	stored, earlier := q.Source(p.ID), q.problems[p.ID]
	source, err := q.sourceOf(p, t.Setting)
	if err != nil {
		return false, err
	}
	was := *stored
	source.Void = was.Void
	if q.problems[p.ID], *stored = p, source; !replaced(was, source) && was.SamePoints(source.Setting) {
		return true, nil
	}
	amendment := quiz.Amendment{Problem: p.ID, Reworded: true, Source: was.Text, Pictures: was.Pictures, Dealt: q.firstUnused(p.ID)}
	delete(q.unreadable, p.ID)
	delete(q.unprintable, p.ID)
	deck, corrected, unmet := q.deckOf(p), q.Corrected(p.ID), unmetRequires{}
	var change Change
	for paper, e := range q.entries(p.ID) {
		// A correction leaves the papers with draws that the deck has in other places.
		if !corrected {
			if draw, err := deck.At(ctx, e.Variant); err != nil || !slices.Equal(draw.Choices, e.Choices) {
				return false, err
			}
		}
		v, err := q.replay(*e)
		if err != nil || len(v.Disputed) > 0 {
			return false, ctx.Err()
		}
		if !sat && !corrected {
			q.takePartMarks(e, v.Variant)
		}
		q.Warnings = withNew(q.Warnings, q.keptPartMarks(*e, v.Variant))
		before := *e
		e.Answers = q.storedAnswers(*e, v.Variant)
		if !slices.EqualFunc(e.Answers, before.Answers, quiz.Answer.SameValue) {
			return false, nil
		}
		if paper == nil {
			continue
		}
		var models map[string][2]string
		if corrected && earlier != nil {
			if models, err = q.changedModels(before, earlier, p); err != nil {
				return false, err
			}
		}
		unmet.add(paper.Number, v)
		amendment.Answers = append(amendment.Answers, change.compareKeys(*paper, before, *e, models)...)
	}
	if corrected && len(change.Keys) > 0 { // which may undo the correction
		return false, nil
	}
	if q.Warnings = append(q.Warnings, unmet.notices(p.File)...); sat {
		q.Amendments = append(q.Amendments, amendment)
		q.noteRewording(earlier, p, change.Keys)
	}
	return true, nil
}

// noteRewording warns that a problem of a quiz that has been sat now asks or marks otherwise.
func (q *Quiz) noteRewording(earlier, p *problem.Problem, keys []KeyChange) {
	if len(keys) > 0 {
		q.Warnings = append(q.Warnings, fmt.Sprintf(`%s: this quiz has been sat, and is now marked otherwise (%s was %s, and is now %s); run "dotcross grade" again`, p.File, keys[0].Answer, keys[0].Was, keys[0].Is))
	}
	if earlier == nil {
		return
	}
	for _, e := range q.entries(p.ID) {
		if changed, ok := errors.AsType[*wordingError](q.compareAsked(*e, earlier, p)); ok {
			q.Warnings = append(q.Warnings, fmt.Sprintf("%s: this quiz has been sat, and its question is now worded otherwise; the record keeps the earlier text%v", p.File, changed))
			break
		}
	}
}
