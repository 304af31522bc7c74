//go:build !go1.28 && !nolive && js

package live

import (
	"context"
	_ "embed"
	"errors"
	"io"
	"os"
	"slices"
	"time"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/live/machine"
	"example.com/dotcross/internal/kernel/relay"
)

//go:embed help-browser.md
var help string

// The keys of the messages that send the reader to the compiled kernel, which a browser lacks.
const (
	importWord       = "browser.import"
	faultWord        = "browser.fault"
	compiledOnlyWord = "browser.compiled-only"
)

// patience is longer than the page's, since only the page can end a program that does not answer.
const patience = time.Hour

// A Step is one event of a session: a cell, or the end of the program that held the values.
type Step struct {
	Code      string
	Count     int
	Succeeded bool
	Ended     bool
}

// A Browser is the host on which the worker is a goroutine, so that the engine ends with it.
// The page keeps the session's steps, and the next program learns the declarations again from those.
type Browser struct {
	*kernel.Session
	// Prepare is given each program's source before it runs, to fetch what that may need.
	Prepare func(ctx context.Context, source string) error

	worker    *worker
	replaying *Step
	ended     bool // an earlier program has, and no cell has said so yet
}

// Resume starts this program's only session, in dir and after the steps of past.
// stdout and stderr must give what the program writes on those streams.
func Resume(dir string, stdout, stderr io.Reader, past []Step) (b *Browser, err error) {
	orders, toWorker := io.Pipe()
	w, toStdout, toStderr := newWorker(context.Background(), nil, os.Getenv(frame.TokenEnv), toWorker)
	go serve(orders)
	go pump(toStdout, stdout)
	go pump(toStderr, stderr)
	w.kill = func() { os.Exit(1) }

	b = &Browser{worker: w}
	if b.Session, err = newSession(b, dir); err != nil {
		return nil, err
	}
	for _, step := range past {
		b.replay(step)
	}
	return b, nil
}

// pump copies a stream for good. If it holds a frame that cannot be read, the program ends, as a worker would.
func pump(to io.Writer, from io.Reader) {
	_, err := io.CopyBuffer(to, struct{ io.Reader }{from}, make([]byte, 64<<10))
	panic(err)
}

// replay checks a cell and carries out its commands, but runs no code and writes no file.
func (b *Browser) replay(step Step) {
	if step.Ended {
		b.ended = true
		return
	}
	c, err := cell.Parse(0, step.Code)
	if err != nil || slices.ContainsFunc(c.Commands, func(c cell.Command) bool { return c.Name == "%%writefile" }) {
		return
	}
	b.replaying = &step
	_ = b.Execute(context.Background(), kernel.Cell{Code: step.Code, Count: step.Count}, func(kernel.Output) {}) // it has been reported once
	b.replaying = nil
}

// ReportEnd finishes the cell that was running when the last program ended: it says what was lost, and
// returns the step to keep and the cell's failure. crash is the runtime's report, or "" if the page ended it.
func (b *Browser) ReportEnd(count int, crash string, emit func(kernel.Output)) (Step, *kernel.Error) {
	step := Step{Code: "{}", Count: count} // not the cell's own code, which may be what the checker died of
	b.replaying = &step
	_ = b.Execute(context.Background(), kernel.Cell{Code: step.Code, Count: count}, emit) // it fails, as the step says
	b.replaying = nil
	if crash == "" {
		return step, b.Interrupted()
	}
	return step, relay.CauseError(crash)
}

func (b *Browser) startWorker() (runner, error) {
	b.ended = false
	return b, nil
}

func (b *Browser) hasEnded() bool { return b.ended }
func (b *Browser) stop()          {}
func (b *Browser) close() error   { return nil }

func (b *Browser) run(ctx context.Context, e *kernel.Execution, request machine.Request, late func(machine.Outcome)) (machine.Outcome, error) {
	switch {
	case b.replaying == nil:
		if err := b.Prepare(ctx, request.Program.Source); err != nil {
			return machine.Outcome{}, err
		}
		return b.worker.run(ctx, e, request, late)
	case b.replaying.Succeeded:
		return machine.Outcome{}, nil
	}
	return machine.Outcome{Ending: machine.Interrupted}, nil
}

func (b *Browser) command(_ context.Context, e *kernel.Execution, c cell.Command, _ []string) error {
	switch {
	case c.IsSetUpLine():
		return nil
	case slices.Contains([]string{"!", "!*", "%%script", "%%bash", "%%sh"}, c.Name):
		return errors.New(e.Word("browser.no-shell", c.Name))
	}
	return kernel.ErrUnknownCommand
}
