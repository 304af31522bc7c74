// Package plots draws the figures of game mathematics, on gonum/plot.
//
// A [Figure] is a frame and a list of layers. [Plane], [Tiles] and [Chart] make
// the three kinds, and other functions make a whole figure in one call:
//
//	fig := plots.Plane(
//		plots.Arrow(origin, v).Label("v"),
//		plots.Point(p).Label("P").As(plots.Target),
//	).Title("P is to the left of v")
//
// Nothing fails until a figure is drawn: SVG, Plot and Draw report the first
// fault in anything that went into it.
package plots

import (
	"errors"
	"fmt"
	"slices"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

type kind int

const (
	planeKind kind = iota
	tilesKind
	chartKind
)

// A Figure is a drawing made of layers. The methods that set something change
// the figure and return it, so they chain. The zero Figure is an empty plane.
type Figure struct {
	kind           kind
	layers         []Layer
	covered        []mathkit.Vec2
	title, alt     phrase
	xName, yName   phrase
	xTicks, yTicks plot.Ticker
	rowNames       []phrase       // If set, they replace the numbers of the y axis.
	inTries        func(*Figure)  // If set, it renames the axis that has results on it.
	inFull         func() *Figure // If set, it draws the same with every result at its own x.
	countsTries    bool
	hasOwnAxes     bool
	lang           string
	frame          layout.Box
	fixed          bool
	width, height  float64
	yDown          bool
	worksheet      bool
	bare           bool
	err            error
}

// Plane returns a figure for geometry: equal scales, so that circles come out
// round, a faint grid, and axes through the origin, with y up.
func Plane(layers ...Layer) *Figure { return (&Figure{}).Axes("x", "y").Add(layers...) }

// Chart returns a figure for quantities: each axis has its own scale and runs along an edge.
func Chart(layers ...Layer) *Figure { return (&Figure{kind: chartKind}).Add(layers...) }

// Tiles returns a figure of numbered square tiles, with row 0 at the bottom.
// The point (x, y) is the centre of the tile in column x and row y.
func Tiles(columns, rows int, layers ...Layer) *Figure {
	f := &Figure{kind: tilesKind}
	if columns < 1 || rows < 1 {
		return f.fail(fmt.Errorf("plots: a map of %d by %d tiles is empty; give at least one column and one row", columns, rows))
	}
	return f.Frame(xy(-0.5, -0.5), xy(float64(columns)-0.5, float64(rows)-0.5)).Add(layers...)
}

// fail records err, unless the figure has an earlier fault.
func (f *Figure) fail(err error) *Figure {
	if f.err == nil {
		f.err = err
	}
	return f
}

// Add draws layers over those that are there. Tinted regions stay beneath the
// grid, and markers and labels stay on top.
func (f *Figure) Add(layers ...Layer) *Figure {
	first := len(f.showInFull().layers)
	f.layers = flatten(f.layers, layers)
	for _, l := range f.layers[first:] {
		f.fail(l.err)
	}
	return f
}

// Clone returns a copy that can be changed without changing f.
func (f *Figure) Clone() *Figure {
	g := *f
	g.layers, g.covered = slices.Clone(f.layers), slices.Clone(f.covered)
	return &g
}

// Title sets the line above the figure, which should say what it shows.
func (f *Figure) Title(text string) *Figure {
	f.title = verbatim(text)
	return f
}

// Alt sets the sentence that stands for the figure to a reader who cannot see it.
func (f *Figure) Alt(text string) *Figure {
	f.alt = verbatim(text)
	return f
}

// Axes names the horizontal and the vertical axis.
func (f *Figure) Axes(x, y string) *Figure {
	f.xName, f.yName, f.hasOwnAxes = verbatim(x), verbatim(y), true
	return f
}

// Ticks replaces the numbers along the axes. A nil ticker keeps the automatic ones.
func (f *Figure) Ticks(x, y plot.Ticker) *Figure {
	f.showInFull()
	f.xTicks, f.yTicks = x, y
	return f
}

// Language chooses the language of the words that this package puts in the
// figure, such as "en" or "ja". The default is the language of the student's
// course folder, and English outside one.
func (f *Figure) Language(lang string) *Figure {
	f.lang = lang
	return f.fail(checkLanguage(lang))
}

// Size sets the room for the drawing, in points (or as 65*vg.Millimeter). The
// title and legend come on top of that, and geometry uses only as much of it
// as equal scales allow.
func (f *Figure) Size(width, height vg.Length) *Figure {
	if !(width >= 72 && height >= 72 && width <= 5000 && height <= 5000) {
		return f.fail(fmt.Errorf("plots: a figure cannot be %g by %g points; give sizes from 72 to 5000", width, height))
	}
	f.width, f.height = float64(width), float64(height)
	return f
}

// Frame fixes the part of the plane that is shown, from its corner of least x
// and y to its corner of greatest. Without it the frame fits the layers.
func (f *Figure) Frame(least, greatest mathkit.Vec2) *Figure {
	f.showInFull()
	f.frame, f.fixed = layout.Box{Min: least, Max: greatest}, true
	return f.fail(checkFrame(f.frame))
}

// Cover widens an automatic frame to hold the layers, without drawing them.
// Figures that cover the same layers, and draw no more, have the same frame.
func (f *Figure) Cover(layers ...Layer) *Figure {
	f.showInFull()
	for _, l := range flatten(nil, layers) {
		if f.fail(l.err); !l.clipped {
			f.covered = append(f.covered, l.extent...)
		}
	}
	return f
}

// YDown makes y run down the page, as on a screen.
func (f *Figure) YDown() *Figure {
	f.yDown = true
	return f
}

// YUp makes y run up the page, as in a textbook.
func (f *Figure) YUp() *Figure {
	f.yDown = false
	return f
}

// Bare leaves out the grid, the axes and their numbers.
func (f *Figure) Bare() *Figure {
	f.bare = true
	return f
}

// Worksheet gives the figure the look of a printed quiz: 65 mm square, on graph
// paper dark enough to draw on, with the numbers along the axes. Layers in the
// role [Answer] do not move its frame, so a key lines up with its paper.
func (f *Figure) Worksheet() *Figure {
	f.worksheet = true
	return f
}

// check returns the first fault in the figure.
func (f *Figure) check() error {
	if f == nil {
		return errors.New("plots: the figure is nil; make one with Plane, Tiles or Chart")
	}
	if f.err != nil {
		return f.err
	}
	points := 0
	for _, l := range f.layers {
		points += max(1, len(l.extent))
	}
	if points > maxPoints {
		return fmt.Errorf("plots: the figure has %d points, and takes %d; draw a sample of them", points, maxPoints)
	}
	return nil
}
