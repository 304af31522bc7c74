package term

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/identity"
	"example.com/dotcross/gen/internal/marking/grade"
	"example.com/dotcross/gen/internal/quiz"
)

// A Book is the marks of a term.
type Book struct {
	Rule      Rule
	Dated     bool // the quizzes are in the order of their dates
	Quizzes   []*Quiz
	Students  []*Student // by class and id
	Unmatched []Unmatched
	Notes     []Note
}

// A Quiz is one column of the book.
type Quiz struct {
	Label    string
	Sittings []*Sitting   // the first quiz of each class that was set it
	OutOf    grade.Points // for most students
	Uneven   bool         // some have another

	cells map[*Student]Cell
}

// IsReview reports whether the quiz is review papers, which add to no total.
func (q *Quiz) IsReview() bool { return q.Sittings[0].Record.Review != nil }

// A Student is one row of the book.
type Student struct {
	quiz.Student
	Cells []Cell // one for each quiz
	// Unmatched says that the row may be only a part of somebody's marks. The book's Unmatched says why.
	Unmatched bool
	// Unique says that the student has an id, and no other has it.
	Unique bool

	rows    []*Row
	id      string // these three are the forms that are compared
	name    identity.Name
	classes []string
}

// Who names the student in a message.
func (s *Student) Who() string {
	if s.ID+s.Name == "" {
		row := s.rows[0]
		return fmt.Sprintf("%s #%s (%s)", row.Sitting.Label, cmp.Or(row.Paper.Version, fmt.Sprint(row.Paper.Number)), row.Paper.Code)
	}
	return Who(s.Student)
}

// Who names a student by class, id and name.
func Who(s quiz.Student) string {
	if strings.HasPrefix(s.ID, s.Class+"-") {
		s.Class = ""
	}
	return strings.Join(strings.Fields(s.Class+" "+s.ID+" "+s.Name), " ")
}

// Rows returns the student's papers.
func (s *Student) Rows() []*Row { return s.rows }

// Totals are a student's points over the term, leaving out review papers.
type Totals struct {
	grade.Score              // of the quizzes that were sat
	Absent      grade.Points // that the quizzes which were missed are worth
	NotMarked   grade.Points // likewise
}

// Totals adds up a student's marks.
func (b *Book) Totals(s *Student) (t Totals) {
	for i, c := range s.Cells {
		switch {
		case b.Quizzes[i].IsReview():
		case c.State.Sat():
			t.Score = t.Plus(c.Score)
		case c.State == Absent:
			t.Absent += c.Max
		case c.State == NotMarked:
			t.NotMarked += c.Max
		}
	}
	return t
}

// Join makes the book of some first quizzes, which are in the order that they were named. It changes them.
func Join(firsts []*Sitting, rule Rule, corrections []Correction) *Book {
	b := &Book{Rule: rule}
	for _, first := range firsts {
		for _, s := range first.withRetakes() {
			correct(s, corrections)
		}
	}
	firsts = b.withoutCopies(firsts)
	for _, first := range firsts {
		first.Retakes = b.withoutCopies(first.Retakes)
	}
	firsts, b.Dated = inOrder(firsts)
	b.match(firsts)
	for _, first := range firsts {
		b.addQuiz(first)
	}
	b.labelQuizzes()
	for _, q := range b.Quizzes {
		for _, s := range b.Students {
			s.Cells = append(s.Cells, q.cell(s))
		}
	}
	slices.SortStableFunc(b.Students, func(x, y *Student) int {
		last := func(s *Student) string { return fmt.Sprint(s.ID+s.Name == "", s.ID == "") }
		return cmp.Or(strings.Compare(last(x), last(y)), identity.Compare(identity.Class(x.Class), identity.Class(y.Class)), identity.Compare(x.id, y.id))
	})
	return b
}

func (b *Book) note(kind string, values ...string) {
	b.Notes = append(b.Notes, NewNote(kind, values...))
}

// Classes returns the students by class, in order. Those who have none are together.
func (b *Book) Classes() (classes [][]*Student) {
	for _, s := range b.Students {
		i := slices.IndexFunc(classes, func(class []*Student) bool { return identity.Class(class[0].Class) == identity.Class(s.Class) })
		if i < 0 {
			i, classes = len(classes), append(classes, nil)
		}
		classes[i] = append(classes[i], s)
	}
	return classes
}
