package cell

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strings"
)

// Extras are the conveniences that can stop a correct cell from compiling.
// They are guessed from syntax alone, so the caller tries a cell with them
// and, if the compiler objects, without.
type Extras uint8

const (
	// ShowResult shows the value of a final expression, which a call may not have.
	ShowResult Extras = 1 << iota
	// RouteStreams passes os.Stdin and os.Stderr through the kernel, which
	// leaves them without the type *os.File.
	RouteStreams
)

// ExtrasToTry lists the sets of extras in the order in which to try them.
var ExtrasToTry = []Extras{ShowResult | RouteStreams, RouteStreams, ShowResult, 0}

// support is the name under which a program imports [SupportPath].
const support = "dotcross_support"

// A fragment is a run of a cell's code with the changes that the dialect makes to it.
type fragment struct {
	src           *source
	start         int
	text          string
	before, after string
	edits         []edit
	free          map[string][]string // each name it does not declare, with what it selects from it
	keys          []string            // the names that are keys in its literals, which may be free too
	readsInput    bool
}

// An edit replaces length bytes at an offset in the cell.
type edit struct {
	offset, length int
	text           string
	with, without  Extras // when it applies
}

// write adds the fragment to a program, with line directives that keep every
// token at its place in the cell.
func (f *fragment) write(out *strings.Builder, extras Extras, more ...edit) {
	place := func(offset int) string {
		p := f.src.pos(offset)
		return fmt.Sprintf("line %s%d:%d:%d", FilePrefix, p.Cell, p.Line, p.Column)
	}
	fmt.Fprintf(out, "%s\n//%s\n", f.before, place(f.start))
	edits := slices.Concat(f.edits, more)
	slices.SortStableFunc(edits, func(a, b edit) int { return a.offset - b.offset })
	done := 0
	for _, e := range edits {
		if extras&e.with == e.with && extras&e.without == 0 {
			out.WriteString(f.text[done : e.offset-f.start])
			done = e.offset - f.start + e.length
			fmt.Fprintf(out, "%s/*%s*/", e.text, place(f.start+done))
		}
	}
	out.WriteString(f.text[done:] + f.after + "\n")
}

// freeNames returns the identifiers that the tree uses and does not declare.
func (t tree) freeNames() map[ast.Expr]bool {
	isFree := map[ast.Expr]bool{}
	for _, id := range t.Unresolved { //nolint:staticcheck // scopes are all that is needed, and types are not to be had yet
		isFree[id] = true
	}
	return isFree
}

// fragment studies node, whose text lies between two offsets.
func (t tree) fragment(node ast.Node, start, end int) *fragment {
	f := &fragment{src: t.src, start: start, text: t.src.code[start:end], free: map[string][]string{}}
	isFree := t.freeNames()
	for id := range isFree {
		if node.Pos() <= id.Pos() && id.End() <= node.End() {
			f.free[id.(*ast.Ident).Name] = nil
		}
	}
	ast.PreorderStack(node, nil, func(n ast.Node, stack []ast.Node) bool {
		if sel, ok := n.(*ast.SelectorExpr); ok && isFree[sel.X] {
			qualifier := sel.X.(*ast.Ident).Name
			f.free[qualifier] = append(f.free[qualifier], sel.Sel.Name)
			if len(stack) > 0 {
				t.routeStream(f, sel, stack[len(stack)-1])
			}
		}
		if pair, ok := n.(*ast.KeyValueExpr); ok {
			if key, ok := pair.Key.(*ast.Ident); ok {
				f.keys = append(f.keys, key.Name)
			}
		}
		t.useVariables(f, n)
		return true
	})
	return f
}

// useVariables adds "_ = x" for each variable that n declares, since a
// variable that is not used yet is no mistake in a notebook.
func (t tree) useVariables(f *fragment, n ast.Node) {
	use := func(at token.Pos, names []*ast.Ident) {
		text := ""
		for _, id := range names {
			if id.Name != "_" {
				text += "; _ = " + id.Name
			}
		}
		if text != "" {
			f.edits = append(f.edits, edit{offset: t.offset(at), text: text + ";"})
		}
	}
	useEach := func(list []ast.Stmt) {
		for _, stmt := range list {
			use(stmt.End(), Declared(stmt))
		}
	}
	useInFirstCase := func(body *ast.BlockStmt, names []*ast.Ident) {
		if len(body.List) > 0 {
			use(body.List[0].(*ast.CaseClause).Colon+1, names)
		}
	}
	switch n := n.(type) {
	case *ast.BlockStmt:
		useEach(n.List)
	case *ast.CaseClause:
		useEach(n.Body)
	case *ast.CommClause:
		use(n.Colon+1, Declared(n.Comm))
		useEach(n.Body)
	case *ast.IfStmt:
		use(n.Body.Lbrace+1, Declared(n.Init))
	case *ast.ForStmt:
		use(n.Body.Lbrace+1, Declared(n.Init))
	case *ast.RangeStmt:
		use(n.Body.Lbrace+1, Declared(&ast.AssignStmt{Lhs: []ast.Expr{n.Key, n.Value}, Tok: n.Tok}))
	case *ast.SwitchStmt:
		useInFirstCase(n.Body, Declared(n.Init))
	case *ast.TypeSwitchStmt:
		useInFirstCase(n.Body, append(Declared(n.Init), Declared(n.Assign)...))
	}
}

