package folder

import (
	"context"
	"errors"
	"io/fs"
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

// CurrentMarks are a quiz's saved marks, checked against the answers that its folder has now. Neither is enough
// alone: the answers may be in a sheet that is kept elsewhere, and they may have changed since they were graded.
type CurrentMarks struct {
	Quiz *deal.Quiz
	grade.Reconciled
	Saved time.Time // when the marks were; zero if they are from the folder's answers alone

	Edited      bool   // the two tables of marks differ
	Unchecked   bool   // the folder has no answers to check the saved marks against
	Sheet       string // the sheet that gives the saved marks, if the folder's own answers do not
	Unsettled   int    // how many scanned pages count for nobody yet
	TableFault  error  // why the saved marks cannot be read
	AnswerFault error  // why the folder's answers cannot be marked
}

// ReadCurrentMarks reads those of the quiz in dir. It writes nothing, and fails only if the record cannot be read.
// There are no Results if the quiz is not marked.
func ReadCurrentMarks(ctx context.Context, dir string) (*CurrentMarks, error) {
	q, err := deal.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	c := &CurrentMarks{Quiz: q}
	if len(q.Problems) == 0 {
		return c, nil
	}
	if desk, _, err := readDesk(&q.Record, dir); err == nil { // marking meets the same fault
		c.Unsettled = desk.Scans.Unsettled()
	}
	if marks, err := mark(ctx, q, dir, GradeOptions{}); err == nil {
		c.Results = marks.Results
	} else if !errors.Is(err, answersheet.ErrNotFilled) {
		c.AnswerFault = err
	}
	table := filepath.Join(dir, marksCSV)
	info, err := os.Stat(table)
	if err != nil {
		return c, ctx.Err()
	}
	saved, err := markTable(ctx, q, table)
	if c.TableFault = err; err == nil {
		c.Saved, c.Edited = info.ModTime(), exists(filepath.Join(dir, marksXLSX)) && marksEdited(dir)
		c.check(ctx, dir, saved.Results)
	}
	return c, ctx.Err()
}

// check reconciles the saved marks with the Results of the folder's own answers, or with the newest sheet in dir if that was graded instead.
func (c *CurrentMarks) check(ctx context.Context, dir string, saved []grade.Result) {
	hasAnswers := c.Results != nil
	if hasAnswers {
		if c.Reconciled = grade.Reconcile(saved, c.Results); c.Agrees() {
			return
		}
	}
	for _, sheet := range sheetsIn(dir) {
		path := filepath.Join(dir, sheet.Name())
		marks, err := mark(ctx, c.Quiz, dir, GradeOptions{Paths: []string{path}})
		if err != nil || !marks.Sheet.Filled() {
			continue
		}
		other := grade.Reconcile(saved, marks.Results)
		if other.Agrees() && (hasAnswers || c.AnswerFault != nil) {
			c.Sheet = path
		}
		if other.Agrees() || !hasAnswers && sheet.ModTime().After(c.Saved) {
			c.Reconciled, c.AnswerFault = other, nil
			return
		} else if hasAnswers {
			return // an older sheet that agrees is only a backup
		}
	}
	if !hasAnswers {
		c.Results, c.Unchecked = saved, true
	}
}

// ownTable matches the spreadsheets in a folder that are no sheet of answers, and what a spreadsheet leaves beside an open one.
var ownTable = regexp.MustCompile(`^(?:marks|to-mark|links)\.|\.old-\d+\.|^[.~]`)

// sheetsIn returns the spreadsheets in dir that may have been named to "dotcross grade", the newest first.
func sheetsIn(dir string) (sheets []fs.FileInfo) {
	const most = 10
	entries, _ := os.ReadDir(dir)
	for _, e := range entries {
		name := strings.ToLower(e.Name())
		if info, err := e.Info(); err == nil && slices.Contains([]string{".csv", ".tsv", ".xlsx"}, filepath.Ext(name)) && !ownTable.MatchString(name) {
			sheets = append(sheets, info)
		}
	}
	slices.SortStableFunc(sheets, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return sheets[:min(len(sheets), most)]
}
