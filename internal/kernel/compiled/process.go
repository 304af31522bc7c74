package compiled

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

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/frame"
)

// runProgram runs a cell's executable.
func (e *cellRun) runProgram(ctx context.Context, path string, readsInput bool) error {
	ctx, stop := context.WithCancelCause(ctx)
	run := &process{cellRun: e, inputRequests: make(chan struct{}, 1)}
	var asking sync.WaitGroup
	defer asking.Wait()
	defer stop(nil)

	cmd := exec.Command(path, e.Args...)
	cmd.Dir, cmd.Env = e.Dir(), append(e.Environ(), frame.TokenEnv+"="+e.token)
	if readsInput && e.Input != nil {
		r, w, err := os.Pipe()
		if err != nil {
			return err
		}
		defer func() { _ = r.Close() }()
		cmd.Stdin = r
		asking.Go(func() { run.answer(ctx, w) })
	}
	stdout := &frame.Scanner{Token: e.token, Text: func(text string) { e.Print(kernel.Stdout, text) }, Frame: run.frame}
	stderr := &frame.Scanner{Token: e.token, Text: run.stderr, Frame: func(frame.Frame) {}}
	cmd.Stdout, cmd.Stderr = stopOnError{stdout, stop}, stderr

	err := e.workspace.Run(ctx, cmd)
	stdout.Flush()
	stderr.Flush()
	var exit *exec.ExitError
	if errors.As(err, &exit) && exit.ExitCode() == 2 && run.crash.Len() > 0 {
		return e.crashError(run.crash.String())
	}
	e.Print(kernel.Stderr, run.crash.String())
	if exit != nil {
		return kernel.NewError("Exit", fmt.Sprintf("the cell's program ended early (%v)", exit))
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

// A process is the state of a cell's program while it runs.
type process struct {
	*cellRun
	inputRequests chan struct{}
	resultNext    bool
	crash         strings.Builder // standard error, from what looks like the start of a crash
}

func (p *process) frame(f frame.Frame) {
	for mime, content := range f.Data {
		if mime == frame.PNG {
			f.Data[mime] = base64.StdEncoding.EncodeToString([]byte(content))
		} else {
			f.Data[mime] = strings.ToValidUTF8(content, "\uFFFD")
		}
	}
	isResult := p.resultNext
	p.resultNext = f.Kind == frame.Result
	switch {
	case f.Kind == frame.Display && isResult:
		p.Show(kernel.Output{Kind: kernel.Result, Data: f.Data})
	case f.Kind == frame.Display:
		p.Show(kernel.Output{Kind: kernel.Display, Data: f.Data, DisplayID: f.ID})
	case f.Kind == frame.Update:
		p.Show(kernel.Output{Kind: kernel.Update, Data: f.Data, DisplayID: f.ID})
	case f.Kind == frame.Clear:
		p.Show(kernel.Output{Kind: kernel.Clear})
	case f.Kind == frame.Stderr:
		p.Print(kernel.Stderr, f.Data[frame.Plain])
	case f.Kind == frame.Input:
		select {
		case p.inputRequests <- struct{}{}:
		default: // nobody can answer, and the program will find its input at an end
		}
	}
}

// answer asks the user for a line each time the program wants one. Ctrl+D,
// typed alone, ends the input.
func (p *process) answer(ctx context.Context, stdin *os.File) {
	closeInput := func() { _ = stdin.Close() }
	defer closeInput()
	defer context.AfterFunc(ctx, closeInput)()
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.inputRequests:
		}
		p.Flush() // the question that the program printed comes first
		line, err := p.Input(ctx)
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
func (p *process) stderr(text string) {
	if p.crash.Len() == 0 {
		at := crashStart.FindStringIndex(text)
		if at == nil {
			p.Print(kernel.Stderr, text)
			return
		}
		p.Print(kernel.Stderr, text[:at[0]])
		text = text[at[0]:]
	}
	if p.crash.Len() < maxCrashBytes {
		p.crash.WriteString(text)
	}
}
