package register

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode/decoder"

	"example.com/dotcross/gen/internal/printed"
)

// A code is a tag that was read, and where.
type code struct {
	tag  printed.Tag
	eyes []vec // the centres of its three square finder patterns, as eyesIn lists them
}

// eyesIn returns the centres of the finder patterns of a code in an area: top left, top right and bottom left.
func eyesIn(r printed.Rect) []vec {
	inset := 3.5 * r.W / printed.CodeModules
	return []vec{at(r.X+inset, r.Y+inset), at(r.X+r.W-inset, r.Y+inset), at(r.X+inset, r.Y+r.H-inset)}
}

// An eye is a finder pattern: a square of 3 modules, in a square ring of 7.
type eye struct {
	centre vec
	module float64
}

func eyesAmong(blobs []blob) []eye {
	const (
		ringSpread = 2.483 // √((7² + 5²) / 12) modules
		mostEyes   = 40
	)
	var eyes []eye
	for i, ring := range blobs {
		// A ring's solidity is 0.31, and more when its lines have spread.
		if solidity := ring.solidity(); solidity < 0.15 || solidity > 0.6 || !ring.squat() {
			continue
		}
		module := ring.spread() / ringSpread
		// Blobs are listed by their top rows, so what is in a ring follows it.
		for _, pupil := range blobs[i+1 : min(i+200, len(blobs))] {
			if pupil.centre.Dist(ring.centre) > 0.7*module {
				continue
			}
			if side := math.Sqrt(pupil.area) / module; side > 2 && side < 4 && pupil.solidity() > 0.75 {
				eyes = append(eyes, eye{pupil.centre.Add(ring.centre).Scale(0.5), module})
			}
		}
	}
	slices.SortStableFunc(eyes, func(a, b eye) int { return cmp.Compare(b.module, a.module) })
	return eyes[:min(len(eyes), mostEyes)]
}

// codesAmong reads every tag whose three finder patterns are whole.
func codesAmong(dark *image.Gray, blobs []blob) (codes []code) {
	const apart = printed.CodeModules - 7
	eyes := eyesAmong(blobs)
	for _, corner := range eyes {
		near := slices.DeleteFunc(slices.Clone(eyes), func(e eye) bool {
			modules, size := e.centre.Dist(corner.centre)/corner.module, e.module/corner.module
			return modules < 0.7*apart || modules > 1.35*apart || size < 0.75 || size > 1.33
		})
		for _, right := range near {
			for _, below := range near {
				a, b := right.centre.Sub(corner.centre), below.centre.Sub(corner.centre)
				if a.Cross(b) < 2*math.Abs(a.Dot(b)) {
					continue
				}
				found := []vec{corner.centre, right.centre, below.centre}
				if tag, ok := readBetween(dark, found); ok {
					codes = append(codes, code{tag, found})
				}
			}
		}
	}
	return codes
}

var modules = printed.Rect{W: printed.CodeModules, H: printed.CodeModules}

// readBetween reads a code by its finder patterns. Perspective moves its fourth corner, so that is tried in several places.
func readBetween(dark *image.Gray, eyes []vec) (printed.Tag, bool) {
	points := eyesIn(modules)
	flat, ok := through(points, eyes)
	fourth := at(points[1].X, points[2].Y)
	for _, shift := range around(1, 0.4) {
		h, solved := through(append(points, fourth), append(eyes[:3:3], flat.apply(fourth.Add(shift))))
		if !ok || !solved {
			break
		}
		if tag, ok := read(dark, h.apply); ok {
			return tag, true
		}
	}
	return printed.Tag{}, false
}

// readAt reads a code where a placement expects it, so it needs no finder pattern.
func readAt(dark *image.Gray, h homography, area printed.Rect) (code, bool) {
	module := area.W / printed.CodeModules
	for _, shift := range around(5, 0.5) {
		source := func(p vec) vec { return h.apply(at(area.X, area.Y).Add(p.Add(shift).Scale(module))) }
		if tag, ok := read(dark, source); ok {
			eyes := eyesIn(modules)
			return code{tag, []vec{source(eyes[0]), source(eyes[1]), source(eyes[2])}}, true
		}
	}
	return code{}, false
}

// around returns the points of a grid that reaches so many steps each way, the nearest first.
func around(reach int, step float64) (shifts []vec) {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			shifts = append(shifts, at(float64(x), float64(y)).Scale(step))
		}
	}
	slices.SortStableFunc(shifts, func(a, b vec) int { return cmp.Compare(a.Dot(a), b.Dot(b)) })
	return shifts
}

// read decodes the tag whose modules source finds in the picture.
func read(dark *image.Gray, source func(module vec) vec) (printed.Tag, bool) {
	const n = printed.CodeModules
	levels := make([]float64, n*n)
	for i := range levels {
		levels[i] = sample(dark, source(at(float64(i%n)+0.5, float64(i/n)+0.5)))
	}
	sorted := slices.Sorted(slices.Values(levels))
	light, black := sorted[n*n/6], sorted[n*n*5/6]
	if black-light < 56 { // also what shows through from the other side
		return printed.Tag{}, false
	}
	// In a blurred code a lone module is grey, so at the last tries it is judged against its neighbours.
	for _, try := range []struct{ share, sharpen float64 }{{0.5, 0}, {0.65, 0}, {0.35, 0}, {0.5, 0.3}, {0.5, 0.8}} {
		bits, _ := gozxing.NewSquareBitMatrix(n) // it fails only for a size under 1
		for i, level := range levels {
			for _, step := range []image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				if p := step.Add(image.Pt(i%n, i/n)); p.In(image.Rect(0, 0, n, n)) {
					level += try.sharpen * (levels[i] - levels[p.Y*n+p.X])
				}
			}
			if level > light+try.share*(black-light) {
				bits.Set(i%n, i/n)
			}
		}
		result, err := decoder.NewDecoder().Decode(bits, nil)
		if err != nil {
			continue
		}
		if _, mirrored := result.GetOther().(*decoder.QRCodeDecoderMetaData); !mirrored {
			return printed.ParseTag(result.GetText())
		}
	}
	return printed.Tag{}, false
}
