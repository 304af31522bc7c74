package deal

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/quiz"
)

// A Loan is a problem of an earlier quiz, to be set again.
type Loan struct {
	From *Quiz
	ID   string // in that quiz
}

// A ReviewPaper says what one student is to practise.
type ReviewPaper struct {
	Student quiz.Student
	Loans   []Loan
	Seen    map[Loan][][]int // the choices of the variants that the student has had
}

// NewReview returns a quiz with a paper of new numbers for each student. The record like gives its seed, heading, convention,
// layout and Review. Each problem comes with the text that led up to it, but without the pins, points and room of its sheet.
func NewReview(ctx context.Context, like quiz.Record, papers []ReviewPaper) (*Quiz, error) {
	like.Format = quiz.Format
	r := &Quiz{Record: like, problems: map[string]*problem.Problem{}}
	var loans []Loan
	for _, p := range papers {
		for _, loan := range p.Loans {
			if !slices.Contains(loans, loan) {
				loans = append(loans, loan)
			}
		}
	}
	if len(loans) > quiz.MaxProblems {
		return nil, fmt.Errorf("the review papers would use %d different problems, and a quiz can have %d; name fewer folders, or ask for fewer problems", len(loans), quiz.MaxProblems)
	}
	ids, err := r.borrowAll(loans)
	if err != nil {
		return nil, err
	}
	r.texts = sheet.StoredTexts(r.Sheet, r.Pictures)
	piles, code, order := map[string]*pile{}, r.coder(codeSet{}), r.ProblemIDs()
	for _, id := range order {
		if piles[id], err = r.newPile(ctx, id); err != nil {
			return nil, err
		}
	}
	for i, p := range papers {
		paper := quiz.Paper{Number: i + 1, Student: p.Student}
		for _, loan := range p.Loans {
			var earlier []quiz.Entry
			for _, choices := range p.Seen[loan] {
				earlier = append(earlier, quiz.Entry{ID: ids[loan], Choices: choices})
			}
			e, err := piles[ids[loan]].take(ctx, ids[loan], nil, earlier)
			if err != nil {
				return nil, err
			}
			if slices.ContainsFunc(earlier, func(old quiz.Entry) bool { return slices.Equal(old.Choices, e.Choices) }) {
				r.Warnings = append(r.Warnings, fmt.Sprintf("%q has too few variants to give new numbers to %s", e.ID, cmp.Or(p.Student.Name, p.Student.ID)))
			}
			paper.Problems = append(paper.Problems, e)
		}
		slices.SortFunc(paper.Problems, func(a, b quiz.Entry) int { return slices.Index(order, a.ID) - slices.Index(order, b.ID) })
		paper.Code = code("review", paper)
		r.Papers = append(r.Papers, paper)
	}
	if fault := r.ShapeFault(); fault != "" {
		return nil, errors.New("cannot make the review papers: " + fault)
	}
	return r, nil
}

// CheckLoan says why a problem cannot be set again with new numbers in a record's convention and language, if it cannot.
func CheckLoan(ctx context.Context, like quiz.Record, loan Loan) error {
	r, err := NewReview(ctx, like, []ReviewPaper{{Loans: []Loan{loan}}})
	if err != nil {
		return err
	}
	e := r.Papers[0].Problems[0]
	if varies, err := r.problems[e.ID].Varies(ctx); err != nil || !varies {
		return cmp.Or(err, errors.New("it has only one variant"))
	}
	_, err = r.Question(e, like.Language)
	return err
}

// borrowAll adds the problems, and returns the id that each has here. Since a text stands for
// all the problems up to the next one, those that have none come first.
func (q *Quiz) borrowAll(loans []Loan) (map[Loan]string, error) {
	leads, leadOf := []quiz.Insert{{}}, map[Loan]int{}
	for _, loan := range loans {
		lead, _ := loan.From.Lead(loan.ID)
		if leadOf[loan] = slices.IndexFunc(leads, func(in quiz.Insert) bool {
			return maps.Equal(in.Text, lead.Text) && maps.EqualFunc(in.Pictures, lead.Pictures, maps.Equal)
		}); leadOf[loan] < 0 {
			leadOf[loan], leads = len(leads), append(leads, lead)
		}
	}
	ids := map[Loan]string{}
	for i, lead := range leads {
		if lead.Before = len(q.Problems); i > 0 {
			q.Sheet.Inserts = append(q.Sheet.Inserts, lead)
		}
		for _, loan := range loans {
			if leadOf[loan] != i {
				continue
			}
			var err error
			if ids[loan], err = q.borrow(loan); err != nil {
				return nil, err
			}
		}
	}
	return ids, nil
}

func (q *Quiz) borrow(loan Loan) (id string, err error) {
	stored := loan.From.Source(loan.ID)
	id = stored.Base()
	for n := 2; q.Source(id) != nil; n++ { // two quizzes may each have a file of this name
		id = fmt.Sprint(stored.Base(), "-", n)
	}
	source := quiz.Source{ID: id, Text: stored.Text, Pictures: stored.Pictures}
	q.Pictures = q.Pictures.With(loan.From.Pictures) // the record keeps only those that it names
	q.Problems = append(q.Problems, source)
	q.problems[id], err = q.parseStored(quiz.RecordName, source)
	return id, err
}
