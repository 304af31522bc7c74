package plots

import (
	"image/color"

	"gonum.org/v1/plot/vg"
)

// A Role says what a layer stands for, and so how it looks. Each role keeps
// one colour together with one dash or marker, so that a figure still reads
// for a colour-blind student and after a black-and-white copier.
type Role int

// The roles.
const (
	Ink       Role = iota // Black, with dots: anything that has no other role.
	Hunter                // Vermilion, with triangles: whoever chases or looks.
	Target                // Blue, long dashes, with squares: whoever is chased or looked for.
	Exact                 // Green, with diamonds: the true value.
	Estimate              // Purple, dash and dot, with rings: an approximation.
	Sampled               // Sky blue, with hollow squares: the result of an experiment.
	Before                // Grey, dashed, with rings: the ghost of a shape before a change.
	After                 // Bold blue, with dots: the shape after it.
	Wall                  // Heavy black: an obstacle.
	Answer                // Red: what a key adds to a worksheet.
	Guide                 // Thin grey dots: sight lines and other construction.
	Highlight             // Amber, with hollow diamonds: a region or step to attend to.
	Wrong                 // Dark red, dotted, with crosses: a mistake or a miss.
	firstSeries
	roleCount = firstSeries + 6
)

// Series returns a role for the i-th of several things that are compared,
// counting from 0. There are six, and then they repeat.
func Series(i int) Role {
	const n = roleCount - firstSeries
	return firstSeries + (Role(i)%n+n)%n
}

type marker int

const (
	dot marker = iota
	triangle
	square
	diamond
	cross
)

// A style is how a layer is drawn. Widths and dashes are in points.
type style struct {
	colour color.NRGBA
	width  float64
	dashes []vg.Length
	marker marker
	hollow bool
	tint   float64 // The opacity of a fill, from 0 to 1.
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

const (
	paperColour  = 0xffffff
	inkColour    = 0x111111
	numberColour = 0x555555
	amber        = 0xffb820
)

// The hues are those of Okabe and Ito's palette, darkened until text in them reads on white.
func (r Role) style() style {
	switch r {
	case Hunter:
		return style{colour: rgb(0xc44e00), width: 1.6, marker: triangle, tint: 0.2}
	case Target:
		return style{colour: rgb(0x0068a8), width: 1.4, dashes: []vg.Length{6, 2.5}, marker: square, tint: 0.2}
	case Exact:
		return style{colour: rgb(0x007556), width: 1.4, marker: diamond, tint: 0.2}
	case Estimate:
		return style{colour: rgb(0xa04682), width: 1.4, dashes: []vg.Length{6, 2, 1.4, 2}, hollow: true, tint: 0.2}
	case Sampled:
		return style{colour: rgb(0x2479b0), width: 1, marker: square, hollow: true, tint: 0.35}
	case Before:
		return style{colour: rgb(0x747474), width: 1, dashes: []vg.Length{3, 2}, hollow: true, tint: 0.12}
	case After:
		return style{colour: rgb(0x0068a8), width: 1.8, tint: 0.25}
	case Wall:
		return style{colour: rgb(0x222222), width: 3.6, marker: square, tint: 0.78}
	case Answer:
		return style{colour: rgb(0xc00018), width: 1.5, tint: 0.12}
	case Guide:
		return style{colour: rgb(0x6e6e6e), width: 0.7, dashes: []vg.Length{1.2, 1.8}, hollow: true, tint: 0.1}
	case Highlight:
		return style{colour: rgb(0x9c6a00), width: 1.2, dashes: []vg.Length{9, 2}, marker: diamond, hollow: true, tint: 0.22}
	case Wrong:
		return style{colour: rgb(0x8f1d2c), width: 1.5, dashes: []vg.Length{1.5, 2}, marker: cross, tint: 0.2}
	case Ink:
		return style{colour: rgb(inkColour), width: 1.1, tint: 0.2}
	}
	s := [...]style{
		{colour: rgb(0x0068a8)},
		{colour: rgb(0xc44e00), dashes: []vg.Length{5, 2.5}, marker: triangle},
		{colour: rgb(0x007556), dashes: []vg.Length{7, 2, 1.6, 2}, marker: diamond},
		{colour: rgb(0xa04682), dashes: []vg.Length{1.6, 1.8}, marker: square},
		{colour: rgb(0x9c6a00), dashes: []vg.Length{12, 3}, hollow: true},
		{colour: rgb(0x444444), dashes: []vg.Length{7, 2, 1.6, 2, 1.6, 2}, marker: cross},
	}[r-firstSeries]
	s.width, s.tint = 1.6, 0.25
	return s
}

// fill returns the colour of the inside of a shape.
func (s style) fill() color.NRGBA {
	c := s.colour
	if c == Highlight.style().colour {
		c = rgb(amber) // The amber that reads as text is muddy as a tint.
	}
	c.A = uint8(255*s.tint + 0.5)
	return c
}
