package deal

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
)

// Corrections returns the tasks of a sheet that differ from the record's: in their points, or in a text of the
// teacher's own. It fails if the sheet sets other problems or pins.
func (q *Quiz) Corrections(s *sheet.Sheet) (changed []sheet.Task, err error) {
	if q.Origin != nil {
		return nil, fmt.Errorf("this is a retake; give the sheet to the first quiz, in %s, which corrects its retakes too", q.Origin.Folder)
	}
	fresh, err := New(s, q.Seed, q.Language, q.Convention)
	if err != nil {
		return nil, err
	}
	tasks, err := fresh.tasksAfter(q)
	if err != nil {
		return nil, err
	}
	if !slices.EqualFunc(tasks, q.Problems, func(t sheet.Task, s quiz.Source) bool { return t.Problem.ID == s.ID && maps.Equal(t.With, s.With) }) {
		return nil, errors.New("the sheet sets other problems or pins than the papers have; change only points, model answers and your own problem files, or void a problem with --void")
	}
	for i, t := range tasks {
		// The sheet may still name the file that a correction replaced, which must not come back.
		superseded := slices.ContainsFunc(q.Amendments, func(a quiz.Amendment) bool {
			return a.Problem == t.Problem.ID && a.Source == t.Problem.Source && a.Source != q.Problems[i].Text
		})
		if stored := q.problems[t.Problem.ID]; superseded && !t.Ask && stored != nil {
			t.Problem = stored
		}
		now, err := fresh.sourceOf(t.Problem, t.Setting)
		if err != nil {
			return nil, err
		}
		if replaced(q.Problems[i], now) || !t.SamePoints(q.Problems[i].Setting) {
			changed = append(changed, t)
		}
	}
	if len(changed) == 0 {
		return nil, errors.New(`the sheet has the same points, model answers and problem files as the record; for a change to its texts or heading, run "dotcross quiz" again as before`)
	}
	return changed, nil
}

// CorrectTasks is Correct for each of the tasks that the quiz has, with the task's points. The change names the first of them.
func (q *Quiz) CorrectTasks(ctx context.Context, tasks []sheet.Task, wordings func(id string) []*problem.Problem, restore bool) (*Change, error) {
	all := &Change{Quiz: q}
	for _, t := range tasks {
		id := t.Problem.ID
		if q.Source(id) == nil {
			continue
		}
		rescored := all.Quiz.clone()
		rescored.Source(id).Points = t.Points
		c, err := rescored.Correct(ctx, id, t.Problem, wordings(id), restore)
		if err != nil {
			return nil, err
		}
		all.add(c, restore)
	}
	return all, nil
}
