package register

import (
	"image"
	"math"
	"slices"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
)

// A Blank is a printed page with nothing written on it.
type Blank struct {
	frame printed.Frame
	page  printed.Page
	dark  *image.Gray
}

// NewBlank takes a page's picture, at [stack.PixelsPerMM].
func NewBlank(f printed.Frame, page printed.Page, picture *image.Gray) *Blank {
	whole := printed.Rect{W: f.Width, H: f.Height}
	if picture.Rect != stack.Pixels(whole, 0) {
		picture = stack.Cut(picture, whole, 0)
	}
	return &Blank{f, page, inverted(picture)}
}

// A layout is where each point of a page is in a scan.
type layout struct {
	homography
	bend  bend
	found float64 // the share of the blank's tiles that match where it puts them
}

func (l *layout) source(p vec) vec { return l.apply(l.bend.apply(p)) }

// Align straightens the scan, taking it for the page that has the given tag and blank.
// It is false if no way to do so makes the two at all alike.
func (s *Scan) Align(tag printed.Tag, blank *Blank) (*Page, bool) {
	const good, poor = 0.85, 0.4
	var placements []placement
	if i := slices.IndexFunc(s.codes, func(c code) bool { return c.tag == tag }); i >= 0 {
		placements = placeByCode(blank.frame, s.codes[i], s.discs)
	} else {
		placements = append(placeByDiscs(blank.frame, s.discs), placeByEdges(blank.frame, float64(s.dark.Rect.Dx()), float64(s.dark.Rect.Dy()))...)
	}
	a := newAligner(s, blank)
	var best layout
	for _, p := range placements {
		if l := a.refine(p.homography); l.found > best.found {
			best = l
		}
		if best.found >= good {
			break
		}
	}
	if best.found < poor {
		return nil, false
	}
	return newPage(s, blank, best), true
}

// An aligner keeps what the tries at one page share.
type aligner struct {
	scan    *Scan
	blank   *Blank
	blanks  map[search]*image.Gray
	tiles   map[search][]tile
	reduced map[int]*image.Gray
}

func newAligner(s *Scan, b *Blank) *aligner {
	return &aligner{s, b, map[search]*image.Gray{}, map[search][]tile{}, map[int]*image.Gray{}}
}

func (a *aligner) refine(h homography) layout {
	const (
		nearlyAll, hopeless = 0.9, 0.2
		near, settled       = 0.7, 0.25 // millimetres
	)
	l := layout{homography: h, bend: flat(a.blank.frame)}
	moved := a.improve(&l, fineSearch)
	if l.found < nearlyAll || moved > near { // not so most scans
		l.bend, moved = flat(a.blank.frame), math.Inf(1)
		if a.improve(&l, wideSearch) > 2*near {
			a.improve(&l, wideSearch)
		}
	}
	for round := 0; round < 4 && moved > settled && (round == 0 || l.found > hopeless); round++ {
		moved = a.improve(&l, fineSearch)
	}
	return l
}

// improve seeks the blank's tiles near where l puts them, and bends l to where they are.
// It returns the farthest that a tile has moved, in millimetres.
func (a *aligner) improve(l *layout, s search) (moved float64) {
	if a.blanks[s] == nil {
		a.blanks[s] = reduce(a.blank.dark, stack.PixelsPerMM/s.pixelsPerMM)
		a.tiles[s] = s.tiles(a.blanks[s])
	}
	f, mm := a.blank.frame, float64(s.pixelsPerMM)
	k := int(min(max(1, math.Round(l.scale(at(f.Width/2, f.Height/2))/mm)), 16))
	if a.reduced[k] == nil {
		a.reduced[k] = reduce(a.scan.dark, k)
	}
	margin := at(float64(s.reach), float64(s.reach))
	scan := warp(a.reduced[k], a.blanks[s].Rect.Inset(-s.reach).Size(), 0, func(p vec) vec {
		return l.source(p.Sub(margin).Scale(1 / mm)).Scale(1 / float64(k))
	})
	all := totalsOf(scan)
	var clues []clue
	for _, t := range a.tiles[s] {
		if c, ok := s.find(t, scan, all); ok {
			total := l.bend.apply(c.place.Add(at(c.shift[0], c.shift[1]))).Sub(c.place)
			c.shift = [2]float64{total.X, total.Y}
			clues = append(clues, c)
		}
	}
	before := l.bend
	l.bend.shifts = [2][]float64{slices.Clone(before.shifts[0]), slices.Clone(before.shifts[1])}
	l.bend.fit(clues, s.stiffness, s.tolerance)
	for _, t := range a.tiles[s] {
		moved = max(moved, l.bend.apply(t.centre).Dist(before.apply(t.centre)))
	}
	agreed := 0
	for _, c := range clues {
		off := func(axis int) bool {
			return c.weight[axis] > 0.1 && math.Abs(l.bend.along(axis, c.place)-c.shift[axis]) > 1.5*s.tolerance
		}
		if !off(0) && !off(1) && c.weight[0]+c.weight[1] > 0.02 {
			agreed++
		}
	}
	l.found = float64(agreed) / float64(max(1, len(a.tiles[s])))
	return moved
}
