package page

import (
	"html/template"
	"strings"

	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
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

// RenderProblem renders a view. Faults in its text name their file and line.
func RenderProblem(view *problem.View, number int) (*Problem, error) {
	p := &Problem{Number: number, Language: view.Language, Points: view.Points(), Room: view.Problem.Room}
	title, err := view.Title()
	if err != nil {
		return nil, err
	}
	text, err := Inline(title.Markdown)
	if err != nil {
		return nil, title.ErrorAt(1, err.Error())
	}
	p.Title = template.HTML(text)

	question, err := view.Question()
	if err != nil {
		return nil, err
	}
	sides, err := passageHTML(view, question, Paper, Key)
	if err != nil {
		return nil, err
	}
	p.Question = [2]template.HTML(sides)

	if solution, err := view.Solution(); err != nil {
		return nil, err
	} else if solution != nil {
		if sides, err = passageHTML(view, solution, Key); err != nil {
			return nil, err
		}
		p.Solution = sides[0]
	}

	lines, err := hints(view, question)
	for i := 0; i < len(lines) && err == nil; i++ {
		text, err = Inline(lines[i])
		p.Hints = append(p.Hints, template.HTML(text))
	}
	return p, err
}

// passageHTML renders a passage once, and fills its slots for each of the sides.
func passageHTML(view *problem.View, p *script.Passage, sides ...Side) ([]template.HTML, error) {
	marked, err := p.HTML()
	if err != nil {
		return nil, err
	}
	out := make([]template.HTML, len(sides))
	for i, side := range sides {
		text, err := p.Expand(marked, func(s script.Slot) (string, error) { return SlotHTML(view, s, side) })
		if err != nil {
			return nil, err
		}
		out[i] = template.HTML(strings.TrimSpace(text))
	}
	return out, nil
}
