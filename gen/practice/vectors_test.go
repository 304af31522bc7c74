package practice

import (
	"math"
	"strings"
	"testing"

	"example.com/dotcross/internal/courselang"
	"example.com/dotcross/mathkit"
)

// expectAdvice checks that the stub has not started, that right passes, and
// that each wrong function is drawn and told what its key says.
func expectAdvice[In, Out any](t *testing.T, tr trial[In, Out], right func(In) Out, wrong map[string]func(In) Out) {
	t.Helper()
	t.Setenv(courselang.Env, "en")
	expect := func(student func(In) Out, want string, drawn bool) {
		t.Helper()
		if o := tr.run(student); !strings.Contains(o.text, want) || (o.picture != nil) != drawn {
			t.Errorf("want %q and drawn = %v; got drawn = %v and\n%s", want, drawn, o.picture != nil, o.text)
		}
	}
	expect(func(In) (zero Out) { return zero }, "Not started", false)
	expect(right, "**Right**", false)
	for advice, student := range wrong {
		expect(student, advice, true)
	}
}

func TestDistance(t *testing.T) {
	type segment = mathkit.Segment
	bySides := func(f func(dx, dy float64) float64) func(segment) float64 {
		return func(s segment) float64 { return f(s.B.X-s.A.X, s.B.Y-s.A.Y) }
	}
	expectAdvice(t, distanceTrial(), bySides(func(dx, dy float64) float64 { return math.Sqrt(dx*dx + dy*dy) }), map[string]func(segment) float64{
		"Take its root":    bySides(func(dx, dy float64) float64 { return dx*dx + dy*dy }),
		"round the corner": bySides(func(dx, dy float64) float64 { return math.Abs(dx) + math.Abs(dy) }),
		"The straight way": bySides(func(dx, dy float64) float64 { return dx + dy }),
		"Subtract first":   func(s segment) float64 { return math.Hypot(s.A.X+s.B.X, s.A.Y+s.B.Y) },
		"is the origin":    func(s segment) float64 { return math.Hypot(s.B.X, s.B.Y) },
	})
}

func TestCirclesHit(t *testing.T) {
	by := func(f func(x, y, r, s float64) bool) func(circlePair) bool {
		return func(p circlePair) bool {
			return f(p.a.Center.X-p.b.Center.X, p.a.Center.Y-p.b.Center.Y, p.a.Radius, p.b.Radius)
		}
	}
	expectAdvice(t, circlesHitTrial(), by(func(x, y, r, s float64) bool { return math.Sqrt(x*x+y*y) < r+s }), map[string]func(circlePair) bool{
		"Touching is not":     by(func(x, y, r, s float64) bool { return x*x+y*y <= (r+s)*(r+s) }),
		"Only one side":       by(func(x, y, r, s float64) bool { return x*x+y*y < r+s }),
		"is squared":          by(func(x, y, r, s float64) bool { return math.Sqrt(x*x+y*y) < (r+s)*(r+s) }),
		"Add the radii first": by(func(x, y, r, s float64) bool { return x*x+y*y < r*r+s*s }),
		"each axis":           by(func(x, y, r, s float64) bool { return math.Abs(x) < r+s && math.Abs(y) < r+s }),
	})
}

func TestClosestPoint(t *testing.T) {
	by := func(share func(dot, lengthSq float64) float64) func(nearness) mathkit.Vec2 {
		return func(n nearness) mathkit.Vec2 {
			x, y := n.B.X-n.A.X, n.B.Y-n.A.Y
			t := share((n.p.X-n.A.X)*x+(n.p.Y-n.A.Y)*y, x*x+y*y)
			return mathkit.V2(n.A.X+t*x, n.A.Y+t*y)
		}
	}
	right := by(func(dot, lengthSq float64) float64 { return max(0, min(1, dot/max(lengthSq, 1e-9))) })
	expectAdvice(t, closestPointTrial(), right, map[string]func(nearness) mathkit.Vec2{
		"endless line":       by(func(dot, lengthSq float64) float64 { return dot / lengthSq }),
		"length **squared**": by(func(dot, lengthSq float64) float64 { return mathkit.Clamp(dot/math.Sqrt(lengthSq), 0, 1) }),
	})
	// NaN cannot be drawn.
	unguarded := by(func(dot, lengthSq float64) float64 { return max(0, min(1, dot/lengthSq)) })
	if got := closestPointTrial().run(unguarded).text; !strings.Contains(got, "divide 0 by 0") {
		t.Errorf("with no guard against a = b, got\n%s", got)
	}
}
