package problem

import (
	"maps"
	"slices"

	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/internal/markdown"
)

// StrayDollars returns a warning for each place in the view's texts where a $ seems to lack its partner.
// A text that cannot be filled is passed over, since that is reported where it is used.
func (v *View) StrayDollars() []*diagnostic.Error {
	s := v.section
	texts := slices.Concat([]int{s.title, s.question, s.solution}, slices.Collect(maps.Values(s.mistakes)), slices.Collect(maps.Values(s.words)))
	slices.Sort(texts)
	var warnings []*diagnostic.Error
	for _, text := range texts {
		if text == absent {
			continue
		}
		if p, err := v.fill(text, text == s.question); err == nil {
			for _, doubt := range markdown.StrayDollars(p.Markdown, markdown.Options{}) {
				warnings = append(warnings, p.ErrorAt(doubt.Line, doubt.Msg))
			}
		}
	}
	return warnings
}
