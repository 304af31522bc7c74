package folder

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/quiz"
)

// NewRetake returns the retake of the quiz in dir that is to be saved in out,
// or nil if nobody has anything to do again. What was missed is read from the
// file of answers, or else from the marks that were saved.
func NewRetake(ctx context.Context, dir, out, answers string, layout quiz.Layout) (retake *Quiz, notices []string, err error) {
	class, notices, err := markedFor(ctx, dir, answers)
	if err != nil {
		return nil, nil, err
	}
	missed, undecided := missedBy(class)
	notices = slices.Concat(notices, class.PassedOver(), undecided, unsettledPages(class.Quiz, dir))
	if len(missed) == 0 {
		return nil, notices, nil
	}
	if retake, err = RetakeOf(ctx, dir, out, missed); err != nil {
		return nil, nil, err
	}
	if err := retake.SetLayout(layout); err != nil {
		return nil, nil, err
	}
	return retake, slices.Concat(notices, unchanged(missed, retake.Quiz)), nil
}

// markedFor returns the marks that a retake follows, and what the teacher should know of them.
func markedFor(ctx context.Context, dir, answers string) (*grade.Class, []string, error) {
	if answers != "" {
		marks, err := Grade(ctx, dir, answers)
		if err != nil {
			return nil, nil, err
		}
		notices := marks.MarksOnCorrectedKeys()
		for _, fault := range marks.Faults() {
			notices = append(notices, fault.String())
		}
		return marks.Class, notices, nil
	}
	table, notices, err := savedMarks(ctx, dir)
	if err != nil {
		return nil, nil, err
	}
	class, err := gradeTable(ctx, dir, table)
	return class, notices, err
}

// savedMarks returns the path of the marks in dir, and a notice if answers were typed after them.
func savedMarks(ctx context.Context, dir string) (path string, notices []string, err error) {
	path = filepath.Join(dir, marksCSV)
	marked, err := os.Stat(path)
	if err != nil {
		q, err := deal.Load(ctx, dir)
		if err == nil {
			err = checkMarkable(q, dir)
		}
		if err != nil {
			return "", nil, err
		}
		return "", nil, fmt.Errorf(`%s has no %s; run "dotcross grade" first, or name the file of answers`, dir, marksCSV)
	}
	if workbook := filepath.Join(dir, marksXLSX); exists(workbook) && marksEdited(dir) {
		notices = append(notices, fmt.Sprintf("%s differs from %s, which the retake follows; to follow the workbook, name it after the folder", workbook, path))
	}
	sheet, _ := answersheet.Find(dir)
	for _, answers := range []string{sheet, filepath.Join(dir, answersheet.ReviewName), filepath.Join(dir, journal.Name), filepath.Join(dir, stack.Folder)} {
		if typed, err := os.Stat(answers); err == nil && typed.ModTime().After(marked.ModTime()) {
			notices = append(notices, fmt.Sprintf(`%s has changed since %s was written, and the retake follows the marks; if answers changed, run "dotcross grade" again first`, answers, path))
		}
	}
	return path, notices, nil
}

// missedBy returns what each student is to do again. A problem that may yet earn full marks is left out.
func missedBy(class *grade.Class) (missed []quiz.Missed, notices []string) {
	var absent, undecided []string
	for _, r := range class.Results {
		m, who := quiz.Missed{Paper: *r.Paper}, answersheet.Who(r.Paper, r.Student)
		if m.Paper.Student = r.Student; r.Student != (quiz.Student{}) {
			m.Paper.Version = "" // the new paper is this student's alone
		}
		if r.Absent {
			m.Problems = slices.DeleteFunc(r.Paper.ProblemIDs(), func(id string) bool { return class.Quiz.Source(id).Void })
			if len(m.Problems) > 0 {
				absent = append(absent, who)
			}
		}
		for _, p := range r.Problems {
			if p.Missed() {
				m.Problems = append(m.Problems, p.Entry.ID)
			} else if p.Pending > 0 {
				undecided = append(undecided, who)
			}
		}
		if len(m.Problems) > 0 {
			missed = append(missed, m)
		}
	}
	// Students who shared a paper cannot share its number.
	if len(slices.CompactFunc(slices.Clone(missed), func(a, b quiz.Missed) bool { return a.Paper.Number == b.Paper.Number })) < len(missed) {
		for i := range missed {
			missed[i].Paper.Number = i + 1
		}
	}
	if len(absent) > 0 {
		notices = append(notices, "these were absent, and get every problem: "+strings.Join(absent, ", "))
	}
	if len(undecided) > 0 {
		notices = append(notices, fmt.Sprintf(`problems with a mark still pending are not set again (%d, the first for %s); to count them, give the marks, run "dotcross grade", then repeat this with --force`, len(undecided), undecided[0]))
	}
	return missed, notices
}

// unchanged warns of the students who meet the numbers of the marked paper again.
func unchanged(missed []quiz.Missed, retake *deal.Quiz) (notices []string) {
	for _, source := range retake.Problems {
		var students []string
		for i, paper := range retake.Papers {
			for _, e := range paper.Problems {
				if e.ID == source.ID && slices.ContainsFunc(missed[i].Paper.Problems, func(old quiz.Entry) bool { return old.ID == e.ID && slices.Equal(old.Choices, e.Choices) }) {
					students = append(students, answersheet.Who(&paper, paper.Student))
				}
			}
		}
		switch {
		case len(students) == 0 || source.Ask:
		case len(source.With) > 0:
			notices = append(notices, fmt.Sprintf("the sheet pins the numbers of %q, so they are the same again for %s", source.ID, strings.Join(students, ", ")))
		default:
			notices = append(notices, fmt.Sprintf("%q has too few variants to give new numbers to %s", source.ID, strings.Join(students, ", ")))
		}
	}
	return notices
}
