package folder

import (
	"bytes"
	"context"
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
			return w.addBytes(name, extended)
		}
	}
	empty, err := w.emptySheets[name]()
	if err != nil {
		return err
	}
	return w.addSheet(name, empty, answersheet.Touched)
}
