package moodle

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
)

// textsCategory names the category of the descriptions, which sorts before those of the problems.
func textsCategory(j page.Job) string { return "00 " + words.Get(j.Language, "sheet.texts") }

// writeDescriptions writes each of the sheet's texts as a description, and returns how many there are. They have
// a category of their own, so that a random question is never one of them.
func writeDescriptions(encoder *xml.Encoder, j page.Job, preamble *question.Passage, pictures *gallery) (n int, err error) {
	inserts, err := j.Texts.Inserts(j.Language)
	if err != nil {
		return 0, err
	}
	if len(j.Quiz.Problems) == 0 { // otherwise every question has it
		inserts = slices.Insert(inserts, 0, question.Insert{Text: preamble})
	}
	for _, in := range inserts {
		if in.Text == nil {
			continue
		}
		if n++; n == 1 {
			if err := encoder.Encode(categoryOf(j, textsCategory(j))); err != nil {
				return n, err
			}
		}
		place := words.Get(j.Language, "sheet.text-before", strconv.Itoa(in.Before+1))
		if in.Before == len(j.Quiz.Problems) {
			place = words.Get(j.Language, "sheet.text-last")
		}
		description, err := newDescription(j, in.Text, pictures)
		if err != nil {
			return n, err
		}
		description.Name = new(field).with(fmt.Sprintf("%02d %s", n, place))
		if err := encoder.Encode(description); err != nil {
			return n, err
		}
	}
	return n, nil
}

func newDescription(j page.Job, text *question.Passage, pictures *gallery) (element, error) {
	c := &cloze{question: &question.Question{Language: j.Language, Title: text, Text: text}, gallery: pictures}
	c.element = element{Type: "description", Text: &field{Format: "html"}}
	var convention string
	if text.UsesConvention {
		convention = smallPrint(c.phrase(page.Convention(j.Language, j.Quiz.Convention)))
	}
	c.fill(c.Text, convention+c.passage(text, c.Text, page.Paper))
	return c.element, c.err
}
