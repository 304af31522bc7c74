package browser

import (
	"fmt"
	"regexp"
)

// A Stamp is black shapes that are drawn on a page exactly where they are asked for, which a browser's rounding to pixels would not do.
type Stamp struct {
	Rects []Rect
	Discs []Rect // the square round each
}

var allContents = regexp.MustCompile(`/Contents (?:\[([^\]]*)\]|(\d+ 0 R))`)

// stamp returns a page that first draws s.
func (j *Joiner) stamp(page Page, s Stamp) (Page, error) {
	if !allContents.Match(page.text) {
		return Page{}, errPageLayout
	}
	number, draw := j.reserve(), s.operators(page.Height)
	j.write(number, fmt.Appendf(nil, "<</Length %d>>", len(draw)), fmt.Appendf(nil, " stream\n%s\nendstream", draw))
	page.text = allContents.ReplaceAll(page.text, fmt.Appendf(nil, "/Contents [%d 0 R $1$2]", number))
	return page, nil
}

// operators fills all the shapes as one path, so that no seam shows between those that touch.
func (s Stamp) operators(pageHeight float64) []byte {
	const bulge = 0.5523 // of the Bézier curve that is nearest to a quarter of a circle
	draw := fmt.Appendf(nil, "q %.6f 0 0 %.6f 0 %.3f cm 0 g\n", pointsPerMM, -pointsPerMM, pageHeight*pointsPerMM)
	for _, r := range s.Rects {
		draw = fmt.Appendf(draw, "%.6g %.6g %.6g %.6g re\n", r.X, r.Y, r.W, r.H)
	}
	for _, d := range s.Discs {
		x, y, u, v := d.X+d.W/2, d.Y+d.H/2, d.W/2, 0.0
		draw = fmt.Appendf(draw, "%.3f %.3f m\n", x+u, y)
		for range 4 { // from (u, v) to (-v, u)
			draw = fmt.Appendf(draw, "%.3f %.3f %.3f %.3f %.3f %.3f c\n", x+u-bulge*v, y+v+bulge*u, x-v+bulge*u, y+u+bulge*v, x-v, y+u)
			u, v = -v, u
		}
	}
	return append(draw, "f Q\n"...)
}
