//go:build !go1.28 && !nolive

package machine

import (
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/goplus/ixgo"
)

// A task is one cell's run, with the goroutines that it starts.
type task struct {
	interp          *ixgo.Interp
	variables       *variableUse
	panickedLate    func(Outcome)
	oneTrialAtATime bool

	stopped chan struct{} // closed when its goroutines are to halt
	idle    chan struct{} // closed when, after that, they all have

	mu         sync.Mutex
	goroutines int
	cause      *failure // why it was stopped
	ended      bool     // its cell has had its outcome
}

// A goroutine is the machine's record of one that runs interpreted code. Only that goroutine uses it.
type goroutine struct {
	task    *task
	origin  string // the place of its go statement
	isMain  bool
	exiting bool
	nested  int    // calls that have reported their start and not their end
	trace   string // of the panic that is on its way up, or the place of a wait that has been stopped
	onExit  func() // of one that is not under guard
}

var (
	current    atomic.Pointer[task] // the last to start. It owns the goroutines that compiled code starts
	goroutines sync.Map             // from a goroutine's id to its *goroutine
	busyTasks  sync.Map             // has each *task that has goroutines
	// stopping counts the stopped tasks that still have goroutines. While it is 0, a check costs one load.
	stopping atomic.Int32
)

// grace is how long a stopped cell's goroutines get to halt. One that is deep in
// compiled code is left to halt when it comes back.
const grace = 2 * time.Second

func newTask(interp *ixgo.Interp, variables *variableUse, panickedLate func(Outcome)) *task {
	return &task{interp: interp, variables: variables, panickedLate: panickedLate, stopped: make(chan struct{}), idle: make(chan struct{})}
}

// self returns the calling goroutine's record, or a blank one if it has none.
func self() *goroutine {
	if g, ok := goroutines.Load(ixgo.GoroutineID()); ok {
		return g.(*goroutine)
	}
	return &goroutine{task: current.Load()}
}

func (t *task) run(interrupt <-chan struct{}, memoryLimit uint64) Outcome {
	current.Store(t)
	finished := make(chan struct{})
	t.add()
	go func() {
		defer close(finished)
		t.guard(&goroutine{isMain: true}, t.main)
	}()
	watch(t, memoryLimit)
	toHalt := []*task{t}
	select {
	case <-finished:
	case <-t.stopped:
	case <-interrupt:
		toHalt = append(toHalt, stopAll(failure{Outcome: Outcome{Ending: Interrupted}})...)
	}
	if t.isStopped() {
		awaitIdle(toHalt)
	}
	if t.interp.MainPkg().Prog.ImportedPackage(practicePath) != nil {
		stopStrays()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ended = true; t.cause == nil {
		return Outcome{}
	}
	return t.cause.outcome()
}

func (t *task) main() {
	_, err := t.interp.RunFunc("init")
	if err == nil {
		t.variables.initialised()
		_, err = t.interp.RunFunc("main")
	}
	if err != nil {
		self().panicked(err)
	}
}

// add counts a goroutine that is about to call guard.
func (t *task) add() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.goroutines++; t.goroutines == 1 {
		busyTasks.Store(t, true)
		if t.cause != nil {
			stopping.Add(1)
		}
	}
}

func (t *task) remove() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.goroutines--; t.goroutines > 0 {
		return
	}
	busyTasks.Delete(t)
	if t.cause != nil {
		stopping.Add(-1)
		select {
		case <-t.idle:
		default:
			close(t.idle)
		}
	}
}

// guard calls f as the whole of a goroutine. A panic there stops the task, and not the process.
func (t *task) guard(g *goroutine, f func()) {
	g.task = t
	id := ixgo.GoroutineID()
	goroutines.Store(id, g)
	defer t.remove()
	defer goroutines.Delete(id)
	defer func() {
		if p := recover(); p != nil {
			g.panicked(p)
		}
	}()
	if !t.isStopped() {
		f()
	}
}

// stop tells the task's goroutines to halt. The first cause stands.
func (t *task) stop(cause failure) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.cause != nil {
		return
	}
	if t.cause = &cause; t.goroutines > 0 {
		stopping.Add(1)
	} else {
		close(t.idle)
	}
	close(t.stopped)
	if t.ended && cause.Ending == Panic && t.goroutines > 0 {
		go t.panickedLate(cause.outcome())
	}
}

// stopAll stops the tasks that are running, and returns them.
func stopAll(cause failure) (stopped []*task) {
	for key := range busyTasks.Range {
		if t := key.(*task); !t.isStopped() {
			t.stop(cause)
			stopped = append(stopped, t)
		}
	}
	return stopped
}

func awaitIdle(stopped []*task) {
	deadline := time.After(grace)
	for _, t := range stopped {
		select {
		case <-t.idle:
		case <-deadline:
			return
		}
	}
}

func (t *task) isStopped() bool {
	select {
	case <-t.stopped:
		return true
	default:
		return false
	}
}

// haltIfStopped ends the calling goroutine if its task has been stopped. frame is where it is, or nil.
// Goexit does that where a panic would not: neither the cell nor package fmt can recover from it.
func haltIfStopped(frame *ixgo.Frame) {
	g := self()
	if !g.task.isStopped() {
		return
	}
	if !g.exiting && frame != nil {
		g.task.locate(g, frame)
		forgetCallees(frame)
	}
	g.exit()
}

func (g *goroutine) exit() {
	if g.exiting = true; g.onExit != nil {
		goroutines.Delete(ixgo.GoroutineID())
		g.onExit()
	}
	runtime.Goexit()
}
