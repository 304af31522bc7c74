package plots

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots/internal/layout"
)

func TestScalesAreEqual(t *testing.T) {
	t.Parallel()
	for name, f := range map[string]*Figure{
		"wide":      Plane(Segment(xy(0, 0), xy(90, 2))),
		"tall":      Plane(Segment(xy(0, 0), xy(0.02, 0.9))).Title("Tall").Size(200, 500),
		"far":       Plane(Circle(xy(5000, -7000), 3)),
		"fixed":     Plane().Frame(xy(-3, -1), xy(30, 8)),
		"down":      Plane(Point(xy(640, 480))).YDown(),
		"worksheet": Plane(Point(xy(7, -9))).Worksheet(),
		"tiles":     Tiles(20, 7),
	} {
		_, scale := readBack(t, f).scales(t)
		want := -1.0 // SVG's own y runs down.
		if f.yDown {
			want = 1
		}
		if ratio := scale.Y / scale.X; !(math.Abs(ratio-want) < 0.005) {
			t.Errorf("%s: a unit of y is %v units of x, want %v", name, ratio, want)
		}
	}
}

func TestLayersAreWhereTheAxesSay(t *testing.T) {
	t.Parallel()
	for _, f := range []*Figure{Plane(), Plane().YDown(), Plane().Worksheet(), Chart(), Tiles(8, 6), Tiles(8, 6).YDown()} {
		d := readBack(t, f.Add(Point(xy(3, 4)).As(Exact), Cells(grid.C(6, 1)).As(Target), Bars(1, xy(1, 2)).As(Sampled)))
		if !hasShapeAt(d.filled(t, hexOf(Exact)), xy(3, 4)) {
			t.Errorf("no marker at (3, 4): %v", d.filled(t, hexOf(Exact)))
		}
		for role, want := range map[Role]layout.Box{Target: {Min: xy(5.5, 0.5), Max: xy(6.5, 1.5)}, Sampled: {Min: xy(0.5, 0), Max: xy(1.5, 2)}} {
			got := layout.Nothing().With(d.filled(t, hexOf(role))[0]...)
			if !got.Min.Near(want.Min, 0.02) || !got.Max.Near(want.Max, 0.02) {
				t.Errorf("a rectangle covers %v, want %v", got, want)
			}
		}
	}
}

func TestLinesAreCutAtTheFrame(t *testing.T) {
	t.Parallel()
	d := readBack(t, Plane(Line(xy(0, 1), xy(2, 2)).As(Exact), Ray(xy(1, 1), xy(0, -3)).As(After)).Frame(xy(-4, -4), xy(4, 4)))
	for role, want := range map[Role][2]mathkit.Vec2{Exact: {xy(-4, -1), xy(4, 3)}, After: {xy(1, 1), xy(1, -4)}} {
		if got := d.stroked(t, hexOf(role))[0]; len(got) != 2 || !got[0].Near(want[0], 0.02) || !got[1].Near(want[1], 0.02) {
			t.Errorf("a line runs through %v, want %v", got, want)
		}
	}
}

func TestThinningKeepsTheShape(t *testing.T) {
	t.Parallel()
	there := []mathkit.Vec2{xy(0, 0), xy(5, 0), xy(10, 0), xy(4, 0)}
	if got := fmt.Sprint(thin(there)); got != fmt.Sprint([]mathkit.Vec2{xy(0, 0), xy(10, 0), xy(4, 0)}) {
		t.Errorf("a path that turns back is thinned to %v", got)
	}
	var wave []mathkit.Vec2
	for x := 0.0; x < 300; x += 0.01 {
		wave = append(wave, xy(x, 40*math.Sin(x/20)))
	}
	kept := thin(wave)
	if len(kept) > 300 {
		t.Errorf("%d points are kept of a smooth wave", len(kept))
	}
	for i := 1; i < len(kept); i++ {
		if m := kept[i-1].Lerp(kept[i], 0.5); math.Abs(m.Y-40*math.Sin(m.X/20)) > 0.3 {
			t.Fatalf("the thinned wave strays at %v", m)
		}
	}
}

func TestCurveLeavesGaps(t *testing.T) {
	t.Parallel()
	d := readBack(t, Chart(Graph(func(x float64) float64 { return math.Sqrt(x*x - 1) }, -3, 3).As(After)))
	if pieces := d.stroked(t, hexOf(After)); len(pieces) != 2 {
		t.Errorf("√(x² − 1) is drawn in %d pieces, want 2", len(pieces))
	}
}

func TestAnswersDoNotMoveAWorksheet(t *testing.T) {
	t.Parallel()
	paper := Plane(Point(xy(2, 3)).Label("P")).Worksheet()
	answer := Point(xy(-20, 9)).Label("P′").As(Answer)
	key := paper.Clone().Add(answer)
	if paper.view() != key.view() {
		t.Errorf("the frame moved from %v to %v", paper.view(), key.view())
	}
	if paper.Overflows() || !key.Overflows() || key.Cover(answer).Overflows() {
		t.Error("Overflows should be true just while the answer is outside the frame")
	}
	if paper.Clone().Add(answer.Clipped(), Line(xy(0, 0), xy(1, 1))).Overflows() {
		t.Error("clipped layers and endless lines count as overflowing")
	}
	if d := readBack(t, paper.Cover(answer)); strings.Contains(d.Alt, "P′") || d.says("P′") || len(d.filled(t, hexOf(Answer))) > 0 {
		t.Error("the paper gives away a covered answer")
	}
	if w, h := paper.Dimensions(); math.Abs(float64(max(w, h)/vg.Millimeter)-65) > 0.5 {
		t.Errorf("the worksheet is %v by %v points, want 65 mm", w, h)
	}
}

