package plots

import (
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/mathkit"
)

func TestOwnResultsAreDescribed(t *testing.T) {
	t.Parallel()
	type damage uint8
	nan := math.NaN()
	for _, c := range []struct {
		figure *Figure
		want   string
	}{
		// 1, 2, 3 has mean 2 and variance (1 + 0 + 1) / 2.
		{HistogramOf([]damage{1, 2, 3}), "mean 2, standard deviation 1."},
		{HistogramOf([]float64{1, nan, 2, math.Inf(1), 3}), "mean 2, standard deviation 1 (NaN or infinite, left out: 2)."},
		{HistogramOf([]int{7, 7}), "mean 7, standard deviation 0."},
		{LineOf([]int{5, 9, 1, 4}), "n = 4. The values start at 5 and end at 4. The lowest is 1 and the highest is 9."},
		{LineOf([]float32{2.5}), "The lowest is 2.5 and the highest is 2.5."},
		{LineOf([]float64{nan, 3, 3}), "end at 3 (NaN or infinite, left out: 1). The lowest is 3 and the highest is 3."},
		{PathOf([]mathkit.Vec2{{}, {X: 3, Y: 4}, {X: 3, Y: 6}}), "n = 3. From (0, 0) to (3, 6), along a path of length 7."},
		{PathOf([]mathkit.Vec2{{}, {X: 1}, {X: nan}, {X: 5}, {X: 6}}), "length 2 (NaN or infinite, left out: 1)."},
		{PathOf([]mathkit.Vec2{{X: 1}, {X: 1}}), "length 0."},
	} {
		english := c.figure.Language("en").Description()
		if !strings.HasSuffix(english, c.want) {
			t.Errorf("got %q, want it to end %q", english, c.want)
		}
		for _, lang := range []string{"en", "ja", "th"} {
			readBack(t, c.figure.Language(lang)).checkTidy(t, c.want)
			if got := c.figure.Description(); lang != "en" && got == english || strings.Contains(got, "{") {
				t.Errorf("in %s got %q", lang, got)
			}
		}
	}
}

func TestOwnResultsWithNothingToDraw(t *testing.T) {
	t.Parallel()
	for want, f := range map[string]*Figure{
		"HistogramOf is empty": HistogramOf([]int{}),
		"LineOf is empty":      LineOf[float64](nil),
		"PathOf is empty":      PathOf(nil),
		"HistogramOf is NaN":   HistogramOf([]float64{math.NaN()}),
		"LineOf is NaN":        LineOf([]float64{math.Inf(-1)}),
		"PathOf is NaN":        PathOf([]mathkit.Vec2{{Y: math.NaN()}}),
	} {
		if _, err := f.SVG(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestALineHasAGapAtNaN(t *testing.T) {
	t.Parallel()
	var got [][]mathkit.Vec2
	for _, l := range LineOf([]float64{1, 2, math.NaN(), 4}).layers {
		got = append(got, l.extent)
	}
	if want := [][]mathkit.Vec2{{{X: 0, Y: 1}, {X: 1, Y: 2}}, {{X: 3, Y: 4}}}; !slices.EqualFunc(got, want, slices.Equal) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestHugeSlicesKeepTheirExtremes(t *testing.T) {
	t.Parallel()
	const n = 1_200_000
	values, points := make([]float64, n), make([]mathkit.Vec2, n)
	for i := range values {
		values[i] = math.Sin(float64(i))
		points[i] = mathkit.Polar(1, mathkit.Angle(i)/1000)
	}
	// A sine wave has mean 0 and standard deviation 1/√2.
	histogram := HistogramOf(values).Language("en")
	if got := histogram.Description(); !strings.Contains(got, "standard deviation 0.7071") {
		t.Errorf("got %q", got)
	}
	values[777_777], points[777_777] = 50, xy(-9, 0)
	line, path := LineOf(values), PathOf(points)
	if top, left := line.content().Max.Y, path.content().Min.X; top != 50 || left != -9 {
		t.Errorf("the line reaches up to %v and the path left to %v, want 50 and -9", top, left)
	}
	for _, f := range []*Figure{histogram, line, path} {
		if svg, err := f.SVG(); err != nil || len(svg) > 200_000 {
			t.Errorf("%v: %d bytes, %v", f, len(svg), err)
		}
	}
}
