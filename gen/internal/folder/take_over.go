package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/quiz"
)

// takeOver has the quiz continue the one in the folder, or fails if that would be lost without Force.
func (w *writer) takeOver(ctx context.Context) error {
	old, err := deal.Load(ctx, w.dir)
	const remedy = "choose another folder with -o, or replace it with --force"
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case errors.Is(err, quiz.ErrNewer) && w.options.Force:
		return w.keepRecord("is from a newer dotcross")
	case errors.Is(err, quiz.ErrNewer):
		return fmt.Errorf("%w, or choose another folder with -o", err)
	case err != nil && w.options.Force:
		w.warn(`the new papers may have other codes than those that were handed out; to mark those, check that they ask just what the new ones do, and delete the "code" column of their sheet`)
		return w.keepRecord("could not be read")
	case err != nil:
		return fmt.Errorf("the folder has a record that cannot be read; %s\n%w", remedy, err)
	}
	sat := hasBeenSat(old, w.dir)
	loss, err := w.quiz.Continue(ctx, old, sat)
	if err != nil || loss == "" {
		w.earlier = old
		return err
	}
	why := "is that of a quiz that has been sat"
	if amended := old.AmendedProblems(); len(amended) > 0 {
		loss, why = loss+", and amendments to "+strings.Join(amended, ", "), "has amendments to "+strings.Join(amended, ", ")+", which the new quiz lacks"
	}
	if !w.options.Force {
		return fmt.Errorf("%s holds a different quiz (it has %s), which could no longer be reprinted or marked. "+
			`If that one was handed out, correct its key with "dotcross amend" or print it again with "dotcross reprint"; if not, %s`, w.path(quiz.RecordName), loss, remedy)
	}
	w.quiz.KeepCodes(old)
	if old.Web != nil && old.Seed == w.quiz.Seed {
		w.quiz.Web = old.Web // so a paper that keeps its code keeps its page
	}
	switch {
	case sat:
		return w.keepRecord(why)
	case old.Web != nil: // its secret cannot be made again from the seed
		return w.keepRecord("is needed to mark any hand-ins of the homework that this replaces")
	}
	return nil
}

// hasBeenSat reports whether the folder shows that its quiz was handed out.
func hasBeenSat(q *deal.Quiz, dir string) bool {
	if len(q.Retakes)+len(q.Amendments) > 0 || exists(filepath.Join(dir, marksCSV)) || hasBeenScanned(dir) {
		return true
	}
	_, err := answersheet.Find(dir)
	return !errors.Is(err, answersheet.ErrNotFilled)
}

// keepRecord stages a copy of the record that is about to be replaced, and says why.
func (w *writer) keepRecord(why string) error {
	data, err := quiz.Read(w.dir)
	if err != nil {
		return err
	}
	aside := w.path(w.asideName(quiz.RecordName))
	w.keptRecord = true
	w.warn("%s %s; it is kept as %s", w.path(quiz.RecordName), why, aside)
	return w.batch.AddDurable(aside, data)
}

// marksOtherwise reports whether continuing the folder's quiz has changed what some response earns.
func (w *writer) marksOtherwise() bool {
	return w.earlier != nil && slices.ContainsFunc(w.quiz.Amendments[len(w.earlier.Amendments):], func(a quiz.Amendment) bool { return len(a.Answers) > 0 })
}
