// Package typekey tells whether two cells, each type-checked by itself, mean the same type.
package typekey

import (
	"crypto/sha256"
	"fmt"
	"go/types"
	"io"
	"slices"
	"strings"
)

// Layout returns a key that two types share if a value of one can serve as a value of the other:
// they have the same names and parts, though perhaps not the same methods.
func Layout(t types.Type) string {
	key, _ := keyOf(t, false)
	return key
}

// Exact returns a key that also covers the signatures of methods. It reports
// false if t involves a type that is local to a function, and so has no lasting name.
func Exact(t types.Type) (string, bool) { return keyOf(t, true) }

func keyOf(t types.Type, methods bool) (string, bool) {
	sum := sha256.New()
	w := writer{out: sum, methods: methods}
	w.write(t)
	return fmt.Sprintf("%x", sum.Sum(nil)[:16]), !w.local
}

type writer struct {
	out     io.Writer
	methods bool
	seen    []*types.Named
	local   bool
}

func (w *writer) write(t types.Type) {
	fmt.Fprintf(w.out, "%T(", types.Unalias(t))
	defer fmt.Fprint(w.out, ")")
	switch t := types.Unalias(t).(type) {
	case *types.Basic:
		fmt.Fprint(w.out, t.Kind())
	case *types.Named:
		w.writeNamed(t)
	case *types.Array:
		fmt.Fprint(w.out, t.Len())
		w.write(t.Elem())
	case *types.Chan:
		fmt.Fprint(w.out, t.Dir())
		w.write(t.Elem())
	case *types.Map:
		w.write(t.Key())
		w.write(t.Elem())
	case interface{ Elem() types.Type }:
		w.write(t.Elem())
	case *types.Struct:
		for i := range t.NumFields() {
			fmt.Fprintf(w.out, "%s %t", t.Field(i).Name(), t.Field(i).Embedded())
			if w.methods {
				fmt.Fprintf(w.out, "%q", t.Tag(i))
			}
			w.write(t.Field(i).Type())
		}
	case *types.Tuple:
		for v := range t.Variables() {
			w.write(v.Type())
		}
	case *types.Signature:
		fmt.Fprint(w.out, t.Variadic())
		w.write(t.Params())
		w.write(t.Results())
	case *types.Interface:
		for method := range t.Methods() {
			fmt.Fprint(w.out, method.Name())
			w.write(method.Type())
		}
	}
}

func (w *writer) writeNamed(t *types.Named) {
	if at := slices.IndexFunc(w.seen, func(seen *types.Named) bool { return types.Identical(seen, t) }); at >= 0 {
		fmt.Fprint(w.out, at)
		return
	}
	w.seen = append(w.seen, t)
	pkg := t.Obj().Pkg()
	fmt.Fprint(w.out, pkg, t.Obj().Name())
	for arg := range t.TypeArgs().Types() {
		w.write(arg)
	}
	if pkg == nil {
		return
	}
	w.local = w.local || pkg.Scope().Lookup(t.Obj().Name()) != t.Origin().Obj()
	if pkg.Path() != "main" {
		return // it cannot be declared again
	}
	w.write(t.Underlying())
	if w.methods {
		for _, method := range slices.SortedFunc(t.Methods(), func(a, b *types.Func) int { return strings.Compare(a.Name(), b.Name()) }) {
			fmt.Fprint(w.out, method.Name())
			w.write(method.Signature().Recv().Type())
			w.write(method.Type())
		}
	}
}
