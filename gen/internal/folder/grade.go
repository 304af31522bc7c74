package folder

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/internal/spreadsheet"
)

// Marks are the marked papers of one quiz.
type Marks struct {
	*grade.Class
	quiz   *deal.Quiz
	dir    string // that the quiz was loaded from
	intake *intake
}

// GradeOptions say what is marked, beside what the quiz's folder already has.
type GradeOptions struct {
	Paths             []string // of hand-ins, and of at most one sheet of answers
	Latest            bool     // of hand-ins that differ, withdraw all but the last
	Withdraw, Restore []string // the ids of hand-ins, or the codes of papers
}

// Grade marks the quiz in dir from a spreadsheet of answers, or else from
// whichever of the folder's own sheets has been filled in, and from the hand-ins and scans that the folder keeps.
func Grade(ctx context.Context, dir, answers string) (*Marks, error) {
	if answers == "" {
		return GradeWith(ctx, dir, GradeOptions{})
	}
	return GradeWith(ctx, dir, GradeOptions{Paths: []string{answers}})
}

// GradeWith is Grade for any mix of files.
func GradeWith(ctx context.Context, dir string, o GradeOptions) (*Marks, error) {
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return mark(ctx, q, dir, o)
}

// mark marks q, which is in dir. Its error wraps answersheet.ErrNotFilled if nothing is named, typed, kept or scanned.
func mark(ctx context.Context, q *deal.Quiz, dir string, o GradeOptions) (*Marks, error) {
	if err := checkMarkable(q, dir); err != nil {
		return nil, err
	}
	in, err := gather(ctx, q, dir, o)
	if err != nil {
		return nil, err
	}
	class, err := grade.MarkAll(ctx, &q.Record, in.sheet, in.homework, in.desk)
	if err != nil {
		return nil, err
	}
	m := &Marks{class, q, dir, in}
	if err := m.checkReview(); err != nil {
		return nil, err
	}
	return m, nil
}

func checkMarkable(q *deal.Quiz, dir string) error {
	if len(q.Problems) == 0 {
		return fmt.Errorf(`the sheet of %s is text alone, so there is nothing to mark; add a problem or an "ask" to it, and make the quiz again`, dir)
	}
	return nil
}

func loadSheet(path string) ([]byte, error) {
	data, err := spreadsheet.Load(path)
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: cannot be read: %w; check the name and the folder", path, e.Err)
	}
	return data, nil
}

func readSheet(q *deal.Quiz, path string) (*answersheet.Sheet, error) {
	data, err := loadSheet(path)
	if err != nil {
		return nil, err
	}
	return answersheet.Read(&q.Record, path, data)
}

// gradeTable marks the quiz in dir from a table of marks alone, which already counts the hand-ins.
func gradeTable(ctx context.Context, dir, table string) (*grade.Class, error) {
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return markTable(ctx, q, table)
}

func markTable(ctx context.Context, q *deal.Quiz, table string) (*grade.Class, error) {
	sheet, err := readSheet(q, table)
	if err != nil {
		return nil, err
	}
	return grade.Mark(ctx, &q.Record, sheet)
}

// Notices returns what a teacher should know beside what is pending.
func (m *Marks) Notices() []string {
	return slices.Concat(m.quiz.Doubts(), m.intake.notices, m.Class.Notices(), m.lapsedNotices())
}

// HandIns returns how many different hand-ins for the quiz were in the files that were named, and how many more its folder had kept.
func (m *Marks) HandIns() (read, kept int) { return m.intake.ledger.Count() }
