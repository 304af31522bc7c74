package plots

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots/internal/layout"
)

func (d drawing) mustSay(t *testing.T, texts ...string) {
	t.Helper()
	for _, s := range texts {
		if !d.says(s) {
			t.Errorf("%q is missing from %v", s, d.Texts)
		}
	}
}

// In these tests a hunter of speed 5 starts 10 from prey that crosses at speed 3.
// By the 3-4-5 triangle they can meet at t = 2.5, at (10, 7.5).
func crossing() (hunter, prey chase.Actor) {
	return chase.Actor{Velocity: xy(5, 0)}, chase.Actor{Position: xy(10, 0), Velocity: xy(0, 3)}
}

func TestInterceptMarksBothPoints(t *testing.T) {
	t.Parallel()
	d := readBack(t, Intercept(crossing()))
	if !hasShapeAt(d.filled(t, hexOf(Exact)), xy(10, 7.5)) {
		t.Error("no marker at the intercept")
	}
	if guess := xy(10, 3*10/math.Sqrt(34)); !hasShapeAt(d.stroked(t, hexOf(Estimate)), guess) {
		t.Errorf("no marker at the estimate %v", guess)
	}
	d.mustSay(t, "t = 2.5", "t = 1.715", "|Sr| = 10")

	away := readBack(t, Intercept(chase.Actor{Velocity: xy(1, 0)}, chase.Actor{Position: xy(5, 0), Velocity: xy(2, 0)}))
	if len(away.filled(t, hexOf(Exact))) > 0 || !strings.Contains(away.Alt, "no intercept") {
		t.Errorf("prey that gets away is drawn as %q", away.Alt)
	}
}

func TestChaseMarksEqualTimesBetweenSteps(t *testing.T) {
	t.Parallel()
	hunter, prey := crossing()
	r, err := chase.Simulate(chase.Setup{Hunter: hunter, Prey: prey, HunterStrategy: chase.ByIntercept(5), Step: 0.07, Radius: 0.001})
	if err != nil {
		t.Fatal(err)
	}
	d := readBack(t, Chase(r))
	sights := d.stroked(t, hexOf(Guide))
	for k := range 13 {
		time := 0.2 * float64(k)
		if s := sights[k]; !s[0].Near(xy(4*time, 3*time), 0.03) || !s[1].Near(xy(10, 3*time), 0.03) {
			t.Errorf("the sight line at t = %v is %v", time, s)
		}
	}
	if !hasShapeAt(d.filled(t, hexOf(Exact)), xy(10, 7.5)) || !hasShapeAt(d.stroked(t, hexOf(Estimate)), xy(10, 7.5)) {
		t.Error("the capture and the aim are not both at the intercept")
	}
}

func TestLinesShowEachValueInItsCell(t *testing.T) {
	t.Parallel()
	// From (5, 8) to (10, 11), worked by hand: P₀ = 2·3 − 5, and y rises by 3/5.
	cells := []mathkit.Vec2{xy(5, 8), xy(6, 9), xy(7, 9), xy(8, 10), xy(9, 10), xy(10, 11)}
	for want, f := range map[string]*Figure{
		" 1 −3 3 −1 5":          Bresenham(grid.C(5, 8), grid.C(10, 11)),
		"8 8.6 9.2 9.8 10.4 11": DDA(grid.C(5, 8), grid.C(10, 11)),
	} {
		d := readBack(t, f)
		values := make([]string, len(cells))
		for k, c := range cells {
			if !hasShapeAt(d.filled(t, hexOf(After)), c) {
				t.Errorf("the cell %v is not shaded", c)
			}
			for _, text := range d.Texts {
				if corners := d.unproject(t, [][]mathkit.Vec2{text.box().Corners()})[0]; layout.Around(c, 1, 1).Covers(layout.Nothing().With(corners...)) {
					values[k] = text.Text
				}
			}
		}
		if got := strings.Join(values, " "); got != want {
			t.Errorf("the cells hold %q, want %q", got, want)
		}
	}
}

func TestTileMapLiesAsTyped(t *testing.T) {
	t.Parallel()
	m, err := grid.Parse("##.#\n....\n.###")
	if err != nil {
		t.Fatal(err)
	}
	d := readBack(t, TileMap(m))
	walls := d.filled(t, hexOf(Wall))
	if len(walls) != 3 || !hasShapeAt(walls, xy(0.5, 2)) || !hasShapeAt(walls, xy(3, 2)) || !hasShapeAt(walls, xy(2, 0)) {
		t.Errorf("the walls are %v", walls)
	}
	if _, scale := d.scales(t); scale.Y > 0 {
		t.Error("the first line typed is not at the top")
	}
}

