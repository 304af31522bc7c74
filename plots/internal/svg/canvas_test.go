package svg

import (
	"image"
	"image/color"
	"math"
	"strings"
	"testing"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/vg"
)

func TestCanvasFlipsAndTransforms(t *testing.T) {
	t.Parallel()
	c := New(100, 50, "alt", "")
	var p vg.Path
	p.Move(vg.Point{X: 10})
	p.Arc(vg.Point{}, 10, 0, math.Pi)
	p.QuadTo(vg.Point{Y: -5}, vg.Point{X: 0.04, Y: -10})
	c.Push()
	c.Translate(vg.Point{X: 20, Y: 20})
	c.SetColor(color.NRGBA{R: 255, A: 128})
	c.Fill(p)
	c.Rotate(math.Pi / 2)
	c.FillString(font.Face{Font: font.Font{Size: 9}}, vg.Point{X: 5}, "up")
	c.Pop()
	c.DrawImage(vg.Rectangle{Max: vg.Point{X: 8, Y: 6}}, image.NewGray(image.Rect(0, 0, 1, 1)))
	got, err := c.Finish()
	if err != nil {
		t.Fatal(err)
	}
	// Worked on paper: y is measured down from 50, and SVG's sweep flag 0 is anticlockwise.
	for _, want := range []string{
		`<path d="M30 30A10 10 0 0 0 20 20A10 10 0 0 0 10 30Q20 35 20 40" fill="#ff0000" fill-opacity="0.50"/>`,
		`<text transform="matrix(0 -1 1 0 20 25)" font-size="9"`,
		`<image x="0" y="44" width="8" height="6"`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is missing from\n%s", want, got)
		}
	}
}