func TestSVGCanBeInlined(t *testing.T) {
	t.Parallel()
	const nasty = "</text><script>alert(\"$x$\")</script> & \x00\xff"
	f := Plane(Point(xy(1, 1)).Label("a<b").Legend(nasty)).Title(nasty).Alt(nasty + "\n\nmore")
	source, err := f.SVG()
	if err != nil {
		t.Fatal(err)
	}
	for _, banned := range []string{"<script", "$", " id=", "<style", "<g", "url("} {
		if strings.Contains(source, banned) {
			t.Errorf("the SVG contains %q", banned)
		}
	}
	lines := strings.Split(strings.TrimSpace(source), "\n")
	for _, line := range lines[1 : len(lines)-1] {
		if !strings.HasSuffix(line, "/>") && !strings.HasSuffix(line, "</text>") || strings.Count(line, "<")-strings.Count(line, "</") != 1 {
			t.Errorf("not one whole element: %s", line)
		}
	}
	if d := readBack(t, f); d.Role != "img" || !strings.HasPrefix(d.Alt, `</text><script>alert("$x$")`) || !d.says("a<b") {
		t.Errorf("role %q, alt %q, texts %v", d.Role, d.Alt, d.Texts)
	}
	if again, _ := f.SVG(); again != source {
		t.Error("a second drawing differs")
	}
}

func TestLayersAndClonesAreValues(t *testing.T) {
	t.Parallel()
	points := []mathkit.Vec2{xy(1, 1), xy(2, 3)}
	layer := Group(Path(points...).Width(2))
	f := Plane(layer)
	before, _ := f.SVG()
	points[0] = xy(9, 9)
	f.Clone().Add(layer.As(Answer).Dashed().Label("changed")).Title("Changed")
	SideBySide(f).Figures()[0].Add(Point(xy(50, 50)))
	if after, _ := f.SVG(); after != before {
		t.Error("changing a copy changed the figure")
	}
}

// A probe is a gonum plotter that records where the plot puts three points.
type probe struct{ at [3]vg.Point }

func (pr *probe) Plot(c draw.Canvas, p *plot.Plot) {
	x, y := p.Transforms(&c)
	pr.at = [3]vg.Point{{X: x(1), Y: y(2)}, {X: x(2), Y: y(2)}, {X: x(1), Y: y(3)}}
}

func TestGonumPlottersLineUpWithLayers(t *testing.T) {
	t.Parallel()
	var added, layered probe
	p, err := Plane(Segment(xy(1, 2), xy(5, 5)).As(Exact), Plotter(&layered)).Title("Title").YDown().Plot()
	if err != nil {
		t.Fatal(err)
	}
	p.Add(&added)
	var record recorder.Canvas
	p.Draw(draw.NewCanvas(&record, 700, 250))
	var colour color.Color
	var start vg.Point
	for _, action := range record.Actions {
		switch a := action.(type) {
		case *recorder.SetColor:
			colour = a.Color
		case *recorder.Stroke:
			if colour == Exact.style().colour {
				start = a.Path[0].Pos
			}
		}
	}
	for _, pr := range []probe{added, layered} {
		off, right, up := pr.at[0].Sub(start), pr.at[1].X-pr.at[0].X, pr.at[2].Y-pr.at[0].Y
		if !(off.Dot(off) < 1e-9 && right > 10 && math.Abs(float64(right+up)) < 1e-9) {
			t.Errorf("a plotter has (1, 2) off by %v, and units of %v and %v", off, right, up)
		}
	}
}

func TestRolesDifferWithoutColour(t *testing.T) {
	t.Parallel()
	// Contrast is that of WCAG 2, whose least for small text is 4.5.
	linear := func(v uint8) float64 {
		if c := float64(v) / 255; c > 0.04045 {
			return math.Pow((c+0.055)/1.055, 2.4)
		}
		return float64(v) / 255 / 12.92
	}
	for r := range roleCount {
		c := r.style().colour
		if contrast := 1.05 / (0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05); contrast < 4.5 {
			t.Errorf("role %d has a contrast of %.2f on white", r, contrast)
		}
	}
	lines, markers := map[string]bool{}, map[string]bool{}
	for i := range 6 {
		s := Series(i).style()
		lines[fmt.Sprint(s.dashes)] = true
		markers[fmt.Sprint(s.marker, s.hollow)] = true
	}
	if len(lines) != 6 || len(markers) != 6 {
		t.Errorf("six series have %d kinds of line and %d of marker", len(lines), len(markers))
	}
}

func sampleWorksheet() *Figure {
	ship, image := []mathkit.Vec2{xy(3, 1), xy(1, 2), xy(1, 1)}, []mathkit.Vec2{xy(-1, 1), xy(-4, -3), xy(-1, -3)}
	return Plane(Polygon(ship...).Filled(), Corners(ship, "A", "B", "C"),
		Group(Polygon(image...), Corners(image, "A′", "B′", "C′")).As(Answer),
	).Worksheet().Frame(xy(-6, -6), xy(6, 6))
}

func BenchmarkWorksheetFigure(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := sampleWorksheet().SVG(); err != nil {
			b.Fatal(err)
		}
	}
}

func TestEverythingPrintsAsWords(t *testing.T) {
	t.Parallel()
	f := Plane(Point(xy(1, 2)).Label("P")).Title("A point")
	got := fmt.Sprintln(f, "|", SideBySide(f, f), "|", Point(), "|", Cube())
	if want := "A point: P | A point: P / A point: P | a layer; to see it, put it in plots.Plane(…) | a wire; to see it, put it in plots.Space(…)\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
