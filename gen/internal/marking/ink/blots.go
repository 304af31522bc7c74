package ink

import (
	"image"
	"math"
)

// Sizes on paper, in pixels.
const (
	bridge      = 2                  // a pencil line in a 1-bit scan has gaps, and is joined across those this wide
	wideBridge  = 5                  // or this wide, before a box is called empty
	speckSize   = 0.9 * PixelsPerMM  // a blot that is no longer than this is a speck,
	pointSize   = 0.3 * PixelsPerMM  // but one of this size may be a decimal point,
	pointReach  = 1.0 * PixelsPerMM  // if it is this near to the strokes
	borderBand  = 0.75 * PixelsPerMM // remnants of the border lie this near to the picture's edge
	borderWidth = 0.5 * PixelsPerMM  // and are no thicker than this
)

// faintest is the least that writing is darker than clean paper, in grey levels.
const faintest = 22

// darkness says how much darker than the paper each pixel of a picture is, row by row.
type darkness struct {
	width, height int
	levels        []uint8
	threshold     uint8 // a pixel of this level or more stands out from the paper's grain
}

func darknessOf(picture *image.Gray) darkness {
	d := darkness{width: picture.Rect.Dx(), height: picture.Rect.Dy()}
	d.levels = make([]uint8, 0, d.width*d.height)
	var histogram [256]int
	for y := range d.height {
		d.levels = append(d.levels, picture.Pix[y*picture.Stride:][:d.width]...)
	}
	for _, grey := range d.levels {
		histogram[grey]++
	}
	// The lighter half of a box is paper, so its spread is the grain's: from the median to the
	// 84th percentile is one standard deviation. The limits are for a box that has been blacked out.
	paper := max(percentile(&histogram, 0.5), 160)
	grain := max(percentile(&histogram, 0.84)-paper, 0)
	d.threshold = uint8(min(max(faintest, 4*grain), 60))
	for i, grey := range d.levels {
		d.levels[i] = uint8(max(paper-int(grey), 0))
	}
	return d
}

func percentile(histogram *[256]int, share float64) int {
	total := 0
	for _, n := range histogram {
		total += n
	}
	left := int(share * float64(total))
	for level, n := range histogram {
		if left -= n; left < 0 {
			return level
		}
	}
	return 255
}

// A blot is dark pixels that touch, or nearly do.
type blot struct {
	pixels []int32 // indexes of darkness.levels
	bounds image.Rectangle
}

func (b blot) length() float64 { return math.Hypot(float64(b.bounds.Dx()), float64(b.bounds.Dy())) }

// blots joins dark pixels across gaps of a given width.
func (d darkness) blots(gap int) (blots []blot) {
	taken := make([]bool, len(d.levels))
	for start, level := range d.levels {
		if level < d.threshold || taken[start] {
			continue
		}
		taken[start] = true
		b := blot{pixels: []int32{int32(start)}}
		for next := 0; next < len(b.pixels); next++ {
			x, y := d.place(b.pixels[next])
			b.bounds = b.bounds.Union(image.Rect(x, y, x+1, y+1))
			for row := max(y-gap-1, 0); row <= min(y+gap+1, d.height-1); row++ {
				for i := row*d.width + max(x-gap-1, 0); i <= row*d.width+min(x+gap+1, d.width-1); i++ {
					if d.levels[i] >= d.threshold && !taken[i] {
						taken[i] = true
						b.pixels = append(b.pixels, int32(i))
					}
				}
			}
		}
		blots = append(blots, b)
	}
	return blots
}

func (d darkness) place(pixel int32) (x, y int) { return int(pixel) % d.width, int(pixel) / d.width }

// writing returns the blots that a hand made, and their bounds: strokes, and the points among them.
func (d darkness) writing(blots []blot) (kept []blot, bounds image.Rectangle) {
	var points []blot
	for _, b := range blots {
		switch {
		case d.isRemnant(b):
		case b.length() > speckSize:
			kept, bounds = append(kept, b), bounds.Union(b.bounds)
		case b.length() >= pointSize:
			points = append(points, b)
		}
	}
	if kept == nil {
		return nil, bounds
	}
	near := bounds.Inset(-pointReach)
	for _, b := range points {
		if b.bounds.Overlaps(near) {
			kept, bounds = append(kept, b), bounds.Union(b.bounds)
		}
	}
	return kept, bounds
}

// isRemnant reports whether a blot keeps to the picture's edges, as the printed border does.
func (d darkness) isRemnant(b blot) bool {
	inside := image.Rect(0, 0, d.width, d.height).Inset(borderBand)
	for _, pixel := range b.pixels {
		if image.Pt(d.place(pixel)).In(inside) {
			return false
		}
	}
	return float64(len(b.pixels)) <= borderWidth*float64(b.bounds.Dx()+b.bounds.Dy())
}
