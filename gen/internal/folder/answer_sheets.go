package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"sync"

	"example.com/dotcross/gen/internal/intake/answersheet"
)

// startAnswerSheets makes the empty sheets in the background, as that takes one core
// alone, and returns a function that waits until they are made.
func (w *writer) startAnswerSheets() (wait func()) {
	var making sync.WaitGroup
	w.emptySheets = map[string]func() ([]byte, error){}
	for _, name := range []string{answersheet.CSVName, answersheet.XLSXName} {
		empty := sync.OnceValues(func() ([]byte, error) { return answersheet.File(&w.quiz.Record, name) })
		w.emptySheets[name] = empty
		making.Go(func() { _, _ = empty() }) // answerSheet reports the error
	}
	return making.Wait
}

// answerSheets stages the sheets that answers are typed in. One that is
// already in use keeps what it has, and gains a row for each new paper.
func (w *writer) answerSheets(context.Context) error {
	if len(w.quiz.Problems) == 0 && !exists(w.path(answersheet.CSVName)) && !exists(w.path(answersheet.XLSXName)) {
		return nil // those of a quiz that this one replaces must still be set aside
	}
	for _, name := range []string{answersheet.CSVName, answersheet.XLSXName} {
		if err := w.answerSheet(name); err != nil {
			return err
		}
	}
	return nil
}

func (w *writer) answerSheet(name string) error {
	if old, err := os.ReadFile(w.path(name)); err == nil && w.earlier != nil && answersheet.Touched(old) {
		extended, err := answersheet.Extend(&w.quiz.Record, w.quiz.Papers[len(w.earlier.Papers):], name, old)
		if err == nil && bytes.Equal(extended, old) {
			return nil
		} else if err == nil {
			return w.addDurable(name, extended)
		}
	}
	empty, err := w.emptySheets[name]()
	if err != nil {
		return err
	}
	return w.addSheet(name, empty, answersheet.Touched)
}

// addSheet stages a sheet for the teacher to fill in. One that has been filled
// in is never lost: it stays if the quiz continues, and is otherwise set aside.
func (w *writer) addSheet(name string, empty []byte, filled func(old []byte) bool) error {
	old, err := os.ReadFile(w.path(name))
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return fmt.Errorf("cannot tell whether the sheet has been filled in: %w; close the program that has it open", err)
	case bytes.Equal(old, empty) || !filled(old):
	case w.earlier != nil:
		for _, p := range w.quiz.Papers[len(w.earlier.Papers):] {
			w.warn("%s is filled in, so it was left as it is; add a row to it for paper %d, code %s", w.path(name), p.Number, p.Code)
		}
		return nil
	case !w.options.Force:
		return fmt.Errorf(`%s is filled in for another quiz; correct that one's key with "dotcross amend" in its own folder, choose another folder with -o, or set the sheet aside with --force`, w.path(name))
	default:
		aside := w.asideName(name)
		if err := w.batch.AddDurable(w.path(aside), old); err != nil {
			return err
		}
		w.warn("%s was filled in for the quiz that this one replaces; it is kept as %s", w.path(name), w.path(aside))
	}
	return w.addBytes(name, empty)
}
