//go:build !go1.28 && !nolive

package machine

import (
	"maps"
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"
	"weak"

	"github.com/goplus/ixgo"
	"golang.org/x/tools/go/ssa"
)

// methodSets is an interpreter's list of the types that were made at run time, with the methods of each that it has compiled.
type methodSets = map[reflect.Type]map[string]*ssa.Function

// A typeRoll tells every interpreter of the types that the others have made. One that calls a method
// of a type which is not on its list takes the type to be compiled, and jumps to code that is not there.
type typeRoll struct {
	all     methodSets // with no methods, which sends a call to the type's newest code. It is never changed, only replaced
	interps []weak.Pointer[ixgo.Interp]
}

var methodSetsField = fieldOf[ixgo.Interp]("msets")

func methodSetsOf(interp *ixgo.Interp) unsafe.Pointer {
	return unsafe.Add(unsafe.Pointer(interp), methodSetsField.Offset)
}

// add enrols an interpreter that has not run yet.
func (roll *typeRoll) add(interp *ixgo.Interp) {
	own, all := *(*methodSets)(methodSetsOf(interp)), methodSets{}
	maps.Copy(all, roll.all)
	for t := range own {
		if t.NumMethod() > 0 {
			all[t] = nil
		}
	}
	for t := range all {
		if own[t] == nil {
			own[t] = nil
		}
	}
	roll.all = all
	roll.interps = slices.DeleteFunc(roll.interps, func(earlier weak.Pointer[ixgo.Interp]) bool {
		alive := earlier.Value()
		if alive != nil { // and it may be running
			atomic.StorePointer((*unsafe.Pointer)(methodSetsOf(alive)), reflect.ValueOf(all).UnsafePointer())
		}
		return alive == nil
	})
	roll.interps = append(roll.interps, weak.Make(interp))
}
