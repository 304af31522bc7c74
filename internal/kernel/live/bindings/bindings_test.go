//go:build !go1.28 && !nolive

package bindings

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/types"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// TestEveryPackageLinks fails when a stub does not fit what this version of Go, or this system, compiles.
func TestEveryPackageLinks(t *testing.T) {
	l := NewLinker()
	for _, path := range slices.DeleteFunc(Offered(), func(path string) bool { return path == "unsafe" }) {
		if _, err := l.Import(path); err != nil {
			t.Fatal(err)
		}
		s := l.packages[path]
		if err := l.link(s); err != nil {
			t.Errorf("%s: %v", path, err)
		}
		for _, name := range s.Scope().Names() {
			f, ok := s.Scope().Lookup(name).(*types.Func)
			if !ok || f.Signature().TypeParams().Len() == 0 || s.byName[name][0].(*ast.FuncDecl).Body != nil {
				continue
			}
			bound := false
			for instance := range l.instances {
				bound = bound || instance.origin == f
			}
			if !bound {
				t.Errorf("%s is generic and uses private names; write a stand-in for it in generics/%s.txt", f.FullName(), path)
			}
		}
	}
	// The interpreter lays out a cell's own types from the stubs' sizes.
	sizes, checked := l.Config(nil).Sizes, 0
	l.compiled.Iterate(func(stub types.Type, compiled any) {
		named := stub.(*types.Named)
		if path := named.Obj().Pkg().Path(); strings.Contains(path, "/mathkit") || path == "time" {
			if checked++; sizes.Sizeof(stub) != int64(compiled.(reflect.Type).Size()) && named.Obj().Exported() {
				t.Errorf("the stub of %s has %d bytes, and the compiled type %d", stub, sizes.Sizeof(stub), compiled.(reflect.Type).Size())
			}
		}
	})
	if checked < 50 {
		t.Errorf("only %d types were compared", checked)
	}
}

func TestConstantsAreThoseOfThisSystem(t *testing.T) {
	l := NewLibrary()
	for _, c := range []struct {
		path, name string
		want       any
	}{{"os", "O_CREATE", os.O_CREATE}, {"os", "DevNull", os.DevNull}, {"path/filepath", "Separator", filepath.Separator}} {
		p, err := l.Import(c.path)
		if err != nil {
			t.Fatal(err)
		}
		if got := constant.Val(p.Scope().Lookup(c.name).(*types.Const).Val()); fmt.Sprint(got) != fmt.Sprint(c.want) {
			t.Errorf("%s.%s = %v, want %v", c.path, c.name, got, c.want)
		}
	}
}
