package deal

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
)

// Continue makes q fit to replace old, the record of an earlier run. q keeps
// its settings and the teacher's own text. It takes over old's copies of what is
// built in and all that old has given out, and deals its further papers from
// what is left. If some of old would be lost, q is unchanged and loss says what.
//
// If old has been sat, each text that q replaces is kept as an amendment.
func (q *Quiz) Continue(ctx context.Context, old *Quiz, sat bool) (loss string, err error) {
	if loss := q.differenceInSitting(old); loss != "" {
		return loss, nil
	}
	if q.sheet == nil && q.extends(old) {
		return "", nil
	}
	if q.Origin != nil || len(q.Retakes) > 0 {
		return "other retakes", nil
	}
	next := old.clone()
	next.Language, next.PageSize, next.Duplex, next.Warnings = q.Language, q.PageSize, q.Duplex, slices.Clone(q.Warnings)
	next.Layout, next.Copier = q.Layout, q.Copier
	tasks, err := q.tasksAfter(old)
	if err != nil {
		return "", err
	}
	if !slices.EqualFunc(tasks, old.Problems, func(t sheet.Task, s quiz.Source) bool { return t.Problem.ID == s.ID }) {
		return "other problems, or another order of them", nil
	}
	if q.sheet == nil || !q.sheet.BuiltIn || q.Sheet.Name != old.Sheet.Name {
		next.Sheet, next.texts = q.Sheet, q.texts
		if sat && !old.Sheet.SameTexts(q.Sheet) {
			next.Warnings = append(next.Warnings, "this quiz has been sat, and the texts among its problems have changed; reprints and retakes will have the new ones, so check that its questions still fit them")
		}
	} else if !q.isSetAs(old) {
		next.Warnings = append(next.Warnings, fmt.Sprintf("the ready sheet %q stays as the record has it, though this dotcross has another version; to use that, make the quiz in a new folder", q.Sheet.Name))
	}
	if next.Copier && q.sheet != nil { // the record's copies may vary where this release's problems do not
		if next.Copier, err = q.sheet.IsHandout(tasks); err != nil {
			return "", err
		}
	}
	if err := next.addPictures(q.Pictures); err != nil {
		return "", err
	}
	for i, t := range tasks {
		if !maps.Equal(t.With, old.Problems[i].With) {
			return fmt.Sprintf("other pinned numbers for %q", t.Problem.ID), nil
		}
		if same, err := next.reword(ctx, t, sat); err != nil || !same {
			return fmt.Sprintf("other numbers or answers for %q", t.Problem.ID), err
		}
	}
	var further []quiz.Student
	for _, p := range q.Papers[len(old.Papers):] {
		further = append(further, p.Student)
	}
	if err := next.AddPapers(ctx, further); err != nil {
		return "", err
	}
	next.guessable = q.guessable && len(further) > 0
	if q.Papers[0].Version != "" {
		next.NameVersions()
	}
	if next.sheet, next.tasks = q.sheet, q.tasks; q.sheet != nil {
		next.noteKeptCopies()
	}
	next.Warnings = slices.Compact(slices.Sorted(slices.Values(next.Warnings)))
	*q = *next
	return "", nil
}

// isSetAs reports whether q's sheet has the heading, texts and settings of old's, and names the same problems.
func (q *Quiz) isSetAs(old *Quiz) bool {
	return q.Sheet.PrintsAs(old.Sheet) && slices.EqualFunc(q.tasks, old.Problems, func(t sheet.Task, s quiz.Source) bool {
		return s.Setting.Equal(t.Setting) && (t.IsPicked() || t.Problem.ID == s.ID)
	})
}

// differenceInSitting says what old has that q has not, leaving the problems aside.
func (q *Quiz) differenceInSitting(old *Quiz) string {
	switch {
	case (old.Origin == nil) != (q.Origin == nil) || old.Origin != nil && old.Origin.Number != q.Origin.Number:
		return "papers for another sitting"
	case old.Seed != q.Seed:
		return fmt.Sprintf("the seed %q", old.Seed)
	case old.Convention != q.Convention:
		return fmt.Sprintf("another convention, %v", old.Convention)
	}
	for i, was := range old.Papers {
		if i == len(q.Papers) {
			return fmt.Sprintf("%d papers, of which this run has only %d", len(old.Papers), len(q.Papers))
		}
		if is := q.Papers[i]; was.Student != is.Student || was.Version != is.Version || was.Number != is.Number {
			return fmt.Sprintf("another student or version on paper %d", was.Number)
		}
	}
	return ""
}

// extends reports whether q already has all that old has.
func (q *Quiz) extends(old *Quiz) bool {
	samePaper := func(a, b quiz.Paper) bool { return a.Code == b.Code && a.SameProblems(b) }
	sameAmendment := func(a, b quiz.Amendment) bool {
		return a.Problem == b.Problem && a.Voided == b.Voided && a.Source == b.Source
	}
	return startsWith(q.Papers, old.Papers, samePaper) && startsWith(q.Spares, old.Spares, samePaper) &&
		startsWith(q.Retakes, old.Retakes, quiz.Retake.Equal) && startsWith(q.Amendments, old.Amendments, sameAmendment)
}

func startsWith[T any](list, start []T, equal func(T, T) bool) bool {
	return len(start) <= len(list) && slices.EqualFunc(list[:len(start)], start, equal)
}

// tasksAfter returns q's problems, with old's copies in place of the bank's.
func (q *Quiz) tasksAfter(old *Quiz) ([]sheet.Task, error) {
	if q.sheet != nil && len(old.unreadable) == 0 {
		if kept, ok := q.sheet.Keeping(q.tasks, old.Sheet.Name, old.inOrder()); ok {
			return kept, nil
		}
	}
	for _, s := range q.Problems {
		if err := q.unreadable[s.ID]; err != nil {
			return nil, err
		}
	}
	return q.inOrder(), nil
}

func (q *Quiz) inOrder() []sheet.Task {
	tasks := make([]sheet.Task, len(q.Problems))
	for i, s := range q.Problems {
		tasks[i] = q.task(s.ID)
	}
	return tasks
}

// noteKeptCopies warns of each bank problem that the record has in another version.
func (q *Quiz) noteKeptCopies() {
	for _, s := range q.Problems {
		if q.sheet.Owns(s.ID) || q.Corrected(s.ID) {
			continue
		}
		if p, err := problem.FromBank(s.ID); err == nil && p.Source != s.Text {
			q.Warnings = append(q.Warnings, fmt.Sprintf(`%q stays as the record has it, though this dotcross has another version; to use that, give its id to "dotcross amend", or make the quiz in a new folder`, s.ID))
		}
	}
}

// KeepCodes gives each paper that is just as it was in old, a quiz that q replaces, the code that it had.
func (q *Quiz) KeepCodes(old *Quiz) {
	if q.Seed != old.Seed || q.Convention != old.Convention || !slices.EqualFunc(q.Problems, old.Problems, quiz.Source.Equal) {
		return
	}
	codes := q.codes()
	for i, was := range old.Papers[:min(len(q.Papers), len(old.Papers))] {
		if is := &q.Papers[i]; is.Student == was.Student && is.SameProblems(was) && !codes[was.Code] {
			is.Code, codes[was.Code] = was.Code, true
		}
	}
}
