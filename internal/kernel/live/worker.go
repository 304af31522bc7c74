//go:build !go1.28 && !nolive

package live

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync"
	"time"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/live/machine"
	"example.com/dotcross/internal/kernel/relay"
)

// A worker is the process in which cells run, and which holds their values.
type worker struct {
	kill func()

	// What it writes waits here for a running cell, so a goroutine that prints between cells is held until the next.
	events chan event
	ended  chan struct{} // closed after its last event
	exit   error

	mu     sync.Mutex
	orders io.Writer
}

// An event is one piece of a worker's output.
type event struct {
	stdout, stderr string
	frame          *frame.Frame
	err            error
}

// A workerEnded is the failure of a cell whose worker did not outlive it.
type workerEnded struct{ crash, exit string }

func (e *workerEnded) Error() string { return e.exit }

// newWorker returns the engine's end of a worker, and the writers for its two streams. ctx ends when it is killed.
func newWorker(ctx context.Context, kill func(), token string, orders io.Writer) (w *worker, stdout io.Writer, stderr *frame.Scanner) {
	w = &worker{kill: kill, events: make(chan event, 16), ended: make(chan struct{}), orders: orders}
	emit := func(e event) {
		select {
		case w.events <- e:
		case <-ctx.Done():
		}
	}
	stdout = &frame.Scanner{Token: token, Text: func(text string) { emit(event{stdout: text}) }, Frame: func(f frame.Frame) { emit(event{frame: &f}) }}
	stderr = &frame.Scanner{Token: token, Text: func(text string) { emit(event{stderr: text}) }, Frame: func(frame.Frame) {}}
	return w, relay.OnError(stdout, func(err error) { emit(event{err: err}) }), stderr
}

// send gives an order. If that fails the worker has ended, which run sees for itself.
func (w *worker) send(o order) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_ = json.NewEncoder(w.orders).Encode(o)
}

// Write sends a line that the user typed.
func (w *worker) Write(line []byte) (int, error) {
	w.send(order{Line: string(line)})
	return len(line), nil
}

func (w *worker) stop() {
	w.kill()
	<-w.ended
}

func (w *worker) hasEnded() bool {
	select {
	case <-w.ended:
		return true
	default:
		return false
	}
}

// run runs a cell, and passes on its output. If the worker ends first, the error is a *workerEnded.
func (w *worker) run(ctx context.Context, e *kernel.Execution, request machine.Request, late func(machine.Outcome)) (machine.Outcome, error) {
	out := relay.New(e)
	inputCtx, endInput := context.WithCancel(context.WithoutCancel(ctx))
	var asking sync.WaitGroup
	defer asking.Wait()
	defer endInput()
	asking.Go(func() {
		w.send(order{Run: &request}) // a large one may wait for output to be read
		stop := context.AfterFunc(ctx, func() { w.send(order{Interrupt: true}) })
		if e.Input != nil {
			out.Answer(inputCtx, w)
		}
		w.send(order{EndInput: true})
		<-inputCtx.Done()
		stop()
	})

	interrupted := ctx.Done()
	var deadline <-chan time.Time
	for {
		var next event
		select {
		case next = <-w.events:
		case <-interrupted:
			interrupted, deadline = nil, time.After(patience)
			continue
		case <-deadline:
			w.stop()
			continue
		case <-w.ended:
			if len(w.events) > 0 {
				continue
			}
			return machine.Outcome{}, &workerEnded{out.Crash(), cmp.Or(w.exit, errors.New("exit status 0")).Error()}
		}
		switch {
		case next.err != nil:
			w.stop()
			return machine.Outcome{}, &workerEnded{exit: next.err.Error()}
		case next.frame == nil:
			out.Stdout(next.stdout)
			out.Stderr(next.stderr)
		case next.frame.Kind != frame.Report:
			out.Frame(*next.frame)
		default:
			var r report
			if err := json.Unmarshal([]byte(next.frame.Data[frame.Plain]), &r); err != nil || !r.Late {
				e.Print(kernel.Stderr, out.Crash()) // it was only text
				return r.Outcome, err
			}
			late(r.Outcome)
		}
	}
}
