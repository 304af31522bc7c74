// Package folder keeps a quiz's folder: it writes the record and all that is
// made from it, whole or not at all, and never loses what a teacher has typed.
package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/pdf"
	"example.com/dotcross/internal/browser"
)

// A Quiz is a quiz that is in a folder, or on its way to one.
type Quiz struct {
	*deal.Quiz
	// A retake that is not yet saved has its first quiz, whose record is saved with it.
	first    *deal.Quiz
	firstDir string

	lengths []pdf.Length // of the papers in the PDF that was saved last
}

// Load returns the quiz whose record is in dir.
func Load(ctx context.Context, dir string) (*Quiz, error) {
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return &Quiz{Quiz: q}, nil
}

// Options say what is written, and who hears about it.
type Options struct {
	Formats  []Format // by default those that the folder has
	Force    bool     // replace a different quiz
	Progress func(task string, done, total int)
	Warn     func(message string)
	Web      WebOptions
}

func (o Options) warn(format string, args ...any) {
	if o.Warn != nil {
		o.Warn(fmt.Sprintf(format, args...))
	}
}

func (o Options) lock(ctx context.Context, dir string) (context.Context, func(), error) {
	return Lock(ctx, dir, func(dir string) { o.warn("another command is working in %s; waiting for it to finish", dir) })
}

// Save writes the papers, the keys and the record into dir, all or none of them, and returns their paths.
func (q *Quiz) Save(ctx context.Context, dir string, o Options) ([]string, error) {
	ctx, unlock, err := q.lock(ctx, dir, o)
	if err != nil {
		return nil, err
	}
	defer unlock()
	w := &writer{quiz: q.Quiz, dir: dir, options: o}
	defer w.batch.Discard()
	if err := w.takeOver(ctx); err != nil {
		return nil, err
	}
	like := q.firstDir
	if w.earlier != nil {
		like = dir
	}
	if q.first != nil {
		w.firstWeb = q.first.Web
	}
	noBrowser := w.stageQuiz(ctx, like)
	if noBrowser != nil && !errors.Is(noBrowser, browser.ErrNotFound) {
		return nil, noBrowser
	}
	if q.first != nil {
		if err := w.stageFirst(q.first, q.firstDir); err != nil {
			return nil, err
		}
	}
	if w.marksOtherwise() {
		if err := w.setResultsAside(markedBefore); err != nil {
			return nil, err
		}
	}
	replaced := w.replacedPrintings()
	paths, err := w.commitQuiz(ctx)
	if paths == nil {
		return nil, err
	}
	err = errors.Join(err, w.retire(replaced))
	if q.first, q.lengths = nil, w.lengths; w.changed && w.earlier == nil {
		var homework []string
		if !w.keepsHandIns() { // a paper that is just as it was keeps its page, and so its hand-in
			homework = []string{handin.LedgerName, answersheet.ReviewName}
		}
		err = errors.Join(err, w.setResultsAside(ofReplacedQuiz, homework...))
	}
	return paths, errors.Join(err, noBrowser)
}

// lock locks the folder that q is to be saved in, and first that of its first quiz.
func (q *Quiz) lock(ctx context.Context, dir string, o Options) (context.Context, func(), error) {
	if q.first == nil {
		return o.lock(ctx, dir)
	}
	ctx, unlockFirst, err := o.lock(ctx, q.firstDir)
	if err != nil {
		return nil, nil, err
	}
	ctx, unlock, err := o.lock(ctx, dir)
	if err != nil {
		unlockFirst()
		return nil, nil, err
	}
	return ctx, func() { unlock(); unlockFirst() }, nil
}

// stageQuiz stages the record and all that is made from it, by default in the formats of the quiz in the
// folder like. If its error wraps browser.ErrNotFound, all but the PDF is staged.
func (w *writer) stageQuiz(ctx context.Context, like string) error {
	w.papers = w.quiz.Papers
	formats, noBrowser := w.formats(like)
	formats, err := w.settleWeb(formats)
	if err != nil {
		return err
	}
	wait := w.startAnswerSheets()
	defer wait()
	record, err := w.record()
	if err != nil {
		return err
	}
	// One problem that no longer runs must not keep the rest of the quiz from being amended, or a student from joining it.
	if fault := w.quiz.Unprintable(); fault != nil && !w.quiz.FromSheet() {
		formats, noBrowser, w.keepPrinted = nil, nil, true
		w.warn("the papers and keys in %s cannot be printed again, so they are as they were and lack this change: %v", w.dir, fault)
	}
	if err := w.write(ctx, outputs(), formats); err != nil {
		return err
	}
	return cmp.Or(w.addDurable(quiz.RecordName, record), noBrowser)
}

// commitQuiz is commit, and then removes the files that no longer match the record.
func (w *writer) commitQuiz(ctx context.Context) ([]string, error) {
	paths, err := w.commit(ctx)
	if err == nil && (w.changed || w.hadPages && w.earlier == nil) && !w.keepPrinted {
		err = w.removeStale()
	}
	return paths, err
}
