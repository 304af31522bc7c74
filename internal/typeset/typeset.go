// Package typeset draws the text of figures as filled outlines, shaped as each
// script requires. gonum/plot's own handler knows one font and no shaping, so
// it loses Japanese and Thai in PNG and garbles them in PDF.
package typeset

import (
	"strings"
	"unicode"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	ot "github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	xfont "golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	plotfont "gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// A line's box, as shares of the font size.
const (
	ascent  = 0.9
	descent = 0.25
)

// unitsPerEm is the size at which text is shaped. The shaper rounds sizes to
// whole numbers, so each line is shaped once, large, and scaled when drawn.
const unitsPerEm = 1000

// A Handler is a [text.Handler] that finds a font for each character.
// It is not safe for concurrent use.
type Handler struct {
	fonts     library
	shaper    shaping.HarfbuzzShaper
	segmenter shaping.Segmenter
	lines     map[lineKey]line
	err       error
}

type lineKey struct {
	text  string
	style style
}

// A line is shaped text of size 1 that starts at the origin.
type line struct {
	outline       vg.Path
	width         vg.Length
	height, depth vg.Length
}

// New returns a handler. It looks at the installed fonts only when it meets
// text that the fonts in the program do not cover.
func New() *Handler {
	return &Handler{fonts: library{scan: systemFonts}, lines: map[lineKey]line{}}
}

// Err reports the first character for which there was no font, and what to install.
func (h *Handler) Err() error { return h.err }

// Cache returns gonum/plot's fonts, which the handler itself does not use.
func (h *Handler) Cache() *plotfont.Cache { return plotfont.DefaultCache }

// Extents returns the box of a line with no tall marks.
func (h *Handler) Extents(f plotfont.Font) plotfont.Extents {
	return plotfont.Extents{Ascent: ascent * f.Size, Descent: descent * f.Size, Height: (ascent + descent) * f.Size}
}

// Lines splits s into lines.
func (h *Handler) Lines(s string) []string {
	return strings.Split(strings.TrimRight(s, "\n"), "\n")
}

// Box measures one line. Stacked Thai marks make it taller or deeper than Extents.
func (h *Handler) Box(s string, f plotfont.Font) (width, height, depth vg.Length) {
	l := h.shape(s, f)
	return l.width * f.Size, l.height * f.Size, l.depth * f.Size
}

// Draw draws s aligned on pt, with its last baseline where [text.Plain] puts it.
func (h *Handler) Draw(c vg.Canvas, s string, sty text.Style, pt vg.Point) {
	sty.Handler = h
	c.SetColor(sty.Color)
	c.Push()
	defer c.Pop()
	c.Translate(pt)
	if sty.Rotation != 0 {
		c.Rotate(sty.Rotation)
	}
	rows, e := h.Lines(s), h.Extents(sty.Font)
	y := sty.Height(s)*vg.Length(sty.YAlign) + sty.Font.Size - e.Ascent
	for i := len(rows) - 1; i >= 0; i-- {
		width, height, _ := h.Box(rows[i], sty.Font)
		h.Fill(c, rows[i], sty.Font, vg.Point{X: width * vg.Length(sty.XAlign), Y: y})
		y += height + e.Descent
	}
}

// Fill draws one line in the canvas's colour, with its baseline starting at pt.
func (h *Handler) Fill(c vg.Canvas, s string, f plotfont.Font, pt vg.Point) {
	outline := h.shape(s, f).outline
	if len(outline) == 0 {
		return
	}
	place := func(p vg.Point) vg.Point { return p.Scale(f.Size).Add(pt) }
	path := make(vg.Path, len(outline))
	for i, comp := range outline {
		path[i] = vg.PathComp{Type: comp.Type, Pos: place(comp.Pos)}
		for _, p := range comp.Control {
			path[i].Control = append(path[i].Control, place(p))
		}
	}
	c.Fill(path)
}

func (h *Handler) shape(s string, f plotfont.Font) line {
	key := lineKey{s, style{bold: f.Weight >= xfont.WeightSemiBold, italic: f.Style != xfont.StyleNormal}}
	if l, ok := h.lines[key]; ok {
		return l
	}
	runes := []rune(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, s))
	// The language picks the Japanese forms of kanji; the segmenter changes it for other scripts.
	input := shaping.Input{Text: runes, RunEnd: len(runes), Direction: di.DirectionLTR,
		Size: fixed.I(unitsPerEm), Language: language.NewLanguage("ja")}
	l := line{height: ascent, depth: descent}
	if len(runes) > 0 {
		for _, run := range h.segmenter.Split(input, resolver{h, key.style}) {
			for _, g := range h.shaper.Shape(run).Glyphs {
				l.add(run.Face, g)
			}
		}
	}
	h.lines[key] = l
	return l
}

// add appends a glyph to the line.
func (l *line) add(face *font.Face, g shaping.Glyph) {
	em := func(v fixed.Int26_6) vg.Length { return vg.Length(v) / 64 / unitsPerEm }
	origin := vg.Point{X: l.width + em(g.XOffset), Y: em(g.YOffset)}
	l.width += em(g.Advance)
	l.height = max(l.height, em(g.YOffset+g.YBearing))
	l.depth = max(l.depth, -em(g.YOffset+g.YBearing+g.Height))

	outline, _ := face.GlyphDataOutline(g.GlyphID) // a space has none
	for i, seg := range outline.Segments {
		var p [3]vg.Point
		for j, a := range seg.ArgsSlice() {
			p[j] = vg.Point{X: vg.Length(a.X), Y: vg.Length(a.Y)}.Scale(1 / vg.Length(face.Upem())).Add(origin)
		}
		switch seg.Op {
		case ot.SegmentOpMoveTo:
			l.outline.Move(p[0])
		case ot.SegmentOpLineTo:
			l.outline.Line(p[0])
		case ot.SegmentOpQuadTo:
			l.outline.QuadTo(p[0], p[1])
		case ot.SegmentOpCubeTo:
			l.outline.CubeTo(p[0], p[1], p[2])
		}
		if i+1 == len(outline.Segments) || outline.Segments[i+1].Op == ot.SegmentOpMoveTo {
			l.outline.Close()
		}
	}
}

// A resolver gives the segmenter a face for each character.
type resolver struct {
	h     *Handler
	style style
}

func (r resolver) ResolveFace(c rune) *font.Face {
	latin := r.h.fonts.latin(r.style)
	if unicode.In(c, unicode.Cf, unicode.Variation_Selector) { // joiners and the like draw nothing
		return latin
	}
	f, err := r.h.fonts.face(c, r.style)
	if err != nil {
		if r.h.err == nil {
			r.h.err = err
		}
		return latin
	}
	return f
}
