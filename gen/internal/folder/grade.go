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
	data, err := spreadsheet.Load(answers)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: cannot be read: %w; check the name and the folder", answers, e.Err)
	}
	sheet, err := answersheet.Read(&q.Record, answers, data)
	if err != nil {
		return nil, err
	}
	class, err := grade.Mark(ctx, &q.Record, q, sheet)
	if err != nil {
		return nil, err
	}
	return &Marks{class, q}, nil
}
