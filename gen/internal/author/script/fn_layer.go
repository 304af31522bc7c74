package script

import (
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots"
)

// A layer is one of the layers of plots, with a label still to be put into words.
type layer struct {
	opaque
	shape   func(label string) plots.Layer
	label   starlark.Value
	keyOnly bool
	items   int
}

func (layer) String() string { return "draw.…" }
func (layer) Type() string   { return "layer" }
func (l layer) weight() int  { return l.items }

func (l layer) drawn(c *call) plots.Layer { return l.shape(c.figureText(l.label)) }

// figureText returns a label as the plain text that a figure can show.
func (c *call) figureText(v starlark.Value) string {
	switch v := c.resolve(v).(type) {
	case starlark.NoneType:
		return ""
	case starlark.String:
		return strings.ReplaceAll(string(v), "'", "′")
	default:
		text := c.show(v, inCode)
		if value := numeric(v); value != nil {
			text = answer.Pretty(value)
		}
		return text
	}
}

func roles() map[string]plots.Role {
	return map[string]plots.Role{
		"ink": plots.Ink, "before": plots.Before, "guide": plots.Guide, "wall": plots.Wall, "answer": plots.Answer,
		"hunter": plots.Hunter, "target": plots.Target, "exact": plots.Exact, "estimate": plots.Estimate,
	}
}

// layerFunctions are the members of draw. Each takes its shape, then the same options.
func layerFunctions() functions {
	points := func(a argument) []mathkit.Vec2 { return each(a, argument.vec2) }
	tiles := func(a argument) []grid.Cell { return each(a, argument.tile) }
	shapes := map[string]func(c *call) plots.Layer{
		"point(at":              func(c *call) plots.Layer { return plots.Point(c.arg("at").vec2()) },
		"actor(at, heading":     func(c *call) plots.Layer { return plots.Actor(c.arg("at").vec2(), c.arg("heading").vec2()) },
		"arrow(start, end":      func(c *call) plots.Layer { return plots.Arrow(c.arg("start").vec2(), c.arg("end").vec2()) },
		"segment(start, end":    func(c *call) plots.Layer { return plots.Segment(c.arg("start").vec2(), c.arg("end").vec2()) },
		"line(a, b":             func(c *call) plots.Layer { return plots.Line(c.arg("a").vec2(), c.arg("b").vec2()) },
		"ray(origin, direction": func(c *call) plots.Layer { return plots.Ray(c.arg("origin").vec2(), c.arg("direction").vec2()) },
		"path(points":           func(c *call) plots.Layer { return plots.Path(points(c.arg("points"))...) },
		"polygon(corners":       func(c *call) plots.Layer { return plots.Polygon(points(c.arg("corners"))...) },
		"box(a, b":              func(c *call) plots.Layer { return plots.Rectangle(c.arg("a").vec2(), c.arg("b").vec2()) },
		"circle(centre, radius": func(c *call) plots.Layer { return plots.Circle(c.arg("centre").vec2(), c.arg("radius").float()) },
		"cells(tiles":           func(c *call) plots.Layer { return plots.Cells(tiles(c.arg("tiles"))...) },
		"cell_path(tiles":       func(c *call) plots.Layer { return plots.CellPath(tiles(c.arg("tiles"))...) },
		"bars(tops":             func(c *call) plots.Layer { return plots.Bars(0.8, points(c.arg("tops"))...) },
		"corners(points, names": func(c *call) plots.Layer {
			return plots.Corners(points(c.arg("points")), each(c.arg("names"), func(a argument) string { return c.figureText(starlark.String(a.text())) })...)
		},
		"wall(start, end": func(c *call) plots.Layer {
			return plots.Walls(mathkit.Segment{A: c.arg("start").vec2(), B: c.arg("end").vec2()})
		},
		"sector(apex, facing, radius, half_angle": func(c *call) plots.Layer {
			return plots.Sector(c.arg("apex").vec2(), c.arg("facing").vec2(), c.arg("radius").float(), c.arg("half_angle").angle()).Clipped()
		},
		"arc(vertex, direction, degrees": func(c *call) plots.Layer {
			return plots.Arc(c.arg("vertex").vec2(), c.arg("direction").vec2(), c.arg("degrees").angle())
		},
	}
	const options = ", *none, key?, role?, dashed?, filled?, marked?)"
	group := functions{
		"draw.text(at, label" + options: func(c *call) starlark.Value {
			at := c.arg("at").vec2()
			return c.layer(func(label string) plots.Layer { return plots.Text(at, label) })
		},
	}
	for start, read := range shapes {
		group["draw."+start+", label?"+options] = func(c *call) starlark.Value { return c.layer(read(c).Label) }
	}
	return group
}

func (a argument) tile() grid.Cell {
	xy := a.cell()
	return grid.C(xy[0], xy[1])
}

// layer reads the options that every layer takes.
func (c *call) layer(shape func(label string) plots.Layer) starlark.Value {
	if len(c.rest) > 0 {
		c.misuse("got too many arguments")
	}
	l := layer{label: c.arg("label").Value, keyOnly: c.arg("key").flag(), items: c.measure(starlark.Tuple(c.args)) / 4}
	var styles []func(plots.Layer) plots.Layer
	if role := c.arg("role"); role.given() || l.keyOnly {
		chosen := plots.Answer
		if role.given() {
			role.oneOf(slices.Sorted(maps.Keys(roles()))...)
			chosen = roles()[role.text()]
		}
		styles = append(styles, func(l plots.Layer) plots.Layer { return l.As(chosen) })
	}
	for name, style := range map[string]func(plots.Layer) plots.Layer{"dashed": plots.Layer.Dashed, "filled": plots.Layer.Filled, "marked": plots.Layer.Marked} {
		if c.arg(name).flag() {
			styles = append(styles, style)
		}
	}
	l.shape = func(label string) plots.Layer {
		drawn := shape(label)
		for _, style := range styles {
			drawn = style(drawn)
		}
		return drawn
	}
	return l
}
