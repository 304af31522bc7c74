package promise

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/grid"
	"example.com/dotcross/plots"
)

// drawWithPlots returns the figure of a frozen result, as the paper and the key should show it.
//
// What a script's figure draws is promised, and its style is not. So a frozen
// result holds only the figure's inputs: three points and a whole number. The
// picture to compare with is made from them by package plots, in today's style.
func drawWithPlots(t *testing.T, label, inputs string) (paper, key *plots.Figure) {
	t.Helper()
	var a, b, c mathkit.Vec2
	var n int
	must(fmt.Sscan(inputs, &a.X, &a.Y, &b.X, &b.Y, &c.X, &c.Y, &n))(t)
	v, size := mathkit.V2, float64(n)
	path := []grid.Cell{grid.C(0, 1), grid.C(1, n), grid.C(n+1, 3)}
	mm := func(length int) vg.Length { return vg.Length(length) * vg.Millimeter }

	worksheet := func(f *plots.Figure) *plots.Figure { return f.Worksheet().Axes("x", "y").Language("en").Alt("Figures") }
	framed := func(layers ...plots.Layer) *plots.Figure {
		return worksheet(plots.Plane(layers...)).Frame(v(-12, -12), v(12, 12))
	}
	if label == "layers for the key" {
		answers := []plots.Layer{plots.Arrow(b, v(2*c.X, 2*c.Y)).As(plots.Answer), plots.Point(c).As(plots.Target)}
		paper = worksheet(plots.Plane(plots.Point(a))).Cover(answers...)
		return paper, paper.Clone().Add(answers...)
	}
	var roles []plots.Layer
	for i, role := range []plots.Role{
		plots.Ink, plots.Before, plots.Guide, plots.Wall, plots.Answer, plots.Hunter, plots.Target, plots.Exact, plots.Estimate,
	} {
		roles = append(roles, plots.Arrow(a, v(float64(i-4), 9)).As(role))
	}
	coordinates := strings.ReplaceAll(fmt.Sprintf("(%g, %g)", c.X, c.Y), "-", "−")

	figure, ok := map[string]*plots.Figure{
		"draw.point":     framed(plots.Point(a).Label("P′"), plots.Point(b), plots.Point(c).Label(coordinates), plots.Point(v(0, 0)).Label("base")),
		"draw.actor":     framed(plots.Actor(a, b).Label(strconv.Itoa(n))),
		"draw.text":      framed(plots.Text(a, "here")),
		"draw.arrow":     framed(plots.Arrow(a, b).Label("v")),
		"draw.segment":   framed(plots.Segment(a, b).Label("s")),
		"draw.wall":      framed(plots.Walls(mathkit.Segment{A: a, B: b}).Label("w")),
		"draw.line":      framed(plots.Line(a, b).Label("l")),
		"draw.ray":       framed(plots.Ray(a, b).Label("r")),
		"draw.path":      framed(plots.Path(a, b, c).Label("p")),
		"draw.polygon":   framed(plots.Polygon(a, b, c).Label("T")),
		"draw.corners":   framed(plots.Corners([]mathkit.Vec2{a, b, c}, "A", "B′", "C")),
		"draw.box":       framed(plots.Rectangle(a, b).Label("B")),
		"draw.circle":    framed(plots.Circle(a, size).Label("C")),
		"draw.sector":    framed(plots.Sector(a, b, 4*size, mathkit.Degrees(10*size)).Clipped().Label("V")),
		"draw.arc":       framed(plots.Arc(a, b, mathkit.Degrees(-25*size)).Label("t")),
		"layer styles":   framed(plots.Segment(a, b).Dashed(), plots.Circle(c, size).Filled(), plots.Path(b, c, a).Marked()),
		"layer roles":    framed(roles...),
		"draw.cells":     worksheet(plots.Tiles(8, 6, plots.Cells(path...).Label("W"))),
		"draw.cell_path": worksheet(plots.Tiles(8, 6, plots.CellPath(path...).Label("P"))),
		"draw.bars":      worksheet(plots.Chart(plots.Bars(0.8, v(1, size), v(2, 0.5), v(4, 3)).Label("b"))),
		"figure.alt":     worksheet(plots.Plane(plots.Point(a))).Alt(fmt.Sprint("A point, number ", n)),
		"figure": worksheet(plots.Plane(plots.Point(a), plots.Arrow(b, c))).
			Frame(v(-10, -11), v(12, 14)).Axes("x", "z").YDown().Size(mm(40+n), mm(40+n)),
		"chart": worksheet(plots.Chart(plots.Path(a, b, c))).
			Frame(v(-10, -50), v(12, 90)).Axes("t", "h").YDown().Size(mm(70), mm(40+n)),
		"tiles": worksheet(plots.Tiles(n+5, 6, plots.Cells(path...))).
			Axes("column", "row").YDown().Size(mm(60), mm(50)),
	}[label]
	if !ok {
		t.Fatalf("the frozen figure %q has nothing to be compared with; add it to drawWithPlots", label)
	}
	return figure, figure
}

var figureLink = regexp.MustCompile(`\]\(([^)]+\.svg)\)`)

// compareFigure reports the first line at which the figure after a result, saved in dir, differs from want.
func compareFigure(t *testing.T, where, dir string, shown result, want *plots.Figure) {
	t.Helper()
	link := figureLink.FindStringSubmatch(shown.after)
	if link == nil {
		t.Errorf("%s there is no figure, only %q", where, shown.after)
		return
	}
	lines := func(svg string) []string { return append(strings.Split(strings.TrimSpace(svg), "\n"), "the end") }
	gotLines, wantLines := lines(readText(t, dir, link[1])), lines(must(want.SVG())(t))
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			t.Errorf("%s the figure of %s differs at line %d of its SVG\n got %s\nwant %s", where, shown.value, i+1, gotLines[i], wantLines[i])
			return
		}
	}
}
