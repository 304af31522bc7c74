package plots

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

func TestSpaceHandedness(t *testing.T) {
	t.Parallel()
	for c, into := range map[mathkit.Convention]float64{mathkit.DirectX: 1, mathkit.OpenGL: -1} {
		on := layersOf(Space(c, Point3(mathkit.V3(1, 0, 0), mathkit.V3(0, 1, 0), mathkit.V3(0, 0, 1))), "Point")[0]
		// Seen from above and to the right, whatever is further away is higher and further right.
		if x, y, z := on[0], on[1], on[2].Scale(into); !(x.X > 0 && y.X == 0 && y.Y > 0 && z.X > 0 && z.Y > 0) {
			t.Errorf("%v: the unit vectors are drawn at %v", c, on)
		}
	}
}

func TestCubeHidesThreeEdges(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(3, 4))
	angle := func() mathkit.Angle { return mathkit.Degrees(360 * r.Float64()) }
	for i := range 100 {
		mirror := float64(i%2*2 - 1)
		cube := Cube().Transform(mathkit.Scale3(mirror, 2, 3).Then(mathkit.RotateX(angle())).Then(mathkit.RotateY(angle())))
		cam := newCamera(mathkit.Convention(i/2%2), angle(), angle())
		furthest := 0
		for k, p := range cube.points {
			if p.Dot(cam.toward) < cube.points[furthest].Dot(cam.toward) {
				furthest = k
			}
		}
		faces, seen := cube.facing(cam.toward)
		for edge, visible := range seen {
			if visible == (edge[0] == furthest || edge[1] == furthest) || len(faces) != 3 || len(seen) != 12 {
				t.Fatalf("case %d: corner %d is furthest, but %d faces show, and the edges %v", i, furthest, len(faces), seen)
			}
		}
	}
}

func TestSpaceTakesAnyScale(t *testing.T) {
	t.Parallel()
	for _, k := range []float64{0, 1e-300, 1e-9, 0.3, 1, 1e9, 1e90} {
		f := BeforeAfter3(mathkit.DirectX, Ship().Label("N"), mathkit.Scale3(k, k, k))
		for _, f := range []*Figure{f, Space(mathkit.OpenGL, Cube().Transform(mathkit.Scale3(k, -k, k)), Path3(), Wire{})} {
			svg, err := f.SVG()
			if err != nil || f.Overflows() || len(svg) > 20_000 {
				t.Errorf("scale %g: %d bytes, error %v, overflows %v", k, len(svg), err, f.Overflows())
			}
			for _, axis := range []string{">x<", ">y<", ">z<"} {
				if !strings.Contains(svg, axis) {
					t.Errorf("scale %g: no %s", k, axis)
				}
			}
		}
	}
	for want, f := range map[string]*Figure{
		"NaN":        Space(mathkit.DirectX, Point3(mathkit.V3(0, 0, math.NaN()))),
		"face":       Space(mathkit.DirectX, Polyhedron(make([]mathkit.Vec3, 3), []int{0, 1, 3})),
		"angles":     SpaceFrom(mathkit.DirectX, mathkit.Angle(math.Inf(1)), 0),
		"convention": Space(5),
	} {
		if _, err := f.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v lacks %q", err, want)
		}
	}
}
