// Package svg is a gonum/plot canvas that writes small SVG, fit to be inlined
// in a page: live text, no ids, no style sheet, and one self-contained drawing
// element on each line.
package svg

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"

	"gonum.org/v1/plot/vg"
)

// A Canvas collects drawing as SVG. Its unit is the point, and y runs up.
type Canvas struct {
	out   []byte
	state state
	saved []state
	err   error
}

type state struct {
	a, b, c, d, e, f float64 // (x, y) is written as (ax + cy + e, bx + dy + f).
	colour           color.NRGBA
	width            vg.Length
	dashes           []vg.Length
	dashOffset       vg.Length
}

// New starts an image of the given size, described by alt, with text in the language lang.
func New(width, height vg.Length, alt, lang string) *Canvas {
	c := &Canvas{out: make([]byte, 0, 4096), state: state{a: 1, d: -1, f: float64(height)}}
	vg.Initialize(c)
	c.put(`<svg xmlns="http://www.w3.org/2000/svg" width="`).number(float64(width)).put(`pt" height="`).number(float64(height))
	c.put(`pt" viewBox="0 0 `).pair(float64(width), float64(height))
	c.put(`" role="img" aria-label="`).escape(alt).put(`"`)
	if lang != "" {
		c.put(` lang="`).escape(lang).put(`"`)
	}
	c.put(` font-family="` + families + `" fill="none" stroke-linejoin="round" style="max-width:100%;height:auto">` + "\n")
	return c
}

const families = `'Noto Sans','Segoe UI',Helvetica,Arial,'Noto Sans CJK JP','Yu Gothic','Hiragino Sans','Noto Sans Thai','Leelawadee UI',Thonburi,sans-serif`

// Finish returns the whole image.
func (c *Canvas) Finish() (string, error) {
	if c.err != nil {
		return "", c.err
	}
	return string(c.put("</svg>\n").out), nil
}

// SetLineWidth implements [vg.Canvas].
func (c *Canvas) SetLineWidth(w vg.Length) { c.state.width = w }

// SetLineDash implements [vg.Canvas].
func (c *Canvas) SetLineDash(pattern []vg.Length, offset vg.Length) {
	c.state.dashes, c.state.dashOffset = pattern, offset
}

// SetColor implements [vg.Canvas].
func (c *Canvas) SetColor(colour color.Color) {
	if colour == nil {
		colour = color.Black
	}
	c.state.colour = color.NRGBAModel.Convert(colour).(color.NRGBA)
}

// Rotate implements [vg.Canvas].
func (c *Canvas) Rotate(radians float64) {
	sin, cos := math.Sincos(radians)
	s := &c.state
	s.a, s.b, s.c, s.d = s.a*cos+s.c*sin, s.b*cos+s.d*sin, s.c*cos-s.a*sin, s.d*cos-s.b*sin
}

// Translate implements [vg.Canvas].
func (c *Canvas) Translate(by vg.Point) { c.state.e, c.state.f = c.state.apply(by) }

// Scale implements [vg.Canvas]. Line widths and arcs take the mean of the two factors.
func (c *Canvas) Scale(x, y float64) {
	s := &c.state
	s.a, s.b, s.c, s.d = s.a*x, s.b*x, s.c*y, s.d*y
}

// Push implements [vg.Canvas].
func (c *Canvas) Push() { c.saved = append(c.saved, c.state) }

// Pop implements [vg.Canvas].
func (c *Canvas) Pop() {
	last := len(c.saved) - 1
	c.state, c.saved = c.saved[last], c.saved[:last]
}

func (s *state) apply(p vg.Point) (x, y float64) {
	return s.a*float64(p.X) + s.c*float64(p.Y) + s.e, s.b*float64(p.X) + s.d*float64(p.Y) + s.f
}

func (s *state) determinant() float64 { return s.a*s.d - s.b*s.c }

func (s *state) length(l vg.Length) float64 { return float64(l) * math.Sqrt(math.Abs(s.determinant())) }

// Stroke implements [vg.Canvas].
func (c *Canvas) Stroke(p vg.Path) {
	s := &c.state
	if len(p) == 0 || s.width <= 0 {
		return
	}
	c.path(p).paint("stroke").put(` stroke-width="`).number(s.length(s.width)).put(`"`)
	if len(s.dashes) > 0 {
		separator := ` stroke-dasharray="`
		for _, dash := range s.dashes {
			c.put(separator).number(s.length(dash))
			separator = " "
		}
		c.put(`"`)
		if s.dashOffset != 0 {
			c.put(` stroke-dashoffset="`).number(s.length(s.dashOffset)).put(`"`)
		}
	}
	c.put("/>\n")
}

// Fill implements [vg.Canvas].
func (c *Canvas) Fill(p vg.Path) {
	if len(p) > 0 {
		c.path(p).paint("fill").put("/>\n")
	}
}

