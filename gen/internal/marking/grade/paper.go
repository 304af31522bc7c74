package grade

import (
	"errors"
	"fmt"
	"regexp"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit/exact"
)

// A marker scores one paper at a time.
type marker struct {
	quiz    *quiz.Record
	wholes  map[string]answersheet.Column
	untyped map[answersheet.Column]bool
}

// A detail is the finest thing that a row is filled in with. It decides what an empty
// cell means: beside typed answers it is one left blank, and beside marks alone a mark overlooked.
type detail int

const (
	problemMarks detail = iota
	answerMarks
	signs // in the answers' own cells
	typedAnswers
)

// A filledRow is the row of a student who sat the quiz.
type filledRow struct {
	answersheet.Row
	detail detail
}

func newFilledRow(row answersheet.Row) filledRow {
	r := filledRow{Row: row}
	for c, cell := range row.Entries() {
		switch {
		case c.Answer == "":
		case c.Mark:
			r.detail = max(r.detail, answerMarks)
		case readSign(cell.Text) != nil:
			r.detail = signs
		default:
			return filledRow{row, typedAnswers}
		}
	}
	return r
}

func (m marker) paper(row answersheet.Row) Result {
	r := Result{Row: row}
	if row.Absent {
		r.Max = Points(row.Paper.Points()) * Point
		return r
	}
	filled := newFilledRow(row)
	for _, e := range row.Paper.Problems {
		p, queries := m.problem(filled, e)
		p.Number = len(r.Problems) + 1
		r.add(p.Score)
		r.Problems, r.Queries = append(r.Problems, p), append(r.Queries, queries...)
	}
	return r
}

func (m marker) problem(row filledRow, e quiz.Entry) (p Problem, queries []Query) {
	p = Problem{Column: m.wholes[e.ID], Entry: e, Void: m.quiz.Source(e.ID).Void}
	if p.Void {
		return p, nil
	}
	entered := false
	for _, stored := range e.Answers {
		a, query := m.answer(row, p.Column.For(stored.Name), stored)
		if query != nil && a.Max > 0 {
			a.Pending, queries = a.Max, append(queries, *query)
		}
		a.Full, entered = query == nil && a.Earned == a.Max, entered || a.Text != "" || a.Marked()
		p.add(a.Score)
		p.Answers = append(p.Answers, a)
	}
	whole := row.Cell(p.Column)
	if whole.Text == "" {
		if row.detail == problemMarks && whole.Address != "" && len(queries) > 0 {
			queries = []Query{{whole, p.Column, Unmarked, nil}}
		}
		return p, queries
	}
	parts := p.Score
	p.Whole, p.Pending, queries = true, 0, nil
	var query *Query
	if p.Earned, query = given(whole, p.Column, p.Max); query != nil {
		p.Pending, queries = p.Max, []Query{*query}
	}
	p.overruled = entered && query == nil && (p.Earned < parts.Earned || p.Earned > parts.Earned+parts.Pending)
	for i := range p.Answers {
		if p.Answers[i].Score = (Score{}); !p.Missed() {
			p.Answers[i].clearMistakes()
		}
	}
	return p, queries
}

// answer scores one answer, or returns why it cannot be scored.
func (m marker) answer(row filledRow, c answersheet.Column, stored quiz.Answer) (Answer, *Query) {
	a, query := m.ownCell(row, c, stored)
	cell := row.Cell(c.AsMark())
	if cell.Text == "" {
		return a, query
	}
	own, decided := a.Earned, query == nil && (a.Text != "" || a.Marked())
	a.Mark = cell
	if a.Earned, query = given(cell, c.AsMark(), a.Max); query != nil || a.Earned == a.Max {
		a.clearMistakes()
	}
	a.overruled = decided && query == nil && a.Earned != own
	return a, query
}

// ownCell scores an answer by its own cell alone.
func (m marker) ownCell(row filledRow, c answersheet.Column, stored quiz.Answer) (Answer, *Query) {
	key, err := stored.Blank(c.Problem)
	a := Answer{Column: c, Key: &key, Doubt: stored.Doubt, Score: Score{Max: Points(stored.Points) * Point}}
	if err != nil && a.Doubt == "" {
		a.Doubt = fmt.Sprintf("the record's key for %s cannot be read: %v", stored.Name, err)
	}
	if a.Doubt != "" { // only a teacher can mark it
		standIn := question.NewBlank(c.Problem, answer.Answer{Name: stored.Name, Points: stored.Points, Value: answer.Written{}}, nil)
		a.Key = &standIn
	}
	cell := row.Cell(c)
	s := readSign(cell.Text)
	switch {
	case s == nil:
	case a.Doubt == "":
		if s, err = ownSign(&key, cell.Text); err != nil {
			return a, &Query{cell, c, SignOrAnswer, err}
		}
	case err != nil && stored.Kind == answer.KindWord, err == nil && len(optionsLike(&key, cell.Text)) > 0:
		s = nil // it may be the student's choice, which has no key to be marked by
	}
	if s != nil {
		a.Mark, a.Earned = cell, s.of(a.Max)
		return a, nil
	}
	a.Text, a.Result = cell.Text, mark.Text(a.Key, cell.Text)
	if err := dateFault(cell, a.Key, a.Result); err != nil {
		a.Result = mark.Result{Verdict: mark.Unclear, Err: err}
	}
	query := m.query(row, a)
	if query == nil && a.Verdict == mark.Right {
		a.Earned = a.Max
	}
	return a, query
}

// query returns why an answer that has no mark cannot be scored, or nil if it can.
func (m marker) query(row filledRow, a Answer) *Query {
	cell, markColumn := row.Cell(a.Column), a.Column.AsMark()
	_, isDate := errors.AsType[*typed.DateError](a.Err)
	switch {
	case a.Doubt != "" && cell.Address != "":
		return &Query{cell, a.Column, Doubted, fmt.Errorf(`%s; give a mark, or correct the key with "dotcross amend"`, a.Doubt)}
	case a.Key.ByHand() || cell.Address == "" && row.Cell(markColumn).Address != "":
		return &Query{row.Cell(markColumn), markColumn, Unmarked, nil}
	case cell.Address == "":
		return &Query{cell, a.Column, NoColumn, nil}
	case m.untyped[a.Column]:
		return &Query{cell, a.Column, Untyped, nil}
	case cell.Text == "" && row.detail == signs:
		return &Query{cell, a.Column, Unmarked, nil}
	case cell.Text == "" && row.detail < signs:
		return &Query{row.Cell(markColumn), markColumn, Unmarked, nil}
	case isDate:
		return &Query{cell, a.Column, Date, a.Err}
	case a.Verdict == mark.Unclear:
		return &Query{cell, a.Column, Unclear, a.Err}
	}
	return nil
}

// given returns the mark in a cell of column c.
func given(cell answersheet.Cell, c answersheet.Column, most Points) (Points, *Query) {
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
