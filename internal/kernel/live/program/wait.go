//go:build !go1.28 && !nolive

package program

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"
)

// quotedPlace writes a place as a string, for the lines of a trace that ixgo cannot give.
func (in *instrumenter) quotedPlace(pos token.Pos) string {
	at := in.place(pos)
	return fmt.Sprintf(`"%s:%d"`, at.file, at.line)
}

// goStatement has the machine watch over a new goroutine.
func (in *instrumenter) goStatement(n *ast.GoStmt) {
	in.waits = true
	guard := "dotcross_guard(" + in.quotedPlace(n.Pos()) + ", "
	if _, ok := in.unit.callee(n.Call).(*types.Builtin); ok { // which is not a value
		in.wrap(n.Call, guard+"func() {", "})()")
		return
	}
	typeArgs := ""
	if name := nameOf(n.Call.Fun); name != nil && name.End() == n.Call.Fun.End() {
		var args []string
		for arg := range in.unit.info.Instances[name].TypeArgs.Types() {
			args = append(args, typeText(arg, in.use))
		}
		if args != nil {
			typeArgs = "[" + strings.Join(args, ", ") + "]"
		}
	}
	in.wrap(n.Call.Fun, guard, typeArgs+")")
}

// wait lets a stop end a wait on a channel. A goroutine that was merely left
// waiting would take the next value that a later cell sent.
func (in *instrumenter) wait(node ast.Node, stack []ast.Node) {
	if isCase(node, stack) {
		return
	}
	switch n := node.(type) {
	case *ast.SelectStmt:
		if !slices.ContainsFunc(n.Body.List, func(clause ast.Stmt) bool { return clause.(*ast.CommClause).Comm == nil }) {
			in.extend(n.Body.Lbrace+1, stopCase)
		}
	case *ast.SendStmt:
		switch stack[len(stack)-1].(type) {
		case *ast.BlockStmt, *ast.CaseClause, *ast.CommClause, *ast.LabeledStmt: // and not the header of a for, if or switch
			in.wrap(n, "select { "+stopCase+" case ", ": }")
		}
	case *ast.UnaryExpr:
		if n.Op != token.ARROW {
			return
		}
		receive := "dotcross_receive("
		if _, wantsOK := in.unit.info.TypeOf(n).(*types.Tuple); wantsOK {
			receive = "dotcross_receiveOK("
		}
		in.replace(n.OpPos, n.OpPos+token.Pos(len("<-")), receive)
		in.extend(n.End(), ")")
		in.waits = true
	}
}

// isCase reports whether a send or receive is what a case of a select waits for.
func isCase(node ast.Node, stack []ast.Node) bool {
	for _, parent := range slices.Backward(stack) {
		switch parent := parent.(type) {
		case *ast.CommClause:
			return parent.Comm == node
		case *ast.ParenExpr, *ast.ExprStmt, *ast.AssignStmt:
			node = parent
		default:
			return false
		}
	}
	return false
}
