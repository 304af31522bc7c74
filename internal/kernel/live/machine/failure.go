//go:build !go1.28 && !nolive

package machine

import (
	"fmt"
	"reflect"
	"runtime"
	"strings"

	"github.com/goplus/ixgo"
)

// A failure is why a task was stopped.
type failure struct {
	Outcome
	message string // of a Panic
	trace   string
	// A failure that is seen from outside gets its trace from the goroutines as they halt.
	traceFrom func(g *goroutine, trace string) bool
}

func (f failure) outcome() Outcome {
	if f.Ending == Panic {
		f.Report = f.message + "\n\ngoroutine 1 [running]:\n" + f.trace
	}
	return f.Outcome
}

func fatal(message string, traceFrom func(g *goroutine, trace string) bool) failure {
	return failure{Outcome: Outcome{Ending: Panic}, message: "fatal error: " + message, traceFrom: traceFrom}
}

func fromMain(g *goroutine, _ string) bool { return g.isMain }

// overflow is the failure of an endless recursion, which is in the goroutine with the longest trace.
func overflow() failure {
	longest := 0
	return fatal("stack overflow", func(_ *goroutine, trace string) bool {
		longest = max(longest, len(trace))
		return len(trace) == longest
	})
}

// locate offers the task's failure the place at which a goroutine halts.
func (t *task) locate(g *goroutine, frame *ixgo.Frame) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cause.traceFrom == nil {
		return
	}
	if trace := g.trace + traceOf(frame); t.cause.traceFrom(g, trace) {
		t.cause.trace = trace + g.originLines()
	}
}

// panicked stops the goroutine's task with a panic that nothing recovered.
func (g *goroutine) panicked(value any) {
	if g.exiting {
		return // ixgo turns a Goexit into a panic as it passes a deferred call
	}
	trace := g.trace
	for {
		if p, ok := value.(ixgo.PanicError); ok {
			value, trace = p.Value, string(p.Stack())+trace
		} else if p, ok := value.(ixgo.FatalError); ok {
			value, trace = p.Value, trace+string(p.Stack())
		} else {
			break
		}
	}
	var lines strings.Builder
	for line := range strings.Lines(trace) {
		if !strings.HasPrefix(line, "goroutine ") {
			lines.WriteString(line)
		}
	}
	g.task.stop(failure{Outcome: Outcome{Ending: Panic}, message: "panic: " + panicText(asGoWordsIt(value)), trace: lines.String() + g.originLines()})
}

func (g *goroutine) originLines() string {
	if g.origin == "" {
		return ""
	}
	return "created by main\n\t" + g.origin + "\n"
}

// panicText words a panic's value as the Go runtime does.
func panicText(value any) string {
	v := reflect.ValueOf(value)
	switch value.(type) {
	case nil:
		return new(runtime.PanicNilError).Error()
	case error, fmt.Stringer, string:
		return strings.ReplaceAll(fmt.Sprint(value), "\n", "\n\t")
	}
	switch {
	case v.Kind() == reflect.String:
		return fmt.Sprintf("%T(%q)", value, value)
	case v.Kind() > reflect.Complex128:
		return fmt.Sprintf("(%T) %+v", value, value)
	case v.Type().PkgPath() != "":
		return fmt.Sprintf("%T(%s)", value, printed(v))
	}
	return printed(v)
}

const nilPointer = ixgo.RuntimeError("invalid memory address or nil pointer dereference")

// rewordings gives Go's run-time error for what ixgo, or its use of reflect, says instead.
var rewordings = map[string]error{
	"reflect.Value.Call: call of nil function":    nilPointer,
	"runtime error: " + nilPointer.Error():        nilPointer,
	"reflect.MakeSlice: len > cap":                ixgo.RuntimeError("makeslice: cap out of range"),
	"runtime error: makechan: size out of range":  ixgo.PlainError("makechan: size out of range"),
	"yield function called after range loop exit": ixgo.RuntimeError("range function continued iteration after function for loop body returned false"),
}

// asGoWordsIt returns the value that a panic would have in a compiled program.
func asGoWordsIt(value any) any {
	text, _ := value.(string)
	switch value := value.(type) {
	case *reflect.ValueError:
		if value.Kind == reflect.Invalid && strings.HasPrefix(value.Method, "reflect.Value.Set") {
			return nilPointer
		}
	case ixgo.RuntimeError:
		if text = value.Error(); strings.HasPrefix(string(value), "interface conversion: ") {
			return ixgo.PlainError(value)
		}
	}
	if reworded := rewordings[text]; reworded != nil {
		return reworded
	}
	return value
}
