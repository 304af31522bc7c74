// Package register finds a printed page in a scan or a photo: it reads the page's tag, lines
// the picture up with the blank page, checks that the two agree, and lifts the handwriting off.
//
// The corner marks and the tag place the page as if it were flat. Tiles of the blank page are then
// sought near where that puts them, and a smooth bend through their shifts takes up the rest.
package register

import (
	"image"
	"math"
	"slices"

	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/printed"
)

// longestSide is the most pixels that are of use: a photo of 12 megapixels, or A4 at 350 dots to the inch.
const longestSide = 4200

// A Scan is a picture that has been searched for tags and corner marks.
type Scan struct {
	picture *image.Gray
	reduced int         // how many of the given picture's pixels are along one of its own
	dark    *image.Gray // its darkness against the paper
	white   uint8       // the paper's brightness
	codes   []code
	discs   []blob
}

// Search looks at a picture whose bounds start at (0, 0). The frames help to read a tag that is marred.
func Search(picture *image.Gray, frames []printed.Frame) *Scan {
	s := &Scan{reduced: (max(picture.Rect.Dx(), picture.Rect.Dy())-1)/longestSide + 1}
	s.picture = Reduce(picture, s.reduced)
	side := max(s.picture.Rect.Dx(), s.picture.Rect.Dy())
	paper := paperOf(s.picture, side/60)
	s.dark, s.white = darkness(s.picture, paper, paperBlock), quantile(paper, 0.9)
	// Faint toner and blur need a lower level than most pages, and spread toner a higher.
	for i, level := range []uint8{110, 70, 160} {
		blobs := blobsOf(s.dark, level, 12)
		if s.codes = codesAmong(s.dark, blobs); i == 0 || s.codes != nil {
			s.discs = discsAmong(blobs)
		}
		if s.codes != nil {
			return s
		}
	}
	for _, f := range frames {
		for _, p := range placeByDiscs(f, s.discs) {
			if c, ok := readAt(s.dark, p.homography, f.Code); ok {
				s.codes = []code{c}
				return s
			}
		}
	}
	return s
}

// Tags returns the tags that were read. There is more than one if several pages are in the picture.
func (s *Scan) Tags() []printed.Tag {
	tags := make([]printed.Tag, len(s.codes))
	for i, c := range s.codes {
		tags[i] = c.tag
	}
	return tags
}

// Picture returns the picture as it was scanned, reduced if it was very large.
func (s *Scan) Picture() *image.Gray { return s.picture }

// Black reports whether the picture is too dark to be of paper.
func (s *Scan) Black() bool { return s.white < 60 }

// Empty reports whether the picture is of bare paper, but for specks, punched holes, its edges and what shows through it.
func (s *Scan) Empty() bool {
	const (
		pencil   = 42   // fainter than this is taken for the other side's print
		a4       = 297  // the page's size is not known
		leastInk = 3    // mm², about one digit
		edge     = 0.04 // of each side
	)
	w, h := float64(s.dark.Rect.Dx()), float64(s.dark.Rect.Dy())
	mm := max(w, h) / a4
	ink := 0.0
	for _, b := range blobsOf(s.dark, pencil, int(0.3*mm*mm)+1) {
		fromEdge := min(b.centre.X/w, 1-b.centre.X/w, b.centre.Y/h, 1-b.centre.Y/h)
		if hole := fromEdge < 2*edge && b.solidity() > 0.93 && b.squat(); fromEdge > edge && !hole {
			ink += b.area
		}
	}
	// Grey or black where the rest is white is a picture that breaks off.
	return min(w, h) >= a4 && ink < leastInk*mm*mm && s.white >= 150 && quantile(Reduce(s.picture, paperBlock), 0.25) >= s.white/4*3
}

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
	const nearlyAll, hopeless = 0.9, 0.2
	l := layout{homography: h, bend: flat(a.blank.frame)}
	if a.improve(&l, fineSearch); l.found >= nearlyAll { // as with most scans
		a.improve(&l, fineSearch)
		return l
	}
	l.bend = flat(a.blank.frame)
	for _, s := range []search{wideSearch, wideSearch, fineSearch, fineSearch} {
		if a.improve(&l, s); s == fineSearch && l.found < hopeless {
			break
		}
	}
	return l
}

// improve seeks the blank's tiles near where l puts them, and bends l to where they are.
func (a *aligner) improve(l *layout, s search) {
	if a.blanks[s] == nil {
		a.blanks[s] = Reduce(a.blank.dark, stack.PixelsPerMM/s.pixelsPerMM)
		a.tiles[s] = s.tiles(a.blanks[s])
	}
	f, mm := a.blank.frame, float64(s.pixelsPerMM)
	k := int(min(max(1, math.Round(l.scale(at(f.Width/2, f.Height/2))/mm)), 16))
	if a.reduced[k] == nil {
		a.reduced[k] = Reduce(a.scan.dark, k)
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
	l.bend.fit(clues, s.stiffness, s.tolerance)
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
}
