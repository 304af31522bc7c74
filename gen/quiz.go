package gen

import (
	"context"

	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/folder"
	"example.com/dotcross/gen/internal/quiz"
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

// A Layout is how a paper sets out its problems and their blanks.
type Layout string

// The layouts.
const (
	Standard    Layout = "standard"
	Compact     Layout = "compact"      // two columns, and no working boxes
	AnswerSheet Layout = "answer-sheet" // all the blanks on a page of their own
)

// Options say which quiz to make from a sheet. Set one of Papers, Versions and Students.
type Options struct {
	Seed     string    // any text; the same seed gives the same numbers, so keep it from students and make it long
	Papers   int       // how many unnamed papers
	Versions int       // how many papers named A, B, C and so on, to be photocopied
	Students []Student // one paper for each, in this order
	Language string    // "en" (the default), "ja" or "th"
	// Convention wins over the sheet's, unless it is the zero value. To insist on DirectX, use [Sheet.WithConvention].
	Convention mathkit.Convention
	PageSize   PageSize // A4 if empty
	Duplex     bool     // in a PDF, start each paper on a fresh sheet
	Layout     Layout   // if empty, the sheet's, or else Standard
	EachPaper  bool     // print every paper even if nothing varies; see [Quiz.ForCopier]
}

// A Quiz is a set of papers drawn from one sheet.
type Quiz struct{ quiz *folder.Quiz }

// NewQuiz draws a paper for each student, and a spare one to work through in class.
func NewQuiz(ctx context.Context, s *Sheet, o Options) (*Quiz, error) {
	plan := deal.Plan{
		Seed: o.Seed, Papers: o.Papers, Versions: o.Versions, Convention: o.Convention, EachPaper: o.EachPaper,
		Layout: quiz.Layout{Language: o.Language, PageSize: string(o.PageSize), Duplex: &o.Duplex, Arrangement: quiz.Arrangement(o.Layout)},
	}
	for _, student := range o.Students {
		plan.Students = append(plan.Students, student.stored())
	}
	q, err := plan.Deal(ctx, s.sheet)
	if err != nil {
		return nil, err
	}
	return &Quiz{&folder.Quiz{Quiz: q}}, nil
}

// LoadQuiz reads the quiz whose record is in dir. It works out every answer again.
// One that is not what the record says is named in Notices, and Grade leaves it pending.
func LoadQuiz(ctx context.Context, dir string) (*Quiz, error) {
	q, err := folder.Load(ctx, dir)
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

// ForCopier reports whether every paper is the same, so that one is printed, with no name or code, to be copied.
// The record and the answer sheet still have a paper for each student, and Reprint prints any by its number.
func (q *Quiz) ForCopier() bool { return q.quiz.ForCopier() }

// HasProblems reports whether there is anything to answer. A sheet of text alone has no keys and no marks.
func (q *Quiz) HasProblems() bool { return len(q.quiz.Problems) > 0 }

// Notices returns what a teacher should know before printing: problems that
// repeat or lack the quiz's language, keys that are in doubt, and a seed that can be guessed.
func (q *Quiz) Notices() []string { return q.quiz.Notices(q.quiz.Language) }
