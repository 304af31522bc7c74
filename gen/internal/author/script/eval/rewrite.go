package eval

import (
	"math/big"
	"strconv"
	"strings"

	"go.starlark.net/syntax"

	"example.com/dotcross/gen/internal/answer"
	"example.com/dotcross/gen/internal/diagnostic"
	"example.com/dotcross/mathkit/exact"
)

// A rewriter turns each operator, decimal literal and method of a syntax tree
// into a call of one of our functions. That keeps 1/3 and 0.1 exact, and lets
// every way of growing a value be measured.
type rewriter struct {
	program *Program
	err     error // the first fault
}

func (w *rewriter) refuse(at syntax.Position, msg string) {
	if w.err == nil {
		w.err = diagnostic.Errorf(w.program.file, int(at.Line), "%s", msg)
	}
}

func (w *rewriter) statements(stmts []syntax.Stmt) []syntax.Stmt {
	var out []syntax.Stmt
	for _, stmt := range stmts {
		switch s := stmt.(type) {
		case *syntax.AssignStmt:
			if s.Op != syntax.EQ {
				out = append(out, w.augmented(s)...)
				continue
			}
			s.LHS, s.RHS = w.target(s.LHS), w.expr(s.RHS)
		case *syntax.DefStmt:
			w.parameters(s.Params)
			s.Body = w.statements(s.Body)
		case *syntax.ExprStmt:
			s.X = w.expr(s.X)
		case *syntax.IfStmt:
			s.Cond, s.True, s.False = w.expr(s.Cond), w.statements(s.True), w.statements(s.False)
		case *syntax.ForStmt:
			s.Vars, s.X, s.Body = w.target(s.Vars), w.expr(s.X), w.statements(s.Body)
		case *syntax.WhileStmt:
			s.Cond, s.Body = w.expr(s.Cond), w.statements(s.Body)
		case *syntax.ReturnStmt:
			s.Result = w.expr(s.Result)
		case *syntax.LoadStmt:
			w.refuse(s.Load, "a script cannot load other files; copy what it needs into it")
		}
		out = append(out, stmt)
	}
	return out
}

// augmented spells out x += y. In a[i] += y, a and i are evaluated once,
// since either may draw a number.
func (w *rewriter) augmented(s *syntax.AssignStmt) []syntax.Stmt {
	at, op := s.OpPos, s.Op-syntax.PLUS_EQ+syntax.PLUS
	assign := func(to, from syntax.Expr) syntax.Stmt {
		return &syntax.AssignStmt{OpPos: at, Op: syntax.EQ, LHS: to, RHS: from}
	}
	var before []syntax.Stmt
	var place func() syntax.Expr
	switch lhs := s.LHS.(type) {
	case *syntax.Ident:
		place = func() syntax.Expr { return Ident(lhs.NamePos, lhs.Name) }
	case *syntax.IndexExpr:
		before = []syntax.Stmt{assign(Ident(at, "$list"), w.expr(lhs.X)), assign(Ident(at, "$index"), w.key(lhs.Y))}
		place = func() syntax.Expr {
			return &syntax.IndexExpr{X: Ident(at, "$list"), Lbrack: at, Y: Ident(at, "$index"), Rbrack: at}
		}
	default:
		w.refuse(at, s.Op.String()+" needs a name or a list's item on its left; write the assignment out in full")
		return nil
	}
	call := w.operator(at, op, place(), w.expr(s.RHS))
	if op == syntax.PLUS {
		call.Fn = Ident(at, "$+=")
	}
	return append(before, assign(place(), call))
}

func (w *rewriter) operator(at syntax.Position, op syntax.Token, x, y syntax.Expr) *syntax.CallExpr {
	name := "$" + op.String()
	switch {
	case op == syntax.CIRCUMFLEX:
		w.refuse(at, "^ is not a power in a script; write pow(x, n)")
	case !w.program.library.names.Has(name):
		w.refuse(at, op.String()+" works on bits, which a script does not have; write and, or, or pow(2, n)")
	}
	return CallOf(at, name, x, y)
}

// target rewrites what is assigned to.
func (w *rewriter) target(e syntax.Expr) syntax.Expr {
	var items []syntax.Expr
	switch e := e.(type) {
	case *syntax.ParenExpr:
		e.X = w.target(e.X)
	case *syntax.TupleExpr:
		items = e.List
	case *syntax.ListExpr:
		items = e.List
	case *syntax.IndexExpr:
		e.X, e.Y = w.expr(e.X), w.key(e.Y)
	case *syntax.DotExpr:
		w.refuse(e.Dot, "."+e.Name.Name+" cannot be changed; make a new value, as in p = vec(1, p.y)")
	}
	for i := range items {
		items[i] = w.target(items[i])
	}
	return e
}

// key rewrites what may be hashed, which takes time in proportion to its size.
func (w *rewriter) key(e syntax.Expr) syntax.Expr {
	return CallOf(syntax.Start(e), "$key", w.expr(e))
}

