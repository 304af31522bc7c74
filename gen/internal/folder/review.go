package folder

import (
	"bytes"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/feedback"
	"example.com/dotcross/internal/fold"
	"example.com/dotcross/internal/spreadsheet"
)

// readOwnReview reads the marks in the folder's list of answers to mark.
func (in *intake) readOwnReview() (err error) {
	path := in.homework.ReviewFile
	if in.quiz.Web == nil {
		return nil
	}
	if in.reviewData, err = readIfThere(path); in.reviewData == nil {
		return err
	}
	sheets, err := spreadsheet.Read(path, in.reviewData)
	if err != nil {
		return fmt.Errorf("%w, or move it away to have an empty one written", err)
	}
	review := answersheet.ReadReview(sheets)
	if review == nil {
		return fmt.Errorf(`%s: no row has the headings "mark" and "ref", so its marks cannot be matched to answers; undo the change, or move it away to have an empty one written`, path)
	}
	return in.takeReview(path, review)
}

// takeReview adds a list's marks, which replace those of an earlier list.
func (in *intake) takeReview(path string, review *answersheet.Review) error {
	if in.homework.Marks == nil {
		in.homework.Marks = map[string]answersheet.Cell{}
	}
	marked := map[string]answersheet.ReviewRow{}
	for _, row := range review.Rows {
		row.File = path
		switch other, twice := marked[row.Ref]; {
		case row.Mark == "":
		case row.Ref == "" && row.Code+row.Problem != "":
			return diagnostic.Errorf(path, row.Line, `the row has a mark but no "ref"; put that back, or give the mark in %s`, answersheet.XLSXName)
		case twice && other.Mark != row.Mark:
			return diagnostic.Errorf(path, row.Line, "the mark %q is for the same answer as the %q on line %d; delete one of the rows", row.Mark, other.Mark, other.Line)
		case row.Ref != "" && !twice:
			marked[row.Ref] = row
			if earlier, ok := in.homework.Marks[row.Ref]; ok {
				if earlier.Text != row.Mark {
					in.notice("%s:%d: the mark %q for %s replaces your earlier %q", path, row.Line, row.Mark, earlier.Address, earlier.Text)
				}
				in.reviewed = slices.DeleteFunc(in.reviewed, func(r answersheet.ReviewRow) bool { return r.Ref == row.Ref })
			}
			in.reviewed = append(in.reviewed, row)
			in.homework.Marks[row.Ref] = answersheet.Cell{Text: row.Mark, Date: row.Date, Line: row.Line, Address: describeRow(row) + " in " + answersheet.ReviewName}
		}
	}
	return nil
}

func describeRow(row answersheet.ReviewRow) string {
	return handin.OneLine(fmt.Sprintf("%s (%s)", row.Code, row.Problem))
}

// checkReview fails if a mark's row is about one answer and has the ref of another.
func (m *Marks) checkReview() error {
	differs := func(cell, written string) bool { return cell != "" && fold.Key(cell) != fold.Key(written) }
	rows := map[string]answersheet.ReviewRow{}
	for _, row := range m.intake.reviewed {
		rows[row.Ref] = row
	}
	for _, r := range m.Reviews() {
		row, ok := rows[r.Answer.Ref]
		if ok && (differs(row.Code, r.Result.Paper.Code) || differs(row.Problem, r.Answer.Column.String())) {
			return diagnostic.Errorf(row.File, row.Line, `the row is for %s, but its "ref" is that of %s (%s); if only some columns were sorted, undo that`,
				describeRow(row), r.Result.Paper.Code, r.Answer.Column)
		}
	}
	return nil
}

// lapsed returns the marks in the list that do not count, since their answer has been replaced, is held, or has another mark.
func (m *Marks) lapsed() []answersheet.ReviewRow {
	counted := map[string]bool{}
	for _, r := range m.Reviews() {
		counted[r.Answer.Ref] = true
	}
	return slices.DeleteFunc(slices.Clone(m.intake.reviewed), func(row answersheet.ReviewRow) bool { return counted[row.Ref] })
}

func (m *Marks) lapsedNotices() []string {
	var rows []string
	for _, row := range m.lapsed() {
		rows = append(rows, describeRow(row))
	}
	if len(rows) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%s: these marks do not count, as their answer has been replaced, withdrawn or marked in your sheet; they stay at the foot of the list until you delete them (%d of them: %s)",
		m.Homework.ReviewFile, len(rows), diagnostic.FirstFew(rows, 6))}
}

// stageReview stages the list of answers to mark, with every mark that it had. While its
// rows stay the same it is left alone, so that it may stay open and keep the teacher's notes.
func (m *Marks) stageReview(w *writer, job feedback.Job) error {
	if m.Quiz.Web == nil {
		return nil
	}
	rows, err := job.ReviewRows()
	if err != nil {
		return err
	}
	for _, row := range m.lapsed() {
		row.Why = job.Word("marking.lapsed")
		rows = append(rows, row)
	}
	path := w.path(answersheet.ReviewName)
	old, err := readIfThere(path)
	if err != nil || old == nil && len(rows) == 0 {
		return err
	}
	if old != nil {
		sheets, _ := spreadsheet.Read(path, old)
		review := answersheet.ReadReview(sheets)
		if review != nil && review.Holds(rows) {
			return nil
		}
		if review == nil || review.Notes || !bytes.Equal(old, m.intake.reviewData) && slices.ContainsFunc(review.Rows, func(r answersheet.ReviewRow) bool { return r.Mark != "" }) {
			aside := w.path(w.asideName(answersheet.ReviewName))
			if err := w.batch.AddDurable(aside, old); err != nil {
				return err
			}
			w.warn("%s is written again, and had notes or changes that the new one lacks; it is kept as %s", path, aside)
		}
	}
	data, err := answersheet.ReviewFile(rows, job.Language)
	if err != nil {
		return err
	}
	return w.addDurable(answersheet.ReviewName, data)
}
