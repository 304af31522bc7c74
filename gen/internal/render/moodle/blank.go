package moodle

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/exact"
)

const (
	narrowestBox    = 5  // characters
	longestDropDown = 30 // characters in an option of a choice
)

// blank returns the place where an answer, or one cell of a table, is entered.
func (q *question) blank(slot *script.Blank) string {
	a := slot.Answer
	if a.ByHand() {
		if q.essayRules != nil {
			return q.note(q.word("page.marks", strconv.Itoa(a.Points)))
		}
		return q.note(q.word("moodle.on-paper"))
	}
	b := q.boxes[a.Name]
	if slot.Cell != nil {
		table := a.Value.(answer.Table)
		first := 0
		for _, cell := range answer.Parts(table)[:slot.Cell[0]*len(table[0])+slot.Cell[1]] {
			first += len(entries(a, cell))
		}
		return q.layOut(b, slot.Value(), first)
	}
	after := plain(a.Unit) + " " + q.note(q.advice(b)...)
	switch kind := a.Value.Kind(); {
	case kind == answer.KindTable: // its cells have slots of their own
		return after
	case a.IsChoice() && !q.fitsDropDown(b):
		return q.label(slot) + after + `<div style="margin:.25em 0 .5em">` + q.box(b, 0) + "</div>"
	case kind == answer.KindCells && !a.IsChoice(): // the order must be read first
		return after + "<br>" + q.label(slot) + q.layOut(b, a.Value, 0)
	}
	return `<span style="display:inline-block;margin:.15em 1em .15em 0">` + q.label(slot) + q.layOut(b, a.Value, 0) + " " + after + "</span>"
}

func (q *question) label(slot *script.Blank) string {
	if slot.Label == "" {
		return ""
	}
	return q.phrase("$"+strings.TrimSpace(slot.Label)+"$") + " "
}

func (q *question) note(texts ...string) string {
	return `<small class="text-muted" style="display:inline-block">` + strings.TrimSpace(strings.Join(texts, " ")) + "</small>"
}

// advice returns the small print beside a blank: how to type it, and its points.
func (q *question) advice(b *boxes) []string {
	how := plain(page.Rounding(q.view.Language, b.Answer))
	if cells, ok := b.Value.(answer.Cells); ok && !b.IsChoice() {
		o, way := orderOf(cells), map[int]string{1: "moodle.rising", -1: "moodle.falling"}
		how = q.word("moodle.cells", words.Get(q.view.Language, way[o[0]]), words.Get(q.view.Language, way[o[1]]))
	} else if how == "" && slices.ContainsFunc(b.numbers(), func(n exact.Number) bool { return !n.Floor().Equal(n) }) {
		how = q.word("moodle.places", strconv.Itoa(b.places))
	}
	return []string{how, q.word("page.marks", strconv.Itoa(b.Points))}
}

// layOut sets out the boxes for v, from box number first on, in v's shape.
func (q *question) layOut(b *boxes, v answer.Value, first int) string {
	row := func(count int, between string) string {
		texts := make([]string, count)
		for i := range texts {
			texts[i] = q.box(b, first)
			first++
		}
		return strings.Join(texts, between)
	}
	bracket := func(count int) string { return `<span style="white-space:nowrap">( ` + row(count, " , ") + " )</span>" }
	if b.IsChoice() {
		return row(1, "")
	}
	switch v := v.(type) {
	case answer.Vector:
		return bracket(len(v.V))
	case answer.Matrix:
		const cell = `<td style="padding:2px 4px;white-space:nowrap">`
		out := `<table style="display:inline-table;vertical-align:middle;width:auto;border-collapse:separate;border:solid;border-width:0 2px;border-radius:12px;padding:2px">`
		for range v.M {
			out += "<tr>" + cell + row(len(v.M[0]), "</td>"+cell) + "</td></tr>"
		}
		return out + "</table>"
	case answer.Cells:
		pairs := make([]string, len(b.right)/2)
		for i := range pairs {
			pairs[i] = bracket(2)
		}
		return strings.Join(pairs, " &ensp;")
	}
	return row(1, "")
}

// box returns box i in Moodle's cloze syntax.
func (q *question) box(b *boxes, i int) string {
	var kind string
	var alternatives []string
	if b.IsChoice() || b.right[i].Kind() == answer.KindWord {
		kind, alternatives = q.choices(b, i)
	} else {
		kind, alternatives = "NUMERICAL", q.numbers(b, i)
	}
	return fmt.Sprintf("{%d:%s:%s}", b.weight, kind, strings.Join(alternatives, "~"))
}

// numbers lists the right number first, since Moodle takes the first that matches.
func (q *question) numbers(b *boxes, i int) []string {
	span := func(v answer.Value) string {
		n := v.(answer.Number).N
		return b.centre(n) + ":" + decimal(b.tolerance(n), mostPlaces+guardPlaces)
	}
	alternatives := []string{"=" + span(b.right[i])}
	for _, s := range b.slips {
		if wrong := s.entries[i]; !b.overlap(wrong, b.right[i]) {
			if text := "%0%" + span(wrong) + q.feedback(b, i, wrong); !slices.Contains(alternatives, text) {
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
func (q *question) fitsDropDown(b *boxes) bool {
	return !slices.ContainsFunc(b.Options, func(option answer.Value) bool {
		text := q.value(option)
		return strings.ContainsAny(text, `<\`) || b.IsChoice() && utf8.RuneCountInString(text) > longestDropDown
	})
}

// choices lists the options, as a drop-down list or as radio buttons.
func (q *question) choices(b *boxes, i int) (kind string, alternatives []string) {
	if kind = "MULTICHOICE"; !q.fitsDropDown(b) {
		kind = "MULTICHOICE_V"
	}
	for _, option := range b.Options {
		if text := q.value(option); answer.Equal(option, b.right[i]) {
			alternatives = append(alternatives, "="+inBlank(text))
		} else {
			alternatives = append(alternatives, "%0%"+inBlank(text)+q.feedback(b, i, option))
		}
	}
	return kind, alternatives
}

// feedback explains a wrong entry in box i. Moodle cannot see the other boxes,
// so where there are any, it names every mistake that gives the entry, and only as a possible cause.
func (q *question) feedback(b *boxes, i int, wrong answer.Value) string {
	var causes []string
	for _, s := range b.slips {
		if b.overlap(s.entries[i], wrong) {
			causes = append(causes, q.mistake(s.name))
		}
	}
	switch {
	case len(causes) == 0:
		return ""
	case len(causes) > 1:
		return "#" + inBlank(q.word("moodle.causes")+"<br>• "+strings.Join(causes, "<br>• "))
	case len(b.right) > 1:
		return "#" + inBlank(q.word("moodle.cause")+" "+causes[0])
	}
	return "#" + inBlank(causes[0])
}

func (q *question) word(key string, values ...string) string {
	return q.phrase(words.Get(q.view.Language, key, values...))
}
