package hand

import (
	"bytes"
	"image"
	"testing"

	"example.com/dotcross/gen/internal/printed"
)

func inked(page Page) (bounds image.Rectangle) {
	for i, grey := range page.Pix {
		if x, y := i%page.Stride, i/page.Stride; grey < 200 {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func TestWritingKeepsToItsBoxOrStraysALittle(t *testing.T) {
	box, inPixels := printed.Rect{X: 5, Y: 5, W: 12, H: 9}, image.Rect(50, 50, 170, 140)
	for _, strays := range []float64{0, 1} {
		crossed := 0
		for seed := range uint64(20) {
			for _, text := range []string{"1", "-", "-sqrt(3)/2", "-1+4*sqrt(3)", "0.25", "(3, -4)", "t^2", "山", "sqrt(", "2^"} {
				h, page := Writer(seed), BlankPage(22, 19, 10)
				h.Strays = strays
				h.Write(page, box, text)
				if ink := inked(page); ink.Empty() || !ink.In(inPixels.Inset(-int(14*strays))) {
					t.Errorf("writer %d put %s at %v", seed, text, ink)
				} else if !ink.In(inPixels) {
					crossed++
				}
			}
		}
		if strays > 0 && crossed < 100 {
			t.Errorf("only %d of 200 texts strayed", crossed)
		}
	}
}

func TestASeedGivesOneHandThatNeverRepeatsItself(t *testing.T) {
	write := func(h *Hand) []byte {
		page := BlankPage(12, 9, 8)
		h.Write(page, printed.Rect{W: 12, H: 9}, "47")
		return page.Pix
	}
	h := Writer(1)
	first := write(h)
	if !bytes.Equal(first, write(Writer(1))) || bytes.Equal(first, write(h)) || bytes.Equal(first, write(Writer(2))) {
		t.Error("writing does not follow from the seed and what was written before")
	}
}
