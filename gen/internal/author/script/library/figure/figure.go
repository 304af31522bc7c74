// Package figure holds the script functions that describe pictures: figure,
// chart and tiles, and the layers of draw that go in them.
package figure

import (
	"go.starlark.net/starlark"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// Functions returns the package's functions, in groups.
func Functions() []eval.Functions { return []eval.Functions{frameFunctions(), layerFunctions()} }

const (
	maxLayers = 200
	maxTiles  = 60 // columns or rows
)

// A figure is drawn only when a text shows it, since its labels depend on the language.
type figure struct {
	eval.Immutable
	empty  func() *plots.Figure // the axes and frame, with no layers
	refit  refitter
	layers []layer
	alt    string
}

func (figure) String() string { return "figure(…)" }
func (figure) Type() string   { return "figure" }

func frameFunctions() eval.Functions {
	return eval.Functions{
		"figure(*layers, x?, y?, axes?, y_down?, size?)": func(c *eval.Call) starlark.Value {
			frame := frameOf(c)
			return newFigure(c, func() *plots.Figure { return frame(plots.Plane().Worksheet()) }, refitPlane)
		},
		"chart(*layers, x?, y?, axes?, y_down?, size?)": func(c *eval.Call) starlark.Value {
			frame := frameOf(c)
			return newFigure(c, func() *plots.Figure { return frame(plots.Chart().Worksheet()) }, refitChart)
		},
		"tiles(columns, rows, *layers, axes?, y_down?, size?)": func(c *eval.Call) starlark.Value {
			columns, rows := c.Arg("columns").Whole(1, maxTiles), c.Arg("rows").Whole(1, maxTiles)
			return newFigure(c, func() *plots.Figure { return plots.Tiles(columns, rows).Worksheet() }, refitTiles)
		},
	}
}

// frameOf reads x= and y=, and returns what fixes a figure's frame to them.
func frameOf(c *eval.Call) func(*plots.Figure) *plots.Figure {
	if c.Arg("x").Given() != c.Arg("y").Given() {
		c.Misuse("needs both x= and y=, or neither")
	}
	if !c.Arg("x").Given() {
		return func(f *plots.Figure) *plots.Figure { return f }
	}
	x, y := c.Arg("x").Vec2(), c.Arg("y").Vec2()
	return func(f *plots.Figure) *plots.Figure { return f.Frame(mathkit.V2(x.X, y.X), mathkit.V2(x.Y, y.Y)) }
}

// newFigure reads the arguments that all kinds of figure take.
func newFigure(c *eval.Call, start func() *plots.Figure, refit refitter) starlark.Value {
	axes, down := []string{"x", "y"}, c.Arg("y_down").Flag()
	if arg := c.Arg("axes"); arg.Given() {
		if axes = eval.Each(arg, eval.Argument.Text); len(axes) != 2 {
			arg.Wrong(`two names, such as ("x", "z"),`)
		}
	}
	var size []vg.Length
	if arg := c.Arg("size"); arg.Given() {
		if eval.AsSequence(arg.Value) == nil {
			arg.Value = starlark.Tuple{arg.Value, arg.Value}
		}
		if size = eval.Each(arg, func(a eval.Argument) vg.Length { return vg.Length(a.Whole(25, 180)) * vg.Millimeter }); len(size) != 2 {
			arg.Wrong("millimetres, or a width and a height,")
		}
	}
	layers := flatLayers(c.RestArgs())
	if len(layers) > maxLayers {
		c.Fail("the figure has %d layers; use at most %d", len(layers), maxLayers)
	}
	dress := func(f *plots.Figure) *plots.Figure {
		f = f.Axes(axes[0], axes[1])
		if size != nil {
			f.Size(size[0], size[1])
		}
		if down {
			f.YDown()
		}
		return f
	}
	return figure{
		layers: layers,
		empty:  func() *plots.Figure { return dress(start()) },
		refit: func(c *eval.Call, own *plots.Figure, layers []plots.Layer) *plots.Figure {
			return dress(refit(c, own, layers))
		},
	}
}

// flatLayers reads layers and lists of them, leaving out None.
func flatLayers(args []eval.Argument) (layers []layer) {
	for _, a := range args {
		if l, ok := a.Value.(layer); ok {
			layers = append(layers, l)
		} else if eval.AsSequence(a.Value) != nil && eval.AsNumeric(a.Value) == nil {
			layers = append(layers, flatLayers(a.List())...)
		} else if a.Given() {
			a.Wrong("a layer, such as draw.point(p),")
		}
	}
	return layers
}

func (figure) MemberNames() []string { return []string{"alt"} }

func (f figure) Member(_ *eval.Call, name string) starlark.Value {
	if name != "alt" {
		return nil
	}
	return eval.Define("alt(description)", func(c *eval.Call) starlark.Value {
		described := f
		described.alt = c.Arg("description").Text()
		return described
	})
}

func (f figure) Place(c *eval.Call) {
	ctx := template.ContextOf(c)
	paper := f.frame(c).Language(ctx.Language).Alt(f.alt)
	if f.alt == "" {
		paper.Alt(ctx.Title)
	}
	var answers []plots.Layer
	for _, l := range f.layers {
		if l.keyOnly {
			answers = append(answers, l.labelled(c))
		} else {
			paper.Add(l.labelled(c))
		}
	}
	given, key := paper, paper
	if len(answers) > 0 {
		paper = given.Clone().Cover(answers...)
		key = paper.Clone().Add(answers...)
	}
	c.Charge(eval.MaxSteps / 40)
	template.PlaceFigure(c, template.Plot{Paper: paper, Key: key, Given: given})
}
