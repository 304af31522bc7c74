package deal

import (
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// A KeyChange is one answer of one paper that is now marked otherwise.
type KeyChange struct {
	Paper                    quiz.Paper
	Problem, Answer, Was, Is string
}

// changedOptions names a choice whose options may not be the printed ones, or is empty. Where the
// record's own script no longer gives a stored answer, replaying it does not show what was printed.
func changedOptions(before, now quiz.Entry) string {
	for _, was := range before.Answers {
		is := now.Answer(was.Name)
		if was.Doubt == "" || was.Option == "" || is == nil || was.Marking == nil && was.Kind == answer.KindWord {
			continue
		}
		if was.Marking == nil || !was.SameOptions(*is) {
			return was.Name
		}
	}
	return ""
}

// compareKeys notes the answers that are marked otherwise in now, and returns them as they were.
func (c *Change) compareKeys(paper quiz.Paper, before, now quiz.Entry, models map[string][2]string) (earlier []quiz.EarlierAnswer) {
	for _, was := range before.Answers {
		is := now.Answer(was.Name)
		if is == nil {
			is = &quiz.Answer{}
		}
		if model, remodelled := models[was.Name]; remodelled || !was.SameMarks(*is) {
			change := KeyChange{Paper: paper, Problem: now.ID, Answer: was.Name, Was: model[0], Is: model[1]}
			if !remodelled {
				change.Was, change.Is = quiz.Contrast(was, *is)
			}
			c.Keys, earlier = append(c.Keys, change), append(earlier, quiz.EarlierAnswer{Paper: paper.Number, Answer: was})
		}
	}
	return earlier
}

// changedModels describes, as it was and as it is in the corrected problem, each model
// answer and drawing that has changed. The record has no value for those.
func (q *Quiz) changedModels(e quiz.Entry, earlier, corrected *problem.Problem) (map[string][2]string, error) {
	if !slices.ContainsFunc(e.Answers, func(a quiz.Answer) bool { return a.Kind.ByHand() }) {
		return nil, nil
	}
	was, err := q.build(e, withPicturesOf(earlier, corrected), q.Language, (*problem.View).Question)
	if err != nil {
		return nil, err
	}
	is, err := q.build(e, corrected, was.Language, (*problem.View).Question)
	if err != nil {
		return nil, err
	}
	redrawn := !slices.EqualFunc(was.Text.Slots, is.Text.Slots, func(a, b question.Slot) bool {
		return a.Figure == nil || b.Figure == nil || a.Figure.Key == b.Figure.Key
	})
	changed := map[string][2]string{}
	for _, before := range was.Blanks {
		switch after := is.Blank(before.Name); {
		case after == nil:
		case before.Input() == question.Drawing && redrawn:
			changed[before.Name] = [2]string{"as the old key draws it", "as the new key does"}
		case before.Input() == question.Written && was.Markdown(before.Value) != is.Markdown(after.Value):
			changed[before.Name] = [2]string{`"` + was.Markdown(before.Value) + `"`, `"` + is.Markdown(after.Value) + `"`}
		}
	}
	return changed, nil
}
