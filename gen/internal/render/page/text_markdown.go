package page

import (
	"regexp"
	"slices"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
)

// markdownPageBreak is obeyed by editors that print Markdown through a browser, and is invisible in the rest.
const markdownPageBreak = `<div style="break-after: page"></div>` + "\n\n"

// writeMarkdown gives each text its Markdown, and returns that of the preamble and the files of their figures.
func (f frontMatter) writeMarkdown(j Job) (preamble string, files []File, err error) {
	w := &markdownWriter{job: j, stem: "preamble"}
	render := func(p *question.Passage) string {
		w.sides[Paper].Reset()
		w.passage(nil, p, Paper)
		return w.sides[Paper].String()
	}
	preamble = render(f.preamble)
	for _, in := range f.inserts {
		if in.Text != nil {
			text := render(in.Text)
			f.texts[in.Text].markdown = [2]string{text, partHeadingMarkdown(text)}
		}
	}
	return preamble, w.files, w.err
}

// texts writes what comes before problem i of so many.
func (w *markdownWriter) texts(f frontMatter, i, problems int) {
	for text := range f.before(i) {
		if text == nil {
			w.sides[Paper].WriteString(markdownPageBreak)
			continue
		}
		if w.sides[Paper].WriteString(text.markdown[Paper]); i < problems {
			w.sides[Key].WriteString(text.markdown[Key])
		}
	}
}

var headingLine = regexp.MustCompile(`(?m)^(#{1,6}) .*$`)

// partHeadingMarkdown is partHeading for Markdown.
func partHeadingMarkdown(text string) (heading string) {
	spans, highest := markdown.Spans(text), 6
	for _, at := range headingLine.FindAllStringSubmatchIndex(text, -1) {
		inCode := slices.ContainsFunc(spans, func(s markdown.Span) bool { return s.Start <= at[0] && at[0] < s.End })
		if level := at[3] - at[2]; level <= highest && !inCode {
			heading, highest = text[at[0]:at[1]]+"\n\n", level
		}
	}
	return heading
}
