//go:build !go1.28 && !nolive

package program

import (
	"go/ast"
	"go/types"
	"slices"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/live/bindings"
)

// What is put before a name to set it apart.
const (
	earlierPrefix = "dotcross_earlier_" // a variable as it was before this cell declared it again
	asidePrefix   = "dotcross_aside_"   // a variable that would hide a built-in function
	boxPrefix     = "dotcross_box_"
	// A method is made public, since reflection is how one cell's code calls a method that a later cell wrote.
	methodPrefix = "Dotcross_"
)

// renames gives new names to some of a program's identifiers.
type renames map[identifier]string

type identifier struct {
	place
	name string
}

func (t text) identifier(id *ast.Ident) identifier {
	return identifier{t.place(id.Pos()), Plain(id.Name)}
}

func (names renames) apply(p *patch) {
	if len(names) == 0 {
		return
	}
	for node := range ast.Preorder(p.file) {
		if id, ok := node.(*ast.Ident); ok && names[p.identifier(id)] != "" {
			name := names[p.identifier(id)]
			if path := bindings.PathOf(name); path != "" {
				p.use(path)
			}
			p.replace(id.Pos(), id.End(), name)
		}
	}
}

// uncover looks for a package or a built-in function that a variable hides where
// only the hidden one makes sense, as in time.Sleep after time := 2.5. A variable lasts
// all lesson, and must not take them away. It reports whether it added to names.
func (u *unit) uncover(names renames) bool {
	before := len(names)
	global := func(e ast.Expr) (*ast.Ident, *types.Var) {
		id, _ := e.(*ast.Ident)
		if v, ok := u.info.Uses[id].(*types.Var); ok && v.Parent() == u.pkg.Scope() {
			return id, v
		}
		return nil, nil
	}
	called, inTheWay := map[ast.Expr]bool{}, map[types.Object]bool{}
	for node := range ast.Preorder(u.file) {
		switch n := node.(type) {
		case *ast.SelectorExpr:
			if id, v := global(n.X); v != nil && u.info.Selections[n] == nil {
				paths := u.library.Named(Plain(v.Name()))
				if i := slices.IndexFunc(paths, func(path string) bool { return u.library.Exports(path, n.Sel.Name) }); i >= 0 {
					names[u.identifier(id)] = bindings.Alias(paths[i])
				}
			}
		case *ast.CallExpr:
			called[n.Fun] = true
			if _, v := global(n.Fun); v != nil && isBuiltin(v.Name()) && !isFunc(v.Type()) {
				inTheWay[v] = true
			}
		}
	}
	for node := range ast.Preorder(u.file) {
		if id, ok := node.(*ast.Ident); ok && !called[id] {
			// The checker skips the arguments of a call that it refuses, so those are found on the next round.
			_, wasSkipped := u.info.Uses[id].(*types.Builtin)
			if inTheWay[u.info.ObjectOf(id)] || wasSkipped && u.pkg.Scope().Lookup(asidePrefix+id.Name) != nil {
				names[u.identifier(id)] = asidePrefix + id.Name
			}
		}
	}
	return len(names) > before
}

func isBuiltin(name string) bool {
	_, ok := types.Universe.Lookup(name).(*types.Builtin)
	return ok
}

func isFunc(t types.Type) bool {
	_, ok := t.Underlying().(*types.Signature)
	return ok
}

// openBlocks notes the statements whose variables are kept. It starts a new block where one
// of them declares a name again, and at %%, so that Go allows it.
func (u *unit) openBlocks(p *patch) {
	body := u.main()
	var declared []string
	for _, stmt := range body.List {
		var names []string
		for _, id := range declaredBy(stmt) {
			names = append(names, id.Name)
		}
		again := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !slices.Contains(declared, name) })
		_, isShort := stmt.(*ast.AssignStmt)
		keeps := u.KeepsLine(u.pos(stmt.Pos()).Line)
		if !keeps && declared != nil || len(again) > 0 && (!isShort || len(again) == len(names)) {
			p.insert(stmt.Pos(), "{")
			p.insert(body.Rbrace, "}")
			declared = nil
		}
		if keeps {
			declared = append(declared, names...)
			u.keeps[u.place(stmt.Pos())] = true
		}
	}
}

// declaredBy returns the variables that a node declares, if it is a statement.
func declaredBy(node ast.Node) []*ast.Ident {
	stmt, _ := node.(ast.Stmt)
	return slices.DeleteFunc(cell.Declared(stmt), func(id *ast.Ident) bool { return id.Name == "_" })
}
