package deal

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/picture/imagefile"
	"example.com/dotcross/gen/internal/quiz"
)

// maxUnshown is how many draws of a problem may be passed over at once for want of a picture.
const maxUnshown = 1000

// sourceOf returns a problem as a record stores it, and adds its pictures to q's.
func (q *Quiz) sourceOf(p *problem.Problem, setting quiz.Setting) (quiz.Source, error) {
	if err := p.FindPictures(); err != nil {
		return quiz.Source{}, err
	}
	ids, pictures := p.Album().Contents()
	return quiz.Source{ID: p.ID, Text: p.Source, Pictures: ids, Setting: setting}, q.addPictures(pictures)
}

// addPictures adds to the quiz's pictures, and fails if they would be past the limits.
func (q *Quiz) addPictures(pictures picture.Set) error {
	if len(pictures) == 0 {
		return nil
	}
	all, size := q.Pictures.With(pictures), 0
	for _, p := range all {
		size += len(p.Data)
	}
	if len(all) > len(q.Pictures) && (len(all) > album.MaxPictures || size > album.MaxBytes) {
		return fmt.Errorf("%d pictures of %d MB in all are more than the %d pictures and %d MB that a quiz can have; use fewer, save photos as JPEG, or split the sheet",
			len(all), size>>20, album.MaxPictures, album.MaxBytes>>20)
	}
	q.Pictures = all
	return nil
}

// restorePictures makes the pictures of a record that was read fit to be shown. One that is damaged stays in the record, and is in no album.
func (q *Quiz) restorePictures() {
	for id, stored := range q.Pictures {
		if p, err := imagefile.Restore(id, stored); err == nil {
			q.Pictures[id] = p
		} else if stored == nil {
			delete(q.Pictures, id)
		}
	}
}

// asProblem returns p as the problem with the given id: with its pins, and with the record's pictures of it for any that p lacks.
func (q *Quiz) asProblem(p *problem.Problem, id string) (*problem.Problem, error) {
	renamed, stored := *p, q.Source(id)
	renamed.ID = id
	return renamed.WithAlbum(p.Album().Or(stored.Pictures, q.Pictures)).Pinned(problem.PinsOf(stored.With))
}

// withPicturesOf returns an earlier version of a problem with a later one's pictures for any that its
// record never held. Nothing shows that those were other pictures.
func withPicturesOf(earlier, later *problem.Problem) *problem.Problem {
	if ids, pictures := later.Album().Contents(); len(ids) > 0 {
		return earlier.WithAlbum(earlier.Album().Or(ids, pictures))
	}
	return earlier
}

// replaced reports whether a problem's text, or a picture that the record held, is another in its later version.
func replaced(earlier, later quiz.Source) bool {
	return earlier.Text != later.Text || len(earlier.Pictures) > 0 && !earlier.SameText(later)
}

// canShow reports whether the record holds all the pictures of a draw. A picture that is rare enough is
// missed when the quiz is made, and so the draw must be passed over. A record that has none of the problem's passes over nothing.
func (q *Quiz) canShow(p *problem.Problem, draw problem.Draw) bool {
	ids := q.Source(p.ID).Pictures
	if len(ids) == 0 || !p.ChoosesPictures() {
		return true
	}
	complete, _ := p.WithAlbum(album.Stored(ids, q.Pictures)).PicturesOf(draw.Choices)
	return complete
}

// pictureNotices warns of the pictures that the record lacks, and of those that cannot be shown as they are.
func (q *Quiz) pictureNotices(language string) (notices []string) {
	for _, s := range q.Problems {
		p := q.problems[s.ID]
		if p == nil || s.Void {
			continue
		}
		if p.ChoosesPictures() {
			for _, e := range q.entries(s.ID) {
				if complete, _ := p.PicturesOf(e.Choices); !complete {
					break
				}
			}
		}
		notices = append(notices, p.Album().Warnings(p.File)...)
	}
	for _, t := range q.texts.All() {
		notices = append(notices, t.PictureWarnings(language, q.Convention)...)
	}
	if logo := q.Pictures[q.Sheet.Logo]; q.Sheet.Logo != "" && (logo == nil || logo.ID == "") {
		notices = append(notices, `the record's logo is missing or damaged, so it is left out; run "dotcross quiz" again as before`)
	}
	return slices.Compact(notices)
}
