package moodle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/exact"
)

const (
	narrowestBox    = 5  // characters
	longestDropDown = 30 // characters in an option of a choice
)

// inputs sets out the boxes of each input, between its label and its small print.
var inputs = map[question.Input]func(c *cloze, b *boxes, label, after string) string{
	question.Number: func(c *cloze, b *boxes, label, after string) string { return inLine(label+c.box(b, 0), after) },
	question.Vector: func(c *cloze, b *boxes, label, after string) string {
		return inLine(label+c.bracket(b, b.Fields), after)
	},
	question.Matrix: func(c *cloze, b *boxes, label, after string) string { return inLine(label+c.matrix(b), after) },
	question.Table:  func(_ *cloze, _ *boxes, _, after string) string { return after }, // its cells have slots of their own
	question.Choice: func(c *cloze, b *boxes, label, after string) string {
		if c.fitsDropDown(b) {
			return inLine(label+c.box(b, 0), after)
		}
		return label + after + `<div style="margin:.25em 0 .5em">` + c.box(b, 0) + "</div>"
	},
	question.Cells: func(c *cloze, b *boxes, label, after string) string {
		var pairs []string
		for _, tile := range b.Rows() {
			pairs = append(pairs, c.bracket(b, tile))
		}
		return after + "<br>" + label + strings.Join(pairs, " &ensp;") // the order must be read first
	},
}

// blank returns the place where an answer, or one cell of a table, is entered.
func (c *cloze) blank(slot question.Slot) string {
	a := c.question.Blank(slot.Answer)
	if a.ByHand() {
		if c.essayRules != nil {
			return c.note(c.word("page.marks", strconv.Itoa(a.Points)))
		}
		return c.note(c.word("moodle.on-paper"))
	}
	if c.essayRules != nil {
		return c.inEssay(slot, a)
	}
	b := c.boxes[a.ID]
	if slot.Cell == nil {
		return inputs[b.Input()](c, b, c.label(slot), plain(a.Unit)+" "+c.note(c.advice(b)...))
	}
	fields := b.Cell(slot.Cell[0], slot.Cell[1])
	if c.question.Value(slot).Kind() == answer.KindVector {
		return c.bracket(b, fields)
	}
	return c.row(b, fields, "")
}

func inLine(boxes, after string) string {
	return `<span style="display:inline-block;margin:.15em 1em .15em 0">` + boxes + " " + after + "</span>"
}

func (c *cloze) label(slot question.Slot) string {
	if slot.Label == "" {
		return ""
	}
	return c.phrase("$"+strings.TrimSpace(slot.Label)+"$") + " "
}

func (c *cloze) note(texts ...string) string {
	return `<small class="text-muted" style="display:inline-block">` + strings.TrimSpace(strings.Join(texts, " ")) + "</small>"
}

// advice returns the small print beside a blank: how to type it, and its points.
func (c *cloze) advice(b *boxes) []string {
	how := plain(page.Rounding(c.question.Language, b.Answer))
	if b.Ordered && !b.IsChoice() {
		how = c.word("moodle.path")
	} else if cells, ok := b.Value.(answer.Cells); ok && !b.IsChoice() {
		o, way := cells.Order(), map[int]string{1: "moodle.rising", -1: "moodle.falling"}
		how = c.word("moodle.cells", words.Get(c.question.Language, way[o[0]]), words.Get(c.question.Language, way[o[1]]))
	} else if how == "" && slices.ContainsFunc(b.numbers(), func(n exact.Number) bool { return !n.Floor().Equal(n) }) {
		how = c.word("moodle.places", strconv.Itoa(b.places))
	}
	return []string{how, c.word("page.marks", strconv.Itoa(b.Points))}
}

// row returns the boxes of some of b's fields, which follow one another.
func (c *cloze) row(b *boxes, fields []question.Field, between string) string {
	first := slices.IndexFunc(b.Fields, func(f question.Field) bool { return f.ID == fields[0].ID })
	texts := make([]string, len(fields))
	for i := range texts {
		texts[i] = c.box(b, first+i)
	}
	return strings.Join(texts, between)
}

func (c *cloze) bracket(b *boxes, fields []question.Field) string {
	return `<span style="white-space:nowrap">( ` + c.row(b, fields, " , ") + " )</span>"
}

