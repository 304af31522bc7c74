package figure

import (
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots"
)

// A layer is one of the layers of plots, with a label still to be put into words.
type layer struct {
	eval.Immutable
	shape   func(label string) plots.Layer
	label   starlark.Value
	keyOnly bool
	items   int
}

func (layer) String() string { return "draw.…" }
func (layer) Type() string   { return "layer" }
func (l layer) Size() int    { return l.items }

func (l layer) labelled(c *eval.Call) plots.Layer { return l.shape(figureText(c, l.label)) }

// figureText returns a label as the plain text that a figure can show.
func figureText(c *eval.Call, v starlark.Value) string {
	switch v := template.Resolve(c, v).(type) {
	case starlark.NoneType:
		return ""
	case starlark.String:
		return strings.ReplaceAll(string(v), "'", "′")
	default:
		text := template.Show(c, v, template.InCode)
		if value := eval.AsNumeric(v); value != nil {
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
func layerFunctions() eval.Functions {
	points := func(a eval.Argument) []mathkit.Vec2 { return eval.Each(a, eval.Argument.Vec2) }
	tiles := func(a eval.Argument) []grid.Cell { return eval.Each(a, eval.Argument.Tile) }
	shapes := map[string]func(c *eval.Call) plots.Layer{
		"point(at":              func(c *eval.Call) plots.Layer { return plots.Point(c.Arg("at").Vec2()) },
		"actor(at, heading":     func(c *eval.Call) plots.Layer { return plots.Actor(c.Arg("at").Vec2(), c.Arg("heading").Vec2()) },
		"arrow(start, end":      func(c *eval.Call) plots.Layer { return plots.Arrow(c.Arg("start").Vec2(), c.Arg("end").Vec2()) },
		"segment(start, end":    func(c *eval.Call) plots.Layer { return plots.Segment(c.Arg("start").Vec2(), c.Arg("end").Vec2()) },
		"line(a, b":             func(c *eval.Call) plots.Layer { return plots.Line(c.Arg("a").Vec2(), c.Arg("b").Vec2()) },
		"ray(origin, direction": func(c *eval.Call) plots.Layer { return plots.Ray(c.Arg("origin").Vec2(), c.Arg("direction").Vec2()) },
		"path(points":           func(c *eval.Call) plots.Layer { return plots.Path(points(c.Arg("points"))...) },
		"polygon(corners":       func(c *eval.Call) plots.Layer { return plots.Polygon(points(c.Arg("corners"))...) },
		"box(a, b":              func(c *eval.Call) plots.Layer { return plots.Rectangle(c.Arg("a").Vec2(), c.Arg("b").Vec2()) },
		"circle(centre, radius": func(c *eval.Call) plots.Layer { return plots.Circle(c.Arg("centre").Vec2(), c.Arg("radius").Float()) },
		"cells(tiles":           func(c *eval.Call) plots.Layer { return plots.Cells(tiles(c.Arg("tiles"))...) },
		"cell_path(tiles":       func(c *eval.Call) plots.Layer { return plots.CellPath(tiles(c.Arg("tiles"))...) },
		"bars(tops":             func(c *eval.Call) plots.Layer { return plots.Bars(0.8, points(c.Arg("tops"))...) },
		"corners(points, names": func(c *eval.Call) plots.Layer {
			return plots.Corners(points(c.Arg("points")), eval.Each(c.Arg("names"), func(a eval.Argument) string { return figureText(c, starlark.String(a.Text())) })...)
		},
		"wall(start, end": func(c *eval.Call) plots.Layer {
			return plots.Walls(mathkit.Segment{A: c.Arg("start").Vec2(), B: c.Arg("end").Vec2()})
		},
		"sector(apex, facing, radius, half_angle": func(c *eval.Call) plots.Layer {
			return plots.Sector(c.Arg("apex").Vec2(), c.Arg("facing").Vec2(), c.Arg("radius").Float(), c.Arg("half_angle").Angle()).Clipped()
		},
		"arc(vertex, direction, degrees": func(c *eval.Call) plots.Layer {
			return plots.Arc(c.Arg("vertex").Vec2(), c.Arg("direction").Vec2(), c.Arg("degrees").Angle())
		},
	}
	const options = ", *none, key?, role?, dashed?, filled?, marked?)"
	group := eval.Functions{
		"draw.text(at, label" + options: func(c *eval.Call) starlark.Value {
			at := c.Arg("at").Vec2()
			return newLayer(c, func(label string) plots.Layer { return plots.Text(at, label) })
		},
	}
	for start, read := range shapes {
		group["draw."+start+", label?"+options] = func(c *eval.Call) starlark.Value { return newLayer(c, read(c).Label) }
	}
	return group
}

// newLayer reads the options that every layer takes.
func newLayer(c *eval.Call, shape func(label string) plots.Layer) starlark.Value {
	if len(c.Rest) > 0 {
		c.Misuse("got too many arguments")
	}
	l := layer{label: c.Arg("label").Value, keyOnly: c.Arg("key").Flag(), items: c.Measure(starlark.Tuple(c.Args)) / 4}
	var styles []func(plots.Layer) plots.Layer
	if role := c.Arg("role"); role.Given() || l.keyOnly {
		chosen := plots.Answer
		if role.Given() {
			role.OneOf(slices.Sorted(maps.Keys(roles()))...)
			chosen = roles()[role.Text()]
		}
		styles = append(styles, func(l plots.Layer) plots.Layer { return l.As(chosen) })
	}
	for name, style := range map[string]func(plots.Layer) plots.Layer{"dashed": plots.Layer.Dashed, "filled": plots.Layer.Filled, "marked": plots.Layer.Marked} {
		if c.Arg(name).Flag() {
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
