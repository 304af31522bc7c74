package scanned

import (
	"cmp"
	"slices"

	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/quiz"
)

// A Class is a stack sorted into students' papers.
type Class struct {
	Copies  []*Copy // in the order of their first pages in the stack
	Unowned []*Side // of shared papers, with answers on them
	Unknown []*Side // unreadable, foreign or outdated
	Aside   []*Side
}

// Unsettled returns how many pages count for nobody yet.
func (c *Class) Unsettled() int { return len(c.Unowned) + len(c.Unknown) }

// A Copy is the scanned pages that one student wrote on.
type Copy struct {
	Paper   *quiz.Paper
	Student quiz.Student // empty if the paper is unnamed, and nobody has said whose it is
	Shared  bool         // others may have sat the same paper
	Master  bool         // it was copied from the master, so it is none of the papers in particular

	Sides   []*Side   // those that count, in order
	Repeats [][]*Side // rivals for one page, of which none counts
	Missing []int     // the pages with answers on them that have no scan

	lacking map[string][]int // those of Missing that each blank is on
}

// Named reports whether a student has an id or a name.
func Named(s quiz.Student) bool { return s.ID != "" || s.Name != "" }

// Sort gives each page to its student. It never guesses: a page whose owner is in doubt is nobody's.
func (s *Scans) Sort(d journal.Decisions) *Class {
	type copyKey struct {
		paper   *quiz.Paper
		student quiz.Student
	}
	c, copies := &Class{}, map[copyKey]*Copy{}
	for _, side := range s.Sides {
		switch {
		case d.Aside[side.ID]:
			c.Aside = append(c.Aside, side)
			continue
		case side.Paper == nil:
			c.Unknown = append(c.Unknown, side)
			continue
		}
		at := copyKey{paper: side.Paper}
		if side.Printed.Shared {
			if at.student = d.Owners[side.ID]; side.Master() {
				at.paper = s.PaperOf(at.student)
			}
			if at.paper == nil || !Named(at.student) {
				if slices.ContainsFunc(side.Layout().Boxes, s.counts) {
					c.Unowned = append(c.Unowned, side)
				}
				continue
			}
			if Named(at.paper.Student) {
				at.student = quiz.Student{} // the paper says it
			}
		}
		if copies[at] == nil {
			copies[at] = &Copy{Paper: at.paper, Student: cmp.Or(at.student, at.paper.Student), Shared: Named(at.student), Master: side.Master()}
			c.Copies = append(c.Copies, copies[at])
		}
		copies[at].Sides = append(copies[at].Sides, side)
	}
	for _, own := range c.Copies {
		s.settle(own, d)
	}
	return c
}

// PaperOf returns the paper that a student's copy of the master stands for: their own, or else the first that is nobody's, or nil.
func (s *Scans) PaperOf(student quiz.Student) *quiz.Paper {
	for _, wanted := range []quiz.Student{student, {}} {
		if i := slices.IndexFunc(s.quiz.Papers, func(p quiz.Paper) bool { return p.Student == wanted }); i >= 0 {
			return &s.quiz.Papers[i]
		}
	}
	return nil
}

// settle takes a copy that has all its scans as Sides, and finds its owner, its repeats and what it lacks.
func (s *Scans) settle(c *Copy, d journal.Decisions) {
	all := c.Sides
	slices.SortStableFunc(all, func(a, b *Side) int { return a.Tag.Page - b.Tag.Page })
	if !Named(c.Student) {
		c.Student = agreedOwner(all, d)
	}
	c.Sides = nil
	listed := map[*Side]bool{}
	for _, side := range all {
		rivals := slices.DeleteFunc(slices.Clone(all), func(other *Side) bool { return !samePlace(side, other) })
		switch {
		case len(rivals) == 1:
			c.Sides = append(c.Sides, side)
		case !slices.ContainsFunc(side.Layout().Boxes, s.counts): // there is nothing to choose between
			if rivals[0] == side {
				c.Sides = append(c.Sides, side)
			}
		case !listed[side]:
			c.Repeats = append(c.Repeats, rivals)
			for _, rival := range rivals {
				listed[rival] = true
			}
		}
	}
	s.findMissing(c, all)
}

// findMissing notes the pages that none of a copy's scans shows. It numbers them as the printing of its first page with boxes does.
func (s *Scans) findMissing(c *Copy, all []*Side) {
	paper := all[max(0, slices.IndexFunc(all, func(side *Side) bool { return len(side.Boxes) > 0 }))].Printed
	c.lacking = map[string][]int{}
	for i, page := range paper.Pages {
		for _, box := range page.Boxes {
			shows := func(side *Side) bool {
				return side.Printed == paper && side.Tag.Page == i+1 || side.Printed != paper && side.has(box.Blank)
			}
			if s.counts(box) && !slices.ContainsFunc(all, shows) {
				c.Missing, c.lacking[box.Blank] = append(c.Missing, i+1), append(c.lacking[box.Blank], i+1)
			}
		}
	}
	c.Missing = slices.Compact(c.Missing)
}

// MissingFor returns the missing pages that a blank is on, once for each of its boxes.
func (c *Copy) MissingFor(blank string) []int { return c.lacking[blank] }

// IsRepeated reports whether a blank is on a page that has rival scans.
func (c *Copy) IsRepeated(blank string) bool {
	return slices.ContainsFunc(slices.Concat(c.Repeats...), func(s *Side) bool { return s.has(blank) })
}

// agreedOwner returns the student whom the pages of an unnamed paper were given to, unless they were given to several.
func agreedOwner(sides []*Side, d journal.Decisions) (owner quiz.Student) {
	for _, side := range sides {
		if student := d.Owners[side.ID]; !Named(owner) {
			owner = student
		} else if Named(student) && student != owner {
			return quiz.Student{}
		}
	}
	return owner
}

// samePlace reports whether two scans of one student's pages are rivals. A reprint may have put an answer on another page.
func samePlace(a, b *Side) bool {
	if a.Printed == b.Printed {
		return a.Tag.Page == b.Tag.Page
	}
	return slices.ContainsFunc(a.Layout().Boxes, func(box printed.Box) bool { return b.has(box.Blank) })
}

func (s *Side) has(blank string) bool {
	return slices.ContainsFunc(s.Layout().Boxes, func(box printed.Box) bool { return box.Blank == blank })
}

// Pages returns the pages that count.
func (c *Copy) Pages() []Page {
	pages := make([]Page, len(c.Sides))
	for i, side := range c.Sides {
		pages[i] = Page{side.ID, side.Tag.Page, side.Frame}
	}
	return pages
}

// All returns every scan of the copy, those that are repeated too.
func (c *Copy) All() []*Side {
	all := slices.Clone(c.Sides)
	for _, side := range slices.Concat(c.Repeats...) {
		if !slices.Contains(all, side) {
			all = append(all, side)
		}
	}
	slices.SortStableFunc(all, func(a, b *Side) int { return a.Tag.Page - b.Tag.Page })
	return all
}
