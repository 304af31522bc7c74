package plots

import (
	"errors"
	"fmt"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/dotcross/plots/internal/layout"
)

// A Panel is several figures shown as one picture.
// The methods that set something change the panel and return it.
type Panel struct {
	figures    []*Figure
	columns    int
	title, alt phrase
	lang       string
	err        error
}

// SideBySide returns a panel of copies of the figures, three to a row, or two
// by two if there are four. Figures with no [Figure.Size] shrink to share a row.
func SideBySide(figures ...*Figure) *Panel {
	p := &Panel{columns: min(len(figures), 3)}
	if len(figures) == 4 {
		p.columns = 2
	}
	for _, f := range figures {
		if f == nil {
			return &Panel{err: f.check()}
		}
		p.figures = append(p.figures, f.Clone())
	}
	return p
}

// Figures returns the panel's own figures, so that layers can be added to them.
func (p *Panel) Figures() []*Figure { return p.figures }

// Columns sets the number of figures in a row.
func (p *Panel) Columns(n int) *Panel {
	if n < 1 && p.err == nil {
		p.err = fmt.Errorf("plots: a panel cannot have %d columns; give 1 or more", n)
	}
	p.columns = min(n, len(p.figures))
	return p
}

// Title sets the line above all the figures.
func (p *Panel) Title(text string) *Panel {
	p.title = verbatim(text)
	return p
}

// Alt sets the sentence that stands for the panel to a reader who cannot see it.
func (p *Panel) Alt(text string) *Panel {
	p.alt = verbatim(text)
	return p
}

// Language calls [Figure.Language] on every figure.
func (p *Panel) Language(lang string) *Panel {
	p.lang = lang
	for _, f := range p.figures {
		f.Language(lang)
	}
	return p
}

// SameFrame widens the automatic frames to hold what any of the figures now
// shows, so that they can be compared by eye.
func (p *Panel) SameFrame() *Panel {
	all := layout.Nothing()
	for _, f := range p.figures {
		all = all.Union(f.content())
	}
	for _, f := range p.figures {
		if !all.Empty() {
			f.covered = append(f.covered, all.Min, all.Max)
		}
	}
	return p
}

func (p *Panel) check() error {
	switch {
	case p == nil || p.err == nil && len(p.figures) == 0:
		return errors.New("plots: the panel has no figures; give SideBySide at least one")
	case p.err != nil:
		return p.err
	case len(p.figures) > 200:
		return fmt.Errorf("plots: the panel has %d figures, and takes 200; show fewer", len(p.figures))
	}
	for i, f := range p.figures {
		if err := f.check(); err != nil {
			return fmt.Errorf("%w (in figure %d of the panel)", err, i+1)
		}
	}
	return nil
}

// arrange returns the figures at their size in the panel, the place of each
// (measured from the top left corner, so with y below zero) and the size of the whole.
func (p *Panel) arrange() (figures []*Figure, places []layout.Box, width, height float64) {
	cell := 0.0
	for _, f := range p.figures {
		g := *f
		if g.width == 0 && !g.worksheet && p.columns > 1 {
			g.width = max(170, min(300, 660/float64(p.columns)))
			if g.height = g.width; g.kind == chartKind {
				g.height *= 0.8
			}
		}
		w, h := g.dimensions(g.view())
		figures, places, cell = append(figures, &g), append(places, layout.Box{Max: xy(w, h)}), max(cell, w)
	}
	width = cell * float64(p.columns)
	height = titleHeight(p.title.in(p.lang), width)
	title := func(i int) float64 { return titleHeight(figures[i].title.in(figures[i].lang), places[i].Width()) }
	for first := 0; first < len(figures); first += p.columns {
		end, band, top := min(first+p.columns, len(figures)), 0.0, height
		for i := first; i < end; i++ {
			band = max(band, title(i))
		}
		for i := first; i < end; i++ { // The drawings line up, however long their titles.
			w, h, y := places[i].Width(), places[i].Height(), top+band-title(i)
			places[i] = layout.Around(xy((float64(i-first)+0.5)*cell, -y-h/2), w, h)
			height = max(height, y+h)
		}
	}
	return figures, places, width, height
}

// Dimensions returns the size of the whole panel.
func (p *Panel) Dimensions() (width, height vg.Length) {
	if p.check() != nil {
		return 0, 0
	}
	_, _, w, h := p.arrange()
	return vg.Length(w), vg.Length(h)
}

// Description returns the text set by [Panel.Alt], or else the title and the figures' descriptions.
func (p *Panel) Description() string {
	if alt := p.alt.in(p.lang); alt != "" {
		return alt
	}
	var parts []string
	if title := p.title.in(p.lang); title != "" {
		parts = append(parts, title)
	}
	for _, f := range p.figures {
		parts = append(parts, f.Description())
	}
	return strings.Join(parts, " / ")
}

// String returns the description, which stands for the panel in plain text.
func (p *Panel) String() string { return p.Description() }

// SVG returns the panel as one SVG document.
func (p *Panel) SVG() (string, error) {
	if err := p.check(); err != nil {
		return "", err
	}
	return writeSVG(p, p.lang)
}

// Draw fills c with the panel, as [Figure.Draw] does with a figure.
func (p *Panel) Draw(c draw.Canvas, handler text.Handler) error {
	if err := p.check(); err != nil {
		return err
	}
	if err := checkCanvas(c); err != nil {
		return err
	}
	if handler == nil {
		handler = plot.DefaultTextHandler
	}
	c.SetColor(rgb(paperColour))
	c.Fill(c.Path())
	page := boxOf(c.Rectangle)
	figures, places, width, height := p.arrange()
	onPage := func(x, y float64) vg.Point {
		return point(xy(page.Min.X+x*page.Width()/width, page.Max.Y+y*page.Height()/height))
	}
	for i, f := range figures {
		b := places[i]
		part := vg.Rectangle{Min: onPage(b.Min.X, b.Min.Y), Max: onPage(b.Max.X, b.Max.Y)}
		if err := f.Draw(draw.Canvas{Canvas: c.Canvas, Rectangle: part}, handler); err != nil {
			return err
		}
	}
	if title := p.title.in(p.lang); title != "" {
		titleOn(page, title).draw(c, handler)
	}
	return nil
}
