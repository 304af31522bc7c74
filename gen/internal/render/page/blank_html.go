package page

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/problem"
	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
	"example.com/dotcross/internal/words"
	"example.com/dotcross/mathkit/exact"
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
func ValueHTML(view *problem.View, v answer.Value) (string, error) {
	if vector, ok := v.(answer.Vector); ok && !strings.Contains(answer.TeX(vector), `\`) {
		return answer.Pretty(vector), nil
	}
	if n, ok := v.(answer.Number); ok {
		if _, plain := n.Digits(); plain {
			return answer.Pretty(n), nil
		}
		return tex.MathML(answer.TeX(n), false)
	}
	text, err := view.Markdown(v)
	if err != nil {
		return "", err
	}
	return Inline(text)
}

// SlotHTML returns a figure or a blank as one side shows it. All of it may stand within a paragraph.
func SlotHTML(view *problem.View, s script.Slot, side Side) (string, error) {
	if s.Figure != nil {
		svg, err := FigureSVG(s.Figure, side)
		width, _ := s.Figure.Paper.Dimensions()
		const widestBesideText = 230 // points
		if width > widestBesideText {
			return `<span class="figure wide">` + svg + `</span>`, err
		}
		return `<span class="figure">` + svg + `</span>`, err
	}
	w := &blankWriter{view: view, side: side}
	w.Grow(512)
	w.blank(s.Blank)
	return w.String(), w.err
}

// FigureSVG returns a figure as one side shows it.
func FigureSVG(f *script.Figure, side Side) (string, error) {
	if side == Key {
		return f.Key.SVG()
	}
	return f.Paper.SVG()
}

type blankWriter struct {
	strings.Builder
	view *problem.View
	side Side
	err  error // the first fault
}

func (w *blankWriter) add(text string, err error) {
	if w.WriteString(text); w.err == nil {
		w.err = err
	}
}

// box writes a place to write in, which on the key holds the value.
func (w *blankWriter) box(class string, v answer.Value) {
	w.WriteString(`<span class="`)
	w.WriteString(class)
	w.WriteString(`">`)
	if w.side == Key {
		w.add(ValueHTML(w.view, v))
	}
	w.WriteString("</span>")
}

func (w *blankWriter) blank(b *script.Blank) {
	if b.Cell != nil {
		w.box("entry", b.Value())
		return
	}
	a := b.Answer
	kind := string(a.Value.Kind())
	if a.IsChoice() {
		kind = "choice"
	}
	w.WriteString(`<span class="blank ` + kind + `">`)
	if b.Label != "" && kind != "table" {
		w.WriteString(`<span class="label">`)
		w.add(tex.MathML(b.Label, false))
		w.WriteString("</span>")
	}
	if a.IsChoice() {
		w.options(a)
	} else {
		w.value(b)
	}
	w.WriteString(html.EscapeString(a.Unit))
	w.WriteString(`<span class="note">` + html.EscapeString(Note(w.view.Language, a)) + "</span></span>")
}

func (w *blankWriter) value(b *script.Blank) {
	switch v := b.Value().(type) {
	case answer.Matrix:
		fmt.Fprintf(w, `<span class="grid%s" style="--n:%d">`, longClass(v), len(v.M[0]))
		for _, row := range answer.Parts(v) {
			for _, entry := range answer.Parts(row) {
				w.box("cell", entry)
			}
		}
		w.WriteString("</span>")
	case answer.Vector:
		class := "line" + longClass(v)
		for i, component := range answer.Parts(v) {
			w.WriteString([]string{"(", ","}[min(i, 1)])
			w.box(class, component)
		}
		w.WriteString(")")
	case answer.Written, answer.Cells:
		if w.WriteString(`<span class="ruled">`); w.side == Key {
			w.box("ink", v)
		} else {
			w.WriteString(strings.Repeat("<i></i>", b.Lines))
		}
		w.WriteString("</span>")
	case answer.Number:
		w.box("line long", v)
	}
}

// longClass asks for wider boxes if some number of v is a sum, such as 3 + 2√3.
// All its boxes get it, so that they do not tell which.
func longClass(v answer.Value) string {
	short := func(n, _ exact.Number) bool {
		_, whole := n.Int64()
		return whole || len(n.Terms()) < 2
	}
	if answer.Match(v, v, short) {
		return ""
	}
	return " long"
}

func (w *blankWriter) options(a answer.Answer) {
	w.WriteString(`<span class="options">`)
	for i, option := range a.Options {
		class := "option"
		if w.side == Key && answer.Equal(option, a.Value) {
			class += " right"
		}
		w.WriteString(`<span class="` + class + `"><span class="letter">` + answer.OptionLetter(i) + "</span><span>")
		text, err := w.view.Markdown(option)
		w.add("", err)
		w.add(Inline(text))
		w.WriteString("</span></span>")
	}
	w.WriteString("</span>")
}

// Note returns the small print beside a blank: how to round, and its points.
func Note(language string, a answer.Answer) string {
	note := words.Get(language, "page.marks", strconv.Itoa(a.Points))
	if rounding := Rounding(language, a); rounding != "" {
		return rounding + " " + note
	}
	return note
}

// Rounding tells the student how to round an answer, or is empty if there is no need.
func Rounding(language string, a answer.Answer) string {
	switch {
	case a.Places == answer.Exact || a.IsChoice():
		return ""
	case a.Places == 0:
		return words.Get(language, "page.round-whole")
	}
	return words.Get(language, "page.round-places", strconv.Itoa(a.Places))
}
