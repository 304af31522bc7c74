package folder

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/browser"
	"example.com/dotcross/internal/fold"
)

// An Amendment is what was changed in one folder.
type Amendment struct {
	*deal.Change
	Dir string
	// Before and After are the marks that the folder's filled-in sheet and hand-ins give. They are nil if it has neither.
	Before, After *grade.Class
	Paths         []string

	earlier *deal.Quiz
}

// Correct replaces a problem of the quiz in dir with its corrected version, wherever the sheet sets it. It does the same in
// the first quiz and all its retakes, since they have, or will be given, the same wrong key.
func Correct(ctx context.Context, dir string, p *problem.Problem, o Options) ([]*Amendment, error) {
	return correct(ctx, dir, o, func(q *deal.Quiz) (correction, error) {
		id, err := correctedID(ctx, q, p)
		return correction{
			name:    id,
			touches: func(s quiz.Source) bool { return s.Base() == id },
			apply: func(q *deal.Quiz, wordings func(string) []*problem.Problem, restore bool) (*deal.Change, error) {
				return q.CorrectAll(ctx, id, p, wordings, restore)
			},
		}, err
	})
}

// CorrectFromSheet is Correct for every problem whose points, model answer or own file the sheet has changed.
func CorrectFromSheet(ctx context.Context, dir string, s *sheet.Sheet, o Options) ([]*Amendment, error) {
	return correct(ctx, dir, o, func(q *deal.Quiz) (correction, error) {
		tasks, err := q.Corrections(s)
		var ids []string
		for _, t := range tasks {
			ids = append(ids, t.Problem.ID)
		}
		return correction{
			name:    strings.Join(ids, ", "),
			touches: func(s quiz.Source) bool { return slices.Contains(ids, s.ID) },
			apply: func(q *deal.Quiz, wordings func(string) []*problem.Problem, restore bool) (*deal.Change, error) {
				return q.CorrectTasks(ctx, tasks, wordings, restore)
			},
		}, err
	})
}

// A correction is a change that a quiz and its retakes all take.
type correction struct {
	name    string // of its problems
	touches func(quiz.Source) bool
	apply   func(q *deal.Quiz, wordings func(id string) []*problem.Problem, restore bool) (*deal.Change, error)
}

