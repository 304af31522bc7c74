package plots

import (
	"image/color"
	"math"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// A scene is a figure laid out on a page, in points with y up: a list of
// shapes and texts that any canvas can draw.
type scene struct {
	figure *Figure
	frame  layout.Box // What is shown, in the figure's coordinates.
	page   layout.Box // The whole canvas.
	area   layout.Box // Where the frame is on the page.
	clip   layout.Box // The area, with a little slack for what lies on its edge.
	placer *layout.Placer
	shapes []shape
	texts  []inscription
	wanted []request

	axisTexts int // How many texts there were once the axes were drawn.
}

// A depth orders shapes. Those of one depth are drawn in the order of their layers.
type depth int

const (
	regionDepth depth = iota
	gridDepth
	lineDepth
	markDepth
)

// A shape is lines and dots that are filled and then stroked alike, or a foreign plotter.
type shape struct {
	depth   depth
	lines   [][]mathkit.Vec2
	closed  bool
	dots    []mathkit.Vec2
	radius  float64
	fill    color.NRGBA
	style   style
	plotter plot.Plotter
}

// An inscription is text in its final place. The point is halfway up the text.
type inscription struct {
	text   string
	at     mathkit.Vec2
	size   float64
	align  text.XAlignment
	colour color.NRGBA
	bold   bool
}

// A request is a label that has yet to be placed.
type request struct {
	text    string
	size    float64
	colour  color.NRGBA
	anchors []layout.Anchor
	minor   bool
}

// compose lays the figure out on a page.
func (f *Figure) compose(frame, page layout.Box) *scene {
	s := &scene{figure: f, frame: frame, page: page}
	s.area = f.area(frame, page)
	s.clip = s.area.Grow(0.01, 0.01)
	s.placer = layout.NewPlacer(s.area)
	s.heading()
	s.axes()
	s.axisTexts = len(s.texts)
	for _, l := range f.layers {
		l.paint(&pen{s, l, l.style()})
	}
	s.placeLabels()
	s.legend()
	return s
}

// project returns the place on the page of a point of the figure.
func (s *scene) project(p mathkit.Vec2) mathkit.Vec2 {
	u, v := (p.X-s.frame.Min.X)/s.frame.Width(), (p.Y-s.frame.Min.Y)/s.frame.Height()
	if s.figure.yDown {
		v = 1 - v
	}
	return xy(s.area.Min.X+u*s.area.Width(), s.area.Min.Y+v*s.area.Height())
}

func (s *scene) projectAll(points []mathkit.Vec2) []mathkit.Vec2 {
	on := make([]mathkit.Vec2, len(points))
	for i, p := range points {
		on[i] = s.project(p)
	}
	return on
}

// direction returns the unit vector on the page for a direction of the figure, or zero.
func (s *scene) direction(d mathkit.Vec2) mathkit.Vec2 {
	if s.figure.yDown {
		d.Y = -d.Y
	}
	return unit(xy(d.X*s.area.Width()/s.frame.Width(), d.Y*s.area.Height()/s.frame.Height()))
}

func (s *scene) labelSize() float64 {
	if s.figure.worksheet {
		return 9
	}
	return 10
}

func (s *scene) numberSize() float64 { return s.figure.numberSize() }

func (s *scene) add(sh shape) {
	if len(sh.lines) > 0 || len(sh.dots) > 0 || sh.plotter != nil {
		s.shapes = append(s.shapes, sh)
	}
}

// inscribe adds text at a fixed place, and keeps labels off it.
func (s *scene) inscribe(t inscription) {
	s.texts = append(s.texts, t)
	if b := t.box(); b.Overlaps(s.area) {
		s.placer.Block(b)
	}
}

// labelSize returns the room that text takes, less the blank above and below a line.
func labelSize(text string, size float64) (width, height float64) {
	width, height = layout.Size(text, size)
	return width, height - 0.25*size
}

func (t inscription) box() layout.Box {
	w, h := labelSize(t.text, t.size)
	return layout.Around(t.at.Add(xy((float64(t.align)+0.5)*w, 0)), w, h)
}

// placeLabels finds room for the labels, now that all the marks are known,
// and says how many it had to leave out. Minor ones are not missed.
func (s *scene) placeLabels() {
	tried, missing := 0, 0
	for _, minor := range [...]bool{false, true} {
		for _, r := range s.wanted {
			if r.minor != minor {
				continue
			}
			tried++
			if placed := tried <= maxLabels && s.place(r); !placed && !minor {
				missing++
			}
		}
	}
	if missing > 0 {
		s.admit(missing)
	}
}

// admit counts the missing labels in the top margin, the one strip that is always clear.
func (s *scene) admit(missing int) {
	words := word("labels-left-out").with(missing)
	t := inscription{text: words.in(s.figure.lang), at: s.page.Max.Sub(xy(2, 3.6)), size: 6.5, align: text.XRight, colour: rgb(inkColour)}
	if s.page.Covers(t.box()) {
		s.inscribe(t)
	}
}

// place writes a label, and reports whether there was room for it.
func (s *scene) place(r request) bool {
	w, h := labelSize(r.text, r.size)
	if most := 0.7 * s.area.Width(); w > most {
		r.text = strings.Join(layout.Wrap(r.text, r.size, most), "\n")
		w, h = labelSize(r.text, r.size)
	}
	spot, ok := s.placer.Place(w, h, r.anchors, r.minor)
	if !ok {
		return false
	}
	s.texts = append(s.texts, r.at(spot))
	if spot.Far {
		leader := []mathkit.Vec2{spot.Anchor.At, spot.Box.Grow(1, 1).Nearest(spot.Anchor.At)}
		s.add(shape{depth: lineDepth, lines: [][]mathkit.Vec2{leader}, style: style{colour: r.colour, width: 0.4}})
	}
	return true
}

// at sets the text against the side of the spot that faces its anchor, so that
// it stays close by even if the viewer's font is narrower than the estimate.
func (r request) at(spot layout.Spot) inscription {
	t := inscription{text: r.text, at: spot.Box.Centre(), size: r.size, align: text.XCenter, colour: r.colour}
	if x := spot.Anchor.At.X; x < spot.Box.Min.X-1e-6 {
		t.at.X, t.align = spot.Box.Min.X, text.XLeft
	} else if x > spot.Box.Max.X+1e-6 {
		t.at.X, t.align = spot.Box.Max.X, text.XRight
	}
	return t
}

func point(p mathkit.Vec2) vg.Point { return vg.Point{X: vg.Length(p.X), Y: vg.Length(p.Y)} }

func boxOf(r vg.Rectangle) layout.Box {
	return layout.Box{Min: xy(float64(r.Min.X), float64(r.Min.Y)), Max: xy(float64(r.Max.X), float64(r.Max.Y))}
}

func rectangleOf(b layout.Box) vg.Rectangle {
	return vg.Rectangle{Min: point(b.Min), Max: point(b.Max)}
}

func (s *scene) draw(c draw.Canvas, handler text.Handler) {
	c.Push()
	defer c.Pop()
	for d := regionDepth; d <= markDepth; d++ {
		for _, sh := range s.shapes {
			switch {
			case sh.depth != d:
			case sh.plotter != nil:
				sh.plotter.Plot(draw.Canvas{Canvas: c.Canvas, Rectangle: rectangleOf(s.area)}, s.figure.emptyPlot(s.frame, handler))
			default:
				sh.draw(c)
			}
		}
	}
	for _, t := range s.texts {
		if t.text != "" {
			t.draw(c, handler)
		}
	}
}

func (sh shape) draw(c vg.Canvas) {
	steps := 3 * len(sh.dots)
	for _, line := range sh.lines {
		steps += len(line) + 1
	}
	path := make(vg.Path, 0, steps)
	for _, line := range sh.lines {
		path.Move(point(line[0]))
		for _, p := range line[1:] {
			path.Line(point(p))
		}
		if sh.closed {
			path.Close()
		}
	}
	for _, centre := range sh.dots {
		path.Move(point(centre.Add(xy(sh.radius, 0))))
		path.Arc(point(centre), vg.Length(sh.radius), 0, 2*math.Pi)
		path.Close()
	}
	if sh.fill.A > 0 {
		c.SetColor(sh.fill)
		c.Fill(path)
	}
	if sh.style.width > 0 {
		c.SetColor(sh.style.colour)
		c.SetLineWidth(vg.Length(sh.style.width))
		c.SetLineDash(sh.style.dashes, 0)
		c.Stroke(path)
	}
}

func (t inscription) draw(c vg.Canvas, handler text.Handler) {
	st := text.Style{
		Color:   t.colour,
		Font:    font.Font{Typeface: "Liberation", Variant: "Sans", Size: vg.Length(t.size)},
		XAlign:  t.align,
		Handler: handler,
	}
	if t.bold {
		st.Font.Weight = 3 // Bold, in golang.org/x/image/font.
	}
	// A handler puts the baseline of one line its size less its ascent above the point given.
	lift := float64(handler.Extents(st.Font).Ascent) - t.size
	baseline := t.at.Y + float64(strings.Count(t.text, "\n"))*layout.LineHeight*t.size/2 - 0.35*t.size
	for line := range strings.SplitSeq(t.text, "\n") {
		handler.Draw(c, line, st, point(xy(t.at.X, baseline+lift)))
		baseline -= layout.LineHeight * t.size
	}
}
