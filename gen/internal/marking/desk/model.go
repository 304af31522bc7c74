package desk

import (
	"html"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
)

// Model returns what an answer is marked against. It uses the classes of [page.CSS].
func (d *Desk) Model(answerID string) (m Model, _ error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	s, err := d.subject(answerID)
	if err != nil {
		return m, err
	}
	q, err := d.answers.Texts.Question(s.problem.Entry, d.language)
	var p *page.Problem
	if err == nil {
		p, err = page.RenderProblem(q, s.problem.Number)
	}
	if err == nil {
		m.Question = string(p.Question[page.Paper])
	}
	switch {
	case s.Doubt != "": // no answer is given as right
		m.Answer = html.EscapeString(words.Get(d.language, "marking.doubted"))
		return m, nil
	case err != nil:
		return m, err
	}
	m.Solution = string(p.Solution)
	m.Answer, err = modelAnswer(q, q.Blank(s.Column.Answer))
	return m, err
}

func modelAnswer(q *question.Question, b *question.Blank) (string, error) {
	switch {
	case b == nil:
		return "", nil
	case b.Input() == question.Drawing:
		return keyFigures(q)
	case b.Input() == question.Choice:
		option, err := page.Inline(q.Markdown(b.Value))
		return "(" + b.Letter(b.Value) + ") " + option, err
	case b.Value.Kind() == answer.KindNumber:
		number, err := page.ValueHTML(q, b.Value)
		return number + html.EscapeString(b.Unit), err
	}
	return page.Inline(q.Markdown(b.Value))
}

// keyFigures returns the figures that the key draws on or, if there are none, those of the solution, or else the question's own.
func keyFigures(q *question.Question) (string, error) {
	figures := func(p *question.Passage) []question.Slot {
		if p == nil {
			return nil
		}
		return slices.DeleteFunc(slices.Clone(p.Slots), func(s question.Slot) bool { return s.Figure == nil })
	}
	slots := slices.DeleteFunc(figures(q.Text), func(s question.Slot) bool { return s.Figure.Key == s.Figure.Paper })
	for _, p := range []*question.Passage{q.Solution, q.Text} {
		if len(slots) == 0 {
			slots = figures(p)
		}
	}
	var out strings.Builder
	for _, s := range slots {
		figure, err := page.SlotHTML(q, s, page.Key)
		if err != nil {
			return "", err
		}
		out.WriteString(figure)
	}
	return out.String(), nil
}
