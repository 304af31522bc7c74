package page

import (
	"html/template"
	"strings"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/prose"
)

// A Problem is one variant rendered as HTML, for both sides.
type Problem struct {
	Number   int // on its paper
	Language string
	Points   int
	Room     int // millimetres of working space
	Title    template.HTML
	Question [2]template.HTML // by Side
	Solution template.HTML
	Hints    []template.HTML
}

// RenderProblem renders a question. Faults in its text name their file and line.
func RenderProblem(q *question.Question, number int) (*Problem, error) {
	p := &Problem{Number: number, Language: q.Language, Points: q.Points(), Room: q.Room}
	text, err := Inline(q.Title.Markdown)
	if err != nil {
		return nil, q.Title.ErrorAt(1, err.Error())
	}
	p.Title = template.HTML(text)

	sides, err := passageHTML(q, q.Text, Paper, Key)
	if err != nil {
		return nil, err
	}
	p.Question = [2]template.HTML(sides)

	if q.Solution != nil {
		if sides, err = passageHTML(q, q.Solution, Key); err != nil {
			return nil, err
		}
		p.Solution = sides[0]
	}

	for _, line := range hints(q) {
		if text, err = Inline(line); err != nil {
			return nil, err
		}
		p.Hints = append(p.Hints, template.HTML(text))
	}
	return p, nil
}

// Fitted renders a passage with its placeholders still in place, and its tables fitted to slots of the given widths, in millimetres.
func Fitted(p *question.Passage, slotWidth func(question.Slot) float64) (string, error) {
	rendered, err := prose.HTML(p)
	return fitTables(p, rendered, slotWidth), err
}

// passageHTML renders a passage once, and fills its slots for each of the sides.
func passageHTML(q *question.Question, p *question.Passage, sides ...Side) ([]template.HTML, error) {
	rendered, err := Fitted(p, slotWidths(q))
	if err != nil {
		return nil, err
	}
	out := make([]template.HTML, len(sides))
	for i, side := range sides {
		text, err := p.Expand(rendered, func(s question.Slot) (string, error) { return SlotHTML(q, s, side) })
		if err != nil {
			return nil, err
		}
		out[i] = template.HTML(strings.TrimSpace(text))
	}
	return out, nil
}
