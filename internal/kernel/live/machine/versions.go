//go:build !go1.28 && !nolive

package machine

import (
	"reflect"
	"sync"

	"github.com/goplus/ixgo"
)

// layouts holds the layout key of each reflect type that was made for a named type.
// A type that gains a method gets a new reflect type with the same key: another version.
var layouts sync.Map

// areVersions reports whether two types are the same but for the versions of the named types in them.
func areVersions(a, b reflect.Type) bool {
	if a == b || a == nil || a.Kind() != b.Kind() || a.String() != b.String() {
		return a == b
	}
	if a.Name() != "" {
		first, ok := layouts.Load(a)
		second, _ := layouts.Load(b)
		return ok && first == second
	}
	switch a.Kind() {
	case reflect.Map:
		return areVersions(a.Key(), b.Key()) && areVersions(a.Elem(), b.Elem())
	case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Chan:
		return areVersions(a.Elem(), b.Elem())
	}
	return false
}

// assertion returns the value and the type that a direct call asks about.
func assertion(call ixgo.DirectCallContext) (any, reflect.Type) {
	return ixgo.DirectCallArg[any](call, 0), reflect.TypeOf(ixgo.DirectCallArg[any](call, 1)).Elem()
}

// hasType reports whether a value has the type that a pointer points to, as a type assertion asks.
func hasType(call ixgo.DirectCallContext) {
	value, wanted := assertion(call)
	has := reflect.TypeOf(value)
	call.SetResult(areVersions(has, wanted) || has != nil && wanted.Kind() == reflect.Interface && has.Implements(wanted))
}

// fit gives a value the version of its type that an assertion wants.
func fit(call ixgo.DirectCallContext) {
	value, wanted := assertion(call)
	if has := reflect.TypeOf(value); has != wanted && areVersions(has, wanted) {
		value = reflect.NewAt(wanted, addressable(reflect.ValueOf(value)).Addr().UnsafePointer()).Elem().Interface()
	}
	call.SetResult(value)
}
