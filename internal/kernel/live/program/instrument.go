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

// prelude declares what the added calls need. The machine supplies the functions that have no body.
const prelude = `
func dotcross_tick()
func dotcross_enter()
func dotcross_left()
func dotcross_leave() { dotcross_left() }
func dotcross_keep(name string, address interface{})
func dotcross_print(values ...interface{})
func dotcross_println(values ...interface{})
func dotcross_recovered(value interface{}) interface{}
func dotcross_is(value, pointerToType interface{}) bool
func dotcross_fit(value, pointerToType interface{}) interface{}
func dotcross_min(a, b float64) float64
func dotcross_max(a, b float64) float64
type dotcross_float = float64
func dotcross_waitsAt(place string)
func dotcross_stopped() <-chan struct{}
func dotcross_guarded(place string, f interface{}) interface{}
`

// waitPrelude is for a program that starts goroutines or waits on channels.
const waitPrelude = `
func dotcross_guard[F interface{}](place string, f F) F { return dotcross_guarded(place, f).(F) }
func dotcross_receiveOK[T interface{}](c <-chan T) (T, bool) {
	select {
	case v, ok := <-c: return v, ok
	` + stopCase + `
	}
}
func dotcross_receive[T interface{}](c <-chan T) T { v, _ := dotcross_receiveOK(c); return v }
func dotcross_received[T interface{}](place string, c <-chan T) func(func(T) bool) {
	return func(yield func(T) bool) {
		for {
			select {
			case v, ok := <-c: if !ok || !yield(v) { return }
			case <-dotcross_stopped(): for { dotcross_waitsAt(place); dotcross_tick() }
			}
		}
	}
}
`

// stopCase ends a wait when the cell is stopped. The loop makes it a terminating statement.
const stopCase = "case <-dotcross_stopped(): for { dotcross_tick() };"

// trialPrelude lets the machine call an experiment's function from interpreted code, and so trace a panic in it.
const trialPrelude = `
func dotcross_trial(f func(*%[1]s.Rand) float64, r *%[1]s.Rand) float64 { return f(r) }
func dotcross_happens(f func(*%[1]s.Rand) bool, r *%[1]s.Rand) bool { return f(r) }
`

// An instrumenter adds the calls through which the machine keeps control of a program.
type instrumenter struct {
	*patch
	unit    *unit
	boxes   boxes
	watched map[token.Pos]bool // the functions, by their names or func keywords, that compiled code calls

	waits, asserts, experiments bool
}

func instrument(u *unit, made variables) Program {
	in := &instrumenter{patch: u.newPatch(), unit: u, watched: u.calledBack()}
	in.boxes = u.makeBoxes(in.patch, made)
	ast.PreorderStack(u.file, nil, in.visit)

	head := in.boxes.declarations + prelude
	if in.waits {
		head += waitPrelude
	}
	if in.asserts {
		head += assertPrelude
	}
	if in.experiments {
		head += fmt.Sprintf(trialPrelude, in.use("math/rand/v2"))
	}
	// Only a type that is put in an interface gets code for all its methods.
	head += "var dotcross_types = []interface{}{"
	for _, name := range u.pkg.Scope().Names() {
		object, _ := u.pkg.Scope().Lookup(name).(*types.TypeName)
		if object != nil && !object.IsAlias() && !types.IsInterface(object.Type()) && object.Type().(*types.Named).TypeParams().Len() == 0 {
			head += fmt.Sprintf("(*%s)(nil), ", name)
		}
	}
	head += "}\n"
	first := slices.IndexFunc(u.file.Decls, func(decl ast.Decl) bool {
		group, ok := decl.(*ast.GenDecl)
		return !ok || group.Tok != token.IMPORT
	})
	in.insert(u.file.Decls[first].Pos(), head)
	return Program{Source: in.String(), Variables: in.boxes.variables, OneTrialAtATime: !in.experiments || u.sharesVariables()}
}

