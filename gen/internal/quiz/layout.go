package quiz

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/dotcross/internal/courselang"
)

// A Layout changes how a quiz is printed. What is empty or nil stays as it is.
type Layout struct {
	Language    string
	PageSize    string
	Duplex      *bool
	Arrangement Arrangement
}

// An Arrangement is how a paper sets out its problems and their blanks. A record's is standard if it is empty.
type Arrangement string

// The arrangements, as a sheet's "layout" spells them.
const (
	Standard    Arrangement = "standard"
	Compact     Arrangement = "compact"      // two columns, and no working boxes
	AnswerSheet Arrangement = "answer-sheet" // all the blanks together, apart from the questions
)

// Arrangements returns every Arrangement.
func Arrangements() []Arrangement { return []Arrangement{Standard, Compact, AnswerSheet} }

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
	if l.Arrangement != "" && !slices.Contains(Arrangements(), l.Arrangement) {
		return fmt.Errorf("unknown layout %q; use standard, compact or answer-sheet", l.Arrangement)
	}
	if r.Layout = cmp.Or(l.Arrangement, r.Layout); r.Layout == Standard {
		r.Layout = ""
	}
	return nil
}

// ForCopier reports whether nothing on the papers varies, so that one of them is printed, for nobody in particular, and copied.
// A paper that links to its own homework page is never copied.
func (r *Record) ForCopier() bool { return r.Copier && (r.Web == nil || r.Web.URL == "") }

// Printed returns what is printed for some of the quiz's papers: those, or for the copier one with no student and no code.
func (r *Record) Printed(papers []Paper) []Paper {
	if !r.ForCopier() {
		return papers
	}
	return []Paper{{Number: 1, Problems: papers[0].Problems}}
}
