package moodle

import (
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
)

// asksForFormula reports whether a student must write a formula. None of Moodle's own
// question types can tell that two are equivalent, so the whole question is an essay.
func asksForFormula(q *question.Question) bool {
	return slices.ContainsFunc(q.Blanks, func(b question.Blank) bool { return b.Value.Kind() == answer.KindFormula && !b.IsChoice() })
}

// inEssay returns what stands for a blank that is answered in the essay's one box.
func (c *cloze) inEssay(slot question.Slot, b *question.Blank) string {
	const gap = "______"
	if slot.Cell != nil {
		return gap
	}
	asked := c.label(slot) + gap + plain(b.Unit)
	if b.Input() == question.Table {
		asked = ""
	} else if b.IsChoice() {
		options := make([]string, len(b.Options))
		for i, option := range b.Options {
			options[i] = "(" + answer.OptionLetter(i) + ") " + c.value(option)
		}
		asked = c.label(slot) + strings.Join(options, " &ensp;")
	}
	return asked + " " + c.note(plain(page.Rounding(c.question.Language, b.Answer)), c.word("page.marks", strconv.Itoa(b.Points)))
}
