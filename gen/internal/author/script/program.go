// Package script runs a problem's Starlark script with exact numbers, and
// fills the @{…} holes of its text from the result.
//
// The script and all its texts compile to one program, in which each text is
// a function. A run of the script knows neither language nor convention, so
// those cannot change the numbers; they come in when a text is filled.
package script

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
)

// A Program is a compiled script with its texts. It is safe for concurrent use.
type Program struct {
	file      string
	code      *starlark.Program
	constants []starlark.Value // the decimal literals
	texts     []*template
}

// dialect allows what a teacher would try in Python, short of recursion.
func dialect() *syntax.FileOptions {
	return &syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}
}

// Compile compiles a script and the texts that show its values.
// Every fault is a *diagnostic.Error.
func Compile(file string, script source.Text, texts []source.Text) (*Program, error) {
	p := &Program{file: file}
	if err := checkNesting(file, script); err != nil {
		return nil, err
	}
	tree, err := dialect().Parse(file, portion(script), 0)
	if err != nil {
		return nil, p.compileError(err, script)
	}
	for i, text := range texts {
		t, err := parseTemplate(file, text)
		if err != nil {
			return nil, err
		}
		def, err := t.function(p, textName(i))
		if err != nil {
			return nil, err
		}
		p.texts = append(p.texts, t)
		tree.Stmts = append(tree.Stmts, def)
	}
	rw := rewriter{program: p}
	if tree.Stmts = rw.statements(tree.Stmts); rw.err != nil {
		return nil, rw.err
	}
	if p.code, err = starlark.FileProgram(tree, library().Has); err != nil {
		return nil, p.compileError(err, script)
	}
	return p, nil
}

// Names that start with $ cannot be typed, so they never meet a teacher's.
func textName(i int) string { return fmt.Sprint("$text", i) }

func portion(t source.Text) syntax.FilePortion {
	return syntax.FilePortion{Content: []byte(t.Content), FirstLine: int32(t.Line), FirstCol: 1}
}

var undefined = regexp.MustCompile(`^undefined: (\S+)(.*)`)

// compileError words a fault of Starlark's parser or resolver in code.
func (p *Program) compileError(err error, code source.Text) error {
	if list, ok := errors.AsType[resolve.ErrorList](err); ok {
		line, msg := int(list[0].Pos.Line), list[0].Msg
		m := undefined.FindStringSubmatch(msg)
		switch {
		case m == nil:
			return diagnostic.Errorf(p.file, line, "%s; change or remove it", msg)
		case m[1] == "convention":
			return diagnostic.Errorf(p.file, line, "the script cannot see the convention, since it must draw the same numbers in both; use by_convention(directx=…, opengl=…)")
		}
		if near, ok := diagnostic.Nearest(m[1], Functions()); ok && m[2] == "" && len(m[1]) > 2 {
			m[2] = " (did you mean " + near + "?)"
		}
		return diagnostic.Errorf(p.file, line, "unknown name %q%s; check its spelling, or give it a value in the script first", m[1], m[2])
	}
	e, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return diagnostic.Errorf(p.file, code.Line, "%v", err)
	}
	lines := strings.Split(code.Content, "\n")
	i := max(0, min(int(e.Pos.Line)-code.Line, len(lines)-1))
	remedy := "check the brackets, commas, colons and indents here and on the line before"
	switch {
	case strings.Contains(e.Msg, "'**'"):
		remedy = "write a power as pow(x, n)"
	case strings.Contains(e.Msg, "unexpected input character"):
		remedy = "type the script's signs and spaces in half-width (ASCII) characters"
	case strings.Contains(e.Msg, "escape"):
		remedy = `write TeX in a raw string, as in r"\theta"`
	case strings.Contains(e.Msg, "excessive nesting"):
		remedy = "work the value out in steps"
	case strings.Contains(e.Msg, "does not associate"):
		remedy = "write a < b and b < c"
	case strings.HasPrefix(lines[i], "import ") || strings.HasPrefix(lines[i], "from "):
		remedy = "a script imports nothing: sqrt, sin, pick and the rest are already there"
	}
	return diagnostic.Errorf(p.file, code.Line+i, "syntax error: %s; %s", e.Msg, remedy)
}

var conventional = regexp.MustCompile(`\b(scale|translate|rotate(_[xyz])?|from_axes|matrix|order|product|homogeneous)\(|Quat|(?i:convention|matrix\}|handed|(\b|_)quat)`)

// MayUseConvention reports whether a script or text mentions anything that is
// read differently in the two conventions. It errs on the side of yes.
func MayUseConvention(text string) bool { return conventional.MatchString(text) }
