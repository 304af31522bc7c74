package ink

import (
	"image"
	"image/draw"
	"math/rand/v2"
	"testing"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
)

// cell is a matrix's box.
var cell = printed.Rect{W: 12, H: 9}

func emptyCell() hand.Page { return hand.BlankPage(cell.W, cell.H, PixelsPerMM) }

func written(h *hand.Hand, text string) *image.Gray {
	page := emptyCell()
	h.Write(page, cell, text)
	return page.Gray
}

// withGrain darkens the paper, and adds noise as a scanner does.
func withGrain(picture *image.Gray, deviation float64, seed uint64) *image.Gray {
	rng := rand.New(rand.NewPCG(seed, 0))
	for i, grey := range picture.Pix {
		picture.Pix[i] = uint8(min(max(0.92*float64(grey)+deviation*rng.NormFloat64(), 0), 255))
	}
	return picture
}

func blacken(picture *image.Gray, areas ...image.Rectangle) *image.Gray {
	for _, area := range areas {
		draw.Draw(picture, area, image.Black, image.Point{}, draw.Src)
	}
	return picture
}

// dirt is what a cell of 96 by 72 pixels may hold though nobody wrote in it.
var dirt = map[string][]image.Rectangle{
	"nothing":           nil,
	"a speck":           {image.Rect(80, 12, 84, 16)},
	"dust":              {image.Rect(8, 9, 9, 10), image.Rect(85, 60, 87, 62), image.Rect(12, 62, 14, 63)},
	"the bottom border": {image.Rect(0, 69, 96, 71)},
	"part of a side":    {image.Rect(1, 20, 3, 50)},
	"the whole border":  {image.Rect(0, 0, 96, 2), image.Rect(0, 70, 96, 72), image.Rect(0, 0, 2, 72), image.Rect(94, 0, 96, 72)},
}

func TestScaleIsTheStacks(t *testing.T) {
	if PixelsPerMM != stack.PixelsPerMM {
		t.Errorf("crops have %v pixels to the millimetre, and Of takes %v", stack.PixelsPerMM, PixelsPerMM)
	}
}

func TestDirtIsNotWriting(t *testing.T) {
	for name, areas := range dirt {
		for _, grain := range []float64{0, 4, 9} {
			if !Of(withGrain(blacken(emptyCell().Gray, areas...), grain, 1)).Empty {
				t.Errorf("a box with %s and a grain of %v is not empty", name, grain)
			}
		}
	}
}

func TestFaintStrokesAreWriting(t *testing.T) {
	for seed := range uint64(60) {
		for _, text := range []string{"1", "-"} {
			h := hand.Writer(seed)
			h.Pen = hand.Pen{Width: 0.3, Darkness: 0.2, Grain: 0.3}
			if Of(withGrain(written(h, text), 4, seed)).Empty {
				t.Errorf("writer %d's faint %s is empty", seed, text)
			}
			// In black and white, only some dots of a pencil line are left.
			dotted, rng := written(h, text), rand.New(rand.NewPCG(seed, 0))
			for i, grey := range dotted.Pix {
				if dotted.Pix[i] = 255; grey < 235 && rng.IntN(2) == 0 {
					dotted.Pix[i] = 0
				}
			}
			if Of(dotted).Empty {
				t.Errorf("writer %d's dotted %s is empty", seed, text)
			}
		}
	}
}

func TestDirtDoesNotChangeAShape(t *testing.T) {
	numeral := []image.Rectangle{image.Rect(40, 20, 60, 23), image.Rect(57, 20, 60, 52)}
	want := Of(blacken(emptyCell().Gray, numeral...))
	for name, areas := range dirt {
		if got := Of(blacken(blacken(emptyCell().Gray, numeral...), areas...)); got.shape != want.shape || got.bounds != want.bounds {
			t.Errorf("%s changes the features of a 7", name)
		}
	}
	if pointed := Of(blacken(blacken(emptyCell().Gray, numeral...), image.Rect(33, 49, 36, 52))); pointed.shape == want.shape {
		t.Error("a decimal point is taken for dirt")
	}
}

func TestPicturesOfAnyShape(t *testing.T) {
	white := func(r image.Rectangle) *image.Gray {
		picture := image.NewGray(r)
		draw.Draw(picture, r, image.White, image.Point{}, draw.Src)
		return picture
	}
	for name, c := range map[string]struct {
		picture *image.Gray
		empty   bool
	}{
		"none":        {nil, true},
		"no pixels":   {&image.Gray{}, true},
		"one pixel":   {image.NewGray(image.Rect(0, 0, 1, 1)), true},
		"blacked out": {image.NewGray(image.Rect(0, 0, 96, 72)), false},
		"a long line": {blacken(white(image.Rect(0, 0, 1400, 60)), image.Rect(0, 30, 1400, 31)), false},
		"a part":      {blacken(white(image.Rect(0, 0, 200, 200)), image.Rect(0, 0, 50, 200)).SubImage(image.Rect(60, 60, 156, 132)).(*image.Gray), true},
	} {
		if got := Of(c.picture).Empty; got != c.empty {
			t.Errorf("%s: empty is %v", name, got)
		}
	}
}
