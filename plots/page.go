package plots

import (
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// Sizes, in points.
const (
	pageMargin  = 10
	titleSize   = 11.5
	legendSize  = 9
	legendRow   = 14
	swatchWidth = 22
)

type margins struct{ left, right, top, bottom float64 }

// room returns the size that the drawing may take, without its title and legend.
func (f *Figure) room() (width, height float64) {
	switch {
	case f.width > 0:
		return f.width, f.height
	case f.worksheet:
		return float64(65 * vg.Millimeter), float64(65 * vg.Millimeter)
	case f.kind == chartKind:
		return 420, 260
	}
	return 420, 320
}

// margins returns the space round the frame that the numbers and the axes' names need.
func (f *Figure) margins(frame layout.Box) margins {
	edge := float64(pageMargin)
	if f.worksheet {
		edge = 4
	}
	m := margins{edge, edge, edge, edge}
	if f.bare {
		return m
	}
	x, y := f.rulings(frame)
	size := f.numberSize()
	width, height := f.room()
	// Numbers on axes that cross inside the frame need less margin, or none.
	inside := f.numbersAt(frame).Sub(frame.Min).Scale(0.8 * min(width/frame.Width(), height/frame.Height()))
	if f.kind == chartKind {
		inside = mathkit.Vec2{}
	}
	m.left = max(edge, edge/2+y.widest(size)+5-inside.X)
	if !f.worksheet || inside.Y < size+5 {
		m.right = max(edge, x.widest(size)/2+2)
		m.top = max(edge, size/2+1)
	}
	if band := max(edge, edge/2+size+5-inside.Y); f.numbersAbove() {
		m.top = band
	} else {
		m.bottom = band
	}
	xName, yName := f.xName.in(f.lang), f.yName.in(f.lang)
	switch {
	case f.kind == chartKind:
		if xName != "" {
			m.bottom = 34
		}
		if yName != "" {
			m.top = 23
		}
	case f.kind == tilesKind && xName+yName != "":
		m.right = max(m.right, min(layout.Width(xName, 10)+7, width/4))
		m.left = max(m.left, min(layout.Width(yName, 10)+7, width/4))
		m.top, m.bottom = max(m.top, 15), max(m.bottom, 15)
	}
	return m
}

// Dimensions returns the size of the whole figure, title and legend included.
func (f *Figure) Dimensions() (width, height vg.Length) {
	if f.check() != nil {
		return 0, 0
	}
	w, h := f.dimensions(f.view())
	return vg.Length(w), vg.Length(h)
}

func (f *Figure) dimensions(frame layout.Box) (width, height float64) {
	width, height = f.room()
	if f.kind != chartKind {
		m, most := f.margins(frame), width
		scale := max(0, min((width-m.left-m.right)/frame.Width(), (height-m.top-m.bottom)/frame.Height()))
		if f.kind == tilesKind {
			scale = min(scale, 44)
		}
		width, height = scale*frame.Width()+m.left+m.right, scale*frame.Height()+m.top+m.bottom
		if f.title != (phrase{}) || len(f.legendEntries()) > 0 {
			width = max(width, min(most, 340))
		}
	}
	width = math.Ceil(width - 1e-6)
	return width, math.Ceil(height + titleHeight(f.title.in(f.lang), width) + f.legendHeight(width) - 1e-6)
}

// area returns the part of the page that shows the frame.
func (f *Figure) area(frame, page layout.Box) layout.Box {
	m := f.margins(frame)
	a := layout.Box{
		Min: page.Min.Add(xy(m.left, m.bottom+f.legendHeight(page.Width()))),
		Max: page.Max.Sub(xy(m.right, m.top+titleHeight(f.title.in(f.lang), page.Width()))),
	}
	width, height := max(a.Width(), 1), max(a.Height(), 1)
	if f.kind != chartKind {
		scale := min(width/frame.Width(), height/frame.Height())
		width, height = scale*frame.Width(), scale*frame.Height()
	}
	return layout.Around(a.Centre(), width, height)
}

func titleLines(title string, width float64) []string {
	lines := layout.Wrap(title, 1.05*titleSize, width-2*pageMargin) // Bold type is wider.
	if len(lines) > 4 {
		lines = append(lines[:3], "…")
	}
	return lines
}

func titleHeight(title string, width float64) float64 {
	if title == "" {
		return 0
	}
	return float64(len(titleLines(title, width)))*layout.LineHeight*titleSize + 6
}

func titleOn(page layout.Box, title string) inscription {
	return inscription{
		text: strings.Join(titleLines(title, page.Width()), "\n"),
		at:   xy(page.Centre().X, page.Max.Y-titleHeight(title, page.Width())/2-4),
		size: titleSize, align: text.XCenter, colour: rgb(inkColour), bold: true,
	}
}

func (s *scene) heading() {
	if title := s.figure.title.in(s.figure.lang); title != "" {
		s.inscribe(titleOn(s.page, title))
	}
}

// legendEntries returns the first layer with each legend, up to forty.
func (f *Figure) legendEntries() (entries []Layer) {
	for _, l := range f.layers {
		if l.legend != (phrase{}) && len(entries) < 40 && !slices.ContainsFunc(entries, func(e Layer) bool { return e.legend == l.legend }) {
			entries = append(entries, l)
		}
	}
	return entries
}

// legendText returns the words of an entry, cut to fit the page, and the width of the entry.
func (f *Figure) legendText(entry Layer, pageWidth float64) (words string, width float64) {
	lines := layout.Wrap(entry.legend.in(f.lang), legendSize, pageWidth-2*pageMargin-swatchWidth-14)
	if len(lines) > 0 {
		words = lines[0]
	}
	if len(lines) > 1 {
		words += "…"
	}
	return words, swatchWidth + layout.Width(words, legendSize) + 10
}

// legendRows breaks the legend into rows that fit the page, and gives the width of each.
func (f *Figure) legendRows(pageWidth float64) (rows [][]Layer, widths []float64) {
	for _, entry := range f.legendEntries() {
		_, w := f.legendText(entry, pageWidth)
		if len(rows) == 0 || widths[len(rows)-1]+w > pageWidth-pageMargin {
			rows, widths = append(rows, nil), append(widths, 0)
		}
		last := len(rows) - 1
		rows[last], widths[last] = append(rows[last], entry), widths[last]+w
	}
	return rows, widths
}

func (f *Figure) legendHeight(pageWidth float64) float64 {
	rows, _ := f.legendRows(pageWidth)
	if len(rows) == 0 {
		return 0
	}
	return float64(len(rows))*legendRow + 5
}

func (s *scene) legend() {
	f, width := s.figure, s.page.Width()
	rows, widths := f.legendRows(width)
	for i, row := range rows {
		at := xy(s.page.Centre().X-widths[i]/2+5, s.page.Min.Y+5+(float64(len(rows)-i)-0.5)*legendRow)
		for _, entry := range row {
			words, w := f.legendText(entry, width)
			s.swatch(entry, layout.Around(at.Add(xy(9, 0)), 18, 8))
			s.inscribe(inscription{text: words, at: at.Add(xy(swatchWidth, 0)), size: legendSize, colour: rgb(inkColour)})
			at.X += w
		}
	}
}

func (s *scene) swatch(l Layer, b layout.Box) {
	st, middle := l.style(), b.Centre()
	switch {
	case l.swatch == markSwatch:
		s.add(markerShape(st, markRadius, middle.Add(xy(4, 0))))
	case l.swatch == areaSwatch || l.filled:
		st.width = min(st.width, 1)
		if !l.filled {
			st.width, st.dashes = 0.4, nil
		}
		s.add(shape{depth: lineDepth, lines: [][]mathkit.Vec2{b.Corners()}, closed: true, fill: st.fill(), style: st})
	default:
		s.add(shape{depth: lineDepth, lines: [][]mathkit.Vec2{{xy(b.Min.X, middle.Y), xy(b.Max.X, middle.Y)}}, style: st})
		if l.marked {
			s.add(markerShape(st, 1.2*tickRadius, middle))
		}
	}
}
