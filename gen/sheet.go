package gen

import (
	"example.com/dotcross/gen/internal/author/check"
	"example.com/dotcross/gen/internal/author/sheet"
)

// A Sheet is a title, a preamble and a list of problems.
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

// Problems returns the sheet's problems in order. The seed decides those that it picks by topic and level.
func (s *Sheet) Problems(seed string) ([]*Problem, error) { return newProblems(s.sheet.Problems(seed)) }

// Check reports the first fault in the sheet's own text, in any language or convention.
// Its problems are checked one by one, with Problem.Check.
func (s *Sheet) Check() error { return s.sheet.CheckPreamble() }

// Warnings lists what in the sheet's own text is not wrong but could be better, each as "file:line: cause; remedy".
func (s *Sheet) Warnings() []string { return check.Preamble(s.sheet) }
