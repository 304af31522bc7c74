//go:build !go1.28 && !nolive

package machine

import (
	"go/types"
	"reflect"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/goplus/ixgo"
	"github.com/goplus/reflectx"
	"golang.org/x/tools/go/ssa"

	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/typekey"
)

// A typeTable gives a named type the same reflect type in every program, until it is declared differently.
type typeTable struct {
	linker *bindings.Linker

	mu         sync.Mutex
	generation int                    // counts programs
	byKey      map[string]*namedType  // by exact key
	byLayout   map[string]*namedType  // the one that was used last
	batches    []*typeBatch           // those that hold entry points, oldest first
	spared     int                    // how many batches the last reclaiming left
	loaders    []weak.Pointer[loader] // each lasts as long as its interpreter
}

// A namedType is one version of a type that cells declared, or of a generic type's instance.
type namedType struct {
	reflect     reflect.Type
	key, layout string
	methods     map[string]*method
	first, last int // the generations in which it was used
}

// A method calls the newest code that was compiled for it, so that mending its body or a function that it calls takes effect.
type method struct {
	signature reflect.Type
	code      atomic.Pointer[func([]reflect.Value) []reflect.Value]
}

// A typeBatch is the types that were made for one program. Their entry points are freed together.
type typeBatch struct {
	owner *reflectx.Context
	types []*namedType
}

func newTypeTable(linker *bindings.Linker) *typeTable {
	return &typeTable{linker: linker, byKey: map[string]*namedType{}, byLayout: map[string]*namedType{}}
}

// A loader answers one interpreter's questions about packages and types.
type loader struct {
	ixgo.Loader // for the questions that it is never asked
	table       *typeTable
	prog        *ssa.Program

	maker   *ixgo.TypesRecord // makes the types that are not in the table
	batch   *typeBatch
	missing []*types.Named // that the maker has come upon
	used    map[*types.Named]*namedType

	interp  *ixgo.Interp
	adopted []*types.Named // whose methods it has compiled
}

func (table *typeTable) newLoader(ctx *ixgo.Context, prog *ssa.Program) *loader {
	table.generation++
	l := &loader{Loader: ctx.Loader, table: table, prog: prog, batch: &typeBatch{owner: reflectx.NewContext()}, used: map[*types.Named]*namedType{}}
	l.maker = ixgo.NewTypesRecord(ctx, l.batch.owner, prog, makerLoader{l}, l, nil)
	return l
}

// Installed gives the interpreter a package's variables.
func (l *loader) Installed(path string) (*ixgo.Package, bool) { return ixgo.LookupPackage(path) }

// LookupReflect returns the reflect type of a named type or a pointer to one. The interpreter makes any other for itself.
func (l *loader) LookupReflect(t types.Type) (reflect.Type, bool) {
	if pointer, ok := t.(*types.Pointer); ok {
		if elem, ok := l.LookupReflect(pointer.Elem()); ok {
			return reflect.PointerTo(elem), true
		}
	}
	named, ok := t.(*types.Named)
	if !ok {
		return nil, false
	}
	if compiled, ok := l.table.linker.Compiled(named); ok {
		return compiled, true
	}
	l.table.mu.Lock()
	defer l.table.mu.Unlock()
	entry := l.entry(named)
	if entry == nil {
		return nil, false
	}
	if entry.reflect == nil {
		for l.missing = []*types.Named{named}; len(l.missing) > 0; l.missing = l.missing[1:] {
			made := l.entry(l.missing[0])
			made.reflect, _ = l.maker.ToType(l.missing[0])
			layouts.Store(made.reflect, made.layout)
		}
	}
	return entry.reflect, true
}

// entry returns a type's place in the table, which may be new and have no reflect type. It is nil for a type that does not last.
func (l *loader) entry(named *types.Named) *namedType {
	if entry, ok := l.used[named]; ok {
		return entry
	}
	key, lasts := typekey.Exact(named)
	if !lasts || named.Obj().Pkg() == nil {
		l.used[named] = nil
		return nil
	}
	entry := l.table.byKey[key]
	if entry == nil {
		entry = &namedType{key: key, layout: typekey.Layout(named), methods: map[string]*method{}, first: l.table.generation}
		l.table.byKey[key], l.batch.types = entry, append(l.batch.types, entry)
	}
	entry.last, l.used[named] = l.table.generation, entry
	return entry
}

// A makerLoader is the loader as its maker sees it, while the table is locked.
type makerLoader struct{ *loader }

func (l makerLoader) LookupReflect(t types.Type) (reflect.Type, bool) {
	named := t.(*types.Named)
	if compiled, ok := l.table.linker.Compiled(named); ok {
		return compiled, true
	}
	entry := l.entry(named)
	if entry != nil && entry.reflect != nil {
		return entry.reflect, true
	}
	if entry != nil {
		l.missing = append(l.missing, named)
	}
	return nil, false
}

// FindMethod gives the maker what a new type's method is to call.
func (l *loader) FindMethod(signature reflect.Type, f *types.Func) func([]reflect.Value) []reflect.Value {
	receiver := types.Unalias(f.Signature().Recv().Type())
	if pointer, ok := receiver.(*types.Pointer); ok {
		receiver = types.Unalias(pointer.Elem())
	}
	m := &method{signature: signature}
	l.entry(receiver.(*types.Named)).methods[f.Name()] = m
	table := l.table
	return func(args []reflect.Value) []reflect.Value {
		code := m.code.Load()
		if code == nil { // perhaps only while old types are being freed
			table.mu.Lock()
			code = m.code.Load()
			table.mu.Unlock()
		}
		if code == nil {
			panic("this value's type has been declared again; run the cell that made the value again")
		}
		return (*code)(args)
	}
}

// adopt points the methods of the program's types at its code. For each type of
// which it has another version than the last program had, it maps the other versions to this one.
func (l *loader) adopt(interp *ixgo.Interp) map[reflect.Type]reflect.Type {
	runtimeTypes := l.prog.RuntimeTypes() // the interpreter has compiled the methods of just these
	l.table.mu.Lock()
	defer l.table.mu.Unlock()
	if l.batch.owner.IcallAlloc() > 0 {
		l.table.batches = append(l.table.batches, l.batch)
	}
	l.interp, l.table.loaders = interp, append(l.table.loaders, weak.Make(l))
	newer := map[reflect.Type]reflect.Type{}
	for _, t := range runtimeTypes {
		named, _ := types.Unalias(t).(*types.Named)
		if named == nil {
			continue
		}
		if _, isCompiled := l.table.linker.Compiled(named); isCompiled || l.entry(named) == nil || l.entry(named).reflect == nil {
			continue
		}
		entry := l.entry(named)
		l.adopted = append(l.adopted, named)
		l.point(named)
		if last := l.table.byLayout[entry.layout]; last != nil && last != entry {
			for _, version := range l.table.byKey {
				if version.layout == entry.layout && version != entry {
					newer[version.reflect] = entry.reflect
				}
			}
		}
		l.table.byLayout[entry.layout] = entry
	}
	return newer
}

// point makes an adopted type's methods call this interpreter's code.
func (l *loader) point(named *types.Named) {
	for f := range named.Methods() {
		if m := l.used[named].methods[f.Name()]; m != nil {
			m.code.Store(new(l.interp.FindMethod(m.signature, f)))
		}
	}
}
