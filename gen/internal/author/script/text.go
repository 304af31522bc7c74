package script

import (
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/plots"
)

// A Text is a filled text. The figures in its slots are empty until it is drawn.
type Text struct {
	*question.Passage
	Plots    map[*question.Figure]Plot // what each figure is drawn from
	Shown    []string                  // the Starlark of each hole that was filled, in order
	Unplaced []string                  // the answers whose blanks a question left out, and got at its end
}

// A Plot is a figure as the paper and the key show it, before it is drawn.
// The two are the same pointer if the key adds nothing.
type Plot struct{ Paper, Key *plots.Figure }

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

func (p Plot) draw() (f question.Figure, err error) {
	width, _ := p.Paper.Dimensions()
	f.Width = width.Points()
	f.Paper, err = picture(p.Paper)
	if f.Key = f.Paper; err == nil && p.Key != p.Paper {
		f.Key, err = picture(p.Key)
	}
	return f, err
}

func picture(f *plots.Figure) (question.Picture, error) {
	svg, err := f.SVG()
	return question.Picture{SVG: svg, Description: f.Description()}, err
}
