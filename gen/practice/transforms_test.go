package practice

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

// The functions here multiply matrices written out by hand, as a student's would.

func rowMove(x, y float64) mathkit.Mat3 { return mathkit.Mat3{{1, 0, 0}, {0, 1, 0}, {x, y, 1}} }

func rowTurn(radians float64) mathkit.Mat3 {
	s, c := math.Sincos(radians)
	return mathkit.Mat3{{c, s, 0}, {-s, c, 0}, {0, 0, 1}}
}

// tryMatrices runs each function through the trial. The one named "" is right,
// and each of the others is named after the advice that it should get.
func tryMatrices[In, Out any](t *testing.T, exercise trial[In, Out], functions map[string]func(In) Out) {
	t.Helper()
	if o := exercise.run(func(In) (zero Out) { return zero }); o.text != say("not-started") {
		t.Errorf("the stub gets %q", o.text)
	}
	for advice, f := range functions {
		o := exercise.run(f)
		if advice == "" {
			if o.text != say("passes", strconv.Itoa(len(exercise.cases))) {
				t.Errorf("a right function gets %q", o.text)
			}
		} else if !strings.HasSuffix(o.text, transformWord(advice)) || o.picture == nil {
			t.Errorf("%s gets %q, and the picture %v", advice, o.text, o.picture)
		}
	}
}

func TestTurnAbout(t *testing.T) {
	product := func(f func(out, turn, back mathkit.Mat3) mathkit.Mat3) func(hinge) mathkit.Mat3 {
		return func(h hinge) mathkit.Mat3 {
			return f(rowMove(-h.pivot.X, -h.pivot.Y), rowTurn(h.angle.Radians()), rowMove(h.pivot.X, h.pivot.Y))
		}
	}
	type m = mathkit.Mat3
	tryMatrices(t, turnAboutTrial(), map[string]func(hinge) m{
		"":              product(func(out, turn, back m) m { return out.Mul(turn).Mul(back) }),
		"no-pivot":      product(func(_, turn, _ m) m { return turn }),
		"moves-swapped": product(func(out, turn, back m) m { return back.Mul(turn).Mul(out) }),
		"no-move-back":  product(func(out, turn, _ m) m { return out.Mul(turn) }),
		"no-move-out":   product(func(_, turn, back m) m { return turn.Mul(back) }),
		"backwards":     product(func(out, turn, back m) m { return out.Mul(turn.Transpose()).Mul(back) }),
		"columns":       product(func(out, turn, back m) m { return back.Transpose().Mul(turn.Transpose()).Mul(out.Transpose()) }),
	})
}

func TestWorldMatrix(t *testing.T) {
	type m = mathkit.Mat4
	diagonal := func(x, y, z float64) m { return m{{x, 0, 0, 0}, {0, y, 0, 0}, {0, 0, z, 0}, {0, 0, 0, 1}} }
	half := diagonal(-1, 1, -1)
	product := func(f func(s, r, t m) m) func(placement) m {
		return func(p placement) m {
			s, c := math.Sincos(p.yaw.Radians())
			return f(diagonal(p.size.X, p.size.Y, p.size.Z),
				m{{c, 0, -s, 0}, {0, 1, 0, 0}, {s, 0, c, 0}, {0, 0, 0, 1}},
				m{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}, {p.position.X, p.position.Y, p.position.Z, 1}})
		}
	}
	tryMatrices(t, worldMatrixTrial(), map[string]func(placement) m{
		"":                product(func(s, r, t m) m { return half.Mul(s).Mul(r).Mul(t) }),
		"tail-first":      product(func(s, r, t m) m { return s.Mul(r).Mul(t) }),
		"mirrored":        product(func(s, r, t m) m { return diagonal(1, 1, -1).Mul(s).Mul(r).Mul(t) }),
		"half-turn-last":  product(func(s, r, t m) m { return s.Mul(r).Mul(t).Mul(half) }),
		"move-first":      product(func(s, r, t m) m { return t.Mul(r).Mul(s).Mul(half) }),
		"turn-then-scale": product(func(s, r, t m) m { return half.Mul(r).Mul(s).Mul(t) }),
		"backwards":       product(func(s, r, t m) m { return half.Mul(s).Mul(r.Transpose()).Mul(t) }),
		"columns":         product(func(s, r, t m) m { return half.Mul(s).Mul(r).Mul(t).Transpose() }),
	})
}

func TestWindmillWorld(t *testing.T) {
	type m = mathkit.Mat3
	const degree = math.Pi / 180
	atRates := func(spin, sway float64, f func(parent, attach, spin m) m) func(int) m {
		return func(frame int) m {
			n := float64(frame)
			return f(rowMove(3*math.Sin(sway*n), 0).Transpose(), rowMove(0, 4).Transpose(), rowTurn(spin*n).Transpose())
		}
	}
	product := func(f func(parent, attach, spin m) m) func(int) m { return atRates(8*degree, 2*degree, f) }
	right := func(parent, attach, spin m) m { return parent.Mul(attach).Mul(spin) }
	tryMatrices(t, windmillTrial(), map[string]func(int) m{
		"":              product(right),
		"no-parent":     product(func(_, attach, spin m) m { return attach.Mul(spin) }),
		"no-attach":     product(func(parent, _, spin m) m { return parent.Mul(spin) }),
		"orbit":         product(func(parent, attach, spin m) m { return parent.Mul(spin).Mul(attach) }),
		"parent-first":  product(func(parent, attach, spin m) m { return attach.Mul(spin).Mul(parent) }),
		"spin-last":     product(func(parent, attach, spin m) m { return spin.Mul(attach).Mul(parent) }),
		"backwards":     product(func(parent, attach, spin m) m { return right(parent, attach, spin.Transpose()) }),
		"rows":          product(func(parent, attach, spin m) m { return right(parent, attach, spin).Transpose() }),
		"radians":       atRates(8*degree, 2, right),
		"rates-swapped": atRates(2*degree, 8*degree, right),
	})
}

func TestMatrixLine(t *testing.T) {
	if got, want := matrixLine(rowMove(-2.5, 10)), "[1 0 0; 0 1 0; -2.5 10 1]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
