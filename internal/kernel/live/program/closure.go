//go:build !go1.28 && !nolive

package program

import (
	"go/types"
	"slices"

	"example.com/dotcross/internal/kernel/cell"
)

// An Outdated is a variable whose closure goes on using a function or constant as it was before this cell.
type Outdated struct {
	Variable cell.Decl
	Changed  string
}

// outdated finds the variables of earlier cells that the cell's declarations leave behind.
func outdated(c Cell, before, after cell.Memory) (found []Outdated) {
	for _, v := range after {
		if v.Kept == nil || v.Pos.Cell == c.ID || v.Kept.Holder != c.Holder {
			continue
		}
		if i := slices.IndexFunc(v.Kept.Calls, func(name string) bool {
			was, _ := before.Lookup(name)
			now, ok := after.Lookup(name)
			return ok && now.Code() != was.Code()
		}); i >= 0 {
			found = append(found, Outdated{v, v.Kept.Calls[i]})
		}
	}
	return found
}

// calls returns the names of the functions and constants that the cell reaches.
func (b *builder) calls() (names []string) {
	for _, d := range b.Memory.Reached(b.Cell.Cell) {
		if d.Kind == cell.Func || d.Kind == cell.Const {
			names = append(names, d.Names()...)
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
