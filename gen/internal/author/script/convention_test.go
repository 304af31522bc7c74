package script_test

import (
	"errors"
	"strings"
	"testing"

	"example.com/dotcross/gen/internal/author/script"
	"example.com/dotcross/gen/internal/author/script/scripttest"
	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/mathkit"
)

// A row that is added to mathkit's table is tried here too.
func TestByConventionHasValuesOnlyForTheTwoThatItNames(t *testing.T) {
	t.Parallel()
	named := map[mathkit.Convention]string{mathkit.DirectX: "directx row", mathkit.OpenGL: "opengl column"}
	for _, c := range mathkit.Conventions() {
		got, err := scripttest.Fill("", `@{convention} @{by_convention("row", "column")}`, c)
		if want, ok := named[c]; ok && (got != want || err != nil) {
			t.Errorf("in %s got %q, %v; want %q", c, got, err, want)
		} else if e, refused := errors.AsType[*script.UnsupportedConvention](err); !ok && (!refused || e.At.Line != 100) {
			t.Errorf("in %s got %q, %v; want a refusal at line 100", c, got, err)
		}
	}
}

func TestAnUnknownConventionHasNoAnswersAndNoText(t *testing.T) {
	t.Parallel()
	p, err := script.Compile("p.md", source.Text{Content: "answer('M', scale(2, 3))", Line: 1}, []source.Text{{Content: "plain", Line: 9}})
	if err != nil {
		t.Fatal(err)
	}
	run, err := p.Run(nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []mathkit.Convention{-1, mathkit.Convention(len(mathkit.Conventions()))} {
		if answers := run.Answers(c); answers != nil {
			t.Errorf("%s has the answers %v", c, answers)
		}
		if _, err := run.Fill(0, script.Context{Convention: c}); err == nil || !strings.Contains(err.Error(), "unknown convention") {
			t.Errorf("filling in %s gave %v", c, err)
		}
	}
}
