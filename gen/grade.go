package gen

import (
	"context"

	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/marking/grade"
)

// Marks are the marked papers of one quiz.
type Marks struct{ marks *folder.Marks }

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
	marks, err := folder.Grade(ctx, dir, answers)
	if err != nil {
		return nil, err
	}
	return &Marks{marks}, nil
}

// Scores returns each student's score, in the order of the papers.
func (m *Marks) Scores() []Score {
	scores := make([]Score, len(m.marks.Results))
	for i, r := range m.marks.Results {
		scores[i] = score(r)
	}
	return scores
}

func score(r grade.Result) Score {
	return Score{Student(r.Student), r.Paper.Number, r.Absent, r.Earned.Float(), r.Pending.Float(), r.Max.Float()}
}

// Pending returns a line for each cell or column that a teacher has to decide, with its address and a remedy.
func (m *Marks) Pending() []string { return m.marks.Pending() }

// Notices returns what else a teacher should know: who was absent, what was
// left blank, which rows and columns were passed over, and which keys are in doubt.
func (m *Marks) Notices() []string { return m.marks.Notices() }

// FeedbackOptions say how slips and the report are written.
type FeedbackOptions struct {
	Formats  []Format             // HTML, PDF or both; HTML if empty
	Language string               // that of the quiz if empty
	Warn     func(message string) // as in SaveOptions
}

// Save writes into dir the marks, a feedback slip for each student and a
// report on the class, all or none of them, and returns their paths. With no
// browser to print a PDF it writes HTML, and its error wraps ErrNoBrowser.
//
// Earlier marks that were changed by hand are kept under other names.
func (m *Marks) Save(ctx context.Context, dir string, o FeedbackOptions) ([]string, error) {
	return m.marks.Save(ctx, dir, o.Language, SaveOptions{Formats: o.Formats, Warn: o.Warn}.internal())
}
