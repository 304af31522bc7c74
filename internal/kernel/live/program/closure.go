//go:build !go1.28 && !nolive

package program

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
)

// An Outdated is a variable whose closure goes on using something as it was before this cell.
type Outdated struct {
	Variable, Changed string
	MadeIn            int // the id of the cell that made the closure
}

// outdated finds the closures of earlier cells that the cell's declarations leave behind.
func outdated(c Cell, before, after cell.Memory) (found []Outdated) {
	for _, v := range after {
		if v.Kept == nil || v.Kept.Holder != c.Holder {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(v.Kept.Needs)) {
			was, _ := before.Lookup(name)
			now, ok := after.Lookup(name)
			changed := now.Code() != was.Code()
			if now.Kept != nil && was.Kept != nil { // a closure follows a variable for as long as it keeps its type
				changed = now.Kept.TypeKey != was.Kept.TypeKey
			}
			if ok && changed && v.Kept.Needs[name] != c.ID {
				found = append(found, Outdated{v.Names()[0], name, v.Kept.Needs[name]})
				break
			}
		}
	}
	return found
}

// noteClosures records, for each kept variable to which the cell gives a function, what that has compiled into it.
func (u *unit) noteClosures(memory cell.Memory) cell.Memory {
	for node := range ast.Preorder(u.file) {
		var targets []ast.Expr
		switch n := node.(type) {
		case *ast.AssignStmt:
			targets = n.Lhs
		case *ast.ValueSpec:
			for _, id := range n.Names {
				targets = append(targets, id)
			}
		}
		for _, target := range targets {
			id := cell.VariableOf(target)
			v, ok := u.info.ObjectOf(id).(*types.Var)
			if !ok || u.pos(id.Pos()).Cell != u.ID || !holdsFunc(v.Type(), map[types.Type]bool{}) {
				continue
			}
			d, _ := memory.Lookup(Plain(id.Name))
			if d.Kept == nil || v.Parent() != u.pkg.Scope() && d.Pos != u.pos(v.Pos()) {
				continue
			}
			value := *d.Kept
			value.Needs = map[string]int{}
			if target != id || mentions(node, id) { // it may still have its earlier functions too
				maps.Copy(value.Needs, d.Kept.Needs)
			}
			for _, needed := range memory.Needed(u.namesIn(node)...) {
				for _, name := range needed.Names() {
					value.Needs[name] = u.ID
				}
			}
			d.Kept = &value
			memory = memory.With(d)
		}
	}
	return memory
}

// mentions reports whether an identifier's name stands elsewhere in a node too.
func mentions(node ast.Node, id *ast.Ident) bool {
	for n := range ast.Preorder(node) {
		if other, ok := n.(*ast.Ident); ok && other != id && other.Name == id.Name {
			return true
		}
	}
	return false
}

// namesIn returns the names that a node uses of the cells' own declarations and variables.
func (u *unit) namesIn(node ast.Node) (names []string) {
	for n := range ast.Preorder(node) {
		id, _ := n.(*ast.Ident)
		if object := u.info.Uses[id]; object != nil && object.Pkg() == u.pkg && (object.Pos() < node.Pos() || object.Pos() > node.End()) {
			names = append(names, Plain(id.Name))
			if f, ok := object.(*types.Func); ok && f.Signature().Recv() != nil && types.IsInterface(f.Signature().Recv().Type()) {
				names = append(names, u.typesWithMethod(id.Name)...)
			}
		}
	}
	return names
}

func (u *unit) typesWithMethod(method string) (names []string) {
	for _, d := range u.Memory {
		if owner, ok := strings.CutSuffix(d.Names()[0], "."+method); ok && d.Kind == cell.Func {
			names = append(names, owner)
		}
	}
	return names
}

// holdsFunc reports whether a type is made of functions, as far as the cells have declared it.
func holdsFunc(t types.Type, seen map[types.Type]bool) bool {
	if seen[t] {
		return false
	}
	seen[t] = true
	switch under := t.Underlying().(type) {
	case *types.Signature:
		return true
	case interface{ Elem() types.Type }:
		return holdsFunc(under.Elem(), seen)
	case *types.Struct:
		for field := range under.Fields() {
			if field.Pkg().Path() == "main" && holdsFunc(field.Type(), seen) {
				return true
			}
		}
	}
	return false
}
