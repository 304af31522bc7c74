package template

import (
	"fmt"
	"regexp"
	"strings"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit"
)

// A Blank is the value of blank(…): a slot for an answer, which is not yet in the text.
type Blank struct {
	eval.Immutable
	question.Slot
	Declared answer.Answer
	Head     []string   // a table's headings
	Given    [][]string // the cells that each row of a table starts with
}

func (b Blank) String() string { return fmt.Sprintf("blank(%q)", b.Declared.Name) }
func (Blank) Type() string     { return "blank" }

// symbolic matches the names that read as maths, and so label their own blanks.
var symbolic = regexp.MustCompile(`^([A-Za-z](?:\d{1,2}|_[A-Za-z0-9]+)?)('*)$`)

// NewBlank returns the blank for one of the run's answers.
func NewBlank(r *eval.Run, name string, convention mathkit.Convention) Blank {
	b := Blank{Slot: question.Slot{Answer: name, Lines: 2}}
	for _, a := range r.Answers(convention) {
		if a.Name == name {
			b.Declared = a
		}
	}
	if m := symbolic.FindStringSubmatch(name); m != nil && !b.Declared.ByHand() && !b.Declared.IsChoice() {
		b.Label = Symbol(m[1]) + m[2] + " ="
	}
	return b
}

// Place writes the blank, or the whole table of them.
func (b Blank) Place(c *eval.Call) {
	w := writerOf(c)
	b.Label = w.withoutMacros(c, b.Label, InMaths)
	whole := w.addSlot(c, b.Slot)
	table, ok := b.Declared.Value.(answer.Table)
	if !ok {
		w.appendMarkdown(whole, 0)
		return
	}
	if b.Given == nil {
		b.Given = make([][]string, len(table))
	}
	if len(b.Given) != len(table) {
		c.Fail("given= has %d rows, and the table %q has %d; give one for each", len(b.Given), b.Declared.Name, len(table))
	}
	width := len(b.Given[0]) + len(table[0])
	if b.Head == nil {
		b.Head = make([]string, width)
	}
	indent := w.indent()
	w.rejoinParagraph() // the table's points go at the end of the sentence that asks for it
	row := func(cells []string) string {
		if len(cells) != width {
			c.Fail("each row of the table %q has %d cells, with the given ones, but head= or a row of given= makes %d; make them match", b.Declared.Name, width, len(cells))
		}
		return indent + "| " + strings.Join(cells, " | ") + " |\n"
	}
	text := whole + "\n\n" + row(b.Head) + indent + strings.Repeat("|:-:", width) + "|\n"
	for i := range table {
		cells := b.Given[i]
		for j := range table[i] {
			cells = append(cells, w.addSlot(c, question.Slot{Answer: b.Answer, Cell: &[2]int{i, j}}))
		}
		text += row(cells)
	}
	w.appendMarkdown(w.withoutMacros(c, text, InProse)+"\n"+indent, 0)
}

// placeMissingBlanks ends a question with a blank for each answer that it has not placed.
func (w *writer) placeMissingBlanks(c *eval.Call) {
	placed := map[string]bool{}
	for _, s := range w.text.Blanks() {
		if placed[s.Answer] {
			c.Raise(c.Run.ErrorAt(s.Line, "the answer %q has two blanks in this question; remove one", s.Answer))
		}
		placed[s.Answer] = true
	}
	for _, a := range c.Run.Answers(w.Convention) {
		if !placed[a.Name] {
			w.text.Unplaced = append(w.text.Unplaced, a.Name)
			w.write(c, "\n\n", 0)
			NewBlank(c.Run, a.Name, w.Convention).Place(c)
		}
	}
}
