// Package grade scores a class's answer sheet. What it cannot be sure of it
// leaves pending, with a query for the teacher.
package grade

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/parallel"
	"example.com/dotcross/mathkit/exact"
)

// A Class is the marked papers of a quiz.
type Class struct {
	Quiz    *quiz.Record
	Sheet   *answersheet.Sheet
	Results []Result // one for each of the sheet's Rows
}

// A Result is one student's marked paper.
type Result struct {
	answersheet.Row
	Score
	Problems []Problem // none if the student was absent
	Queries  []Query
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
}

// An Answer is one marked answer.
type Answer struct {
	Score
	Column      answersheet.Column
	Key         *question.Blank
	Doubt       string // why the record's key cannot be trusted, in which case Key stands in for it
	Text        string // as typed
	mark.Result        // its Mistake is named only where points were lost
	Marked      bool   // the teacher gave the mark
}

// Mark scores every row of a sheet.
func Mark(ctx context.Context, q *quiz.Record, s *answersheet.Sheet) (*Class, error) {
	if !s.Filled() {
		return nil, fmt.Errorf("%s: no answer or mark is filled in; type them and save the file, or name the file that has them", s.File)
	}
	m := marker{quiz: q, wholes: map[string]answersheet.Column{}, untyped: map[answersheet.Column]bool{}}
	for i, source := range q.Problems {
		m.wholes[source.ID] = answersheet.Whole(q, i)
	}
	for _, p := range answersheet.Problems(q) {
		for _, c := range p.Answers {
			m.untyped[c] = untyped(s, c)
		}
	}
	class := &Class{Quiz: q, Sheet: s}
	err := parallel.InOrder(ctx, len(s.Rows), func(i int) (Result, error) { return m.paper(s.Rows[i]), nil }, func(_ int, r Result) error {
		class.Results = append(class.Results, r)
		return nil
	})
	return class, err
}

// untyped reports whether so many students, and all of them, have nothing for
// an answer that it is more likely not typed in yet than left blank.
func untyped(s *answersheet.Sheet, c answersheet.Column) bool {
	const many = 5
	asked := 0
	for _, row := range s.Rows {
		if !row.Absent && c.On(row.Paper) {
			if asked++; row.Cell(c).Text+row.Cell(c.AsMark()).Text != "" {
				return false
			}
		}
	}
	return asked >= many
}

type marker struct {
	quiz    *quiz.Record
	wholes  map[string]answersheet.Column
	untyped map[answersheet.Column]bool
}

func (m marker) paper(row answersheet.Row) Result {
	r := Result{Row: row}
	if row.Absent {
		r.Max = Points(row.Paper.Points()) * Point
		return r
	}
	for _, e := range row.Paper.Problems {
		p, queries := m.problem(row, e)
		p.Number = len(r.Problems) + 1
		r.add(p.Score)
		r.Problems, r.Queries = append(r.Problems, p), append(r.Queries, queries...)
	}
	return r
}

func (m marker) problem(row answersheet.Row, e quiz.Entry) (p Problem, queries []Query) {
	p = Problem{Column: m.wholes[e.ID], Entry: e, Void: m.quiz.Source(e.ID).Void}
	if p.Void {
		return p, nil
	}
	for _, stored := range e.Answers {
		a := newAnswer(p.Column.For(stored.Name), stored)
		if query := m.answer(row, &a); query != nil && a.Max > 0 {
			a.Pending, queries = a.Max, append(queries, *query)
		}
		p.add(a.Score)
		p.Answers = append(p.Answers, a)
	}
	if row.Cell(p.Column).Text == "" {
		return p, queries
	}
	p.Whole, p.Pending, queries = true, 0, nil
	var query *Query
	if p.Earned, query = given(row, p.Column, p.Max); query != nil {
		p.Pending, queries = p.Max, []Query{*query}
	}
	for i := range p.Answers {
		if p.Answers[i].Score = (Score{}); !p.Missed() {
			p.Answers[i].Mistake = ""
		}
	}
	return p, queries
}

