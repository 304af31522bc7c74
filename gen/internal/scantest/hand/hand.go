// Package hand simulates students' handwriting, for tests of scanning and marking.
// All of it follows from a seed. It is tidier than real writing, so it measures nothing about that.
package hand

import (
	"image"
	"math"
	"math/rand/v2"
	"strings"

	"example.com/dotcross/gen/internal/printed"
)

// A Page is a picture to write on. Places on it are millimetres from its top left corner.
type Page struct {
	*image.Gray
	PixelsPerMM float64
}

// BlankPage returns a white page of a size in millimetres.
func BlankPage(width, height, pixelsPerMM float64) Page {
	picture := image.NewGray(image.Rect(0, 0, int(width*pixelsPerMM), int(height*pixelsPerMM)))
	for i := range picture.Pix {
		picture.Pix[i] = 255
	}
	return Page{picture, pixelsPerMM}
}

// A Hand is one person's way of writing. It is for one goroutine at a time.
type Hand struct {
	Pen Pen
	// Strays is the chance that a text crosses the edge of its box, by a millimetre at most.
	Strays float64

	seed    uint64
	rng     *rand.Rand
	size    float64 // of a numeral, in millimetres, where there is room
	slant   float64 // to the right, for each unit of height
	breadth float64 // of characters, against their forms
	gap     float64 // between characters, in a form's units
	wobble  float64 // likewise
	stacks  bool    // fractions are written over a bar, not with a slash
}

// Writer returns the hand that a seed stands for.
func Writer(seed uint64) *Hand {
	h := &Hand{seed: seed, rng: rand.New(rand.NewPCG(seed, 0)), Strays: 0.03}
	h.size, h.slant, h.breadth = h.between(3.4, 5.4), h.between(-0.1, 0.3), h.between(0.8, 1.15)
	h.gap, h.wobble, h.stacks = h.between(1.8, 3), h.between(0.2, 0.5), h.rng.IntN(3) > 0
	h.Pen = Pen{Width: h.between(0.3, 0.5), Darkness: h.between(0.75, 0.95)}
	if h.rng.IntN(2) == 0 {
		h.Pen = Pen{Width: h.between(0.4, 0.55), Darkness: h.between(0.6, 0.75), Grain: 0.25}
	}
	return h
}

// OnPage returns the same hand with other chance variations, so that pages can be written in any order.
func (h *Hand) OnPage(number int) *Hand {
	same := *h
	same.rng = rand.New(rand.NewPCG(h.seed, ^uint64(number)))
	return &same
}

func (h *Hand) between(low, high float64) float64 { return low + (high-low)*h.rng.Float64() }

// habit returns random numbers that are the same whenever this writer writes c.
func (h *Hand) habit(c rune) *rand.Rand { return rand.New(rand.NewPCG(h.seed, uint64(c))) }

// Write writes a text in a box, smaller or narrower if it would not fit. The text is given as it
// would be typed: sqrt(3)/2 gets a root sign and may be stacked, and t^2 a raised 2.
// A character that has no form here, such as a kanji, becomes a few strokes.
func (h *Hand) Write(page Page, box printed.Rect, text string) {
	f := h.inMillimetres(h.layOut(text), h.size*h.between(0.9, 1.1))
	if len(f) == 0 {
		return
	}
	const margin = 0.9
	width, height := fit(f, box.W-2*margin, box.H-2*margin)
	spareX, spareY := box.W-2*margin-width, box.H-2*margin-height
	x, y := margin+min(spareX, 12)*h.between(0.2, 0.8), margin+spareY*h.between(0.25, 0.75)
	if h.rng.Float64() < h.Strays {
		if over := h.between(0.2, 1); h.rng.IntN(2) == 0 && width > 3 {
			x = box.W - width + over
		} else if height > 3 {
			y = box.H - height + over
		}
	}
	h.draw(page, f.shift(box.X+x, box.Y+y))
}

// inMillimetres slants and tilts a laid-out text, and makes its numerals size high.
func (h *Hand) inMillimetres(f figure, size float64) figure {
	slant, tilt := h.slant+h.between(-0.05, 0.05), h.between(-0.02, 0.02)
	return f.apply(func(p point) point { return point{p.x - slant*p.y, p.y + tilt*p.x} }).scale(size/numeral, size/numeral)
}

// fit moves f to the origin, and shrinks it to a width and a height if it is larger. It returns f's size.
func fit(f figure, width, height float64) (float64, float64) {
	low, high := f.bounds()
	w, h := high.x-low.x, high.y-low.y
	scaleY := min(1, max(height, 1)/h, 1.6*max(width, 1)/w) // writing is squeezed before it is made smaller
	scaleX := min(scaleY, max(width, 1)/w)
	f.shift(-low.x, -low.y).scale(scaleX, scaleY)
	return w * scaleX, h * scaleY
}

// Circle draws a ring round an area, such as an option's letter.
func (h *Hand) Circle(page Page, round printed.Rect) {
	rx, ry := round.W/2+h.between(0.6, 1.4), round.H/2+h.between(0.5, 1)
	start, turns := h.between(0, 2*math.Pi), h.between(0.95, 1.2)
	var ring stroke
	for i := range 13 {
		sin, cos := math.Sincos(start + 2*math.Pi*turns*float64(i)/12)
		ring = append(ring, point{rx * cos, ry * sin})
	}
	h.draw(page, h.shaken(figure{ring}).shift(round.X+round.W/2, round.Y+round.H/2))
}

// Sentence writes words from the top of an area, in lines 7.5 mm apart, and leaves out those that it has no room for.
func (h *Hand) Sentence(page Page, area printed.Rect, text string) {
	const spacing, margin = 7.5, 1.5
	size := min(h.size, 4)
	x, line := margin, min(spacing, area.H)
	for word := range strings.FieldsSeq(text) {
		f := h.inMillimetres(h.row([]rune(word)), size)
		low, high := f.bounds()
		if x > margin && x+high.x-low.x > area.W-margin {
			x, line = margin, line+spacing
		}
		if line > area.H+1 {
			return
		}
		squeeze := min(1, (area.W-2*margin)/(high.x-low.x))
		h.draw(page, f.shift(-low.x, 0).scale(squeeze, 1).shift(area.X+x, area.Y+line-size-1.4))
		x += high.x - low.x + size*h.between(0.6, 0.9)
	}
}

// Draw sketches a triangle and an arrow in an area.
func (h *Hand) Draw(page Page, area printed.Rect) {
	somewhere := func(x, y float64) point {
		return point{area.X + area.W*(x+h.between(-0.1, 0.1)), area.Y + area.H*(y+h.between(-0.1, 0.1))}
	}
	a, b, c := somewhere(0.25, 0.7), somewhere(0.55, 0.7), somewhere(0.3, 0.3)
	tail, tip := somewhere(0.5, 0.5), somewhere(0.8, 0.25)
	barb := func(turn float64) point {
		sin, cos := math.Sincos(math.Atan2(tail.y-tip.y, tail.x-tip.x) + turn)
		return point{tip.x + 2.5*cos, tip.y + 2.5*sin}
	}
	h.draw(page, h.shaken(figure{{a, b, b, c, c, a}, {tail, tip}, {barb(0.5), tip, tip, barb(-0.5)}}))
}
