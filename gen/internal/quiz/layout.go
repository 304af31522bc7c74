package quiz

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/dotcross/internal/courselang"
)

// A Layout changes how a quiz is printed. What is empty or nil stays as it is.
type Layout struct {
	Language string
	PageSize string
	Duplex   *bool
}

// PageSizes returns the names of the sizes of paper that a quiz can be printed on.
func PageSizes() []string { return []string{"a4", "b5", "letter"} }

// SetLayout changes how the quiz is printed.
func (r *Record) SetLayout(l Layout) error {
	r.Language, r.PageSize = cmp.Or(l.Language, r.Language), cmp.Or(l.PageSize, r.PageSize, "a4")
	if l.Duplex != nil {
		r.Duplex = *l.Duplex
	}
	if !slices.Contains(courselang.All(), r.Language) {
		return fmt.Errorf("unknown language %q; use %s", l.Language, courselang.Choices())
	}
	if !slices.Contains(PageSizes(), r.PageSize) {
		return fmt.Errorf("unknown page size %q; use a4, b5 or letter", l.PageSize)
	}
	return nil
}
