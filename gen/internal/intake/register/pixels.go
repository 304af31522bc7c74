package register

import (
	"image"
	"math"
	"slices"
)

// All pictures here have bounds that start at (0, 0).

func newGrey(width, height int) *image.Gray { return image.NewGray(image.Rect(0, 0, width, height)) }

func row(g *image.Gray, y int) []uint8 { return g.Pix[y*g.Stride:][:g.Rect.Max.X] }

// reduce returns a picture whose pixels are each the mean of a square of k by k. It drops what is left over at the edges.
func reduce(g *image.Gray, k int) *image.Gray {
	if k = min(k, g.Rect.Dx(), g.Rect.Dy()); k <= 1 {
		return g
	}
	small := newGrey(g.Rect.Dx()/k, g.Rect.Dy()/k)
	columns := make([]uint32, small.Rect.Dx()*k)
	share := 1 << 24 / uint32(k*k)
	for y := range small.Rect.Dy() {
		clear(columns)
		for dy := range k {
			for x, v := range row(g, y*k+dy)[:len(columns)] {
				columns[x] += uint32(v)
			}
		}
		out := row(small, y)
		for x := range out {
			var sum uint32
			for _, v := range columns[x*k:][:k] {
				sum += v
			}
			out[x] = uint8((sum*share + 1<<23) >> 24)
		}
	}
	return small
}

// brightest gives each pixel the highest value within a square of the radius.
func brightest(g *image.Gray, radius int) *image.Gray {
	w, h := g.Rect.Dx(), g.Rect.Dy()
	out, tall := newGrey(w, h), make([]uint8, w+2*radius)
	for y := range h {
		clear(tall)
		for other := max(0, y-radius); other <= min(h-1, y+radius); other++ {
			raise(tall[radius:], row(g, other))
		}
		for dx := range 2*radius + 1 {
			raise(row(out, y), tall[dx:][:w])
		}
	}
	return out
}

func raise(values, to []uint8) {
	values = values[:len(to)]
	for i, v := range to {
		values[i] = uint8(max(uint32(values[i]), uint32(v)))
	}
}

func inverted(g *image.Gray) *image.Gray {
	out := newGrey(g.Rect.Dx(), g.Rect.Dy())
	for y := range g.Rect.Dy() {
		to := row(out, y)
		for x, v := range row(g, y) {
			to[x] = ^v
		}
	}
	return out
}

// quantile returns the level that the given share of a picture's pixels do not exceed.
func quantile(g *image.Gray, share float64) uint8 {
	var counts [256]int
	for y := range g.Rect.Dy() {
		for _, v := range row(g, y) {
			counts[v]++
		}
	}
	left := share * float64(g.Rect.Dx()*g.Rect.Dy())
	return uint8(slices.IndexFunc(counts[:], func(n int) bool {
		left -= float64(n)
		return left <= 0
	}))
}

// paperBlock is the side, in pixels, of the squares in which the paper's brightness is judged.
const paperBlock = 8

// paperOf returns how bright the bare paper is in each block. It takes away all that is dark
// and narrower than twice the reach, in pixels, and keeps the edges of shadows where they are.
func paperOf(g *image.Gray, reach int) *image.Gray {
	radius := max(1, reach/paperBlock)
	return inverted(brightest(inverted(brightest(reduce(g, paperBlock), radius)), radius))
}

// darkness returns how much of the paper's light each pixel lacks, from 0 to 255.
// A block of paper covers so many of g's pixels.
func darkness(g, paper *image.Gray, block float64) *image.Gray {
	const dimmest = 24 // below this, noise would pass for ink
	w, h := g.Rect.Dx(), g.Rect.Dy()
	between := func(i, n int) (first int, weight uint32) {
		place := min(max((float64(i)+0.5)/block-0.5, 0), float64(n-1))
		return int(place), uint32(256 * (place - math.Floor(place)))
	}
	firsts, weights := make([]int, w), make([]uint32, w)
	for x := range w {
		firsts[x], weights[x] = between(x, paper.Rect.Dx())
	}
	out, gains := newGrey(w, h), make([]uint32, paper.Rect.Dx()+1)
	for y := range h {
		first, weight := between(y, paper.Rect.Dy())
		below := row(paper, min(first+1, paper.Rect.Dy()-1))
		for i, v := range row(paper, first) {
			gains[i] = 255 << 16 / max(dimmest<<8, uint32(v)*(256-weight)+uint32(below[i])*weight)
		}
		to := row(out, y)
		for x, v := range row(g, y) {
			gain := gains[firsts[x]]*(256-weights[x]) + gains[firsts[x]+1]*weights[x]
			to[x] = uint8(255 - min(255, (uint32(v)*gain+1<<15)>>16))
		}
	}
	return out
}

// sample returns the level at a point, between pixels. Off the picture it is 0.
func sample(g *image.Gray, p vec) float64 {
	const one = 1 << 16
	if !(math.Abs(p.X) < 1e6 && math.Abs(p.Y) < 1e6) {
		return 0
	}
	var level [1]uint8
	sampleLine(level[:], g, int64((p.X-0.5)*one), int64((p.Y-0.5)*one), 0, 0, 0)
	return float64(level[0])
}

// sampleLine fills out with levels at equal steps from (x, y). Its lengths are in 65,536ths of a pixel, from the first pixel's centre.
func sampleLine(out []uint8, g *image.Gray, x, y, dx, dy int64, outside uint8) {
	lastX, lastY, pix, stride := uint64(g.Rect.Max.X-1), uint64(g.Rect.Max.Y-1), g.Pix, uint64(g.Stride)
	for i := range out {
		if px, py := uint64(x>>16), uint64(y>>16); px < lastX && py < lastY {
			fx, fy, n := int32(x>>8&255), int32(y>>8&255), py*stride+px
			a, b, c, d := int32(pix[n]), int32(pix[n+1]), int32(pix[n+stride]), int32(pix[n+stride+1])
			top, bottom := a<<8+(b-a)*fx, c<<8+(d-c)*fx
			out[i] = uint8((top<<8 + (bottom-top)*fy + 1<<15) >> 16)
		} else {
			out[i] = outside
		}
		x, y = x+dx, y+dy
	}
}

// warp draws a picture of the given size, each point of which is taken from where source says in g.
func warp(g *image.Gray, size image.Point, outside uint8, source func(vec) vec) *image.Gray {
	const step, one = 16, 1 << 16 // source is asked every so many pixels, and is straight between
	out := newGrey(size.X, size.Y)
	knots := func(y int) []vec {
		line := make([]vec, size.X/step+2)
		for i := range line {
			line[i] = source(at(float64(i*step)+0.5, float64(y)+0.5)).Sub(at(0.5, 0.5)).Scale(one)
		}
		return line
	}
	var above []vec
	below := knots(0)
	for y := range size.Y {
		if y%step == 0 {
			above, below = below, knots(y+step)
		}
		t := float64(y%step) / step
		knot := func(i int) (x, y int64) {
			return int64(above[i].X + (below[i].X-above[i].X)*t), int64(above[i].Y + (below[i].Y-above[i].Y)*t)
		}
		x0, y0 := knot(0)
		for x := 0; x < size.X; x += step {
			x1, y1 := knot(x/step + 1)
			sampleLine(row(out, y)[x:min(x+step, size.X)], g, x0, y0, (x1-x0)/step, (y1-y0)/step, outside)
			x0, y0 = x1, y1
		}
	}
	return out
}
