package problem

import (
	"context"
	"slices"
	"strings"
	"sync"

	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/mathkit"
)

// Where the script chooses pictures, the search for them all ends after this many variants in a row that name no new one.
const (
	patience           = 500
	patiencePerPicture = 20
)

// pictures is what a problem knows of its pictures.
type pictures struct {
	album       *album.Album
	definitions []markdown.Definition // of all its texts
	// outright looks for those that the texts name outright, and reports whether a draw may name others.
	outright func() (more bool, err error)
	all      func() error // looks for all
}

// WithAlbum returns a copy of the problem that takes its pictures from a.
func (p *Problem) WithAlbum(a *album.Album) *Problem {
	with := *p
	with.pictures = pictures{album: a}
	var outlines []*question.Passage
	if strings.Contains(p.Source, "![") {
		outlines = p.program.Outlines()
	}
	for _, outline := range outlines {
		for _, d := range markdown.Definitions(outline.Markdown) {
			if !strings.Contains(d.Destination, script.Unknown) {
				with.pictures.definitions = append(with.pictures.definitions, d)
			}
		}
	}
	with.pictures.outright = sync.OnceValues(func() (bool, error) {
		left := strings.Count(p.Source, "![")
		for _, outline := range outlines {
			named, err := a.Gather(outline, script.Unknown)
			if left -= named; err != nil {
				return false, err
			}
		}
		return left > 0, nil
	})
	with.pictures.all = sync.OnceValue(with.searchForPictures)
	return &with
}

// Album returns where the problem's pictures come from.
func (p *Problem) Album() *album.Album { return p.pictures.album }

// FindPictures fills the problem's album with every picture that a variant shows, in any language and
// convention, so that a record can hold those of papers that are yet to be dealt. The result does not depend on a seed.
func (p *Problem) FindPictures() error { return p.pictures.all() }

func (p *Problem) searchForPictures() error {
	more, err := p.pictures.outright()
	if !more {
		return err
	}
	deck, found := p.Deck("pictures"), 0
	for k, last := 0, 0; k-last < max(patience, patiencePerPicture*found); k++ {
		draw, err := deck.At(context.Background(), k)
		if err != nil || k >= deck.Distinct() {
			break // a fault of the script is for the paper that has it to report
		}
		if _, err := p.PicturesOf(draw.Choices); err != nil {
			return err
		}
		if ids, _ := p.Album().Contents(); len(ids) > found {
			found, last = len(ids), k
		}
	}
	return nil //nolint:nilerr // see the break above
}

// ChoosesPictures reports whether a draw may show a picture that the texts do not name outright.
func (p *Problem) ChoosesPictures() bool {
	more, _ := p.pictures.outright()
	return more
}

// PicturesOf looks for the pictures of one draw, in every language and convention, and reports
// whether the album has them all. It returns only the faults of pictures.
func (p *Problem) PicturesOf(choices []int) (complete bool, err error) {
	v, err := p.ReplayGiven(choices)
	if err != nil {
		return true, nil //nolint:nilerr // the paper that has this draw reports it
	}
	complete = true
	for _, language := range p.Languages() {
		for _, c := range mathkit.Conventions() {
			view := v.View(language, c)
			_, _ = view.Wording()
			if _, _ = view.Solution(); view.pictureFault != nil {
				return false, view.pictureFault
			}
			complete = complete && !view.lacksPicture
		}
	}
	return complete, nil
}

// placePictures gives a text of the view the addresses of its pictures.
func (v *View) placePictures(text *question.Passage, phrase bool) error {
	all := v.Problem.pictures
	var placed album.Placed
	_, err := all.outright()
	if err == nil {
		placed, err = all.album.Place(text, album.Setting{Phrase: phrase, Definitions: all.definitions})
	}
	if err != nil {
		v.pictureFault = err
		return err
	}
	v.pictures, v.lacksPicture = v.pictures.With(placed.Pictures), v.lacksPicture || placed.Lacking
	return nil
}

// described returns a title with each picture's description in its place, for where only text can stand.
func described(title string) string {
	for _, image := range slices.Backward(markdown.Images(title)) {
		if image.Label == "" {
			title = title[:image.Start] + image.Description + title[image.End:]
		}
	}
	return title
}
