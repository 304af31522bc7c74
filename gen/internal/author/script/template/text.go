package template

import (
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
)

// A Text is a filled text. The figures in its slots are empty until it is drawn.
type Text struct {
	*question.Passage
	Plots    map[*question.Figure]Plot // what each figure is drawn from
	Shown    []string                  // the Starlark of each hole that was filled, in order
	Unplaced []string                  // the answers whose blanks a question left out, and got at its end
}

// Draw draws the text's figures, and returns the finished passage.
func (t *Text) Draw() (*question.Passage, error) {
	for _, s := range t.Slots {
		if s.Figure == nil || s.Figure.Paper.SVG != "" {
			continue
		}
		var err error
		if *s.Figure, err = t.Plots[s.Figure].draw(); err != nil {
			return nil, diagnostic.Errorf(t.File, s.Line, "%v", err)
		}
	}
	return t.Passage, nil
}
