package plots

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.com/dotcross/internal/testenv"
	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/chase"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/mathkit/vision"
	"example.com/dotcross/plots/internal/layout"
)

// randomScenes returns one of each whole figure, of random data, in a language.
func randomScenes(t *testing.T, seed uint64, lang string) map[string]Picture {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 1))
	v := func(size float64) mathkit.Vec2 { return xy(size*(2*rng.Float64()-1), size*(2*rng.Float64()-1)) }
	cell := func() grid.Cell { return grid.C(rng.IntN(24)-8, rng.IntN(16)-4) }
	hunter, prey := chase.Actor{Position: v(10), Velocity: v(5)}, chase.Actor{Position: v(10), Velocity: v(2)}
	run, err := chase.Simulate(chase.Setup{Hunter: hunter, Prey: prey, HunterStrategy: chase.ByEstimate(4), Step: 0.1, Radius: 0.3})
	if err != nil {
		t.Fatal(err)
	}
	onTiles, err := chase.SimulateTiles(chase.TileSetup{Hunter: cell(), Prey: cell(), HunterStrategy: chase.LineOfSight, Turns: 12})
	if err != nil {
		t.Fatal(err)
	}
	eye := vision.Eye{Position: v(5), Forward: v(1), Range: 10, Threshold: 2*rng.Float64() - 1}
	walls := []mathkit.Segment{{A: v(10), B: v(10)}, {A: v(10), B: v(10)}}
	guard := vision.Guard{Eye: eye, Route: []mathkit.Vec2{v(8), v(8)}, Speed: 2, AttackRange: 1}
	frames, err := guard.Run(func(t float64) mathkit.Vec2 { return prey.Position.Add(prey.Velocity.Scale(t / 2)) }, 0.2, 12)
	if err != nil {
		t.Fatal(err)
	}
	shape, turn := []mathkit.Vec2{v(4), v(4), v(4)}, mathkit.Rotate(mathkit.Angle(6*rng.Float64()))
	scenes := map[string]Picture{
		"CompareChases":  CompareChases([]string{"one", "two", "three"}, run, run, run).Language(lang),
		"GuardRoute":     GuardRoute(frames, walls...).Language(lang),
		"TransformSteps": TransformSteps(shape, []string{"turn", "move"}, turn, mathkit.Translate(3, -8)).Language(lang),
	}
	for name, f := range map[string]*Figure{
		"Chase": Chase(run), "Intercept": Intercept(hunter, prey), "TileChase": TileChase(grid.Map{}, onTiles),
		"Bresenham": Bresenham(cell(), cell()), "DDA": DDA(cell(), cell()),
		"ViewCone": ViewCone(eye, walls, v(12), v(12), v(12), v(12), v(12)), "ViewWidths": ViewWidths(eye.Threshold, 0.5, -1, 1),
		"BeforeAfter": BeforeAfter(shape, turn), "VectorSum": VectorSum(v(6), v(6)), "AngleBetween": AngleBetween(v(6), v(6)),
		"CircleCollision": CircleCollision(mathkit.Circle{Center: v(5), Radius: 3}, mathkit.Circle{Center: v(5), Radius: 1}),
		"SideOfLine":      SideOfLine(v(5), v(5), v(5), v(5)), "Bezier": Bezier(mathkit.Bezier{v(9), v(9), v(9), v(9)}, rng.Float64()),
	} {
		if seed%4 == 3 {
			f.YDown()
		}
		scenes[name] = f.Language(lang)
	}
	return scenes
}

func TestWholeFiguresStayTidy(t *testing.T) {
	t.Parallel()
	for seed := range testenv.Size[uint64](200, 12) {
		for name, p := range randomScenes(t, seed, [...]string{"en", "ja", "th"}[seed%3]) {
			d := readBack(t, p)
			d.checkTidy(t, fmt.Sprint(name, " with seed ", seed))
			if text := fmt.Sprint(d.Alt, d.Texts); strings.Contains(text, "%!") {
				t.Fatalf("%s has a bad format: %s", name, text)
			}
		}
	}
}

