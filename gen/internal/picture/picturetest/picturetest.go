// Package picturetest makes picture files for tests, and finds their colours again in what is drawn.
package picturetest

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
)

// No page has these colours of its own.
var (
	Lime    = color.RGBA{G: 255, A: 255}
	Magenta = color.RGBA{R: 255, B: 255, A: 255}
	Cyan    = color.RGBA{G: 255, B: 255, A: 255}
)

// Flat returns an image of one colour.
func Flat(width, height int, c color.Color) *image.RGBA {
	m := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(m, m.Bounds(), image.NewUniform(c), image.Point{}, draw.Src)
	return m
}

// Grainy is Flat with noise in its top quarter, which makes its file as large as a photo's.
func Grainy(width, height int, c color.Color) *image.RGBA {
	m, random := Flat(width, height, c), rand.New(rand.NewPCG(1, 2))
	for i := range width * height / 4 {
		m.Set(i%width, i/width, color.Gray{Y: uint8(random.Uint32())})
	}
	return m
}

// PNG returns an image's file.
func PNG(m image.Image) []byte {
	var out bytes.Buffer
	_ = png.Encode(&out, m) // only an empty image fails
	return out.Bytes()
}

// JPEG returns an image's file.
func JPEG(m image.Image) []byte {
	var out bytes.Buffer
	_ = jpeg.Encode(&out, m, nil) // only a vast image fails
	return out.Bytes()
}

// SVG returns the file of a square of one colour.
func SVG(c color.RGBA) []byte {
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><rect width="60" height="60" fill="#%02x%02x%02x"/></svg>`, c.R, c.G, c.B)
}

// Folder returns a new folder with the files, whose names have slashes.
func Folder(t testing.TB, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Extent returns the least rectangle that holds all of a PNG's or JPEG's pixels that are near the colour.
func Extent(t testing.TB, file []byte, c color.RGBA) (extent image.Rectangle) {
	t.Helper()
	m, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	near := func(a, b uint8) bool { return max(a, b)-min(a, b) < 16 }
	for y := range m.Bounds().Dy() {
		for x := range m.Bounds().Dx() {
			if p := color.RGBAModel.Convert(m.At(x, y)).(color.RGBA); near(p.R, c.R) && near(p.G, c.G) && near(p.B, c.B) {
				extent = extent.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return extent
}
