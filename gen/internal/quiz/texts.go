package quiz

import "example.com/dotcross/gen/internal/question"

// Texts gives what a quiz's papers say, in a language and in the quiz's
// convention. It is how an output is given questions without knowing scripts.
type Texts interface {
	// Question returns one problem of a paper.
	Question(e Entry, language string) (*question.Question, error)
	// Wording is Question with no solution, and with its figures empty.
	Wording(e Entry, language string) (*question.Question, error)
	// Preamble returns what stands above the problems, or nil.
	Preamble(language string) (*question.Passage, error)
	// Inserts returns the texts and page breaks that stand among the record's problems, in order.
	Inserts(language string) ([]question.Insert, error)
	// Title returns a problem's title as its author typed it.
	Title(problem, language string) string
	// UsesConvention reports whether the problems that are worked in class need the convention stated.
	// For a paper, each of its questions says so itself.
	UsesConvention(language string) bool
}
