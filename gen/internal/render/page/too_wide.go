package page

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/gen/internal/render/prose"
	"example.com/dotcross/internal/markdown"
	"example.com/dotcross/internal/tex"
)

// A Wide is something that is wider than the text of an A4 page.
type Wide struct {
	Kind string // such as "table"
	Line int    // of the teacher's file
	Msg  string // what printing does about it, and the remedy
}

// wides collects what is too wide in a passage.
type wides struct {
	passage *question.Passage
	found   []Wide
}

func (w *wides) add(kind string, line int, width float64, outcome string) {
	if width > widthOfA4 {
		w.found = append(w.found, Wide{kind, line, fmt.Sprintf("this %s is about %.0f mm wide, and an A4 page has room for %d, so it is %s", kind, width, widthOfA4, outcome)})
	}
}

// lineAt returns the line of the file that gave a byte of the Markdown.
func (w *wides) lineAt(offset int) int {
	return w.passage.ErrorAt(1+strings.Count(w.passage.Markdown[:offset], "\n"), "").Line
}

// TooWide lists what in a passage has to be wrapped or shrunk to be printed. It leaves faults to the renderer.
// The question is nil for a preamble.
func TooWide(q *question.Question, p *question.Passage) []Wide {
	w := &wides{passage: p}
	rendered, err := prose.HTML(p)
	if err != nil {
		return nil
	}
	spans := markdown.Spans(p.Markdown)
	for _, s := range spans {
		if s.Kind == markdown.Code {
			w.code(s)
		} else {
			w.formula(s)
		}
	}
	if measure(rendered).word > widthOfA4 {
		w.words(spans)
	}
	w.tables(q, rendered, spans)
	for _, s := range p.Blanks() {
		w.blank(q, s)
	}
	slices.SortStableFunc(w.found, func(a, b Wide) int { return a.Line - b.Line })
	return w.found
}

// relations matches where books, too, would break a long formula.
var relations = regexp.MustCompile(`[=<>]|\\(?:approx|equiv|[lgn]eq?|to|[rR]ightarrow|implies|iff|q?quad)\b`)

func (w *wides) formula(s markdown.Span) {
	const mathsSize = 1.08 * em
	typeset := func(source string) string {
		markup, _ := tex.MathML(source, s.Kind == markdown.DisplayMath) // what cannot stand alone counts for nothing
		return markup
	}
	source, line := w.passage.Markdown[s.Start:s.End], w.lineAt(s.Start)
	whole := typeset(source)
	if tex.Width(whole)*mathsSize <= widthOfA4 {
		return
	}
	w.add("formula", line, tex.Widest(whole)*mathsSize, "printed smaller; write it in parts")
	for _, side := range relations.Split(source, -1) {
		w.add("formula", line, tex.Width(typeset(side))*mathsSize, "broken across lines; shorten it, or choose the breaks with an aligned environment")
	}
}

// words looks at each line, without its maths, its code and the bars of its table.
func (w *wides) words(spans []markdown.Span) {
	text := []byte(strings.ReplaceAll(w.passage.Markdown, "|", " "))
	for _, s := range spans {
		for i := s.Start; i < s.End; i++ {
			text[i] = ' '
		}
	}
	at := 0
	for line := range strings.Lines(string(text)) {
		markup, _ := Inline(strings.TrimSpace(line)) // which hides the address of a link or a picture
		w.add("word or address", w.lineAt(at), measure(markup).word, "broken across lines; shorten it")
		at += len(line)
	}
}

func (w *wides) code(s markdown.Span) {
	for at, width := range codeWidths(w.passage.Markdown[s.Start:s.End]) {
		w.add("line of code", w.lineAt(s.Start+at), width, "wrapped; break it where you would in an editor")
	}
}

// ruleOfTable matches the line under a table's head.
var ruleOfTable = regexp.MustCompile(`(?m)^[-:> \t]*(?:\|[-:| \t]*-|-[: \t]*\|)[-:| \t]*$`)

func (w *wides) tables(q *question.Question, rendered string, spans []markdown.Span) {
	if !strings.Contains(rendered, "<table>") {
		return
	}
	rules := slices.DeleteFunc(ruleOfTable.FindAllStringIndex(w.passage.Markdown, -1), func(at []int) bool {
		return slices.ContainsFunc(spans, func(s markdown.Span) bool { return s.Start < at[1] && at[0] < s.End })
	})
	head := 0
	for _, t := range tables(w.passage, rendered, slotWidths(q)) {
		if t == nil {
			break
		}
		if len(rules) > 0 {
			head, rules = max(0, rules[0][0]-1), rules[1:]
		}
		outcome := "printed smaller"
		if n := len(t.parts()); n > 1 {
			outcome = fmt.Sprintf("printed in %d parts, one below another", n)
		}
		w.add("table", w.lineAt(head), t.width(), outcome+"; use fewer columns, or swap its rows and columns")
	}
}

func (w *wides) blank(q *question.Question, s question.Slot) {
	w.add("blank", s.Line, slotWidth(q, s), "wrapped or printed smaller; ask for a smaller answer, or shorten its label and options")
}
