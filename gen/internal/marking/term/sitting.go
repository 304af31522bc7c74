// Package term joins the marks of many quizzes by student: a gradebook, each topic's
// mastery over time, and the mistakes that return. The rules are in docs/term.md.
package term

import (
	"html/template"
	"time"

	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
)

// A Sitting is what one folder holds: a quiz or a retake, and its marks.
type Sitting struct {
	Path   string // absolute, with slashes
	Label  string // the end of Path that tells it from the others
	Record *quiz.Record
	Topics map[string]string // by a problem's id; empty if it has none
	Marked bool
	Saved  time.Time // when its marks were, if they were
	Rows   []*Row

	Disputed bool // its answers have changed since, so that some saved marks are pending again

	Retakes []*Sitting // of a first quiz, in the order that they were made

	// Explain words a mistake that was made on some variants of one problem, and gives that problem's title.
	Explain func(name string, variants []quiz.Entry) (why, title template.HTML)
}

// A State says what a student has for a quiz.
type State string

// The states. Only with the first two is there a score.
const (
	Marked    State = "marked"
	Pending   State = "pending" // some points are still to be decided
	Absent    State = "absent"
	NotMarked State = "not marked"
	NoPaper   State = "no paper" // the papers were printed for nobody, and none has this student's name
	NotSet    State = "not set"
)

// Sat reports whether the state is one with a score.
func (s State) Sat() bool { return s == Marked || s == Pending }

// A Row is one student's paper at one sitting.
type Row struct {
	Sitting  *Sitting
	Paper    *quiz.Paper
	Written  quiz.Student // as the folder has it
	Student  quiz.Student // once it is corrected
	State    State
	Problems []Problem // but those that are void; only their Max is set unless the student sat

	corrected bool
	person    *Student
}

// A Problem is one problem of a paper, with its mark.
type Problem struct {
	grade.Score
	Entry    quiz.Entry
	Topic    string
	Mistakes []string
}

// AddRows gives the sitting its marked results or, if there are none, a row for each paper that has a student.
func (s *Sitting) AddRows(results []grade.Result) {
	if s.Marked = results != nil; !s.Marked {
		for i := range s.Record.Papers {
			if p := &s.Record.Papers[i]; p.Student != (quiz.Student{}) {
				s.addRow(p, p.Student, NotMarked)
			}
		}
	}
	for _, r := range results {
		if r.Absent {
			if r.Student.ID+r.Student.Name != "" {
				s.addRow(r.Paper, r.Student, Absent)
			}
			continue
		}
		row := &Row{Sitting: s, Paper: r.Paper, Written: r.Student, Student: r.Student, State: stateOf(r.Score)}
		for _, p := range r.Problems {
			if p.Void {
				continue
			}
			problem := Problem{Score: p.Score, Entry: p.Entry, Topic: s.Topics[p.Entry.ID]}
			for _, a := range p.Answers {
				problem.Mistakes = append(problem.Mistakes, a.Mistakes()...)
			}
			row.Problems = append(row.Problems, problem)
		}
		s.Rows = append(s.Rows, row)
	}
}

func (s *Sitting) addRow(p *quiz.Paper, student quiz.Student, state State) {
	row := &Row{Sitting: s, Paper: p, Written: student, Student: student, State: state}
	for _, e := range p.Problems {
		if !s.Record.Source(e.ID).Void {
			most := grade.Points(quiz.Paper{Problems: []quiz.Entry{e}}.Points()) * grade.Point
			row.Problems = append(row.Problems, Problem{Score: grade.Score{Max: most}, Entry: e, Topic: s.Topics[e.ID]})
		}
	}
	s.Rows = append(s.Rows, row)
}

// withRetakes returns a first quiz and then its retakes.
func (s *Sitting) withRetakes() []*Sitting { return append([]*Sitting{s}, s.Retakes...) }

// Score returns the row's total.
func (r *Row) Score() grade.Score { return sum(r.Problems) }

// onRoster reports whether the row's student is as a roster has them. A retake and a review are printed for whatever was typed before.
func (r *Row) onRoster() bool {
	return r.Paper.Student == r.Written && r.Written != (quiz.Student{}) && !r.Sitting.Record.Individual()
}

func (r *Row) anonymous() bool { return r.Student.ID == "" && r.Student.Name == "" }

func stateOf(s grade.Score) State {
	if s.Pending > 0 {
		return Pending
	}
	return Marked
}

func sum(problems []Problem) (total grade.Score) {
	for _, p := range problems {
		total = total.Plus(p.Score)
	}
	return total
}

// Share returns the percentage of the decided points that were earned; ok is false if none are decided.
func Share(s grade.Score) (percent float64, ok bool) { return grade.Difficulty{Score: s}.Share() }
