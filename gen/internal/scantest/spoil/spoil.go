// Package spoil simulates what printers, copiers and phones do to a page, for tests of scanning.
// All of it follows from a seed, and it shares no code with what reads the result.
package spoil

import (
	"image"
	"math"
	"math/rand/v2"

	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
)

// A Picture is a spoiled page.
type Picture struct {
	*image.Gray
	OneBit bool // every pixel is black or white

	onPage func(point) point // from its pixels to the page's millimetres
}

type point struct{ x, y float64 }

func (p point) turned(angle float64) point {
	sin, cos := math.Sincos(angle)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// OnPage returns the point of the page that is truly seen at a place in the picture. Pixel (0, 0) has its centre at (0.5, 0.5).
func (p Picture) OnPage(x, y float64) printed.Point {
	q := p.onPage(point{x, y})
	return printed.Point{X: q.x, Y: q.y}
}

type dice struct{ *rand.Rand }

func newDice(seed, stream uint64) dice { return dice{rand.New(rand.NewPCG(seed, stream))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }
func (d dice) upTo(size float64) float64         { return d.between(-size, size) }

// A sheet is paper with a page printed on it. Places on it are millimetres from its centre.
type sheet struct {
	page          hand.Page
	width, height float64
	scale         float64 // of the print
	offset        point
	fold          point   // the corner that is folded away, as (±1, ±1)
	foldSize      float64 // along each edge
	staple        point
}

// newSheet prints a page: in full, or shrunk to fit, or on Letter or B5. One in six has lost a corner mark.
func newSheet(page hand.Page, d dice) sheet {
	w, h := float64(page.Rect.Dx())/page.PixelsPerMM, float64(page.Rect.Dy())/page.PixelsPerMM
	s := sheet{page: page, width: w, height: h, scale: 1, offset: point{d.upTo(1), d.upTo(1)}, staple: point{1e6, 0}}
	switch d.IntN(6) {
	case 0, 1:
		s.scale = d.between(0.93, 0.98)
	case 2:
		size := []point{{215.9, 279.4}, {182, 257}}[d.IntN(2)]
		s.width, s.height, s.scale = size.x, size.y, min(size.x/w, size.y/h)
	}
	corner := point{float64(2*d.IntN(2) - 1), float64(2*d.IntN(2) - 1)}
	switch d.IntN(12) {
	case 0:
		s.fold, s.foldSize = corner, s.width/2+s.height/2-(w/2+h/2-d.between(17, 22))*s.scale
	case 1:
		s.staple = point{corner.x*(w/2-7)*s.scale + d.upTo(1), corner.y*(h/2-7)*s.scale + d.upTo(1)}
	}
	return s
}

func (s *sheet) onPage(p point) point {
	w, h := float64(s.page.Rect.Dx())/s.page.PixelsPerMM, float64(s.page.Rect.Dy())/s.page.PixelsPerMM
	return point{(p.x-s.offset.x)/s.scale + w/2, (p.y-s.offset.y)/s.scale + h/2}
}

// light returns the share of light that a place gives back. It is false off the paper.
func (s *sheet) light(p point) (float64, bool) {
	if math.Abs(p.x) > s.width/2 || math.Abs(p.y) > s.height/2 || p.x*s.fold.x+p.y*s.fold.y > s.width/2+s.height/2-s.foldSize {
		return 0, false
	}
	if dx, dy := p.x-s.staple.x, p.y-s.staple.y; math.Abs(dx+dy) < 0.6 && math.Abs(dx-dy) < 9 {
		return 0.1, true
	}
	q := s.onPage(p)
	x, y := q.x*s.page.PixelsPerMM-0.5, q.y*s.page.PixelsPerMM-0.5
	ix, iy := int(x), int(y)
	if x < 0 || y < 0 || ix+1 >= s.page.Rect.Dx() || iy+1 >= s.page.Rect.Dy() {
		return 1, true
	}
	pix, below := s.page.Pix[iy*s.page.Stride+ix:], s.page.Stride
	if pix[0]&pix[1]&pix[below]&pix[below+1] == 255 {
		return 1, true
	}
	x, y = x-float64(ix), y-float64(iy)
	return ((float64(pix[0])*(1-x)+float64(pix[1])*x)*(1-y) + (float64(pix[below])*(1-x)+float64(pix[below+1])*x)*y) / 255, true
}

// A device makes a picture of a sheet.
type device struct {
	width, height int
	onSheet       func(pixel point) point
	black, white  float64               // the levels of toner and of paper
	around        func(p point) float64 // the level beside the sheet
	lamp          func(p point) float64 // the share of full light
	blur, noise   float64               // the weight of a pixel's neighbours, up to 1/3; a standard deviation in levels
}

func (v device) shoot(s sheet, d dice) Picture {
	const step = 8 // the mapping and the light are worked out every so many pixels, and are straight between
	g := image.NewGray(image.Rect(0, 0, v.width, v.height))
	for y := range v.height {
		next := v.onSheet(point{0.5, float64(y) + 0.5})
		nextLamp := v.lamp(next)
		for left := 0; left < v.width; left += step {
			from, lamp := next, nextLamp
			next = v.onSheet(point{float64(left+step) + 0.5, float64(y) + 0.5})
			nextLamp = v.lamp(next)
			for i := range min(step, v.width-left) {
				t := float64(i) / step
				p := point{from.x + (next.x-from.x)*t, from.y + (next.y-from.y)*t}
				light, onPaper := s.light(p)
				level := v.black + (v.white-v.black)*light
				if !onPaper {
					level = v.around(p)
				}
				g.Pix[y*g.Stride+left+i] = uint8(level * (lamp + (nextLamp-lamp)*t))
			}
		}
	}
	blur(g.Pix, 1, v.blur)
	blur(g.Pix, g.Stride, v.blur)
	var grain [1 << 12]int
	for i := range grain {
		grain[i] = int(math.Round(d.NormFloat64() * v.noise))
	}
	var bits uint64
	for i, level := range g.Pix {
		if bits >>= 12; i%5 == 0 {
			bits = d.Uint64()
		}
		g.Pix[i] = uint8(min(max(int(level)+grain[bits%uint64(len(grain))], 0), 255))
	}
	return Picture{Gray: g, onPage: func(p point) point { return s.onPage(v.onSheet(p)) }}
}

func blur(pix []uint8, step int, weight float64) {
	old, side := append([]uint8(nil), pix...), int(weight*256)
	for i := step; i < len(pix)-step; i++ {
		pix[i] = uint8(((int(old[i-step])+int(old[i+step]))*side + int(old[i])*(256-2*side) + 128) >> 8)
	}
}

// Grey returns a page as a copier scans it: at 150, 200 or 300 dpi, any way up, askew by up to 2.5°,
// stretched by its rollers, blurred, noisy and specked with dust.
func Grey(page hand.Page, seed uint64) Picture {
	d := newDice(seed, 1)
	return copier(page, d, []float64{150, 200, 200, 300}[d.IntN(4)])
}

// OneBit is [Grey] in black and white, at 200 or 300 dpi and with a threshold from light to dark.
func OneBit(page hand.Page, seed uint64) Picture {
	d := newDice(seed, 2)
	p := copier(page, d, []float64{200, 200, 300}[d.IntN(3)])
	threshold := uint8(d.between(150, 195))
	for i, level := range p.Pix {
		if p.Pix[i] = 0; level >= threshold {
			p.Pix[i] = 255
		}
	}
	p.OneBit = true
	return p
}

func copier(page hand.Page, d dice, dpi float64) Picture {
	s, mm := newSheet(page, d), dpi/25.4
	quarters := []int{0, 0, 0, 2, 2, 1, 3}[d.IntN(7)]
	w, h := s.width, s.height
	if quarters%2 == 1 {
		w, h = h, w
	}
	angle := float64(quarters)*math.Pi/2 + d.upTo(1)*d.Float64()*2.5*math.Pi/180
	shift, stretch := point{d.upTo(1.5), d.upTo(1.5)}, 1+d.upTo(0.008)
	slip, phase, lid := d.upTo(0.4), d.upTo(math.Pi), []float64{245, 225, 30}[d.IntN(3)]
	p := device{
		width: int(w * mm), height: int(h * mm),
		onSheet: func(p point) point {
			x, y := p.x/mm-w/2+shift.x, p.y/mm-h/2+shift.y
			return point{x, y*stretch + slip*math.Sin(y/30+phase)}.turned(angle)
		},
		black: d.between(10, 55), white: d.between(228, 254), blur: d.between(0.05, 0.22), noise: d.between(1, 4),
		around: func(point) float64 { return lid },
		lamp:   func(point) float64 { return 1 },
	}.shoot(s, d)
	for range d.IntN(40) {
		i := d.IntN(len(p.Pix) - p.Stride - 1)
		p.Pix[i], p.Pix[i+1], p.Pix[i+p.Stride] = 60, 90, 90
	}
	return p
}

// Photo returns a page as a phone sees it on a desk, in 5 megapixels: any way up, tilted by up to 15° about each axis,
// with an edge curled up by as much as 8 mm, a lens's distortion, uneven light and often a shadow.
func Photo(page hand.Page, seed uint64) Picture {
	d := newDice(seed, 3)
	s := newSheet(page, d)
	width, height, quarters := 1944, 2592, d.IntN(4)
	if quarters%2 == 1 {
		width, height = height, width
	}
	const tilt, focal = 15 * math.Pi / 180, 2100 // pixels; a phone's main camera
	pitch, yaw, roll := d.upTo(tilt), d.upTo(tilt), float64(quarters)*math.Pi/2+d.upTo(0.12)
	aim, barrel := point{d.upTo(6), d.upTo(6)}, d.upTo(0.015)
	lift, curlAngle := d.between(0, 8), d.upTo(math.Pi)
	curl := point{1, 0}.turned(curlAngle)
	span := math.Abs(curl.x)*s.width/2 + math.Abs(curl.y)*s.height/2
	// The camera's axes are turned by the roll about z, the pitch about x and the yaw about y.
	sinRoll, cosRoll := math.Sincos(roll)
	sinPitch, cosPitch := math.Sincos(pitch)
	sinYaw, cosYaw := math.Sincos(yaw)
	turn := func(x, y, z float64) (float64, float64, float64) {
		x, y = x*cosRoll-y*sinRoll, x*sinRoll+y*cosRoll
		y, z = y*cosPitch-z*sinPitch, y*sinPitch+z*cosPitch
		return x*cosYaw + z*sinYaw, y, z*cosYaw - x*sinYaw
	}
	away := s.height * 0.9
	backX, backY, backZ := turn(0, 0, -1)
	onSheet := func(p point) (q point) {
		x, y := (p.x-float64(width)/2)/focal, (p.y-float64(height)/2)/focal
		lens := 1 + barrel*(x*x+y*y)
		x, y, z := turn(x*lens, y*lens, 1)
		raised := 0.0
		for range 3 { // the ray meets the paper at a height that depends on where it meets it
			t := (-raised - away*backZ) / z
			q = point{aim.x + away*backX + t*x, aim.y + away*backY + t*y}
			out := min(max((q.x*curl.x+q.y*curl.y)/span, 0), 1.2)
			raised = lift * out * out
		}
		return q
	}
	for !showsAll(onSheet, width, height, s) {
		away *= 1.02
	}
	away *= d.between(1, 1.1)
	desk, slope := d.between(40, 200), point{d.upTo(0.0007), d.upTo(0.0007)}
	across, edge, soft, shade := point{1, 0}.turned(d.upTo(math.Pi)), d.between(-20, 170), d.between(3, 30), d.between(0.15, 0.5)
	return device{
		width: width, height: height, onSheet: onSheet,
		black: d.between(25, 65), white: d.between(185, 245), blur: d.between(0.1, 0.3), noise: d.between(2, 5),
		around: func(p point) float64 { // the grain of wood, as a triangle wave
			t := p.x*0.3 + p.y*p.y*0.0004
			return desk * (0.8 + 0.6*math.Abs(t-math.Floor(t)-0.5))
		},
		lamp: func(p point) float64 {
			inShadow := min(max((p.x*across.x+p.y*across.y-edge)/soft, 0), 1)
			return min(1, 0.88+p.x*slope.x+p.y*slope.y) * (1 - shade*inShadow)
		},
	}.shoot(s, d)
}

// showsAll reports whether the edge of a picture is nowhere on the sheet.
func showsAll(onSheet func(point) point, width, height int, s sheet) bool {
	w, h := float64(width), float64(height)
	for t := 0.0; t <= 1; t += 0.01 {
		for _, edge := range []point{{t * w, 0}, {t * w, h}, {0, t * h}, {w, t * h}} {
			if p := onSheet(edge); math.Abs(p.x) < s.width/2 && math.Abs(p.y) < s.height/2 {
				return false
			}
		}
	}
	return true
}

// Back returns the bare back of a page, through which its print shows faintly.
func Back(page hand.Page, seed uint64) hand.Page {
	back := hand.Page{Gray: image.NewGray(page.Rect), PixelsPerMM: page.PixelsPerMM}
	for i := range back.Pix {
		back.Pix[i] = 255
	}
	return ShowThrough(back, page, seed)
}

// ShowThrough returns a page with the mirror image of its other side showing through, at 4 to 12 % of its darkness.
func ShowThrough(page, other hand.Page, seed uint64) hand.Page {
	share, w := newDice(seed, 4).between(0.04, 0.12), page.Rect.Dx()
	both := hand.Page{Gray: image.NewGray(page.Rect), PixelsPerMM: page.PixelsPerMM}
	for y := range page.Rect.Dy() {
		for x := range w {
			both.Pix[y*w+x] = uint8(float64(page.GrayAt(x, y).Y) * (1 - share*float64(255-other.GrayAt(w-1-x, y).Y)/255))
		}
	}
	return both
}
