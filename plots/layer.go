package plots

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// A Layer is one thing in a figure, such as a point, an arrow or a path.
// Its methods return a changed copy, so they chain:
//
//	plots.Point(p).Label("P′").As(plots.After)
//
// The zero Layer draws nothing.
type Layer struct {
	name    string         // The function that made it, for errors.
	extent  []mathkit.Vec2 // Points that the frame must hold.
	paint   func(*pen)
	parts   []Layer
	err     error
	role    Role
	tweaks  []func(*style)
	label   phrase
	legend  phrase
	words   []string // Other text that it writes, for the description.
	swatch  swatch
	filled  bool
	marked  bool
	clipped bool
}

// String says how to see the layer, for a reader who has printed it by itself.
func (Layer) String() string { return "a layer; to see it, put it in plots.Plane(…)" }

// A swatch is the way in which a legend shows a layer.
type swatch int

const (
	lineSwatch swatch = iota
	markSwatch
	areaSwatch
)

// Limits on what one figure takes.
const (
	maxCoordinate = 1e100
	maxPoints     = 1_000_000
	maxSVGBytes   = 8 << 20
	maxLabels     = 300
)

// newLayer returns a layer that covers the points and is drawn by paint.
// Paint is not called if any point is unfit to draw.
func newLayer(name string, extent []mathkit.Vec2, paint func(*pen)) Layer {
	return Layer{name: name, extent: extent, paint: paint, err: checkPoints(name, extent...)}
}

// failed returns a layer that makes its figure report an error.
func failed(format string, values ...any) Layer {
	return Layer{err: fmt.Errorf("plots: "+format, values...)}
}

func drawable(v float64) bool { return math.Abs(v) <= maxCoordinate }

func checkPoints(name string, points ...mathkit.Vec2) error {
	if len(points) > maxPoints {
		return fmt.Errorf("plots: %s has %d points, and a figure takes %d; draw a sample of them", name, len(points), maxPoints)
	}
	for _, p := range points {
		if !drawable(p.X) || !drawable(p.Y) {
			return fmt.Errorf("plots: %s cannot draw (%g, %g): coordinates must be numbers within ±%g; look for a division by zero or a value that grows without end", name, p.X, p.Y, maxCoordinate)
		}
	}
	return nil
}

// Group makes one layer of several. A change of look applies to all of them;
// a label or a legend goes to the first.
func Group(layers ...Layer) Layer { return Layer{parts: slices.Clone(layers)} }

// all returns l with change made to it or, in a group, to every part.
func (l Layer) all(change func(*Layer)) Layer {
	change(&l)
	l.parts = slices.Clone(l.parts)
	for i, part := range l.parts {
		l.parts[i] = part.all(change)
	}
	return l
}

// first returns l with change made to it or, in a group, to the first part.
func (l Layer) first(change func(*Layer)) Layer {
	if len(l.parts) == 0 {
		change(&l)
		return l
	}
	l.parts = slices.Clone(l.parts)
	l.parts[0] = l.parts[0].first(change)
	return l
}

// flatten appends the layers to list, with each group replaced by its parts.
func flatten(list, layers []Layer) []Layer {
	for _, l := range layers {
		if l.paint != nil || l.err != nil {
			list = append(list, l)
		}
		list = flatten(list, l.parts)
	}
	return list
}

func (l Layer) tweak(change func(*style)) Layer {
	return l.all(func(l *Layer) { l.tweaks = append(slices.Clip(l.tweaks), change) })
}

func (l Layer) style() style {
	s := l.role.style()
	for _, change := range l.tweaks {
		change(&s)
	}
	return s
}

func (l Layer) bounds() layout.Box { return layout.Nothing().With(l.extent...) }

// As gives the layer a role, which sets its colour, dash and marker.
func (l Layer) As(role Role) Layer {
	if role < 0 || role >= roleCount {
		return failed("there is no role %d; use a name such as plots.Hunter, or plots.Series(i)", role)
	}
	return l.all(func(l *Layer) { l.role = role })
}

// Label writes text beside the layer, wherever it is clear of other labels and marks.
func (l Layer) Label(text string) Layer { return l.labelled(verbatim(text)) }

func (l Layer) labelled(text phrase) Layer { return l.first(func(l *Layer) { l.label = text }) }

// Legend names the layer in a legend under the figure.
func (l Layer) Legend(text string) Layer { return l.listed(verbatim(text)) }

func (l Layer) listed(text phrase) Layer { return l.first(func(l *Layer) { l.legend = text }) }

// Dashed draws the layer's lines dashed, whatever its role.
func (l Layer) Dashed() Layer { return l.tweak(func(s *style) { s.dashes = []vg.Length{3, 2} }) }

// Solid draws the layer's lines unbroken, whatever its role.
func (l Layer) Solid() Layer { return l.tweak(func(s *style) { s.dashes = nil }) }

// Width sets the width of the layer's lines, in points. Zero leaves them out.
func (l Layer) Width(points float64) Layer {
	if !(points >= 0 && points <= 100) {
		return failed("a line cannot be %g points wide; give a width from 0 to 100", points)
	}
	return l.tweak(func(s *style) { s.width = points })
}

// Color replaces the colour of the layer's role. Nil changes nothing.
func (l Layer) Color(c color.Color) Layer {
	if c == nil {
		return l
	}
	return l.tweak(func(s *style) { s.colour = color.NRGBAModel.Convert(c).(color.NRGBA) })
}

// Filled tints the inside of a polygon or circle.
func (l Layer) Filled() Layer { return l.all(func(l *Layer) { l.filled = true }) }

// tinted fills the layer with the given opacity.
func (l Layer) tinted(opacity float64) Layer {
	return l.Filled().tweak(func(s *style) { s.tint = opacity })
}

// Marked puts the role's marker on each point of a path, segment or polygon.
func (l Layer) Marked() Layer { return l.all(func(l *Layer) { l.marked = true }) }

// Clipped lets the layer run off the figure: an automatic frame makes no room
// for it, and [Figure.Overflows] does not count it.
func (l Layer) Clipped() Layer { return l.all(func(l *Layer) { l.clipped = true }) }
