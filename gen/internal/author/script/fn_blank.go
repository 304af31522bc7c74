package script

import (
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit"
)

func blankFunctions() functions {
	return functions{
		"blank(name, label?, lines?, head?, given?)": func(c *call) starlark.Value {
			f, name := c.inText(), c.arg("name").text()
			d := c.run.find(name)
			if d == nil {
				var names []string
				for _, a := range c.run.Answers(f.Convention) {
					names = append(names, a.Name)
				}
				c.fail("this blank has no answer named %q; add answer(%q, …) to the script, or mend the name (%s)", name, name, diagnostic.Suggest(name, names))
			}
			b := c.run.newBlank(name, f.Convention)
			b.Lines = c.arg("lines").wholeOr(b.Lines, 1, 30)
			if label := c.arg("label"); label.given() {
				b.Label = c.show(label.Value, inMaths)
			}
			if b.answer.Value.Kind() != answer.KindTable && (c.arg("head").given() || c.arg("given").given()) {
				c.fail("head= and given= lay out a table, and %q is a %s; remove them", name, b.answer.Value.Kind())
			}
			if c.arg("head").given() {
				b.head = c.tableTexts(c.arg("head"))
			}
			if c.arg("given").given() {
				b.given = each(c.arg("given"), c.tableTexts)
			}
			return b
		},
	}
}

// tableTexts returns a row of cells as Markdown. One value stands for a row of one.
func (c *call) tableTexts(row argument) []string {
	if row.Type() != "list" && row.Type() != "tuple" {
		row.Value = starlark.Tuple{row.Value}
	}
	return each(row, func(a argument) string {
		text := c.show(a.Value, inProse)
		if strings.ContainsAny(text, "\n"+question.PlaceholderStart) {
			a.wrong("one line of text")
		}
		return text
	})
}

// A blankValue is a blank on its way into the text.
type blankValue struct {
	opaque
	question.Slot
	answer answer.Answer
	head   []string   // a table's headings
	given  [][]string // the cells that each row of a table starts with
}

func (b blankValue) String() string { return fmt.Sprintf("blank(%q)", b.answer.Name) }
func (blankValue) Type() string     { return "blank" }

// symbolic matches the names that read as maths, and so label their own blanks.
var symbolic = regexp.MustCompile(`^([A-Za-z](?:\d{1,2}|_[A-Za-z0-9]+)?)('*)$`)

func (r *Run) newBlank(name string, convention mathkit.Convention) blankValue {
	b := blankValue{Slot: question.Slot{Answer: name, Lines: 2}}
	for _, a := range r.Answers(convention) {
		if a.Name == name {
			b.answer = a
		}
	}
	if m := symbolic.FindStringSubmatch(name); m != nil && !b.answer.ByHand() && !b.answer.IsChoice() {
		b.Label = symbol(m[1]) + m[2] + " ="
	}
	return b
}

func (b blankValue) place(c *call) {
	whole := c.mark(b.Slot)
	table, ok := b.answer.Value.(answer.Table)
	if !ok {
		c.writeMarked(whole, 0)
		return
	}
	if b.given == nil {
		b.given = make([][]string, len(table))
	}
	if len(b.given) != len(table) {
		c.fail("given= has %d rows, and the table %q has %d; give one for each", len(b.given), b.answer.Name, len(table))
	}
	width := len(b.given[0]) + len(table[0])
	if b.head == nil {
		b.head = make([]string, width)
	}
	indent := c.run.fill.indent()
	c.run.fill.rejoinParagraph() // the table's points go at the end of the sentence that asks for it
	row := func(cells []string) string {
		if len(cells) != width {
			c.fail("each row of the table %q has %d cells, with the given ones, but head= or a row of given= makes %d; make them match", b.answer.Name, width, len(cells))
		}
		return indent + "| " + strings.Join(cells, " | ") + " |\n"
	}
	text := whole + "\n\n" + row(b.head) + indent + strings.Repeat("|:-:", width) + "|\n"
	for i := range table {
		cells := b.given[i]
		for j := range table[i] {
			cells = append(cells, c.mark(question.Slot{Answer: b.Answer, Cell: &[2]int{i, j}}))
		}
		text += row(cells)
	}
	c.writeMarked(text+"\n"+indent, 0)
}

// placeMissingBlanks ends a question with a blank for each answer that it has not placed.
func (c *call) placeMissingBlanks() {
	f := c.run.fill
	placed := map[string]bool{}
	for _, s := range f.passage.Blanks() {
		if placed[s.Answer] {
			c.raise(c.run.errorAt(s.Line, "the answer %q has two blanks in this question; remove one", s.Answer))
		}
		placed[s.Answer] = true
	}
	for _, a := range c.run.Answers(f.Convention) {
		if !placed[a.Name] {
			f.passage.Unplaced = append(f.passage.Unplaced, a.Name)
			c.write("\n\n", 0)
			c.run.newBlank(a.Name, f.Convention).place(c)
		}
	}
}
