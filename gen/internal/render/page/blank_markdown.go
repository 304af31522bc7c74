package page

import (
	"cmp"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/internal/markdown"
)

// GitHub refuses \phantom, so the room to write in is made of spaces.
const emptyBox = `\underline{\qquad}`

// blankMarkdown returns a blank as one side shows it, followed by its small print.
func blankMarkdown(view *problem.View, b *script.Blank, side Side, note string) (string, error) {
	a, value := b.Answer, b.Value()
	if b.Cell != nil {
		if side == Paper {
			return "", nil
		}
		return view.Markdown(value)
	}
	var text string
	var err error
	if b.Label != "" && value.Kind() != answer.KindTable {
		text = "$" + b.Label + "$ "
	}
	switch kind := value.Kind(); {
	case a.IsChoice():
		for i, option := range a.Options {
			box := "☐"
			if side == Key && answer.Equal(option, value) {
				box = "☒"
			}
			spelled, e := view.Markdown(option)
			text, err = text+box+" "+answer.OptionLetter(i)+". "+spelled+"\u2003", cmp.Or(err, e)
		}
	case kind == answer.KindNumber || kind == answer.KindVector || kind == answer.KindMatrix:
		filled := `\boxed{` + answer.TeX(value) + `}`
		if side == Paper {
			filled = emptyTeX(value)
		}
		text = "$" + strings.TrimSpace(b.Label+" "+filled) + "$"
	case kind == answer.KindTable:
	case side == Key:
		var spelled string
		spelled, err = view.Markdown(value)
		text += "→ " + spelled
	case kind != answer.KindDrawing:
		text += strings.Repeat(`\_`, 40)
	}
	// The em space keeps blanks that share a line apart.
	return strings.TrimLeft(text+markdown.Escape(a.Unit)+" ", " ") + note + "\u2003", err
}

// emptyTeX returns an empty box for each number of v.
func emptyTeX(v answer.Value) string {
	boxes := func(n int, box, between string) string { return strings.Repeat(box+between, n-1) + box }
	switch v := v.(type) {
	case answer.Vector:
		return `\left(` + boxes(len(v.V), emptyBox, ", ") + `\right)`
	case answer.Matrix:
		row := boxes(len(v.M[0]), `\square`, " & ")
		return `\begin{pmatrix} ` + strings.Repeat(row+` \\ `, len(v.M)-1) + row + ` \end{pmatrix}`
	}
	return `\underline{\qquad\qquad}`
}