func TestEveryLabelIsPlacedClearOfTheRest(t *testing.T) {
	t.Parallel()
	names := []string{"P", "Q′", "P₁", "hunter", "プレイヤー", "ผู้เล่น", "(−12.5, 3)"}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 2))
		f := Plane().Frame(xy(-6, -6), xy(6, 6))
		if seed%2 == 0 {
			f.Worksheet()
		}
		var labels []string
		var previous mathkit.Vec2
		for i := range 4 + rng.IntN(9) {
			at := xy(float64(rng.IntN(13)-6), float64(rng.IntN(13)-6)) // Some coincide, and some are on the edge.
			labels = append(labels, fmt.Sprint(names[rng.IntN(len(names))], i))
			f.Add(Point(at).As(Exact).Label(labels[i]), Arrow(previous, at))
			previous = at
		}
		d := readBack(t, f)
		d.checkTidy(t, fmt.Sprint("seed ", seed))
		var frame layout.Box
		var marks [][]mathkit.Vec2
		for _, p := range d.Paths {
			if p.Fill == hexOf(Exact) {
				marks = append(marks, subpaths(p.D)...)
			} else if p.Stroke == "#e0e0e0" || p.Stroke == "#bbbbbb" {
				frame = layout.Nothing()
				for _, line := range subpaths(p.D) {
					frame = frame.With(line...)
				}
			}
		}
		for _, label := range labels {
			if !d.says(label) {
				t.Errorf("seed %d: %q is missing", seed, label)
			}
		}
		for _, text := range d.Texts {
			if text.Fill != hexOf(Exact) {
				continue
			}
			if !frame.Grow(0.1, 0.1).Covers(text.box()) {
				t.Errorf("seed %d: %q leaves the frame", seed, text.Text)
			}
			for _, mark := range marks {
				if text.box().Overlaps(layout.Around(centroid(mark), 4, 4)) {
					t.Errorf("seed %d: %q covers a marker", seed, text.Text)
				}
			}
		}
	}
}

// withNumber returns pictures that each use x somewhere.
func withNumber(x float64) map[string]Picture {
	p, q := xy(x, 1), xy(2, -x)
	eye := vision.Eye{Position: p, Forward: xy(0, 1), Range: 5}
	pictures := map[string]Picture{
		"Frame": Plane(Point(xy(0, 0))).Frame(xy(0, 0), xy(x, 1)), "Size": Plane().Size(vg.Length(x), 100),
		"Intercept": Intercept(chase.Actor{Position: p, Velocity: q}, chase.Actor{Velocity: p}),
		"Chase":     Chase(chase.Result{Hunter: []mathkit.Vec2{p, q}, Prey: []mathkit.Vec2{q, p}, Times: []float64{0, x}, Time: x}),
		"ViewCone":  ViewCone(eye, []mathkit.Segment{{A: p, B: q}}, q), "ViewWidths": ViewWidths(x),
		"GuardRoute":  GuardRoute([]vision.Frame{{Eye: eye}, {Time: x, Target: q}}),
		"BeforeAfter": BeforeAfter([]mathkit.Vec2{p, q}, mathkit.Scale(x, 1)), "VectorSum": VectorSum(p, q), "AngleBetween": AngleBetween(p, q),
		"CircleCollision": CircleCollision(mathkit.Circle{Center: p, Radius: x}, mathkit.Circle{Center: q}),
		"SideOfLine":      SideOfLine(p, q, p), "Bezier": Bezier(mathkit.Bezier{p, q}, x),
	}
	for name, l := range map[string]Layer{
		"Point": Point(p), "Actor": Actor(xy(0, 0), p), "Text": Text(p, "text"), "Arrow": Arrow(p, q), "Path": Path(p, q, p).Marked(),
		"Line": Line(p, q), "Ray": Ray(p, q), "Polygon": Polygon(p, q, xy(0, 0)).Filled(), "Corners": Corners([]mathkit.Vec2{p, q}, "A"),
		"Circle": Circle(xy(0, 0), x).Filled(), "Sector": Sector(xy(0, 0), xy(1, 0), x, mathkit.Angle(x)), "HalfPlane": HalfPlane(p, q),
		"Arc": Arc(xy(0, 0), xy(1, 0), mathkit.Angle(x)), "Bars": Bars(1, p, q), "Graph": Graph(math.Sin, 0, x), "Width": Path(p, q).Width(x),
	} {
		l = l.Label("label")
		pictures[name], pictures[name+" on a chart"] = Plane(l), Chart(l)
		pictures[name+" in a frame"] = Plane(l).Worksheet().Frame(xy(-5, -5), xy(5, 5))
	}
	return pictures
}

