package template

import (
	"cmp"
	"slices"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/author/script/eval"
	"example.com/dotcross/gen/internal/diagnostic"
)

// conventionBranches says how a text compares convention with names.
type conventionBranches struct {
	line  int // of the first comparison, or 0
	names []string
}

// note looks for such comparisons in one hole or tag.
func (b *conventionBranches) note(code syntax.Node, line int) {
	isConvention := func(e syntax.Expr) bool {
		name, ok := e.(*syntax.Ident)
		return ok && name.Name == "convention"
	}
	compares, names := false, []string{}
	syntax.Walk(code, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.BinaryExpr:
			compares = compares || slices.Contains([]syntax.Token{syntax.EQL, syntax.NEQ, syntax.IN, syntax.NOT_IN}, n.Op) && (isConvention(n.X) || isConvention(n.Y))
		case *syntax.Literal:
			if name, ok := n.Value.(string); ok {
				names = append(names, name)
			}
		}
		return true
	})
	if compares {
		b.line, b.names = cmp.Or(b.line, line), append(b.names, names...)
	}
}

// checkWrittenFor fails if the text would take a branch that was not meant for the named convention.
// A text that tests for one of the first two conventions means the other by its else.
func (t *Template) checkWrittenFor(convention string) error {
	if t.branches.line == 0 || convention == "directx" || convention == "opengl" || slices.Contains(t.branches.names, convention) {
		return nil
	}
	return &eval.UnsupportedConvention{At: diagnostic.Errorf(t.file, t.branches.line,
		"this text depends on the convention, and does not say what %s needs; add a case for %q, or use directx or opengl with this file", convention, convention)}
}
