package page

import (
	"html/template"
	"strings"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit"
)

// paperTop is what the top of every paper shows.
type paperTop struct {
	Language                      string
	Title, Subtitle, School, Date string
	Logo, Convention, Preamble    template.HTML
}

func (j Job) top(preamble *question.Passage) (f paperTop, err error) {
	heading := j.Quiz.Sheet
	f = paperTop{
		Language: j.Language, Title: heading.Title.In(j.Language), Subtitle: heading.Subtitle.In(j.Language),
		School: heading.School.In(j.Language), Date: heading.Date, Logo: LogoHTML(j.Quiz),
	}
	text, err := Inline(Convention(j.Language, j.Quiz.Convention))
	if err != nil {
		return f, err
	}
	f.Convention = template.HTML(text)
	if preamble == nil {
		return f, nil
	}
	sides, err := passageHTML(nil, preamble, Paper)
	if err != nil {
		return f, err
	}
	f.Preamble = sides[0]
	return f, nil
}

// LogoHTML returns the element that shows a quiz's logo, or "" if it has none.
func LogoHTML(r *quiz.Record) template.HTML {
	address := logoAddress(r)
	if address == "" {
		return ""
	}
	return template.HTML(`<img src="` + address + `" alt="">`)
}

// logoAddress returns the address of a quiz's logo at the size that fits the head of a paper, or "" if it has none.
func logoAddress(r *quiz.Record) string {
	const height, widest = 13, 30 // millimetres
	logo := r.Pictures[r.Sheet.Logo]
	if logo == nil || logo.ID == "" { // a damaged one has no id
		return ""
	}
	return logo.Address(min(widest, height*logo.Size.Width/logo.Size.Height))
}

// Convention returns the Markdown that spells a convention out.
func Convention(language string, c mathkit.Convention) string {
	name, _ := c.MarshalText()
	return words.Get(language, "page."+string(name))
}

// isMaster reports whether a paper is nobody's own: the one that is copied for the class, or a text with nothing to answer.
func isMaster(p quiz.Paper) bool {
	return p.Code == "" || len(p.Problems) == 0 && p.Student == quiz.Student{}
}

// owner returns whose a paper is and its code, or "" for a master.
func (j Job) owner(p quiz.Paper) string {
	if isMaster(p) {
		return ""
	}
	return joined(Owner(j.Language, p), p.Code)
}

// joined puts a dot between those of the texts that are not empty.
func joined(texts ...string) string {
	var kept []string
	for _, text := range texts {
		if text != "" {
			kept = append(kept, text)
		}
	}
	return strings.Join(kept, " · ")
}
