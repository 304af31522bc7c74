package register

import (
	"cmp"
	"math"
	"slices"

	"example.com/dotcross/gen/internal/printed"
)

// A placement is a guess at where a page lies in a picture.
type placement struct {
	homography
	misfit float64 // the least is tried first
}

func discsAmong(blobs []blob) []blob {
	return slices.DeleteFunc(slices.Clone(blobs), func(b blob) bool { return b.solidity() < 0.93 || !b.squat() })
}

// A sighting is the discs that are taken for some of a frame's marks.
type sighting struct {
	marks []vec
	discs []blob
}

func (s sighting) centres() []vec {
	centres := make([]vec, len(s.discs))
	for i, d := range s.discs {
		centres[i] = d.centre
	}
	return centres
}

// sightings returns every way to take one of its candidates, or none, for each mark.
func sightings(marks []vec, candidates [][]blob) []sighting {
	all := []sighting{{}}
	for i, mark := range marks {
		for _, s := range all {
			for _, disc := range candidates[i] {
				if !slices.Contains(s.discs, disc) {
					all = append(all, sighting{append(slices.Clip(s.marks), mark), append(slices.Clip(s.discs), disc)})
				}
			}
		}
	}
	return all
}

// placements returns what the discs say of the page. Their misfit is in the discs' sizes, and in each that is lacking.
func (s sighting) placements(f printed.Frame) (found []placement) {
	if len(s.discs) < 2 {
		return nil
	}
	add := func(points, images []vec) {
		h, ok := through(points, images)
		if !ok || !h.upright(f) {
			return
		}
		worst := 0.0
		for i, d := range s.discs {
			worst = max(worst, math.Abs(math.Log(d.radius()/(f.MarkRadius*h.scale(s.marks[i])))))
		}
		if worst < 0.3 {
			found = append(found, placement{h, 4*float64(4-len(s.discs)) + 5*worst})
		}
	}
	add(s.marks, s.centres())
	if len(s.discs) == 3 {
		all := marks(f)
		lost := all[slices.IndexFunc(all, func(m vec) bool { return !slices.Contains(s.marks, m) })]
		add(append(s.marks[:3:3], lost), append(s.centres(), s.inPerspective(lost)))
	}
	return found
}

// inPerspective returns where a point of the page is seen, judging each of three discs' distance from the camera
// by its area, which falls as the cube of that distance.
func (s sighting) inPerspective(p vec) vec {
	var sum vec
	total := 0.0
	for i, d := range s.discs {
		weight := s.marks[(i+1)%3].Sub(p).Cross(s.marks[(i+2)%3].Sub(p)) / math.Cbrt(d.area)
		sum, total = sum.Add(d.centre.Scale(weight)), total+weight
	}
	return sum.Scale(1 / total)
}

func best(found []placement, most int) []placement {
	slices.SortStableFunc(found, func(a, b placement) int { return cmp.Compare(a.misfit, b.misfit) })
	return found[:min(len(found), most)]
}

// placeByCode looks for the marks where a code's own size and angle lead, which is only roughly right.
func placeByCode(f printed.Frame, c code, discs []blob) []placement {
	eyes := eyesIn(f.Code)
	rough, ok := through(eyes, c.eyes)
	if !ok {
		return nil
	}
	scale := rough.scale(eyes[0])
	candidates := make([][]blob, len(f.Marks))
	for i, mark := range marks(f) {
		expected := rough.apply(mark)
		near := slices.DeleteFunc(slices.Clone(discs), func(d blob) bool {
			size := d.radius() / (f.MarkRadius * scale)
			return size < 0.6 || size > 1.7 || d.centre.Dist(expected) > scale*(5+0.6*mark.Dist(eyes[0]))
		})
		slices.SortStableFunc(near, func(a, b blob) int { return cmp.Compare(a.centre.Dist(expected), b.centre.Dist(expected)) })
		candidates[i] = near[:min(len(near), 4)]
	}
	found := []placement{{rough, 20}}
	for _, s := range sightings(marks(f), candidates) {
		for _, p := range s.placements(f) {
			off := 0.0
			for i, e := range eyes {
				off = max(off, p.apply(e).Dist(c.eyes[i])/scale)
			}
			if p.misfit += off; off < 8 {
				found = append(found, p)
			}
		}
	}
	return best(found, 6)
}

// placeByDiscs tries the largest discs for marks, each way up.
func placeByDiscs(f printed.Frame, discs []blob) (found []placement) {
	discs = slices.SortedStableFunc(slices.Values(discs), func(a, b blob) int { return cmp.Compare(b.area, a.area) })
	discs = discs[:min(len(discs), 8)]
	for _, s := range sightings(marks(f), [][]blob{discs, discs, discs, discs}) {
		if len(s.discs) >= 3 {
			found = append(found, s.placements(f)...)
		}
	}
	return best(found, 6)
}

// placeByEdges takes the picture for the page, as from a copier's feeder, each way up that suits its shape.
func placeByEdges(f printed.Frame, width, height float64) (found []placement) {
	page, picture := corners(printed.Rect{W: f.Width, H: f.Height}), corners(printed.Rect{W: width, H: height})
	for turn := range 4 {
		if (turn%2 == 0) != ((width < height) == (f.Width < f.Height)) {
			continue
		}
		if h, ok := through([]vec{page[0], page[2]}, []vec{picture[turn], picture[(turn+2)%4]}); ok {
			found = append(found, placement{homography: h})
		}
	}
	return found
}
