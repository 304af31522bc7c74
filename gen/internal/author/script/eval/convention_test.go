package eval_test

import (
	"errors"
	"fmt"
	"testing"

	"go.starlark.net/starlark"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/author/script/library"
	"example.com/dotcross/gen/internal/author/script/template"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit"
)

// runWithOnlyDirectX runs code with one more function, only_directx(x), to which
// OpenGL is what a third convention is to by_convention.
func runWithOnlyDirectX(t *testing.T, code, text string) (*eval.Run, *template.Template, error) {
	t.Helper()
	groups := append(library.Functions(), eval.Functions{"only_directx(x)": func(c *eval.Call) starlark.Value {
		return c.NewPerConvention(eval.ForName("directx", c.Arg("x").Value))
	}})
	tree, err := eval.Parse("p.md", source.Text{Content: code, Line: 1})
	if err != nil {
		t.Fatal(err)
	}
	parsed, err := template.Parse("p.md", 0, source.Text{Content: text, Line: 100})
	if err != nil {
		t.Fatal(err)
	}
	function, err := parsed.Function()
	if err != nil {
		t.Fatal(err)
	}
	tree.Stmts = append(tree.Stmts, function)
	p, err := eval.Compile(tree, eval.NewLibrary(groups, template.Emitter()))
	if err != nil {
		t.Fatal(err)
	}
	run, err := p.Run(nil)
	return run, parsed, err
}

func TestAConventionWithoutAValueIsRefusedAtItsLine(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		code, text string
		line       int
		inOpenGL   int // answers
	}{
		{"answer('a', 1)\nx = only_directx(2)\nanswer('b', x)", "5", 2, 0},
		{"answer('a', 1, mistakes={'m': only_directx(2)})\nanswer('b', 2)", "5", 1, 0},
		{"answer('a', 1)\nanswer('b', 2, check=only_directx(2))", "5", 2, 0},
		{"answer('a', 1)\nanswer('b', 2, options=[2, only_directx(3)])", "5", 2, 0},
		{"answer('a', 1)\nanswer('b', 2)", "@{only_directx(5)}", 100, 2},
	} {
		run, text, err := runWithOnlyDirectX(t, c.code, c.text)
		if err != nil {
			t.Fatalf("%q: %v", c.code, err)
		}
		if named, other := len(run.Answers(mathkit.DirectX)), len(run.Answers(mathkit.OpenGL)); named != 2 || other != c.inOpenGL {
			t.Errorf("%q has %d and %d answers, want 2 and %d", c.code, named, other, c.inOpenGL)
		}
		filler := template.NewFiller(run)
		_, err = filler.Fill(text, template.Context{Convention: mathkit.OpenGL})
		want := fmt.Sprintf("p.md:%d: by_convention has no value for opengl; use directx with this file", c.line)
		if !errors.As(err, new(*eval.UnsupportedConvention)) || !errors.As(err, new(*diagnostic.Error)) || err.Error() != want {
			t.Errorf("%q %q\n got %v\nwant %s", c.code, c.text, err, want)
		}
		if got, err := filler.Fill(text, template.Context{Convention: mathkit.DirectX}); err != nil || got.Markdown != "5" {
			t.Errorf("%q %q in DirectX gave %v, %v", c.code, c.text, got, err)
		}
	}
}

func TestAnUnsupportedConventionRejectsNoDraw(t *testing.T) {
	t.Parallel()
	// The mistake is the right answer for column vectors alone.
	const code = "T = translate(1, 2)\nanswer('M', T, mistakes={'m': T.matrix('opengl')})\n"
	if _, _, err := runWithOnlyDirectX(t, code, ""); !errors.As(err, new(*eval.Rejection)) {
		t.Errorf("with OpenGL supported got %v, want a rejection", err)
	}
	if _, _, err := runWithOnlyDirectX(t, code+"answer('a', only_directx(1))", ""); err != nil {
		t.Errorf("with OpenGL unsupported got %v", err)
	}
}
