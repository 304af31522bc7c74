package plots

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/dotcross/plots/internal/layout"
)

// The functions here take the pictures of an animation, each a *Figure or a *Panel.

func figuresOf(p Picture) []*Figure {
	if panel, ok := p.(*Panel); ok {
		return panel.figures
	}
	return []*Figure{p.(*Figure)}
}

func headingOf(p Picture) (title phrase, lang string) {
	if panel, ok := p.(*Panel); ok {
		return panel.title, panel.lang
	}
	return p.(*Figure).title, p.(*Figure).lang
}

func checkPicture(p Picture, frame int) error {
	if err := p.(interface{ check() error }).check(); err != nil {
		return fmt.Errorf("%w (in frame %d of the animation)", err, frame)
	}
	return nil
}

func copyPicture(p Picture) Picture {
	panel, ok := p.(*Panel)
	if !ok {
		return p.(*Figure).Clone()
	}
	twin := *panel
	twin.figures = slices.Clone(panel.figures)
	for i, f := range twin.figures {
		twin.figures[i] = f.Clone()
	}
	return &twin
}

// sameFrame returns copies of the pictures in which each figure covers all that
// the figure in its place shows at any time.
func sameFrame(pictures []Picture) []Picture {
	var all []layout.Box
	for _, p := range pictures {
		for i, f := range figuresOf(p) {
			if i == len(all) {
				all = append(all, layout.Nothing())
			}
			all[i] = all[i].Union(f.content())
		}
	}
	copies := make([]Picture, len(pictures))
	for n, p := range pictures {
		copies[n] = copyPicture(p)
		for i, f := range figuresOf(copies[n]) {
			if !all[i].Empty() {
				f.covered = append(f.covered, all[i].Min, all[i].Max)
			}
		}
	}
	return copies
}

// A mounted picture is centred on a page that may be larger, some way below its top.
type mounted struct {
	Picture
	width, height vg.Length // Of the page.
	top, tall     vg.Length // The space above the picture, and its own height.
}

// mount puts the pictures on pages of one size, so that a title that grows a
// line, or a legend that gains an entry, does not make the drawing jump.
func mount(pictures []Picture) []Picture {
	var width, above, below vg.Length
	titles, bodies := make([]vg.Length, len(pictures)), make([]vg.Length, len(pictures))
	for i, p := range pictures {
		w, h := p.Dimensions()
		title, lang := headingOf(p)
		titles[i] = vg.Length(titleHeight(title.in(lang), float64(w)))
		bodies[i] = h - titles[i]
		// Each height was rounded up with its title. Undoing that keeps the drawing still to a hair.
		bodies[i] = bodies[0] + vg.Length(math.Round(float64(bodies[i]-bodies[0])))
		width, above, below = max(width, w), max(above, titles[i]), max(below, bodies[i])
	}
	pages := make([]Picture, len(pictures))
	for i, p := range pictures {
		pages[i] = mounted{p, width, above + below, above - titles[i], titles[i] + bodies[i]}
	}
	return pages
}

func (m mounted) Dimensions() (width, height vg.Length) { return m.width, m.height }

func (m mounted) SVG() (string, error) {
	_, lang := headingOf(m.Picture)
	return writeSVG(m, lang)
}

func (m mounted) Draw(c draw.Canvas, handler text.Handler) error {
	c.SetColor(rgb(paperColour))
	c.Fill(c.Path())
	w, _ := m.Picture.Dimensions()
	across, down := c.Size().X/m.width, c.Size().Y/m.height
	side := across * (m.width - w) / 2
	return m.Picture.Draw(draw.Crop(c, side, -side, down*(m.height-m.top-m.tall), -down*m.top), handler)
}

// Strip returns the given frames side by side, for print, each under its
// caption. With none given, it picks up to six, from the first to the last.
func (a *Animation) Strip(frames ...int) *Panel {
	if err := a.check(); err != nil {
		return &Panel{err: err}
	}
	if len(frames) == 0 {
		frames = a.keys
	}
	if len(frames) == 0 {
		n := min(6, len(a.pictures))
		for i := range n {
			frames = append(frames, i*(len(a.pictures)-1)/max(1, n-1))
		}
	}
	pictures := sameFrame(a.pictures)
	shared, _ := headingOf(pictures[0]) // A title that never changes is given once.
	if slices.ContainsFunc(pictures, func(p Picture) bool { title, _ := headingOf(p); return title != shared }) {
		shared = phrase{}
	}
	var figures []*Figure
	for _, i := range frames {
		if err := a.checkIndex(i); err != nil {
			return &Panel{err: err}
		}
		for _, f := range figuresOf(copyPicture(pictures[i])) {
			if f.title == shared || f.title == (phrase{}) {
				f.title = a.captions[i]
			} else {
				f.title = verbatim("{1}: {2}").with(a.captions[i], f.title)
			}
			f.width, f.height = 0, 0
			figures = append(figures, f)
		}
	}
	listOnce(figures)
	strip := SideBySide(figures...)
	if panel, ok := pictures[0].(*Panel); ok {
		strip.Columns(len(panel.figures))
	}
	strip.title, strip.alt, strip.lang = shared, a.alt, a.lang
	return strip
}

// listOnce leaves each entry of the legends in only the last figure that has it.
func listOnce(figures []*Figure) {
	listed := map[phrase]bool{}
	for _, f := range slices.Backward(figures) {
		for i, l := range f.layers {
			if listed[l.legend] {
				f.layers[i].legend = phrase{}
			}
			listed[l.legend] = true
		}
	}
}
