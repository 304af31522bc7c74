package compiled

import (
	"go/ast"
	"go/token"
	"go/types"

	"golang.org/x/tools/go/types/typeutil"
)

// effects are what running a function does with the variables outside it.
type effects struct {
	used    map[*types.Var]bool
	changed map[*types.Var]bool // of a parameter: what it points to is changed
	lent    map[*types.Var]bool // its address is given to another package, as to fmt.Scan
}

// An effectFinder works out the effects of a program's functions from their
// text. It takes every branch as run, and does not see through an interface
// or a variable that holds a function.
type effectFinder struct {
	pkg    *types.Package
	info   *types.Info
	bodies map[*types.Func]*ast.BlockStmt
	found  map[*types.Func]effects
}

func newEffectFinder(pkg *types.Package, info *types.Info, file *ast.File) *effectFinder {
	f := &effectFinder{pkg, info, map[*types.Func]*ast.BlockStmt{}, map[*types.Func]effects{}}
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.FuncDecl); ok && decl.Body != nil {
			if fn, ok := info.Defs[decl.Name].(*types.Func); ok {
				f.bodies[fn] = decl.Body
			}
		}
	}
	return f
}

// of returns the effects of fn, with those of the program's functions that it mentions.
func (f *effectFinder) of(fn *types.Func) effects {
	if found, ok := f.found[fn]; ok || f.bodies[fn] == nil {
		return found
	}
	w := &bodyWalker{effectFinder: f, shares: map[*types.Var]*types.Var{}}
	w.effects = effects{map[*types.Var]bool{}, map[*types.Var]bool{}, map[*types.Var]bool{}}
	f.found[fn] = w.effects // a recursive call gets what is known so far
	w.shares[fn.Signature().Recv()] = fn.Signature().Recv()
	for param := range fn.Signature().Params().Variables() {
		w.shares[param] = param
	}
	ast.PreorderStack(f.bodies[fn], nil, w.visit)
	return w.effects
}

// A bodyWalker collects the effects of one function.
type bodyWalker struct {
	*effectFinder
	effects
	// shares gives, for a local, the outside variable that it can reach into.
	// After g := &guards[0], that of g is guards.
	shares map[*types.Var]*types.Var
}

func (w *bodyWalker) visit(node ast.Node, stack []ast.Node) bool {
	switch n := node.(type) {
	case *ast.Ident:
		w.mention(w.info.Uses[n])
	case *ast.AssignStmt:
		for i, target := range n.Lhs {
			var value ast.Expr
			if len(n.Rhs) == len(n.Lhs) {
				value = n.Rhs[i]
			}
			w.assign(target, value)
		}
	case *ast.RangeStmt:
		w.assign(n.Key, nil)
		w.assign(n.Value, n.X)
	case *ast.IncDecStmt:
		w.mark(w.changed, w.placeOf(n.X))
	case *ast.CallExpr:
		_, isStatement := stack[len(stack)-1].(*ast.ExprStmt)
		w.call(n, isStatement)
	}
	return true
}

func (w *bodyWalker) isGlobal(v *types.Var) bool { return v != nil && v.Parent() == w.pkg.Scope() }

// mention notes a use of a variable, or all that a function does to the package's variables.
func (w *bodyWalker) mention(object types.Object) {
	switch object := object.(type) {
	case *types.Var:
		if w.isGlobal(object) {
			w.used[object] = true
		}
	case *types.Func:
		inner := w.of(object.Origin())
		for v := range inner.used {
			w.used[v] = true
			w.changed[v] = w.changed[v] || inner.changed[v]
			w.lent[v] = w.lent[v] || inner.lent[v]
		}
	}
}

// assign notes target = value. Either may be nil.
func (w *bodyWalker) assign(target, value ast.Expr) {
	p := w.placeOf(target)
	w.mark(w.changed, p)
	if p.variable == nil || p.indirect || w.isGlobal(p.variable) {
		return
	}
	if from := w.outside(w.placeOf(value).variable); from != nil {
		if _, isWhole := target.(*ast.Ident); isWhole {
			w.shares[p.variable] = from
		}
	} else if isReference(w.info.TypeOf(target)) {
		delete(w.shares, p.variable) // as after xs = slices.Clone(xs)
	}
}

