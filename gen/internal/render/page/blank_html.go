package page

import (
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
)

// A Side is the student's paper or the teacher's key.
type Side int

// The two sides.
const (
	Paper Side = iota
	Key
)

// Inline renders a phrase of Markdown without a paragraph round it.
func Inline(phrase string) (string, error) {
	if !strings.ContainsAny(phrase, "$*_`~[\\<&\n") {
		return html.EscapeString(phrase), nil
	}
	// The word joiner stops a phrase such as "- 3" or "1. a" from starting a list.
	if !strings.HasPrefix(phrase, "*") && !strings.HasPrefix(phrase, "_") {
		phrase = "\u2060" + phrase
	}
	out, err := markdown.HTML(phrase, markdown.Options{})
	out = strings.TrimPrefix(strings.TrimPrefix(out, "<p>"), "\u2060")
	return strings.TrimSuffix(out, "</p>\n"), err
}

// ValueHTML returns a value as the key writes it by hand: digits as text, and the rest as maths.
func ValueHTML(q *question.Question, v answer.Value) (string, error) {
	if vector, ok := v.(answer.Vector); ok && !strings.Contains(answer.TeX(vector), `\`) {
		return answer.Pretty(vector), nil
	}
	if n, ok := v.(answer.Number); ok {
		if _, plain := n.Digits(); plain {
			return answer.Pretty(n), nil
		}
		return tex.MathML(answer.TeX(n), false)
	}
	if v.Kind() == answer.KindFormula {
		return tex.MathML(answer.TeX(v), false)
	}
	return Inline(q.Markdown(v))
}

// Picture returns a figure as one side shows it.
func Picture(f *question.Figure, side Side) question.Picture {
	if side == Key {
		return f.Key
	}
	return f.Paper
}

// SlotHTML returns a figure or a blank as one side shows it. All of it may stand within a paragraph.
func SlotHTML(q *question.Question, s question.Slot, side Side) (string, error) {
	return slotHTML(q, s, side, false)
}

// slotHTML is SlotHTML. If locate is set, a paper has the links by which its boxes are found once it is printed.
func slotHTML(q *question.Question, s question.Slot, side Side, locate bool) (string, error) {
	locate = locate && side == Paper
	if s.Figure != nil {
		svg := Picture(s.Figure, side).SVG
		if locate {
			svg = locatedFigure(q, s)
		}
		const widestBesideText = 230 // points
		if s.Figure.Width > widestBesideText {
			return `<span class="figure wide">` + svg + `</span>`, nil
		}
		return `<span class="figure">` + svg + `</span>`, nil
	}
	w := &blankWriter{question: q, blank: q.Blank(s.Answer), slot: s, side: side, locate: locate}
	w.Grow(512)
	if s.Cell != nil {
		w.cell()
	} else {
		w.whole()
	}
	return w.String(), w.err
}

// htmlInputs writes the boxes of each input.
var htmlInputs = map[question.Input]func(*blankWriter){
	question.Number:  func(w *blankWriter) { w.box("line long", 0) },
	question.Formula: func(w *blankWriter) { w.box("line long", 0) },
	question.Vector:  (*blankWriter).vector,
	question.Matrix:  (*blankWriter).matrix,
	question.Choice:  (*blankWriter).options,
	question.Written: (*blankWriter).ruled,
	question.Cells:   (*blankWriter).ruled,  // boxes would tell how many there are
	question.Table:   func(*blankWriter) {}, // its cells have slots of their own
	question.Drawing: func(*blankWriter) {}, // it is made on a figure
}

// A blankWriter writes one blank as HTML.
type blankWriter struct {
	strings.Builder
	question *question.Question
	blank    *question.Blank
	slot     question.Slot
	side     Side
	locate   bool
	err      error // the first fault
}

func (w *blankWriter) add(text string, err error) {
	if w.WriteString(text); w.err == nil {
		w.err = err
	}
}

// open starts the element in which some of the blank's texts are written, and returns the tag that ends it.
func (w *blankWriter) open(attributes string, first, count int) (end string) {
	if w.locate {
		w.WriteString("<a " + attributes + areaLink(first, count, w.blank.ID) + ">")
		return "</a>"
	}
	w.WriteString("<span " + attributes + ">")
	return "</span>"
}

// box writes the place of one field.
func (w *blankWriter) box(class string, field int) {
	w.place(class, w.blank.Fields[field].Value, field, 1)
}

// cell writes the place of all the fields in a table's cell.
func (w *blankWriter) cell() {
	fields := w.blank.Cell(w.slot.Cell[0], w.slot.Cell[1])
	first := slices.IndexFunc(w.blank.Fields, func(f question.Field) bool { return f.ID == fields[0].ID })
	w.place("entry", w.question.Value(w.slot), first, len(fields))
}

// place writes a place to write in, which on the key holds the value.
func (w *blankWriter) place(class string, v answer.Value, first, count int) {
	end := w.open(`class="`+class+`"`+formulaStyle(w.blank), first, count)
	if w.side == Key {
		w.add(ValueHTML(w.question, v))
	}
	w.WriteString(end)
}

func (w *blankWriter) whole() {
	input := w.blank.Input()
	w.WriteString(`<span class="blank ` + string(input) + `">`)
	if w.slot.Label != "" && input != question.Table {
		w.WriteString(`<span class="label">`)
		w.add(tex.MathML(w.slot.Label, false))
		w.WriteString("</span>")
	}
	htmlInputs[input](w)
	w.WriteString(html.EscapeString(w.blank.Unit))
	w.WriteString(`<span class="note">` + html.EscapeString(Note(w.question.Language, w.blank.Answer)) + "</span></span>")
}

// vector keeps each bracket and comma with a box, so that none is alone on a line.
func (w *blankWriter) vector() {
	class := "line" + longClass(w.blank.Fields)
	w.WriteString(`<span class="tuple"><span>(`)
	for i := range w.blank.Fields {
		if i > 0 {
			w.WriteString(",</span><span>")
		}
		w.box(class, i)
	}
	w.WriteString(")</span></span>")
}

func (w *blankWriter) matrix() {
	width := gridWidth(w.question, w.blank, w.side)
	w.WriteString("<span" + FitAttributes("grid"+longClass(w.blank.Fields), len(w.blank.Rows()[0]), width) + ">")
	for i := range w.blank.Fields {
		w.box("cell", i)
	}
	w.WriteString("</span>")
}

func (w *blankWriter) ruled() {
	line := "<i></i>"
	if w.locate { // line by line, as the browser gives a wrong height to what a page break cuts
		line = "<i><a" + areaLink(0, 1, w.blank.ID) + "></a></i>"
	}
	if w.WriteString(`<span class="ruled">`); w.side == Key {
		w.place("ink", w.blank.Value, 0, 1)
	} else {
		w.WriteString(strings.Repeat(line, w.slot.Lines))
	}
	w.WriteString("</span>")
}

// longClass asks for wider boxes if some field's number is a sum, such as 3 + 2√3.
// All the boxes get it, so that they do not tell which.
func longClass(fields []question.Field) string {
	if slices.ContainsFunc(fields, func(f question.Field) bool {
		n, _ := f.Value.(answer.Number)
		_, whole := n.N.Int64()
		return !whole && len(n.N.Terms()) > 1
	}) {
		return " long"
	}
	return ""
}

func (w *blankWriter) options() {
	end := w.open(`class="options"`, 0, 1)
	for i, option := range w.blank.Options {
		class := "option"
		if w.side == Key && answer.Equal(option, w.blank.Fields[0].Value) {
			class += " right"
		}
		w.WriteString(`<span class="` + class + `"><span class="letter">` + answer.OptionLetter(i) + "</span><span>")
		text, err := Inline(w.question.Markdown(option))
		if w.locate {
			text = withoutLinks.Replace(text)
		}
		w.add(text+"</span></span>", err)
	}
	w.WriteString(end)
}

// Note returns the small print beside a blank: how to round, and its points.
func Note(language string, a answer.Answer) string {
	note := words.Get(language, "page.marks", strconv.Itoa(a.Points))
	if parts := PartMarks(language, a); parts != "" {
		note = parts + " " + note
	}
	if rounding := Rounding(language, a); rounding != "" {
		return rounding + " " + note
	}
	return note
}

// Rounding tells the student how to round an answer or what form to give it, and is empty if there is no need.
func Rounding(language string, a answer.Answer) string {
	switch {
	case a.Places == answer.Exact || a.IsChoice():
		return demand(language, a)
	case a.Places == 0:
		return words.Get(language, "page.round-whole")
	}
	return words.Get(language, "page.round-places", strconv.Itoa(a.Places))
}
