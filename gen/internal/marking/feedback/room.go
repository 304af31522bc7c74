package feedback

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
)

// The sizes of what is written on a page, in millimetres of it, as marked-page.css has them.
const (
	tickHeight, letterWidth = 4.6, 1.7
	signWidth, numberWidth  = 5.5, 4.6
	valueHeight             = 3.6
)

// findRoom puts each tick and each right value where it hides least of the picture, and is nearest to what it is about.
func (p *markedPage) findRoom(picture image.Image) {
	var labels []printed.Rect
	for i := range p.Corrections {
		c := &p.Corrections[i]
		c.Label = cheapest(c.placesAround(), func(label printed.Rect) float64 {
			// What is within the box is the student's, and matters more than what is printed round it.
			cost := inkIn(picture, common(label, grown(c.Area, -0.5))) + inkIn(picture, label)/10 + (label.W*label.H-overlap(label, c.Area))/100
			for _, other := range labels {
				cost += overlap(label, other)
			}
			return cost
		})
		labels = append(labels, c.Label)
	}
	for i := range p.Ticks {
		t := &p.Ticks[i]
		t.Label = cheapest(t.placesAround(), func(label printed.Rect) float64 {
			cost := inkIn(picture, label) + label.W*label.H - overlap(label, printed.Rect{W: p.Frame.Width, H: p.Frame.Height})
			for _, other := range labels {
				cost += overlap(label, other)
			}
			for _, other := range p.Ticks {
				if other.Area != t.Area { // in or right beside another answer, it would seem to be that one's
					cost += overlap(grown(label, 1), other.Area) / 3
				}
			}
			return cost + overlap(label, t.Area)/20
		})
		labels = append(labels, t.Label)
	}
}

// placesAround returns where a right value could go: in a corner of its box or, if it is long, across its edge.
func (c correction) placesAround() []printed.Rect {
	const short, inside = 3, 0.6 // letters, and millimetres
	w, a := 1.4+letterWidth*float64(c.letters), c.Area
	places := corners(a, w, valueHeight)
	if c.letters > short {
		places = append(places, printed.Rect{X: a.X + a.W - w, Y: a.Y + a.H - inside, W: w, H: valueHeight}, printed.Rect{X: a.X + a.W - w, Y: a.Y + inside - valueHeight, W: w, H: valueHeight},
			printed.Rect{X: a.X + a.W - inside, Y: a.Y + a.H - valueHeight, W: w, H: valueHeight})
	}
	return places
}

// placesAround returns where a tick could go, the most usual first: beside its answer, above, below and within it.
func (t tick) placesAround() []printed.Rect {
	const gap, h = 0.3, tickHeight
	w, a := 1.5, t.Area
	if t.Max > 0 {
		w += signWidth + letterWidth*float64(utf8.RuneCountInString(t.Points()))
	}
	if t.Note > 0 {
		w += numberWidth
	}
	right, left, foot := a.X+a.W, a.X-w-gap, a.Y+a.H
	var places []printed.Rect
	for _, at := range []printed.Point{
		{X: right + gap, Y: a.Y}, {X: right + 1.5, Y: a.Y}, {X: right - w, Y: a.Y - h - gap}, {X: right + 1.5, Y: a.Y + (a.H-h)/2}, {X: right + 1.5, Y: foot - h},
		{X: right - w, Y: foot + gap}, {X: left, Y: a.Y}, {X: a.X, Y: a.Y - h - gap}, {X: a.X, Y: foot + gap}, {X: left, Y: foot - h},
		{X: right - w, Y: a.Y - h/2}, {X: right - w/2, Y: a.Y - h/2}, {X: right - w, Y: foot - h/2},
	} {
		places = append(places, printed.Rect{X: at.X, Y: at.Y, W: w, H: h})
	}
	return append(places, corners(a, w, h)...)
}

// typesetLetters returns the width of a value in letters. Maths gives more room to a root, and to a sign between terms.
func typesetLetters(v answer.Value) int {
	text := strings.ReplaceAll(answer.Pretty(v), " ", "")
	terms := strings.TrimLeft(text, "(−")
	return utf8.RuneCountInString(text) + strings.Count(terms, "+") + strings.Count(terms, "−") + strings.Count(terms, "√")
}

// corners returns an area of the given size in each corner of r, inside its border.
func corners(r printed.Rect, w, h float64) []printed.Rect {
	const border = 0.5
	left, right, top, foot := r.X+border, r.X+r.W-w-border, r.Y+border, r.Y+r.H-h-border
	return []printed.Rect{{X: right, Y: foot, W: w, H: h}, {X: right, Y: top, W: w, H: h}, {X: left, Y: foot, W: w, H: h}, {X: left, Y: top, W: w, H: h}}
}

// cheapest returns the place that costs least. An earlier one wins unless a later one is clearly better.
func cheapest(places []printed.Rect, cost func(printed.Rect) float64) printed.Rect {
	const clearly = 0.3 // square millimetres of ink
	best, least := places[0], cost(places[0])
	for _, place := range places[1:] {
		if c := cost(place); c < least-clearly {
			best, least = place, c
		}
	}
	return best
}

// inkIn returns how many square millimetres of an area of a straightened picture are dark.
func inkIn(picture image.Image, r printed.Rect) float64 {
	area, dark := stack.Pixels(r, 0).Intersect(picture.Bounds()), 0
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y < 160 {
				dark++
			}
		}
	}
	return float64(dark) / (stack.PixelsPerMM * stack.PixelsPerMM)
}

func grown(r printed.Rect, by float64) printed.Rect {
	return printed.Rect{X: r.X - by, Y: r.Y - by, W: r.W + 2*by, H: r.H + 2*by}
}

// common returns the part that two areas share, which may be empty.
func common(a, b printed.Rect) printed.Rect {
	x, y := max(a.X, b.X), max(a.Y, b.Y)
	return printed.Rect{X: x, Y: y, W: max(0, min(a.X+a.W, b.X+b.W)-x), H: max(0, min(a.Y+a.H, b.Y+b.H)-y)}
}

// overlap returns how many square millimetres two areas share.
func overlap(a, b printed.Rect) float64 {
	r := common(a, b)
	return r.W * r.H
}