// call notes what a call does to its receiver and arguments.
func (w *bodyWalker) call(call *ast.CallExpr, isStatement bool) {
	switch callee := typeutil.Callee(w.info, call).(type) {
	case *types.Builtin:
		if changesFirstArgument(callee) && len(call.Args) > 0 {
			w.mark(w.changed, w.pointee(call.Args[0]))
		}
	case *types.Func:
		inner, params := w.of(callee.Origin()), callee.Origin().Signature().Params()
		receiver, args := w.receiverOf(call), call.Args
		if recv := callee.Origin().Signature().Recv(); recv != nil && receiver == nil && len(args) > 0 {
			receiver, args = args[0], args[1:] // as in (*Guard).Step(g)
		}
		if receiver != nil && (inner.changed[callee.Origin().Signature().Recv()] || callee.Pkg() != w.pkg && changesReceiver(callee, isStatement)) {
			p := w.placeOf(receiver)
			p.indirect = p.indirect || isReference(w.info.TypeOf(receiver))
			w.mark(w.changed, p)
		}
		for i, arg := range args {
			switch {
			case i < params.Len() && inner.changed[params.At(i)], i == 0 && changesFirstArgument(callee):
				w.mark(w.changed, w.pointee(arg))
			case callee.Pkg() != w.pkg && addressed(arg) != nil:
				w.mark(w.lent, w.pointee(arg))
			}
		}
	}
}

// receiverOf returns x for a call of a method, x.M(…), and otherwise nil.
func (w *bodyWalker) receiverOf(call *ast.CallExpr) ast.Expr {
	if sel, ok := ast.Unparen(call.Fun).(*ast.SelectorExpr); ok {
		if selection := w.info.Selections[sel]; selection != nil && selection.Kind() == types.MethodVal {
			return sel.X
		}
	}
	return nil
}

// A place is a variable or a part of one, such as g.path[0].X.
type place struct {
	variable *types.Var // nil if it is no variable's
	indirect bool       // it lies behind a pointer, slice or map, so copies of the variable share it
}

// mark adds to set the outside variable that a change at p would reach, if there is one.
func (w *bodyWalker) mark(set map[*types.Var]bool, p place) {
	if v := w.outside(p.variable); v != nil && (p.indirect || w.isGlobal(p.variable)) {
		set[v] = true
	}
}

// outside returns the package's variable or the parameter that v is or can reach into, or nil.
func (w *bodyWalker) outside(v *types.Var) *types.Var {
	if w.isGlobal(v) {
		return v
	}
	return w.shares[v]
}

func (w *bodyWalker) placeOf(e ast.Expr) place {
	var whole ast.Expr
	switch e := ast.Unparen(e).(type) {
	case *ast.Ident:
		v, _ := w.info.ObjectOf(e).(*types.Var)
		return place{variable: v}
	case *ast.SelectorExpr:
		whole = e.X
	case *ast.IndexExpr:
		whole = e.X
	case *ast.SliceExpr:
		whole = e.X
	case *ast.StarExpr:
		whole = e.X
	case *ast.UnaryExpr:
		return w.placeOf(addressed(e))
	case *ast.CallExpr:
		if method, ok := typeutil.Callee(w.info, e).(*types.Func); !ok || !returnsItsFigure(method) {
			return place{}
		}
		whole = w.receiverOf(e)
	default:
		return place{}
	}
	p := w.placeOf(whole)
	p.indirect = p.indirect || isReference(w.info.TypeOf(whole))
	return p
}

// pointee returns the place that a function can change through the argument arg.
func (w *bodyWalker) pointee(arg ast.Expr) place {
	if x := addressed(arg); x != nil {
		return w.placeOf(x)
	}
	return place{w.placeOf(arg).variable, true}
}

// addressed returns x for &x, and otherwise nil.
func addressed(e ast.Expr) ast.Expr {
	if unary, ok := ast.Unparen(e).(*ast.UnaryExpr); ok && unary.Op == token.AND {
		return unary.X
	}
	return nil
}

func isReference(t types.Type) bool {
	if t == nil {
		return false
	}
	switch t.Underlying().(type) {
	case *types.Pointer, *types.Slice, *types.Map:
		return true
	}
	return false
}
