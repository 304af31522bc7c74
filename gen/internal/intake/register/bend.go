package register

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"example.com/dotcross/gen/internal/printed"
)

// knotGap is the distance between the knots of a bend, in millimetres.
const knotGap = 15

// A bend is how far each point of a page is from where a flat page would have it, in millimetres.
// It comes of curled paper, a lens or a feeder's slipping rollers, and is bilinear between knots.
type bend struct {
	columns, rows int
	shifts        [2][]float64 // of each knot, across and down
}

func flat(f printed.Frame) bend {
	b := bend{columns: int(f.Width/knotGap) + 2, rows: int(f.Height/knotGap) + 2}
	b.shifts = [2][]float64{make([]float64, b.columns*b.rows), make([]float64, b.columns*b.rows)}
	return b
}

// knotsRound returns the four knots round a point, in rising order, and the share of each in it.
func (b *bend) knotsRound(p vec) ([4]int, [4]float64) {
	x, y := p.X/knotGap, p.Y/knotGap
	column, row := min(max(int(x), 0), b.columns-2), min(max(int(y), 0), b.rows-2)
	x, y = x-float64(column), y-float64(row)
	k := row*b.columns + column
	return [4]int{k, k + 1, k + b.columns, k + b.columns + 1}, [4]float64{(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y}
}

func (b *bend) along(axis int, p vec) (shift float64) {
	knots, shares := b.knotsRound(p)
	for i, k := range knots {
		shift += shares[i] * b.shifts[axis][k]
	}
	return shift
}

func (b *bend) apply(p vec) vec { return p.Add(at(b.along(0, p), b.along(1, p))) }

// A clue is a measured shift at one point. A straight line shows a shift only across itself, so each axis has its own weight.
type clue struct {
	place         vec
	shift, weight [2]float64
}

// fit makes b the thin plate that best follows the clues. Those that stay further from it than the tolerance come to count for little.
func (b *bend) fit(clues []clue, stiffness, tolerance float64) {
	n, band := b.columns*b.rows, 2*b.columns
	plate := make([]float64, n*(band+1))
	penalise := func(sums []float64, weight float64, knots []int, shares []float64) {
		for i, k := range knots {
			for j := i; j < len(knots); j++ {
				sums[k*(band+1)+knots[j]-k] += weight * shares[i] * shares[j]
			}
		}
	}
	for k := range n {
		right, below := b.columns-1-k%b.columns, b.rows-1-k/b.columns
		penalise(plate, 1e-5, []int{k}, []float64{1}) // with too few clues, it stays flat
		if right >= 2 {
			penalise(plate, stiffness, []int{k, k + 1, k + 2}, []float64{1, -2, 1})
		}
		if below >= 2 {
			penalise(plate, stiffness, []int{k, k + b.columns, k + band}, []float64{1, -2, 1})
		}
		if right >= 1 && below >= 1 {
			penalise(plate, 2*stiffness, []int{k, k + 1, k + b.columns, k + b.columns + 1}, []float64{1, -1, -1, 1})
		}
	}
	sums := make([]float64, len(plate))
	var factors mat.BandCholesky
	for axis := range b.shifts {
		// A soft plate would wrap itself round a false clue, so the first rounds are stiffer and more tolerant.
		for _, ease := range []float64{6, 3, 1.5, 1} {
			copy(sums, plate)
			pulls := make([]float64, n)
			for _, c := range clues {
				off := (b.along(axis, c.place) - c.shift[axis]) / (tolerance * ease)
				weight := c.weight[axis] / (ease * math.Pow(1+off*off, 1.5))
				knots, shares := b.knotsRound(c.place)
				penalise(sums, weight, knots[:], shares[:])
				for i, k := range knots {
					pulls[k] += weight * shares[i] * c.shift[axis]
				}
			}
			if factors.Factorize(mat.NewSymBandDense(n, band, sums)) {
				_ = factors.SolveVecTo(mat.NewVecDense(n, b.shifts[axis]), mat.NewVecDense(n, pulls)) // it only warns of rounding
			}
		}
	}
}
