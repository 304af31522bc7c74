package plots

import (
	"encoding/xml"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots/internal/layout"
)

// A drawing is a picture read back from its SVG, so that tests see what a viewer would.
type drawing struct {
	ViewBox string `xml:"viewBox,attr"`
	Role    string `xml:"role,attr"`
	Alt     string `xml:"aria-label,attr"`
	Paths   []struct {
		D      string `xml:"d,attr"`
		Fill   string `xml:"fill,attr"`
		Stroke string `xml:"stroke,attr"`
	} `xml:"path"`
	Texts []drawnText `xml:"text"`
}

type drawnText struct {
	X      float64 `xml:"x,attr"`
	Y      float64 `xml:"y,attr"`
	Size   float64 `xml:"font-size,attr"`
	Anchor string  `xml:"text-anchor,attr"`
	Fill   string  `xml:"fill,attr"`
	Text   string  `xml:",chardata"`
}

// box runs from the baseline to the height of a capital.
func (t drawnText) box() layout.Box {
	w := layout.Width(t.Text, t.Size)
	left := t.X - w*map[string]float64{"middle": 0.5, "end": 1}[t.Anchor]
	return layout.Box{Min: xy(left, t.Y-0.72*t.Size), Max: xy(left+w, t.Y)}.Grow(-0.1, 0)
}

func readBack(t *testing.T, p Picture) drawing {
	t.Helper()
	source, err := p.SVG()
	if err != nil {
		t.Fatal(err)
	}
	var d drawing
	if err := xml.Unmarshal([]byte(source), &d); err != nil {
		t.Fatalf("%v in\n%s", err, source)
	}
	return d
}

func numbersIn(s string) (values []float64) {
	for field := range strings.FieldsSeq(s) {
		v, _ := strconv.ParseFloat(field, 64)
		values = append(values, v)
	}
	return values
}

func (d drawing) page() layout.Box {
	v := numbersIn(d.ViewBox)
	return layout.Box{Max: xy(v[2], v[3])}
}

var pathCommand = regexp.MustCompile(`[A-Z][^A-Z]*`)

// subpaths returns the points that each part of an SVG path passes through.
func subpaths(data string) (parts [][]mathkit.Vec2) {
	var at mathkit.Vec2
	for _, command := range pathCommand.FindAllString(data, -1) {
		v := numbersIn(command[1:])
		switch command[0] {
		case 'Z':
			continue
		case 'H':
			at.X = v[0]
		case 'V':
			at.Y = v[0]
		case 'M':
			parts = append(parts, nil)
			fallthrough
		default:
			at = xy(v[len(v)-2], v[len(v)-1])
		}
		parts[len(parts)-1] = append(parts[len(parts)-1], at)
	}
	return parts
}

func hexOf(r Role) string {
	c := r.style().colour
	return "#" + strconv.FormatUint(1<<24|uint64(c.R)<<16|uint64(c.G)<<8|uint64(c.B), 16)[1:]
}

// filled returns the outlines that are filled with a colour, in the figure's coordinates.
func (d drawing) filled(t *testing.T, colour string) (outlines [][]mathkit.Vec2) {
	t.Helper()
	for _, p := range d.Paths {
		if p.Fill == colour {
			outlines = append(outlines, d.unproject(t, subpaths(p.D))...)
		}
	}
	return outlines
}

// stroked returns the lines that are drawn in a colour, in the figure's coordinates.
func (d drawing) stroked(t *testing.T, colour string) (lines [][]mathkit.Vec2) {
	t.Helper()
	for _, p := range d.Paths {
		if p.Stroke == colour {
			lines = append(lines, d.unproject(t, subpaths(p.D))...)
		}
	}
	return lines
}

func (d drawing) unproject(t *testing.T, parts [][]mathkit.Vec2) [][]mathkit.Vec2 {
	t.Helper()
	origin, scale := d.scales(t)
	for _, part := range parts {
		for i, p := range part {
			part[i] = xy((p.X-origin.X)/scale.X, (p.Y-origin.Y)/scale.Y)
		}
	}
	return parts
}

// scales reads the place of the origin and the length of a unit off the numbers on the axes.
func (d drawing) scales(t *testing.T) (origin, scale mathkit.Vec2) {
	t.Helper()
	marks := map[string][]mathkit.Vec2{} // A value and its place.
	for _, text := range d.Texts {
		v, err := strconv.ParseFloat(strings.NewReplacer("−", "-", "°", "").Replace(text.Text), 64)
		if err == nil && text.Fill == "#555555" {
			place := map[string]float64{"middle": text.X, "end": text.Y - 0.35*text.Size}[text.Anchor]
			marks[text.Anchor] = append(marks[text.Anchor], xy(v, place))
		}
	}
	fit := func(m []mathkit.Vec2) (zero, unit float64) {
		if len(m) < 2 {
			t.Fatalf("an axis has %d numbers", len(m))
		}
		span := m[len(m)-1].Sub(m[0])
		return m[0].Y - m[0].X*span.Y/span.X, span.Y / span.X
	}
	origin.X, scale.X = fit(marks["middle"])
	origin.Y, scale.Y = fit(marks["end"])
	return origin, scale
}

func (d drawing) says(s string) bool {
	for _, t := range d.Texts {
		if t.Text == s {
			return true
		}
	}
	return false
}

// hasShapeAt reports whether one of the outlines is centred on a point.
func hasShapeAt(outlines [][]mathkit.Vec2, at mathkit.Vec2) bool {
	for _, o := range outlines {
		if layout.Nothing().With(o...).Centre().Dist(at) < 0.03 {
			return true
		}
	}
	return false
}

// checkTidy fails if anything leaves the page, or if two texts overlap.
func (d drawing) checkTidy(t *testing.T, name string) {
	t.Helper()
	page := d.page().Grow(0.11, 0.11)
	for _, p := range d.Paths {
		for _, part := range subpaths(p.D) {
			if b := layout.Nothing().With(part...); !page.Covers(b) || math.IsNaN(b.Width()) {
				t.Errorf("%s: a path reaches %v, off the page %v", name, b, page)
				return
			}
		}
	}
	for i, a := range d.Texts {
		if !page.Covers(a.box()) {
			t.Errorf("%s: %q leaves the page", name, a.Text)
		}
		for _, b := range d.Texts[:i] {
			if a.box().Overlaps(b.box()) {
				t.Errorf("%s: %q overlaps %q", name, a.Text, b.Text)
			}
		}
	}
}
