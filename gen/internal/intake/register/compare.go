package register

import (
	"image"

	"example.com/dotcross/gen/internal/intake/stack"
)

// Misprints counts the places where the scan lacks a piece of a letter or a line. Another student's
// paper with the same layout has some, where its numbers differ; so has a scan too light for thin strokes.
func (p *Page) Misprints() (n int) {
	for _, cell := range cells(p.dark.Rect, cellSide/2) {
		if p.census(cell).lacking >= 3 {
			n++
		}
	}
	return n
}

// A Difference is the solid print, in pixels, that one blank page has and another lacks.
type Difference struct {
	Printed int
	Seen    int // of that, in the scan
}

// Lacked reports whether there is enough to judge by, and the scan clearly lacks it.
func (d Difference) Lacked() bool { return d.Printed >= 12 && 4*d.Seen < 3*d.Printed }

// Shown reports whether there is enough to judge by, and the scan has nearly all of it.
func (d Difference) Shown() bool { return d.Printed >= 12 && 10*d.Seen > 9*d.Printed }

// Compare tells the page's blank from another paper's by their numbers. It leaves out the head, which may
// be torn off or be another sheet's, and lines that have moved, which would outweigh a few digits.
func (p *Page) Compare(other *Blank) (own, theirs Difference) {
	if other.dark.Rect != p.dark.Rect {
		return own, theirs
	}
	const reach, lineHeight = 2, 5 * stack.PixelsPerMM
	body := p.dark.Rect.Inset(reach)
	body.Min.Y = stack.Pixels(p.blank.frame.Code, 1).Max.Y
	for top := body.Min.Y; top < body.Max.Y; top += lineHeight {
		line := image.Rect(body.Min.X, top, body.Max.X, top+lineHeight).Intersect(body)
		ours, solid := p.difference(p.blank.dark, other.dark, line)
		others, _ := p.difference(other.dark, p.blank.dark, line)
		if 4*(ours.Printed+others.Printed) < solid {
			own = Difference{own.Printed + ours.Printed, own.Seen + ours.Seen}
			theirs = Difference{theirs.Printed + others.Printed, theirs.Seen + others.Seen}
		}
	}
	return own, theirs
}

func (p *Page) difference(has, lacks *image.Gray, area image.Rectangle) (d Difference, solid int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for i, v := range row(has, y)[area.Min.X:area.Max.X] {
			if v < solidLevel {
				continue
			}
			x := area.Min.X + i
			if solid++; !reaches(lacks, x, y, 2, printedLevel) {
				if d.Printed++; reaches(p.dark, x, y, 1, seenLevel) {
					d.Seen++
				}
			}
		}
	}
	return d, solid
}

// As returns the same straightened picture, taken for another page of the same size.
func (p *Page) As(blank *Blank) *Page {
	other := *p
	other.blank = blank
	return &other
}
