package page

import (
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
)

// referenceMarkdown returns what stands in a question for a blank that is on the answer page.
func referenceMarkdown(q *question.Question, s question.Slot, tag string, side Side) string {
	b := markdownBlank{q.Blank(s.Answer), q, s.Label, side}
	tag = "**⟨" + tag + "⟩**"
	switch {
	case s.Cell != nil && side == Paper:
		return "…"
	case s.Cell != nil:
		return blankMarkdown(q, s, side, Note)
	case side == Key:
		return " " + tag + " " + blankMarkdown(q, s, side, Note)
	case b.Input() == question.Table:
		b.label = ""
	case b.Input() == question.Choice:
		for i, option := range b.Options {
			tag += " " + answer.OptionLetter(i) + ". " + q.Markdown(option) + "\u2003"
		}
	}
	return b.labelled(tag) + " " + markdown.Escape(b.Unit) + Note(q.Language, b.Answer) + "\u2003"
}

// answerPage writes the blanks of a problem on the paper. The key has its answers in the questions.
func (w *markdownWriter) answerPage(q *question.Question, number int) {
	tags, out, drawn := blankTags(q, number), &w.sides[Paper], false
	for _, s := range q.Text.Blanks() {
		b := q.Blank(s.Answer)
		text := blankMarkdown(q, s, Paper, Note)
		switch b.Input() {
		case question.Choice:
			text = ""
			for i := range b.Options {
				text += "☐ " + answer.OptionLetter(i) + "\u2003"
			}
			text += Note(q.Language, b.Answer)
		case question.Table:
			table, err := q.Text.Expand(tableLines(q.Text, s.Answer), func(question.Slot) (string, error) { return "", nil })
			w.keep(err)
			text += "\n\n" + table
		case question.Drawing:
			drawn = true
		}
		out.WriteString(strings.TrimSpace(markdown.Portable("**⟨"+tags[s.Answer]+"⟩** "+text)) + "\n\n")
	}
	if drawn {
		for _, s := range drawnOn(q) {
			out.WriteString(w.figure(s.Figure, Paper) + "\n\n")
		}
	}
}

// tableLines returns the Markdown of the named answer's table, without any indent.
func tableLines(p *question.Passage, name string) string {
	lines := strings.Split(p.Markdown, "\n")
	for i := range lines {
		lines[i] = strings.TrimLeft(lines[i], " \t>")
	}
	start := slices.IndexFunc(lines, func(line string) bool { return holdsCellOf(p, line, name) })
	if start < 0 {
		return ""
	}
	end := start
	for start > 0 && strings.HasPrefix(lines[start-1], "|") {
		start--
	}
	for end < len(lines) && strings.HasPrefix(lines[end], "|") {
		end++
	}
	return strings.Join(lines[start:end], "\n")
}
