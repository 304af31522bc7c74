package figure

import (
	"fmt"
	"math"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// maxGrownTiles is the most columns or rows that a grid grows to, beyond which a tile is too small to shade.
const maxGrownTiles = 20

// A refitter returns an empty figure that suits the layers: the author's own, if that does.
type refitter func(c *eval.Call, own *plots.Figure, layers []plots.Layer) *plots.Figure

// frame returns the empty figure. Its author chose the frame for the values that the script draws, so pinned ones may change it.
func (f figure) frame(c *eval.Call) *plots.Figure {
	if !c.Run.Pinned() {
		return f.empty()
	}
	layers := make([]plots.Layer, len(f.layers))
	for i, l := range f.layers {
		layers[i] = l.shape("")
	}
	return f.refit(c, f.empty(), layers)
}

func holds(f *plots.Figure, layers []plots.Layer) bool {
	return !f.Clone().Cover(layers...).Add(layers...).Overflows()
}

func refitChart(_ *eval.Call, own *plots.Figure, layers []plots.Layer) *plots.Figure {
	if holds(own, layers) {
		return own
	}
	return plots.Chart().Worksheet().Cover(plots.Rectangle(own.Bounds()))
}

// refitPlane also closes in on layers that huddle round the origin of a large frame.
func refitPlane(_ *eval.Call, own *plots.Figure, layers []plots.Layer) *plots.Figure {
	const large, near = 8, 3
	least, greatest := own.Bounds()
	if !holds(own, layers) {
		return plots.Plane().Worksheet().Cover(plots.Rectangle(least, greatest))
	}
	square := func(reach float64) *plots.Figure {
		return plots.Plane().Worksheet().Frame(mathkit.V2(-reach, -reach), mathkit.V2(reach, reach))
	}
	if min(-least.X, -least.Y, greatest.X, greatest.Y) >= large && holds(square(near-1), layers) {
		return square(near)
	}
	return own
}

func refitTiles(c *eval.Call, own *plots.Figure, layers []plots.Layer) *plots.Figure {
	least, greatest := own.Bounds()
	size := greatest.Sub(least)
	for columns, rows := int(math.Round(size.X)), int(math.Round(size.Y)); !holds(own, layers); {
		if min(columns, rows) >= maxGrownTiles {
			need := fmt.Sprintf("all that the figure shows must lie on the tiles from (0, 0) to (%d, %d)", columns-1, rows-1)
			c.Raise(&eval.Rejection{Line: c.Line(), Reason: need, Need: need, BadAnswers: true})
		}
		columns, rows = max(columns, min(columns+1, maxGrownTiles)), max(rows, min(rows+1, maxGrownTiles))
		own = plots.Tiles(columns, rows).Worksheet()
	}
	return own
}
