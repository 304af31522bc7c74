package register

import (
	"image"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
)

// A Flaw is why a straightened page cannot be trusted.
type Flaw int

// The flaws.
const (
	Sound   Flaw = iota
	Outside      // part of the page is out of the picture
	Unlike       // much of what was printed is not there
	Hidden       // an answer's box is covered, blacked out or cut off
)

const (
	cellSide   = 4 * stack.PixelsPerMM
	solidLevel = 190 // print that any scanner keeps
	seenLevel  = 48
)

// A census counts, in an area, the blank's solid pixels and those of them that the scan lacks.
type census struct{ solid, lacking int }

func (c census) lost() bool { return c.solid >= 16 && 3*c.lacking > 2*c.solid }

func (p *Page) census(area image.Rectangle) (c census) {
	const reach = 2
	area = area.Intersect(p.dark.Rect.Inset(reach))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x, v := range row(p.blank.dark, y)[area.Min.X:area.Max.X] {
			if v >= solidLevel {
				if c.solid++; !reaches(p.dark, area.Min.X+x, y, reach, seenLevel) && p.Picture.Pix[y*p.Picture.Stride+area.Min.X+x] > 80 {
					c.lacking++
				}
			}
		}
	}
	return c
}

// reaches reports whether any pixel within a square round (x, y) has the level.
func reaches(g *image.Gray, x, y, radius int, level uint8) bool {
	if g.Pix[y*g.Stride+x] >= level {
		return true
	}
	for dy := -radius; dy <= radius; dy++ {
		for _, v := range row(g, y+dy)[x-radius : x+radius+1] {
			if v >= level {
				return true
			}
		}
	}
	return false
}

// blacked reports whether most of what should be white in an area is black.
func (p *Page) blacked(area image.Rectangle) bool {
	area = area.Intersect(p.dark.Rect)
	white, black := 0, 0
	for y := area.Min.Y; y < area.Max.Y; y += 2 {
		for x := area.Min.X; x < area.Max.X; x += 2 {
			if i := y*p.dark.Stride + x; p.blank.dark.Pix[i] < printedLevel {
				if white++; p.Picture.Pix[i] < 60 {
					black++
				}
			}
		}
	}
	return white > 0 && 10*black > 9*white
}

// cells divides an area into squares.
func cells(area image.Rectangle, side int) (all []image.Rectangle) {
	for y := area.Min.Y; y < area.Max.Y; y += side {
		for x := area.Min.X; x < area.Max.X; x += side {
			all = append(all, image.Rect(x, y, x+side, y+side).Intersect(area))
		}
	}
	return all
}

// Check compares the page with its blank. A box that cannot be seen must never pass for one that was left empty.
func (p *Page) Check() Flaw {
	if p.outside() {
		return Outside
	}
	printedOn, lost := 0, 0
	for _, cell := range cells(p.dark.Rect, cellSide) {
		if c := p.census(cell); c.solid >= 16 {
			if printedOn++; c.lost() || p.blacked(cell) {
				lost++
			}
		}
	}
	// A filler has little but its marks, of which a staple may take one.
	if lost > 12 && 100*lost > 12*printedOn {
		return Unlike
	}
	for _, box := range p.blank.page.Boxes {
		if p.hidden(box.Rect) {
			return Hidden
		}
	}
	return Sound
}

func (p *Page) outside() bool {
	bounds := p.scan.picture.Rect
	count := func(points []vec) (n int) {
		for _, point := range points {
			if q := p.layout.source(point); !(q.X >= 0 && q.Y >= 0 && q.X <= float64(bounds.Dx()) && q.Y <= float64(bounds.Dy())) {
				n++
			}
		}
		return n
	}
	for _, box := range p.blank.page.Boxes {
		if count(corners(box.Rect)) > 0 {
			return true
		}
	}
	// A page that went askew through a feeder may lose two opposite corners, but not a whole side.
	all := marks(p.blank.frame)
	for i := range all {
		if count([]vec{all[i], all[(i+1)%len(all)]}) == 2 {
			return true
		}
	}
	return false
}

// hidden reports whether a box, or a stretch of a large one, has lost its lines or is black.
// A student's eraser or correction tape takes less than that.
func (p *Page) hidden(r printed.Rect) bool {
	const stretch = 24 * stack.PixelsPerMM
	area := stack.Pixels(r, 0.5)
	for _, part := range cells(area, stretch) {
		if c := p.census(part); c.solid >= 60 && 2*c.lacking > c.solid {
			return true
		}
	}
	for _, part := range cells(area, stretch/2) {
		if (part == area || part.Dx()*part.Dy() >= stretch*stretch/10) && p.blacked(part) {
			return true
		}
	}
	return false
}
