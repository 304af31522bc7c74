package template

import (
	"cmp"
	"regexp"
	"slices"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/diagnostic"
)

// conventionBranches says what a text does with the name in its variable convention.
type conventionBranches struct {
	seesName bool
	line     int      // of the first use that may choose by it, or 0
	names    []string // the strings beside such uses
	// passedOn says that it goes to a function, which may hold the names itself.
	passedOn bool
}

func isConvention(n syntax.Node) bool {
	name, ok := n.(*syntax.Ident)
	return ok && name.Name == "convention"
}

// note looks at one hole or tag.
func (b *conventionBranches) note(code syntax.Node, line int) {
	uses, safe, compared := 0, 0, 0
	syntax.Walk(code, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ident:
			uses += count(isConvention(n))
		case *syntax.ExprStmt: // it is shown as it is
			shown, ok := n.X.(*syntax.ParenExpr)
			safe += count(ok && isConvention(shown.X))
		case *syntax.CallExpr:
			safe += count(takesAnyConvention(n))
		case *syntax.BinaryExpr:
			if n.Op == syntax.EQ { // convention=… names a parameter
				safe += count(isConvention(n.X))
			} else {
				compared += count(isConvention(n.X) || isConvention(n.Y))
			}
		}
		return true
	})
	b.seesName = b.seesName || uses > 0
	if uses > safe {
		b.line, b.names = cmp.Or(b.line, line), append(b.names, ConventionsNamedIn(code)...)
		b.passedOn = b.passedOn || uses > safe+compared
	}
}

var inPictureName = regexp.MustCompile(`!\[[^\n]*\]\([^)\n]*$`)

// notePicture counts hole i as a choice if it puts the convention into a picture's name, since only some of those files may exist.
func (t *Template) notePicture(i int) {
	if p := t.pieces[i]; p.text == "convention" && i > 0 && inPictureName.MatchString(t.pieces[i-1].text) {
		t.branches.line = cmp.Or(t.branches.line, p.line)
	}
}

func count(one bool) int {
	if one {
		return 1
	}
	return 0
}

// takesAnyConvention reports whether a call gives convention to a method or a kit function, which is right in all of them.
func takesAnyConvention(call *syntax.CallExpr) bool {
	method, ok := call.Fn.(*syntax.DotExpr)
	if !ok {
		return false
	}
	if module, _ := method.X.(*syntax.Ident); method.Name.Name != "matrix" && method.Name.Name != "linear" && (module == nil || module.Name != "kit") {
		return false
	}
	return slices.ContainsFunc(call.Args, func(arg syntax.Expr) bool {
		named, ok := arg.(*syntax.BinaryExpr)
		return isConvention(arg) || ok && named.Op == syntax.EQ && isConvention(named.Y)
	})
}

// ConventionsNamedIn returns the strings in code, any of which could name a convention.
func ConventionsNamedIn(code syntax.Node) (names []string) {
	syntax.Walk(code, func(n syntax.Node) bool {
		if literal, ok := n.(*syntax.Literal); ok {
			if name, ok := literal.Value.(string); ok {
				names = append(names, name)
			}
		}
		return true
	})
	return names
}

// NoteScript tells the template which conventions its script names. They count if the text passes convention on.
func (t *Template) NoteScript(named []string) {
	if t.branches.passedOn {
		t.branches.names = append(t.branches.names, named...)
	}
}

// checkWrittenFor fails if the text would take a branch that was not meant for the named convention.
// A text that tests for one of the first two conventions means the other by its else.
func (t *Template) checkWrittenFor(convention string) error {
	names := func(these ...string) bool {
		return slices.ContainsFunc(t.branches.names, func(name string) bool { return slices.Contains(these, name) })
	}
	if t.branches.line == 0 || convention == "directx" || convention == "opengl" || names(convention) ||
		names("unity", "godot") && !names("directx", "opengl") {
		return nil
	}
	return &eval.UnsupportedConvention{At: diagnostic.Errorf(t.file, t.branches.line,
		`this text depends on the convention, and does not say what %s needs; test the trait that it means, as in @{if uses("row-vectors")}, add a case for %q, or use directx or opengl with this file`,
		convention, convention)}
}
