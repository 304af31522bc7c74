package mathkit_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"example.com/dotcross/mathkit"
	"gonum.org/v1/gonum/mat"
)

// A source draws seeded inputs for a property.
type source struct{ *rand.Rand }

func (s source) between(lo, hi float64) float64 { return lo + (hi-lo)*s.Float64() }

func (s source) angle() mathkit.Angle { return mathkit.Angle(s.between(-7, 7)) }

func (s source) v2() mathkit.Vec2 { return s.v3().XY() }

func (s source) v3() mathkit.Vec3 {
	return mathkit.V3(s.between(-9, 9), s.between(-9, 9), s.between(-9, 9))
}

func (s source) factor() float64 { return math.Copysign(s.between(0.2, 4), s.between(-1, 1)) }

func (s source) quat() mathkit.Quat { return sure(mathkit.AxisAngle(s.v3(), s.angle())) }

func (s source) transform2() mathkit.Transform2 {
	return mathkit.Scale(s.factor(), s.factor()).Then(mathkit.Rotate(s.angle())).About(s.v2())
}

func (s source) transform3() mathkit.Transform3 {
	return compose(mathkit.V3(s.factor(), s.factor(), s.factor()), s.quat(), s.v3())
}

// forAll checks a property on many draws. It passes same two values that should agree.
func forAll(t *testing.T, property func(s source, same func(what string, got, want any))) {
	t.Helper()
	s := source{rand.New(rand.NewPCG(1, 2))}
	for draw := range 2000 {
		property(s, func(what string, got, want any) {
			t.Helper()
			g, w := numbers(got), numbers(want)
			agree := len(g) == len(w) && (len(g) > 0 || got == want)
			for i := range min(len(g), len(w)) {
				agree = agree && math.Abs(g[i]-w[i]) <= 1e-8*max(1, math.Abs(w[i]))
			}
			if !agree {
				t.Fatalf("draw %d: %s: got %v, want %v", draw, what, got, want)
			}
		})
	}
}

func TestMatricesAgreeWithGonum(t *testing.T) {
	t.Parallel()
	forAll(t, func(s source, same func(string, any, any)) {
		var m2 mathkit.Mat2
		var m3 mathkit.Mat3
		var m4 mathkit.Mat4
		for i := range 16 {
			m2[i/4%2][i%2], m3[i/4%3][i%4%3], m4[i/4][i%4] = s.factor(), s.factor(), s.factor()
		}
		check := func(m mat.Matrix, det float64, inverse, timesTranspose any) {
			var want mat.Dense
			same("determinant", det, mat.Det(m))
			same("error from gonum", want.Inverse(m), nil)
			same("inverse", inverse, want.RawMatrix().Data)
			want.Mul(m, m.T())
			same("product", timesTranspose, want.RawMatrix().Data)
		}
		check(m2, m2.Det(), sure(m2.Inverse()), m2.Mul(m2.Transpose()))
		check(m3, m3.Det(), sure(m3.Inverse()), m3.Mul(m3.Transpose()))
		check(m4, m4.Det(), sure(m4.Inverse()), m4.Mul(m4.Transpose()))
	})
}

func TestTransformIdentities(t *testing.T) {
	t.Parallel()
	const dx, gl = mathkit.DirectX, mathkit.OpenGL
	forAll(t, func(s source, same func(string, any, any)) {
		a, b, p := s.transform2(), s.transform2(), s.v2()
		same("transposed conventions", a.Matrix(dx), a.Matrix(gl).Transpose())
		same("row form", a.Then(b).Matrix(dx), a.Matrix(dx).Mul(b.Matrix(dx)))
		same("column form", a.Then(b).Matrix(gl), b.Matrix(gl).Mul(a.Matrix(gl)))
		same("point", a.Point(p), mathkit.V3(p.X, p.Y, 1).MulMat(a.Matrix(dx)).XY())
		same("direction", a.Direction(p), a.Matrix(gl).MulVec(mathkit.V3(p.X, p.Y, 0)).XY())
		same("inverse", sure(a.Then(b).Inverse()).Points([]mathkit.Vec2{b.Point(a.Point(p))}), p)
		same("read back", sure(a.Matrix(gl).Transform(gl)), a)
		same("normal", sure(a.Normal(p.Perp())).Dot(a.Direction(p)), 0)
		g := mathkit.Polygon{s.v2(), s.v2(), s.v2()}
		same("area", mathkit.Polygon(a.Points(g)).SignedArea(), a.Det()*g.SignedArea())
		scale, turn, move, _ := a.Decompose()
		same("recomposed", mathkit.Scale(scale.X, scale.Y).Then(mathkit.Rotate(turn)).Then(mathkit.Translate(move.X, move.Y)), a)
	})
	forAll(t, func(s source, same func(string, any, any)) {
		a, b, p := s.transform3(), s.transform3(), s.v3()
		same("transposed conventions", a.Matrix(dx), a.Matrix(gl).Transpose())
		same("row form", a.Then(b).Matrix(dx), a.Matrix(dx).Mul(b.Matrix(dx)))
		same("column form", a.Then(b).Matrix(gl), b.Matrix(gl).Mul(a.Matrix(gl)))
		same("point", a.Point(p), sure(a.Matrix(gl).MulVec(mathkit.V4(p.X, p.Y, p.Z, 1)).Point()))
		same("inverse", sure(a.Then(b).Inverse()).Points([]mathkit.Vec3{b.Point(a.Point(p))}), p)
		same("determinant", a.Det(), mat.Det(a.Matrix(dx)))
		same("pivot stays", s.quat().Transform().About(p).Point(p), p)
		scale, turn, move, _ := a.Decompose()
		same("recomposed", compose(scale, turn, move), a)
	})
}

