package template

import (
	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/question"
	"example.com/dotcross/mathkit"
)

// A Context is what a text depends on beyond the script's values.
type Context struct {
	Convention mathkit.Convention
	// CodeOf, if set, has the text show another convention's code. Texts that then read the same in
	// two conventions differ only in their code, and need no convention stated.
	CodeOf   *mathkit.Convention
	Language string
	Title    string // describes a figure that has no description of its own
	Question bool   // the text must have a blank for every answer
	// Word returns the Markdown for a word's key. It may call Fill.
	Word func(key answer.Word) (string, error)
}

func (ctx Context) engine() mathkit.Convention {
	if ctx.CodeOf != nil {
		return *ctx.CodeOf
	}
	return ctx.Convention
}

// A Filler fills templates from one run. It is not safe for concurrent use.
type Filler struct {
	run    *eval.Run
	thread *starlark.Thread
	writer *writer // of the text being filled
}

// fillerKey is the thread-local name of the Filler. The script's own thread has none.
const fillerKey = "filler"

// NewFiller returns the Filler for a run of a program that has its templates' functions.
func NewFiller(run *eval.Run) *Filler { return &Filler{run: run} }

// Fill fills a template. The error is an *eval.UnsupportedConvention if the text
// or an answer has no value in the context's convention.
func (f *Filler) Fill(t *Template, ctx Context) (*Text, error) {
	if err := f.run.CheckConvention(ctx.Convention); err != nil {
		return nil, err
	}
	if err := t.checkWrittenFor(eval.ConventionName(ctx.Convention)); err != nil {
		return nil, err
	}
	for w := f.writer; w != nil; w = w.outer {
		if w.template == t {
			return nil, f.run.ErrorAt(t.line, "this word is spelled with itself; write it out")
		}
	}
	if f.writer == nil { // words within the text share its limit of steps
		f.thread = f.run.NewThread()
		f.thread.SetLocal(fillerKey, f)
	}
	text := &Text{Passage: &question.Passage{File: t.file, Lines: []int{t.line}}}
	w := &writer{Context: ctx, template: t, text: text, outer: f.writer}
	f.writer = w
	defer func() { f.writer = w.outer }()
	f.run.ShowIn(ctx.Convention, ctx.engine())
	if t.branches.seesName {
		f.run.TellAllApart()
	}
	err := f.run.Call(f.thread, t.name, starlark.String(eval.ConventionName(ctx.Convention)))
	if err == nil && ctx.Question {
		err = f.run.Do(f.thread, w.placeMissingBlanks)
	}
	if err != nil {
		return nil, err
	}
	text.Markdown = w.markdown()
	return text, nil
}

// ContextOf returns the context of the text that made a call, and fails a call from the script.
func ContextOf(c *eval.Call) *Context { return &writerOf(c).Context }

func writerOf(c *eval.Call) *writer {
	f, ok := c.Thread.Local(fillerKey).(*Filler)
	if !ok {
		c.Fail("%s depends on the sheet's convention or language, which the script cannot see; call it inside @{…} in the text", c.Name())
	}
	return f.writer
}

const emitName = "$emit"

// Emitter returns the primitive that a template's function needs in its library.
func Emitter() *starlark.Builtin {
	return eval.Primitive(emitName, func(c *eval.Call, args starlark.Tuple) starlark.Value {
		i, _ := starlark.AsInt32(args[0])
		writerOf(c).emit(c, i, args[1:])
		return starlark.None
	})
}
