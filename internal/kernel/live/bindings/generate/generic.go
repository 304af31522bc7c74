package main

import (
	"go/ast"
	"go/format"
	"go/types"
	"slices"
	"strings"
)

// instances returns every list of type arguments that a generic function can
// have, or nothing if there is no end to them. Each of them is bound as compiled code.
func instances(f *types.Func) [][]types.Type {
	if f.Signature().TypeParams().Len() == 0 {
		return nil
	}
	lists := [][]types.Type{nil}
	for p := range f.Signature().TypeParams().TypeParams() {
		var longer [][]types.Type
		for _, list := range lists {
			for _, t := range onlyTypes(p.Constraint()) {
				longer = append(longer, append(slices.Clone(list), t))
			}
		}
		lists = longer
	}
	return lists
}

// onlyTypes returns the types that a constraint such as Vec2 | Vec3 is limited to.
func onlyTypes(constraint types.Type) []types.Type {
	for embedded := range constraint.Underlying().(*types.Interface).EmbeddedTypes() {
		union, ok := embedded.(*types.Union)
		if !ok {
			continue
		}
		var listed []types.Type
		for term := range union.Terms() {
			if term.Tilde() || types.IsInterface(term.Type()) {
				return nil
			}
			listed = append(listed, term.Type())
		}
		return listed
	}
	return nil
}

// body returns the code of a generic function of the kit that has to be interpreted.
// One that reaches compiled private names gets none, and needs a stand-in in the folder generics.
func (s *stub) body(f *types.Func) string {
	if f.Signature().TypeParams().Len() == 0 || !inKit(f.Pkg()) || instances(f) != nil {
		return ""
	}
	body := s.bodyOf(f)
	var used []types.Object
	for node := range ast.Preorder(body) {
		if id, ok := node.(*ast.Ident); ok {
			if object := s.pkg.TypesInfo.Uses[id]; object != nil && object.Pkg() != nil {
				used = append(used, object)
			}
		}
	}
	if slices.ContainsFunc(used, s.isOutOfReach) {
		return ""
	}
	for _, object := range used {
		if name, ok := object.(*types.PkgName); ok {
			s.imports.paths[name.Name()] = name.Imported().Path()
		} else if object.Parent() == object.Pkg().Scope() {
			s.set.need(object)
		}
	}
	var text strings.Builder
	_ = format.Node(&text, s.pkg.Fset, body) // it was parsed, so it can be printed
	return " " + text.String()
}

// isOutOfReach reports whether interpreted code cannot use an object.
func (s *stub) isOutOfReach(object types.Object) bool {
	isLocal := object.Parent() != nil && object.Parent() != object.Pkg().Scope()
	f, isFunc := object.(*types.Func)
	switch {
	case isLocal:
		return false
	case object.Exported():
		return object.Parent() != nil && !s.set.stubOf(object.Pkg().Path()).offered
	}
	return !isFunc || f.Signature().TypeParams().Len() == 0
}

func (s *stub) bodyOf(f *types.Func) *ast.BlockStmt {
	for _, file := range s.pkg.Syntax {
		for _, decl := range file.Decls {
			if decl, ok := decl.(*ast.FuncDecl); ok && decl.Name.Pos() == f.Pos() {
				return decl.Body
			}
		}
	}
	return nil
}
