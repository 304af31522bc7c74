//go:build !go1.28 && !nolive

package program

import (
	"cmp"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/typekey"
)

// variables holds the variables that a cell leaves behind, by name.
type variables map[string]*types.Var

// keptStatements calls visit for each variable that a statement at the top of the cell declares.
func (u *unit) keptStatements(visit func(stmt ast.Node, v *types.Var)) {
	for node := range ast.Preorder(u.main()) {
		for _, id := range declaredBy(node) {
			if v, ok := u.info.Defs[id].(*types.Var); ok && u.keeps[u.place(node.Pos())] {
				visit(node, v)
			}
		}
	}
}

// keepable returns the variables of the cell's statements that can be kept, and notes the others in result.
func (b *builder) keepable(u *unit, result *Result) variables {
	made := variables{}
	u.keptStatements(func(_ ast.Node, v *types.Var) { made[v.Name()] = v })
	for _, name := range b.Locals {
		if made[name] == nil {
			result.Locals = append(result.Locals, name)
		}
	}
	used := slices.Collect(maps.Values(u.info.Uses))
	for _, name := range slices.Sorted(maps.Keys(made)) {
		d, isDeclared := b.Memory.Lookup(name)
		// A function or constant gives way, unless this cell could not then run again.
		isNeeded := d.Kind == cell.Type || d.Pos.Cell == b.ID || slices.Contains(used, u.pkg.Scope().Lookup(name))
		isReserved := name == "main" || name == "init" || types.Universe.Lookup(name) != nil && !isBuiltin(name)
		if isReserved || isDeclared && d.Kept == nil && d.Kind != cell.Import && isNeeded {
			delete(made, name)
			result.NotKept = append(result.NotKept, name)
		}
	}
	return made
}

// declaredVariables returns the variables that the cell declares before its statements.
func (u *unit) declaredVariables() variables {
	declared := variables{}
	for _, name := range u.pkg.Scope().Names() {
		v, isVar := u.pkg.Scope().Lookup(name).(*types.Var)
		if _, isKept := u.keptDecl(u.pkg.Scope().Lookup(name)); isVar && !isKept {
			declared[Plain(name)] = v
		}
	}
	return declared
}

func (u *unit) inMain(pos token.Pos) bool { return u.main().Pos() <= pos && pos < u.main().End() }

// faultsBeforeKeeping returns the faults that do not come of functions not yet seeing the variables made.
func (u *unit) faultsBeforeKeeping(made variables) []Fault {
	failed := u.faults(func(pos token.Pos, _ string) bool { return u.inMain(pos) }) != nil
	for _, v := range made {
		failed = failed || strings.Contains(v.Type().String(), "invalid type")
	}
	if !failed {
		return nil
	}
	faults := u.faults(func(pos token.Pos, message string) bool {
		return u.inMain(pos) || made[strings.TrimPrefix(message, "undefined: ")] == nil
	})
	if faults == nil {
		return u.allFaults()
	}
	return faults
}

// earlierMeanings finds where statements use a name before they declare it again, as in
// hp := fmt.Sprint(hp). It returns new names for those uses, and the declarations that they need.
func (b *builder) earlierMeanings(u *unit, made variables) ([]cell.Decl, renames, error) {
	names, earlier := renames{}, variables{}
	for node := range ast.Preorder(u.main()) {
		id, ok := node.(*ast.Ident)
		if !ok || made[Plain(id.Name)] == nil {
			continue
		}
		object := u.info.Uses[id]
		if imported, ok := object.(*types.PkgName); ok {
			names[u.identifier(id)] = bindings.Alias(imported.Imported().Path())
		} else if d, ok := u.keptDecl(object); ok && u.isStale(d, made[Plain(id.Name)].Type()) {
			names[u.identifier(id)] = earlierPrefix + Plain(id.Name)
			earlier[earlierPrefix+Plain(id.Name)] = object.(*types.Var)
		}
	}
	decls, err := b.remember(nil, u, earlier)
	return decls, names, err
}

// remember returns memory with each of the variables in it as one that has its value.
func (b *builder) remember(memory cell.Memory, u *unit, made variables) (cell.Memory, error) {
	docs := map[types.Object]string{}
	ast.PreorderStack(u.file, nil, func(n ast.Node, stack []ast.Node) bool {
		names, doc := cell.Documented(n, stack)
		for _, id := range names {
			docs[u.info.Defs[id]] = doc
		}
		return len(made) > 0
	})
	for _, name := range slices.SortedFunc(maps.Keys(made), func(x, y string) int { return cmp.Compare(made[x].Pos(), made[y].Pos()) }) {
		v := made[name]
		value := cell.Value{Type: shownType(v.Type()), TypeKey: typekey.Layout(v.Type()), Holder: b.Holder}
		d, err := cell.Keep(name, typeText(v.Type(), bindings.Alias), docs[v], u.pos(v.Pos()), value)
		if err != nil {
			return nil, err
		}
		memory = memory.With(d)
	}
	return memory, nil
}
