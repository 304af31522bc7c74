package page

import (
	"html/template"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/question"
)

// An insert is one of a sheet's texts, rendered, or a page break.
type insert struct {
	question.Insert
	html  [2]template.HTML // by Side; a key has at most a heading
	width float64          // the least that it takes
}

func (j Job) inserts() ([]insert, error) {
	found, err := j.Texts.Inserts(j.Language)
	if err != nil {
		return nil, err
	}
	inserts := make([]insert, len(found))
	for i, in := range found {
		if inserts[i].Insert = in; in.Text == nil {
			continue
		}
		text, err := TextHTML(in.Text)
		if err != nil {
			return nil, err
		}
		inserts[i].html[Paper], inserts[i].width = text, leastWidth(nil, in.Text)
		if in.Before < len(j.Quiz.Problems) {
			inserts[i].html[Key] = partHeading(text)
		}
	}
	return inserts, nil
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
