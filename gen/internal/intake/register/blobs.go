package register

import (
	"image"
	"math"
)

// A run is pixels side by side in a row, from left to before right.
type run struct{ y, left, right, blob int32 }

// runsOf returns the runs of pixels that reach a level, and the number of blobs. Runs that touch, if only by a corner, are of one blob.
func runsOf(g *image.Gray, level uint8) (runs []run, count int) {
	// At first a run's blob is an earlier run that it is joined to, or itself.
	root := func(i int32) int32 {
		for runs[i].blob != i {
			runs[i].blob = runs[runs[i].blob].blob
			i = runs[i].blob
		}
		return i
	}
	above := 0
	for y := range g.Rect.Dy() {
		pixels, first := row(g, y), len(runs)
		for x := 0; x < len(pixels); x++ {
			if pixels[x] < level {
				continue
			}
			own := int32(len(runs))
			r := run{y: int32(y), left: int32(x), blob: own}
			for x < len(pixels) && pixels[x] >= level {
				x++
			}
			r.right = int32(x)
			runs = append(runs, r)
			for above < first && runs[above].right < r.left {
				above++
			}
			for i := above; i < first && runs[i].left <= r.right; i++ {
				a, b := root(int32(i)), root(own)
				runs[max(a, b)].blob = min(a, b)
			}
		}
		above = first
	}
	for i := range runs {
		if earlier := runs[i].blob; earlier == int32(i) {
			runs[i].blob = int32(count)
			count++
		} else {
			runs[i].blob = runs[earlier].blob
		}
	}
	return runs, count
}

// A blob is a patch of dark pixels that touch.
type blob struct {
	area              float64
	centre            vec
	xx, xy, yy        float64 // the covariance of its points
	nearest, farthest int32   // of its pixels from the picture's edge
}

// blobsOf returns the blobs that have at least so many pixels.
func blobsOf(g *image.Gray, level uint8, least int) []blob {
	runs, count := runsOf(g, level)
	places := make([]int32, count) // first each blob's area, then its place among those that are kept
	for _, r := range runs {
		places[r.blob] += r.right - r.left
	}
	var blobs []blob
	for i, area := range places {
		if places[i] = -1; int(area) >= least {
			places[i] = int32(len(blobs))
			blobs = append(blobs, blob{area: float64(area), nearest: math.MaxInt32})
		}
	}
	for _, r := range runs {
		if places[r.blob] < 0 {
			continue
		}
		b := &blobs[places[r.blob]]
		n, x, y := float64(r.right-r.left), float64(r.left+r.right)/2, float64(r.y)+0.5
		w, fromEnds := int32(g.Rect.Dx()), min(r.y, int32(g.Rect.Dy())-1-r.y)
		b.nearest, b.farthest = min(b.nearest, fromEnds, r.left, w-r.right), max(b.farthest, min(fromEnds, r.right-1, w-1-r.left))
		share := n / b.area
		b.centre = b.centre.Add(at(x, y).Scale(share))
		b.xx, b.xy, b.yy = b.xx+share*(x*x+n*n/12), b.xy+share*x*y, b.yy+share*(y*y+1.0/12)
	}
	for i := range blobs {
		b := &blobs[i]
		b.xx, b.xy, b.yy = b.xx-b.centre.X*b.centre.X, b.xy-b.centre.X*b.centre.Y, b.yy-b.centre.Y*b.centre.Y
	}
	return blobs
}

// spread is the blob's standard deviation along an axis, as the geometric mean of its longest and shortest.
func (b blob) spread() float64 { return math.Pow(b.xx*b.yy-b.xy*b.xy, 0.25) }

// solidity is 1 for a filled ellipse, 3/π for a filled parallelogram, and less for what is hollow or ragged.
func (b blob) solidity() float64 { return b.area / (4 * math.Pi * b.spread() * b.spread()) }

// squat reports whether the blob is less than about twice as long as it is wide.
func (b blob) squat() bool { return b.xx+b.yy < 2.5*b.spread()*b.spread() }

// radius is that of a disc with the blob's area.
func (b blob) radius() float64 { return math.Sqrt(b.area / math.Pi) }
