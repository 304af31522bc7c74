package script

import (
	"bytes"
	"regexp"
	"strings"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit"
)

// A Context is what a text depends on beyond the script's values.
type Context struct {
	Convention mathkit.Convention
	Language   string
	Title      string // describes a figure that has no description of its own
	Question   bool   // the text must have a blank for every answer
	// Word returns the Markdown for a word's key. It may call Fill.
	Word func(key answer.Word) (string, error)
}

// filling is the state of one call of Fill.
type filling struct {
	Context
	template *template
	passage  *Text
	out      []byte
	line     int // of the piece being written
	skip     int // bytes of the next literal that the last hole has dealt with
	number   lastNumber
	outer    *filling
}

// Fill fills text i of those that the program was compiled with.
func (r *Run) Fill(i int, ctx Context) (*Text, error) {
	t := r.program.texts[i]
	for f := r.fill; f != nil; f = f.outer {
		if f.template == t {
			return nil, r.errorAt(t.line, "this word is spelled with itself; write it out")
		}
	}
	f := &filling{Context: ctx, template: t, passage: &Text{Passage: &question.Passage{File: r.program.file, Lines: []int{t.line}}}, number: lastNumber{end: -1}, outer: r.fill}
	if f.outer == nil {
		r.filler = r.newThread() // words within the text share its limit of steps
	}
	r.fill = f
	defer func() { r.fill = f.outer }()
	name, _ := ctx.Convention.MarshalText()
	if _, err := starlark.Call(r.filler, r.globals[textName(i)], starlark.Tuple{starlark.String(name)}, nil); err != nil {
		return nil, r.explain(err)
	}
	if ctx.Question {
		if _, err := invoke(r.filler, nil, func(c *call) starlark.Value { c.placeMissingBlanks(); return nil }); err != nil {
			return nil, r.explain(err)
		}
	}
	f.passage.Markdown = string(f.out)
	return f.passage, nil
}

// inText returns the text being filled, and fails a call from the script.
func (c *call) inText() *filling {
	if c.run.fill == nil {
		c.fail("%s depends on the sheet's convention or language, which the script cannot see; call it inside @{…} in the text", c.sig.name)
	}
	return c.run.fill
}

// emit writes piece i of the text; a hole comes with its value.
func (c *call) emit(i int, value starlark.Tuple) {
	f := c.run.fill
	p := f.template.pieces[i]
	f.line = p.line
	if p.kind == literal {
		f.protectNumber(p.text[f.skip:])
		c.write(p.text[f.skip:], 1)
		f.skip = 0
		return
	}
	c.measure(value[0])
	f.passage.Shown = append(f.passage.Shown, p.text)
	v := c.resolve(value[0])
	if s, ok := v.(slotted); ok {
		if p.setting != inProse {
			c.fail("a %s cannot stand inside maths or code; close the $ or ` before it", v.Type())
		}
		s.place(c)
	} else if n, ok := asNumber(v); ok && p.setting == inMaths {
		after := ""
		if i+1 < len(f.template.pieces) && f.template.pieces[i+1].kind == literal {
			after = f.template.pieces[i+1].text
		}
		c.writeNumber(c.showable(n).(answer.Number), after)
	} else {
		text := c.show(v, p.setting)
		if u, ok := v.(formula); ok && u.signed && p.setting == inMaths && (endsInOperator(f.out) || endsInFactor(f.out)) {
			text = bracketed(text)
		}
		f.protectNumber(text)
		if p.setting == inMaths && endsInCommand(f.out) {
			text = " " + text
		}
		c.write(text, 0)
	}
}

// write appends Markdown, each of whose lines is step lines further down the file.
func (c *call) write(text string, step int) {
	f := c.run.fill
	if strings.Contains(text, question.PlaceholderStart) {
		c.fail("the text holds the private-use character U+E000, which marks blanks; remove it")
	}
	c.writeMarked(text, step)
	if len(f.out) > maxText {
		c.fail("the text has grown past %d KB; show fewer values", maxText>>10)
	}
}

