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
	says(t, readChart(t, Dice("table(1d50:99, 5000:1)"), Exact).svg, ">5000<")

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

func TestDataAreGroupedAsTheGameIs(t *testing.T) {
	t.Parallel()
	data, _ := prob.NewSample([]float64{3, 41, 7, 19, 22, 5, 60, 12, 9, 30, 2, 17})
	chart := readChart(t, DataHistogram(data, rolled(t, "until(5%)", 0)), Highlight)
	if bar := chart.bars[0]; !(bar.Min.Dist(xy(0.5, 0))+bar.Max.Dist(xy(5.5, 25)) < 1e-6) { // 3, 5 and 2 of twelve
		t.Errorf("the first bar is %v", bar)
	}
	astray, _ := prob.NewSample([]float64{1, 2.5})
	says(t, readChart(t, DataHistogram(astray, rolled(t, "1d6", 0)), Highlight).svg, ">2.5<", "not to scale")
}

// A program that draws on a histogram, or frames it, places things by their results.
func TestYourOwnLayersFindEachResultAtItsOwnX(t *testing.T) {
	t.Parallel()
	const loot = "table(0:70, 10:25, 100:5)"
	for name, f := range map[string]*Figure{
		"Add":   Dice(loot).Add(Point(xy(100, 5))),
		"Cover": Dice(loot).Cover(Point(xy(100, 5))),
		"Frame": Dice(loot).Frame(xy(-5, 0), xy(120, 100)),
		"Ticks": Dice(loot).Ticks(nil, nil),
	} {
		chart := readChart(t, f, Exact)
		if bar := chart.bars[2]; !(math.Abs(bar.Centre().X-100) < 1e-6) || strings.Contains(chart.svg, "not to scale") {
			t.Errorf("after %s the jackpot is at %v", name, bar)
		}
	}
	f := Dice(loot)
	p, err := f.Plot()
	if _, greatest := f.Bounds(); err != nil || greatest.X < 100 || p.X.Max < 100 {
		t.Errorf("the frame ends at %v, %v", greatest, err)
	}
	says(t, readChart(t, f, Exact).svg, "not to scale")
	says(t, readChart(t, Dice(loot).Axes("gold", "").Add(), Exact).svg, ">gold<")
	says(t, readChart(t, Dice("until(1%)").Add(), Exact).svg, "tries, in groups 10 wide")
	if steps := readChart(t, Cumulative(rolled(t, "until(1%, pity=2000)", 0)).Add(), Exact).lines[0]; steps[len(steps)-1].X < 800 {
		t.Errorf("the staircase ends at %v", steps[len(steps)-1])
	}
}

func TestALongNameLeavesRoomInTheLegend(t *testing.T) {
	t.Parallel()
	long := rolled(t, "attack = 2d6+3; defence = 1d4+1; critical = 1d20>=19; max(1, attack*(1+critical) - defence)", 10)
	says(t, readChart(t, Cumulative(long, rolled(t, "2d6", 10)), Exact).svg, "defence): exact<")
}

func TestManySettingsGetFewMarkers(t *testing.T) {
	t.Parallel()
	d, game := rolled(t, "2d6", 50), Varied{}
	for i := range 250 {
		game.Settings = append(game.Settings, NewSetting(float64(i), d.Exact, d.Sample))
	}
	if marks := readChart(t, Vary("n", game), Series(0)).marks; len(marks) < 20 || len(marks) > 31 {
		t.Errorf("there are %d marks", len(marks))
	}
}

func TestOneSettingIsAMarker(t *testing.T) {
	t.Parallel()
	if marks := readChart(t, VaryDice("b", []float64{3}, "1d20+b >= 15"), Exact).marks; len(marks) == 0 || !(marks[0].Dist(xy(3, 45)) < 1e-6) {
		t.Errorf("the marks are %v", marks)
	}
}
