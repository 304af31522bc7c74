// Package script runs a problem's Starlark script, and fills its texts from the result.
//
// It joins three packages, each of which imports only those before it:
//
//   - eval compiles and runs Starlark with exact numbers, within limits;
//   - template parses a text's @{…} holes, and writes values into them;
//   - library holds the functions that a script and its texts call.
//
// The script and all its texts compile to one program, in which each text is
// a function. A run of the script knows neither language nor convention, so
// those cannot change the numbers; they come in when a text is filled.
package script

import (
	"sync"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/library"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/question"
)

// These are the types of eval and template that a caller meets.
type (
	Chooser               = eval.Chooser
	Rejection             = eval.Rejection
	UnsupportedConvention = eval.UnsupportedConvention
	Context               = template.Context
	Text                  = template.Text
	Plot                  = template.Plot
)

var standardLibrary = sync.OnceValue(func() *eval.Library {
	return eval.NewLibrary(notingHandedness(library.Functions()), template.Emitter())
})

// Functions returns the name of every function that a script can call, sorted.
func Functions() []string { return standardLibrary().Functions() }

// A Program is a compiled script with its texts. It is safe for concurrent use.
type Program struct {
	code  *eval.Program
	texts []*template.Template
	from  sources
}

// Compile compiles a script and the texts that show its values.
// Every fault is a *diagnostic.Error.
func Compile(file string, script source.Text, texts []source.Text) (*Program, error) {
	return compile(sources{file, script, texts}, nil, nil)
}

func compile(from sources, pins []Pin, idle []int) (*Program, error) {
	tree, texts, err := from.parse()
	if err != nil {
		return nil, err
	}
	code, err := eval.CompilePinned(tree, standardLibrary(), pins, idle)
	if err != nil {
		return nil, err
	}
	return &Program{code, texts, from}, nil
}

// sources are what a program is compiled from.
type sources struct {
	file   string
	script source.Text
	texts  []source.Text
}

// parse returns the script's tree, which ends in a function for each text.
func (s sources) parse() (tree *syntax.File, texts []*template.Template, err error) {
	if tree, err = eval.Parse(s.file, s.script); err != nil {
		return nil, nil, err
	}
	named := template.ConventionsNamedIn(tree)
	macros := &template.Macros{}
	for i, text := range s.texts {
		t, err := template.Parse(s.file, i, text)
		if err == nil {
			err = macros.Expand(t)
		}
		if err != nil {
			return nil, nil, err
		}
		function, err := t.Function()
		if err != nil {
			return nil, nil, err
		}
		t.NoteScript(named)
		texts, tree.Stmts = append(texts, t), append(tree.Stmts, function)
	}
	return tree, texts, nil
}

// Unknown stands in an outline for whatever the script gives.
const Unknown = template.Unknown

// Outlines returns what each text says with no run: see [template.Template.Outline].
func (p *Program) Outlines() []*question.Passage {
	outlines := make([]*question.Passage, len(p.texts))
	for i, t := range p.texts {
		outlines[i] = t.Outline()
	}
	return outlines
}

// A Run is the outcome of running a script once. It is not safe for concurrent use.
type Run struct {
	*eval.Run
	texts  []*template.Template
	filler *template.Filler
}

// Run runs the script: see [eval.Program.Run].
func (p *Program) Run(chooser Chooser) (*Run, error) { return p.withTexts(p.code.Run(chooser)) }

// RunLeniently runs the script on a draw that cannot be thrown away: see [eval.Program.RunLeniently].
func (p *Program) RunLeniently(chooser Chooser, w Waiver) (*Run, error) {
	return p.withTexts(p.code.RunLeniently(chooser, w))
}

func (p *Program) withTexts(run *eval.Run, err error) (*Run, error) {
	return &Run{run, p.texts, template.NewFiller(run)}, err
}

// Fill fills text i of those that the program was compiled with: see [template.Filler.Fill].
func (r *Run) Fill(i int, ctx Context) (*Text, error) { return r.filler.Fill(r.texts[i], ctx) }
