//go:build !go1.28 && !nolive && js

package machine

import (
	"os"
	"runtime"
	"runtime/metrics"
	"strings"
	"syscall/js"
	"time"

	_ "github.com/goplus/reflectx/icall/icall4096" // entry points for methods: fewer than elsewhere, since each is downloaded
)

// WebAssembly never gives memory back, and a phone has little.
const (
	maxStack           = 32 << 20
	defaultMemoryLimit = 1 << 30
)

// limitMemory leaves the work to collectAbove. In WebAssembly, the runtime can hang for good as it nears a limit of its own.
func limitMemory(uint64) {}

// collectAbove collects garbage once the heap is well past the limit, to learn how much of it is live.
func collectAbove(limit uint64) {
	samples := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/gc/heap/live:bytes"}}
	if metrics.Read(samples); samples[0].Value.Uint64() > max(limit, samples[1].Value.Uint64())+limit/8 {
		runtime.GC()
	}
}

// In WebAssembly nothing pre-empts a goroutine, and the browser gets no turn until all of them wait.
// There is one thread, so turns needs no lock.
const (
	timeSlice = 20 * time.Millisecond // between the browser's turns, in which a stop can arrive
	maxStride = 32                    // ticks between looks at the clock
	// A switch of goroutines also empties the browser's own stack, which is too small for a deep recursion.
	switchTicks = 128
)

var turns struct {
	countdown, stride int
	sinceSwitch       int
	lastLook          time.Duration
	sliceEnd          time.Duration
	resumed           chan struct{} // while it is the browser's turn: closed at its end
}

var programStart = time.Now()

// askForTurn has the browser run what is waiting, and then end its turn. A timer would be held back for 4 ms or more.
var askForTurn = func() func() {
	channel := js.Global().Get("MessageChannel").New()
	channel.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		close(turns.resumed)
		turns.resumed, turns.sliceEnd = nil, time.Since(programStart)+timeSlice
		return nil
	}))
	port := channel.Get("port2")
	return func() { port.Call("postMessage", nil) }
}()

// takeTurns lets other goroutines and the browser run, now and then.
func takeTurns() {
	if turns.countdown--; turns.countdown <= 0 {
		checkClock()
	}
}

// checkClock gives the browser its turn if that is due. The slower the ticks, the sooner it is called again.
func checkClock() {
	now := time.Since(programStart)
	turns.sinceSwitch += turns.stride
	slow := now-turns.lastLook > 2*time.Millisecond
	if turns.stride = min(2*turns.stride+1, maxStride); slow {
		turns.stride = 1
	}
	turns.countdown, turns.lastLook = turns.stride, now
	if slow || turns.sinceSwitch >= switchTicks {
		turns.sinceSwitch = 0
		runtime.Gosched()
	}
	if now >= turns.sliceEnd {
		awaitBrowser()
	}
}

//go:noinline
func awaitBrowser() {
	if turns.resumed == nil {
		turns.resumed = make(chan struct{})
		askForTurn()
	}
	<-turns.resumed
}

// waitsForHost reports whether the browser is going to wake the goroutine. The engine's own readers do not count.
func (g goroutineState) waitsForHost() bool {
	return strings.Contains(g.calls, "/machine.awaitBrowser(") ||
		strings.Contains(g.calls, "syscall.fsCall(") && !strings.Contains(g.calls, "/live.pump(")
}

var hostFunctions = map[string]any{
	// The browser must answer a chdir at once, so it is first made to fetch what it needs.
	"os.Chdir": func(dir string) error {
		_, _ = os.Stat(dir) // Chdir has the error
		return os.Chdir(dir)
	},
}
