package cell

import (
	"go/ast"
	"go/token"
)

// noteChanges adds to changed the variables from outside that some statements,
// which stand at start in the cell, assign to or take the address of.
func (s *source) noteChanges(changed map[string]bool, statements string, start int) {
	t, fault := s.parse("func _(){", statements, "\n}", start)
	if fault != nil {
		return // it is reported when the whole body is read
	}
	isFree := t.freeNames()
	note := func(targets ...ast.Expr) {
		for _, target := range targets {
			if id := VariableOf(target); isFree[id] {
				changed[id.Name] = true
			}
		}
	}
	for node := range ast.Preorder(t.File) {
		switch n := node.(type) {
		case *ast.AssignStmt:
			note(n.Lhs...)
		case *ast.RangeStmt:
			note(n.Key, n.Value)
		case *ast.IncDecStmt:
			note(n.X)
		case *ast.UnaryExpr:
			if n.Op == token.AND {
				note(n.X)
			}
		}
	}
}

// VariableOf returns g for an expression such as g.path[0].X, or nil.
func VariableOf(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return VariableOf(e.X)
	case *ast.IndexExpr:
		return VariableOf(e.X)
	case *ast.StarExpr:
		return VariableOf(e.X)
	}
	return nil
}

// usesAny reports whether the declaration refers to one of the names.
func (d Decl) usesAny(names map[string]bool) bool {
	if d.text == nil {
		return false
	}
	for name := range d.text.free {
		if names[name] && name != "_" {
			return true
		}
	}
	return false
}
