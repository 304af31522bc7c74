package script

import (
	"go.starlark.net/starlark"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

const (
	maxLayers = 200
	maxTiles  = 60 // columns or rows
)

// A figure is drawn only when a text shows it, since its labels depend on the language.
type figure struct {
	opaque
	blank  func() *plots.Figure // the axes and frame, with no layers
	layers []layer
	alt    string
}

func (figure) String() string { return "figure(…)" }
func (figure) Type() string   { return "figure" }

func figureFunctions() functions {
	return functions{
		"figure(*layers, x?, y?, axes?, y_down?, size?)": func(c *call) starlark.Value {
			frame := c.frame()
			return c.figure(func() *plots.Figure { return frame(plots.Plane().Worksheet()) })
		},
		"chart(*layers, x?, y?, axes?, y_down?, size?)": func(c *call) starlark.Value {
			frame := c.frame()
			return c.figure(func() *plots.Figure { return frame(plots.Chart().Worksheet()) })
		},
		"tiles(columns, rows, *layers, axes?, y_down?, size?)": func(c *call) starlark.Value {
			columns, rows := c.arg("columns").whole(1, maxTiles), c.arg("rows").whole(1, maxTiles)
			return c.figure(func() *plots.Figure { return plots.Tiles(columns, rows).Worksheet() })
		},
	}
}

// frame reads x= and y=, and returns what fixes a figure's frame to them.
func (c *call) frame() func(*plots.Figure) *plots.Figure {
	if c.arg("x").given() != c.arg("y").given() {
		c.misuse("needs both x= and y=, or neither")
	}
	if !c.arg("x").given() {
		return func(f *plots.Figure) *plots.Figure { return f }
	}
	x, y := c.arg("x").vec2(), c.arg("y").vec2()
	return func(f *plots.Figure) *plots.Figure { return f.Frame(mathkit.V2(x.X, y.X), mathkit.V2(x.Y, y.Y)) }
}

// figure reads the arguments that all kinds of figure take.
func (c *call) figure(start func() *plots.Figure) starlark.Value {
	axes, down := []string{"x", "y"}, c.arg("y_down").flag()
	if arg := c.arg("axes"); arg.given() {
		if axes = each(arg, argument.text); len(axes) != 2 {
			arg.wrong(`two names, such as ("x", "z"),`)
		}
	}
	var size []vg.Length
	if arg := c.arg("size"); arg.given() {
		if sequence(arg.Value) == nil {
			arg.Value = starlark.Tuple{arg.Value, arg.Value}
		}
		if size = each(arg, func(a argument) vg.Length { return vg.Length(a.whole(25, 180)) * vg.Millimeter }); len(size) != 2 {
			arg.wrong("millimetres, or a width and a height,")
		}
	}
	layers := flatLayers(c.restArgs())
	if len(layers) > maxLayers {
		c.fail("the figure has %d layers; use at most %d", len(layers), maxLayers)
	}
	return figure{layers: layers, blank: func() *plots.Figure {
		f := start().Axes(axes[0], axes[1])
		if size != nil {
			f.Size(size[0], size[1])
		}
		if down {
			f.YDown()
		}
		return f
	}}
}

// flatLayers reads layers and lists of them, leaving out None.
func flatLayers(args []argument) (layers []layer) {
	for _, a := range args {
		if l, ok := a.Value.(layer); ok {
			layers = append(layers, l)
		} else if sequence(a.Value) != nil && numeric(a.Value) == nil {
			layers = append(layers, flatLayers(a.list())...)
		} else if a.given() {
			a.wrong("a layer, such as draw.point(p),")
		}
	}
	return layers
}

func (figure) memberNames() []string { return []string{"alt"} }

func (f figure) member(_ *call, name string) starlark.Value {
	if name != "alt" {
		return nil
	}
	return define("alt(description)", func(c *call) starlark.Value {
		described := f
		described.alt = c.arg("description").text()
		return described
	})
}

func (f figure) place(c *call) {
	paper := f.blank().Language(c.run.fill.Language).Alt(f.alt)
	if f.alt == "" {
		paper.Alt(c.run.fill.Title)
	}
	var answers []plots.Layer
	for _, l := range f.layers {
		if l.keyOnly {
			answers = append(answers, l.drawn(c))
		} else {
			paper.Add(l.drawn(c))
		}
	}
	key := paper.Cover(answers...)
	if len(answers) > 0 {
		key = paper.Clone().Add(answers...)
	}
	c.charge(maxSteps / 40)
	text, drawn := c.run.fill.passage, &question.Figure{}
	if text.Plots == nil {
		text.Plots = map[*question.Figure]Plot{}
	}
	text.Plots[drawn] = Plot{paper, key}
	c.writeMarked(c.mark(question.Slot{Figure: drawn}), 0)
}
