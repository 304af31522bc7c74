//go:build !go1.28 && !nolive

// Package live is the kernel's engine that keeps values from cell to cell, and needs no Go.
//
// The engine type-checks each cell (package program) against stubs of the compiled packages
// (bindings), and has it interpreted (machine) in a second process, the worker. If that dies,
// the values go with it; the functions and types are here, and the next cell gets a new worker.
// In a browser the two share one program: see browser.go.
package live

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/machine"
	"example.com/dotcross/internal/kernel/live/program"
)

// An engine is a [kernel.Engine] for one session.
type engine struct {
	library *bindings.Library
	host    host
	worker  runner // nil if none is running
	holder  int    // counts the workers that have ended

	localTo map[string]int // for each name that was local to a cell, that cell's id
}

// A host is what the engine runs on: a computer, or a browser.
type host interface {
	startWorker() (runner, error)
	// command carries out a command that starts a process. The error may be [kernel.ErrUnknownCommand].
	command(ctx context.Context, e *kernel.Execution, c cell.Command, args []string) error
	close() error
}

// A runner is a [worker], as the engine uses it.
type runner interface {
	run(ctx context.Context, e *kernel.Execution, request machine.Request, late func(machine.Outcome)) (machine.Outcome, error)
	hasEnded() bool
	stop()
}

func newSession(h host, dir string) (*kernel.Session, error) {
	worker, err := h.startWorker()
	if err != nil {
		return nil, errors.Join(err, h.close())
	}
	return kernel.NewSession(&engine{library: bindings.NewLibrary(), host: h, worker: worker, localTo: map[string]int{}}, dir), nil
}

// Check returns why this program has no live engine, or nil if it has one.
func Check() error { return nil }

func (en *engine) Info() kernel.EngineInfo {
	return kernel.EngineInfo{GoVersion: strings.Fields(runtime.Version())[0], Help: help, Packages: en.library}
}

// Setenv has nothing to do, since each cell takes the whole environment to the worker.
func (en *engine) Setenv(string, string) {}

func (en *engine) Close() error {
	en.stopWorker()
	return en.host.close()
}

func (en *engine) stopWorker() {
	if en.worker != nil {
		en.worker.stop()
		en.worker = nil
		en.holder++
	}
}

// A cellRun is the engine's work on one cell.
type cellRun struct {
	*engine
	*kernel.Execution
}

func (en *engine) Run(ctx context.Context, execution *kernel.Execution, c *cell.Cell) error {
	e := cellRun{en, execution}
	if err := e.RefuseEmbed(c); err != nil {
		return err
	}
	if err := e.checkImports(c.Decls); err != nil {
		return err
	}
	e.noticeEndedWorker()
	result, faults := program.Build(e.library, program.Cell{Cell: c, ID: e.ID, Memory: e.Memory, Exec: e.Exec, HasArgs: len(e.Args) > 0, Holder: e.holder})
	if faults != nil {
		return e.compileError(c, faults)
	}
	if err := e.run(ctx, result.Program); err != nil {
		return err
	}
	e.Memory = result.Memory
	for _, name := range result.Locals {
		e.localTo[name] = e.ID
	}
	for _, name := range result.NotKept {
		e.Print(kernel.Stderr, e.Word("live.not-kept", name)+"\n")
	}
	for _, old := range result.Outdated {
		e.Print(kernel.Stderr, e.Word("live.outdated", old.Variable, old.Changed, strconv.Itoa(e.Count(old.MadeIn)))+"\n")
	}
	return nil
}

func (e cellRun) run(ctx context.Context, p program.Program) (err error) {
	if e.worker == nil {
		if e.worker, err = e.host.startWorker(); err != nil {
			return err
		}
	}
	request := machine.Request{Program: p, Kept: e.keptNames(), Args: e.Args, Dir: e.Dir(), Env: e.Environ()}
	outcome, err := e.worker.run(ctx, e.Execution, request, e.panickedLate)
	if ended, ok := errors.AsType[*workerEnded](err); ok {
		return e.lose(ended)
	}
	if err != nil {
		return err
	}
	return e.failure(outcome)
}

// keptNames returns the variables whose values the worker has. One that this cell forgets comes back if the cell fails.
func (e cellRun) keptNames() (names []string) {
	for _, d := range slices.Concat(e.Remembered(), e.Memory) {
		if d.Kept != nil && d.Kept.Holder == e.holder {
			names = append(names, d.Names()...)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
