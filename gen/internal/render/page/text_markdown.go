package page

import (
	"regexp"
	"slices"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
)

// markdownPageBreak is obeyed by editors that print Markdown through a browser, and is invisible in the rest.
const markdownPageBreak = `<div style="break-after: page"></div>` + "\n\n"

// A markdownFront is a sheet's own text, which is the same on every paper.
type markdownFront struct {
	before       map[int][2]string // by the index of the problem that follows, and by Side
	conventional *question.Passage // what to give StatesConvention
	files        []File
}

func (j Job) markdownFront() (front markdownFront, err error) {
	preamble, err := j.Texts.Preamble(j.Language)
	if err != nil {
		return front, err
	}
	inserts, err := j.inserts()
	if err != nil {
		return front, err
	}
	w := &markdownWriter{job: j, stem: "preamble"}
	render := func(p *question.Passage) string {
		w.sides[Paper].Reset()
		w.passage(nil, p, Paper)
		return w.sides[Paper].String()
	}
	front.before = map[int][2]string{0: {Paper: render(preamble)}}
	for _, in := range inserts {
		sides, text := front.before[in.Before], markdownPageBreak
		if in.Text != nil {
			text = render(in.Text)
		}
		if sides[Paper] += text; in.html[Key] != "" {
			sides[Key] += partHeadingMarkdown(text)
		}
		front.before[in.Before] = sides
	}
	front.conventional, front.files = frontMatter(preamble, inserts), w.files
	return front, w.err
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
