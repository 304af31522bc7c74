// Package web writes questions as a form to fill in on a screen, and papers as homework pages.
// Nothing that it writes depends on the key, beyond what the printed paper shows.
//
// A page that shows the form has CSS, Modules in its import map, and an element
// <div class="dotcross"><div class="paper form"> round its problems. It calls startForm of "#web/form.js" with the words of the area "web".
package web

import (
	"html/template"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
)

// Form returns a question's text with an input for each box that marking counts. Each input has
// its blank's id in data-blank, and its number within the blank, from 0, in data-box.
// The number is the problem's on its paper, for the inputs' names, or 0 if it stands alone.
func Form(q *question.Question, number int) (template.HTML, error) {
	rendered, err := page.Fitted(q.Text, slotWidth)
	if err != nil {
		return "", err
	}
	names := blankNames(q, number)
	text, err := q.Text.Expand(rendered, func(s question.Slot) (string, error) {
		if s.Figure != nil {
			return page.SlotHTML(q, s, page.Paper)
		}
		w := &blankWriter{question: q, blank: q.Blank(s.Answer), slot: s, name: names[s.Answer]}
		if s.Cell != nil {
			w.cell(s.Cell[0], s.Cell[1])
		} else {
			w.whole()
		}
		return w.String(), w.err
	})
	return template.HTML(strings.TrimSpace(text)), err
}

// Problem returns a question's Form under its heading, as a section.
func Problem(q *question.Question, number int) (template.HTML, error) {
	title, err := page.Inline(q.Title.Markdown)
	if err != nil {
		return "", q.Title.ErrorAt(1, err.Error())
	}
	p := page.Problem{Number: number, Language: q.Language, Points: q.Points(), Title: template.HTML(title)}
	if p.Question[page.Paper], err = Form(q, number); err != nil {
		return "", err
	}
	text, err := p.HTML(page.Paper)
	return template.HTML(text), err
}

// slotWidth is the same for every slot, since on paper it depends on the key.
func slotWidth(question.Slot) float64 { return 15 }

// blankNames returns what each answer is called aloud and in lists, such as "Problem 2 (1) Q".
func blankNames(q *question.Question, number int) map[string]string {
	names, uses := map[string]string{}, map[string]int{}
	for i, s := range q.Text.Blanks() {
		var parts []string
		if part := q.Text.Part(i); part != "" {
			parts = append(parts, "("+part+")")
		}
		if label, _ := tex.MathML(s.Label, false); s.Label != "" { // any fault is reported when the slot is filled
			parts = append(parts, strings.TrimRight(page.PlainText(label), "=≈: "))
		}
		names[s.Answer] = strings.Join(parts, " ")
		uses[names[s.Answer]]++
	}
	n := 0
	for _, s := range q.Text.Blanks() {
		name := names[s.Answer]
		if n++; name == "" || uses[name] > 1 {
			name += " " + words.Get(q.Language, "web.answer", strconv.Itoa(n))
		}
		if number > 0 {
			name = words.Get(q.Language, "web.problem", strconv.Itoa(number)) + " " + strings.TrimSpace(name)
		}
		names[s.Answer] = strings.TrimSpace(name)
	}
	return names
}
