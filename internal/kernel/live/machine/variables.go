//go:build !go1.28 && !nolive

package machine

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"
	"weak"

	"github.com/goplus/ixgo"

	"example.com/dotcross/internal/kernel/live/program"
)

// A variable is a name's storage, and the boxes through which programs reach it.
// Programs may have different versions of its type, but all have the same layout.
type variable struct {
	typeKey    string
	address    reflect.Value
	boxes      []weak.Pointer[unsafe.Pointer]
	generation int // of the program that gave it its storage
}

// A variableTable holds the kept variables, by name.
type variableTable map[string]*variable

func (table variableTable) keepOnly(names []string) {
	maps.DeleteFunc(table, func(name string, _ *variable) bool { return !slices.Contains(names, name) })
}

// moveTo gives the variable new storage, in every program that is still in use.
func (v *variable) moveTo(address reflect.Value, generation int) {
	v.address, v.generation = address, generation
	v.boxes = slices.DeleteFunc(v.boxes, func(box weak.Pointer[unsafe.Pointer]) bool {
		at := box.Value()
		if at != nil {
			atomic.StorePointer(at, address.UnsafePointer())
		}
		return at == nil
	})
}

// A variableUse is the variables of one program.
type variableUse struct {
	generation int
	declared   variableTable               // those that it declares. The new ones are kept only if it succeeds
	filled     map[*variable]reflect.Value // the boxes that its own initialisation fills
}

// bind fills a program's boxes. Declaring a name again with the same type moves the same variable.
func (table variableTable) bind(interp *ixgo.Interp, p program.Program, generation int) (*variableUse, error) {
	use := &variableUse{generation: generation, declared: variableTable{}, filled: map[*variable]reflect.Value{}}
	for _, wanted := range p.Variables {
		global, _ := interp.GetVarAddr(wanted.Box)
		box := reflect.ValueOf(global)
		v := table[wanted.Name]
		if v == nil || v.typeKey != wanted.TypeKey {
			if wanted.Origin == program.Earlier {
				return nil, fmt.Errorf("the value of %s is missing", wanted.Name)
			}
			v = &variable{typeKey: wanted.TypeKey, generation: generation}
		}
		if wanted.Origin == program.Declaration {
			use.filled[v] = box
		} else {
			if !v.address.IsValid() { // a function may use it before its statement has run
				v.address = reflect.New(box.Type().Elem().Elem())
			}
			*(*unsafe.Pointer)(box.UnsafePointer()) = v.address.UnsafePointer()
		}
		if wanted.Origin != program.Earlier {
			use.declared[wanted.Name] = v
		}
		v.boxes = append(v.boxes, weak.Make((*unsafe.Pointer)(box.UnsafePointer())))
	}
	return use, nil
}

// initialised shares the variables that the program declared before its statements.
func (use *variableUse) initialised() {
	for v, box := range use.filled {
		v.moveTo(reflect.ValueOf(box.Elem().Interface()), use.generation)
	}
}

// keep shares a variable that a statement has just declared.
func (use *variableUse) keep(name string, address reflect.Value) {
	use.declared[name].moveTo(address, use.generation)
}

func (use *variableUse) commit(table variableTable) {
	for name, v := range use.declared {
		if v.address.IsValid() {
			table[name] = v
		}
	}
}
