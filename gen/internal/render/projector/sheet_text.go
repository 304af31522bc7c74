package projector

import (
	"html/template"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/render/page"
)

// A text is the part of a sheet's text that is on one slide.
type text struct{ Heading, Body template.HTML }

// Name returns what the menu of slides calls the text.
func (t text) Name() string { return page.PlainText(string(t.Heading)) }

// sectionTag matches a heading that starts a slide, and the tags of what a heading could be nested in.
// A teacher's text is escaped, so every tag is the renderer's.
var sectionTag = regexp.MustCompile(`(?s)<h[1-3]>(.*?)</h[1-3]>|</?(?:blockquote|li)>`)

// splitAtHeadings gives each section of a rendered text a slide. What comes before the first goes under the given heading,
// and a heading that another follows at once shares its slide.
func splitAtHeadings(rendered, heading template.HTML) (texts []text) {
	source, start, depth, own := string(rendered), 0, 0, false
	for _, at := range sectionTag.FindAllStringSubmatchIndex(source, -1) {
		body := strings.TrimSpace(source[start:at[0]])
		switch {
		case strings.HasPrefix(source[at[0]:], "</"):
			depth--
		case at[2] < 0:
			depth++
		case depth > 0, own && body == "":
		default:
			if body != "" {
				texts = append(texts, text{heading, template.HTML(body)})
			}
			heading, start, own = template.HTML(source[at[2]:at[3]]), at[1], true
		}
	}
	return append(texts, text{heading, template.HTML(strings.TrimSpace(source[start:]))})
}