func TestViewConeShowsShadowsAndReasons(t *testing.T) {
	t.Parallel()
	eye := vision.Eye{Forward: xy(0, 1), Range: 10, Threshold: 0.5}
	f := ViewCone(eye, []mathkit.Segment{{A: xy(1, 4), B: xy(4, 4)}}, xy(-3, 4), xy(3, 6), xy(8, 0), xy(0, 10.0004))
	d := readBack(t, f)
	d.mustSay(t, "seen", "behind a wall", "dot = 0 < 0.5", "d = 10.0004 > 10", "Range 10, threshold 0.5: 60° to each side")
	lit := mathkit.Polygon(d.filled(t, "#ffb820")[0])
	for p, want := range map[mathkit.Vec2]bool{xy(-3, 4): true, xy(2, 3): true, xy(3, 6): false, xy(8, 0): false} {
		if got := lit.Locate(p) != mathkit.Outside; got != want {
			t.Errorf("%v is lit: %v, want %v", p, got, want)
		}
	}
	readBack(t, f.Language("ja")).mustSay(t, "見える", "壁の向こう")
	readBack(t, f.Language("th")).mustSay(t, "มองเห็น", "กำแพงบัง")
}

func TestViewWidthsMarksTheWholeAngle(t *testing.T) {
	t.Parallel()
	readBack(t, ViewWidths(0, 0.5, -1)).mustSay(t, "0 → 180°", "0.5 → 120°", "−1 → 360°")
}

func TestTimelineBarsSpanTheirStates(t *testing.T) {
	t.Parallel()
	var frames []vision.Frame
	for i, state := range []vision.State{vision.Patrol, vision.Patrol, vision.Chase, vision.Chase, vision.Chase, vision.Patrol, vision.Patrol} {
		frames = append(frames, vision.Frame{Time: float64(i), State: state, Eye: vision.Eye{Position: xy(float64(i), 1)}})
	}
	figures := GuardRoute(frames).Figures()
	if chased := readBack(t, figures[0]).stroked(t, hexOf(Hunter))[0]; !chased[0].Near(xy(2, 1), 0.02) || !chased[len(chased)-1].Near(xy(5, 1), 0.02) {
		t.Errorf("the chase runs along %v, want (2, 1) to (5, 1)", chased)
	}
	readBack(t, figures[1]).mustSay(t, "patrol", "chase")
	d := readBack(t, figures[1].Ticks(nil, ticksEvery(1, "")))
	if !hasShapeAt(d.filled(t, hexOf(Hunter)), xy(3.5, 1)) || !hasShapeAt(d.filled(t, hexOf(Exact)), xy(1, 0)) || !hasShapeAt(d.filled(t, hexOf(Exact)), xy(5.5, 0)) {
		t.Error("the bars do not span 0 to 2, 2 to 5 and 5 to 6")
	}
}

func TestTransformStepsFollowACornerInOneFrame(t *testing.T) {
	t.Parallel()
	p := TransformSteps([]mathkit.Vec2{xy(3, 1), xy(1, 2), xy(1, 1)}, []string{"S", "R", "T"},
		mathkit.Scale(2, 3), mathkit.Rotate(90*mathkit.Degree), mathkit.Translate(2, -5))
	readBack(t, p).mustSay(t, "(6, 3)", "(−3, 6)", "(−1, 1)")
	if f := p.Figures(); f[0].view() != f[1].view() || f[1].view() != f[2].view() {
		t.Error("the steps have different frames")
	}
}

func TestVectorFiguresStateTheirNumbers(t *testing.T) {
	t.Parallel()
	readBack(t, VectorSum(xy(5, 1), xy(-2, 4))).mustSay(t, "a + b = (3, 5)")
	readBack(t, AngleBetween(xy(0, 2), xy(3, 3))).mustSay(t, "−45°", "a · b = 6 and a × b = −6")
	touching := CircleCollision(mathkit.Circle{Radius: 2}, mathkit.Circle{Center: xy(3, 4), Radius: 3})
	readBack(t, touching).mustSay(t, "No hit: d = 5 is not less than r₁ + r₂ = 5")
	grazing := CircleCollision(mathkit.Circle{Radius: 2.00001}, mathkit.Circle{Center: xy(3, 4), Radius: 3})
	readBack(t, grazing).mustSay(t, "A hit: d = 5 is less than r₁ + r₂ = 5.00001")
	side := readBack(t, SideOfLine(xy(0, 0), xy(4, 0), xy(1, 2), xy(1, -3)))
	side.mustSay(t, "+8", "−12")
	if tinted := side.filled(t, hexOf(After))[0]; slices.ContainsFunc(tinted, func(p mathkit.Vec2) bool { return p.Y < -0.02 }) {
		t.Errorf("the tint %v is not on the positive side", tinted)
	}
	if arch := readBack(t, Bezier(mathkit.Bezier{xy(0, 0), xy(2, 4), xy(4, 0)}, 0.5)); !hasShapeAt(arch.filled(t, hexOf(Exact)), xy(2, 2)) {
		t.Error("the middle of the arch is not marked")
	}
}
