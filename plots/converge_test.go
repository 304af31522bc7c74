package plots

import (
	"math"
	"math/big"
	"strings"
	"testing"

	"example.com/dotcross/mathkit/prob"
)

func TestConvergenceDrawsTheEstimateInItsBand(t *testing.T) {
	t.Parallel()
	trace := []prob.Estimate{
		{Value: 3, Low: -20, High: 26, Trials: 10},
		{Value: 3.8, Low: 3.4, High: 4.2, Trials: 100},
		{Value: 3.45678, Low: 3.3, High: 3.62, Trials: 1000},
	}
	f := Convergence(trace, big.NewRat(7, 2))
	r := readChart(t, f, Sampled)
	for i, e := range trace {
		if got := r.lines[0][i]; !(got.Dist(xy(float64(i+1), e.Value)) < 1e-9) {
			t.Errorf("after %d trials the line is at %v, want %g", e.Trials, got, e.Value)
		}
	}
	if level := readChart(t, f, Exact).lines[0]; !(math.Abs(level[0].Y-3.5)+math.Abs(level[1].Y-3.5) < 1e-9) {
		t.Errorf("the exact line is %v", level)
	}
	least, greatest := f.Bounds()
	if !(least.Y > 2 && greatest.Y > 4.2 && greatest.Y < 5) {
		t.Errorf("the frame runs from %g to %g; it should hold the band except at its wide start", least.Y, greatest.Y)
	}
	if band := r.bars[0]; !(band.Min.Dist(xy(1, least.Y))+band.Max.Dist(xy(3, greatest.Y)) < 1e-9) {
		t.Errorf("the band covers %v", band)
	}
	if !strings.Contains(r.svg, "After 1,000 trials the estimate is 3.46 ± 0.16") {
		t.Error("the title does not give the last estimate")
	}
}
