package folder

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/quiz"
)

// record returns the record to write, and notes whether the quiz has changed. An
// earlier release's record stays as it is until there is something to add to it.
func (w *writer) record() ([]byte, error) {
	record, err := w.quiz.Bytes()
	if err != nil {
		return nil, err
	}
	before, readErr := quiz.Read(w.dir)
	if w.changed = readErr == nil && !bytes.Equal(before, record); w.changed && w.earlier != nil {
		if same, _ := w.earlier.Bytes(); bytes.Equal(same, record) {
			w.changed, record = false, before
		}
	}
	return record, nil
}

// stageFirst stages the record of a retake's first quiz.
func (w *writer) stageFirst(first *deal.Quiz, dir string) error {
	if err := unchangedSinceLoad(first, dir); err != nil {
		return err
	}
	record, err := first.Bytes()
	if err != nil {
		return err
	}
	return w.batch.AddDurable(filepath.Join(dir, quiz.RecordName), record)
}

// unchangedSinceLoad fails if the record in dir is no longer the one that q was loaded from.
func unchangedSinceLoad(q *deal.Quiz, dir string) error {
	data, err := quiz.Read(dir)
	if err == nil && sha256.Sum256(data) != q.Digest {
		return fmt.Errorf("%s has changed since it was read, so nothing was written; run this again", filepath.Join(dir, quiz.RecordName))
	}
	return err
}
