// Package shell carries out the commands of a cell that start a process.
package shell

import (
	"context"
	"crypto/rand"
	"errors"
	"os/exec"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/proc"
)

// A Runner runs shell commands and scripts for an engine.
type Runner struct {
	Workspace *proc.Workspace
	ModuleDir func() (string, error) // where !* runs
}

// Command does as [kernel.Engine] says.
func (r Runner) Command(ctx context.Context, e *kernel.Execution, c cell.Command, args []string) error {
	switch c.Name {
	case "!":
		return r.runCommand(ctx, e, proc.Shell(c.Text), e.Dir())
	case "!*":
		if c.IsSetUpLine() {
			return nil
		}
		dir, err := r.ModuleDir()
		if err != nil {
			return err
		}
		return r.runCommand(ctx, e, proc.Shell(c.Text), dir)
	case "%%script":
		return r.runScript(ctx, e, c, args)
	case "%%bash", "%%sh":
		return r.runScript(ctx, e, c, append([]string{c.Name[2:]}, args...))
	}
	return kernel.ErrUnknownCommand
}

// runScript feeds the rest of the cell to the program that args name.
func (r Runner) runScript(ctx context.Context, e *kernel.Execution, c cell.Command, args []string) error {
	script, err := c.Input()
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return errors.New("%%script needs a program, as in: %%script python3")
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = strings.NewReader(script)
	return r.runCommand(ctx, e, cmd, e.Dir())
}

// runCommand runs a shell command or script. As in GoNB, its failure is
// reported but does not fail the cell.
func (r Runner) runCommand(ctx context.Context, e *kernel.Execution, cmd *exec.Cmd, dir string) error {
	streams := map[kernel.Kind]*frame.Scanner{}
	for _, kind := range []kernel.Kind{kernel.Stdout, kernel.Stderr} {
		streams[kind] = &frame.Scanner{Token: rand.Text(), Text: func(text string) { e.Print(kind, text) }, Frame: func(frame.Frame) {}}
	}
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, e.Environ(), streams[kernel.Stdout], streams[kernel.Stderr]
	err := r.Workspace.Run(ctx, cmd)
	streams[kernel.Stdout].Flush()
	streams[kernel.Stderr].Flush()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		e.Print(kernel.Stderr, exit.Error()+"\n")
		return nil
	}
	return err
}
