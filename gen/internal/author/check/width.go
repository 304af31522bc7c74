package check

import (
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// widths warns of what is wider than a page. Measuring takes time, so after
// the first few variants it measures only one that is longer than all before it.
func (c *checker) widths(r *reading) error {
	const measuredInFull = 4
	view := r.view
	if len(c.questions) >= measuredInFull && len(r.identity) <= c.longest[view.Language] {
		return nil
	}
	c.longest[view.Language] = max(c.longest[view.Language], len(r.identity))
	q, err := view.Wording()
	if err != nil {
		return err
	}
	texts, err := passages(view)
	if err != nil {
		return err
	}
	all := []*question.Passage{q.Title}
	for _, text := range texts {
		all = append(all, text.Passage)
	}
	for _, name := range slices.Sorted(maps.Keys(q.Mistakes)) {
		all = append(all, &question.Passage{Markdown: q.Mistakes[name], Lines: []int{itemLine(view, name)}})
	}
	for _, p := range all {
		for _, wide := range page.TooWide(q, p) {
			c.add(false, "wide "+wide.Kind, wide.Line, "%s", wide.Msg)
		}
	}
	return nil
}

// itemLine returns the line on which a view's section explains a mistake, or else that of its heading.
func itemLine(view *problem.View, name string) int {
	lines := strings.Split(view.Problem.Source, "\n")[view.Line():]
	return view.Line() + 1 + slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(strings.TrimLeft(line, "-* "), name+":")
	})
}

// Preamble warns of what is wider than a page in a sheet's own text, in any language or convention.
func Preamble(s *sheet.Sheet) (warnings []string) {
	told := map[page.Wide]bool{}
	for _, language := range courselang.All() {
		for _, convention := range mathkit.Conventions() {
			p, _ := s.Place.Fill(s.Heading, language, convention) // its faults are CheckPreamble's
			if p == nil {
				continue
			}
			for _, wide := range page.TooWide(nil, p.Passage) {
				if place := (page.Wide{Kind: wide.Kind, Line: wide.Line}); !told[place] {
					told[place] = true
					warnings = append(warnings, diagnostic.Errorf(p.File, wide.Line, "%s", wide.Msg).Error())
				}
			}
		}
	}
	return warnings
}
