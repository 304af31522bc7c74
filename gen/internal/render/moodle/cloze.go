package moodle

import (
	"fmt"
	"html"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/markdown"
)

// A cloze is one question as Moodle is given it, which is as an essay if Moodle can mark none of it.
type cloze struct {
	element
	question     *question.Question
	boxes        map[string]*boxes // by the blank's id, for those that Moodle can mark
	points       int               // that it is worth in Moodle
	gallery      *gallery
	pictureBytes int   // that its pictures add to the file
	err          error // the first fault
}

func newCloze(q *question.Question, preamble *question.Passage, pictures *gallery) (*cloze, error) {
	c := &cloze{question: q, gallery: pictures, boxes: map[string]*boxes{}}
	c.element = element{Type: "cloze", Text: &field{Format: "html"}, Feedback: &field{Format: "html"}}
	var marked []*boxes
	essay := asksForFormula(q)
	for _, blank := range q.Blanks {
		if blank.ByHand() || essay {
			continue
		}
		b, err := newBoxes(&blank)
		if err != nil {
			return nil, q.Errorf(blank.Line, "%v", err)
		}
		marked, c.boxes[b.ID] = append(marked, b), b
		c.points += b.Points
	}
	weigh(marked, c.points)
	if len(marked) == 0 { // Moodle refuses a cloze question with no blank
		c.points = q.Points()
		c.Type, c.essayRules = "essay", &essayRules{Points: c.points, Editor: "editor", Attachments: 1}
	}
	var convention [2]string // by side; the feedback is shown below the question, so one of them is enough
	for side := page.Paper; side <= page.Key; side++ {
		if page.StatesConvention(side, preamble, q) {
			convention[side] = smallPrint(c.phrase(page.Convention(q.Language, q.Convention)))
			break
		}
	}
	var title string
	if q.Title.Markdown != "" {
		title = "<h5>" + c.phrase(q.Title.Markdown) + "</h5>\n"
	}
	c.fill(c.Text, title+convention[page.Paper]+
		c.passage(preamble, c.Text, page.Paper)+c.passage(q.Text, c.Text, page.Paper)+smallPrint(c.rules(marked)))
	c.fill(c.Feedback, convention[page.Key]+c.key())
	return c, c.err
}

// wrap gives the browser the language, for its fonts and line breaks, and lets a wide formula scroll.
func (c *cloze) wrap(markup string) string {
	return `<div lang="` + c.question.Language + `" style="overflow-x:auto">` + markup + "</div>"
}

func smallPrint(markup string) string {
	return `<div class="small" style="margin:.75em 0">` + markup + "</div>\n"
}

// rules tells the student how Moodle differs from paper.
func (c *cloze) rules(marked []*boxes) string {
	if asksForFormula(c.question) {
		return c.word("formula.moodle")
	} else if len(marked) == 0 {
		return c.word("moodle.essay")
	}
	var typed, several, zeros string
	for _, b := range marked {
		if len(b.numbers()) > 0 {
			typed = c.word("moodle.decimals")
		}
		if len(b.Fields) > 1 {
			several = c.word("moodle.each-box")
		}
		if b.Input() == question.Matrix {
			zeros = c.word("moodle.zeros")
		}
	}
	return strings.TrimSpace(typed + " " + several + " " + zeros)
}

// key returns what the student sees afterwards: the key's figures, the model
// answers, the worked solution, and the whole of what each mistake gives.
func (c *cloze) key() string {
	var figures, models, mistakes string
	for _, s := range c.question.Text.Slots {
		if s.Figure != nil && s.Figure.Key != s.Figure.Paper {
			figures += figure(s.Figure.Key, c.Feedback)
		}
	}
	for _, s := range c.question.Text.Blanks() {
		b := c.question.Blank(s.Answer)
		if b.Input() == question.Written {
			models += "<li>" + c.value(b.Value) + "</li>\n"
		} else if c.essayRules != nil && !b.ByHand() {
			models += "<li>" + c.label(s) + c.value(b.Value) + plain(b.Unit) + "</li>\n"
		}
		for _, m := range b.Mistakes {
			mistakes += `<li style="margin:.4em 0">` + c.label(s) + c.value(m.Value) + plain(b.Unit) + " → " + c.mistake(m.Name) + "</li>\n"
		}
	}
	section := func(heading, open, body, end string) string {
		if body == "" {
			return ""
		}
		return "<h6><strong>" + c.word(heading) + "</strong></h6>\n" + open + body + end
	}
	return figures + section("page.solution", "", c.passage(c.question.Solution, c.Feedback, page.Key), "") +
		section("moodle.model", "<ul>", models, "</ul>") + section("page.mistakes", "<ul>", mistakes, "</ul>")
}

// passage renders p, if there is one, for the field that is to hold its figures.
func (c *cloze) passage(p *question.Passage, f *field, side page.Side) string {
	if p == nil {
		return ""
	}
	rendered := c.keep(prose.Render(p, options()))
	return c.keep(p.Expand(finish(rendered), func(s question.Slot) (string, error) {
		switch {
		case s.Figure != nil:
			return figure(page.Picture(s.Figure, side), f), nil
		case side == page.Key:
			return c.value(c.question.Value(s)), nil
		}
		return c.blank(s), nil
	}))
}

// figure adds a figure to a field's files, and returns the tag that shows it.
func figure(shown question.Picture, f *field) string {
	name := fmt.Sprintf("figure-%d.svg", len(f.Files)+1)
	f.add(name, []byte(shown.SVG))
	// Moodle's column may be a phone's, so a figure has a line of its own.
	return `<img src="@@PLUGINFILE@@/` + name + `" alt="` + defuse(html.EscapeString(shown.Description)) +
		`" style="display:block;max-width:100%;height:auto;margin:.5em 0;background:#fff">`
}

// keep returns text, and remembers the first fault.
func (c *cloze) keep(text string, err error) string {
	if c.err == nil {
		c.err = err
	}
	return text
}

func (c *cloze) phrase(source string) string { return c.render(source, options()) }

// popover returns a phrase for the feedback of a box or a drop-down list. Moodle
// shows that in a popover, which MathJax never sees and which has no files.
func (c *cloze) popover(source string) string {
	return c.described(c.render(source, markdown.Options{Math: plainMaths}))
}

func (c *cloze) render(source string, o markdown.Options) string {
	text, err := phrase(source, o)
	if err != nil {
		err = c.question.Errorf(0, "in %q, %v", source, err)
	}
	return c.keep(text, err)
}

func (c *cloze) value(v answer.Value) string { return c.phrase(c.question.Markdown(v)) }

func (c *cloze) mistake(name string) string { return c.phrase(c.question.Mistake(name)) }
