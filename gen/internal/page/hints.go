package page

import (
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/problem"
	"example.com/dotcross/gen/internal/script"
	"example.com/dotcross/internal/markdown"
)

// hints returns a line of Markdown for each named mistake: what it puts in
// the blanks, and then what went wrong. A wrong matrix takes room, so it is
// shown only if nothing shorter gives the mistake away.
func hints(view *problem.View, question *script.Passage) ([]string, error) {
	var names []string
	symptoms, matrices := map[string][]string{}, map[string][]string{}
	for _, s := range question.Slots {
		if s.Blank == nil || s.Blank.Cell != nil {
			continue
		}
		for _, m := range s.Blank.Answer.Mistakes {
			text, err := symptom(view, s.Blank, m.Value)
			if err != nil {
				return nil, err
			}
			if !slices.Contains(names, m.Name) {
				names = append(names, m.Name)
			}
			if m.Value.Kind() == answer.KindMatrix && !s.Blank.Answer.IsChoice() {
				matrices[m.Name] = append(matrices[m.Name], text)
			} else {
				symptoms[m.Name] = append(symptoms[m.Name], text)
			}
		}
	}
	lines := make([]string, len(names))
	for i, name := range names {
		why, err := view.Mistake(name)
		if err != nil {
			return nil, err
		}
		if len(symptoms[name]) == 0 {
			symptoms[name] = matrices[name]
		}
		lines[i] = strings.Join(symptoms[name], ", ") + " → " + why
	}
	return lines, nil
}

// symptom writes a wrong value compactly, with its blank's label.
func symptom(view *problem.View, b *script.Blank, wrong answer.Value) (string, error) {
	a, tex := b.Answer, answer.TeX(wrong)
	switch wrong := wrong.(type) {
	case answer.Matrix:
		tex = `\left(\begin{smallmatrix} ` + wrong.TeXRows() + ` \end{smallmatrix}\right)`
	case answer.Table, answer.Cells:
		return view.Markdown(wrong)
	}
	if !a.IsChoice() {
		return "$" + strings.TrimSpace(b.Label+" "+tex) + "$" + markdown.Escape(a.Unit), nil
	}
	text := "(" + a.Letter(wrong) + ")"
	if b.Label != "" {
		text = "$" + b.Label + "$ " + text
	} else if slices.ContainsFunc(view.Answers, func(other answer.Answer) bool { return other.IsChoice() && other.Name != a.Name }) {
		text = markdown.Escape(a.Name) + " " + text
	}
	return text, nil
}