// newAnswer returns an answer that is still to be marked.
func newAnswer(c answersheet.Column, stored quiz.Answer) Answer {
	a := Answer{Column: c, Doubt: stored.Doubt, Score: Score{Max: Points(stored.Points) * Point}}
	key, err := stored.Blank(c.Problem)
	if err != nil && a.Doubt == "" {
		a.Doubt = fmt.Sprintf("the record's key for %s cannot be read: %v", stored.Name, err)
	}
	if a.Doubt != "" { // only a teacher can mark it
		key = question.NewBlank(c.Problem, answer.Answer{Name: stored.Name, Points: stored.Points, Value: answer.Written{}}, nil)
	}
	a.Key = &key
	return a
}

// answer fills in a's verdict and what it earns, or returns why it cannot be scored.
func (m marker) answer(row answersheet.Row, a *Answer) (query *Query) {
	cell := row.Cell(a.Column)
	result := mark.Text(a.Key, cell.Text)
	if err := dateFault(cell, a.Key, result); err != nil {
		result = mark.Result{Verdict: mark.Unclear, Err: err}
	}
	a.Text, a.Result = cell.Text, result
	markColumn := a.Column.AsMark()
	_, isDate := errors.AsType[*typed.DateError](result.Err)
	switch {
	case row.Cell(markColumn).Text != "":
		a.Marked = true
		if a.Earned, query = given(row, markColumn, a.Max); query != nil || a.Earned == a.Max {
			a.Mistake = ""
		}
		return query
	case a.Doubt != "" && cell.Address != "":
		return &Query{cell, a.Column, Doubted, fmt.Errorf(`%s; give a mark, or correct the key with "dotcross amend"`, a.Doubt)}
	case a.Key.ByHand() || cell.Address == "" && row.Cell(markColumn).Address != "":
		return &Query{row.Cell(markColumn), markColumn, Unmarked, nil}
	case cell.Address == "":
		return &Query{cell, a.Column, NoColumn, nil}
	case m.untyped[a.Column]:
		return &Query{cell, a.Column, Untyped, nil}
	case cell.Text == "" && !row.Typed: // marked on paper, so this is a mark overlooked
		return &Query{row.Cell(markColumn), markColumn, Unmarked, nil}
	case isDate:
		return &Query{cell, a.Column, Date, result.Err}
	case result.Verdict == mark.Unclear:
		return &Query{cell, a.Column, Unclear, result.Err}
	case result.Verdict == mark.Right:
		a.Earned = a.Max
	}
	return nil
}

// given returns the mark in a column.
func given(row answersheet.Row, c answersheet.Column, most Points) (Points, *Query) {
	cell := row.Cell(c)
	if cell.Text == PendingMark {
		return 0, &Query{cell, c, Unmarked, nil}
	}
	p, err := readMark(cell.Text, most)
	if cell.Date {
		err = &typed.DateError{Text: cell.Text}
	}
	if err != nil {
		return 0, &Query{cell, c, BadMark, err}
	}
	return p, nil
}

// dayCount matches a date from 2023 to 2050 as a spreadsheet counts it, and
// shows it once the cell is formatted as text or as a number.
var dayCount = regexp.MustCompile(`^(?:4[5-9]|5[0-4])\d{3}$`)

// dateFault returns an error if a spreadsheet has made a date of the answer.
func dateFault(cell answersheet.Cell, key *question.Blank, result mark.Result) error {
	n, isNumber := key.Value.(answer.Number)
	counted := isNumber && n.N.Abs().Cmp(exact.Int(1000)) < 0 && result.Verdict == mark.Wrong && result.Mistake == "" && dayCount.MatchString(cell.Text)
	if cell.Date || counted {
		return &typed.DateError{Text: cell.Text}
	}
	return nil
}

// Present returns the results of the students who sat the quiz.
func (c *Class) Present() []Result {
	return slices.DeleteFunc(slices.Clone(c.Results), func(r Result) bool { return r.Absent })
}