func (c *call) writeMarked(text string, step int) {
	f := c.run.fill
	f.out = append(f.out, text...)
	for range strings.Count(text, "\n") {
		f.line += step
		f.passage.Lines = append(f.passage.Lines, f.line)
	}
}

// slotted is a value that takes a slot of the passage.
type slotted interface{ place(c *call) }

// mark adds a slot to the passage and returns the text that stands for it.
func (c *call) mark(s question.Slot) string {
	f := c.run.fill
	c.charge(maxSteps / 2000)
	s.Line = f.line
	f.passage.Slots = append(f.passage.Slots, s)
	return question.Placeholder(len(f.passage.Slots) - 1)
}

var listMarker = regexp.MustCompile(`^ *([-*+] +|\d+[.)] +)?`)

// indent returns the spaces that keep a new block inside the list item being written.
func (f *filling) indent() string {
	line := f.out[bytes.LastIndexByte(f.out, '\n')+1:]
	return strings.Repeat(" ", len(listMarker.Find(line)))
}

// rejoinParagraph takes back the empty lines at the end of the output, if they follow ordinary text.
func (f *filling) rejoinParagraph() {
	kept := bytes.TrimRight(f.out, " \n")
	last := bytes.TrimSpace(kept[bytes.LastIndexByte(kept, '\n')+1:])
	if len(last) == 0 || len(kept) == len(f.out) || blockLine.Match(last) {
		return
	}
	f.passage.Lines = f.passage.Lines[:len(f.passage.Lines)-bytes.Count(f.out[len(kept):], []byte("\n"))]
	f.out = append(kept, ' ')
}

// blockLine matches a line that nothing may be added to: of a table, heading, rule, fence or display.
var blockLine = regexp.MustCompile("^[|#>]|(```|~~~|---|\\$\\$|\\||" + question.PlaceholderEnd + ")$")

// resolve returns the side of a by_convention value that the sheet uses.
func (c *call) resolve(v starlark.Value) starlark.Value {
	if t, ok := v.(twofold); ok {
		return c.resolve(t.values[c.inText().Convention])
	}
	return v
}

// showable fails if v could only be written by rounding it unasked.
func (c *call) showable(v answer.Value) answer.Value {
	answer.Map(v, func(n answer.Number) answer.Number {
		if n.Approximate && n.Places == 0 {
			c.fail("%s has no exact form; say how to round it, as in decimal(x, 2)", answer.Plain(n))
		}
		return n
	})
	return v
}

// show returns v as it is written in a setting.
func (c *call) show(v starlark.Value, where setting) string {
	switch v := c.resolve(v).(type) {
	case starlark.String:
		return string(v)
	case starlark.Bool:
		return c.showWord(truthWord(v), where)
	case formula:
		if where == inMaths {
			return v.tex
		} else if v.plain != "" || where == inCode {
			return v.String()
		}
		return "$" + v.tex + "$"
	case transform:
		return c.showValue(v.matrix(c.inText().Convention), where)
	case held:
		return c.showValue(v.Value, where)
	default:
		if value := numeric(v); value != nil {
			return c.showValue(value, where)
		}
		if sequence(v) == nil {
			c.fail("a %s cannot be shown; put a number, vector, matrix, transform, word, blank or figure here", v.Type())
		}
		return strings.Join(each(argument{v, c, "the list"}, func(a argument) string { return c.show(a.Value, where) }), ", ")
	}
}

func (c *call) showValue(v answer.Value, where setting) string {
	if word, ok := c.showable(v).(answer.Word); ok {
		return c.showWord(word, where)
	}
	switch where {
	case inCode:
		return answer.Plain(v)
	case inMaths:
		return answer.TeX(v)
	}
	return answer.Markdown(v)
}

func (c *call) showWord(key answer.Word, where setting) string {
	text, err := c.inText().Word(key)
	c.raise(err)
	if where == inMaths {
		return `\text{` + text + `}`
	}
	return text
}
