package template

import (
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/plots"
)

// A Plot is a figure as the paper and the key show it, before it is drawn.
// The two are the same pointer if the key adds nothing.
type Plot struct {
	Paper, Key *plots.Figure
	Given      *plots.Figure // Paper without the room that its frame leaves for what the key adds
}

// PlaceFigure gives a figure a slot in the text that made the call.
func PlaceFigure(c *eval.Call, plot Plot) {
	w, figure := writerOf(c), &question.Figure{}
	if w.text.Plots == nil {
		w.text.Plots = map[*question.Figure]Plot{}
	}
	w.text.Plots[figure] = plot
	w.appendMarkdown(w.addSlot(c, question.Slot{Figure: figure}), 0)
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
