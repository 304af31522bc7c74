package page

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
)

// hints returns a line of Markdown for each named mistake: what it puts in
// the blanks, and then what went wrong. A wrong matrix takes room, so it is
// shown only if nothing shorter gives the mistake away.
func hints(view *problem.View, question *script.Passage) ([]string, error) {
	var names []string
	symptoms, matrices := map[string][]string{}, map[string][]string{}
	for i, s := range question.Slots {
		if s.Blank == nil || s.Blank.Cell != nil {
			continue
		}
		for _, m := range s.Blank.Answer.Mistakes {
			text, err := symptom(view, s.Blank, m.Value)
			if err != nil {
				return nil, err
			}
			if part := question.Part(i); s.Blank.Label == "" && part != "" {
				text = "(" + part + ") " + text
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
	case answer.Number:
		if _, isFraction := wrong.N.Rat(); isFraction {
			tex = answer.Plain(wrong) // 7/72 is easier to read in small print than its stacked form
		}
	case answer.Matrix:
		tex = `\left(\begin{smallmatrix} ` + wrong.TeXRows() + ` \end{smallmatrix}\right)`
	case answer.Table:
		return tableSymptom(view, a.Value.(answer.Table), wrong)
	case answer.Cells:
		return view.Markdown(wrong)
	}
	if !a.IsChoice() {
		return "$" + strings.TrimSpace(b.Label+" "+tex) + "$" + markdown.Escape(a.Unit), nil
	}
	text := "**" + a.Letter(wrong) + "**"
	if spelled, err := view.Markdown(wrong); err != nil {
		return "", err
	} else if !a.Shuffled && len([]rune(spelled)) <= 16 { // a verdict, which says more than its letter
		text += " " + spelled
	}
	if b.Label != "" {
		text = "$" + b.Label + "$ " + text
	}
	return text, nil
}

// tableSymptom writes the first row in which a wrong table leaves the right one.
// A short table is written whole.
func tableSymptom(view *problem.View, right, wrong answer.Table) (string, error) {
	const short = 6 // cells
	if len(wrong)*len(wrong[0]) <= short {
		return view.Markdown(wrong)
	}
	i := 0
	for i+1 < min(len(right), len(wrong)) && answer.Equal(right[i:i+1], wrong[i:i+1]) {
		i++
	}
	row, err := view.Markdown(wrong[i : i+1])
	return words.Get(view.Language, "page.row", strconv.Itoa(i+1), row), err
}
