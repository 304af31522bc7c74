package export

import (
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"io"
	"maps"
	"slices"
	"time"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"example.com/dotcross/plots"
)

const (
	gifDPI = 96
	// A GIF counts time in ticks. Browsers slow down any frame of fewer than minTicks.
	tick     = 10 * time.Millisecond
	minTicks = 2
)

func writeGIF(w io.Writer, p plots.Picture, handler *typesetter) error {
	frames := []plots.Frame{{Picture: p}}
	if a, ok := p.(*plots.Animation); ok {
		var err error
		if frames, err = a.Frames(); err != nil {
			return err
		}
		for i, f := range frames {
			frames[i].Picture = captioned{f.Picture, f.Caption}
		}
	}
	var g gif.GIF
	var prev *image.RGBA
	var owed time.Duration // Carrying what rounding leaves over keeps the speed right.
	for i, f := range frames {
		owed += f.Duration
		ticks := int(owed.Round(tick) / tick)
		if ticks < minTicks && i < len(frames)-1 {
			continue
		}
		owed -= time.Duration(ticks) * tick
		img, err := raster(f.Picture, gifDPI, handler)
		if err != nil {
			return err
		}
		g.Image = append(g.Image, changes(prev, img))
		g.Delay = append(g.Delay, max(ticks, minTicks))
		g.Disposal = append(g.Disposal, gif.DisposalNone)
		prev = img
		betweenFrames()
	}
	return gif.EncodeAll(w, &g)
}

// A captioned picture has a line under it, for what the player shows beside its scrubber.
type captioned struct {
	plots.Picture
	caption string
}

const captionHeight = 18

func (p captioned) Dimensions() (width, height vg.Length) {
	width, height = p.Picture.Dimensions()
	return width, height + captionHeight
}

func (p captioned) Draw(c draw.Canvas, handler text.Handler) error {
	style := text.Style{Color: color.Gray{Y: 0x44}, Font: font.Font{Size: 10}, XAlign: text.XCenter}
	handler.Draw(c, p.caption, style, vg.Point{X: c.Center().X, Y: c.Min.Y + 6})
	return p.Picture.Draw(draw.Crop(c, 0, 0, captionHeight, 0), handler)
}

// changes returns the part of next that differs from prev, which may be nil,
// and is transparent where they agree.
func changes(prev, next *image.RGBA) *image.Paletted {
	var changed []image.Point
	var box image.Rectangle
	counts := map[color.RGBA]int{}
	for y := range next.Rect.Dy() {
		for x := range next.Rect.Dx() {
			if c := next.RGBAAt(x, y); prev == nil || c != prev.RGBAAt(x, y) {
				changed = append(changed, image.Pt(x, y))
				box = box.Union(image.Rect(x, y, x+1, y+1))
				counts[c]++
			}
		}
	}
	if box.Empty() {
		box = image.Rect(0, 0, 1, 1)
	}
	colours := palette(counts)
	index := make(map[color.RGBA]uint8, len(counts))
	for c := range counts {
		index[c] = uint8(1 + colours.Index(c))
	}
	out := image.NewPaletted(box, append(color.Palette{color.Transparent}, colours...))
	for _, at := range changed {
		out.SetColorIndex(at.X, at.Y, index[next.RGBAAt(at.X, at.Y)])
	}
	return out
}

// palette picks at most 127 colours, the commonest first, passing over any that
// is close to one already picked. So flat colours stay exact, and the many
// shades along edges cannot crowd out the colour of one small marker.
func palette(counts map[color.RGBA]int) color.Palette {
	const most = 127
	common := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	for gap := uint8(3); ; gap += 3 {
		var picked color.Palette
		for _, c := range common {
			if !slices.ContainsFunc(picked, func(other color.Color) bool {
				p := other.(color.RGBA)
				return max(apart(c.R, p.R), apart(c.G, p.G), apart(c.B, p.B)) < gap
			}) {
				picked = append(picked, c)
			}
			if len(picked) > most {
				break
			}
		}
		if len(picked) <= most {
			return picked
		}
	}
}
