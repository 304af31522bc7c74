package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/words"
	"example.com/dotcross/mathkit"
)

// A Student is who a paper is for. Any field may be empty.
type Student struct{ ID, Name, Class string }

// Options say which quiz to make from a sheet.
type Options struct {
	Seed       string    // any text; the same seed gives the same numbers
	Papers     int       // how many unnamed papers, if there are no Students
	Students   []Student // one paper for each, in this order
	Language   string    // "en" (the default), "ja" or "th"
	Convention mathkit.Convention
}

// A Quiz is a set of papers drawn from one sheet.
type Quiz struct{ quiz *quiz.Quiz }

// NewQuiz draws a paper for each student.
func NewQuiz(ctx context.Context, s *Sheet, o Options) (*Quiz, error) {
	language := cmp.Or(o.Language, "en")
	if !slices.Contains(words.Languages(), language) {
		return nil, fmt.Errorf("unknown language %q; use en, ja or th", language)
	}
	if _, err := o.Convention.MarshalText(); err != nil {
		return nil, err
	}
	students := make([]quiz.Student, len(o.Students))
	for i, student := range o.Students {
		students[i] = quiz.Student(student)
	}
	switch {
	case len(students) > 0 && o.Papers != 0:
		return nil, errors.New("both students and a number of papers were given; give one of them")
	case len(students) == 0 && (o.Papers < 1 || o.Papers > quiz.MaxPapers):
		return nil, fmt.Errorf("a quiz cannot have %d papers; ask for 1 to %d", o.Papers, quiz.MaxPapers)
	case len(students) == 0:
		students = make([]quiz.Student, o.Papers)
	}
	q, err := quiz.New(s.sheet, o.Seed, language, o.Convention)
	if err == nil {
		err = q.AddPapers(ctx, students)
	}
	if err != nil {
		return nil, err
	}
	return &Quiz{q}, nil
}

// Seed returns the seed that the quiz was drawn with.
func (q *Quiz) Seed() string { return q.quiz.Seed }

// SheetName returns the name of the sheet that the quiz was drawn from.
func (q *Quiz) SheetName() string { return q.quiz.Sheet.Name }

// Len returns the number of papers.
func (q *Quiz) Len() int { return len(q.quiz.Papers) }

// Notices returns what a teacher should know before printing: problems that
// repeat, and problems that lack the quiz's language.
func (q *Quiz) Notices() []string { return q.quiz.Notices(q.quiz.Language) }
