package scan

import (
	"cmp"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"example.com/dotcross/gen/internal/intake/register"
	"example.com/dotcross/gen/internal/intake/scanfile"
	"example.com/dotcross/gen/internal/intake/stack"
	"example.com/dotcross/gen/internal/marking/ink"
	"example.com/dotcross/gen/internal/printed"
	"example.com/dotcross/gen/internal/scantest/hand"
	"example.com/dotcross/gen/internal/scantest/sitting"
	"example.com/dotcross/gen/internal/scantest/spoil"
	"example.com/dotcross/internal/parallel"
)

// A tally is what came of some spoiled pages.
type tally struct {
	pages, found, misidentified int
	worst                       float64 // the farthest that a box's corner is from its true place, in millimetres
	written, seemEmpty          int
	empty, seemWritten          int
	notes                       []string
}

func (t *tally) add(u tally) {
	*t = tally{
		t.pages + u.pages, t.found + u.found, t.misidentified + u.misidentified, max(t.worst, u.worst),
		t.written + u.written, t.seemEmpty + u.seemEmpty, t.empty + u.empty, t.seemWritten + u.seemWritten, append(t.notes, u.notes...),
	}
}

// TestAccuracyOnSpoiledPages reads 40 pages or more in each of three ways. DOTCROSS_SCAN_SEED
// chooses other spoiling and handwriting, and DOTCROSS_SCAN_ROUNDS reads the pages so many times.
func TestAccuracyOnSpoiledPages(t *testing.T) {
	t.Parallel()
	skipUnderRace(t)
	seed, err := strconv.ParseUint(cmp.Or(os.Getenv("DOTCROSS_SCAN_SEED"), "1"), 10, 32)
	must(t, err)
	rounds, err := strconv.Atoi(cmp.Or(os.Getenv("DOTCROSS_SCAN_ROUNDS"), "1"))
	must(t, err)
	ways := []struct {
		name  string
		spoil func(hand.Page, uint64) spoil.Picture
		tally
	}{{name: "grey scans", spoil: spoil.Grey}, {name: "1-bit scans", spoil: spoil.OneBit}, {name: "photos", spoil: spoil.Photo}}
	next := seed << 20
	for _, c := range []class{named(t), linked(t), versions(t)} {
		r, err := openReader(c.dir)
		must(t, err)
		defer r.pdf.Close()
		c.Seed = seed
		for student := 1; student <= rounds*len(c.Printing.Papers); student++ {
			pages, first := c.pages(student), next
			next += uint64(len(pages))
			must(t, parallel.InOrder(t.Context(), len(pages)*len(ways), func(i int) (tally, error) {
				n, way := i/len(ways), i%len(ways)
				seed, sheet := first+uint64(n), pages[n].Page
				if seed%2 == 0 {
					sheet = spoil.ShowThrough(sheet, pages[(n+1)%len(pages)].Page, seed)
				}
				return measure(t, r, pages[n], ways[way].spoil(sheet, seed), seed)
			}, func(i int, result tally) error {
				ways[i%len(ways)].add(result)
				return nil
			}))
		}
	}
	var all, scans tally
	for i, way := range ways {
		t.Logf("%s: %d of %d found; boxes within %.2f mm; %d of %d written boxes seem empty, and %d of %d empty ones written %q",
			way.name, way.found, way.pages, way.worst, way.seemEmpty, way.written, way.seemWritten, way.empty, way.notes)
		if all.add(way.tally); i < 2 {
			scans.add(way.tally)
		}
	}
	if photos := ways[2]; scans.pages < 100 || 100*scans.found < 99*scans.pages || 100*photos.found < 95*photos.pages {
		t.Errorf("found %d of %d scans and %d of %d photos, want 99 %% of 100 or more, and 95 %%", scans.found, scans.pages, photos.found, photos.pages)
	}
	if all.misidentified > 0 || !(all.worst <= 1) {
		t.Errorf("%d pages are misidentified, and a box is %.2f mm out", all.misidentified, all.worst)
	}
	if all.empty < 500 || 200*all.seemEmpty > all.written || 100*all.seemWritten > all.empty {
		t.Error("more than 0.5 % of written boxes seem empty, or 1 % of empty ones written")
	}
}

// measure saves a picture as a copier or a phone would, reads it, and compares the result with the truth.
func measure(t *testing.T, r *reader, truth sitting.Page, picture spoil.Picture, seed uint64) (result tally, err error) {
	path, one := filepath.Join(t.TempDir(), "page"), func(int) spoil.Picture { return picture }
	defer func() { _ = os.Remove(path) }()
	switch {
	case seed%3 == 0:
		err = spoil.WritePDF(path, 1, one)
	case picture.OneBit:
		err = spoil.WriteTIFF(path, 1, one)
	default:
		err = os.WriteFile(path, picture.JPEG(), 0o644)
	}
	if err != nil {
		return result, err
	}
	file, err := scanfile.Open(t.Context(), path, &r.pdf)
	if err != nil {
		return result, err
	}
	read, err := file.Page(t.Context(), 0)
	if err != nil {
		return result, err
	}
	verdict, page, err := r.recognise(t.Context(), register.Search(read, printed.Frames(r.printings)))
	if result.pages = 1; err != nil || verdict.Status != stack.Found {
		result.notes = []string{fmt.Sprint("seed ", seed, ": ", verdict.Status, ": ", verdict.Why)}
		return result, err
	}
	if verdict.Tag != truth.Tag {
		result.misidentified = 1
		return result, nil
	}
	result.found = 1
	across, down := float64(picture.Rect.Dx())/float64(read.Rect.Dx()), float64(picture.Rect.Dy())/float64(read.Rect.Dy())
	for i, crop := range page.Crops() {
		box := truth.Boxes[i]
		for corner := range 4 {
			want := printed.Point{X: box.Rect.X + box.Rect.W*float64(corner%2), Y: box.Rect.Y + box.Rect.H*float64(corner/2)}
			x, y := page.Source(want)
			got := picture.OnPage(x*across, y*down)
			result.worst = max(result.worst, math.Hypot(got.X-want.X, got.Y-want.Y))
		}
		switch seemsEmpty := ink.Of(crop.Ink).Empty; {
		case box.Count == 0: // a drawing
		case box.Written == "":
			if result.empty++; !seemsEmpty {
				result.seemWritten++
			}
		default:
			if result.written++; seemsEmpty {
				result.seemEmpty++
			}
		}
	}
	if result.worst > 0.5 || result.seemEmpty+result.seemWritten > 0 {
		result.notes = []string{fmt.Sprintf("seed %d: %.2f mm, %d seem empty, %d seem written", seed, result.worst, result.seemEmpty, result.seemWritten)}
	}
	return result, nil
}
