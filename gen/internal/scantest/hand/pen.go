package hand

import (
	"image"
	"math"
)

// A Pen is what a hand writes with.
type Pen struct {
	Width    float64 // of its line, in millimetres
	Darkness float64 // from 0 to 1, which is black
	Grain    float64 // the most of that darkness that the paper's roughness takes away, as from a pencil
}

// draw inks a figure that is given in millimetres.
func (h *Hand) draw(page Page, f figure) {
	f.scale(page.PixelsPerMM, page.PixelsPerMM)
	radius := h.Pen.Width * page.PixelsPerMM / 2
	around := func(f figure) image.Rectangle {
		low, high := f.bounds()
		return image.Rect(int(low.x), int(low.y), int(high.x), int(high.y)).Inset(-int(radius) - 2).Intersect(page.Rect)
	}
	for _, s := range f {
		cover := image.NewAlpha(around(figure{s}))
		for i, to := range s {
			from := s[max(i-1, 0)]
			near := around(figure{{from, to}})
			for y := near.Min.Y; y < near.Max.Y; y++ {
				for x := near.Min.X; x < near.Max.X; x++ {
					share := radius + 0.5 - distance(point{float64(x) + 0.5, float64(y) + 0.5}, from, to)
					pixel := &cover.Pix[cover.PixOffset(x, y)]
					*pixel = max(*pixel, uint8(255*min(max(share, 0), 1)))
				}
			}
		}
		pressure := h.Pen.Darkness * h.between(0.92, 1)
		for i, share := range cover.Pix {
			if share > 0 {
				pixel := &page.Pix[page.PixOffset(cover.Rect.Min.X+i%cover.Stride, cover.Rect.Min.Y+i/cover.Stride)]
				*pixel = uint8(float64(*pixel) * (1 - float64(share)/255*pressure*(1-h.Pen.Grain*h.rng.Float64())))
			}
		}
	}
}

// distance returns how far p is from the segment between a and b.
func distance(p, a, b point) float64 {
	dx, dy, t := b.x-a.x, b.y-a.y, 0.0
	if a != b {
		t = min(max(((p.x-a.x)*dx+(p.y-a.y)*dy)/(dx*dx+dy*dy), 0), 1)
	}
	x, y := a.x+t*dx-p.x, a.y+t*dy-p.y
	return math.Sqrt(x*x + y*y)
}
