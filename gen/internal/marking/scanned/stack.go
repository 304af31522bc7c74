package scanned

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
)

// A Side is a scanned page, with what is known of it from its tag.
type Side struct {
	stack.Page
	// The rest is set only if the page was printed for a paper that the record still has.
	Paper   *quiz.Paper // for the copier's master, the first, since all are alike
	Printed *printed.Paper
	Frame   printed.Frame
}

// Layout returns the page as it was printed.
func (s *Side) Layout() printed.Page { return s.Printed.Pages[s.Tag.Page-1] }

// Place returns where one of the page's boxes is.
func (s *Side) Place(box int) Place { return Place{s.ID, box, s.Boxes[box]} }

// Master reports whether it is a copy of the one paper that was printed for the whole class.
func (s *Side) Master() bool { return s.Tag.Paper == 0 }

// Outdated reports whether it was identified, but is for other numbers than the record has.
func (s *Side) Outdated() bool { return s.Status == stack.Found && s.Paper == nil }

// Scans are the scanned pages of a quiz.
type Scans struct {
	Stack     *stack.Stack
	Sides     []*Side // in the order read, without the blank
	Printings []printed.Printing

	quiz *quiz.Record
}

// Open reads the scans of q, which is in dir.
func Open(dir string, q *quiz.Record) (*Scans, error) {
	pages, err := stack.Open(dir)
	if err != nil {
		return nil, err
	}
	s := &Scans{Stack: pages, quiz: q}
	if len(pages.Pages) == 0 {
		return s, nil
	}
	if s.Printings, err = printed.Load(dir); err != nil {
		return nil, err
	}
	for _, page := range pages.Pages {
		if id := page.Tag.Printing; page.Status == stack.Found && !slices.ContainsFunc(s.Printings, func(p printed.Printing) bool { return p.ID == id }) {
			return nil, fmt.Errorf(`%s is missing, and scanned pages cannot be marked without it; restore it from a copy, print the same papers again with "dotcross reprint --format pdf", or rename %s to mark by typing`,
				printed.Path(dir, id), filepath.Join(dir, stack.Folder))
		}
		if page.Status != stack.Blank {
			s.Sides = append(s.Sides, s.side(page))
		}
	}
	return s, nil
}

func (s *Scans) side(page stack.Page) *Side {
	side := &Side{Page: page}
	if printing, paper, layout, ok := printed.Find(s.Printings, page.Tag); ok && page.Status == stack.Found && len(layout.Boxes) == len(page.Boxes) {
		if side.Paper = s.Current(paper); side.Paper != nil {
			side.Printed, side.Frame = paper, printing.Frame
		}
	}
	return side
}

// Current returns the record's paper that p was printed for, or nil if the record has other numbers now.
func (s *Scans) Current(p *printed.Paper) *quiz.Paper {
	if !p.IsOf(s.quiz) {
		return nil
	}
	return &s.quiz.Papers[slices.IndexFunc(s.quiz.Papers, func(paper quiz.Paper) bool { return paper.Number == p.Number || p.Number == 0 })]
}

// counts reports whether a box is of a problem that is not void.
func (s *Scans) counts(box printed.Box) bool {
	return !slices.ContainsFunc(s.quiz.Problems, func(p quiz.Source) bool { return p.Void && strings.HasPrefix(box.Blank, p.ID+"/") })
}
