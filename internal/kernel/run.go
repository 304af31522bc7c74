package kernel

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"sync"

	"example.com/dotcross/internal/kernel/frame"
)

// runProgram runs a cell's executable.
func (e *execution) runProgram(ctx context.Context, path string, readsInput bool) error {
	ctx, stop := context.WithCancelCause(ctx)
	run := &running{execution: e, questions: make(chan struct{}, 1)}
	var asking sync.WaitGroup
	defer asking.Wait()
	defer stop(nil)

	cmd := exec.Command(path, e.args...)
	cmd.Dir, cmd.Env = e.dir, append(e.environ(), frame.TokenEnv+"="+e.token)
	if readsInput && e.input != nil {
		r, w, err := os.Pipe()
		if err != nil {
			return err
		}
		defer func() { _ = r.Close() }()
		cmd.Stdin = r
		asking.Go(func() { run.answer(ctx, w) })
	}
	stdout := &frame.Scanner{Token: e.token, Text: func(text string) { e.out.print(Stdout, text) }, Frame: run.frame}
	stderr := &frame.Scanner{Token: e.token, Text: run.stderr, Frame: func(frame.Frame) {}}
	cmd.Stdout, cmd.Stderr = stopOnError{stdout, stop}, stderr

	err := e.yard.Run(ctx, cmd)
	stdout.Flush()
	stderr.Flush()
	var exit *exec.ExitError
	if errors.As(err, &exit) && exit.ExitCode() == 2 && run.crash.Len() > 0 {
		return e.crashError(run.crash.String())
	}
	e.out.print(Stderr, run.crash.String())
	if exit != nil {
		return newError("Exit", fmt.Sprintf("the cell's program ended early (%v)", exit))
	}
	return err
}

// runCommand runs a shell command or script. As in GoNB, its failure is
// reported but does not fail the cell.
func (e *execution) runCommand(ctx context.Context, cmd *exec.Cmd, dir string) error {
	streams := map[Kind]*frame.Scanner{}
	for _, kind := range []Kind{Stdout, Stderr} {
		streams[kind] = &frame.Scanner{Token: e.token, Text: func(text string) { e.out.print(kind, text) }, Frame: func(frame.Frame) {}}
	}
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, e.environ(), streams[Stdout], streams[Stderr]
	err := e.yard.Run(ctx, cmd)
	streams[Stdout].Flush()
	streams[Stderr].Flush()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		e.out.print(Stderr, exit.Error()+"\n")
		return nil
	}
	return err
}

// stopOnError ends the program whose output cannot be read.
type stopOnError struct {
	io.Writer
	stop context.CancelCauseFunc
}

func (w stopOnError) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	if err != nil {
		w.stop(err)
	}
	return n, err
}

// running is what is kept while a cell's program runs.
type running struct {
	*execution
	questions  chan struct{}
	resultNext bool
	crash      strings.Builder // standard error, from what looks like the start of a crash
}

func (r *running) frame(f frame.Frame) {
	for mime, content := range f.Data {
		if mime == frame.PNG {
			f.Data[mime] = base64.StdEncoding.EncodeToString([]byte(content))
		} else {
			f.Data[mime] = strings.ToValidUTF8(content, "\uFFFD")
		}
	}
	isResult := r.resultNext
	r.resultNext = f.Kind == frame.Result
	switch {
	case f.Kind == frame.Display && isResult:
		r.out.add(Output{Kind: Result, Data: f.Data})
	case f.Kind == frame.Display:
		r.out.add(Output{Kind: Display, Data: f.Data, DisplayID: f.ID})
	case f.Kind == frame.Update:
		r.out.add(Output{Kind: Update, Data: f.Data, DisplayID: f.ID})
	case f.Kind == frame.Clear:
		r.out.add(Output{Kind: Clear})
	case f.Kind == frame.Stderr:
		r.out.print(Stderr, f.Data[frame.Plain])
	case f.Kind == frame.Input:
		select {
		case r.questions <- struct{}{}:
		default: // nobody can answer, and the program will find its input at an end
		}
	}
}

// answer asks the user for a line each time the program wants one. Ctrl+D,
// typed alone, ends the input.
func (r *running) answer(ctx context.Context, stdin *os.File) {
	closeInput := func() { _ = stdin.Close() }
	defer closeInput()
	defer context.AfterFunc(ctx, closeInput)()
	for {
		select {
		case <-ctx.Done():
			return
		case <-r.questions:
		}
		r.out.flush() // the question that the program printed comes first
		line, err := r.input(ctx)
		if err != nil || line == "\x04" {
			return
		}
		if _, err := fmt.Fprintln(stdin, strings.ReplaceAll(line, "\n", " ")); err != nil {
			return
		}
	}
}

// stderr passes text on until the Go runtime seems to begin a crash report.
// That is held back, to be shortened if the program does crash.
func (r *running) stderr(text string) {
	if r.crash.Len() == 0 {
		at := crashStart.FindStringIndex(text)
		if at == nil {
			r.out.print(Stderr, text)
			return
		}
		r.out.print(Stderr, text[:at[0]])
		text = text[at[0]:]
	}
	if r.crash.Len() < maxText {
		r.crash.WriteString(text)
	}
}
