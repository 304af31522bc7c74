package plots

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/dotcross/mathkit"
)

// Bezier draws a Bézier curve with its control points, and the rounds of
// interpolation by which de Casteljau's method finds the point at t.
func Bezier(curve mathkit.Bezier, t float64) *Figure {
	if len(curve) < 2 || len(curve) > 32 {
		return Plane().fail(fmt.Errorf("plots: the curve has %d control points; give from 2 to 32", len(curve)))
	}
	names := make([]string, len(curve))
	for i := range curve {
		names[i] = "P" + strings.Map(func(digit rune) rune { return digit - '0' + '₀' }, strconv.Itoa(i))
	}
	f := Plane(Path(curve...).As(Before), Corners(curve, names...).As(Before), Curve(curve.Point, 0, 1).As(After))
	for i, level := range curve.Levels(t) {
		if 1 < len(level) && len(level) < len(curve) {
			f.Add(Path(level...).Marked().As([...]Role{Estimate, Hunter}[i%2]).Width(1))
		}
	}
	f.Add(Point(curve.Point(t)).As(Exact).labelled(verbatim("t = {1}").with(t)))
	f.title = word("bezier-title")
	return f
}
