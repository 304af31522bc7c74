package practice

import (
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
)

// shapeOf shows how a blank is typed, without giving any of it away.
func shapeOf(b *question.Blank) string { return shapes[b.Input()](b) }

var shapes = map[question.Input]func(*question.Blank) string{
	question.Number:  func(*question.Blank) string { return "12, -0.5, 3/4, sqrt(2)" },
	question.Vector:  func(b *question.Blank) string { return "(" + unknowns(b.Fields, ", ") + ")" },
	question.Formula: func(*question.Blank) string { return "3x^2 - 1, (a + b)/2, cos(theta)" },
	question.Cells:   func(*question.Blank) string { return "(?, ?), (?, ?), …" },
	question.Choice:  func(b *question.Blank) string { return "A–" + answer.OptionLetter(len(b.Options)-1) },
	question.Written: func(*question.Blank) string { return "…" },
	question.Drawing: func(*question.Blank) string { return "…" },
	question.Matrix: func(b *question.Blank) string {
		var rows []string
		for _, row := range b.Rows() {
			rows = append(rows, unknowns(row, " "))
		}
		return "[" + strings.Join(rows, "; ") + "]"
	},
	question.Table: func(b *question.Blank) string {
		rows := b.Rows()
		var cells []string
		for _, cell := range question.Group(rows[0], 1) {
			text := unknowns(cell, ", ")
			if isVector := len(cell[0].Path) > 2; isVector {
				text = "(" + text + ")"
			}
			cells = append(cells, text)
		}
		return strings.Join(cells, ", ") + strings.Repeat("; …", min(1, len(rows)-1))
	},
}

// unknowns writes ? for each field that takes a number, and … for one that takes a word.
func unknowns(fields []question.Field, between string) string {
	texts := make([]string, len(fields))
	for i, field := range fields {
		if texts[i] = "?"; field.Value.Kind() == answer.KindWord {
			texts[i] = "…"
		}
	}
	return strings.Join(texts, between)
}