// correct makes the correction that find gives for the quiz in dir.
func correct(ctx context.Context, dir string, o Options, find func(*deal.Quiz) (correction, error)) ([]*Amendment, error) {
	ctx, unlock, err := o.lock(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer unlock()
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	if err := checkMarkable(q, dir); err != nil {
		return nil, err
	}
	c, err := find(q)
	if err != nil {
		return nil, fmt.Errorf("nothing was changed in %s: %w", dir, err)
	}
	others := relatives(ctx, q, dir, c.name, c.touches, o)
	wordings := func(id string) []*problem.Problem {
		all := q.Wordings(id)
		for _, other := range others {
			all = append(all, other.earlier.Wordings(id)...)
		}
		return all
	}
	change, err := c.apply(q, wordings, true)
	if err != nil {
		return nil, fmt.Errorf("nothing was changed in %s: %w", dir, err)
	}
	all := []*Amendment{{Change: change, Dir: dir, earlier: q}}
	for _, other := range others {
		locked, unlock, err := lockOne(ctx, other.Dir, nil)
		if err != nil {
			return nil, err
		}
		ctx = locked
		defer unlock()
		switch other.Change, err = c.apply(other.earlier, wordings, false); {
		case err == nil:
			all = append(all, other)
		case !slices.ContainsFunc(other.earlier.Problems, func(s quiz.Source) bool { return c.touches(s) && !s.Void }) && ctx.Err() == nil:
			o.warn("%s keeps its own version of %q, which is void there: %v", other.Dir, c.name, err)
		default:
			return nil, fmt.Errorf("nothing was changed, since %s has this problem too: %w", other.Dir, err)
		}
	}
	return all, amend(ctx, all, o)
}

// correctedID returns p's id or, if p's file has another name, that of the one problem that asks the same.
func correctedID(ctx context.Context, q *deal.Quiz, p *problem.Problem) (string, error) {
	var bases []string
	for _, s := range q.Problems {
		if s.ID == p.ID || s.Base() == p.ID {
			return s.Base(), nil
		}
		if !slices.Contains(bases, s.Base()) {
			bases = append(bases, s.Base())
		}
	}
	fit := slices.DeleteFunc(slices.Clone(bases), func(id string) bool {
		_, err := q.CorrectAll(ctx, id, p, q.Wordings, true)
		return err != nil
	})
	if len(fit) != 1 {
		return "", errors.Join(ctx.Err(), fmt.Errorf("the quiz has no problem %q, and %s does not ask what just one of its problems does; name the file after the one that it corrects: %s",
			p.ID, p.File, strings.Join(bases, ", ")))
	}
	return fit[0], nil
}

// relatives returns the other quizzes that have the problem, among the first quiz and its retakes.
func relatives(ctx context.Context, q *deal.Quiz, dir, id string, is func(quiz.Source) bool, o Options) (others []*Amendment) {
	first, firstDir := q, dir
	if q.Origin != nil {
		var err error
		if first, firstDir, err = loadOrigin(ctx, q, dir); err != nil {
			o.warn("the first quiz of this retake was not found, so amend it and its other retakes yourself")
			return nil
		}
		others = append(others, &Amendment{Dir: firstDir, earlier: first})
	}
	seen := map[string]bool{}
	for _, note := range first.Retakes {
		folder := note.Path(firstDir)
		has := slices.ContainsFunc(first.Problems, func(s quiz.Source) bool { _, noted := note.Variants[s.ID]; return noted && is(s) })
		if !has || seen[folder] || sameFile(folder, dir) {
			continue
		}
		seen[folder] = true
		if retake, err := deal.Load(ctx, folder); err == nil && first.Notes(&retake.Record) {
			others = append(others, &Amendment{Dir: folder, earlier: retake})
		} else {
			o.warn("a retake with %q was written in %s, and cannot be read there now; if it was handed out, amend it too", id, folder)
		}
	}
	return slices.DeleteFunc(others, func(a *Amendment) bool { return !slices.ContainsFunc(a.earlier.Problems, is) })
}

// Void makes a problem of the quiz in dir count for nobody. It is named by its id or its number.
func Void(ctx context.Context, dir, name string, o Options) ([]*Amendment, error) {
	ctx, unlock, err := o.lock(ctx, dir)
	if err != nil {
		return nil, err
	}
	defer unlock()
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	if err := checkMarkable(q, dir); err != nil {
		return nil, err
	}
	id, ids := name, q.ProblemIDs()
	// Each paper of a retake numbers its own problems.
	if n, err := strconv.Atoi(fold.Key(name)); q.Source(id) == nil && err == nil && !q.Individual() && n >= 1 && n <= len(ids) {
		id = ids[n-1]
	} else if q.Source(id) == nil {
		id = problem.ID(name)
	}
	if q.Source(id) == nil {
		return nil, fmt.Errorf("the quiz in %s has no problem %q; use one of %s", dir, name, strings.Join(ids, ", "))
	}
	all := []*Amendment{{Change: q.Void(id), Dir: dir, earlier: q}}
	if err := amend(ctx, all, o); err != nil {
		return all, err
	}
	for _, repeat := range q.Repeats(q.Source(id).Base()) {
		if repeat != id && !q.Source(repeat).Void {
			o.warn("%q is the same problem with other numbers, and still counts; void it too if it was at fault", repeat)
		}
	}
	for _, other := range relatives(ctx, q, dir, id, func(s quiz.Source) bool { return s.ID == id }, Options{}) {
		if !other.earlier.Source(id).Void {
			o.warn("%q still counts in %s; void it there too if it was at fault in that sitting", id, other.Dir)
		}
	}
	return all, nil
}

// amend stages every folder before it changes any.
func amend(ctx context.Context, all []*Amendment, o Options) error {
	writers := make([]*writer, len(all))
	var noBrowser error
	for i, a := range all {
		writers[i] = &writer{quiz: a.Quiz, earlier: a.earlier, dir: a.Dir, options: o, warnings: a.Notices}
		defer writers[i].batch.Discard()
		if err := writers[i].stageQuiz(ctx, a.Dir); errors.Is(err, browser.ErrNotFound) {
			noBrowser = err
		} else if err != nil {
			return err
		}
		a.score(ctx, writers[i])
	}
	for i, a := range all {
		w := writers[i]
		// The marks go first, so that a kill never leaves them beside a key that they do not follow.
		if a.Rescore {
			if err := w.setResultsAside(markedBefore); err != nil {
				return err
			}
		}
		var err error
		if a.Paths, err = w.commitQuiz(ctx); err != nil {
			return err
		}
	}
	return noBrowser
}

// score marks the folder's sheet before and after, and warns of what the amendment cannot change itself.
func (a *Amendment) score(ctx context.Context, w *writer) {
	if !a.Rescore {
		return
	}
	if exists(w.path("moodle.xml")) {
		w.warn("questions that were imported into Moodle stay as they were; correct them there, or import %s again", w.path("moodle.xml"))
	}
	if len(a.Quiz.Retakes) > 0 {
		w.warn(`the retakes of %s were chosen by the earlier marks; to choose again, run "dotcross grade" and then "dotcross retake" with another -o`, a.Dir)
	}
	before, err := mark(ctx, a.earlier, a.Dir, GradeOptions{})
	if errors.Is(err, answersheet.ErrNotFilled) {
		return
	}
	var after *Marks
	if err == nil {
		after, err = mark(ctx, a.Quiz, a.Dir, GradeOptions{})
	}
	if err != nil {
		w.warn("the changes of score cannot be shown: %v", err)
		return
	}
	a.Before, a.After = before.Class, after.Class
	w.warnings = append(w.warnings, after.MarksOnCorrectedKeys()...)
}
