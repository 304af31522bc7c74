package plots

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
)

func says(t *testing.T, svg string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !strings.Contains(svg, text) {
			t.Errorf("the figure does not say %q", text)
		}
	}
}

func TestALongTailIsOneBar(t *testing.T) {
	t.Parallel()
	chart := readChart(t, Dice("until(1%)"), Exact)
	last := chart.bars[len(chart.bars)-1]
	if !(math.Abs(last.Max.Y-100*math.Pow(0.99, 530)) < 1e-6) || last.Max.X > 540 {
		t.Errorf("the last bar is %v", last)
	}
	says(t, chart.svg, "531 or more", "tries, in groups 5 wide")

	steps := readChart(t, Cumulative(rolled(t, "until(1%)", 0)), Exact).lines[0]
	if end := steps[len(steps)-1]; !(end.X > 459 && end.X < 540 && math.Abs(end.Y-100*(1-math.Pow(0.99, end.X))) < 0.03) {
		t.Errorf("the staircase ends at %v", end)
	}
	says(t, readChart(t, Cumulative(rolled(t, "until(99.999%)", 0)), Exact).svg, "&gt;99.99 % within 1")
}

func TestALootTablesValuesStandSideBySide(t *testing.T) {
	t.Parallel()
	chart := readChart(t, Dice("table(0:70, 1:25, 10000:5)"), Exact)
	for i, percent := range []float64{70, 25, 5} {
		if bar := chart.bars[i]; !(math.Abs(bar.Centre().X-float64(i))+math.Abs(bar.Max.Y-percent) < 1e-9) {
			t.Errorf("bar %d is %v", i, bar)
		}
	}
	says(t, chart.svg, ">10000<", "not to scale")
}

func TestVaryDrawsTheMeanAndTheQuantiles(t *testing.T) {
	t.Parallel()
	f := VaryDice("p", []float64{5, 1, 2.5}, "until(p%)")
	tries := func(share float64) func(p float64) float64 {
		return func(p float64) float64 { return math.Ceil(math.Log(1-share) / math.Log(1-p/100)) }
	}
	for role, want := range map[Role]func(float64) float64{
		Series(0): func(p float64) float64 { return 100 / p }, Series(5): tries(0.1), Series(2): tries(0.5), Series(1): tries(0.9), Series(3): tries(0.99),
	} {
		line := readChart(t, f, role).lines[0]
		if !slices.EqualFunc(line, []float64{1, 2.5, 5}, func(at mathkit.Vec2, p float64) bool { return at.Dist(xy(p, want(p))) < 1e-6 }) {
			t.Errorf("the line in role %d is %v", role, line)
		}
	}
	says(t, readChart(t, f, Ink).svg, ">tries<")

	chances := readChart(t, VaryDice("b", []float64{0, 10}, "1d20+b >= 15"), Exact).lines[0]
	if !(chances[0].Dist(xy(0, 30))+chances[1].Dist(xy(10, 80)) < 1e-9) {
		t.Errorf("the chances are %v", chances)
	}
}

func TestVaryMarksTheSampleBesideTheExactLine(t *testing.T) {
	t.Parallel()
	counted, uncounted := rolled(t, "2d6", 50), rolled(t, "4d6", 50)
	game := Varied{Settings: []Setting{NewSetting(2, counted.Exact, counted.Sample), NewSetting(4, prob.Dist{}, uncounted.Sample)}}
	chart := readChart(t, Vary("n", game), Series(0))
	if line := chart.lines[0]; !(line[0].Dist(xy(2, 7))+line[1].Dist(xy(4, uncounted.Sample.Mean())) < 1e-9) {
		t.Errorf("the line is %v", line)
	}
	if !(chart.marks[0].Dist(xy(2, counted.Sample.Mean())) < 1e-6) || counted.Sample.Mean() == 7 {
		t.Errorf("the marks are %v", chart.marks)
	}
}

func TestDataStandUnderTheExactChances(t *testing.T) {
	t.Parallel()
	data, _ := prob.NewSample([]float64{1, 1, 2, 4})
	f := DataHistogram(data, rolled(t, "1d4", 100))
	var tops []mathkit.Vec2
	for _, bar := range readChart(t, f, Highlight).bars {
		tops = append(tops, xy(bar.Centre().X, bar.Max.Y))
	}
	near := func(a, b mathkit.Vec2) bool { return a.Dist(b) < 1e-9 }
	if marks := readChart(t, f, Exact).marks; !slices.EqualFunc(tops, []mathkit.Vec2{xy(1, 50), xy(2, 25), xy(4, 25)}, near) ||
		!slices.EqualFunc(marks, []mathkit.Vec2{xy(1, 25), xy(2, 25), xy(3, 25), xy(4, 25)}, near) {
		t.Errorf("bars to %v under marks at %v", tops, marks)
	}
	if steps := readChart(t, DataCumulative(data, rolled(t, "1d4", 0)), Highlight).lines[0]; !near(steps[2], xy(1, 50)) || !near(steps[4], xy(2, 75)) {
		t.Errorf("the staircase is %v", steps)
	}
}

func TestExperimentFiguresReportBadInput(t *testing.T) {
	t.Parallel()
	for want, f := range map[string]*Figure{
		"has 0 games":      Vary("p"),
		"no settings":      VaryDice("p", nil, "until(p%)"),
		"an empty one":     Vary("p", Varied{Settings: make([]Setting, 1)}),
		"two figures":      VaryDice("n", []float64{1}, "nd6", "nd6 > 3"),
		"with p = 0: dice": VaryDice("p", []float64{1, 0}, "until(p%)"),
		"with p = NaN":     VaryDice("p", []float64{math.NaN()}, "until(p%)"),
		"has no data":      DataHistogram(prob.Sample{}, rolled(t, "1d4", 0)),
		"from 1 to 6":      DataCumulative(prob.Sample{}).InTries(),
	} {
		if _, err := f.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want an error with %q", err, want)
		}
	}
}
