package folder

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/grade"
)

// A Standing is the marks that a quiz has now. As for a retake, they are those that were saved last,
// since the students have been handed them, and the answers may be in a sheet that is kept elsewhere.
type Standing struct {
	Quiz *deal.Quiz
	// Results is nil if the quiz is not marked. Saved marks name no mistakes, so a result
	// is from the answers wherever the folder has answers that earn the same marks.
	Results []grade.Result
	Saved   time.Time // when the marks were; zero if they are from the folder's answers alone

	Edited      bool  // the two tables of marks differ
	Outdated    int   // how many students the folder's answers now give other marks
	NoAnswers   bool  // the folder has no answers that earn these marks
	TableFault  error // why the saved marks cannot be read
	AnswerFault error // why the folder's answers cannot be marked
}

// ReadStanding returns the standing of the quiz in dir. It writes nothing, and fails only if the record cannot be read.
func ReadStanding(ctx context.Context, dir string) (*Standing, error) {
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	s := &Standing{Quiz: q}
	if len(q.Problems) == 0 {
		return s, nil
	}
	var current []grade.Result
	if marks, err := mark(ctx, q, dir, GradeOptions{}); err == nil {
		current = marks.Results
	} else if !errors.Is(err, answersheet.ErrNotFilled) {
		s.AnswerFault = err
	}
	table := filepath.Join(dir, marksCSV)
	info, err := os.Stat(table)
	if err == nil {
		s.Results, s.TableFault = markSheet(ctx, q, table)
	}
	if s.Results == nil {
		s.Results = current
		return s, ctx.Err()
	}
	s.Saved, s.AnswerFault = info.ModTime(), nil // the teacher may have named another sheet for that very reason
	s.Edited = exists(filepath.Join(dir, marksXLSX)) && marksEdited(dir)
	s.Outdated = takeAlike(s.Results, current)
	if current != nil && s.Outdated == 0 {
		return s, ctx.Err()
	}
	for _, path := range sheetsIn(dir) {
		if marks, err := mark(ctx, q, dir, GradeOptions{Paths: []string{path}}); err == nil && takeAlike(slices.Clone(s.Results), marks.Results) == 0 {
			takeAlike(s.Results, marks.Results)
			return s, ctx.Err()
		}
	}
	s.NoAnswers = current == nil
	return s, ctx.Err()
}

func markSheet(ctx context.Context, q *deal.Quiz, path string) ([]grade.Result, error) {
	sheet, err := readSheet(q, path)
	if err != nil {
		return nil, err
	}
	class, err := grade.Mark(ctx, &q.Record, sheet)
	if err != nil {
		return nil, err
	}
	return class.Results, nil
}

// takeAlike replaces each of the saved results by the one of current that has the same student
// and marks. It returns how many students have other marks there, or are in only one of the two.
func takeAlike(saved, current []grade.Result) (differing int) {
	if current == nil {
		return 0
	}
	byPaper, alike := map[int][]grade.Result{}, 0
	for _, r := range current {
		byPaper[r.Paper.Number] = append(byPaper[r.Paper.Number], r)
	}
	for i, old := range saved {
		for _, r := range byPaper[old.Paper.Number] {
			if r.Student == old.Student && r.Absent == old.Absent && slices.EqualFunc(r.Problems, old.Problems, func(a, b grade.Problem) bool { return a.Score == b.Score }) {
				saved[i], alike = r, alike+1
				break
			}
		}
	}
	return max(len(saved), len(current)) - alike
}

// ownTable matches the spreadsheets in a folder that are no sheet of answers, and what a spreadsheet leaves beside an open one.
var ownTable = regexp.MustCompile(`^(?:marks|review|links)\.|^[.~]`)

// sheetsIn returns the spreadsheets in dir that may have been named to "dotcross grade".
func sheetsIn(dir string) (paths []string) {
	const most = 10
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		if name := strings.ToLower(e.Name()); slices.Contains([]string{".csv", ".tsv", ".xlsx"}, filepath.Ext(name)) && !ownTable.MatchString(name) && len(paths) < most {
			paths = append(paths, filepath.Join(dir, e.Name()))
		}
	}
	return paths
}
