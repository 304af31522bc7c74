package mathkit_test

import (
	"math"
	"testing"

	"example.com/dotcross/mathkit"
)

// lattice draws from so few points that touching, grazing and collinear cases come up all the time.
func (s source) lattice() mathkit.Vec2 { return mathkit.V2(float64(s.IntN(7)), float64(s.IntN(7))) }

func (s source) box() mathkit.Box {
	corner := s.lattice()
	return mathkit.Box{Min: corner, Max: corner.Add(mathkit.V2(float64(1+s.IntN(3)), float64(1+s.IntN(3))))}
}

func lift(v mathkit.Vec2, z float64) mathkit.Vec3 { return mathkit.V3(v.X, v.Y, z) }

func TestShapeTestsAgreeWithEachOther(t *testing.T) {
	t.Parallel()
	forAll(t, func(s source, same func(string, any, any)) {
		a, b, p := s.box(), s.box(), s.lattice()
		same("boxes as polygons", sure(a.Polygon().Contact(b.Polygon())), a.Contact(b))
		same("point in a box", a.Polygon().Locate(p), a.Locate(p))
		same("bounds", sure(a.Polygon().Bounds()), a)
		same("boxes as blocks", mathkit.Box3{Min: lift(a.Min, 0), Max: lift(a.Max, 2)}.Contact(mathkit.Box3{Min: lift(b.Min, 1), Max: lift(b.Max, 3)}), a.Contact(b))

		tri := mathkit.Triangle{A: s.lattice(), B: s.lattice(), C: s.lattice()}
		same("point in a triangle", tri.Locate(p), tri.Polygon().Locate(p))
		if w, ok := tri.Barycentric(p); ok {
			same("weights", tri.A.Scale(w.X).Add(tri.B.Scale(w.Y)).Add(tri.C.Scale(w.Z)), p)
			hit, met := mathkit.Ray3{Origin: lift(p, 4), Direction: mathkit.V3(0, 0, -2)}.HitTriangle(mathkit.Triangle3{A: lift(tri.A, 0), B: lift(tri.B, 0), C: lift(tri.C, 0)})
			if same("ray at a triangle", met, tri.Locate(p) != mathkit.Outside); met {
				same("where", hit, mathkit.Hit3{T: 2, Distance: 4, Point: lift(p, 0), Normal: mathkit.V3(0, 0, 1)})
			}
		}

		c, nearestSide := mathkit.Circle{Center: p, Radius: float64(1 + s.IntN(3))}, mathkit.Apart
		for _, e := range a.Polygon().Edges() {
			nearestSide = max(nearestSide, c.ContactSegment(e))
		}
		if a.Locate(p) != mathkit.Inside {
			same("circle against a box", c.ContactBox(a), nearestSide)
		}
		d := mathkit.Circle{Center: s.v2(), Radius: 3}
		if move, ok := c.PushOut(d); ok {
			same("pushed out", c.Center.Add(move).Dist(d.Center), c.Radius+3)
		}
	})
}

func TestRaysAgreeWithSegments(t *testing.T) {
	t.Parallel()
	forAll(t, func(s source, same func(string, any, any)) {
		ray := mathkit.Ray{Origin: s.lattice(), Direction: s.lattice().Sub(mathkit.V2(3, 3))}
		if !ray.Valid() {
			return
		}
		long, wall := mathkit.Segment{A: ray.Origin, B: ray.Point(64)}, mathkit.Segment{A: s.lattice(), B: s.lattice()}
		hit, met := ray.HitSegment(wall)
		x, meets := long.Intersect(wall)
		if same("ray at a segment", met, meets); met {
			same("where", hit.Point, sure(x.Shared.Closest(ray.Origin)))
		}

		ray3, b := mathkit.Ray3{Origin: lift(ray.Origin, 0), Direction: lift(ray.Direction, 0)}, s.box()
		hit, met = ray.HitBox(b)
		hit3, met3 := ray3.HitBox(mathkit.Box3{Min: lift(b.Min, -1), Max: lift(b.Max, 1)})
		_, _, contact := b.Clip(long)
		same("ray at a box", met, contact != mathkit.Apart)
		same("ray at a block", met3, met)
		same("where on the block", hit3.Distance, hit.Distance)

		c := mathkit.Circle{Center: s.lattice(), Radius: float64(1 + s.IntN(3))}
		hit, met = ray.HitCircle(c)
		hit3, _ = ray3.HitSphere(mathkit.Sphere{Center: lift(c.Center, 0), Radius: c.Radius})
		if same("ray at a circle", met, c.ContactSegment(long) != mathkit.Apart); met {
			same("on the rim", hit.Point.Dist(c.Center), c.Radius)
			same("on the sphere", hit3.Point, lift(hit.Point, 0))
			same("facing the ray", hit.Normal.Dot(ray.Direction) <= 0, true)
			same("the nearer side", c.Locate(ray.Origin) == mathkit.Inside || hit.Distance < ray.Origin.Dist(c.Center), true)
		}
	})
}

func TestClosestPointBeatsSampling(t *testing.T) {
	t.Parallel()
	forAll(t, func(s source, same func(string, any, any)) {
		wall, p, best := mathkit.Segment{A: s.v2(), B: s.v2()}, s.v2(), math.Inf(1)
		for _, q := range must(mathkit.Sample(wall.Point, 0, 1, 50)) {
			best = min(best, q.Dist(p))
		}
		got := sure(wall.Closest(p)).Dist(p)
		same("closest", got <= best+1e-12 && got >= best-wall.Len()/50, true)
	})
}

func TestConcavePolygon(t *testing.T) {
	t.Parallel()
	v := mathkit.V2
	cup := mathkit.Polygon{v(0, 0), v(6, 0), v(6, 4), v(4, 4), v(4, 2), v(2, 2), v(2, 4), v(0, 4)} // 6×4 less 2×2
	if _, ok := cup.Contact(cup); ok || cup.IsConvex() || cup.Area() != 20 {
		t.Errorf("convex %v, area %v, separating axes allowed %v", cup.IsConvex(), cup.Area(), ok)
	}
	for p, want := range map[mathkit.Vec2]mathkit.Location{
		v(3, 3): mathkit.Outside, v(3, 4): mathkit.Outside, v(-1, 2): mathkit.Outside,
		v(1, 2): mathkit.Inside, v(5, 3): mathkit.Inside, v(3, 2): mathkit.Boundary, v(2, 4): mathkit.Boundary,
	} {
		if got := cup.Locate(p); got != want {
			t.Errorf("%v is %v, want %v", p, got, want)
		}
	}
}
