//go:build !go1.28 && !nolive

package program

import (
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/live/typekey"
)

// boxes reaches each kept variable through a pointer. So a function, however old,
// sees the newest variable of its name, while &x is new each time that x is declared.
type boxes struct {
	variables    []Variable
	declarations string
	of           map[types.Object]string // the box of a global, or of a statement's variable
	dropped      []token.Pos             // the names of variables whose declarations are to be left out
}

func (u *unit) makeBoxes(p *patch, made variables) boxes {
	b := boxes{of: map[types.Object]string{}}
	globals := variables{}
	for _, name := range u.pkg.Scope().Names() {
		v, ok := u.pkg.Scope().Lookup(name).(*types.Var)
		if !ok {
			continue
		}
		variable := Variable{Name: Plain(name), TypeKey: typekey.Layout(v.Type()), Box: boxPrefix + name}
		d, isKept := u.keptDecl(v)
		switch {
		case !isKept:
			// Its users depend on the box and the box on it, so Go's order of initialising holds.
			variable.Origin = Declaration
			b.declarations += fmt.Sprintf("var %s = &%s;", variable.Box, name)
		case u.isStale(d, v.Type()): // and not used, or the check would have failed
			b.dropped = append(b.dropped, v.Pos())
			continue
		default:
			p.replace(v.Pos(), v.Pos()+token.Pos(len(name)), variable.Box+" *")
			if made[variable.Name] != nil && !strings.HasPrefix(name, earlierPrefix) {
				variable.Origin, globals[variable.Name] = Statement, v
			}
		}
		b.variables, b.of[v] = append(b.variables, variable), variable.Box
	}
	u.keptStatements(func(stmt ast.Node, v *types.Var) {
		if global := globals[v.Name()]; global != nil && typekey.Layout(global.Type()) == typekey.Layout(v.Type()) {
			p.extend(stmt.End(), fmt.Sprintf("; dotcross_keep(%q, &%[1]s)", v.Name()))
			b.of[v] = b.of[global]
		}
	})
	return b
}

// route sends a use of a kept variable through its box. A statement has its own variables at hand, but its closures outlast it.
func (b boxes) route(p *patch, u *unit, id *ast.Ident, stack []ast.Node) {
	object := u.info.Uses[id]
	inClosure := func(n ast.Node) bool { _, ok := n.(*ast.FuncLit); return ok }
	if box := b.of[object]; box != "" && (object.Parent() == u.pkg.Scope() || slices.ContainsFunc(stack, inClosure)) {
		p.replace(id.Pos(), id.End(), "(*"+box+")")
	}
}
