package export

import (
	"fmt"
	"math"
	"strings"
	"syscall/js"
	"time"

	xfont "golang.org/x/image/font"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// A line's box, as shares of the font size, and the size in pixels at which it is traced.
const (
	ascent, descent = 0.9, 0.25
	tracedSize      = 128
	maxTracedWidth  = 16_000 // a browser makes no wider canvas
)

// A typesetter turns text into outlines. A page cannot read the device's fonts,
// so this has the browser draw each line large, and traces its pixels.
type typesetter struct {
	canvas js.Value // a 2D context
	lines  map[[2]string]tracedLine
}

// A tracedLine is text of size 1 that starts at the origin.
type tracedLine struct {
	ink                  []vg.Rectangle
	width, height, depth vg.Length
}

func newTypesetter() *typesetter {
	canvas := js.Global().Get("OffscreenCanvas").New(1, 1)
	return &typesetter{canvas.Call("getContext", "2d", map[string]any{"willReadFrequently": true}), map[[2]string]tracedLine{}}
}

// betweenFrames gives the browser a turn, in which a notebook's stop can arrive.
func betweenFrames() { time.Sleep(time.Millisecond) }

func (*typesetter) Err() error              { return nil }
func (*typesetter) Cache() *font.Cache      { return font.DefaultCache }
func (*typesetter) Lines(s string) []string { return text.Plain{}.Lines(s) }

func (*typesetter) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: ascent * f.Size, Descent: descent * f.Size, Height: (ascent + descent) * f.Size}
}

func (t *typesetter) Box(s string, f font.Font) (width, height, depth vg.Length) {
	line := t.trace(s, f)
	return line.width * f.Size, line.height * f.Size, line.depth * f.Size
}

// Draw draws s aligned on pt, with its last baseline where [text.Plain] puts it.
func (t *typesetter) Draw(c vg.Canvas, s string, style text.Style, pt vg.Point) {
	style.Handler = t
	c.SetColor(style.Color)
	c.Push()
	defer c.Pop()
	c.Translate(pt)
	c.Rotate(style.Rotation)
	size, lines := style.Font.Size, t.Lines(s)
	y := style.Height(s)*vg.Length(style.YAlign) + (1-ascent)*size
	for i := range lines {
		line := lines[len(lines)-1-i]
		width, height, _ := t.Box(line, style.Font)
		t.Fill(c, line, style.Font, vg.Point{X: width * vg.Length(style.XAlign), Y: y})
		y += height + descent*size
	}
}

// Fill draws one line in the canvas's colour, with its baseline starting at pt.
func (t *typesetter) Fill(c vg.Canvas, s string, f font.Font, pt vg.Point) {
	var path vg.Path
	for _, r := range t.trace(s, f).ink {
		path = append(path, vg.Rectangle{Min: r.Min.Scale(f.Size).Add(pt), Max: r.Max.Scale(f.Size).Add(pt)}.Path()...)
	}
	if path != nil {
		c.Fill(path)
	}
}

func (t *typesetter) trace(s string, f font.Font) tracedLine {
	css := fmt.Sprintf(`%dpx "Liberation Sans", Arial, Helvetica, "Noto Sans CJK JP", "Hiragino Sans", "Yu Gothic", sans-serif`, tracedSize)
	if f.Weight >= xfont.WeightSemiBold {
		css = "bold " + css
	}
	if f.Style != xfont.StyleNormal {
		css = "italic " + css
	}
	key := [2]string{s, css}
	if line, ok := t.lines[key]; ok || strings.TrimSpace(s) == "" {
		line.height, line.depth = max(line.height, ascent), max(line.depth, descent)
		return line
	}
	t.canvas.Set("font", css)
	metrics := t.canvas.Call("measureText", s)
	measure := func(name string) vg.Length { return vg.Length(metrics.Get(name).Float() / tracedSize) }
	line := tracedLine{nil, measure("width"), max(ascent, measure("actualBoundingBoxAscent")), max(descent, measure("actualBoundingBoxDescent"))}

	const margin = tracedSize / 2 // for letters that lean out of their box
	pixels := func(l vg.Length) int { return int(math.Ceil(float64(l) * tracedSize)) }
	width, baseline := min(pixels(line.width)+2*margin, maxTracedWidth), pixels(line.height)
	height := baseline + pixels(line.depth)
	t.canvas.Get("canvas").Set("width", width)
	t.canvas.Get("canvas").Set("height", height)
	t.canvas.Set("font", css) // a new size clears it
	t.canvas.Call("fillText", s, margin, baseline)
	rgba := make([]byte, 4*width*height)
	js.CopyBytesToGo(rgba, t.canvas.Call("getImageData", 0, 0, width, height).Get("data"))

	at := func(x, y int) vg.Point {
		return vg.Point{X: vg.Length(x-margin) / tracedSize, Y: vg.Length(baseline-y) / tracedSize}
	}
	above := map[[2]int]int{} // from the ends of each run of the last row to its rectangle, which an equal run lengthens
	for y := range height {
		runs := map[[2]int]int{}
		for x, start := 0, 0; x <= width; x++ {
			if x < width && rgba[4*(y*width+x)+3] >= 128 {
				continue
			}
			if run := [2]int{start, x}; start < x {
				i, continues := above[run]
				if !continues {
					i, line.ink = len(line.ink), append(line.ink, vg.Rectangle{Max: at(x, y)})
				}
				line.ink[i].Min, runs[run] = at(start, y+1), i
			}
			start = x + 1
		}
		above = runs
	}
	t.lines[key] = line
	return line
}