// DrawImage implements [vg.Canvas].
func (c *Canvas) DrawImage(r vg.Rectangle, img image.Image) {
	var data bytes.Buffer
	if err := png.Encode(&data, img); err != nil {
		c.err = err
		return
	}
	c.put(`<image`).placeAt(vg.Point{X: r.Min.X, Y: r.Max.Y})
	c.put(` width="`).number(float64(r.Size().X)).put(`" height="`).number(float64(r.Size().Y))
	c.put(`" preserveAspectRatio="none" href="data:image/png;base64,`)
	c.out = base64.StdEncoding.AppendEncode(c.out, data.Bytes())
	c.put("\"/>\n")
}

// placeAt writes the attributes that put an upright element's origin at p.
func (c *Canvas) placeAt(p vg.Point) *Canvas {
	s := &c.state
	x, y := s.apply(p)
	if s.a == 1 && s.b == 0 && s.c == 0 && s.d == -1 {
		return c.put(` x="`).number(x).put(`" y="`).number(y).put(`"`)
	}
	c.put(` transform="matrix(`)
	for _, v := range [...]float64{s.a, s.b, -s.c, -s.d} {
		c.out = strconv.AppendFloat(c.out, math.Round(v*1e4)/1e4+0, 'f', -1, 64)
		c.put(" ")
	}
	return c.pair(x, y).put(`)"`)
}

func (c *Canvas) path(p vg.Path) *Canvas {
	c.put(`<path d="`)
	var lastX, lastY float64
	for i, step := range p {
		x, y := c.state.apply(step.Pos)
		switch step.Type {
		case vg.MoveComp:
			c.put("M").pair(x, y)
		case vg.LineComp:
			switch {
			case i == 0:
				c.put("M").pair(x, y)
			case tenths(y) == tenths(lastY):
				c.put("H").number(x)
			case tenths(x) == tenths(lastX):
				c.put("V").number(y)
			default:
				c.put("L").pair(x, y)
			}
		case vg.ArcComp:
			x, y = c.arc(step, i == 0 || p[i-1].Type == vg.CloseComp, lastX, lastY)
		case vg.CurveComp:
			if len(step.Control) == 1 {
				c.put("Q")
			} else {
				c.put("C")
			}
			for _, control := range step.Control {
				c.pair(c.state.apply(control)).put(" ")
			}
			c.pair(x, y)
		case vg.CloseComp:
			c.put("Z")
			x, y = math.MaxInt32, math.MaxInt32 // The next line gives both coordinates.
		}
		lastX, lastY = x, y
	}
	return c.put(`"`)
}

// arc writes an arc in two halves, since SVG cannot draw a whole circle as one, and returns its end.
func (c *Canvas) arc(step vg.PathComp, first bool, lastX, lastY float64) (x, y float64) {
	turn := min(max(step.Angle, -2*math.Pi), 2*math.Pi)
	at := func(share float64) (x, y float64) {
		sin, cos := math.Sincos(step.Start + share*turn)
		return c.state.apply(step.Pos.Add(vg.Point{X: vg.Length(cos), Y: vg.Length(sin)}.Scale(step.Radius)))
	}
	if x, y = at(0); first {
		c.put("M").pair(x, y)
	} else if tenths(x) != tenths(lastX) || tenths(y) != tenths(lastY) {
		c.put("L").pair(x, y)
	}
	flags := " 0 0 0 "
	if turn*c.state.determinant() > 0 {
		flags = " 0 0 1 "
	}
	radius := c.state.length(step.Radius)
	if math.Abs(turn) == 2*math.Pi {
		radius = 1e-1 // SVG enlarges it to an exact semicircle, whatever the rounding of the ends.
	}
	for _, share := range [...]float64{0.5, 1} {
		x, y = at(share)
		c.put("A").pair(radius, radius).put(flags).pair(x, y)
	}
	return x, y
}

func (c *Canvas) paint(attribute string) *Canvas {
	const hex = "0123456789abcdef"
	k := c.state.colour
	c.put(" ").put(attribute).put(`="#`)
	for _, v := range [...]uint8{k.R, k.G, k.B} {
		c.out = append(c.out, hex[v>>4], hex[v&15])
	}
	if k.A != 255 {
		c.put(`" `).put(attribute).put(`-opacity="`)
		c.out = strconv.AppendFloat(c.out, float64(k.A)/255, 'f', 2, 64)
	}
	return c.put(`"`)
}

func (c *Canvas) put(s string) *Canvas {
	c.out = append(c.out, s...)
	return c
}

func (c *Canvas) pair(x, y float64) *Canvas { return c.number(x).put(" ").number(y) }

func (c *Canvas) number(v float64) *Canvas {
	n := tenths(v)
	if n < 0 {
		c.put("-")
		n = -n
	}
	c.out = strconv.AppendInt(c.out, n/10, 10)
	if n%10 != 0 {
		c.out = append(c.out, '.', byte('0'+n%10))
	}
	return c
}

// tenths rounds v to tenths. Ties lean upward by far more than processors
// differ in their last bit, so that all of them write the same digits.
func tenths(v float64) int64 {
	if math.IsNaN(v) {
		return 0
	}
	return int64(math.Floor(min(max(v, -1e9), 1e9)*10 + 0.50001))
}
