package gen

import (
	"strings"

	"example.com/dotcross/gen/internal/question"
)

// A Name is one of a script's names, which a sheet's "with" can pin to a value.
type Name struct {
	Name    string `json:"name"`
	About   string `json:"about"`   // what it is
	Takes   string `json:"takes"`   // the values that it can be given, in words
	Example string `json:"example"` // its value in [Problem.Example], as a sheet would give it
}

// Names returns the names that a sheet can pin.
func (p *Problem) Names() ([]Name, error) {
	found, err := p.problem.Names()
	names := make([]Name, len(found))
	for i, n := range found {
		names[i] = Name(n)
	}
	return names, err
}

// Example returns the question that has the example values of [Problem.Names], as Markdown with no figures.
func (p *Problem) Example(language string) (string, error) {
	v, err := p.problem.Example()
	if err != nil {
		return "", err
	}
	text, err := v.View(language, v.Convention()).Text()
	if err != nil {
		return "", err
	}
	markdown, err := text.Expand(text.Markdown, func(s question.Slot) (string, error) {
		if s.Figure != nil {
			return "", nil
		}
		return "___", nil
	})
	return strings.TrimSpace(markdown), err
}