func (in *instrumenter) visit(node ast.Node, stack []ast.Node) bool {
	switch n := node.(type) {
	case *ast.ValueSpec:
		if slices.Contains(in.boxes.dropped, n.Pos()) {
			in.replace(n.Pos(), n.End(), "_ int")
			return false
		}
	case *ast.Ident:
		in.name(n, stack)
	case *ast.FuncDecl:
		in.function(n.Name.Pos(), n.Body)
	case *ast.FuncLit:
		in.function(n.Pos(), n.Body)
	case *ast.ForStmt:
		in.extend(n.Body.Lbrace+1, "dotcross_tick();")
	case *ast.RangeStmt:
		in.extend(n.Body.Lbrace+1, "dotcross_tick();")
		if _, ok := in.unit.info.TypeOf(n.X).Underlying().(*types.Chan); ok {
			in.wrap(n.X, "dotcross_received("+in.quotedPlace(n.Pos())+", ", ")")
			in.waits = true
		}
	case *ast.BranchStmt:
		if n.Tok == token.GOTO {
			in.wrap(n, "{ dotcross_tick();", "}")
		}
	case *ast.CallExpr, *ast.TypeAssertExpr, *ast.TypeSwitchStmt:
		in.mend(node, stack)
	case *ast.GoStmt:
		in.goStatement(n)
	case *ast.SelectStmt, *ast.SendStmt, *ast.UnaryExpr:
		in.wait(node, stack)
	}
	return true
}

func (in *instrumenter) name(id *ast.Ident, stack []ast.Node) {
	object := in.unit.info.ObjectOf(id)
	if object == nil || object.Pkg() == nil {
		return
	}
	in.boxes.route(in.patch, in.unit, id, stack)
	f, isFunc := object.(*types.Func)
	isMethod := isFunc && f.Signature().Recv() != nil
	switch path := object.Pkg().Path(); {
	case path == "main" && isMethod && !f.Exported() && id.Name != "_":
		in.replace(id.Pos(), id.End(), methodPrefix+id.Name)
	case isMethod && strings.Contains(f.FullName(), "/prob.Experiment)"):
		in.experiments = true
	}
}

// function makes a function check whether it must stop. One that defers a call, or that compiled code
// calls, also reports its end, since ixgo loses the trace of a panic there.
func (in *instrumenter) function(pos token.Pos, body *ast.BlockStmt) {
	reports := in.watched[pos]
	ast.Inspect(body, func(n ast.Node) bool {
		_, defers := n.(*ast.DeferStmt)
		_, isInner := n.(*ast.FuncLit)
		reports = reports || defers
		return !isInner
	})
	if reports {
		in.extend(body.Lbrace+1, "dotcross_enter(); defer dotcross_leave();")
	} else {
		in.extend(body.Lbrace+1, "dotcross_tick();")
	}
}

// callee returns what a call's function is the name of, or nil.
func (u *unit) callee(call *ast.CallExpr) types.Object { return u.info.Uses[nameOf(call.Fun)] }

// nameOf returns f for an expression such as f, p.f or f[int], and otherwise nil.
func nameOf(e ast.Expr) *ast.Ident {
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		return e
	case *ast.SelectorExpr:
		return e.Sel
	case *ast.IndexExpr:
		return nameOf(e.X)
	case *ast.IndexListExpr:
		return nameOf(e.X)
	}
	return nil
}

// calledBack finds the functions that start goroutines or are handed to compiled code.
func (u *unit) calledBack() map[token.Pos]bool {
	found := map[token.Pos]bool{}
	for node := range ast.Preorder(u.file) {
		var functions []ast.Expr
		switch n := node.(type) {
		case *ast.GoStmt:
			functions = []ast.Expr{n.Call.Fun}
		case *ast.CallExpr:
			// These call back very often, and a panic is traced through them in other ways.
			quick := []string{"main", "slices", "maps", "example.com/dotcross/mathkit/prob"}
			if f, ok := u.callee(n).(*types.Func); ok && f.Pkg() != nil && !slices.Contains(quick, f.Pkg().Path()) {
				functions = n.Args
			}
		}
		for _, f := range functions {
			if named, ok := u.info.Uses[nameOf(f)].(*types.Func); ok {
				found[named.Pos()] = true
			} else if literal, ok := ast.Unparen(f).(*ast.FuncLit); ok {
				found[literal.Pos()] = true
			}
		}
	}
	return found
}
