// Package kernel runs notebook cells. It compiles each cell, together with the
// declarations that earlier ones left, and runs it as a process.
//
// A [Session] knows nothing of Jupyter; package jupyter puts one on the wire.
package kernel

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"example.com/dotcross/internal/kernel/build"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/complete"
	"example.com/dotcross/internal/kernel/kit"
	"example.com/dotcross/internal/kernel/proc"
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
	kitDir    string
	yard      *proc.Yard
	builder   *build.Builder
	assistant *complete.Assistant
	token     string // marks frames in a cell's output

	cells  []Cell         // all that were executed; an index here is a cell's id
	memory cell.Memory    // the remembered declarations
	gone   map[string]int // for each name that was local to a cell, that cell's id

	dir     string
	env     []string
	goFlags []string
	autoGet bool
}

// NewSession starts a session whose cells run in workDir. They use the kit of
// the checkout that encloses workDir, or else the one in source.
func NewSession(ctx context.Context, source fs.FS, workDir string) (*Session, error) {
	dir, err := filepath.Abs(workDir)
	if err != nil {
		return nil, err
	}
	s := &Session{dir: dir, token: rand.Text(), gone: map[string]int{}, autoGet: true}
	if s.kitDir, err = kit.Locate(source, dir); err != nil {
		return nil, err
	}
	if s.yard, err = proc.NewYard(); err != nil {
		return nil, fmt.Errorf("making the kernel's temporary folder: %w", err)
	}
	if s.builder, err = build.New(ctx, s.yard, s.kitDir); err != nil {
		return nil, errors.Join(err, s.yard.Close())
	}
	s.assistant = complete.New(s.builder)
	return s, nil
}

// GoVersion returns the version of the toolchain that builds the cells, such as "go1.26.0".
func (s *Session) GoVersion() string { return s.builder.GoVersion() }

// Close removes the session's temporary files. Cancel any Execute first.
func (s *Session) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.yard.Close()
}

// Warm downloads and compiles all of the kit, so that no cell has to. progress
// gets each download and the path of each package, and nothing if all is ready.
func (s *Session) Warm(ctx context.Context, progress func(step string)) error {
	paths, err := kit.Packages(s.kitDir)
	if err == nil {
		_, err = s.builder.Load(ctx, append(paths, cell.SupportPath, "runtime/debug", "flag"), progress)
	}
	return err
}

// Execute runs a cell, and passes its output to emit, one piece at a time.
// Cancelling ctx interrupts it. If the cell fails, the error is an [*Error],
// and the remembered declarations are as they were.
func (s *Session) Execute(ctx context.Context, c Cell, emit func(Output)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	e := &execution{Session: s, id: len(s.cells), input: c.Input, out: &outputs{emit: emit}, next: s.memory}
	s.cells = append(s.cells, Cell{Code: c.Code, Count: c.Count})
	defer e.out.flush()

	err := e.execute(ctx, c.Code)
	if err == nil {
		s.memory = e.next
		return nil
	}
	if ctx.Err() != nil {
		return newError("Interrupted", "the cell was stopped")
	}
	if failure := new(Error); errors.As(err, &failure) {
		return failure
	}
	return newError("Error", err.Error())
}

// environ returns the environment of a cell's programs. GoNB's names are kept
// for the sake of notebooks that use them.
func (s *Session) environ() []string {
	return slices.Concat(os.Environ(), []string{"GOTRACEBACK=single", "GONB_DIR=" + s.dir, "GONB_TMP_DIR=" + s.builder.Dir()}, s.env)
}
