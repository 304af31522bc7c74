//go:build !go1.28 && !nolive

package bindings

import (
	"errors"
	"go/ast"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/goplus/ixgo"
	"golang.org/x/tools/go/ssa"
	"golang.org/x/tools/go/types/typeutil"
)

// register tells ixgo, whose tables are global, of every compiled function and variable.
var register = sync.OnceFunc(func() {
	for _, path := range Offered() {
		if slices.Contains(interpreted, path) {
			continue
		}
		ixgo.RegisterPackageLazy(path, func() *ixgo.Package {
			p := &ixgo.Package{Path: path, Funcs: map[string]reflect.Value{}, Vars: map[string]reflect.Value{}}
			for name, symbol := range symbolsOf(path) {
				if value := reflect.ValueOf(symbol); value.Kind() == reflect.Func {
					p.Funcs[name] = value
				} else if value.Kind() == reflect.Pointer && !value.IsNil() {
					p.Vars[name] = value
				}
			}
			return p
		})
	}
	for _, table := range []map[string]func() Calls{standardCalls, kitCalls} {
		for path, calls := range table {
			ixgo.RegisterDirectCalls(path, calls())
		}
	}
})

// A Linker joins the types of a library's stubs to the compiled ones.
type Linker struct {
	*Library
	linked    map[*stub]bool
	instances map[instance]any // the compiled ones

	mu       sync.Mutex   // goroutines of earlier cells look types up too
	compiled typeutil.Map // from *types.Named to reflect.Type
}

// NewLinker returns a Linker with a library of its own.
func NewLinker() *Linker {
	register()
	return &Linker{Library: NewLibrary(), linked: map[*stub]bool{}, instances: map[instance]any{}}
}

// Compiled returns the compiled type behind a named one, if there is one.
func (l *Linker) Compiled(t *types.Named) (reflect.Type, bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	compiled, ok := l.compiled.At(t).(reflect.Type)
	return compiled, ok
}

// Link adds to prog the packages that file imports, with only those members
// whose names it mentions. All of them would take longer than the cell does.
func (l *Linker) Link(prog *ssa.Program, main *types.Package, file *ast.File) error {
	var stubs []*stub
	for queue := slices.Clone(main.Imports()); len(queue) > 0; queue = queue[1:] {
		if s := l.packages[queue[0].Path()]; s != nil && !slices.Contains(stubs, s) {
			stubs, queue = append(stubs, s), append(queue, s.Imports()...)
			if err := l.link(s); err != nil {
				return err
			}
		}
	}
	decls, seen := map[*stub][]ast.Decl{}, map[string]bool{}
	for queue := []ast.Node{file}; len(queue) > 0; queue = queue[1:] {
		for node := range ast.Preorder(queue[0]) {
			id, ok := node.(*ast.Ident)
			if !ok || seen[id.Name] {
				continue
			}
			seen[id.Name] = true
			for _, s := range stubs {
				for _, decl := range s.byName[id.Name] {
					decls[s] = append(decls[s], decl)
					if f, ok := decl.(*ast.FuncDecl); ok && f.Body != nil {
						queue = append(queue, f.Body)
					}
				}
			}
		}
	}
	prog.CreatePackage(types.Unsafe, nil, nil, true)
	var toBuild []*ssa.Package
	for _, s := range stubs {
		p := prog.CreatePackage(s.Package, []*ast.File{{Decls: decls[s]}}, s.info, true)
		// ixgo takes a package that is not built to be compiled. Its generic functions are built as they are used.
		if slices.Contains(interpreted, s.Path()) {
			toBuild = append(toBuild, p)
		}
	}
	for _, p := range toBuild {
		p.Build()
	}
	return nil
}

// link matches the type of each member of a package with that of its compiled value.
func (l *Linker) link(s *stub) (err error) {
	if l.linked[s] || slices.Contains(interpreted, s.Path()) {
		return nil
	}
	l.linked[s] = true
	l.mu.Lock()
	defer l.mu.Unlock()
	symbols := symbolsOf(s.Path())
	for _, name := range slices.Sorted(maps.Keys(symbols)) {
		compiled := reflect.TypeOf(symbols[name])
		switch object := s.Scope().Lookup(name).(type) {
		case *types.Func, *types.Const:
			err = errors.Join(err, l.match(object.Type(), compiled))
		case *types.Var, *types.TypeName:
			err = errors.Join(err, l.match(object.Type(), compiled.Elem()))
		default:
			err = errors.Join(err, l.linkInstance(s, name, symbols[name]))
		}
	}
	return err
}
