package plots

import (
	"fmt"
	"slices"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/dotcross/plots/internal/layout"
	"example.com/dotcross/plots/internal/svg"
)

// A Picture is a still image: a [Figure] or a [Panel].
type Picture interface {
	// SVG returns the picture as an SVG document that can also be inlined in HTML.
	SVG() (string, error)
	// Dimensions returns the size at which the picture is meant to be drawn.
	Dimensions() (width, height vg.Length)
	// Description returns the picture's alternative text.
	Description() string
	// Draw fills c with the picture, and writes its text through handler.
	Draw(c draw.Canvas, handler text.Handler) error
}

// SVG returns the figure as an SVG document with live text. It is the same on
// every machine, and any number of them can be inlined in one page.
func (f *Figure) SVG() (string, error) {
	if err := f.check(); err != nil {
		return "", err
	}
	return writeSVG(f, f.lang)
}

func writeSVG(p Picture, lang string) (string, error) {
	width, height := p.Dimensions()
	c := svg.New(width, height, p.Description(), lang)
	if err := p.Draw(draw.NewCanvas(c, width, height), c.Text()); err != nil {
		return "", err
	}
	source, err := c.Finish()
	if len(source) > maxSVGBytes {
		return "", fmt.Errorf("plots: the figure makes %d MB of SVG, which would stall a browser; draw a sample of its points", len(source)>>20)
	}
	return source, err
}

// Description returns the text set by [Figure.Alt]. Failing that, it is made
// of the title and the labels.
func (f *Figure) Description() string {
	if alt := f.alt.in(f.lang); alt != "" {
		return alt
	}
	head := f.title.in(f.lang)
	if head == "" {
		head = word("figure").in(f.lang)
	}
	var names []string
	for _, l := range f.layers {
		for _, name := range append([]string{l.label.in(f.lang), l.legend.in(f.lang)}, l.words...) {
			if name != "" && len(names) < 20 && !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		return head
	}
	return head + ": " + strings.Join(names, ", ")
}

// String returns the description, which stands for the figure in plain text.
func (f *Figure) String() string { return f.Description() }

// Draw fills c with the figure, on white. Its text goes through handler, one
// line at a time, and is expected where [text.Plain] would put it.
func (f *Figure) Draw(c draw.Canvas, handler text.Handler) error {
	p, err := f.plot(handler)
	if err == nil {
		err = checkCanvas(c)
	}
	if err != nil {
		return err
	}
	p.Draw(c)
	return nil
}

func checkCanvas(c draw.Canvas) error {
	if size := c.Size(); c.Canvas == nil || !(size.X >= 1 && size.Y >= 1 && size.X <= 1e7 && size.Y <= 1e7) {
		return fmt.Errorf("plots: cannot draw on a canvas of %g by %g points; make one of the size that Dimensions gives", size.X, size.Y)
	}
	return nil
}

// Plot returns the figure as a gonum plot, to which other plotters can be
// added. The plot's X and Y ranges are the frame. The title, axes and legend
// are drawn by its first plotter, which keeps the scales equal at any size.
// Its TextHandler is gonum's default, which has no Japanese or Thai.
func (f *Figure) Plot() (*plot.Plot, error) { return f.inFullCopy().plot(plot.DefaultTextHandler) }

func (f *Figure) plot(handler text.Handler) (*plot.Plot, error) {
	if err := f.check(); err != nil {
		return nil, err
	}
	if handler == nil {
		handler = plot.DefaultTextHandler
	}
	p := f.emptyPlot(f.view(), handler)
	whole := &figurePlotter{figure: f.Clone(), x: inset{0, 1}, y: inset{0, 1}}
	p.X.Scale, p.Y.Scale = &whole.x, &whole.y
	p.Add(whole)
	return p, nil
}

// emptyPlot returns a plot of the frame that draws nothing but its background.
func (f *Figure) emptyPlot(frame layout.Box, handler text.Handler) *plot.Plot {
	p := plot.New()
	p.HideAxes()
	p.TextHandler, p.Title.TextStyle.Handler, p.Legend.TextStyle.Handler = handler, handler, handler
	for _, axis := range [...]*plot.Axis{&p.X, &p.Y} {
		axis.Padding, axis.Label.TextStyle.Handler, axis.Tick.Label.Handler = 0, handler, handler
	}
	p.X.Min, p.X.Max, p.Y.Min, p.Y.Max = frame.Min.X, frame.Max.X, frame.Min.Y, frame.Max.Y
	if f.yDown {
		p.Y.Scale = plot.InvertedScale{Normalizer: plot.LinearScale{}}
	}
	return p
}

// A figurePlotter draws a figure, and then tells the plotters that follow it,
// through the plot's scales, where on the canvas the frame came to be.
type figurePlotter struct {
	figure *Figure
	x, y   inset
}

// An inset maps an axis to a part of the canvas, given in shares of the whole.
type inset struct{ from, to float64 }

func (s *inset) Normalize(lo, hi, v float64) float64 { return s.from + (s.to-s.from)*(v-lo)/(hi-lo) }

func (fp *figurePlotter) Plot(c draw.Canvas, p *plot.Plot) {
	frame, page := layout.Box{Min: xy(p.X.Min, p.Y.Min), Max: xy(p.X.Max, p.Y.Max)}, boxOf(c.Rectangle)
	if checkFrame(frame) != nil { // A plotter has no way to report a range that its caller spoilt.
		frame = fp.figure.view()
	}
	s := fp.figure.compose(frame, page)
	s.draw(c, p.TextHandler)
	least, greatest := s.project(frame.Min).Sub(page.Min), s.project(frame.Max).Sub(page.Min)
	fp.x = inset{least.X / page.Width(), greatest.X / page.Width()}
	fp.y = inset{least.Y / page.Height(), greatest.Y / page.Height()}
}
