// Package answersheet writes the spreadsheet in which a class's answers and
// marks are typed, and matches its rows to papers when it comes back.
//
// Headings are the same in every language. The limits on a file's size are
// those of package spreadsheet.
package answersheet

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/quiz"
)

// NotAsked fills the cells of a problem that a student's paper does not have.
const NotAsked = "n/a"

// A Column is where an answer, an answer's mark or a whole problem's mark is typed.
type Column struct {
	Number  int    // the problem's place in the quiz, from 1
	Problem string // its id
	Answer  string // empty for the whole problem
	Mark    bool

	unnumbered bool // each paper of a retake numbers its own problems, so headings cannot
}

// String returns the column's heading, such as "4 rotate-2d: M" or "4 rotate-2d: M mark".
func (c Column) String() string {
	heading := c.Problem
	if !c.unnumbered {
		heading = fmt.Sprintf("%d %s", c.Number, c.Problem)
	}
	if c.Answer != "" {
		heading += ": " + c.Answer
	}
	if c.Mark {
		heading += " mark"
	}
	return heading
}

// For returns the column of one of the answers of c's problem.
func (c Column) For(answer string) Column {
	c.Answer, c.Mark = answer, false
	return c
}

// AsMark returns the column for the mark of c's answer.
func (c Column) AsMark() Column {
	c.Mark = true
	return c
}

// On reports whether the paper asks for what the column holds.
func (c Column) On(p *quiz.Paper) bool {
	return slices.ContainsFunc(p.Problems, func(e quiz.Entry) bool {
		return e.ID == c.Problem && (c.Answer == "" || slices.ContainsFunc(e.Answers, func(a quiz.Answer) bool { return a.Name == c.Answer }))
	})
}

// A Problem is the columns of one problem.
type Problem struct {
	Whole   Column   // the mark for all of it
	Answers []Column // of any of its variants

	kinds []answer.Kind // of the Answers
}

// Whole returns the column for the mark of the quiz's problem i, counted from 0.
func Whole(q *quiz.Record, i int) Column {
	return Column{Number: i + 1, Problem: q.Problems[i].ID, Mark: true, unnumbered: q.Individual()}
}

// Problems returns the columns of each problem that has answers on some paper.
func Problems(q *quiz.Record) []Problem {
	all, place := make([]Problem, len(q.Problems)), map[string]int{}
	for i, s := range q.Problems {
		all[i].Whole, place[s.ID] = Whole(q, i), i
	}
	for _, paper := range q.Papers {
		for _, e := range paper.Problems {
			p := &all[place[e.ID]]
			for _, a := range e.Answers {
				if c := p.Whole.For(a.Name); !slices.Contains(p.Answers, c) {
					p.Answers, p.kinds = append(p.Answers, c), append(p.kinds, a.Kind)
				}
			}
		}
	}
	return slices.DeleteFunc(all, func(p Problem) bool { return len(p.Answers) == 0 })
}

// A Label is a column that says whose a row is.
type Label string

// The labels, as their columns are headed.
const (
	paperLabel Label = "paper"
	codeLabel  Label = "code"
	classLabel Label = "class"
	idLabel    Label = "id"
	nameLabel  Label = "name"
)

// Labels returns the labels that a quiz's sheets start with.
func Labels(q *quiz.Record) []Label {
	switch {
	case slices.ContainsFunc(q.Papers, func(p quiz.Paper) bool { return !named(&p) }):
		return []Label{paperLabel, codeLabel, classLabel, idLabel, nameLabel}
	case slices.ContainsFunc(q.Papers, func(p quiz.Paper) bool { return p.Student.Class != "" }):
		return []Label{codeLabel, classLabel, idLabel, nameLabel}
	}
	return []Label{codeLabel, idLabel, nameLabel}
}

// Of returns the label's text for a student who sat a paper.
func (l Label) Of(p *quiz.Paper, s quiz.Student) string {
	switch l {
	case paperLabel:
		if p.Version != "" {
			return p.Version
		}
		return fmt.Sprint(p.Number)
	case codeLabel:
		return p.Code
	case classLabel:
		return s.Class
	case idLabel:
		return s.ID
	}
	return s.Name
}

func labelOf(heading string) (Label, bool) {
	switch foldHeading(heading) {
	case "paper", "version":
		return paperLabel, true
	case "code", "問題番号", "รหัส":
		return codeLabel, true
	case "class", "クラス", "ห้อง":
		return classLabel, true
	case "id", "studentid", "学籍番号", "学生番号", "出席番号", "รหัสนักศึกษา", "เลขประจำตัว", "เลขที่":
		return idLabel, true
	case "name", "student", "studentname", "氏名", "名前", "ชื่อ", "ชื่อสกุล", "ชื่อนามสกุล":
		return nameLabel, true
	}
	return "", false
}

// Totals returns the headings that a table of marks has beside those of an
// answer sheet. Reading passes over them, so such a table can be read too.
func Totals() []string { return []string{"total", "out of", "pending", "status"} }

// Transposed heads the column in which a table of marks lists transposed matrices. Reading passes over it too.
const Transposed = "transposed"

func named(p *quiz.Paper) bool { return p.Student.ID != "" || p.Student.Name != "" }
