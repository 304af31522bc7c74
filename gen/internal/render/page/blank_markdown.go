package page

import (
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
)

// A markdownBlank is one blank on one side.
type markdownBlank struct {
	*question.Blank
	question *question.Question
	label    string // TeX
	side     Side
}

// markdownInputs writes each input with its label. GitHub refuses \phantom,
// so the room to write in is made of spaces.
var markdownInputs = map[question.Input]func(markdownBlank) string{
	question.Number:  func(b markdownBlank) string { return b.maths(`\underline{\qquad\qquad}`) },
	question.Formula: func(b markdownBlank) string { return b.maths(`\underline{\qquad\qquad\qquad\qquad}`) },
	question.Vector: func(b markdownBlank) string {
		room := strings.Repeat(`\qquad`, max(1, int(formulaBox(b.Blank))/10))
		return b.maths(`\left(` + repeat(`\underline{`+room+`}`, len(b.Fields), ", ") + `\right)`)
	},
	question.Matrix: func(b markdownBlank) string {
		rows := b.Rows()
		return b.maths(`\begin{pmatrix} ` + repeat(repeat(`\square`, len(rows[0]), " & "), len(rows), ` \\ `) + ` \end{pmatrix}`)
	},
	question.Choice:  markdownBlank.options,
	question.Written: func(b markdownBlank) string { return b.prose(strings.Repeat(`\_`, 40)) },
	question.Cells:   func(b markdownBlank) string { return b.prose(strings.Repeat(`\_`, 40)) },
	question.Drawing: func(b markdownBlank) string { return b.prose("") },
	question.Table:   func(markdownBlank) string { return "" }, // its cells have slots of their own
}

// blankMarkdown returns a blank as one side shows it, followed by its small print.
func blankMarkdown(q *question.Question, s question.Slot, side Side, note func(string, answer.Answer) string) string {
	if s.Cell != nil && side == Paper {
		return ""
	} else if s.Cell != nil {
		return q.Markdown(q.Value(s))
	}
	b := markdownBlank{q.Blank(s.Answer), q, s.Label, side}
	// The em space keeps blanks that share a line apart.
	return strings.TrimLeft(markdownInputs[b.Input()](b)+markdown.Escape(b.Unit)+" ", " ") + note(q.Language, b.Answer) + "\u2003"
}

// maths returns one formula: the label, and then the empty boxes or the value.
func (b markdownBlank) maths(boxes string) string {
	if b.side == Key {
		boxes = `\boxed{` + answer.TeX(b.Value) + `}`
	}
	return "$" + strings.TrimSpace(b.label+" "+boxes) + "$"
}

// prose returns the label, and then the room to write in or the value.
func (b markdownBlank) prose(room string) string {
	if b.side == Key {
		return b.labelled("→ " + b.question.Markdown(b.Value))
	}
	return b.labelled(room)
}

func (b markdownBlank) options() string {
	text := ""
	for i, option := range b.Options {
		box := "☐"
		if b.side == Key && answer.Equal(option, b.Fields[0].Value) {
			box = "☒"
		}
		text += box + " " + answer.OptionLetter(i) + ". " + b.question.Markdown(option) + "\u2003"
	}
	return b.labelled(text)
}

func (b markdownBlank) labelled(text string) string {
	if b.label == "" {
		return text
	}
	return "$" + b.label + "$ " + text
}

func repeat(text string, count int, between string) string {
	return strings.Repeat(text+between, count-1) + text
}
