package deal

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
)

// A Change is what an amendment does to one quiz.
type Change struct {
	Quiz    *Quiz // as amended
	Problem string
	WasVoid bool
	Keys    []KeyChange
	Rescore bool // some response may now earn other points
	Notices []string
}

// A KeyChange is one answer of one paper that is now marked otherwise.
type KeyChange struct {
	Paper           quiz.Paper
	Answer, Was, Is string
}

// Correct returns the quiz with p in place of its problem with the given id. Every
// paper keeps its numbers and its code, and has its answers worked out again. It
// fails if any paper would ask something else. With restore, a void problem counts again.
func (q *Quiz) Correct(ctx context.Context, id string, p *problem.Problem, restore bool) (*Change, error) {
	if err := q.unreadable[id]; err != nil {
		return nil, fmt.Errorf("the record's text of %q cannot be read, so nothing shows what students were asked; install a newer dotcross, or void the problem: %w", id, err)
	}
	renamed := *p
	renamed.ID = id
	next, earlier := q.clone(), *q.Source(id)
	c := &Change{Quiz: next, Problem: id, WasVoid: earlier.Void}
	next.problems[id], *next.Source(id) = &renamed, quiz.Source{ID: id, Text: p.Source, Void: earlier.Void && !restore}
	delete(next.unprintable, id)
	amendment := quiz.Amendment{Problem: id}
	if earlier.Text != p.Source {
		amendment.Source, amendment.Dealt = earlier.Text, q.firstUnused(id)
	}
	unmet := map[int][]int{} // the papers that fail each line's require
	var spoilt []*quiz.Entry
	for paper, e := range next.entries(id) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		v, err := next.replayCorrected(*e)
		if paper == nil && err != nil {
			spoilt = append(spoilt, e)
			continue
		}
		if paper != nil && err == nil {
			err = q.asksTheSame(next, *e)
		}
		if err != nil {
			return nil, fmt.Errorf("paper %d (%s): %w", paper.Number, paper.Code, err)
		}
		before := *e
		if e.Answers = next.storedAnswers(*e, v.Variant); paper == nil {
			continue
		}
		if name := changedOptions(before, *e); name != "" {
			return nil, fmt.Errorf("paper %d (%s): the options of %q are not those that the record says were printed; mark it yourself, or void the problem with --void %s", paper.Number, paper.Code, name, id)
		}
		for _, line := range slices.Compact(slices.Sorted(slices.Values(v.Unmet))) {
			unmet[line] = append(unmet[line], paper.Number)
		}
		amendment.Answers = append(amendment.Answers, c.compareKeys(*paper, before, *e)...)
	}
	if c.Rescore = earlier.Void && restore || len(c.Keys) > 0; c.Rescore || amendment.Source != "" {
		next.Amendments = append(next.Amendments, amendment)
	}
	for _, e := range spoilt { // nobody was set a spare, so it can have other numbers
		dealt, _, err := next.Deal(ctx, id, 1)
		if err != nil {
			return nil, err
		}
		*e = dealt[0]
		next.zeroIfVoid(e)
	}
	for _, line := range slices.Sorted(maps.Keys(unmet)) {
		c.Notices = append(c.Notices, diagnostic.Errorf(p.File, line,
			"this require would throw away the numbers of papers that were given out (%d of them: %s); they keep those numbers, so check that their keys make sense", len(unmet[line]), firstFew(unmet[line])).Error())
	}
	return c, nil
}

// replayCorrected is replay for a new version of the script, whose two routes must agree.
func (q *Quiz) replayCorrected(e quiz.Entry) (problem.Given, error) {
	v, err := q.replay(e)
	if err != nil {
		return v, fmt.Errorf("the corrected script does not run on this paper's numbers; leave every pick as it was, in the same order, or void the problem with --void %s\n%w", e.ID, err)
	}
	for _, a := range v.Answers(q.Convention) {
		if dispute := v.Disputed[a.Name]; dispute != "" {
			return v, diagnostic.Errorf(v.Problem.File, a.Line, "%s; correct both", dispute)
		}
	}
	return v, nil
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
func (c *Change) compareKeys(paper quiz.Paper, before, now quiz.Entry) (earlier []quiz.EarlierAnswer) {
	for _, was := range before.Answers {
		is := now.Answer(was.Name)
		if is == nil {
			is = &quiz.Answer{}
		}
		if c.WasVoid { // which is all that took its points away
			was.Points = is.Points
		}
		if !was.SameMarks(*is) {
			change := KeyChange{Paper: paper, Answer: was.Name}
			change.Was, change.Is = quiz.Contrast(was, *is)
			c.Keys, earlier = append(c.Keys, change), append(earlier, quiz.EarlierAnswer{Paper: paper.Number, Answer: was})
		}
	}
	return earlier
}

// asksTheSame fails unless an entry's question is the same in next as in q, in
// the quiz's language and in every other that both have, since a reprint may be in any.
func (q *Quiz) asksTheSame(next *Quiz, e quiz.Entry) error {
	corrected := next.problems[e.ID]
	languages := []string{q.Language}
	for _, language := range q.problems[e.ID].Languages() {
		if language != q.Language && slices.Contains(corrected.Languages(), language) {
			languages = append(languages, language)
		}
	}
	for i, language := range languages {
		if i == 0 { // a translation may have been added, and is not what the paper was in
			language = q.problems[e.ID].LanguageFor(language)
		}
		was, err := q.asked(e, language)
		if err != nil {
			return fmt.Errorf("the record's version no longer runs on this paper's numbers, so nothing shows what was asked; mark it yourself, or void the problem with --void %s\n%w", e.ID, err)
		}
		is, err := next.asked(e, language)
		if err != nil {
			return err
		}
		if before, after, differ := firstDifference(was, is); differ {
			return fmt.Errorf("%s changes what students were asked in %s, so their answers could not be marked by it. Change only the answers, mistakes and solution; if the question itself was at fault, void it with --void %s\n  was: %s\n  now: %s",
				corrected.File, language, e.ID, before, after)
		}
	}
	return nil
}

// Void returns the quiz with one problem counting for nobody.
func (q *Quiz) Void(id string) *Change {
	next := q.clone()
	c := &Change{Quiz: next, Problem: id, WasVoid: q.Source(id).Void, Rescore: !q.Source(id).Void}
	if c.Rescore {
		next.Source(id).Void = true
		next.Amendments = append(next.Amendments, quiz.Amendment{Problem: id, Voided: true})
		for _, e := range next.entries(id) {
			next.zeroIfVoid(e)
		}
	}
	return c
}

// zeroIfVoid takes the points from an entry of a void problem, so that no reader of the record counts it.
func (q *Quiz) zeroIfVoid(e *quiz.Entry) {
	for i := 0; i < len(e.Answers) && q.Source(e.ID).Void; i++ {
		e.Answers[i].Points = 0
	}
}

func firstFew(numbers []int) string {
	const most = 8
	text := strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers[:min(most, len(numbers))]), "[]"), " ", ", ")
	if len(numbers) > most {
		text += ", …"
	}
	return text
}
