package plots

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
	"example.com/dotcross/mathkit/prob"
	"example.com/dotcross/plots/internal/layout"
)

// rolled returns the exact distribution of some dice and, for trials above 0, a sample.
func rolled(t *testing.T, notation string, trials int) Distribution {
	t.Helper()
	dice, err := prob.ParseDice(notation)
	d := Distribution{Name: notation}
	if err == nil {
		d.Exact, err = dice.Dist()
	}
	if err == nil && trials > 0 {
		d.Sample, err = prob.Experiment{Trials: trials, Seed: 1}.Roll(dice)
	}
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// A chartReading is what a chart puts on the page in one role's colour, read
// back in the units of its axes.
type chartReading struct {
	bars  []layout.Box
	marks []mathkit.Vec2
	lines [][]mathkit.Vec2
	svg   string
}

func readChart(t *testing.T, f *Figure, role Role) (r chartReading) {
	t.Helper()
	var err error
	if r.svg, err = f.SVG(); err != nil {
		t.Fatal(err)
	}
	frame := f.view()
	s := f.compose(frame, layout.Box{Max: xy(f.dimensions(frame))})
	back := func(points []mathkit.Vec2) (values []mathkit.Vec2) {
		for _, p := range points {
			if p = p.Sub(s.area.Min); p.Y < -1 {
				return nil // It is in the legend.
			}
			values = append(values, frame.Min.Add(xy(p.X*frame.Width()/s.area.Width(), p.Y*frame.Height()/s.area.Height())))
		}
		return values
	}
	colour := role.style().colour
	for _, sh := range s.shapes {
		opaque := sh.fill
		if opaque.A = 255; opaque != colour && sh.style.colour != colour {
			continue
		}
		r.marks = append(r.marks, back(sh.dots)...)
		for _, line := range sh.lines {
			switch points := back(line); {
			case points == nil:
			case sh.depth == markDepth:
				r.marks = append(r.marks, centroid(points))
			case sh.closed:
				r.bars = append(r.bars, layout.Nothing().With(points...))
			default:
				r.lines = append(r.lines, points)
			}
		}
	}
	return r
}

func TestHistogramHasOneCentredBarForEachOutcome(t *testing.T) {
	t.Parallel()
	d := rolled(t, "3d6", 50_000)
	f := Histogram(d)
	bars, marks := readChart(t, f, Sampled).bars, readChart(t, f, Exact).marks
	ways := []float64{1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1} // of 216
	if len(bars) != len(ways) || len(marks) != len(ways) {
		t.Fatalf("%d bars and %d marks, want %d of each", len(bars), len(marks), len(ways))
	}
	for i, count := range d.Sample.Counts() {
		outcome := float64(3 + i)
		if top := xy(bars[i].Centre().X, bars[i].Max.Y); !(top.Dist(xy(outcome, float64(count)/500)) < 1e-9) || bars[i].Min.Y != 0 || bars[i].Width() > 1 {
			t.Errorf("the bar for %g is %v, for %d of 50000", outcome, bars[i], count)
		}
		if !(marks[i].Dist(xy(outcome, 100*ways[i]/216)) < 1e-9) {
			t.Errorf("the mark for %g is at %v, want %g in 216", outcome, marks[i], ways[i])
		}
	}
	if mean := readChart(t, f, Ink).lines; len(mean) != 1 || !(math.Abs(mean[0][0].X-10.5) < 1e-9) {
		t.Errorf("the line at the mean is %v", mean)
	}
}

func TestHistogramGroupsManyOutcomes(t *testing.T) {
	t.Parallel()
	d := rolled(t, "10d100/10", 100_000)
	f := Histogram(d)
	sampled, total := readChart(t, f, Sampled), 0.0
	for _, bar := range sampled.bars {
		centre := math.Round(bar.Centre().X)
		count := d.Sample.Count(func(x float64) bool { return math.Round(x) == centre })
		if !(math.Abs(bar.Centre().X-centre)+math.Abs(bar.Width()-1)+math.Abs(bar.Max.Y-float64(count)/1000) < 1e-9) {
			t.Errorf("bar %v should hold the %d trials that round to %g", bar, count, centre)
		}
		total += bar.Max.Y
	}
	if !(math.Abs(total-100) < 1e-6) {
		t.Errorf("the bars add up to %g %%", total)
	}
	for _, words := range []string{"mean 50.5, standard deviation 9.128", "in groups 1 wide", "n = 100,000"} {
		if !strings.Contains(sampled.svg, words) {
			t.Errorf("the figure does not say %q", words)
		}
	}
}

func TestComparedDistributionsShareTheirBars(t *testing.T) {
	t.Parallel()
	// Few bars stand side by side, centred on their outcome as a group.
	few := Dice("1d4", "2d2")
	left, right := readChart(t, few, Series(0)).bars, readChart(t, few, Series(1)).bars
	if len(left) != 4 || len(right) != 3 {
		t.Fatalf("%d and %d bars, want 4 and 3", len(left), len(right))
	}
	for i, percent := range []float64{25, 50, 25} {
		a, b, outcome := left[i+1], right[i], float64(i+2)
		if !(math.Abs(a.Max.X-outcome)+math.Abs(b.Min.X-outcome)+math.Abs(a.Max.Y-25)+math.Abs(b.Max.Y-percent) < 1e-9) {
			t.Errorf("the bars at %g are %v and %v", outcome, a, b)
		}
	}
	// Outcomes a tenth apart must not look a tenth as likely.
	many, bell := Dice("1d100", "10d100/10"), rolled(t, "10d100/10", 0).Exact
	if flat := readChart(t, many, Series(0)).bars; len(flat) != 100 || !(math.Abs(flat[0].Max.Y-1) < 1e-9) {
		t.Errorf("1d100 has %d bars, starting with %v", len(flat), flat[0])
	}
	want := xy(50, 100*prob.Float(bell.Chance(func(x float64) bool { return math.Round(x) == 50 })))
	if !slices.ContainsFunc(readChart(t, many, Series(1)).marks, func(p mathkit.Vec2) bool { return p.Dist(want) < 1e-3 }) {
		t.Errorf("10d100/10 has no mark at %v", want)
	}
}

func TestHistogramOfWildResults(t *testing.T) {
	t.Parallel()
	for _, results := range [][]float64{{203.4, -9.2e17, 220.4}, {7}, {0, 0}, {1e99, -1e99}, {0.25, math.Pi, 1e-9}, {1e14, 1e14 + 1}} {
		s, err := prob.NewSample(results)
		if err != nil {
			t.Fatal(err)
		}
		total := 0.0
		for _, bar := range readChart(t, Histogram(Distribution{Sample: s}), Sampled).bars {
			total += bar.Max.Y / 100 * float64(len(results))
		}
		if !(math.Abs(total-float64(len(results))) < 1e-9) {
			t.Errorf("the bars of %v count %g results", results, total)
		}
		if steps := readChart(t, Cumulative(Distribution{Sample: s}), Sampled).lines; len(steps) != 1 {
			t.Errorf("%v has %d staircases", results, len(steps))
		}
	}
}

func TestProbabilityFiguresReportBadInput(t *testing.T) {
	t.Parallel()
	nan, err := prob.NewSample([]float64{math.NaN()})
	if err == nil {
		t.Error("a sample of NaN is no error")
	}
	for want, f := range map[string]*Figure{
		"give from 1 to 6":   Histogram(),
		"has 7":              Cumulative(make([]Distribution, 7)...),
		"is empty":           Histogram(Distribution{Sample: nan}),
		"number of sides":    Dice("3d"),
		"too large":          Dice("1000d1000"),
		"never ends":         DropChance(prob.Percent(0)),
		"not a number":       DropChance(prob.Percent(math.NaN())),
		"at least two":       Convergence(nil, nil),
		"in order of trials": Convergence([]prob.Estimate{{Trials: 2}, {Trials: 2}}, nil),
		"NaN":                Convergence([]prob.Estimate{{Trials: 1}, {Trials: 2, High: math.NaN()}}, nil),
	} {
		if _, err := f.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v, want an error with %q", err, want)
		}
	}
}

func TestProbabilityFiguresSpeakEachLanguage(t *testing.T) {
	t.Parallel()
	d, question := rolled(t, "2d100", 100), rolled(t, "2d6>7", 100)
	trace := []prob.Estimate{{Value: 1, High: 2, Trials: 2}, {Value: 1, High: 2, Trials: 9}}
	figures := []*Figure{Histogram(d), Histogram(question), Histogram(d, d), Cumulative(d), Cumulative(d, d), DropChance(prob.Percent(100)), Convergence(trace, prob.Percent(100))}
	for i, f := range figures {
		for _, lang := range []string{"ja", "th"} {
			svg := readChart(t, f.Language(lang), Ink).svg
			for _, stray := range []string{"%!", "NaN", "chance", "mean", "result", "exact", "trials"} {
				if strings.Contains(svg, stray) {
					t.Errorf("figure %d in %s says %q", i, lang, stray)
				}
			}
		}
	}
}
