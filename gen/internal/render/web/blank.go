package web

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/marking/mark"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/page"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
)

// The most characters that a box takes.
const (
	longestNumber  = 60
	longestCells   = 600
	longestWritten = 2000
)

// inputs writes the boxes of each input.
var inputs = map[question.Input]func(*blankWriter){
	question.Number:  func(w *blankWriter) { w.number(0, w.name) },
	question.Formula: func(w *blankWriter) { w.number(0, w.name) },
	question.Vector:  func(w *blankWriter) { w.vector(0, len(w.blank.Fields), w.name) },
	question.Matrix:  (*blankWriter).matrix,
	question.Choice:  (*blankWriter).options,
	question.Cells:   (*blankWriter).tiles,
	question.Written: (*blankWriter).written,
	question.Table:   func(*blankWriter) {}, // its cells have slots of their own
	question.Drawing: func(w *blankWriter) { w.hint("web.on-paper") },
}

// A blankWriter writes one blank, or one cell of a table, as HTML that may stand within a paragraph.
type blankWriter struct {
	strings.Builder
	question *question.Question
	blank    *question.Blank
	slot     question.Slot
	name     string // of the blank, for people
	err      error  // the first fault
}

func (w *blankWriter) add(text string, err error) {
	if w.WriteString(text); w.err == nil {
		w.err = err
	}
}

func (w *blankWriter) word(key string, values ...string) string {
	return words.Get(w.question.Language, key, values...)
}

func (w *blankWriter) hint(key string, values ...string) {
	w.WriteString(`<span class="hint">` + html.EscapeString(w.word(key, values...)) + "</span>")
}

func (w *blankWriter) whole() {
	input := w.blank.Input()
	fmt.Fprintf(w, `<span class="blank %s" data-answer="%s" data-name="%s">`, input, html.EscapeString(w.blank.ID), html.EscapeString(w.name))
	if w.slot.Label != "" && input != question.Table {
		w.WriteString(`<span class="label">`)
		w.add(tex.MathML(w.slot.Label, false))
		w.WriteString("</span>")
	}
	inputs[input](w)
	if w.blank.Unit != "" {
		w.WriteString(`<span class="unit">` + html.EscapeString(w.blank.Unit) + "</span>")
	}
	w.WriteString(`<span class="note">` + html.EscapeString(page.Note(w.question.Language, w.blank.Answer)) + "</span></span>")
}

// place returns the attributes that say which box an input is.
func (w *blankWriter) place(box int) string {
	return fmt.Sprintf(` data-blank="%s" data-box="%d"`, html.EscapeString(w.blank.ID), box)
}

func named(name string) string { return ` aria-label="` + html.EscapeString(name) + `"` }

// asTyped keeps a phone from changing what is typed, and a shared computer from offering it to the next student.
const asTyped = ` autocomplete="off" autocorrect="off" autocapitalize="off" spellcheck="false"`

// typed writes a box whose entry is read, with room below it for the reading.
func (w *blankWriter) typed(box int, name string, kind answer.Kind, longest int) {
	fmt.Fprintf(w, `<span class="box"><input%s data-kind="%s"%s maxlength="%d" inputmode="decimal" enterkeyhint="next"%s><span class="reading"></span></span>`,
		w.place(box), kind, named(name), longest, asTyped)
}

func (w *blankWriter) number(box int, name string) {
	if f, ok := w.blank.Value.(answer.Formula); ok {
		w.formula(box, name, f)
		return
	}
	w.typed(box, name, answer.KindNumber, longestNumber)
}

func (w *blankWriter) vector(firstBox, components int, name string) {
	axes := w.blank.AxesOf(components)
	w.WriteString(`<span class="components">`)
	for i := range components {
		axis := strconv.Itoa(i + 1)
		if axes != "" {
			axis = axes[i : i+1]
		}
		w.WriteString("<span>" + []string{"(", ","}[min(i, 1)] + "</span>")
		w.number(firstBox+i, w.word("web.component", name, axis))
	}
	w.WriteString("<span>)</span></span>")
}

func (w *blankWriter) nameAt(row, column int) string {
	return w.word("web.cell", w.name, strconv.Itoa(row+1), strconv.Itoa(column+1))
}

func (w *blankWriter) matrix() {
	fmt.Fprintf(w, `<span class="grid" style="--n:%d">`, len(w.blank.Rows()[0]))
	for box, field := range w.blank.Fields {
		w.number(box, w.nameAt(field.Path[0], field.Path[1]))
	}
	w.WriteString("</span>")
}

func (w *blankWriter) cell(row, column int) {
	box := slices.IndexFunc(w.blank.Fields, func(f question.Field) bool { return f.Path[0] == row && f.Path[1] == column })
	name := w.nameAt(row, column)
	w.WriteString(`<span class="entry">`)
	switch value := w.question.Value(w.slot).(type) {
	case answer.Vector:
		w.vector(box, len(value.V), name)
	case answer.Word:
		w.menu(box, name)
	default:
		w.number(box, name)
	}
	w.WriteString("</span>")
}

func (w *blankWriter) menu(box int, name string) {
	w.WriteString("<select" + w.place(box) + named(name) + ` autocomplete="off"><option value=""></option>`)
	for _, option := range w.blank.Words() {
		text, err := page.Inline(w.question.Markdown(option))
		w.add(`<option value="`+html.EscapeString(string(option))+`">`+html.EscapeString(page.PlainText(text))+"</option>", err)
	}
	w.WriteString("</select>")
}

func (w *blankWriter) options() {
	w.WriteString(`<span class="options" role="radiogroup"` + named(w.name) + ">")
	for i, option := range w.blank.Options {
		letter := answer.OptionLetter(i)
		value := letter
		if mark.Text(w.blank, letter).Verdict == mark.Unclear { // the letter is also the text of another option
			value = "(" + letter + ")"
		}
		fmt.Fprintf(w, `<label class="option"><input type="radio" name="%s" value="%s"%s autocomplete="off"><span class="letter">%s</span><span>`,
			html.EscapeString(w.blank.ID), value, w.place(0), letter)
		w.add(page.Inline(w.question.Markdown(option)))
		w.WriteString("</span></label>")
	}
	w.WriteString("</span>")
}

// tiles has one box, since more would tell how many tiles there are.
func (w *blankWriter) tiles() {
	w.typed(0, w.name, answer.KindCells, longestCells)
	axes := w.blank.AxesOf(2)
	w.hint("web.tiles-hint", "("+axes[:1]+", "+axes[1:]+")")
}

func (w *blankWriter) written() {
	fmt.Fprintf(w, `<textarea%s%s rows="%d" maxlength="%d"%s></textarea>`, w.place(0), named(w.name), w.slot.Lines+1, longestWritten, asTyped)
}
