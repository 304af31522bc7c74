package drill

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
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
	groups     []group
	entries    []*entry           // each once, in the order of the groups
	preambles  map[string]lead    // by the name that groups and entries give
	convention mathkit.Convention // of the bank, and of a sheet that names none
}

// A lead is what a sheet says above a problem: its preamble, and the texts that lead up to the problem.
type lead struct {
	sheet   *sheet.Sheet
	inserts []int // their places among the sheet's
}

// A group is a teacher's sheet, or a topic of the bank.
type group struct {
	kind, name string
	title      func(language string) string
	entries    []*entry
	preamble   string            // of a sheet
	leads      map[string]string // by an entry's key, what stands above it in place of that
}

// An entry is a problem. One of the bank's is the same entry on every sheet.
type entry struct {
	*problem.Problem
	key        string // in addresses, and in what a student's device remembers
	stem       string // of its files
	preamble   string // for when it is not reached through a sheet
	onSheet    bool
	convention mathkit.Convention
	ask        int // its number among the sheet's written questions, or 0
}

func (e *entry) title(language string) string {
	if e.ask > 0 {
		return fmt.Sprint(words.Get(language, "sheet.ask"), " ", e.ask)
	}
	return e.Title(language)
}

func newCatalogue(sheets []*sheet.Sheet, withBank bool, convention mathkit.Convention) (*catalogue, error) {
	c := &catalogue{preambles: map[string]lead{}, convention: convention}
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
	g := group{kind: "sheet", name: s.Name, title: s.Title.In, preamble: "sheet/" + s.Name, leads: map[string]string{}}
	if _, taken := c.preambles[g.preamble]; taken {
		return fmt.Errorf("two sheets have the name %q, and a link could not tell them apart; give each once, or rename a file", s.Name)
	}
	c.preambles[g.preamble] = lead{sheet: s}
	tasks, err := s.Tasks(Seed)
	if err != nil {
		return err
	}
	asks := 0
	for i, t := range tasks {
		if slices.ContainsFunc(tasks[:i], t.SharesDeck) { // practice has new numbers for the asking
			continue
		}
		p := t.Problem
		e := &entry{Problem: p, key: p.ID, stem: p.ID, preamble: g.preamble, onSheet: true, convention: s.ConventionOr(c.convention)}
		if t.Ask {
			asks++
			e.ask = asks
		}
		fromBank := slices.ContainsFunc(bank, func(b *problem.Problem) bool { return b.ID == p.ID && b.File == p.File && b.Source == p.Source })
		if !fromBank || len(t.With) > 0 || e.convention != c.convention {
			// A teacher's file may have any name, which not every host or disk could store.
			e.key = s.Name + "/" + p.ID
			e.stem = fmt.Sprintf("own-%.8x", sha256.Sum256([]byte(e.key)))
		}
		if inserts := textsAbove(s, i); len(inserts) > 0 {
			e.preamble = fmt.Sprint(g.preamble, "/", inserts[0])
			c.preambles[e.preamble], g.leads[e.key] = lead{s, inserts}, e.preamble
		}
		g.entries = append(g.entries, c.add(e))
	}
	if len(tasks) == 1 && tasks[0].Problem.ID == s.Name && len(s.Preamble) == 0 && s.Title.In("en") == words.Get("en", "page.quiz") {
		g.title = tasks[0].Problem.Title // it was given as a problem, and has no title of its own
	}
	c.groups = append(c.groups, g)
	return nil
}

// textsAbove returns the places of the texts that lead up to a sheet's problem i. Those that end the sheet go with its last part.
func textsAbove(s *sheet.Sheet, i int) (places []int) {
	last := true
	for j, in := range s.Inserts {
		switch {
		case len(in.Text) == 0:
		case in.Before <= i && len(places) > 0 && s.Inserts[places[0]].Before < in.Before:
			places = []int{j}
		case in.Before <= i || in.Before == s.Len() && last:
			places = append(places, j)
		default:
			last = false
		}
	}
	return places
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
		c.preambles[t.sheet] = lead{sheet: s}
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
				e := c.add(&entry{Problem: p, key: p.ID, stem: p.ID, convention: c.convention})
				e.preamble = cmp.Or(firstSheet[p.ID], t.sheet)
				g.entries = append(g.entries, e)
			}
		}
		c.groups = append(c.groups, g)
	}
	return nil
}
