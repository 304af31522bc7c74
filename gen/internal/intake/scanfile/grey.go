package scanfile

import (
	"image"
	"image/color"
	"image/draw"
)

// grey returns a decoded picture's brightness, as on white paper. It may share the picture's pixels.
func grey(picture image.Image) *image.Gray {
	switch p := picture.(type) {
	case *image.Gray:
		return p
	case *image.YCbCr:
		return &image.Gray{Pix: p.Y, Stride: p.YStride, Rect: p.Rect}
	}
	g := image.NewGray(picture.Bounds())
	if p, ok := picture.(*image.Paletted); ok {
		var levels [256]uint8
		for i, c := range p.Palette[:min(len(p.Palette), len(levels))] {
			levels[i] = onWhite(color.RGBAModel.Convert(c).(color.RGBA))
		}
		for i := range g.Pix {
			g.Pix[i] = levels[p.Pix[i]]
		}
		return g
	}
	// Package draw is quick only when it draws on RGBA.
	row := image.NewRGBA(image.Rect(0, 0, g.Rect.Dx(), 1))
	for y := range g.Rect.Dy() {
		draw.Draw(row, row.Rect, picture, image.Pt(0, y), draw.Src)
		for x := range g.Rect.Dx() {
			c := row.Pix[4*x:][:4]
			g.Pix[y*g.Stride+x] = onWhite(color.RGBA{c[0], c[1], c[2], c[3]})
		}
	}
	return g
}

// onWhite weighs the colours as JPEG does.
func onWhite(c color.RGBA) uint8 {
	return uint8(min(255, (77*int(c.R)+150*int(c.G)+29*int(c.B))>>8+255-int(c.A)))
}

// An orientation is the value of that tag of TIFF and EXIF, from 1 to 8.
type orientation uint32

const upright orientation = 1

// apply turns a stored picture the way up that it is meant to be seen.
func (o orientation) apply(g *image.Gray) *image.Gray {
	if o <= upright || o > 8 {
		return g
	}
	w, h := g.Rect.Dx(), g.Rect.Dy()
	start, across, down := 0, 1, g.Stride
	if o == 2 || o == 3 || o == 7 || o == 8 {
		start, across = w-1, -1
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		start, down = start+(h-1)*g.Stride, -g.Stride
	}
	if o >= 5 {
		w, h, across, down = h, w, down, across
	}
	turned := image.NewGray(image.Rect(0, 0, w, h))
	for y := range h {
		for x := range w {
			turned.Pix[y*w+x] = g.Pix[start+x*across+y*down]
		}
	}
	return turned
}
