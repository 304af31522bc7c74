package register

import (
	"image"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
)

// A Page is a scan that has been straightened to its frame.
type Page struct {
	// Picture is at [stack.PixelsPerMM]. Its paper is made white, but shadows stay, since a student's shading looks like one.
	Picture *image.Gray

	dark       *image.Gray
	unstreaked *image.Gray // for the handwriting only, since print that lies under a streak goes with it
	blank      *Blank
	scan       *Scan
	layout     layout
}

func newPage(s *Scan, blank *Blank, l layout) *Page {
	k := int(min(max(1, l.scale(at(blank.frame.Width/2, blank.frame.Height/2))/stack.PixelsPerMM+0.3), 16))
	straighten := func(g *image.Gray, outside uint8) *image.Gray {
		return warp(reduce(g, k), blank.dark.Rect.Size(), outside, func(p vec) vec {
			return l.source(p.Scale(1.0 / stack.PixelsPerMM)).Scale(1 / float64(k))
		})
	}
	picture := straighten(s.picture, s.white)
	paper := paperOf(picture, 4*stack.PixelsPerMM)
	p := &Page{Picture: picture, dark: darkness(picture, paper, paperBlock), blank: blank, scan: s, layout: l}
	if p.unstreaked = p.dark; s.unstreaked != s.dark {
		p.unstreaked = straighten(s.unstreaked, 0)
	}
	whiten(picture, quantile(paper, 0.75))
	return p
}

// whiten brightens a whole picture evenly, until the paper's level is white. So is most of its grain, which a JPEG would pay for.
func whiten(picture *image.Gray, paper uint8) {
	white := max(60, int(paper)*95/100)
	var levels [256]uint8
	for v := range levels {
		levels[v] = uint8(min(255, v*255/white))
	}
	for i, v := range picture.Pix {
		picture.Pix[i] = levels[v]
	}
}

// Source returns the place in the searched picture, in pixels, of a point of the page.
func (p *Page) Source(mm printed.Point) (x, y float64) {
	q := p.layout.source(vec(mm)).Scale(float64(p.scan.reduced))
	return q.X, q.Y
}

// Crops returns a crop for each of the page's boxes.
func (p *Page) Crops() []stack.Crop {
	crops := make([]stack.Crop, len(p.blank.page.Boxes))
	for i, box := range p.blank.page.Boxes {
		shown := stack.Cut(p.Picture, box.Rect, stack.ShownMargin)
		if paper := quantile(shown, 0.75); paper < 240 { // it is in a shadow
			whiten(shown, paper)
		}
		crops[i] = stack.Crop{Shown: shown, Ink: p.ink(box.Rect)}
	}
	return crops
}

// Levels of darkness, out of 255, and sizes in pixels, for telling handwriting from the rest.
const (
	printedLevel = 40 // the blank is darker than this where it has print, and not only a tint
	printedReach = 2  // how far print may have spread or shifted
	strokeLevel  = 22 // a stroke is followed while it is this dark
	strokeCore   = 42 // and somewhere it is this dark, which little that shows through the paper is
	strokeArea   = 8
)

// ink returns the handwriting in an area: what is dark in the scan, and not near anything dark on the blank.
func (p *Page) ink(r printed.Rect) *image.Gray {
	const margin = 1 // millimetre, for print just outside
	scan, blank := stack.Cut(p.unstreaked, r, margin), stack.Cut(p.blank.dark, r, margin)
	noise := int(quantile(scan, 0.5))
	near := brightest(blank, printedReach)
	fringe := brightest(near, 1)
	left := newGrey(scan.Rect.Dx(), scan.Rect.Dy())
	for i, v := range scan.Pix {
		if near.Pix[i] < printedLevel {
			left.Pix[i] = uint8(max(0, int(v)-max(noise, int(near.Pix[i]))))
		}
	}
	// A blot that lies nearly all in the fringe of the print is the print's own blur.
	type tally struct{ area, core, clear int }
	runs, count := runsOf(left, strokeLevel)
	tallies := make([]tally, count)
	for _, r := range runs {
		t := &tallies[r.blob]
		for i := int(r.y)*left.Stride + int(r.left); i < int(r.y)*left.Stride+int(r.right); i++ {
			if t.area++; fringe.Pix[i] < printedLevel {
				if t.clear++; left.Pix[i] >= strokeCore {
					t.core++
				}
			}
		}
	}
	size := stack.Pixels(r, 0).Size()
	ink := inverted(newGrey(max(1, size.X), max(1, size.Y)))
	const inset = margin * stack.PixelsPerMM
	for _, r := range runs {
		if t := tallies[r.blob]; t.area < strokeArea || t.core < 3 || 4*t.clear < t.area {
			continue
		}
		for x := int(r.left); x < int(r.right); x++ {
			if place := image.Pt(x-inset, int(r.y)-inset); place.In(ink.Rect) {
				ink.Pix[ink.PixOffset(place.X, place.Y)] = ^left.Pix[int(r.y)*left.Stride+x]
			}
		}
	}
	return ink
}
