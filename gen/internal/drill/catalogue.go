package drill

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/internal/words"
)

// A topic of the bank has the formulas of a ready sheet.
type topic struct{ name, sheet string }

// topics are in the order of the lessons.
var topics = []topic{
	{"vectors", "vectors"}, {"collision", "motion"}, {"motion", "motion"},
	{"transforms", "affine"}, {"world", "world"}, {"hierarchy", "hierarchy"},
	{"vision", "vision"}, {"lines", "lines"}, {"chase", "chase"}, {"probability", "probability"},
}

// A catalogue lists what can be practised.
type catalogue struct {
	groups    []group
	entries   []*entry                // each once, in the order of the groups
	preambles map[string]*sheet.Sheet // by the name that groups and entries give
}

// A group is a teacher's sheet, or a topic of the bank.
type group struct {
	kind, name string
	title      func(language string) string
	entries    []*entry
	preamble   string // of a sheet
}

// An entry is a problem. One of the bank's is the same entry on every sheet.
type entry struct {
	*problem.Problem
	key      string // in addresses, and in what a student's device remembers
	stem     string // of its files
	preamble string // for when it is not reached through a sheet
	onSheet  bool
}

func newCatalogue(sheets []*sheet.Sheet, withBank bool) (*catalogue, error) {
	c := &catalogue{preambles: map[string]*sheet.Sheet{}}
	bank, err := problem.Bank()
	if err != nil {
		return nil, err
	}
	for _, s := range sheets {
		if err := c.addSheet(s, bank); err != nil {
			return nil, err
		}
	}
	if withBank {
		return c, c.addBank(bank)
	}
	return c, nil
}

// add returns the entry that has e's key, which is e if it is the first.
func (c *catalogue) add(e *entry) *entry {
	if i := slices.IndexFunc(c.entries, func(other *entry) bool { return other.key == e.key }); i >= 0 {
		return c.entries[i]
	}
	c.entries = append(c.entries, e)
	return e
}

func (c *catalogue) addSheet(s *sheet.Sheet, bank []*problem.Problem) error {
	g := group{kind: "sheet", name: s.Name, title: s.Title.In, preamble: "sheet/" + s.Name}
	if c.preambles[g.preamble] != nil {
		return fmt.Errorf("two sheets have the name %q, and a link could not tell them apart; give each once, or rename a file", s.Name)
	}
	c.preambles[g.preamble] = s
	problems, err := s.Problems(Seed)
	if err != nil {
		return err
	}
	for _, p := range problems {
		e := &entry{Problem: p, key: p.ID, stem: p.ID, preamble: g.preamble, onSheet: true}
		if !slices.ContainsFunc(bank, func(b *problem.Problem) bool { return b.File == p.File && b.Source == p.Source }) {
			// A teacher's file may have any name, which not every host or disk could store.
			e.key = s.Name + "/" + p.ID
			e.stem = fmt.Sprintf("own-%.8x", sha256.Sum256([]byte(e.key)))
		}
		g.entries = append(g.entries, c.add(e))
	}
	if len(problems) == 1 && problems[0].ID == s.Name && len(s.Preamble) == 0 && s.Title.In("en") == words.Get("en", "page.quiz") {
		g.title = problems[0].Title // it was given as a problem, and has no title of its own
	}
	c.groups = append(c.groups, g)
	return nil
}

// addBank adds each topic, with its problems by level and then as the ready sheets order them.
func (c *catalogue) addBank(bank []*problem.Problem) error {
	var taught []string
	firstSheet := map[string]string{}
	for _, t := range topics {
		s, err := sheet.Load(t.sheet)
		if err != nil {
			return err
		}
		problems, err := s.Problems(Seed)
		if err != nil {
			return err
		}
		c.preambles[t.sheet] = s
		for _, p := range problems {
			taught, firstSheet[p.ID] = append(taught, p.ID), cmp.Or(firstSheet[p.ID], t.sheet)
		}
	}
	place := func(p *problem.Problem) uint { return uint(slices.Index(taught, p.ID)) } // last, if it is on none
	bank = slices.SortedStableFunc(slices.Values(bank), func(a, b *problem.Problem) int {
		return cmp.Or(a.Level-b.Level, cmp.Compare(place(a), place(b)))
	})
	for _, t := range topics {
		g := group{kind: "topic", name: t.name, title: func(language string) string { return words.Get(language, "drill.topic-"+t.name) }}
		for _, p := range bank {
			if p.Topic == t.name {
				e := c.add(&entry{Problem: p, key: p.ID, stem: p.ID})
				e.preamble = cmp.Or(firstSheet[p.ID], t.sheet)
				g.entries = append(g.entries, e)
			}
		}
		c.groups = append(c.groups, g)
	}
	return nil
}
