// Package register finds a printed page in a scan or a photo: it reads the page's tag, lines
// the picture up with the blank page, checks that the two agree, and lifts the handwriting off.
//
// The corner marks and the tag place the page as if it were flat. Tiles of the blank page are then
// sought near where that puts them, and a smooth bend through their shifts takes up the rest.
package register

import (
	"image"

	"example.com/dotcross/gen/internal/printed"
)

// longestSide is the most pixels that are of use: a photo of 12 megapixels, or A4 at 350 dots to the inch.
const longestSide = 4200

// pixelsPerMM is a picture's scale if it is of an A4 page, which will do until the page is known.
func pixelsPerMM(g *image.Gray) float64 { return float64(max(g.Rect.Dx(), g.Rect.Dy())) / 297 }

// A Scan is a picture that has been searched for tags and corner marks.
type Scan struct {
	picture    *image.Gray
	reduced    int         // how many of the given picture's pixels are along one of its own
	dark       *image.Gray // its darkness against the paper
	unstreaked *image.Gray // dark without a scanner's streaks, or dark itself if it has none
	white      uint8       // the paper's brightness
	codes      []code
	discs      []blob
}

// Search looks at a picture whose bounds start at (0, 0). The frames help to read a tag that is marred.
func Search(picture *image.Gray, frames []printed.Frame) *Scan {
	s := &Scan{reduced: (max(picture.Rect.Dx(), picture.Rect.Dy())-1)/longestSide + 1}
	s.picture = reduce(picture, s.reduced)
	side := max(s.picture.Rect.Dx(), s.picture.Rect.Dy())
	paper := paperOf(s.picture, side/60)
	s.dark, s.white = darkness(s.picture, paper, paperBlock), quantile(paper, 0.9)
	s.unstreaked = withoutStreaks(s.dark)
	// Faint toner and blur need a lower level than most pages, and spread toner a higher.
	for i, level := range []uint8{110, 70, 160} {
		blobs := blobsOf(s.dark, level, 12)
		if s.codes = codesAmong(s.dark, blobs); i == 0 || s.codes != nil {
			s.discs = discsAmong(blobs)
		}
		if s.codes != nil {
			return s
		}
	}
	for _, f := range frames {
		for _, p := range placeByDiscs(f, s.discs) {
			if c, ok := readAt(s.dark, p.homography, f.Code); ok {
				s.codes = []code{c}
				return s
			}
		}
	}
	return s
}

// Tags returns the tags that were read. There is more than one if several pages are in the picture.
func (s *Scan) Tags() []printed.Tag {
	tags := make([]printed.Tag, len(s.codes))
	for i, c := range s.codes {
		tags[i] = c.tag
	}
	return tags
}

// Picture returns the picture as it was scanned, reduced if it was very large.
func (s *Scan) Picture() *image.Gray { return s.picture }

// Black reports whether the picture is too dark to be of paper.
func (s *Scan) Black() bool { return s.white < 60 }

// Empty reports whether the picture is of bare paper, but for specks, streaks, punched holes, the scanner's lid and what shows through it.
func (s *Scan) Empty() bool {
	const (
		pencil    = 42   // fainter than this is taken for the other side's print
		leastInk  = 3    // mm², about one digit
		edge      = 0.04 // of each side
		lidWidth  = 20   // mm, beside a page that lies askew
		leastSide = 300  // pixels
	)
	w, h := float64(s.dark.Rect.Dx()), float64(s.dark.Rect.Dy())
	mm := pixelsPerMM(s.dark)
	ink := 0.0
	for _, b := range blobsOf(s.unstreaked, pencil, int(0.3*mm*mm)+1) {
		fromEdge := min(b.centre.X/w, 1-b.centre.X/w, b.centre.Y/h, 1-b.centre.Y/h)
		hole := fromEdge < 2*edge && b.solidity() > 0.93 && b.squat()
		lid := b.nearest == 0 && float64(b.farthest) < lidWidth*mm
		if fromEdge > edge && !hole && !lid {
			ink += b.area
		}
	}
	// Grey or black where the rest is white is a picture that breaks off.
	return min(w, h) >= leastSide && ink < leastInk*mm*mm && s.white >= 150 && quantile(reduce(s.picture, paperBlock), 0.25) >= s.white/4*3
}
