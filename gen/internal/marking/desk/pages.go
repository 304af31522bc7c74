package desk

import (
	"slices"
	"strconv"

	"example.com/dotcross/gen/internal/marking/journal"
	"example.com/dotcross/gen/internal/marking/scanned"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
)

// Pages says what has to be settled about the stack.
func (d *Desk) Pages() Pages {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.pages()
}

func (d *Desk) pages() Pages {
	sorted := d.copies()
	p := Pages{Unknown: scans(sorted.Unknown), Aside: scans(sorted.Aside), Owners: d.owners(), Papers: d.papers(), Repeats: []Repeat{}, Missing: []Gap{}, Unused: []Unused{}, Absent: []string{}, Students: []string{}}
	for _, own := range sorted.Copies {
		for _, rivals := range own.Repeats {
			repeat := Repeat{d.who(own.Paper, own.Student), scans(rivals)}
			for i, side := range rivals {
				repeat.Pages[i].Begun = d.begun(side)
			}
			p.Repeats = append(p.Repeats, repeat)
		}
	}
	for _, r := range d.class().Results {
		who := d.who(r.Paper, r.Student)
		if r.Absent {
			p.Absent = append(p.Absent, who)
		}
		if pages, _ := r.Missing(); len(pages) > 0 {
			p.Missing = append(p.Missing, Gap{who, pages})
		}
		if r.Copy != nil && scanned.Named(r.Paper.Student) && r.Work == nil && r.Earned == 0 && d.seemsUnused(r.Copy) {
			p.Unused = append(p.Unused, Unused{who, scans(r.Copy.All())})
		}
	}
	for _, s := range d.students(nil) {
		p.Students = append(p.Students, label(s))
	}
	return p
}

// begun reports whether any of a page's boxes has been read.
func (d *Desk) begun(side *scanned.Side) bool {
	for i := range side.Boxes {
		if _, read := d.journal.Readings[journal.Box{Page: side.ID, Index: i}]; read {
			return true
		}
	}
	return false
}

// seemsUnused reports whether a paper has boxes, and each was read as empty or, if it has not been read, shows no ink.
func (d *Desk) seemsUnused(own *scanned.Copy) (unused bool) {
	for _, side := range own.All() {
		ink := d.boxes.ink[side.ID]
		for i := range side.Boxes {
			r, read := d.journal.Readings[journal.Box{Page: side.ID, Index: i}]
			if unused = read && r.Text == "" && !r.Unreadable || !read && i < len(ink) && ink[i].Empty; !unused {
				return false
			}
		}
	}
	return unused
}

func scans(sides []*scanned.Side) []Scan {
	all := make([]Scan, len(sides))
	for i, s := range sides {
		all[i] = Scan{ID: s.ID, File: s.File, InFile: s.InFile, Number: s.Tag.Page}
		if s.Name != nil {
			all[i].Name = &Place{Page: s.ID, Box: -1, Rect: *s.Name}
		}
		if s.Outdated() {
			all[i].Why = "outdated"
		} else if s.Paper == nil {
			all[i].Why = string(s.Status)
		}
	}
	return all
}

// who names a student, or else their paper.
func (d *Desk) who(paper *quiz.Paper, s quiz.Student) string {
	if scanned.Named(s) {
		return label(s)
	}
	return page.Owner(d.language, *paper)
}

// papers returns what has been printed for the record as it is, each paper once.
func (d *Desk) papers() []Paper {
	papers := []Paper{}
	for _, printing := range d.answers.Scans.Printings {
		for i := range printing.Papers {
			printed := &printing.Papers[i]
			paper := d.answers.Scans.Current(printed)
			if paper == nil {
				continue
			}
			j := slices.IndexFunc(papers, func(p Paper) bool { return p.Number == printed.Number })
			if j < 0 {
				j, papers = len(papers), append(papers, Paper{Number: printed.Number, Code: printed.Code})
			}
			if papers[j].Pages = max(papers[j].Pages, len(printed.Pages)); printed.Number > 0 {
				papers[j].Who = d.who(paper, paper.Student)
			}
		}
	}
	slices.SortFunc(papers, func(a, b Paper) int { return a.Number - b.Number })
	return papers
}

// owners lists the papers that do not say whose they are, in the order of the stack.
func (d *Desk) owners() []Owner {
	owners := []Owner{}
	add := func(sides []*scanned.Side, student quiz.Student) {
		o := Owner{Paper: sides[0].Paper.Version, Shared: sides[0].Printed.Shared, Pages: scans(sides), Who: label(student)}
		if o.Paper == "" && !sides[0].Master() {
			o.Paper = strconv.Itoa(sides[0].Paper.Number)
		}
		owners = append(owners, o)
	}
	for _, own := range d.copies().Copies {
		if own.Master || !scanned.Named(own.Paper.Student) {
			add(own.All(), d.studentOf(own))
		}
	}
	for _, run := range d.runs(d.copies().Unowned) {
		add(run, quiz.Student{})
	}
	order := map[string]int{}
	for i, side := range d.answers.Scans.Sides {
		order[side.ID] = i
	}
	slices.SortStableFunc(owners, func(a, b Owner) int { return order[a.Pages[0].ID] - order[b.Pages[0].ID] })
	return owners
}

// studentOf returns whose a scanned paper is marked as, which the sheet of answers may say.
func (d *Desk) studentOf(own *scanned.Copy) quiz.Student {
	for _, r := range d.class().Results {
		if r.Copy == own {
			return r.Student
		}
	}
	return own.Student
}

// runs parts pages where they stop following one another, in their file and on their paper.
// What lies between them there must be empty: blank backs, or pages with no answers.
func (d *Desk) runs(sides []*scanned.Side) (runs [][]*scanned.Side) {
	all := d.answers.Scans.Sides
	follows := func(a, b *scanned.Side) bool {
		between := all[slices.Index(all, a)+1 : slices.Index(all, b)]
		return a.Digest == b.Digest && a.File == b.File && a.Printed == b.Printed && b.Tag.Page == a.Tag.Page+len(between)+1 &&
			!slices.ContainsFunc(between, func(s *scanned.Side) bool { return s.Printed != a.Printed || len(s.Boxes) > 0 })
	}
	for i, side := range sides {
		if i == 0 || !follows(sides[i-1], side) {
			runs = append(runs, nil)
		}
		runs[len(runs)-1] = append(runs[len(runs)-1], side)
	}
	return runs
}

func (d *Desk) sides(ids []string) ([]*scanned.Side, error) {
	if len(ids) == 0 {
		return nil, refuse(Stale, "no page is named")
	}
	all, sides := d.answers.Scans.Sides, make([]*scanned.Side, len(ids))
	for i, id := range ids {
		j := slices.IndexFunc(all, func(s *scanned.Side) bool { return s.ID == id })
		if j < 0 {
			return nil, refuse(Stale, "the page %.40q is no longer in the stack; load the desk again", id)
		}
		sides[i] = all[j]
	}
	return sides, nil
}

// SetAside stops some pages from counting. That settles a repeat, and dismisses a page that was not identified.
func (d *Desk) SetAside(pageIDs []string) error {
	return d.decide(func() (journal.Action, error) {
		_, err := d.sides(pageIDs)
		return journal.Action{Aside: slices.Clone(pageIDs)}, err
	})
}

// Restore lets pages that were set aside count again.
func (d *Desk) Restore(pageIDs []string) error {
	return d.decide(func() (journal.Action, error) {
		_, err := d.sides(pageIDs)
		return journal.Action{Restore: slices.Clone(pageIDs)}, err
	})
}
