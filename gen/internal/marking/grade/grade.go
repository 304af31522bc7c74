// Package grade scores a class's answer sheet. What it cannot be sure of it
// leaves pending, with a query for the teacher.
package grade

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/parallel"
)

// A Class is the marked papers of a quiz.
type Class struct {
	Quiz     *quiz.Record
	Sheet    *answersheet.Sheet
	Homework Homework
	Desk     Desk
	Results  []Result // one for each of the sheet's Rows, and for each other paper that was handed in or scanned

	marker marker
}

// A Result is one student's marked paper.
type Result struct {
	answersheet.Row
	Score
	Problems []Problem // none if the student was absent
	Queries  []Query
	Work     *handin.Work   // nil if nothing was handed in
	Copy     *scanned.Copy  // nil if nothing was scanned
	Pages    []scanned.Page // the student's scanned pages, in order

	calledAbsent bool // by the sheet, though there is Work or a Copy
}

// A Problem is one marked problem of a paper.
type Problem struct {
	Score
	Number  int                // as printed on this paper
	Column  answersheet.Column // of its mark as a whole
	Entry   quiz.Entry
	Void    bool // it counts for nobody, and has no Answers
	Whole   bool // it was marked as a whole, so its Answers have no scores
	Answers []Answer

	queries   []Query
	overruled bool // the mark for the whole is not what its answers earn
}

// An Answer is one marked answer.
type Answer struct {
	Score
	Column      answersheet.Column
	Key         *question.Blank
	Doubt       string           // why the record's key cannot be trusted, in which case Key stands in for it
	Text        string           // the student's answer as typed, which a sign is not
	mark.Result                  // its mistakes are named only where points were lost
	Mark        answersheet.Cell // in which the teacher gave a mark: its mark's, or its own for a sign
	Full        bool             // it earns all its points, whatever mark its problem has

	Ref    string // stands for what was handed in, if that is what is marked
	Review Reason // why a teacher should look at it

	Places       []scanned.Place // its boxes on the student's scanned pages, in order
	Comments     []string        // that a teacher gave it at the desk
	Subject      Subject         // set if it can be given a mark at the desk
	AtDesk       bool            // its Mark was given there
	AlsoHandedIn string          // what was handed in, where Text is read from a scan and differs

	overruled bool   // the mark in its mark's cell is not what its own cell earns
	reviewed  bool   // its Mark is from the list of handed-in answers
	retyped   string // what was handed in, where the teacher's Text differs

	seen     string // stands for the pictures, readings and hand-in that are marked
	unread   int    // how many of its boxes have not been looked at
	overScan bool   // Text is typed, and its scan is not known to agree
	overDesk bool   // its Mark is typed, and the desk has another
	lapsed   bool   // the desk's mark was given by another key
}

// Marked reports whether the teacher gave the answer a mark.
func (a Answer) Marked() bool { return a.Mark.Text != "" }

func (a *Answer) clearMistakes() { a.Mistake, a.Transposed = "", false }

// Mark scores every row of a sheet.
func Mark(ctx context.Context, q *quiz.Record, s *answersheet.Sheet) (*Class, error) {
	return MarkAll(ctx, q, s, Homework{}, Desk{})
}

// MarkAll scores a sheet, hand-ins and scans together. Where the sheet has something for an answer, it wins.
func MarkAll(ctx context.Context, q *quiz.Record, s *answersheet.Sheet, h Homework, d Desk) (*Class, error) {
	if !s.Filled() && !h.Any && len(d.Scans.Copies) == 0 {
		fault := fmt.Sprintf("%s: no answer or mark is filled in; type them and save the file, or name the file that has them", s.File)
		return nil, errors.New(strings.Join(append([]string{fault}, s.Notices...), "\n")) // they may be on a tab that was passed over
	}
	m := marker{quiz: q, marks: h.Marks, desk: d, wholes: map[string]answersheet.Column{}, untyped: map[answersheet.Column]bool{}}
	for i, source := range q.Problems {
		m.wholes[source.ID] = answersheet.Whole(q, i)
	}
	class := &Class{Quiz: q, Sheet: s, Homework: h, Desk: d, marker: m}
	rows := class.withScans(class.withWork())
	for _, p := range answersheet.Problems(q) {
		for _, c := range p.Answers {
			m.untyped[c] = untyped(rows, c)
		}
	}
	err := parallel.InOrder(ctx, len(rows), func(i int) (Result, error) { return m.paper(rows[i]), nil }, func(_ int, r Result) error {
		class.Results = append(class.Results, r)
		return nil
	})
	return class, err
}

// untyped reports whether so many students, and all of them, have nothing for
// an answer that it is more likely not typed in yet than left blank.
func untyped(rows []Result, c answersheet.Column) bool {
	const many = 5
	asked := 0
	for _, row := range rows {
		if !row.Absent && row.Work == nil && row.Copy == nil && c.On(row.Paper) {
			if asked++; row.Cell(c).Text+row.Cell(c.AsMark()).Text != "" {
				return false
			}
		}
	}
	return asked >= many
}

// Present returns the results of the students who sat the quiz.
func (c *Class) Present() []Result {
	return slices.DeleteFunc(slices.Clone(c.Results), func(r Result) bool { return r.Absent })
}
