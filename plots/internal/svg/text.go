package svg

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/plots/internal/layout"
)

// FillString implements [vg.Canvas].
func (c *Canvas) FillString(face font.Face, at vg.Point, line string) {
	c.text(face.Font, at, text.XLeft, line)
}

func (c *Canvas) text(f font.Font, at vg.Point, align text.XAlignment, line string) {
	c.put("<text").placeAt(at).put(` font-size="`).number(float64(f.Size)).put(`"`).paint("fill")
	switch align {
	case text.XCenter:
		c.put(` text-anchor="middle"`)
	case text.XRight:
		c.put(` text-anchor="end"`)
	}
	if f.Weight > 0 {
		c.put(` font-weight="600"`)
	}
	c.put(">").escape(line).put("</text>\n")
}

// escape writes s as text, on one line, without the characters that XML forbids.
// A dollar sign is escaped too, or Markdown would look for maths after it.
func (c *Canvas) escape(s string) *Canvas {
	for _, r := range s {
		switch {
		case r == '&':
			c.put("&amp;")
		case r == '<':
			c.put("&lt;")
		case r == '>':
			c.put("&gt;")
		case r == '"':
			c.put("&quot;")
		case r == '$':
			c.put("&#36;")
		case unicode.IsControl(r), r == 0xFFFE, r == 0xFFFF:
			c.put(" ")
		default:
			c.out = utf8.AppendRune(c.out, r)
		}
	}
	return c
}

// Text returns the handler that writes live text on c. It estimates widths,
// and leaves it to the viewer to centre each line in whatever font it has.
func (c *Canvas) Text() text.Handler { return handler{c} }

type handler struct{ canvas *Canvas }

func (handler) Cache() *font.Cache { return font.DefaultCache }

func (handler) Extents(f font.Font) font.Extents {
	return font.Extents{Ascent: f.Size, Descent: f.Size * (layout.LineHeight - 1), Height: f.Size * layout.LineHeight}
}

func (handler) Lines(s string) []string { return strings.Split(strings.TrimRight(s, "\n"), "\n") }

func (h handler) Box(line string, f font.Font) (width, height, depth vg.Length) {
	e := h.Extents(f)
	return vg.Length(layout.Width(line, float64(f.Size))), e.Ascent, e.Descent
}

// Draw puts baselines where [text.Plain] does. The canvas that it is given is h's own, wrapped.
func (h handler) Draw(_ vg.Canvas, s string, style text.Style, at vg.Point) {
	c, lines := h.canvas, h.Lines(s)
	step := style.Font.Size * layout.LineHeight
	c.Push()
	c.SetColor(style.Color)
	c.Translate(at)
	c.Rotate(style.Rotation)
	y := step * vg.Length(len(lines)) * (1 + vg.Length(style.YAlign))
	for _, line := range lines {
		if y -= step; line != "" {
			c.text(style.Font, vg.Point{Y: y}, style.XAlign, line)
		}
	}
	c.Pop()
}
