package term

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
)

// A Rule says which of a student's tries at a problem counts.
type Rule string

// The rules.
const (
	Best   Rule = "best"
	Latest Rule = "latest"
	First  Rule = "first"
)

// A Cell is what a student has for a quiz, with its retakes combined.
type Cell struct {
	State       State
	grade.Score // only its Max unless the student sat
	Problems    []Problem
	Rows        []*Row // the first paper, and then the retakes
}

// Retaken reports whether the student sat a retake.
func (c Cell) Retaken() bool {
	return slices.ContainsFunc(c.Rows, func(r *Row) bool { return r.State.Sat() && r.Sitting.Record.Origin != nil })
}

// combine works out a cell problem by problem, since a retake has only those that were missed. It is out of the first paper's points.
func (rule Rule) combine(rows []*Row) Cell {
	c := Cell{State: rows[0].State, Rows: rows}
	if !slices.ContainsFunc(rows, func(r *Row) bool { return r.State.Sat() }) {
		c.Max = rows[0].Score().Max
		return c
	}
	for _, p := range rows[0].Problems {
		var tries []grade.Score
		if rows[0].State == NotMarked { // the retake is marked, and the first paper's marks are gone
			tries = append(tries, grade.Score{Pending: p.Max, Max: p.Max})
		}
		for _, r := range rows {
			if try, ok := r.problem(p.Entry.ID); ok && r.State.Sat() && try.Max > 0 {
				tries = append(tries, try.OutOf(p.Max)) // two variants need not be worth the same
			}
		}
		if len(tries) > 0 { // or else it was void on the only paper that the student sat
			p.Score = rule.choose(tries)
			c.Problems = append(c.Problems, p)
		}
	}
	c.Score = sum(c.Problems)
	c.State = stateOf(c.Score)
	return c
}

func (rule Rule) choose(tries []grade.Score) grade.Score {
	switch rule {
	case First:
		return tries[0]
	case Latest:
		return tries[len(tries)-1]
	}
	// What is pending stays so only as far as it could still raise the mark.
	var sure, possible grade.Points
	for _, try := range tries {
		sure, possible = max(sure, try.Earned), max(possible, try.Earned+try.Pending)
	}
	return grade.Score{Earned: sure, Pending: possible - sure, Max: tries[0].Max}
}

// addQuiz gives a first quiz a column: that of the same quiz in another class, or else its own.
func (b *Book) addQuiz(first *Sitting) {
	rows := map[*Student][]*Row{}
	for _, s := range first.withRetakes() {
		for _, r := range s.Rows {
			if len(rows[r.person]) == 0 && s != first {
				b.note("retake-only", r.person.Who(), s.Label, first.Label)
			}
			rows[r.person] = append(rows[r.person], r)
		}
		if !s.Marked && s != first {
			b.note("retake-not-marked", s.Label)
		}
	}
	q := &Quiz{Sittings: []*Sitting{first}, cells: map[*Student]Cell{}}
	for student, own := range rows {
		q.cells[student] = b.Rule.combine(own)
	}
	q.settleOutOf()
	i := slices.IndexFunc(b.Quizzes, q.fits)
	if i < 0 {
		b.Quizzes = append(b.Quizzes, q)
		return
	}
	column := b.Quizzes[i]
	column.Sittings = append(column.Sittings, first)
	for student, c := range q.cells {
		if _, has := column.cells[student]; !has || c.State != Absent {
			column.cells[student] = c
		}
	}
	column.settleOutOf()
}

func (q *Quiz) settleOutOf() {
	counts := map[grade.Points]int{}
	for _, c := range q.cells {
		counts[c.Max]++
	}
	q.OutOf, q.Uneven = grade.Points(q.Sittings[0].Record.Papers[0].Points())*grade.Point, len(counts) > 1
	for _, most := range slices.Sorted(maps.Keys(counts)) {
		if counts[most] >= counts[q.OutOf] {
			q.OutOf = most
		}
	}
}

// fits reports whether q is another's quiz set to other students, or to those who were absent from it.
func (q *Quiz) fits(other *Quiz) bool {
	a, b := q.Sittings[0].Record, other.Sittings[0].Record
	named := func(q *Quiz) bool {
		return slices.ContainsFunc(q.Sittings[0].Rows, func(r *Row) bool { return !r.anonymous() })
	}
	if a.Individual() || b.Individual() || q.OutOf != other.OutOf || !named(q) || !named(other) ||
		a.Sheet.Name != b.Sheet.Name || !maps.Equal(a.Sheet.Title, b.Sheet.Title) || !slices.Equal(a.ProblemIDs(), b.ProblemIDs()) {
		return false
	}
	for student, c := range q.cells {
		if theirs, ok := other.cells[student]; ok && c.State != Absent && theirs.State != Absent {
			return false
		}
	}
	return true
}

// cell returns what a student has for the quiz, even if that is no paper.
func (q *Quiz) cell(s *Student) Cell {
	if c, ok := q.cells[s]; ok {
		return c
	}
	for _, first := range q.Sittings {
		switch forNobody := slices.ContainsFunc(first.Record.Papers, func(p quiz.Paper) bool { return p.Student.ID+p.Student.Name == "" }); {
		case s.ID+s.Name == "" || !forNobody:
		case first.Marked:
			return Cell{State: NoPaper}
		default:
			return Cell{State: NotMarked, Score: grade.Score{Max: q.OutOf}}
		}
	}
	return Cell{State: NotSet}
}

// labelQuizzes names each column after its folders: 2A/week3 and 2B/week3 are "week3", and week3a and week3b are "week3a + week3b".
func (b *Book) labelQuizzes() {
	taken := map[string]int{}
	short := func(q *Quiz) string {
		var names []string
		for _, s := range q.Sittings {
			if name := s.Label[strings.LastIndex(s.Label, "/")+1:]; !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
		return strings.Join(names, " + ")
	}
	for _, q := range b.Quizzes {
		taken[short(q)]++
	}
	for _, q := range b.Quizzes {
		if q.Label = short(q); taken[q.Label] > 1 {
			if q.Label = q.Sittings[0].Label; len(q.Sittings) > 1 {
				q.Label += fmt.Sprintf(" + %d", len(q.Sittings)-1)
			}
		}
	}
}
