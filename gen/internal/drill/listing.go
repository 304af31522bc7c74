package drill

import (
	"example.com/dotcross/gen/internal/author/deal"
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/render/page"
)

// A listing is a catalogue in one language, as catalogue.js reads it.
type listing struct {
	Groups     []listedGroup       `json:"groups"`
	Problems   []listedProblem     `json:"problems"`
	Preambles  map[string]preamble `json:"preambles"`
	Convention string              `json:"convention"`
}

type listedGroup struct {
	Kind     string   `json:"kind"`
	Name     string   `json:"name"`
	Title    string   `json:"title"`
	Problems []string `json:"problems"`
	Preamble string   `json:"preamble"`
}

type listedProblem struct {
	Key      string `json:"key"`
	Title    string `json:"title"`
	Language string `json:"language"`
	Level    int    `json:"level"`
	Variants int    `json:"variants"`
	File     string `json:"file"` // within the folder
	Preamble string `json:"preamble"`
}

type preamble struct {
	HTML       string `json:"html"`
	Convention bool   `json:"convention"` // it needs that stated
	Own        bool   `json:"own"`        // a teacher wrote it, so it may hold more than formulas
}

// file returns where the problem's variants are for a reader of the language.
func (e *entry) file(language string) string {
	return folder + "problems/" + e.LanguageFor(language) + "/" + e.stem + ".bin"
}

// list returns the catalogue in a language, and the pictures that it shows.
func (j Job) list(c *catalogue, variants map[*entry]int, language string) (l listing, pictures picture.Set, err error) {
	for _, g := range c.groups {
		listed := listedGroup{Kind: g.kind, Name: g.name, Title: g.title(language), Preamble: g.preamble}
		for _, e := range g.entries {
			listed.Problems = append(listed.Problems, e.key)
		}
		l.Groups = append(l.Groups, listed)
	}
	for _, e := range c.entries {
		l.Problems = append(l.Problems, listedProblem{
			Key: e.key, Title: e.Title(language), Language: e.LanguageFor(language), Level: e.Level,
			Variants: variants[e], File: e.file(language)[len(folder):], Preamble: e.preamble,
		})
	}
	l.Preambles = map[string]preamble{}
	for name, s := range c.preambles {
		if len(s.Preamble) == 0 {
			continue
		}
		var shown picture.Set
		if l.Preambles[name], shown, err = j.preamble(s, language); err != nil {
			return l, nil, err
		}
		pictures = pictures.With(shown)
	}
	l.Convention, err = page.Inline(page.Convention(language, j.Convention))
	return l, pictures, err
}

func (j Job) preamble(s *sheet.Sheet, language string) (preamble, picture.Set, error) {
	q, err := deal.New(s, Seed, language, j.Convention)
	if err != nil {
		return preamble{}, nil, err
	}
	passage, err := q.Preamble(language)
	if err != nil {
		return preamble{}, nil, err
	}
	html, err := keyHTML(nil, passage)
	_, pictures := s.Place.Album.Contents()
	return preamble{withPictures(html, pictures), passage.UsesConvention, !s.BuiltIn}, pictures, err
}
