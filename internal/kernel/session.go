// Package kernel runs notebook cells. A [Session] holds a notebook's state,
// carries out the common commands, limits output and words errors. Its [Engine]
// runs the Go code; packages live and compiled each have one.
//
// A Session knows nothing of Jupyter; package jupyter puts one on the wire.
package kernel

import (
	"context"
	"errors"
	"sync"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
)

// A Cell is one piece of code to execute.
type Cell struct {
	Code  string
	Count int // the number that the notebook shows beside it

	// Input asks the user for a line. If it is nil or returns an error,
	// the cell's standard input is at its end.
	Input func(context.Context) (string, error)
}

// A Session is the state of one notebook. It does one thing at a time; calls
// from other goroutines wait their turn.
type Session struct {
	mu        sync.Mutex
	engine    Engine
	info      EngineInfo
	assistant *complete.Assistant

	cells  []Cell      // all that were executed; an index here is a cell's id
	memory cell.Memory // the remembered declarations
	dir    string
	env    []string // what %env has set
}

// NewSession starts a session whose cells run on engine in dir, an absolute path.
func NewSession(engine Engine, dir string) *Session {
	info := engine.Info()
	return &Session{engine: engine, info: info, assistant: complete.New(info.Packages), dir: dir}
}

// GoVersion returns the version of Go that runs the cells, such as "go1.26.0".
func (s *Session) GoVersion() string { return s.info.GoVersion }

// Close closes the session's engine. Cancel any Execute first.
func (s *Session) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.engine.Close()
}

// Execute runs a cell, and passes its output to emit, one piece at a time.
// Cancelling ctx interrupts it. If the cell fails, the error is an [*Error],
// and the remembered declarations are as they were.
func (s *Session) Execute(ctx context.Context, c Cell, emit func(Output)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := &Execution{ID: len(s.cells), Input: c.Input, Memory: s.memory, session: s, out: &outputs{emit: emit}}
	s.cells = append(s.cells, Cell{Code: c.Code, Count: c.Count})
	defer e.out.flush()

	err := e.execute(ctx, c.Code)
	if err == nil {
		s.memory = e.Memory
		return nil
	}
	if ctx.Err() != nil {
		return s.Interrupted()
	}
	if failure := new(Error); errors.As(err, &failure) {
		return failure
	}
	return NewError("Error", err.Error())
}
