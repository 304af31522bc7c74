package compiled

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/relay"
)

// runProgram runs a cell's executable.
func (e *cellRun) runProgram(ctx context.Context, path string, readsInput bool) error {
	ctx, stop := context.WithCancelCause(ctx)
	run := relay.New(e.Execution)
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
		asking.Go(func() {
			closeInput := func() { _ = w.Close() }
			defer closeInput()
			defer context.AfterFunc(ctx, closeInput)()
			run.Answer(ctx, w)
		})
	}
	stdout := &frame.Scanner{Token: e.token, Text: run.Stdout, Frame: run.Frame}
	stderr := &frame.Scanner{Token: e.token, Text: run.Stderr, Frame: func(frame.Frame) {}}
	cmd.Stdout, cmd.Stderr = relay.OnError(stdout, stop), stderr

	err := e.workspace.Run(ctx, cmd)
	stdout.Flush()
	stderr.Flush()
	var exit *exec.ExitError
	if errors.As(err, &exit) && exit.ExitCode() == 2 && run.Crash() != "" {
		return relay.CrashError(e.Execution, run.Crash())
	}
	e.Print(kernel.Stderr, run.Crash())
	if exit != nil {
		return relay.ExitError(exit.Error())
	}
	return err
}
