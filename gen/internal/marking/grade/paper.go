package grade

import (
	"errors"
	"fmt"
	"regexp"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/answersheet"
	"example.com/dotcross/gen/internal/intake/handin"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/marking/typed"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/mathkit/exact"
)

// A marker scores one paper at a time.
type marker struct {
	quiz    *quiz.Record
	marks   map[string]answersheet.Cell // for handed-in answers, by Ref
	desk    Desk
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
	work   *handin.Work
	copy   *scanned.Copy
}

// submits reports whether the student gave in answers themselves, online or on paper that was scanned.
func (r filledRow) submits() bool { return r.work != nil || r.copy != nil }

func newFilledRow(result Result) filledRow {
	row := result.Row
	r := filledRow{Row: row, work: result.Work, copy: result.Copy}
	if r.submits() {
		r.detail = typedAnswers
		return r
	}
	for c, cell := range row.Entries() {
		switch {
		case c.Answer == "":
		case c.Mark:
			r.detail = max(r.detail, answerMarks)
		case readSign(cell.Text) != nil, hasPartSigns(row.Paper, c, cell.Text):
			r.detail = signs
		default:
			return filledRow{Row: row, detail: typedAnswers}
		}
	}
	return r
}

func (m marker) paper(r Result) Result {
	row := r.Row
	if row.Absent {
		r.Max = Points(row.Paper.Points()) * Point
		return r
	}
	r.Problems = make([]Problem, len(row.Paper.Problems))
	r.markProblems(m, func(Problem) bool { return true })
	return r
}

// markProblems marks the wanted problems of a paper, and adds up all of them.
func (r *Result) markProblems(m marker, wanted func(Problem) bool) {
	filled := newFilledRow(*r)
	r.Score, r.Queries = Score{}, nil
	for i, e := range r.Paper.Problems {
		p := &r.Problems[i]
		if wanted(*p) {
			marked, queries := m.problem(filled, e)
			marked.Number, marked.queries = i+1, queries
			*p = marked
		}
		r.add(p.Score)
		r.Queries = append(r.Queries, p.queries...)
	}
}