func TestRotationIdentities(t *testing.T) {
	t.Parallel()
	forAll(t, func(s source, same func(string, any, any)) {
		q, r, a, v, share := s.quat(), s.quat(), s.angle(), s.v3(), s.Float64()
		same("quaternion against matrix", q.Then(r).Transform(), q.Transform().Then(r.Transform()))
		same("about y", sure(mathkit.AxisAngle(mathkit.V3(0, 3, 0), a)).Transform(), mathkit.RotateY(a))
		same("undone", q.Conjugate().Rotate(q.Rotate(v)), v)
		same("through Euler angles", q.Euler().Transform(), q.Transform())
		axis, angle, _ := q.AxisAngle()
		same("through axis and angle", sure(mathkit.AxisAngle(axis, angle)).SameTurn(q, 1e-9), true)
		_, whole, _ := q.Conjugate().Then(r).AxisAngle()
		_, part, _ := q.Conjugate().Then(q.Slerp(r, share)).AxisAngle()
		same("slerp's even rate", part, whole*mathkit.Angle(share))
		locked := mathkit.Euler{Yaw: s.angle(), Pitch: mathkit.Degrees(math.Copysign(90, s.factor())), Roll: a}
		same("gimbal lock", locked.Quat().Euler().Transform(), locked.Transform())
		same("gimbal lock is reported", locked.GimbalLocked() && !q.Euler().GimbalLocked(), true)

		p := s.v2()
		same("complex multiplication", mathkit.FromComplex(p.Complex()*mathkit.Polar(1, a).Complex()), mathkit.Rotate(a).Point(p))
		same("signed angle", sure(p.AngleTo(p.Rotate(a))), math.Remainder(a.Radians(), 2*math.Pi))
		n := s.v3()
		bounced := sure(v.Reflect(n))
		same("bounce", []any{bounced.Len(), bounced.Dot(n), bounced.Cross(n)}, []any{v.Len(), -v.Dot(n), v.Cross(n)})
	})
}

func TestMotionAgainstFormulas(t *testing.T) {
	t.Parallel()
	forAll(t, func(s source, same func(string, any, any)) {
		b, u := mathkit.Bezier{s.v2(), s.v2(), s.v2(), s.v2()}, s.Float64()
		w := 1 - u
		same("Bernstein form", b.Point(u), b[0].Scale(w*w*w).Add(b[1].Scale(3*w*w*u)).Add(b[2].Scale(3*w*u*u)).Add(b[3].Scale(u*u*u)))
		same("last level", b.Levels(u)[3], b.Point(u))
		const h = 1e-5
		same("Bézier velocity", b.Velocity(u), b.Point(u+h).Sub(b.Point(u-h)).Scale(0.5/h))
		sway := mathkit.Harmonic{Amplitude: s.factor(), Rate: s.angle(), Phase: s.angle()}
		same("sway velocity", sway.Velocity(u), (sway.At(u+h)-sway.At(u-h))*0.5/h)

		p := mathkit.Projectile{Position: s.v2(), Velocity: s.v2(), Gravity: mathkit.V2(s.factor(), -9.8)}
		drift := p.Gravity.Scale(0.5 * 2 * 0.1) // ½g·t·dt
		same("explicit Euler", must(p.Simulate(mathkit.ExplicitEuler, 0.1, 20))[20], p.Point(2).Sub(drift))
		same("semi-implicit Euler", must(p.Simulate(mathkit.SemiImplicitEuler, 0.1, 20))[20], p.Point(2).Add(drift))
		same("Verlet", must(p.Simulate(mathkit.VelocityVerlet, 0.1, 20)), must(mathkit.Sample(p.Point, 0, 2, 20)))
		landing, _, _ := p.Landing(-10)
		same("landing", p.Point(landing).Y, -10)
		top, _, _ := p.Apex()
		same("apex", p.VelocityAt(top).Y, min(0, p.Velocity.Y))
	})
}
