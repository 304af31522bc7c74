package feedback

import (
	"fmt"
	"html/template"
	"math"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/vg"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/plots"
)

// A bar is one labelled value.
type bar struct {
	label string
	value float64
}

func (r *report) draw(s scores) (err error) {
	scoreName := r.Word("page.score")
	if s.percent {
		scoreName += " (%)"
	}
	if r.ScorePlot, err = r.chart(s.histogram(), plots.Sampled, 0, 170, scoreName, r.Word("marking.students")); err != nil {
		return err
	}
	var bars []bar
	for _, p := range r.Problems {
		share, _ := p.Share()
		bars = append(bars, bar{strconv.Itoa(p.Column.Number), math.Round(share)})
	}
	if r.ProblemPlot, err = r.chart(bars, plots.Exact, 100, 80, r.Word("marking.problem"), r.Word("marking.earned")+" (%)"); err != nil {
		return err
	}
	if bars = nil; len(r.Mistakes) == 0 {
		return nil
	}
	for _, m := range r.Mistakes {
		bars = append(bars, bar{m.Letter, float64(len(m.Students))})
	}
	r.MistakePlot, err = r.chart(bars, plots.Hunter, 0, 80, r.Word("marking.mistake"), r.Word("marking.students"))
	return err
}

// histogram counts the scores in at most 13 bands of whole numbers. A half mark goes in the band of the mark below it.
func (s scores) histogram() []bar {
	width := 1
	for i := 0; s.most/float64(width) > 12; i++ {
		width = []int{2, 5, 10}[i%3] * int(math.Pow10(i/3))
	}
	bars := make([]bar, int(s.most)/width+1)
	for i := range bars {
		low, high := i*width, min((i+1)*width-1, int(s.most))
		if bars[i].label = strconv.Itoa(low); high > low {
			bars[i].label += "–" + strconv.Itoa(high)
		}
	}
	for _, v := range s.values {
		bars[int(v)/width].value++
	}
	return bars
}

// chart draws bars of whole values, on an axis that reaches top or else the tallest.
func (j Job) chart(bars []bar, role plots.Role, top, millimetres float64, x, y string) (template.HTML, error) {
	roomFor := int(millimetres / 5.5) // labels along the axis
	var tops []mathkit.Vec2
	var xTicks, yTicks plot.ConstantTicks
	var said []string
	for i, b := range bars {
		top, tops = max(top, b.value), append(tops, mathkit.Vec2{X: float64(i + 1), Y: b.value})
		if i%(1+(len(bars)-1)/roomFor) == 0 {
			xTicks = append(xTicks, plot.Tick{Value: float64(i + 1), Label: b.label})
		}
		said = append(said, fmt.Sprintf("%s: %g", b.label, b.value))
	}
	step := 1.0
	for i := 0; top/step > 6; i++ {
		step = []float64{2, 5, 10}[i%3] * math.Pow10(i/3)
	}
	for v := 0.0; v <= top; v += step {
		yTicks = append(yTicks, plot.Tick{Value: v, Label: fmt.Sprint(v)})
	}
	tops = slices.DeleteFunc(tops, func(t mathkit.Vec2) bool { return t.Y == 0 })
	figure := plots.Chart()
	if len(tops) > 0 {
		figure.Add(plots.Bars(0.7, tops...).As(role))
	}
	svg, err := figure.Frame(mathkit.Vec2{X: 0.4}, mathkit.Vec2{X: float64(len(bars)) + 0.6, Y: 1.05 * top}).
		Ticks(xTicks, yTicks).Axes(x, y).Size(vg.Length(millimetres)*vg.Millimeter, 50*vg.Millimeter).Language(j.Language).
		Alt(x + " → " + y + ". " + strings.Join(said, "; ")).SVG()
	return template.HTML(svg), err
}
