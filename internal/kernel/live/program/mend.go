//go:build !go1.28 && !nolive

package program

import (
	"fmt"
	"go/ast"
	"go/types"
	"strings"
)

// assertPrelude is for a program that asks whether a value has a type. ixgo would
// say yes to any type that the value can be assigned to, such as Row for a []int.
const assertPrelude = `
func dotcross_as[T interface{}](x interface{}, to *T) (v T, ok bool) {
	if !dotcross_is(x, to) { return }
	return dotcross_fit(x, to).(T), true
}
func dotcross_refit[I interface{}](x I, to interface{}) I {
	if fitted, ok := dotcross_fit(x, to).(I); ok { return fitted }
	return x
}
`

// mend rewrites the constructs to which ixgo gives another meaning than Go does.
func (in *instrumenter) mend(node ast.Node, stack []ast.Node) {
	switch n := node.(type) {
	case *ast.TypeSwitchStmt:
		in.typeSwitch(n)
	case *ast.TypeAssertExpr:
		if _, wantsOK := in.unit.info.TypeOf(n).(*types.Tuple); wantsOK {
			in.wrap(n, "dotcross_as(", "(nil))")
			in.replace(n.X.End(), n.Lparen+1, ", (*")
			in.asserts = true
		} else if n.Type != nil && strings.Contains(in.unit.info.TypeOf(n).String(), "main.") {
			in.wrap(n.X, "dotcross_refit(", ", (*"+in.asWritten(n.Type)+")(nil))")
			in.asserts = true
		}
	case *ast.CallExpr:
		builtin, _ := in.unit.callee(n).(*types.Builtin)
		if builtin == nil {
			return
		}
		_, isDeferred := stack[len(stack)-1].(*ast.DeferStmt)
		switch name := builtin.Name(); {
		case name == "print" || name == "println":
			in.replace(n.Fun.Pos(), n.Lparen+1, "dotcross_"+name+"(")
		case name == "recover" && !isDeferred:
			in.wrap(n, "dotcross_recovered(", ")")
		case name == "min" || name == "max":
			in.extreme(n, name)
		}
	}
}

// extreme makes min or max of floats pass on a NaN, and tell 0 from −0.
func (in *instrumenter) extreme(call *ast.CallExpr, name string) {
	result := in.unit.info.Types[call]
	basic, ok := result.Type.Underlying().(*types.Basic)
	if !ok || basic.Info()&types.IsFloat == 0 || result.Value != nil || len(call.Args) < 2 {
		return
	}
	in.replace(call.Fun.Pos(), call.Lparen+1, typeText(result.Type, in.use)+"("+strings.Repeat("dotcross_"+name+"(", len(call.Args)-1))
	for i, arg := range call.Args {
		in.wrap(arg, "dotcross_float(", strings.Repeat(")", min(i+1, 2)))
	}
}

// typeSwitch turns a type switch into a plain one inside another, which holds the value.
func (in *instrumenter) typeSwitch(n *ast.TypeSwitchStmt) {
	var assertion *ast.TypeAssertExpr
	variable := ""
	if assign, ok := n.Assign.(*ast.AssignStmt); ok {
		variable, assertion = assign.Lhs[0].(*ast.Ident).Name, ast.Unparen(assign.Rhs[0]).(*ast.TypeAssertExpr)
	} else {
		assertion = ast.Unparen(n.Assign.(*ast.ExprStmt).X).(*ast.TypeAssertExpr)
	}
	in.replace(n.Assign.Pos(), assertion.X.Pos(), "{ default: dotcross_value := ")
	in.replace(assertion.X.End(), n.Body.Lbrace+1, "; _ = dotcross_value; switch {")
	in.extend(n.End(), "}")
	for _, stmt := range n.Body.List {
		clause, value := stmt.(*ast.CaseClause), "dotcross_value"
		for _, t := range clause.List {
			if in.unit.info.Types[t].IsNil() {
				in.insert(t.Pos(), "dotcross_value == ")
				continue
			}
			if in.wrap(t, "dotcross_is(dotcross_value, (*", ")(nil))"); len(clause.List) == 1 {
				value = fmt.Sprintf("dotcross_fit(dotcross_value, (*%s)(nil)).(%[1]s)", in.asWritten(t))
			}
		}
		if variable != "" {
			in.extend(clause.Colon+1, fmt.Sprintf(" %s := %s; _ = %[1]s;", variable, value))
		}
	}
}

// asWritten returns the text of a type, with its methods renamed.
func (in *instrumenter) asWritten(t ast.Expr) string {
	inner := &instrumenter{patch: in.newPatch(), unit: in.unit, boxes: in.boxes}
	ast.PreorderStack(t, nil, inner.visit)
	return inner.between(t.Pos(), t.End())
}
