package figure

import (
	"fmt"
	"math"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/plots"
)

// maxGrownTiles is the most columns or rows that a grid grows to, beyond which a tile is too small to shade.
const maxGrownTiles = 20

// A widener returns an empty figure that holds both the frame of a small one and the layers.
type widener func(c *eval.Call, small *plots.Figure, layers []plots.Layer) *plots.Figure

// frame returns the empty figure. Its author chose the frame for the values that the script draws, so pinned ones may widen it.
func (f figure) frame(c *eval.Call) *plots.Figure {
	if !c.Run.Pinned() {
		return f.empty()
	}
	layers := make([]plots.Layer, len(f.layers))
	for i, l := range f.layers {
		layers[i] = l.shape("")
	}
	if !f.empty().Cover(layers...).Add(layers...).Overflows() {
		return f.empty()
	}
	return f.widen(c, f.empty(), layers)
}

func unframed(start func(...plots.Layer) *plots.Figure) widener {
	return func(_ *eval.Call, small *plots.Figure, _ []plots.Layer) *plots.Figure {
		return start().Worksheet().Cover(plots.Rectangle(small.Bounds()))
	}
}

func moreTiles(c *eval.Call, small *plots.Figure, layers []plots.Layer) *plots.Figure {
	least, greatest := small.Bounds()
	size := greatest.Sub(least)
	for columns, rows := int(math.Round(size.X)), int(math.Round(size.Y)); min(columns, rows) < maxGrownTiles; {
		columns, rows = max(columns, min(columns+1, maxGrownTiles)), max(rows, min(rows+1, maxGrownTiles))
		if !plots.Tiles(columns, rows).Add(layers...).Overflows() {
			return plots.Tiles(columns, rows).Worksheet()
		}
	}
	need := fmt.Sprintf("all that the figure shows must lie on the tiles from (0, 0) to (%d, %[1]d)", maxGrownTiles-1)
	c.Raise(&eval.Rejection{Line: c.Line(), Reason: need, Need: need})
	return nil
}
