package flow

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/syntax"
)

// An effect is what some code may do with the top-level names.
type effect struct {
	reads, sets    []string
	draws, answers bool
}

func (e *effect) add(other effect) {
	e.reads, e.sets = union(e.reads, other.reads...), union(e.sets, other.sets...)
	e.draws, e.answers = e.draws || other.draws, e.answers || other.answers
}

func union(names []string, more ...string) []string {
	for _, name := range more {
		if !slices.Contains(names, name) {
			names = append(slices.Clip(names), name)
		}
	}
	return names
}

// effectOf returns what a resolved statement does as it runs, and what the functions within it do once they are called.
func effectOf(stmt syntax.Stmt) (now, body effect) {
	if s, ok := stmt.(*syntax.AssignStmt); ok && s.Op == syntax.EQ {
		now.assign(s.LHS, false, &body)
		now.walk(s.RHS, &body)
	} else {
		now.walk(stmt, &body)
	}
	return now, body
}

// assign notes a target. If the assignment may not happen, or changes only a part, the name also keeps what it had.
func (e *effect) assign(target syntax.Expr, keeps bool, body *effect) {
	var items []syntax.Expr
	switch t := target.(type) {
	case *syntax.Ident:
		if scopeOf(t) == resolve.Global {
			e.sets = union(e.sets, t.Name)
		}
		if keeps {
			e.walk(t, body)
		}
	case *syntax.ParenExpr:
		items = []syntax.Expr{t.X}
	case *syntax.TupleExpr:
		items = t.List
	case *syntax.ListExpr:
		items = t.List
	case *syntax.IndexExpr:
		e.assign(t.X, true, body)
		e.walk(t.Y, body)
	}
	for _, item := range items {
		e.assign(item, keeps, body)
	}
}

func (e *effect) walk(root syntax.Node, body *effect) {
	syntax.Walk(root, func(n syntax.Node) bool {
		switch n := n.(type) {
		case *syntax.Ident:
			e.use(n)
		case *syntax.AssignStmt:
			e.assign(n.LHS, true, body)
		case *syntax.ForStmt:
			e.assign(n.Vars, true, body)
		case *syntax.ExprStmt: // a function of the script's whose result is not used may change its arguments
			if call, ok := n.X.(*syntax.CallExpr); ok {
				if fn, ok := call.Fn.(*syntax.Ident); ok && scopeOf(fn) == resolve.Global {
					e.assign(&syntax.TupleExpr{List: call.Args}, true, body)
				}
			}
		case *syntax.DotExpr:
			if slices.Contains(changers(), n.Name.Name) {
				e.assign(n.X, true, body)
			}
		case *syntax.DefStmt:
			e.assign(n.Name, false, body)
			for _, param := range n.Params {
				e.walk(param, body)
			}
			for _, stmt := range n.Body {
				body.walk(stmt, body)
			}
			return false
		case *syntax.LambdaExpr:
			body.walk(n.Body, body)
		}
		return true
	})
}

// changers lists the methods that change a list or a dict.
func changers() []string {
	return []string{"append", "clear", "extend", "insert", "pop", "popitem", "remove", "setdefault", "update"}
}

func (e *effect) use(id *syntax.Ident) {
	switch scopeOf(id) {
	case resolve.Global:
		e.reads = union(e.reads, id.Name)
	case resolve.Predeclared:
		e.draws = e.draws || slices.Contains([]string{"pick", "nonzero", "sample", "shuffled"}, id.Name)
		e.answers = e.answers || id.Name == "answer"
	}
}

func scopeOf(id *syntax.Ident) resolve.Scope {
	if b, ok := id.Binding.(*resolve.Binding); ok {
		return b.Scope
	}
	return resolve.Undefined
}