// Declared returns the variables that stmt, which may be nil, declares.
func Declared(stmt ast.Stmt) []*ast.Ident {
	var names []*ast.Ident
	switch stmt := stmt.(type) {
	case *ast.LabeledStmt:
		return Declared(stmt.Stmt)
	case *ast.AssignStmt:
		for _, left := range stmt.Lhs {
			if id, ok := left.(*ast.Ident); ok && stmt.Tok == token.DEFINE {
				names = append(names, id)
			}
		}
	case *ast.DeclStmt:
		if group := stmt.Decl.(*ast.GenDecl); group.Tok == token.VAR {
			for _, spec := range group.Specs {
				names = append(names, spec.(*ast.ValueSpec).Names...)
			}
		}
	}
	return names
}

// routeStream sends a use of standard input or standard error through the
// kernel, which can then open an input box, and keep all output in order.
func (t tree) routeStream(f *fragment, sel *ast.SelectorExpr, parent ast.Node) {
	replace := func(from, to token.Pos, text string) {
		f.edits = append(f.edits, edit{offset: t.offset(from), length: int(to - from), text: text, with: RouteStreams})
	}
	switch member := sel.Sel.Name; sel.X.(*ast.Ident).Name + "." + member {
	case "fmt.Scan", "fmt.Scanln", "fmt.Scanf":
		if call, ok := parent.(*ast.CallExpr); ok && call.Fun == sel {
			replace(sel.Sel.Pos(), call.Lparen+1, "Fs"+member[1:]+"("+support+".Stdin(), ")
			f.readsInput = true
		}
	case "os.Stdin", "os.Stderr":
		switch parent := parent.(type) {
		case *ast.SelectorExpr:
			if !slices.Contains([]string{"Read", "Write", "WriteString"}, parent.Sel.Name) {
				return
			}
		case *ast.AssignStmt:
			if slices.Contains(parent.Lhs, ast.Expr(sel)) {
				return
			}
		}
		replace(sel.Pos(), sel.End(), support+"."+member+"()")
		f.readsInput = f.readsInput || member == "Stdin"
	}
}

// keepResult arranges for a final bare expression to be shown. A semicolon
// after it keeps it quiet.
func (t tree) keepResult(f *fragment, body *ast.BlockStmt) {
	if len(body.List) == 0 {
		return
	}
	last, ok := body.List[len(body.List)-1].(*ast.ExprStmt)
	if !ok {
		return
	}
	start, end := t.offset(last.Pos()), t.offset(last.End())
	call, isCall := ast.Unparen(last.X).(*ast.CallExpr)
	quiet := strings.HasPrefix(strings.TrimLeft(f.text[end:], " \t"), ";") || isCall && calledForEffect(call)
	// Of the edits at one offset, these go last among those that add text and
	// before any that replaces some.
	at := slices.IndexFunc(f.edits, func(e edit) bool { return e.offset == start && e.length > 0 })
	if at < 0 {
		at = len(f.edits)
	}
	switch {
	case !quiet:
		f.edits = slices.Insert(f.edits, at,
			edit{offset: start, text: support + ".Result(", with: ShowResult},
			edit{offset: end, text: ")", with: ShowResult})
		if !isCall {
			f.edits = slices.Insert(f.edits, at, edit{offset: start, text: "_ = ", without: ShowResult})
		}
	case !isCall:
		f.edits = slices.Insert(f.edits, at, edit{offset: start, text: "_ = "})
	}
}

// calledForEffect reports whether a call prints, reads, writes or shows, so
// that what it returns, such as a count of bytes, is of no interest.
func calledForEffect(call *ast.CallExpr) bool {
	switch fun := call.Fun.(type) {
	case *ast.Ident:
		return slices.Contains([]string{"print", "println", "panic", "copy"}, fun.Name)
	case *ast.SelectorExpr:
		return slices.ContainsFunc([]string{"Print", "Fprint", "Scan", "Fscan", "Sscan", "Write", "Show", "Copy"},
			func(verb string) bool { return strings.HasPrefix(fun.Sel.Name, verb) })
	}
	return false
}
