package eval

import (
	"errors"
	"regexp"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/source"
	"example.com/dotcross/gen/internal/diagnostic"
)

// A Program is a compiled script. It is safe for concurrent use.
type Program struct {
	file      string
	library   *Library
	code      *starlark.Program
	constants []starlark.Value // the decimal literals
	pins      []Pin
}

// Parse parses code that stands in the named file. Every fault is a *diagnostic.Error.
func Parse(file string, code source.Text) (*syntax.File, error) {
	if err := checkNesting(file, code); err != nil {
		return nil, err
	}
	// This allows what a teacher would try in Python, short of recursion.
	dialect := &syntax.FileOptions{While: true, TopLevelControl: true, GlobalReassign: true}
	tree, err := dialect.Parse(file, syntax.FilePortion{Content: []byte(code.Content), FirstLine: int32(code.Line), FirstCol: 1}, 0)
	if err != nil {
		return nil, syntaxError(file, code, err)
	}
	return tree, nil
}

// Compile compiles a tree from [Parse], which it rewrites in place. Every fault is a *diagnostic.Error.
func Compile(tree *syntax.File, library *Library) (*Program, error) {
	p := &Program{file: tree.Path, library: library}
	rw := rewriter{program: p}
	if tree.Stmts = rw.statements(tree.Stmts); rw.err != nil {
		return nil, rw.err
	}
	var err error
	if p.code, err = starlark.FileProgram(tree, library.names.Has); err != nil {
		return nil, p.resolveError(err)
	}
	return p, nil
}

var undefined = regexp.MustCompile(`^undefined: (\S+)(.*)`)

// resolveError words a fault of Starlark's resolver.
func (p *Program) resolveError(err error) error {
	list, ok := errors.AsType[resolve.ErrorList](err)
	if !ok {
		return diagnostic.Errorf(p.file, 0, "%v", err)
	}
	line, msg := int(list[0].Pos.Line), list[0].Msg
	m := undefined.FindStringSubmatch(msg)
	switch {
	case m == nil:
		return diagnostic.Errorf(p.file, line, "%s; change or remove it", msg)
	case m[1] == "convention":
		return diagnostic.Errorf(p.file, line, "the script cannot see the convention, since it must draw the same numbers in each; use by_layout(rows, columns), by_handedness(left, right) or by_convention(…)")
	}
	if near, ok := diagnostic.Nearest(m[1], p.library.Functions()); ok && m[2] == "" && len(m[1]) > 2 {
		m[2] = " (did you mean " + near + "?)"
	}
	return diagnostic.Errorf(p.file, line, "unknown name %q%s; check its spelling, or give it a value in the script first", m[1], m[2])
}

// syntaxError words a fault of Starlark's parser in code.
func syntaxError(file string, code source.Text, err error) error {
	e, ok := errors.AsType[syntax.Error](err)
	if !ok {
		return diagnostic.Errorf(file, code.Line, "%v", err)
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
	return diagnostic.Errorf(file, code.Line+i, "syntax error: %s; %s", e.Msg, remedy)
}
