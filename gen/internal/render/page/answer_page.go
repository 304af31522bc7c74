package page

import (
	"html"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/tex"
)

// AnswerPageStart begins the element that holds all of a paper's blanks in the answer-sheet layout. It is the article's last.
const AnswerPageStart = `<div class="answer-page"`

// blankTags names each blank of a problem, by its answer: 3a, 3b and so on, or 3 if it is the only one.
// The letters are small, since those of options are capitals.
func blankTags(q *question.Question, number int) map[string]string {
	tags := map[string]string{}
	for _, s := range q.Text.Blanks() {
		letters := ""
		for n := len(tags) + 1; n > 0 && len(q.Blanks) > 1; n = (n - 1) / 26 {
			letters = string(rune('a'+(n-1)%26)) + letters
		}
		tags[s.Answer] = strconv.Itoa(number) + letters
	}
	return tags
}

// drawnOn returns the figures that a problem's drawings are made on: those that the key adds to, or else all.
func drawnOn(q *question.Question) []question.Slot {
	figures := slices.DeleteFunc(slices.Clone(q.Text.Slots), func(s question.Slot) bool { return s.Figure == nil })
	changed := slices.DeleteFunc(slices.Clone(figures), func(s question.Slot) bool { return s.Figure.Paper.SVG == s.Figure.Key.SVG })
	if len(changed) > 0 {
		return changed
	}
	return figures
}

// holdsCellOf reports whether some of a passage's text or HTML has a cell of the named table.
func holdsCellOf(p *question.Passage, text, name string) (found bool) {
	_, _ = p.Expand(text, func(s question.Slot) (string, error) {
		found = found || s.Cell != nil && s.Answer == name
		return "", nil
	})
	return found
}

// An answerWriter writes a problem whose blanks are apart from its question.
type answerWriter struct {
	question *question.Question
	rendered string // the question, with its placeholders
	tags     map[string]string
	side     Side
	locate   bool
	err      error // the first fault
}

// setApart gives a problem a question that refers to its blanks, and the blanks on their own.
func (p *Problem) setApart(q *question.Question, rendered string, locate bool) error {
	for side := Paper; side <= Key; side++ {
		w := &answerWriter{question: q, rendered: rendered, tags: blankTags(q, p.Number), side: side, locate: locate && side == Paper}
		text, err := q.Text.Expand(rendered, w.reference)
		if err != nil {
			return err
		}
		p.Question[side], p.Answers[side] = template.HTML(strings.TrimSpace(text)), template.HTML(w.answers())
		if w.err != nil {
			return w.err
		}
	}
	return nil
}

func (w *answerWriter) keep(text string, err error) string {
	if w.err == nil {
		w.err = err
	}
	return text
}

func (w *answerWriter) tag(s question.Slot) string {
	return `<b class="tag">` + w.tags[s.Answer] + "</b>"
}

func (w *answerWriter) label(source string) string {
	if source == "" {
		return ""
	}
	return `<span class="label">` + w.keep(tex.MathML(source, false)) + "</span>"
}

func (w *answerWriter) note(b *question.Blank) string {
	return `<span class="note">` + html.EscapeString(Note(w.question.Language, b.Answer)) + "</span>"
}

func (w *answerWriter) blankWriter(s question.Slot, locate bool) *blankWriter {
	return &blankWriter{question: w.question, blank: w.question.Blank(s.Answer), slot: s, side: w.side, locate: locate}
}

// boxes returns a blank without its label and its small print.
func (w *answerWriter) boxes(s question.Slot, locate bool) string {
	boxes := w.blankWriter(s, locate)
	htmlInputs[boxes.blank.Input()](boxes)
	return w.keep(boxes.String(), boxes.err)
}

