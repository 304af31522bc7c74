package page

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/words"
)

// hints returns a line of Markdown for each named mistake: what it puts in
// the blanks, and then what went wrong. A wrong matrix takes room, so it is
// shown only if nothing shorter gives the mistake away.
func hints(q *question.Question) []string {
	var names []string
	symptoms, matrices := map[string][]string{}, map[string][]string{}
	for i, s := range q.Text.Blanks() {
		b := q.Blank(s.Answer)
		for _, m := range b.Mistakes {
			text := symptom(q, b, s.Label, m.Value)
			if part := q.Text.Part(i); s.Label == "" && part != "" {
				text = "(" + part + ") " + text
			}
			if !slices.Contains(names, m.Name) {
				names = append(names, m.Name)
			}
			if b.Input() == question.Matrix {
				matrices[m.Name] = append(matrices[m.Name], text)
			} else {
				symptoms[m.Name] = append(symptoms[m.Name], text)
			}
		}
	}
	lines := make([]string, len(names))
	for i, name := range names {
		if len(symptoms[name]) == 0 {
			symptoms[name] = matrices[name]
		}
		lines[i] = strings.Join(symptoms[name], ", ") + " → " + q.Mistake(name)
	}
	return lines
}

// symptom writes a wrong value compactly, with its blank's label.
func symptom(q *question.Question, b *question.Blank, label string, wrong answer.Value) string {
	tex := answer.TeX(wrong)
	switch wrong := wrong.(type) {
	case answer.Number:
		if _, isFraction := wrong.N.Rat(); isFraction {
			tex = answer.Plain(wrong) // 7/72 is easier to read in small print than its stacked form
		}
	case answer.Matrix:
		tex = `\left(\begin{smallmatrix} ` + wrong.TeXRows() + ` \end{smallmatrix}\right)`
	case answer.Formula:
		tex = strings.NewReplacer(`\begin{pmatrix}`, `\left(\begin{smallmatrix}`, `\end{pmatrix}`, `\end{smallmatrix}\right)`).Replace(tex)
	case answer.Table:
		return tableSymptom(q, b.Value.(answer.Table), wrong)
	case answer.Cells:
		return q.Markdown(wrong)
	}
	if !b.IsChoice() {
		return "$" + strings.TrimSpace(label+" "+tex) + "$" + markdown.Escape(b.Unit)
	}
	text := "**" + b.Letter(wrong) + "**"
	if spelled := q.Markdown(wrong); !b.Shuffled && len([]rune(spelled)) <= 16 { // a verdict, which says more than its letter
		text += " " + spelled
	}
	if label != "" {
		text = "$" + label + "$ " + text
	}
	return text
}

// tableSymptom writes the first row in which a wrong table leaves the right one.
// A short table is written whole.
func tableSymptom(q *question.Question, right, wrong answer.Table) string {
	const short = 6 // cells
	if len(wrong)*len(wrong[0]) <= short {
		return q.Markdown(wrong)
	}
	i := 0
	for i+1 < min(len(right), len(wrong)) && answer.Equal(right[i:i+1], wrong[i:i+1]) {
		i++
	}
	return words.Get(q.Language, "page.row", strconv.Itoa(i+1), q.Markdown(wrong[i:i+1]))
}
