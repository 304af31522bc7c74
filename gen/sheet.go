package gen

import (
	"slices"

	"example.com/dotcross/gen/internal/author/check"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/mathkit"
)

// A Sheet is a heading, and a list of problems, written questions and texts.
type Sheet struct{ sheet *sheet.Sheet }

// LoadSheet returns the sheet that name stands for: a built-in sheet, the path
// of a sheet file (.yaml) or a problem file (.md), or the id of a problem of the bank.
func LoadSheet(name string) (*Sheet, error) {
	s, err := sheet.Load(name)
	if err != nil {
		return nil, err
	}
	return &Sheet{s}, nil
}

// SheetNames returns the names of the built-in sheets, sorted.
func SheetNames() []string { return sheet.Names() }

// Name returns the name of the sheet's file, without its folder and extension.
func (s *Sheet) Name() string { return s.sheet.Name }

// WithConvention returns the sheet as it would be if it named the convention.
func (s *Sheet) WithConvention(c mathkit.Convention) *Sheet {
	with := *s.sheet
	with.Convention = &c
	return &Sheet{&with}
}

// TextFiles returns the paths of the Markdown files that the sheet prints as texts.
func (s *Sheet) TextFiles() []string { return slices.Clone(s.sheet.TextFiles) }

// Problems returns the sheet's problems in order, each once and as its file has it, with no pins.
// The seed decides those that it picks by topic and level. Written questions are not among them.
func (s *Sheet) Problems(seed string) ([]*Problem, error) { return newProblems(s.sheet.Problems(seed)) }

// Check reports the first fault in the sheet's own texts, written questions, pins, counts and points, in any
// language or convention. Its problems are checked one by one, with Problem.Check.
func (s *Sheet) Check() error { return s.sheet.Check() }

// Warnings lists what in the sheet itself is not wrong but could be better, each as "file:line: cause; remedy".
func (s *Sheet) Warnings() []string { return append(s.sheet.Notices(), check.Preamble(s.sheet)...) }