func (c *cloze) matrix(b *boxes) string {
	const cell = `<td style="padding:2px 4px;white-space:nowrap">`
	out := `<table style="display:inline-table;vertical-align:middle;width:auto;border-collapse:separate;border:solid;border-width:0 2px;border-radius:12px;padding:2px">`
	for _, fields := range b.Rows() {
		out += "<tr>" + cell + c.row(b, fields, "</td>"+cell) + "</td></tr>"
	}
	return out + "</table>"
}

// box returns box i in Moodle's cloze syntax.
func (c *cloze) box(b *boxes, i int) string {
	var kind string
	var alternatives []string
	if b.IsChoice() || b.Fields[i].Value.Kind() == answer.KindWord {
		kind, alternatives = c.choices(b, i)
	} else {
		kind, alternatives = "NUMERICAL", c.numbers(b, i)
	}
	return fmt.Sprintf("{%d:%s:%s}", b.weights[i], kind, strings.Join(alternatives, "~"))
}

// numbers lists the right number first, since Moodle takes the first that matches.
func (c *cloze) numbers(b *boxes, i int) []string {
	span := func(v answer.Value) string {
		n := v.(answer.Number).N
		return b.centre(n) + ":" + decimal(b.tolerance(n), mostPlaces+guardPlaces)
	}
	alternatives := []string{"=" + span(b.Fields[i].Value)}
	for _, s := range b.mistakes {
		if wrong := s.entries[i].Value; !b.overlap(wrong, b.Fields[i].Value) {
			if text := "%0%" + span(wrong) + c.feedback(b, i, wrong); !slices.Contains(alternatives, text) {
				alternatives = append(alternatives, text)
			}
		}
	}
	// Moodle makes a box as wide as its longest number, which would give the
	// answer's length away. One more wrong number makes all the boxes alike.
	width := narrowestBox
	for _, n := range b.numbers() {
		width = max(width, len(b.centre(n)))
	}
	return append(alternatives, "%0%-"+strings.Repeat("9", width-1)+":0")
}

// fitsDropDown reports whether the options suit a drop-down list, which shows only a line of plain text.
func (c *cloze) fitsDropDown(b *boxes) bool {
	return !slices.ContainsFunc(b.Options, func(option answer.Value) bool {
		text := c.value(option)
		return strings.ContainsAny(text, `<\`) || b.IsChoice() && utf8.RuneCountInString(text) > longestDropDown
	})
}

// choices lists the options, as a drop-down list or as radio buttons.
func (c *cloze) choices(b *boxes, i int) (kind string, alternatives []string) {
	if kind = "MULTICHOICE"; !c.fitsDropDown(b) {
		kind = "MULTICHOICE_V"
	}
	for _, option := range b.Options {
		if text := c.option(c.value(option)); answer.Equal(option, b.Fields[i].Value) {
			alternatives = append(alternatives, "="+inBlank(text))
		} else {
			alternatives = append(alternatives, "%0%"+inBlank(text)+c.feedback(b, i, option))
		}
	}
	return kind, alternatives
}

// feedback explains a wrong entry in box i. Moodle cannot see the other boxes,
// so where there are any, it names every mistake that gives the entry, and only as a possible cause.
func (c *cloze) feedback(b *boxes, i int, wrong answer.Value) string {
	explain := c.popover
	if b.IsChoice() && !c.fitsDropDown(b) { // radio buttons have theirs on the page
		explain = func(source string) string { return c.option(c.phrase(source)) }
	}
	var causes []string
	for _, s := range b.mistakes {
		if b.overlap(s.entries[i].Value, wrong) {
			causes = append(causes, explain(c.question.Mistake(s.name)))
		}
	}
	switch {
	case len(causes) == 0:
		return ""
	case len(causes) > 1:
		return "#" + inBlank(c.word("moodle.causes")+"<br>• "+strings.Join(causes, "<br>• "))
	case len(b.Fields) > 1:
		return "#" + inBlank(c.word("moodle.cause")+" "+causes[0])
	}
	return "#" + inBlank(causes[0])
}

func (c *cloze) word(key string, values ...string) string {
	return c.phrase(words.Get(c.question.Language, key, values...))
}
