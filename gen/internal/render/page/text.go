package page

import (
	"html/template"
	"iter"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
)

// A sheetText is one of a sheet's texts, rendered. A key has at most its heading.
type sheetText struct {
	html     [2]template.HTML // by Side
	markdown [2]string
	width    float64 // the least that it takes
}

// frontMatter is what a sheet says itself, which is rendered once for all the papers.
type frontMatter struct {
	preamble *question.Passage // or nil
	inserts  []question.Insert
	texts    map[*question.Passage]*sheetText
}

func (j Job) frontMatter() (f frontMatter, err error) {
	if f.preamble, err = j.Texts.Preamble(j.Language); err != nil {
		return f, err
	}
	if f.inserts, err = j.Texts.Inserts(j.Language); err != nil {
		return f, err
	}
	f.texts = map[*question.Passage]*sheetText{}
	for _, in := range f.inserts {
		if in.Text == nil {
			continue
		}
		text, err := TextHTML(in.Text)
		if err != nil {
			return f, err
		}
		f.texts[in.Text] = &sheetText{html: [2]template.HTML{text, partHeading(text)}, width: leastWidth(nil, in.Text)}
	}
	return f, nil
}

// on returns the front matter of one paper.
func (f frontMatter) on(r *quiz.Record, p quiz.Paper) frontMatter {
	f.inserts = r.InsertsOn(p, f.inserts)
	return f
}

// before yields the texts that come just before problem i, and nil for each page break.
func (f frontMatter) before(i int) iter.Seq[*sheetText] {
	return func(yield func(*sheetText) bool) {
		for _, in := range f.inserts {
			if in.Before == i && !yield(f.texts[in.Text]) {
				return
			}
		}
	}
}

// conventional returns the passage to give StatesConvention: any that depends on the convention.
func (f frontMatter) conventional() *question.Passage {
	for _, in := range f.inserts {
		if in.Text != nil && in.Text.UsesConvention {
			return in.Text
		}
	}
	return f.preamble
}

// TextHTML renders one of a sheet's texts, for an element of class "sheet-text" in a page that has CSS.
func TextHTML(p *question.Passage) (template.HTML, error) {
	sides, err := passageHTML(nil, p, Paper)
	if err != nil {
		return "", err
	}
	return template.HTML(codeBlock.ReplaceAllStringFunc(string(sides[0]), listing)), nil
}

// These rely on a teacher's text being escaped, so that every tag is the renderer's.
var (
	codeBlock  = regexp.MustCompile(`(?s)<pre><code([^>]*)>(.*?)</code></pre>`)
	headingTag = regexp.MustCompile(`(?s)<h([1-6])>.*?</h[1-6]>`)
	ownNumbers = regexp.MustCompile(`^ *\d`)
)

// listing gives each line of a block of code an element, so that the rest of a long line can be indented.
// A program that is long enough to be asked about by line has its lines numbered, unless its author has done so.
func listing(block string) string {
	const fewestNumbered, mostKeptWhole = 4, 15
	m := codeBlock.FindStringSubmatch(block)
	attributes, code := m[1], m[2]
	class, count := "listing", strings.Count(code, "\n")
	if count >= fewestNumbered && attributes != "" && !strings.Contains(attributes, `"language-text"`) && !ownNumbers.MatchString(code) {
		class += " numbered"
	}
	if count <= mostKeptWhole {
		class += " short"
	}
	var out strings.Builder
	out.WriteString(`<pre class="` + class + `"><code` + attributes + ">")
	for line := range strings.Lines(code) {
		out.WriteString("<span>" + line + "</span>")
	}
	return out.String() + "</code></pre>"
}

// partHeading returns the heading that the problems after a text come under: the last of its highest level.
func partHeading(text template.HTML) (heading template.HTML) {
	highest := "6"
	for _, m := range headingTag.FindAllStringSubmatch(string(text), -1) {
		if m[1] <= highest {
			heading, highest = template.HTML(m[0]), m[1]
		}
	}
	return heading
}
