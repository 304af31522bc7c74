package sheet

import (
	"fmt"
	"slices"

	"example.com/dotcross/gen/internal/author/album"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/quiz"
)

// Texts are all that a sheet says in its own words, ready to be filled.
type Texts struct {
	Preamble Text
	Inserts  []Text // one for each of the heading's; that of a page break fills to nil
}

// All returns the preamble and then the inserts.
func (t Texts) All() []Text { return append([]Text{t.Preamble}, t.Inserts...) }

// StoredTexts returns the texts of a record.
func StoredTexts(h quiz.Heading, pictures picture.Set) Texts {
	stored := func(name string, markdown quiz.Translated, ids func(key string) map[string]string) Text {
		t := Text{markdown: markdown, origins: map[string]origin{}, title: h.Title}
		for _, key := range languageKeys() {
			t.origins[key] = origin{file: name + " of " + h.Name, album: album.Stored(ids(key), pictures)}
		}
		return t
	}
	texts := Texts{Preamble: stored("the preamble", h.Preamble, func(string) map[string]string { return h.Pictures })}
	for _, in := range h.Inserts {
		name := fmt.Sprint("the text before problem ", in.Before+1)
		texts.Inserts = append(texts.Inserts, stored(name, in.Text, func(key string) map[string]string { return in.Pictures[key] }))
	}
	return texts
}

// Stored returns the heading as a record keeps it, and the pictures that it shows in any language and convention.
func (s *Sheet) Stored() (h quiz.Heading, pictures picture.Set, err error) {
	h, pictures = s.Heading, s.logo
	h.Inserts = slices.Clone(h.Inserts)
	for i, t := range s.Texts.All() {
		if err := t.findPictures(); err != nil {
			return h, nil, err
		}
		for key, from := range t.origins {
			ids, found := from.album.Contents()
			switch pictures = pictures.With(found); {
			case ids == nil:
			case i == 0:
				h.Pictures = ids
			case h.Inserts[i-1].Pictures == nil:
				h.Inserts[i-1].Pictures = map[string]map[string]string{key: ids}
			default:
				h.Inserts[i-1].Pictures[key] = ids
			}
		}
	}
	return h, pictures, nil
}

// PictureFiles returns each path at which a picture of the sheet or its problems has been looked for so far.
func (s *Sheet) PictureFiles() (files []string) {
	for _, t := range s.Texts.All() {
		for _, from := range t.origins {
			files = append(files, from.album.Files()...)
		}
	}
	for _, it := range s.items {
		if it.own {
			files = append(files, it.problem.Album().Files()...)
		}
	}
	return files
}
