package gen

import (
	"context"
	"errors"
	"fmt"
	"io/fs"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/spreadsheet"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
)

// Marks are the marked papers of one quiz.
type Marks struct{ class *grade.Class }

// A Score is how one student did.
type Score struct {
	Student Student
	Paper   int  // its number
	Absent  bool // nothing was filled in, so there is no score
	// Earned and Pending, which a teacher has still to decide, are out of Max.
	Earned, Pending, Max float64
}

// Grade marks the quiz in dir from a spreadsheet of answers. If answers is
// empty, it takes whichever of the folder's own sheets has been filled in.
//
// A row that cannot be matched safely to a paper is an error. An answer that
// cannot be judged is not: its points are left pending.
func Grade(ctx context.Context, dir, answers string) (*Marks, error) {
	q, err := quiz.Load(ctx, dir)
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
	sheet, err := answersheet.Read(q, answers, data)
	if err != nil {
		return nil, err
	}
	class, err := grade.Mark(ctx, q, sheet)
	if err != nil {
		return nil, err
	}
	return &Marks{class}, nil
}

// Scores returns each student's score, in the order of the papers.
func (m *Marks) Scores() []Score {
	scores := make([]Score, len(m.class.Results))
	for i, r := range m.class.Results {
		scores[i] = Score{Student(r.Student), r.Paper.Number, r.Absent, r.Earned.Float(), r.Pending.Float(), r.Max.Float()}
	}
	return scores
}

// Pending returns a line for each cell or column that a teacher has to decide, with its address and a remedy.
func (m *Marks) Pending() []string { return m.class.Pending() }

// Notices returns what else a teacher should know: who was absent, what was
// left blank, and which rows and columns were passed over.
func (m *Marks) Notices() []string { return m.class.Notices() }
