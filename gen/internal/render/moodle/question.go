package moodle

import (
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/quiz"
	"example.com/dotcross/gen/internal/render/page"
)

// A question is one variant as Moodle is given it.
type question struct {
	element
	view   *problem.View
	boxes  map[string]*boxes // by the answer's name, for those that Moodle can mark
	points int               // that it is worth in Moodle
	err    error             // the first fault
}

func newQuestion(j page.Job, e quiz.Entry) (*question, error) {
	view, err := j.Quiz.View(e, j.Language)
	if err != nil {
		return nil, err
	}
	q := &question{view: view, boxes: map[string]*boxes{}}
	q.element = element{Type: "cloze", Text: &field{Format: "html"}, Feedback: &field{Format: "html"}}
	var marked []*boxes
	for _, a := range view.Answers {
		if a.ByHand() {
			continue
		}
		b, err := newBoxes(a)
		if err != nil {
			return nil, diagnostic.Errorf(view.Problem.File, a.Line, "%v", err)
		}
		marked, q.boxes[a.Name] = append(marked, b), b
		q.points += a.Points
	}
	weigh(marked, q.points)
	if len(marked) == 0 { // Moodle refuses a cloze question with no blank
		q.points = view.Points()
		q.Type, q.essayRules = "essay", &essayRules{Points: q.points, Editor: "editor", Attachments: 1}
	}

	title, err := view.Title()
	if err != nil {
		return nil, err
	}
	preamble, err := j.Quiz.Sheet.FillPreamble(j.Language, view.Convention)
	if err != nil {
		return nil, err
	}
	asked, err := view.Question()
	if err != nil {
		return nil, err
	}
	solution, err := view.Solution()
	if err != nil {
		return nil, err
	}
	convention, _ := view.Convention.MarshalText()
	q.Text.with(q.wrap(`<h5>` + q.phrase(title.Markdown) + "</h5>\n" + smallPrint(q.word("page."+string(convention))) +
		q.passage(preamble, q.Text, page.Paper) + q.passage(asked, q.Text, page.Paper) + smallPrint(q.rules(marked))))
	q.Feedback.with(q.wrap(q.key(asked, solution)))
	return q, q.err
}

// wrap gives the browser the language, for its fonts and line breaks, and lets a wide formula scroll.
func (q *question) wrap(markup string) string {
	return `<div lang="` + q.view.Language + `" style="overflow-x:auto">` + markup + "</div>"
}

func smallPrint(markup string) string {
	return `<div class="small" style="margin:.75em 0">` + markup + "</div>\n"
}

// rules tells the student how Moodle differs from paper.
func (q *question) rules(marked []*boxes) string {
	if len(marked) == 0 {
		return q.word("moodle.essay")
	}
	var typed, several, zeros string
	for _, b := range marked {
		if len(b.numbers()) > 0 {
			typed = q.word("moodle.decimals")
		}
		if len(b.right) > 1 {
			several = q.word("moodle.each-box")
		}
		if b.Value.Kind() == answer.KindMatrix && !b.IsChoice() {
			zeros = q.word("moodle.zeros")
		}
	}
	return strings.TrimSpace(typed + " " + several + " " + zeros)
}

// key returns what the student sees afterwards: the key's figures, the model
// answers, the worked solution, and the whole of what each mistake gives.
func (q *question) key(asked, solution *script.Passage) string {
	var figures, models, slips string
	for _, s := range asked.Slots {
		if s.Figure != nil && s.Figure.Key != s.Figure.Paper {
			figures += q.figure(s.Figure, q.Feedback, page.Key)
		}
		if s.Blank == nil || s.Blank.Cell != nil {
			continue
		}
		a := s.Blank.Answer
		if a.Value.Kind() == answer.KindWritten {
			models += "<li>" + q.value(a.Value) + "</li>\n"
		}
		for _, m := range a.Mistakes {
			slips += `<li style="margin:.4em 0">` + q.label(s.Blank) + q.value(m.Value) + plain(a.Unit) + " → " + q.mistake(m.Name) + "</li>\n"
		}
	}
	section := func(heading, open, body, end string) string {
		if body == "" {
			return ""
		}
		return "<h6><strong>" + q.word(heading) + "</strong></h6>\n" + open + body + end
	}
	return figures + section("page.solution", "", q.passage(solution, q.Feedback, page.Key), "") +
		section("moodle.model", "<ul>", models, "</ul>") + section("page.mistakes", "<ul>", slips, "</ul>")
}

// passage renders p, if there is one, for the field that is to hold its figures.
func (q *question) passage(p *script.Passage, f *field, side page.Side) string {
	if p == nil {
		return ""
	}
	marked := q.keep(p.Render(options()))
	return q.keep(p.Expand(finish(marked), func(s script.Slot) (string, error) {
		switch {
		case s.Figure != nil:
			return q.figure(s.Figure, f, side), nil
		case side == page.Key:
			return q.value(s.Blank.Value()), nil
		}
		return q.blank(s.Blank), nil
	}))
}

// figure adds a figure to a field's files, and returns the tag that shows it.
func (q *question) figure(figure *script.Figure, f *field, side page.Side) string {
	name := fmt.Sprintf("figure-%d.svg", len(f.Files)+1)
	svg := q.keep(page.FigureSVG(figure, side))
	f.Files = append(f.Files, file{name, "/", "base64", base64.StdEncoding.EncodeToString([]byte(svg))})
	shown := figure.Paper
	if side == page.Key {
		shown = figure.Key
	}
	// Moodle's column may be a phone's, so a figure has a line of its own.
	return `<img src="@@PLUGINFILE@@/` + name + `" alt="` + defuse(html.EscapeString(shown.Description())) +
		`" style="display:block;max-width:100%;height:auto;margin:.5em 0;background:#fff">`
}

// keep returns text, and remembers the first fault.
func (q *question) keep(text string, err error) string {
	if q.err == nil {
		q.err = err
	}
	return text
}

func (q *question) phrase(markdown string) string {
	text, err := phrase(markdown)
	if err != nil {
		err = diagnostic.Errorf(q.view.Problem.File, q.view.Line(), "in %q, %v", markdown, err)
	}
	return q.keep(text, err)
}

func (q *question) value(v answer.Value) string { return q.phrase(q.keep(q.view.Markdown(v))) }

func (q *question) mistake(name string) string { return q.phrase(q.keep(q.view.Mistake(name))) }