func TestNonFiniteDataIsAnError(t *testing.T) {
	t.Parallel()
	for _, x := range []float64{math.NaN(), math.Inf(1), math.Inf(-1), math.MaxFloat64} {
		for name, p := range withNumber(x) {
			if _, err := p.SVG(); err == nil || !strings.HasPrefix(err.Error(), "plots: ") {
				t.Errorf("%s with %v: error %v", name, x, err)
			}
		}
	}
}

func TestExtremeDataIsDrawnOrRefused(t *testing.T) {
	t.Parallel()
	for _, x := range []float64{0, 5e-324, 1e-200, 1e-12, -1, 1e9, -9.2e17, 1e99, 1e100} {
		for name, p := range withNumber(x) {
			if _, err := p.SVG(); err == nil {
				readBack(t, p).checkTidy(t, fmt.Sprint(name, " with ", x))
			} else if x != 0 && (name == "Point" || name == "Arrow" || name == "Polygon on a chart") {
				t.Errorf("%s with %v: %v", name, x, err)
			}
		}
	}
}

func TestEmptyDataIsDrawnOrRefused(t *testing.T) {
	t.Parallel()
	nothing := Group(Layer{}, Point(), Path(), Polygon(), Corners(nil, "A"), Cells(), Walls(), Bars(1), Arrow(xy(1, 1), xy(1, 1)))
	for _, f := range []*Figure{{}, Plane(), Chart(), Plane(nothing, Path().Label("a"), Polygon().Label("b"), Point().Label("c")), Tiles(1e9, 1)} {
		readBack(t, f).checkTidy(t, "empty")
	}
	for want, p := range map[string]Picture{
		"is nil": (*Figure)(nil), "no figures": SideBySide(), "0 columns": SideBySide(Plane()).Columns(0),
		"0 by 0 tiles": TileMap(grid.Map{}), "chase.Simulate returned": Chase(chase.Result{}), "1 names for 0": CompareChases([]string{"a"}),
		"SimulateTiles": TileChase(grid.Map{}, chase.TileResult{}), "no frames": GuardRoute(nil), "no corners": BeforeAfter(nil, mathkit.Transform2{}),
		"no direction": Plane(Line(xy(1, 1), xy(1, 1))), "zero vector": AngleBetween(xy(0, 0), xy(1, 0)), `"fr"`: Plane().Language("fr"),
		"no role 99": Plane(Point().As(99)), "a sample": Plane(Path(make([]mathkit.Vec2, maxPoints+1)...)),
		"figure 2 of the panel": SideBySide(Plane(), Plane(Circle(xy(0, 0), -1))),
	} {
		if _, err := p.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want one with %q", err, want)
		}
	}
}

func TestCrowdsAndLongTextStaySane(t *testing.T) {
	testenv.Slow(t, "draws half a million lines")
	t.Parallel()
	rng := rand.New(rand.NewPCG(3, 3))
	points := make([]mathkit.Vec2, 100_000)
	for i := range points {
		points[i] = xy(rng.NormFloat64(), rng.NormFloat64())
	}
	long := strings.Repeat("a long text 長い文 ข้อความยาว ", 500)
	f := Chart(Point(points...).Legend(long)).Title(long).Axes(long, long)
	for _, p := range points[:2000] {
		f.Add(Point(p).Label("label"))
	}
	readBack(t, f).checkTidy(t, "crowd")
	scribble := Polygon(points...).Filled()
	if _, err := Plane(scribble, scribble, scribble, scribble, scribble).SVG(); err == nil || !strings.Contains(err.Error(), "MB of SVG") {
		t.Errorf("a scribble of half a million lines gives the error %v", err)
	}
}

func TestLabelsWithNoRoomAreCounted(t *testing.T) {
	t.Parallel()
	for _, labels := range []int{1, 60, maxLabels + 50} {
		f := Plane().Size(150, 150).Title("A crowd")
		for i := range labels {
			f.Add(Point(xy(float64(i%7), float64(i%5))).Label("guard"))
		}
		d, shown, admitted := readBack(t, f), 0, 0
		for _, text := range d.Texts {
			if text.Text == "guard" {
				shown++
			}
			_, _ = fmt.Sscanf(text.Text, "labels with no room: %d", &admitted)
		}
		if shown+admitted != labels || (admitted > 0) != (labels > 1) {
			t.Errorf("of %d labels, %d are shown and %d are said to be left out", labels, shown, admitted)
		}
		d.checkTidy(t, "crowd")
	}
}