// reference returns what stands for a slot in the question. A key has its answers there too, beside their working.
func (w *answerWriter) reference(s question.Slot) (string, error) {
	switch {
	case s.Figure != nil, s.Cell != nil && w.side == Key:
		return SlotHTML(w.question, s, w.side)
	case s.Cell != nil:
		return `<span class="elsewhere"></span>`, nil
	case w.side == Key:
		blank, err := SlotHTML(w.question, s, Key)
		start, rest, _ := strings.Cut(blank, ">")
		return start + ">" + w.tag(s) + rest, err
	}
	b := w.question.Blank(s.Answer)
	text := w.tag(s) + html.EscapeString(b.Unit)
	if b.Input() == question.Choice {
		text += w.boxes(s, false)
	}
	if b.Input() != question.Table {
		text = w.label(s.Label) + text
	}
	return `<span class="blank reference">` + text + w.note(b) + "</span>", w.err
}

// answers returns the problem's part of the answer page. Blanks of one line are stacked beside those that are tall.
func (w *answerWriter) answers() string {
	var out, stack strings.Builder
	endStack := func() {
		if stack.Len() > 0 {
			out.WriteString(`<div class="stack">` + stack.String() + "</div>")
			stack.Reset()
		}
	}
	var drawings strings.Builder
	beside := false
	for _, s := range w.question.Text.Blanks() {
		b := w.question.Blank(s.Answer)
		switch b.Input() {
		case question.Drawing:
			drawings.WriteString(w.tag(s) + w.note(b))
		case question.Table:
			endStack()
			out.WriteString(answerHTML(b.Input(), w.tag(s)+w.note(b), w.tables(s.Answer)))
			beside = true
		case question.Matrix:
			endStack()
			out.WriteString(w.answer(s, b))
			beside = true
		default:
			if beside {
				s.Lines++ // they are half as long beside a matrix or a table
			}
			stack.WriteString(w.answer(s, b))
		}
	}
	if endStack(); drawings.Len() > 0 {
		var figures strings.Builder
		for _, s := range drawnOn(w.question) {
			figures.WriteString(w.keep(slotHTML(w.question, s, w.side, w.locate)))
		}
		out.WriteString(answerHTML(question.Drawing, drawings.String(), figures.String()))
	}
	return out.String()
}

func answerHTML(input question.Input, caption, boxes string) string {
	return `<div class="answer ` + string(input) + `"><div class="caption">` + caption + `</div><div class="boxes">` + boxes + "</div></div>"
}

// caption names a blank. It has no equals sign, after which the points would read as the value.
func (w *answerWriter) caption(s question.Slot, b *question.Blank) string {
	return w.tag(s) + w.label(strings.TrimSpace(strings.TrimSuffix(strings.TrimSpace(s.Label), "="))) + w.note(b)
}

// answer returns a blank with its caption. A choice has only its letters.
func (w *answerWriter) answer(s question.Slot, b *question.Blank) string {
	caption := w.caption(s, b)
	if b.Input() != question.Choice {
		return answerHTML(b.Input(), caption, w.boxes(s, w.locate)+html.EscapeString(b.Unit))
	}
	letters := w.blankWriter(s, w.locate)
	end := letters.open(`class="options"`, 0, 1)
	for i, option := range b.Options {
		class := "option"
		if w.side == Key && answer.Equal(option, b.Fields[0].Value) {
			class += " right"
		}
		letters.WriteString(`<span class="` + class + `"><span class="letter">` + answer.OptionLetter(i) + "</span></span>")
	}
	return answerHTML(b.Input(), caption, letters.String()+end)
}

// tables returns the table of the named answer, or its parts if it was cut.
func (w *answerWriter) tables(name string) string {
	var out strings.Builder
	for _, piece := range strings.SplitAfter(w.rendered, "</table>") {
		if start := strings.Index(piece, "<table"); start >= 0 && holdsCellOf(w.question.Text, piece[start:], name) {
			out.WriteString(w.keep(w.question.Text.Expand(piece[start:], func(s question.Slot) (string, error) {
				if s.Answer != name { // it has a place of its own, and a student must not find two
					return w.reference(s)
				}
				return slotHTML(w.question, s, w.side, w.locate)
			})))
		}
	}
	return `<div class="table-box">` + out.String() + "</div>"
}
