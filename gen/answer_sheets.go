package gen

import (
	"bytes"
	"context"
	"os"
	"sync"

	"example.com/dotcross/gen/internal/intake/answersheet"
)

// startAnswerSheets makes the empty sheets in the background, as that takes one core
// alone, and returns a function that waits until they are made.
func (s *saving) startAnswerSheets() (wait func()) {
	var making sync.WaitGroup
	s.emptySheets = map[string]func() ([]byte, error){}
	for _, name := range []string{answersheet.CSVName, answersheet.XLSXName} {
		empty := sync.OnceValues(func() ([]byte, error) { return answersheet.File(s.quiz, name) })
		s.emptySheets[name] = empty
		making.Go(func() { _, _ = empty() }) // answerSheet reports the error
	}
	return making.Wait
}

// answerSheets stages the sheets that answers are typed in. One that is
// already in use keeps what it has, and gains a row for each new paper.
func (s *saving) answerSheets(context.Context) error {
	for _, name := range []string{answersheet.CSVName, answersheet.XLSXName} {
		if err := s.answerSheet(name); err != nil {
			return err
		}
	}
	return nil
}

func (s *saving) answerSheet(name string) error {
	if old, err := os.ReadFile(s.path(name)); err == nil && s.earlier != nil && answersheet.Touched(old) {
		extended, err := answersheet.Extend(s.quiz, s.quiz.Papers[len(s.earlier.Papers):], name, old)
		if err == nil && bytes.Equal(extended, old) {
			return nil
		} else if err == nil {
			return s.addBytes(name, extended)
		}
	}
	empty, err := s.emptySheets[name]()
	if err != nil {
		return err
	}
	return s.addSheet(name, empty, answersheet.Touched)
}
