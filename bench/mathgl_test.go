package bench

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"example.com/dotcross/mathkit"
	"github.com/go-gl/mathgl/mgl64"
)

// batch is how many different inputs each side works through in one go. Reading them from memory
// and storing every result keeps the compiler from doing the work in advance, or not at all.
const batch = 64

// A contest is one operation, done on the same inputs by mathkit and by mathgl.
type contest struct {
	name         string
	ours, mathgl func()
	agree        func(i int) bool // about input i, once both have run
}

func toMathgl(m mathkit.Mat4) (g mgl64.Mat4) {
	for i := range 16 {
		g[i] = m[i%4][i/4] // mathgl stores column after column
	}
	return g
}

func contests() []contest {
	var (
		t          [batch]mathkit.Transform3
		a, b, m    [batch]mathkit.Mat4
		p, q       [batch]mathkit.Vec3
		v, w       [batch]mathkit.Vec4
		ga, gb, gm [batch]mgl64.Mat4
		gp, gq     [batch]mgl64.Vec3
		gv, gw     [batch]mgl64.Vec4
		random     = rand.New(rand.NewPCG(1, 2))
		next       = func() float64 { return 1 + random.Float64() }
	)
	for i := range batch {
		turn := mathkit.Euler{Yaw: mathkit.Angle(next()), Pitch: mathkit.Angle(next()), Roll: mathkit.Angle(next())}
		t[i] = mathkit.Scale3(next(), next(), next()).Then(turn.Transform()).Then(mathkit.Translate3(next(), next(), next()))
		a[i], b[i] = t[i].Matrix(mathkit.OpenGL), t[i].Matrix(mathkit.DirectX)
		ga[i], gb[i] = toMathgl(a[i]), toMathgl(b[i])
		gp[i] = mgl64.Vec3{next(), next(), next()}
		gv[i] = gp[i].Vec4(1)
		p[i], v[i] = mathkit.V3(gp[i].Elem()), mathkit.V4(gv[i].Elem())
	}
	sameMatrix := func(i int) bool { return sameNumbers(new(toMathgl(m[i]))[:], gm[i][:]) }
	return []contest{{
		name: "multiply",
		ours: func() {
			for i := range batch {
				m[i] = a[i].Mul(b[i])
			}
		},
		mathgl: func() {
			for i := range batch {
				gm[i] = ga[i].Mul4(gb[i])
			}
		},
		agree: sameMatrix,
	}, {
		name: "inverse",
		ours: func() {
			for i := range batch {
				m[i], _ = a[i].Inverse()
			}
		},
		mathgl: func() {
			for i := range batch {
				gm[i] = ga[i].Inv()
			}
		},
		agree: sameMatrix,
	}, {
		name: "matrix-times-vector",
		ours: func() {
			for i := range batch {
				w[i] = a[i].MulVec(v[i])
			}
		},
		mathgl: func() {
			for i := range batch {
				gw[i] = ga[i].Mul4x1(gv[i])
			}
		},
		agree: func(i int) bool { return sameNumbers([]float64{w[i].X, w[i].Y, w[i].Z, w[i].W}, gw[i][:]) },
	}, {
		name: "point",
		ours: func() {
			for i := range batch {
				q[i] = t[i].Point(p[i])
			}
		},
		mathgl: func() { // without the division by w that mgl64.TransformCoordinate would add
			for i := range batch {
				gq[i] = ga[i].Mul4x1(gp[i].Vec4(1)).Vec3()
			}
		},
		agree: func(i int) bool { return sameNumbers([]float64{q[i].X, q[i].Y, q[i].Z}, gq[i][:]) },
	}}
}

func sameNumbers(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return mathkit.Near(x, y, 1e-12) })
}

func TestMathglDoesTheSameWork(t *testing.T) {
	for _, c := range contests() {
		c.ours()
		c.mathgl()
		for i := range batch {
			if !c.agree(i) {
				t.Errorf("%s: mathkit and mathgl disagree on input %d", c.name, i)
			}
		}
	}
}

// BenchmarkMathgl times the two sides turn and turn about, so that both meet the same load, and
// reports their medians. A "times-as-fast" of 1 or more means that mathkit is at least as fast.
func BenchmarkMathgl(b *testing.B) {
	const repeats = 50
	nanoseconds := func(run func()) float64 {
		start := time.Now()
		for range repeats {
			run()
		}
		return float64(time.Since(start).Nanoseconds()) / (repeats * batch)
	}
	middle := func(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }
	for _, c := range contests() {
		b.Run(c.name, func(b *testing.B) {
			var ours, mathgl []float64
			for b.Loop() {
				ours, mathgl = append(ours, nanoseconds(c.ours)), append(mathgl, nanoseconds(c.mathgl))
			}
			b.ReportMetric(middle(ours), "ns/op")
			b.ReportMetric(middle(mathgl), "mathgl-ns/op")
			b.ReportMetric(middle(mathgl)/middle(ours), "times-as-fast")
			b.ReportMetric(testing.AllocsPerRun(10, c.ours)/batch, "mathkit-allocs/op")
		})
	}
}
