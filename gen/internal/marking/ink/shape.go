package ink

import (
	"image"
	"math"
	"slices"
)

const (
	side       = 32 // of the square that writing is scaled to, in pixels
	zones      = 6  // along each side of it
	directions = 8
	shapeSize  = zones * zones * directions
)

// A shape says how much of the writing's outline faces each direction in each zone.
// Its numbers are square roots, so that no long stroke outweighs the rest, and the largest is 255.
type shape [shapeSize]uint8

// A square is writing scaled to a standard size.
type square [side][side]float32

func shapeOf(d darkness, writing []blot, bounds image.Rectangle) (s shape) {
	sq := squareOf(d, writing, bounds)
	sq.blur()
	var sums [zones + 2][zones + 2][directions]float32 // with a rim, which is dropped
	for y := 1; y < side-1; y++ {
		for x := 1; x < side-1; x++ {
			dx, dy := float64(sq[y][x+1]-sq[y][x-1]), float64(sq[y+1][x]-sq[y-1][x])
			if dx == 0 && dy == 0 {
				continue
			}
			strength := float32(math.Sqrt(dx*dx + dy*dy))
			direction, turn := split((math.Atan2(dy, dx)/(2*math.Pi) + 1) * directions)
			column, right := split((float64(x)+0.5)*zones/side + 0.5)
			row, down := split((float64(y)+0.5)*zones/side + 0.5)
			for i, rowShare := range [2]float32{1 - down, down} {
				for j, columnShare := range [2]float32{1 - right, right} {
					zone, amount := &sums[row+i][column+j], strength*rowShare*columnShare
					zone[direction%directions] += amount * (1 - turn)
					zone[(direction+1)%directions] += amount * turn
				}
			}
		}
	}
	at := func(i int) float32 { return sums[1+i/directions/zones][1+i/directions%zones][i%directions] }
	largest := float32(math.SmallestNonzeroFloat32)
	for i := range s {
		largest = max(largest, at(i))
	}
	for i := range s {
		s[i] = uint8(255*math.Sqrt(float64(at(i)/largest)) + 0.5)
	}
	return s
}

// split returns the whole and the fractional part of a number that is not negative.
func split(v float64) (whole int, part float32) { return int(v), float32(v - float64(int(v))) }

// squareOf scales writing to fill a square. What is very narrow or flat stays so: a 1 is no smear.
func squareOf(d darkness, writing []blot, bounds image.Rectangle) *square {
	const room = side - 5
	width, height := float64(bounds.Dx()), float64(bounds.Dy())
	longer := max(width, height)
	scaleX, scaleY := room/math.Sqrt(width*longer), room/math.Sqrt(height*longer)
	// Each pixel is spread in as many parts as keep an enlarged stroke free of gaps.
	parts := int(math.Ceil(max(scaleX, scaleY)))
	var sq square
	for _, b := range writing {
		for _, pixel := range b.pixels {
			x, y := d.place(pixel)
			for part := range parts * parts {
				u := float64(x-bounds.Min.X) + (float64(part%parts)+0.5)/float64(parts)
				v := float64(y-bounds.Min.Y) + (float64(part/parts)+0.5)/float64(parts)
				sq.add((u-width/2)*scaleX+(side-1)/2.0, (v-height/2)*scaleY+(side-1)/2.0, float32(d.levels[pixel]))
			}
		}
	}
	return &sq
}

// add shares an amount among the four pixels round a point.
func (sq *square) add(x, y float64, amount float32) {
	column, right := split(x)
	row, down := split(y)
	sq[row][column] += amount * (1 - right) * (1 - down)
	sq[row][column+1] += amount * right * (1 - down)
	sq[row+1][column] += amount * (1 - right) * down
	sq[row+1][column+1] += amount * right * down
}

// blur smooths along the rows and then the columns, with weights 1, 2, 1.
func (sq *square) blur() {
	for range 2 {
		var turned square
		for y := range side {
			for x := 1; x < side-1; x++ {
				turned[x][y] = sq[y][x-1] + 2*sq[y][x] + sq[y][x+1]
			}
		}
		*sq = turned
	}
}

// beginsWithDash reports whether a flat blot stands to the left of the others. A lost sign is the
// commonest mistake, and a short one changes a shape less than one student's 1 differs from another's.
func beginsWithDash(writing []blot) bool {
	first := slices.MinFunc(writing, func(a, b blot) int { return a.bounds.Min.X - b.bounds.Min.X }).bounds
	var rest image.Rectangle
	for _, b := range writing {
		if b.bounds != first {
			rest = rest.Union(b.bounds)
		}
	}
	return first.Dx() > first.Dy() && 2*first.Dy() < rest.Dy() && first.Min.X+first.Dx()/2 < rest.Min.X
}
