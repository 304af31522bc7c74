package gen

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// A PageSize is a size of paper to print on.
type PageSize string

// The page sizes.
const (
	A4     PageSize = "a4"
	B5     PageSize = "b5" // JIS B5, 182 × 257 mm
	Letter PageSize = "letter"
)

// Options say which quiz to make from a sheet. Set one of Papers, Versions and Students.
type Options struct {
	Seed       string    // any text; the same seed gives the same numbers
	Papers     int       // how many unnamed papers
	Versions   int       // how many papers named A, B, C and so on, to be photocopied
	Students   []Student // one paper for each, in this order
	Language   string    // "en" (the default), "ja" or "th"
	Convention mathkit.Convention
	PageSize   PageSize // A4 if empty
	Duplex     bool     // in a PDF, start each paper on a fresh sheet
}

// A Quiz is a set of papers drawn from one sheet.
type Quiz struct {
	quiz *quiz.Quiz
	// A retake that is not yet saved has its first quiz, whose record is saved with it.
	first    *quiz.Quiz
	firstDir string
}

// NewQuiz draws a paper for each student, and a spare one to work through in class.
func NewQuiz(ctx context.Context, s *Sheet, o Options) (*Quiz, error) {
	if _, err := o.Convention.MarshalText(); err != nil {
		return nil, err
	}
	students, err := o.students()
	if err != nil {
		return nil, err
	}
	q, err := quiz.New(s.sheet, o.Seed, "en", o.Convention)
	if err != nil {
		return nil, err
	}
	if err := setLayout(q, o.Language, o.PageSize, o.Duplex); err != nil {
		return nil, err
	}
	if err := q.AddPapers(ctx, students); err != nil {
		return nil, err
	}
	if o.Versions > 0 {
		q.NameVersions()
	}
	if err := q.AddSpare(ctx); err != nil {
		return nil, err
	}
	return &Quiz{quiz: q}, nil
}

func (o Options) students() ([]quiz.Student, error) {
	switch {
	case o.Papers != 0 && o.Versions != 0 || len(o.Students) > 0 && (o.Papers != 0 || o.Versions != 0):
		return nil, errors.New("more than one of students, versions and a number of papers were given; give one of them")
	case o.Versions < 0 || o.Versions > quiz.MaxVersions:
		return nil, fmt.Errorf("a quiz cannot have %d versions; ask for 1 to %d", o.Versions, quiz.MaxVersions)
	case o.Versions == 0 && len(o.Students) == 0 && (o.Papers < 1 || o.Papers > quiz.MaxPapers):
		return nil, fmt.Errorf("a quiz cannot have %d papers; ask for 1 to %d", o.Papers, quiz.MaxPapers)
	}
	students := make([]quiz.Student, o.Papers+o.Versions)
	for _, student := range o.Students {
		students = append(students, student.stored())
	}
	return students, nil
}

// setLayout changes how q is printed. An empty language or size leaves q's as it is.
func setLayout(q *quiz.Quiz, language string, size PageSize, duplex bool) error {
	q.Language, q.PageSize, q.Duplex = cmp.Or(language, q.Language), cmp.Or(string(size), q.PageSize, string(A4)), duplex
	if !slices.Contains(courselang.All(), q.Language) {
		return fmt.Errorf("unknown language %q; use en, ja or th", language)
	}
	if !slices.Contains(quiz.PageSizes(), q.PageSize) {
		return fmt.Errorf("unknown page size %q; use a4, b5 or letter", size)
	}
	return nil
}

// LoadQuiz reads the quiz whose record is in dir. It works out every answer again,
// and fails if one is not what the record says.
func LoadQuiz(ctx context.Context, dir string) (*Quiz, error) {
	q, err := quiz.Load(ctx, dir)
	if err != nil {
		return nil, err
	}
	return &Quiz{quiz: q}, nil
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
