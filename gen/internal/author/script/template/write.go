package template

import (
	"bytes"
	"regexp"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/question"
)

// maxText is the most bytes in one filled text.
const maxText = 256 << 10

// A writer holds a text while it is being filled.
type writer struct {
	Context
	template *Template
	text     *Text
	out      []byte
	line     int // of the piece being written
	values   []substitution
	outer    *writer // of the text that this one spells a word for
}

// emit writes piece i of the text; a hole comes with its value.
func (w *writer) emit(c *eval.Call, i int, value starlark.Tuple) {
	p := w.template.pieces[i]
	w.line = p.line
	if p.kind == literal {
		w.write(c, p.text, 1)
		return
	}
	c.Measure(value[0])
	w.text.Shown = append(w.text.Shown, p.text)
	v := Resolve(c, value[0])
	if s, ok := v.(Placeable); ok {
		if p.setting != InProse {
			c.Fail("a %s cannot stand inside maths or code; close the $ or ` before it", v.Type())
		}
		s.Place(c)
		return
	}
	beforeText := i+1 < len(w.template.pieces) && w.template.pieces[i+1].kind == literal
	w.writeValue(c, v, substitution{setting: p.setting, beforeText: beforeText})
}

var commandAtEnd = regexp.MustCompile(`\\[a-zA-Z]+$`)

// writeValue writes v, and notes its place and shape if its neighbours may call for brackets.
func (w *writer) writeValue(c *eval.Call, v starlark.Value, s substitution) {
	if eval.AsNumeric(v) == nil && eval.AsSequence(v) != nil {
		for i, a := range c.NewArgument("the list", v).List() {
			w.write(c, strings.Repeat(", ", min(i, 1)), 0)
			w.writeValue(c, Resolve(c, a.Value), substitution{setting: s.setting})
		}
		return
	}
	text := Show(c, v, s.setting)
	formula, isFormula := v.(eval.Formula)
	_, isString := v.(starlark.String)
	if isFormula || isString {
		text, formula.TeX = w.withoutMacros(c, text, s.setting), w.withoutMacros(c, formula.TeX, InMaths)
	}
	if s.setting == InMaths && commandAtEnd.Match(w.out[max(0, len(w.out)-28):]) {
		w.write(c, " ", 0)
	}
	s.start, s.end = len(w.out), len(w.out)+len(text)
	w.write(c, text, 0)
	n, isNumber := eval.AsNumber(v)
	switch {
	case isNumber:
		s.kind, s.shape = numberValue, shapeOfNumber(n)
	case isFormula && text != "":
		s.kind, s.shape = formulaValue, shapeOf(formula.TeX)
	case isString && s.setting == InMaths && spelledNumber.MatchString(text):
		s.kind, s.shape = stringValue, shapeOf(text)
	default:
		return
	}
	if s.setting == InMaths || s.shape != (shape{}) {
		w.values = append(w.values, s)
	}
}

// markdown returns the finished text.
func (w *writer) markdown() string { return fit(string(w.out), w.values) }

// write appends Markdown, each of whose lines is step lines further down the file.
func (w *writer) write(c *eval.Call, text string, step int) {
	if strings.Contains(text, question.PlaceholderStart) {
		c.Fail("the text holds the private-use character U+E000, which marks blanks; remove it")
	}
	w.appendMarkdown(text, step)
	if len(w.out) > maxText {
		c.Fail("the text has grown past %d KB; show fewer values", maxText>>10)
	}
}

// appendMarkdown is write for text that may hold placeholders.
func (w *writer) appendMarkdown(text string, step int) {
	w.out = append(w.out, text...)
	for range strings.Count(text, "\n") {
		w.line += step
		w.text.Lines = append(w.text.Lines, w.line)
	}
}

// A Placeable value takes a slot of the passage: it is a blank or a figure.
type Placeable interface{ Place(c *eval.Call) }

// addSlot adds a slot to the passage and returns its placeholder.
func (w *writer) addSlot(c *eval.Call, s question.Slot) string {
	c.Charge(eval.MaxSteps / 2000)
	s.Line = w.line
	w.text.Slots = append(w.text.Slots, s)
	return question.Placeholder(len(w.text.Slots) - 1)
}

var listMarker = regexp.MustCompile(`^ *([-*+] +|\d+[.)] +)?`)

// indent returns the spaces that keep a new block inside the list item being written.
func (w *writer) indent() string {
	line := w.out[bytes.LastIndexByte(w.out, '\n')+1:]
	return strings.Repeat(" ", len(listMarker.Find(line)))
}

// rejoinParagraph takes back the empty lines at the end of the output, if they follow ordinary text.
func (w *writer) rejoinParagraph() {
	kept := bytes.TrimRight(w.out, " \n")
	last := bytes.TrimSpace(kept[bytes.LastIndexByte(kept, '\n')+1:])
	if len(last) == 0 || len(kept) == len(w.out) || blockLine.Match(last) {
		return
	}
	w.text.Lines = w.text.Lines[:len(w.text.Lines)-bytes.Count(w.out[len(kept):], []byte("\n"))]
	w.out = append(kept, ' ')
}

// blockLine matches a line that nothing may be added to: of a table, heading, rule, fence or display.
var blockLine = regexp.MustCompile("^[|#>]|(```|~~~|---|\\$\\$|\\||" + question.PlaceholderEnd + ")$")
