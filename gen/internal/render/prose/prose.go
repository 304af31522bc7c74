// Package prose renders a passage's Markdown, and blames a fault on its line of the teacher's file.
package prose

import (
	"errors"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
)

// HTML renders a passage with its placeholders still in place, ready for Expand.
func HTML(p *question.Passage) (string, error) { return Render(p, markdown.Options{}) }

// Render is HTML with options.
func Render(p *question.Passage, options markdown.Options) (string, error) {
	html, err := markdown.HTML(p.Markdown, options)
	if e, ok := errors.AsType[*markdown.Error](err); ok {
		return "", p.ErrorAt(e.Line, e.Msg)
	}
	return html, err
}
