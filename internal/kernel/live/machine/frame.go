//go:build !go1.28 && !nolive

package machine

import (
	"fmt"
	"reflect"
	"strings"
	"unsafe"

	"github.com/goplus/ixgo"
)

// What ixgo does not offer is read from private fields. If a new version renames one, every test of the program fails at its start.

func fieldOf[T any](name string) reflect.StructField {
	field, ok := reflect.TypeFor[T]().FieldByName(name)
	if !ok {
		panic(fmt.Sprintf("ixgo's %s has no field %s", reflect.TypeFor[T](), name))
	}
	return field
}

var (
	frameField  = fieldOf[ixgo.DirectCallContext]("frame")
	callerField = fieldOf[ixgo.Frame]("caller")
	calleeField = fieldOf[ixgo.Frame]("callee")
	panicField  = fieldOf[ixgo.Frame]("_panic")
)

// frameOf returns the frame that makes a direct call.
func frameOf(call ixgo.DirectCallContext) *ixgo.Frame {
	return *(**ixgo.Frame)(unsafe.Add(unsafe.Pointer(&call), frameField.Offset))
}

func callerOf(frame *ixgo.Frame) **ixgo.Frame {
	return (**ixgo.Frame)(unsafe.Add(unsafe.Pointer(frame), callerField.Offset))
}

// forgetCallees cuts the links from a frame's callers back down to it. A caller with a deferred
// call would follow them as the goroutine ends, in time that grows as the square of their number.
func forgetCallees(frame *ixgo.Frame) {
	for ; frame != nil; frame = *callerOf(frame) {
		*(**ixgo.Frame)(unsafe.Add(unsafe.Pointer(frame), calleeField.Offset)) = nil
	}
}

// panicIn reports whether a deferred call is being made because of a panic, and whether that has been recovered.
func panicIn(deferred *ixgo.Frame) (panicking, recovered bool) {
	p := reflect.ValueOf(*callerOf(deferred)).Elem().FieldByIndex(panicField.Index)
	return !p.IsNil(), !p.IsNil() && p.Elem().FieldByName("recovered").Bool()
}

// traceOf lists the calls that led to a frame of the calling goroutine, as the Go runtime does.
// Of a deep recursion it lists the two ends, since ixgo would take seconds over the middle.
func traceOf(frame *ixgo.Frame) string {
	const end = 24
	var chain []*ixgo.Frame
	for f := frame; f != nil; f = *callerOf(f) {
		chain = append(chain, f)
	}
	if len(chain) > 2*end {
		*callerOf(chain[end]) = chain[len(chain)-end]
		defer func() { *callerOf(chain[end]) = chain[end+1] }()
	}
	var lines strings.Builder
	for _, call := range frame.CallerFrames() {
		fmt.Fprintf(&lines, "%s()\n\t%s:%d\n", call.Function, call.File, call.Line)
	}
	return lines.String()
}
