package check

import (
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/mathkit"
)

// widths warns of what is wider than a page.
func (c *checker) widths(r *reading) error {
	view := r.view
	texts, err := passages(view)
	if err != nil || !c.grew(r, texts) {
		return err
	}
	q, err := view.Wording()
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

// grew reports whether some line of the file gave a longer text or answer than in
// any variant before. Measuring takes time, so only those variants are measured.
func (c *checker) grew(r *reading, texts []*script.Text) (grew bool) {
	note := func(line, length int) {
		if length > c.longest[line] {
			c.longest[line], grew = length, true
		}
	}
	note(r.view.Line(), len(r.identity))
	for _, text := range texts {
		for i, line := range strings.Split(text.Markdown, "\n") {
			note(text.Lines[min(i, len(text.Lines)-1)], len(line))
		}
	}
	for _, a := range r.view.Answers {
		note(a.Line, len(answer.JSON(a.Value)))
	}
	return grew
}

// itemLine returns the line on which a view's section explains a mistake, or else that of its heading.
func itemLine(view *problem.View, name string) int {
	lines := strings.Split(view.Problem.Source, "\n")[view.Line():]
	return view.Line() + 1 + slices.IndexFunc(lines, func(line string) bool {
		return strings.HasPrefix(strings.TrimLeft(line, "-* "), name+":")
	})
}

// Preamble warns of what is wider than a page in a sheet's own texts, in any language or convention, and of a $ that seems to lack its partner.
func Preamble(s *sheet.Sheet) (warnings []string) {
	type place struct {
		file string
		wide page.Wide
	}
	told := map[place]bool{}
	for _, text := range s.Texts.All() {
		for _, language := range courselang.All() {
			for _, convention := range mathkit.Conventions() {
				p, _ := text.Fill(language, convention) // its faults are Sheet.Check's
				if p == nil {
					continue
				}
				for _, wide := range page.TooWide(nil, p.Passage) {
					if at := (place{p.File, page.Wide{Kind: wide.Kind, Line: wide.Line}}); !told[at] {
						told[at] = true
						warnings = append(warnings, diagnostic.Errorf(p.File, wide.Line, "%s", wide.Msg).Error())
					}
				}
				for _, doubt := range markdown.StrayDollars(p.Markdown, markdown.Options{}) {
					if warning := p.ErrorAt(doubt.Line, doubt.Msg).Error(); !slices.Contains(warnings, warning) {
						warnings = append(warnings, warning)
					}
				}
			}
		}
	}
	return warnings
}
