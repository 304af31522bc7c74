package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/gen/internal/marking/grade"
)

// Marks are the marked papers of one quiz.
type Marks struct {
	*grade.Class
	quiz *deal.Quiz
	dir  string // that the quiz was loaded from
}

// Grade marks the quiz in dir from a spreadsheet of answers, or else from
// whichever of the folder's own sheets has been filled in.
func Grade(ctx context.Context, dir, answers string) (*Marks, error) {
	q, err := deal.Load(ctx, dir)
	if err == nil && answers == "" {
		answers, err = answersheet.Find(dir)
	}
	if err != nil {
		return nil, err
	}
	return mark(ctx, q, dir, answers)
}

// mark marks q, which is in dir, from the named file.
func mark(ctx context.Context, q *deal.Quiz, dir, answers string) (*Marks, error) {
	data, err := spreadsheet.Load(answers)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: cannot be read: %w; check the name and the folder", answers, e.Err)
	}
	sheet, err := answersheet.Read(&q.Record, answers, data)
	if err != nil {
		return nil, err
	}
	class, err := grade.Mark(ctx, &q.Record, sheet)
	if err != nil {
		return nil, err
	}
	return &Marks{class, q, dir}, nil
}

// Notices returns what a teacher should know beside what is pending.
func (m *Marks) Notices() []string { return append(m.quiz.Doubts(), m.Class.Notices()...) }
