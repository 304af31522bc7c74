//go:build !go1.28 && !nolive

package program

import (
	"go/ast"
	"go/token"
	"go/types"

	"example.com/dotcross/internal/kernel/cell"
)

// sharesVariables reports whether a function other than main may change a variable that is not its own.
// A closure of an earlier cell cannot be seen, and so may.
func (u *unit) sharesVariables() (shares bool) {
	ast.PreorderStack(u.file, nil, func(node ast.Node, stack []ast.Node) bool {
		if id, ok := node.(*ast.Ident); ok {
			d, isKept := u.keptDecl(u.info.Uses[id])
			shares = shares || isKept && d.Pos.Cell != u.ID && holdsFunc(u.info.Uses[id].Type(), map[types.Type]bool{})
		}
		var function ast.Node
		for _, above := range stack {
			if f, ok := above.(*ast.FuncDecl); ok && f.Body != u.main() {
				function = f
			} else if _, ok := above.(*ast.FuncLit); ok {
				function = above
			}
		}
		for _, target := range u.mayChange(node) {
			v, ok := u.info.Uses[cell.VariableOf(target)].(*types.Var)
			shares = shares || ok && function != nil && (v.Pos() < function.Pos() || v.Pos() > function.End())
		}
		return !shares
	})
	return shares
}

// mayChange returns what a node assigns to, or hands to a call in a form through which that could change it.
func (u *unit) mayChange(node ast.Node) (targets []ast.Expr) {
	switch n := node.(type) {
	case *ast.AssignStmt:
		return n.Lhs
	case *ast.IncDecStmt:
		return []ast.Expr{n.X}
	case *ast.UnaryExpr:
		if n.Op == token.AND {
			return []ast.Expr{n.X}
		}
	case *ast.SelectorExpr:
		if method, ok := u.info.Uses[n.Sel].(*types.Func); ok && method.Signature().Recv() != nil && refers(method.Signature().Recv().Type()) {
			return []ast.Expr{n.X}
		}
	case *ast.CallExpr:
		for _, arg := range n.Args {
			if refers(u.info.TypeOf(arg)) && u.callee(n) != types.Universe.Lookup("len") {
				targets = append(targets, arg)
			}
		}
	}
	return targets
}

// refers reports whether a copy of a value of this type can change the original.
func refers(t types.Type) bool {
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map, *types.Interface:
		return true
	}
	return false
}