func (m marker) problem(row filledRow, e quiz.Entry) (p Problem, queries []Query) {
	p = Problem{Column: m.wholes[e.ID], Entry: e, Void: m.quiz.Source(e.ID).Void}
	if p.Void {
		return p, nil
	}
	entered := false
	for _, stored := range e.Answers {
		a, query := m.answer(row, p.Column.For(stored.Name), stored)
		a, query = m.atDesk(a, query, row.Paper)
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
			queries = []Query{{Cell: whole, Column: p.Column, Reason: Unmarked}}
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
	if cell.Text == "" && !a.Marked() && m.marks[a.Ref].Text != "" {
		cell, a.reviewed = m.marks[a.Ref], true
	}
	if cell.Text == "" {
		return a, query
	}
	own, decided := a.Earned, query == nil && (a.Text != "" || a.Marked())
	a.Mark = cell
	if a.Earned, query = a.given(cell, c.AsMark()); query != nil || a.Earned == a.Max {
		a.clearMistakes()
	}
	if query != nil {
		query.HandedIn = a.reviewed
	}
	a.overruled = decided && query == nil && a.Earned != own
	return a, query
}

// ownCell scores an answer by its own cell alone.
func (m marker) ownCell(row filledRow, c answersheet.Column, stored quiz.Answer) (Answer, *Query) {
	key, err := stored.Blank(c.Problem)
	readable := &key
	if err != nil {
		readable = nil
	}
	a := Answer{Column: c, Key: &key, Doubt: stored.Doubt, Score: Score{Max: Points(stored.Points) * Point}}
	if err != nil && a.Doubt == "" {
		a.Doubt = fmt.Sprintf("the record's key for %s cannot be read: %v", stored.Name, err)
	}
	if a.Doubt != "" { // only a teacher can mark it
		standIn := question.NewBlank(c.Problem, answer.Answer{Name: stored.Name, Points: stored.Points, Value: answer.Written{}}, nil)
		a.Key = &standIn
	}
	if row.copy != nil {
		a.Places = row.copy.Writing(a.Key.ID).Places
	}
	cell := row.Cell(c)
	if partSigns(a.Key, cell.Text) != nil {
		if row.submits() { // for the slip to show
			a, _ = m.submitted(row, a, readable)
		}
		var query *Query
		a.Mark = cell
		if a.Earned, query = a.given(cell, c); query != nil || a.Earned == a.Max {
			a.clearMistakes()
		}
		return a, query
	}
	s := readSign(cell.Text)
	switch {
	case s == nil:
	case a.Doubt == "":
		if s, err = ownSign(&key, cell.Text); err != nil {
			return a, &Query{Cell: cell, Column: c, Reason: SignOrAnswer, Err: err}
		}
	case err != nil && stored.Kind == answer.KindWord, err == nil && len(optionsLike(&key, cell.Text)) > 0:
		s = nil // it may be the student's choice, which has no key to be marked by
	}
	if row.submits() && (s != nil || cell.Empty()) {
		var query *Query
		if a, query = m.submitted(row, a, readable); s == nil {
			return a, query
		}
		a.overruled = query == nil && a.Earned != s.of(a.Max)
	}
	if s != nil {
		if a.Mark, a.Earned = cell, s.of(a.Max); s == circle {
			a.clearMistakes()
		}
		return a, nil
	}
	a.Text, a.Result = cell.Text, mark.Text(a.Key, cell.Text)
	if err := dateFault(cell, a.Key, a.Result); err != nil {
		a.Result = mark.Result{Verdict: mark.Unclear, Err: err}
	}
	if row.work != nil {
		a.retyped = m.retyped(row.work, a)
	}
	a.overScan = m.overScan(row, a)
	query := m.query(row, a)
	if query == nil {
		a.Earned = earned(a.Result, a.Max)
	}
	return a, query
}

// query returns why an answer that has no mark cannot be scored, or nil if it can.
func (m marker) query(row filledRow, a Answer) *Query {
	cell, markColumn := row.Cell(a.Column), a.Column.AsMark()
	isDate := isDateError(a.Err)
	switch {
	case a.Doubt != "" && cell.Address != "":
		return &Query{Cell: cell, Column: a.Column, Reason: Doubted, Err: fmt.Errorf(`%s; give a mark, or correct the key with "dotcross amend"`, a.Doubt)}
	case a.Key.ByHand() || cell.Address == "" && row.Cell(markColumn).Address != "":
		return &Query{Cell: row.Cell(markColumn), Column: markColumn, Reason: Unmarked}
	case cell.Address == "":
		return &Query{Cell: cell, Column: a.Column, Reason: NoColumn}
	case m.untyped[a.Column] && !row.submits():
		return &Query{Cell: cell, Column: a.Column, Reason: Untyped}
	case cell.Text == "" && row.detail == signs:
		return &Query{Cell: cell, Column: a.Column, Reason: Unmarked}
	case cell.Text == "" && row.detail < signs:
		return &Query{Cell: row.Cell(markColumn), Column: markColumn, Reason: Unmarked}
	case isDate:
		return &Query{Cell: cell, Column: a.Column, Reason: Date, Err: a.Err}
	case a.Verdict == mark.Unclear:
		return &Query{Cell: cell, Column: a.Column, Reason: Unclear, Err: a.Err}
	}
	return nil
}

// given returns the mark in a cell of column c.
func given(cell answersheet.Cell, c answersheet.Column, most Points) (Points, *Query) {
	if cell.Text == PendingMark {
		return 0, &Query{Cell: cell, Column: c, Reason: Unmarked}
	}
	p, err := readMark(cell.Text, most)
	if cell.Date {
		err = &typed.DateError{Text: cell.Text}
	}
	if err != nil {
		return 0, &Query{Cell: cell, Column: c, Reason: BadMark, Err: err}
	}
	return p, nil
}

func isDateError(err error) bool {
	_, is := errors.AsType[*typed.DateError](err)
	return is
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
