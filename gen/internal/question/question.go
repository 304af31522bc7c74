// Package question holds one variant of a problem as plain data: its texts and
// its blanks. Every output and all marking read it, and none runs a script.
package question

import (
	"cmp"
	"slices"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// A Question is a problem with its numbers drawn, in one language and one convention.
type Question struct {
	Problem    string // its id
	Language   string // which its texts are really in
	Convention mathkit.Convention
	Room       int // millimetres of working space

	Title    *Passage
	Text     *Passage // what the student is asked, with one slot for every blank
	Solution *Passage // or nil
	Blanks   []Blank  // in the order that the script declares them

	Words    map[answer.Word]string // the Markdown of each option and model answer
	Mistakes map[string]string      // the Markdown that explains each named mistake
	// SeeFigure is the Markdown that stands for a drawing within a sentence.
	SeeFigure string

	Pictures      picture.Set // those that its Markdown has the addresses of
	ConventionUse ConventionUse
}

// A ConventionUse says which sides show something that depends on the convention, and so must state it.
type ConventionUse struct{ Paper, Key bool }

// TitleOnly returns a question that stands in for one whose text cannot be had. The title is Markdown.
func TitleOnly(problem, title, language string) *Question {
	passage := func(markdown string) *Passage { return &Passage{Markdown: markdown, File: problem, Lines: []int{0}} }
	return &Question{Problem: problem, Language: language, Title: passage(title), Text: passage("")}
}

// Blank returns the blank of the named answer, or nil.
func (q *Question) Blank(name string) *Blank {
	if i := slices.IndexFunc(q.Blanks, func(b Blank) bool { return b.Name == name }); i >= 0 {
		return &q.Blanks[i]
	}
	return nil
}

// Points returns the sum of the blanks' points.
func (q *Question) Points() (sum int) {
	for i := range q.Blanks {
		sum += q.Blanks[i].Points
	}
	return sum
}

// Value returns what the key writes in a slot that is a blank, or a cell of one.
func (q *Question) Value(s Slot) answer.Value {
	value := q.Blank(s.Answer).Value
	if s.Cell != nil {
		return value.(answer.Table)[s.Cell[0]][s.Cell[1]]
	}
	return value
}

// Mistake returns the Markdown that explains a mistake, or else its name.
// One that marking found by itself, such as a transpose, has the standard text.
func (q *Question) Mistake(name string) string {
	if text, ok := q.Mistakes[name]; ok {
		return text
	}
	if text, ok := words.Lookup(q.Language, "mistakes."+name); ok {
		return text
	}
	return name
}

// Markdown returns a value, such as an option or what a mistake gives, for use within a sentence.
func (q *Question) Markdown(value answer.Value) string {
	switch value := value.(type) {
	case answer.Word:
		if text, ok := q.Words[value]; ok {
			return text
		}
		return string(value)
	case answer.Written:
		return q.Markdown(value.Model)
	case answer.Drawing:
		return q.SeeFigure
	case answer.Table:
		return value.Join(q.Markdown)
	case answer.Cells:
		return answer.Pretty(value) // text, so that a long list can wrap
	}
	return answer.Markdown(value)
}

// Errorf returns a fault at a line of the problem's file; 0 stands for the heading of this language.
func (q *Question) Errorf(line int, format string, args ...any) error {
	return diagnostic.Errorf(q.Title.File, cmp.Or(line, q.Title.Lines[0]), format, args...)
}
