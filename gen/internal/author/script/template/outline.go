package template

import (
	"strings"

	"example.com/dotcross/gen/internal/question"
)

// Unknown stands in an outline for whatever a hole or a tag gives.
const Unknown = question.PlaceholderStart

// Outline returns what the template says with no run of its script: the Markdown of all its branches.
func (t *Template) Outline() *question.Passage {
	outline := &question.Passage{File: t.file, Lines: []int{t.line}}
	var text strings.Builder
	for _, p := range t.pieces {
		if text.Len() == 0 || strings.HasSuffix(text.String(), "\n") {
			outline.Lines[len(outline.Lines)-1] = p.line // a tag may have taken a line with it
			if p.kind == tag {
				continue
			}
		}
		if p.kind != literal {
			text.WriteString(Unknown)
			continue
		}
		text.WriteString(p.text)
		for i := range strings.Count(p.text, "\n") {
			outline.Lines = append(outline.Lines, p.line+i+1)
		}
	}
	outline.Markdown = text.String()
	return outline
}
