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
	Absent  bool // nothing was filled in, handed in or scanned, so there is no score
	// Earned and Pending, which a teacher has still to decide, are out of Max.
	Earned, Pending, Max float64
}

// Grade marks the quiz in dir from a spreadsheet of answers. If answers is
// empty, it takes whichever of the folder's own sheets has been filled in.
// The folder's scanned papers count too, as far as they have been read at the marking desk.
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

// GradeOptions say what GradeWith marks.
type GradeOptions struct {
	// Paths name hand-ins as files, folders, zips or a form's spreadsheet, and at most one sheet of answers.
	Paths []string
	// Latest withdraws all but the last of a student's hand-ins, where they differ.
	Latest bool
	// Withdraw and Restore stop hand-ins from counting, and let them count again. Each names
	// one by the id that Pending gives, or all those of a paper by its code.
	Withdraw, Restore []string
}

// GradeWith is Grade for homework. It marks hand-ins together with the teacher's
// sheet, which wins where both have something for an answer. Saving the marks in
// dir keeps the hand-ins there, and both functions go on counting them.
//
// A hand-in that cannot be marked is no error. If it names a paper, that is
// left pending, and otherwise it is among the notices.
func GradeWith(ctx context.Context, dir string, o GradeOptions) (*Marks, error) {
	marks, err := folder.GradeWith(ctx, dir, folder.GradeOptions(o))
	if err != nil {
		return nil, err
	}
	return &Marks{marks}, nil
}

// HandIns returns how many different hand-ins for the quiz were in the files
// that were named, and how many more were kept from earlier markings.
func (m *Marks) HandIns() (read, kept int) { return m.marks.HandIns() }

// ScannedPages returns how many of the folder's scanned pages count for some student.
func (m *Marks) ScannedPages() int { return m.marks.ScannedPages() }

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

// Pending returns a line for each hand-in, cell or column that a teacher has to decide, with its address and a remedy.
func (m *Marks) Pending() []string { return m.marks.Pending() }

// Notices returns what else a teacher should know: who was absent, what was
// left blank, which rows and columns were passed over, and which keys are in doubt.
func (m *Marks) Notices() []string { return m.marks.Notices() }

// FeedbackOptions say how slips and the report are written.
type FeedbackOptions struct {
	Formats  []Format             // HTML, PDF or both; HTML if empty
	Language string               // that of the quiz if empty
	Warn     func(message string) // as in SaveOptions
	// Each adds the folder student-feedback, with a file for each student. One that is there is always kept up to date.
	Each     bool
	Progress func(task string, done, total int) // as in SaveOptions
}

// Save writes into dir the marks, a feedback slip for each student and a
// report on the class, all or none of them, and returns their paths. With no
// browser to print a PDF it writes HTML, and its error wraps ErrNoBrowser.
//
// Earlier marks that were changed by hand are kept under other names.
func (m *Marks) Save(ctx context.Context, dir string, o FeedbackOptions) ([]string, error) {
	return m.marks.Save(ctx, dir, o.Language, o.Each, SaveOptions{Formats: o.Formats, Progress: o.Progress, Warn: o.Warn}.internal())
}
