//go:build !go1.28 && !nolive

package machine

import (
	"reflect"

	"github.com/goplus/ixgo"
)

// maxNested limits the depth of calls that report their end. Unwinding them takes ixgo time that grows as the square of it.
const (
	maxNested = 2000
	tooNested = "calls that use defer are nested more than 2,000 deep; if the function does return, take its defer out, or use the compiled kernel"
)

// registerAddedCalls supplies the functions that package program adds calls to.
func registerAddedCalls() {
	functions := map[string]reflect.Value{
		"dotcross_keep": reflect.ValueOf(func(name string, address any) {
			self().task.variables.keep(name, reflect.ValueOf(address))
		}),
		"dotcross_print":     reflect.ValueOf(func(values ...any) { printToStderr(values, "", "") }),
		"dotcross_println":   reflect.ValueOf(func(values ...any) { printToStderr(values, " ", "\n") }),
		"dotcross_stopped":   reflect.ValueOf(func() <-chan struct{} { return self().task.stopped }),
		"dotcross_waitsAt":   reflect.ValueOf(func(place string) { self().trace = "main()\n\t" + place + "\n" }),
		"dotcross_guarded":   reflect.ValueOf(guarded),
		"dotcross_recovered": reflect.ValueOf(asGoWordsIt),
	}
	frequent := map[string]ixgo.DirectCallAdapter{
		"dotcross_tick": tick, "dotcross_enter": enter, "dotcross_left": left, "dotcross_is": hasType, "dotcross_fit": fit,
		"dotcross_min": func(c ixgo.DirectCallContext) {
			c.SetResult(min(ixgo.DirectCallArg[float64](c, 0), ixgo.DirectCallArg[float64](c, 1)))
		},
		"dotcross_max": func(c ixgo.DirectCallContext) {
			c.SetResult(max(ixgo.DirectCallArg[float64](c, 0), ixgo.DirectCallArg[float64](c, 1)))
		},
	}
	for name := range frequent {
		functions[name] = reflect.ValueOf(func() {}) // ixgo wants a value for a function that it calls directly
	}
	ixgo.RegisterPackage(&ixgo.Package{Name: "main", Path: "main", Funcs: functions})
	ixgo.RegisterDirectCalls("main", frequent)
}

// tick is called at the start of every function and every turn of a loop.
func tick(call ixgo.DirectCallContext) {
	takeTurns()
	if stopping.Load() != 0 {
		haltAt(call)
	}
}

//go:noinline
func haltAt(call ixgo.DirectCallContext) { haltIfStopped(frameOf(call)) }

// enter starts a function that will call left as it ends.
func enter(call ixgo.DirectCallContext) {
	tick(call)
	g := self()
	if g.trace, g.nested = "", g.nested+1; g.nested > maxNested {
		g.task.stop(fatal(tooNested, func(other *goroutine, _ string) bool { return other == g }))
		haltAt(call)
	}
}

// left notes the trace of a panic as it passes the innermost of the functions that call it.
func left(call ixgo.DirectCallContext) {
	g := self()
	if g.nested--; g.task.isStopped() {
		panic("the cell was stopped") // in place of the nil that ixgo would panic with, which an exercise would show
	}
	frame := frameOf(call)
	switch panicking, recovered := panicIn(frame); {
	case recovered:
		g.trace = ""
	case panicking && g.trace == "":
		g.trace = traceOf(frame)
	}
}

// guarded returns a function like f, for a go statement at a place to call.
func guarded(place string, f any) any {
	t, function := self().task, reflect.ValueOf(f)
	t.add()
	return reflect.MakeFunc(function.Type(), func(args []reflect.Value) (results []reflect.Value) {
		t.guard(&goroutine{origin: place}, func() {
			if function.Type().IsVariadic() {
				function.CallSlice(args)
			} else {
				function.Call(args)
			}
		})
		for result := range function.Type().Outs() {
			results = append(results, reflect.Zero(result))
		}
		return results
	}).Interface()
}
