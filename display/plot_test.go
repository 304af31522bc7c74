package display

import (
	"encoding/xml"
	"strings"
	"testing"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"example.com/dotcross/internal/kernel/frame"
)

func linePlot(t *testing.T, title string) *plot.Plot {
	t.Helper()
	line, err := plotter.NewLine(plotter.XYs{{X: 0, Y: 0}, {X: 1, Y: 3}, {X: 2, Y: 1}})
	if err != nil {
		t.Fatal(err)
	}
	p := plot.New()
	p.Title.Text = title
	p.Add(line)
	return p
}

func TestAGonumPlotIsDrawn(t *testing.T) {
	for title, want := range map[string]string{
		`"hp" < 3 & falling`: `>&#34;hp&#34; &lt; 3 &amp; falling</text>`,
		"敵 HP":               `><tspan font-size="0.78em">敵</tspan> HP</text>`,
		"ค่า":                `><tspan dx="0.62em">ค่า</tspan></text>`, // (3 × 0.78 − 2 × 0.55) / 2
	} {
		data, err := bundle(linePlot(t, title))
		if err != nil {
			t.Fatal(err)
		}
		svg := data[frame.SVG]
		var root struct {
			Label string `xml:"aria-label,attr"`
		}
		if err := xml.Unmarshal([]byte(svg), &root); err != nil || root.Label != title || data[frame.Plain] != title {
			t.Errorf("%s is labelled %q and described as %q: %v", title, root.Label, data[frame.Plain], err)
		}
		if !strings.HasPrefix(svg, "<svg") || !strings.Contains(svg, want) || pixelWidth(svg) != 560 {
			t.Errorf("want %s in an SVG 560 pixels wide, got %s", want, svg)
		}
	}
}

func TestAPlotWithNoTitleIsDescribedByItsAxes(t *testing.T) {
	p := linePlot(t, "")
	p.X.Label.Text, p.Y.Label.Text = "time", "height"
	if data, err := bundle(p); data[frame.Plain] != "time, height" {
		t.Errorf("got %q, %v", data[frame.Plain], err)
	}
}

func TestAPlotThatCannotBeDrawnIsAnError(t *testing.T) {
	p := linePlot(t, "")
	p.Y.Scale, p.Y.Tick.Marker = plot.LogScale{}, plot.LogTicks{}
	if _, err := bundle(p); err == nil || !strings.Contains(err.Error(), "greater than 0") {
		t.Errorf("got %v", err)
	}
}

type letter struct{ To string }

func (l letter) WriterTo() string { return l.To }

func TestAnotherWriterToIsNoPlot(t *testing.T) {
	if data, err := bundle(letter{"Ann"}); data[frame.Plain] != "{Ann}" {
		t.Errorf("got %q, %v", data, err)
	}
}
