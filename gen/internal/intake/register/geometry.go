package register

import (
	"math"

	"gonum.org/v1/gonum/mat"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/mathkit"
)

// A vec is millimetres on a page, or pixels of a picture. Pixel (0, 0) has its centre at (0.5, 0.5).
type vec = mathkit.Vec2

func at(x, y float64) vec { return vec{X: x, Y: y} }

func corners(r printed.Rect) []vec {
	return []vec{at(r.X, r.Y), at(r.X+r.W, r.Y), at(r.X+r.W, r.Y+r.H), at(r.X, r.Y+r.H)}
}

func marks(f printed.Frame) []vec {
	points := make([]vec, len(f.Marks))
	for i, m := range f.Marks {
		points[i] = vec(m)
	}
	return points
}

// A homography takes (x, y) to (h₀x + h₁y + h₂, h₃x + h₄y + h₅) / (h₆x + h₇y + 1): a flat page as a camera sees it.
type homography [8]float64

func (h *homography) apply(p vec) vec {
	w := h[6]*p.X + h[7]*p.Y + 1
	return at((h[0]*p.X+h[1]*p.Y+h[2])/w, (h[3]*p.X+h[4]*p.Y+h[5])/w)
}

// axes returns what becomes of a step right and of a step down from p.
func (h *homography) axes(p vec) (right, down vec) {
	origin := h.apply(p)
	return h.apply(p.Add(at(1, 0))).Sub(origin), h.apply(p.Add(at(0, 1))).Sub(origin)
}

// scale returns how many times longer things are at p. It is NaN if they are mirrored.
func (h *homography) scale(p vec) float64 { return math.Sqrt(vec.Cross(h.axes(p))) }

// through returns the map that takes each point to its image. Two points give
// one that only turns, scales and moves; three give an affine map; four give perspective.
func through(points, images []vec) (h homography, ok bool) {
	if len(points) == 2 {
		square := func(p []vec) []vec { return []vec{p[0], p[1], p[0].Add(at(p[0].Y-p[1].Y, p[1].X-p[0].X))} }
		points, images = square(points), square(images)
	}
	n := 2 * len(points)
	a, b := mat.NewDense(n, n, nil), mat.NewVecDense(n, nil)
	for i, p := range points {
		q := images[i]
		a.SetRow(2*i, []float64{p.X, p.Y, 1, 0, 0, 0, -q.X * p.X, -q.X * p.Y}[:n])
		a.SetRow(2*i+1, []float64{0, 0, 0, p.X, p.Y, 1, -q.Y * p.X, -q.Y * p.Y}[:n])
		b.SetVec(2*i, q.X)
		b.SetVec(2*i+1, q.Y)
	}
	err := mat.NewVecDense(n, h[:n]).SolveVec(a, b)
	return h, err == nil
}

// upright reports whether h shows a frame as a scanner or a camera could: whole, unmirrored and not much squashed.
func (h *homography) upright(f printed.Frame) bool {
	const mostSquash = 1.7
	for _, p := range corners(printed.Rect{W: f.Width, H: f.Height}) {
		right, down := h.axes(p)
		longer := max(right.Dot(right), down.Dot(down))
		if !(h[6]*p.X+h[7]*p.Y+1 > 0.2 && right.Cross(down) > longer/mostSquash) {
			return false
		}
	}
	return true
}
