package drill

import (
	"example.com/dotcross/gen/internal/author/sheet"
	"example.com/dotcross/gen/internal/picture"
	"example.com/dotcross/gen/internal/question"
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
	Kind     string            `json:"kind"`
	Name     string            `json:"name"`
	Title    string            `json:"title"`
	Problems []string          `json:"problems"`
	Preamble string            `json:"preamble"`
	Leads    map[string]string `json:"leads,omitempty"`
}

type listedProblem struct {
	Key        string `json:"key"`
	Title      string `json:"title"`
	Language   string `json:"language"`
	Level      int    `json:"level"`
	Variants   int    `json:"variants"`
	File       string `json:"file"` // within the folder
	Preamble   string `json:"preamble"`
	Convention string `json:"convention,omitempty"` // if its sheet has another than the site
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
		listed := listedGroup{Kind: g.kind, Name: g.name, Title: g.title(language), Preamble: g.preamble, Leads: g.leads}
		for _, e := range g.entries {
			listed.Problems = append(listed.Problems, e.key)
		}
		l.Groups = append(l.Groups, listed)
	}
	for _, e := range c.entries {
		listed := listedProblem{
			Key: e.key, Title: e.title(language), Language: e.LanguageFor(language), Level: e.Level,
			Variants: variants[e], File: e.file(language)[len(folder):], Preamble: e.preamble,
		}
		if e.convention != j.Convention {
			if listed.Convention, err = page.Inline(page.Convention(language, e.convention)); err != nil {
				return l, nil, err
			}
		}
		l.Problems = append(l.Problems, listed)
	}
	l.Preambles = map[string]preamble{}
	for name, above := range c.preambles {
		if len(above.sheet.Preamble)+len(above.inserts) == 0 {
			continue
		}
		var shown picture.Set
		if l.Preambles[name], shown, err = j.preamble(above, language); err != nil {
			return l, nil, err
		}
		pictures = pictures.With(shown)
	}
	l.Convention, err = page.Inline(page.Convention(language, j.Convention))
	return l, pictures, err
}

func (j Job) preamble(above lead, language string) (preamble, picture.Set, error) {
	s := above.sheet
	_, pictures, err := s.Stored()
	if err != nil {
		return preamble{}, nil, err
	}
	texts := []sheet.Text{s.Texts.Preamble}
	for _, i := range above.inserts {
		texts = append(texts, s.Texts.Inserts[i])
	}
	p := preamble{Own: !s.BuiltIn || len(above.inserts) > 0}
	for i, t := range texts {
		passage, err := t.Passage(language, s.ConventionOr(j.Convention))
		if err != nil {
			return p, nil, err
		} else if passage == nil {
			continue
		}
		html, err := textHTML(passage, i > 0)
		if err != nil {
			return p, nil, err
		}
		p.HTML, p.Convention = p.HTML+withPictures(html, pictures), p.Convention || passage.UsesConvention
	}
	return p, pictures, nil
}

func textHTML(p *question.Passage, inserted bool) (string, error) {
	if !inserted {
		return keyHTML(nil, p)
	}
	html, err := page.TextHTML(p)
	return `<div class="sheet-text">` + string(html) + "</div>", err
}
