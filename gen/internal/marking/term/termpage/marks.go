package termpage

import (
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/marking/term"
)

// retakenSign follows what a retake has a part in.
const retakenSign = "′"

// A column is one quiz.
type column struct {
	Number                    int
	Label, Title, Date, OutOf string
	Mean                      string // of those who have a final mark
	Marked, Pending, Absent   int
	IsReview                  bool
}

// A mark is a student's cell.
type mark struct {
	Number int
	Short  string // in the gradebook
	Long   string // on the student's own panel
	Class  string
}

// A student is a panel, and a row of the gradebook.
type student struct {
	*term.Student
	Anchor         string
	Total, Percent string
	Apart          string // the points that are in no total
	Weakest        string
	Figures        []figure
	Mistakes       []mistake
	Marks          []mark
}

func (v *view) column(i int) column {
	q := v.Quizzes[i]
	sheet := q.Sittings[0].Record.Sheet
	c := column{Number: i + 1, Label: q.Label, Title: sheet.Title.In(v.Language), Date: sheet.Date, OutOf: q.OutOf.String(), Mean: "–", IsReview: q.IsReview()}
	if q.Uneven {
		c.OutOf = "*"
	}
	var sum float64
	for _, s := range v.Students {
		switch cell := s.Cells[i]; cell.State {
		case term.Marked:
			c.Marked, sum = c.Marked+1, sum+cell.Percent()
		case term.Pending:
			c.Pending++
		case term.Absent:
			c.Absent++
		}
	}
	if c.Marked > 0 && q.OutOf > 0 {
		c.Mean = wholePercent(sum / float64(c.Marked))
	}
	return c
}

func (v *view) student(i int, s *term.Student, class group) student {
	p, totals := student{Student: s, Anchor: fmt.Sprint("student-", i+1), Total: "–", Percent: "–"}, v.Totals(s)
	if share, ok := term.Share(totals.Score); ok {
		p.Total, p.Percent = fmt.Sprintf("%v / %v", totals.Earned, totals.Max-totals.Pending), wholePercent(share)
	}
	var apart []string
	for _, part := range []struct {
		state  term.State
		points fmt.Stringer
	}{{term.Pending, totals.Pending}, {term.Absent, totals.Absent}, {term.NotMarked, totals.NotMarked}} {
		if points := part.points.String(); points != "0" {
			apart = append(apart, v.Word("points-apart", v.state(part.state), points))
		}
	}
	p.Apart = strings.Join(apart, " · ")
	if weak := s.Weakest(v.topics); len(weak) > 0 {
		p.Weakest = v.Word("weakest", term.TopicName(weak[0].Topic, v.Language), wholePercent(weak[0].Percent))
	}
	for _, topic := range v.topics {
		if curve := s.Curve(topic); len(curve) > 0 {
			f := v.figure(topic, curve)
			f.Ghost = class.lines[topic]
			p.Figures = append(p.Figures, f)
		}
	}
	repeated := slices.DeleteFunc(slices.Clone(v.mistakes), func(m *term.Mistake) bool { return len(m.Made[s]) < 2 })
	slices.SortStableFunc(repeated, func(a, b *term.Mistake) int { return len(b.Made[s]) - len(a.Made[s]) })
	for _, m := range repeated[:min(len(repeated), studentMistakes)] {
		p.Mistakes = append(p.Mistakes, v.mistake(m, m.Made[s]))
	}
	for k, c := range s.Cells {
		p.Marks = append(p.Marks, v.mark(k, c))
	}
	return p
}

func stateKey(s term.State) string { return strings.ReplaceAll(string(s), " ", "-") }

func (v *view) state(s term.State) string { return v.Word(stateKey(s)) }

func (v *view) mark(i int, c term.Cell) mark {
	m := mark{Number: i + 1, Class: stateKey(c.State)}
	if !c.State.Sat() {
		m.Short, m.Long = v.Word(m.Class+"-sign"), v.state(c.State)
		return m
	}
	if m.Short, m.Long = c.Earned.String(), fmt.Sprintf("%v / %v", c.Earned, c.Max); v.Quizzes[i].Uneven {
		m.Short = fmt.Sprintf("%v/%v", c.Earned, c.Max)
	}
	if c.State == term.Pending {
		m.Short, m.Long = v.Word("pending-sign"), v.Word("points-apart", v.state(term.Pending), c.Pending.String())
		if c.Pending < c.Max {
			m.Long = fmt.Sprintf("%v / %v · %s", c.Earned, c.Max, m.Long)
		}
	}
	if c.Retaken() {
		m.Short, m.Long = m.Short+retakenSign, m.Long+retakenSign
	}
	return m
}

// A sign is one entry of the gradebook's legend.
type sign struct{ Sign, Means string }

// Legend explains the signs that the gradebook has.
func (v *view) Legend() (signs []sign) {
	has := func(is func(term.Cell) bool) bool {
		return slices.ContainsFunc(v.Students, func(s *term.Student) bool { return slices.ContainsFunc(s.Cells, is) })
	}
	for _, state := range []term.State{term.Pending, term.Absent, term.NotMarked, term.NoPaper, term.NotSet} {
		if has(func(c term.Cell) bool { return c.State == state }) {
			signs = append(signs, sign{v.Word(stateKey(state) + "-sign"), v.state(state)})
		}
	}
	if has(term.Cell.Retaken) {
		signs = append(signs, sign{retakenSign, v.Word("retaken")})
	}
	if slices.ContainsFunc(v.Quizzes, func(q *term.Quiz) bool { return q.Uneven }) {
		signs = append(signs, sign{"*", v.Word("uneven")})
	}
	return signs
}

// A span is the quizzes of one table, from From up to To.
type span struct{ From, To int }

// Tables cuts the gradebook into tables that each fit across a page.
func (v *view) Tables() (spans []span) {
	for from := 0; from < len(v.Quizzes); from += tableWidth {
		spans = append(spans, span{from, min(from+tableWidth, len(v.Quizzes))})
	}
	return spans
}
