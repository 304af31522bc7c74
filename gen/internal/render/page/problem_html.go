package page

import (
	"html/template"
	"strings"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/quiz"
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
	Answers  [2]template.HTML // by Side: its blanks, if they are apart from the question

	sketchLink template.HTML
	width      [2]float64 // by Side: the least that it takes, if it is to be set in columns
}

// RenderProblem renders a question. Faults in its text name their file and line.
func RenderProblem(q *question.Question, number int) (*Problem, error) {
	return renderProblem(q, number, quiz.Standard, false)
}

func renderProblem(q *question.Question, number int, layout quiz.Arrangement, locate bool) (*Problem, error) {
	p := &Problem{Number: number, Language: q.Language, Points: q.Points(), Room: q.Room}
	text, err := Inline(q.Title.Markdown)
	if err != nil {
		return nil, q.Title.ErrorAt(1, err.Error())
	}
	p.Title = template.HTML(text)

	if err := p.setQuestion(q, layout, locate); err != nil {
		return nil, err
	}

	if locate {
		p.sketchLink = sketchLink(q)
	}

	if q.Solution != nil {
		sides, err := passageHTML(q, q.Solution, Key)
		if err != nil {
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

func (p *Problem) setQuestion(q *question.Question, layout quiz.Arrangement, locate bool) error {
	rendered, err := Fitted(q.Text, slotWidths(q))
	if err != nil {
		return err
	}
	if isCompact(layout) {
		const frame = 4 // of the solution
		p.Room, p.width[Paper] = 0, leastWidth(q, q.Text)
		p.width[Key] = max(p.width[Paper], leastWidth(q, q.Solution)+frame)
	}
	switch layout {
	case quiz.AnswerSheet:
		return p.setApart(q, rendered, locate)
	case quiz.Compact:
		rendered = markBrief(q, rendered)
	}
	sides, err := fillSlots(q, q.Text, rendered, locate, Paper, Key)
	copy(p.Question[:], sides)
	return err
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
	return fillSlots(q, p, rendered, false, sides...)
}

func fillSlots(q *question.Question, p *question.Passage, rendered string, locate bool, sides ...Side) ([]template.HTML, error) {
	out := make([]template.HTML, len(sides))
	for i, side := range sides {
		text, err := p.Expand(rendered, func(s question.Slot) (string, error) { return slotHTML(q, s, side, locate) })
		if err != nil {
			return nil, err
		}
		out[i] = template.HTML(strings.TrimSpace(text))
	}
	return out, nil
}
