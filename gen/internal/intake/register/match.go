package register

import (
	"image"
	"math"
)

// A search is one way to look for the tiles of a blank page in a roughly straightened scan. Lengths are pixels.
type search struct {
	pixelsPerMM int
	side, reach int
	// rival is how far from the best shift another has to be, to count as a different answer.
	rival                int
	stiffness, tolerance float64 // of the bend that is fitted to what it finds
}

var (
	wideSearch = search{pixelsPerMM: 2, side: 44, reach: 13, rival: 3, stiffness: 0.2, tolerance: 0.8}
	fineSearch = search{pixelsPerMM: 4, side: 56, reach: 5, rival: 3, stiffness: 0.1, tolerance: 0.3}
)

// A tile is a square of a blank page that has enough printed on it to be found again.
type tile struct {
	area        image.Rectangle
	centre      vec // of its ink, in millimetres
	dots        []dot
	sum, spread float64 // of its darkness: Σb, and Σ(b − mean)²
}

type dot struct{ x, y, darkness int32 }

func (s search) tiles(dark *image.Gray) (tiles []tile) {
	const faintest = 24
	for top := 0; top < dark.Rect.Dy(); top += s.side {
		for left := 0; left < dark.Rect.Dx(); left += s.side {
			t := tile{area: image.Rect(left, top, left+s.side, top+s.side).Intersect(dark.Rect)}
			for y := top; y < t.area.Max.Y; y++ {
				for x, v := range row(dark, y)[left:t.area.Max.X] {
					if v >= faintest {
						t.dots = append(t.dots, dot{int32(left + x), int32(y), int32(v)})
						t.sum, t.spread = t.sum+float64(v), t.spread+float64(v)*float64(v)
						t.centre = t.centre.Add(at(float64(left+x)+0.5, float64(y)+0.5).Scale(float64(v)))
					}
				}
			}
			// Less than a square millimetre of black is too easily found in the wrong place.
			if t.spread -= t.sum * t.sum / float64(t.area.Dx()*t.area.Dy()); t.sum > 255*float64(s.pixelsPerMM*s.pixelsPerMM) && t.spread > 0 {
				t.centre = t.centre.Scale(1 / (t.sum * float64(s.pixelsPerMM)))
				tiles = append(tiles, t)
			}
		}
	}
	return tiles
}

// totals are sums over all pixels above and left of a point. They may overflow, but their differences over a tile do not.
type totals struct {
	stride        int
	sums, squares []uint32
}

func totalsOf(g *image.Gray) totals {
	stride := g.Rect.Dx() + 1
	t := totals{stride, make([]uint32, stride*(g.Rect.Dy()+1)), make([]uint32, stride*(g.Rect.Dy()+1))}
	for y := range g.Rect.Dy() {
		var sum, squares uint32
		for x, v := range row(g, y) {
			sum, squares = sum+uint32(v), squares+uint32(v)*uint32(v)
			i := y*stride + x + 1
			t.sums[i+stride], t.squares[i+stride] = t.sums[i]+sum, t.squares[i]+squares
		}
	}
	return t
}

func (t totals) over(r image.Rectangle) (sum, squares float64) {
	a, b, c, d := r.Min.Y*t.stride+r.Min.X, r.Min.Y*t.stride+r.Max.X, r.Max.Y*t.stride+r.Min.X, r.Max.Y*t.stride+r.Max.X
	return float64(t.sums[d] - t.sums[b] - t.sums[c] + t.sums[a]), float64(t.squares[d] - t.squares[b] - t.squares[c] + t.squares[a])
}

// correlate returns the normalized cross-correlation of a tile at each shift, row by row.
// The scan has a margin as wide as the search's reach.
func (s search) correlate(t tile, scan *image.Gray, all totals) []float64 {
	n := 2*s.reach + 1
	products := make([]int32, n*n)
	for dy := range n {
		line := products[dy*n:][:n]
		for _, d := range t.dots {
			for dx, v := range scan.Pix[(int(d.y)+dy)*scan.Stride+int(d.x):][:len(line)] {
				line[dx] += d.darkness * int32(v)
			}
		}
	}
	pixels := float64(t.area.Dx() * t.area.Dy())
	scores := make([]float64, n*n)
	for i, product := range products {
		sum, squares := all.over(t.area.Add(image.Pt(i%n, i/n)))
		const noise = 4 // so that bare paper resembles nothing
		scores[i] = (float64(product) - t.sum*sum/pixels) / math.Sqrt(t.spread*(squares-sum*sum/pixels+noise*noise*pixels))
	}
	return scores
}

// find returns where a tile matches best, in millimetres from where it was expected. It is false if it matches nowhere.
func (s search) find(t tile, scan *image.Gray, all totals) (clue, bool) {
	const (
		leastScore = 0.4
		sureLead   = 0.2
	)
	scores, n, peak := s.correlate(t, scan, all), 2*s.reach+1, 0
	for i, score := range scores {
		if score > scores[peak] {
			peak = i
		}
	}
	if scores[peak] < leastScore {
		return clue{}, false
	}
	c := clue{place: t.centre}
	for axis, step := range []int{1, n} {
		own, rival := peak/step%n, 0.0
		if own == 0 || own == n-1 {
			continue // the true peak may be out of reach
		}
		for i, score := range scores {
			if gap := i/step%n - own; gap >= s.rival || gap <= -s.rival {
				rival = max(rival, score)
			}
		}
		before, after := scores[peak-step], scores[peak+step]
		between := (after - before) / (2*(2*scores[peak]-before-after) + 1e-9) // the top of a parabola
		c.shift[axis] = (float64(own-s.reach) + between) / float64(s.pixelsPerMM)
		c.weight[axis] = math.Pow(min(1, (scores[peak]-rival)/sureLead)*scores[peak], 2)
	}
	return c, true
}
