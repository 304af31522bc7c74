package imagefile

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/picture/picturetest"
)

func decoded(t *testing.T, data []byte) *picture.Picture {
	t.Helper()
	p, _, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestASmallPictureIsKeptAndALargeOneReduced(t *testing.T) {
	t.Parallel()
	for format, encode := range map[picture.Format]func(image.Image) []byte{picture.PNG: picturetest.PNG, picture.JPEG: picturetest.JPEG} {
		small := encode(picturetest.Flat(96, 48, picturetest.Lime))
		if p := decoded(t, small); p.Format != format || !bytes.Equal(p.Data, small) {
			t.Errorf("a small %s became another %s", format, p.Format)
		}
		p := decoded(t, encode(picturetest.Flat(4000, 100, picturetest.Lime)))
		if got := picturetest.Extent(t, p.Data, picturetest.Lime).Size(); p.Format != format || got != image.Pt(2000, 50) {
			t.Errorf("a wide %s became a %s of %v", format, p.Format, got)
		}
	}
}

func TestAPhotoIsTurnedUprightAndLosesItsEXIF(t *testing.T) {
	t.Parallel()
	stored := picturetest.Flat(64, 32, picturetest.Lime)
	draw.Draw(stored, image.Rect(0, 0, 16, 32), image.NewUniform(picturetest.Magenta), image.Point{}, draw.Src)
	file := picturetest.JPEG(stored)
	// Orientation 6 says that the stored left edge is the top.
	const exif = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00GPS"
	p := decoded(t, slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:]))
	if got := picturetest.Extent(t, p.Data, picturetest.Magenta); got != image.Rect(0, 0, 32, 16) || p.Size.Height <= p.Size.Width || bytes.Contains(p.Data, []byte("GPS")) {
		t.Errorf("the band is at %v in a picture of %v, or the place is still there", got, p.Size)
	}
}

func TestPrintedSizes(t *testing.T) {
	t.Parallel()
	// CSS has 96 pixels to the inch.
	for file, want := range map[string]picture.Size{
		string(picturetest.PNG(picturetest.Flat(96, 48, picturetest.Lime))):    {Width: 25.4, Height: 12.7},
		string(picturetest.PNG(picturetest.Flat(700, 700, picturetest.Lime))):  {Width: 70, Height: 70},
		string(picturetest.PNG(picturetest.Flat(1200, 100, picturetest.Lime))): {Width: 120, Height: 10},
		`<svg width="15cm" height="100mm"/>`:                                   {Width: 150, Height: 100},
		`<svg width="72pt" viewBox="0,0,10,20"/>`:                              {Width: 25.4, Height: 50.8},
		`<svg width="100%" height="100%" viewBox="0 0 192 96"/>`:               {Width: 50.8, Height: 25.4},
		`<svg width="360mm" height="36mm"/>`:                                   {Width: 180, Height: 18},
	} {
		p := decoded(t, []byte(file))
		again, err := Restore(p.ID, &picture.Picture{Format: p.Format, Data: p.Data})
		if err != nil {
			t.Fatal(err)
		}
		for _, got := range []picture.Size{p.Size, again.Size} {
			if !(math.Abs(got.Width-want.Width)+math.Abs(got.Height-want.Height) < 1e-3) {
				t.Errorf("%.60q is printed at %v, want %v", file, got, want)
			}
		}
	}
}

func TestFilesThatCannotBeShownAreRefused(t *testing.T) {
	t.Parallel()
	sound := picturetest.PNG(picturetest.Grainy(50, 50, picturetest.Lime))
	vast := slices.Clone(sound) // only its header says so
	binary.BigEndian.PutUint32(vast[16:], 9000)
	binary.BigEndian.PutUint32(vast[20:], 9000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for _, c := range []struct{ file, want string }{
		{"", "is not a PNG, JPEG or SVG"},
		{"GIF89a\x01\x00\x01\x00", "is not a PNG, JPEG or SVG"},
		{"<html><body>Not found</body></html>", "is not a PNG, JPEG or SVG"},
		{string(sound[:len(sound)/2]), "cannot be read"},
		{"\xff\xd8\xff", "cannot be read"},
		{"<svg><g></svg>", "is not a sound SVG"},
		{string(vast), "9000 × 9000 pixels, which is more than 64 million"},
		{string(sound) + strings.Repeat(" ", MaxBytes), "larger than 20 MB"},
		{"<svg>" + strings.Repeat("<g>", 300), "nested more than 200 deep"},
		{`<!DOCTYPE svg [<!ENTITY a "` + strings.Repeat("a", 3000) + `">]><svg>` + strings.Repeat("&a;", 3000) + "</svg>", "more than 5 MB"},
	} {
		if _, _, err := Decode([]byte(c.file)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q gave %v, want %q", c.file, err, c.want)
		}
	}
}