// parameters rewrites the parameters of a function, or the arguments of a call.
func (w *rewriter) parameters(list []syntax.Expr) {
	for i, item := range list {
		if named, ok := item.(*syntax.BinaryExpr); ok && named.Op == syntax.EQ {
			named.Y = w.expr(named.Y)
		} else {
			list[i] = w.expr(item)
		}
	}
}

func (w *rewriter) expr(expr syntax.Expr) syntax.Expr {
	switch e := expr.(type) {
	case *syntax.Literal:
		return w.literal(e)
	case *syntax.BinaryExpr:
		e.X, e.Y = w.expr(e.X), w.expr(e.Y)
		if e.Op != syntax.AND && e.Op != syntax.OR {
			return w.operator(e.OpPos, e.Op, e.X, e.Y)
		}
	case *syntax.UnaryExpr:
		if e.Op == syntax.TILDE {
			w.refuse(e.OpPos, "~ works on bits, which a script does not have; write not")
		}
		spread := e.Op == syntax.STAR || e.Op == syntax.STARSTAR
		if _, name := e.X.(*syntax.Ident); e.X != nil && (!spread || !name) {
			e.X = w.expr(e.X)
		}
		switch e.Op {
		case syntax.MINUS:
			return CallOf(e.OpPos, "$negate", e.X)
		case syntax.PLUS:
			return CallOf(e.OpPos, "$negate", CallOf(e.OpPos, "$negate", e.X))
		}
	case *syntax.CallExpr:
		e.Fn = w.expr(e.Fn)
		w.parameters(e.Args)
		for _, arg := range e.Args {
			if spread, ok := arg.(*syntax.UnaryExpr); ok && (spread.Op == syntax.STAR || spread.Op == syntax.STARSTAR) {
				spread.X = CallOf(spread.OpPos, "$measure", spread.X)
			}
		}
	case *syntax.DotExpr:
		return CallOf(e.Dot, "$dot", w.expr(e.X), &syntax.Literal{Token: syntax.STRING, TokenPos: e.Dot, Value: e.Name.Name})
	case *syntax.IndexExpr:
		e.X, e.Y = w.expr(e.X), w.key(e.Y)
	case *syntax.SliceExpr:
		e.X, e.Lo, e.Hi, e.Step = w.expr(e.X), w.expr(e.Lo), w.expr(e.Hi), w.expr(e.Step)
		return CallOf(e.Lbrack, "$measure", e)
	case *syntax.CondExpr:
		e.Cond, e.True, e.False = w.expr(e.Cond), w.expr(e.True), w.expr(e.False)
	case *syntax.ParenExpr:
		e.X = w.expr(e.X)
	case *syntax.ListExpr:
		w.parameters(e.List)
	case *syntax.TupleExpr:
		w.parameters(e.List)
	case *syntax.DictExpr:
		w.parameters(e.List)
	case *syntax.DictEntry:
		e.Key, e.Value = w.key(e.Key), w.expr(e.Value)
	case *syntax.LambdaExpr:
		w.parameters(e.Params)
		e.Body = w.expr(e.Body)
	case *syntax.Comprehension:
		e.Body = w.expr(e.Body)
		for _, clause := range e.Clauses {
			switch c := clause.(type) {
			case *syntax.ForClause:
				c.Vars, c.X = w.target(c.Vars), w.expr(c.X)
			case *syntax.IfClause:
				c.Cond = w.expr(c.Cond)
			}
		}
	}
	return expr
}

// literal replaces a decimal by its exact value, read from the digits as typed.
func (w *rewriter) literal(e *syntax.Literal) syntax.Expr {
	const maxDigits, maxExponent = 400, 400
	_, exponent, _ := strings.Cut(strings.ToLower(e.Raw), "e")
	power, _ := strconv.Atoi(exponent)
	switch {
	case e.Token == syntax.BYTES:
		w.refuse(e.TokenPos, "a script has no bytes; remove the b before the quotes")
	case e.Token == syntax.STRING:
		if strings.ContainsAny(e.Value.(string), "\a\b\f\r\t\v") {
			w.refuse(e.TokenPos, `a backslash in this string turns into a control character; write TeX in a raw string, as in r"\theta"`)
		}
	case len(e.Raw) > maxDigits || e.Token == syntax.FLOAT && (power > maxExponent || power < -maxExponent):
		w.refuse(e.TokenPos, "this number has too many digits; use a shorter one")
	case e.Token == syntax.FLOAT:
		r, ok := new(big.Rat).SetString(e.Raw)
		if !ok {
			w.refuse(e.TokenPos, e.Raw+" is not a number; check its digits")
			return e
		}
		p := w.program
		p.constants = append(p.constants, NewNumber(exact.FromRat(r), answer.Form{Decimal: true}))
		return CallOf(e.TokenPos, "$constant", IntLiteral(e.TokenPos, len(p.constants)-1))
	}
	return e
}
