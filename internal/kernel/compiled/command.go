package compiled

import (
	"context"
	"errors"
	"os/exec"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/proc"
)

// setUpLine is the command with which a lesson shows GoNB where the kit is.
// Here the kit is always in reach, so it needs no shell and does nothing.
const setUpLine = `rm -f go.work; go work init . "$(go -C "$GONB_DIR" list -m -f '{{.Dir}}' ` + kit.Module + `)"`

// Command carries out the commands that start a process or change how cells are built.
func (engine *Engine) Command(ctx context.Context, execution *kernel.Execution, c cell.Command, args []string) error {
	e := &cellRun{Engine: engine, Execution: execution}
	switch c.Name {
	case "!":
		return e.runCommand(ctx, proc.Shell(c.Text), e.Dir())
	case "!*":
		if !slices.Equal(strings.Fields(c.Text), strings.Fields(setUpLine)) {
			return e.runCommand(ctx, proc.Shell(c.Text), e.moduleDir())
		}
	case "%%script":
		return e.runScript(ctx, c, args)
	case "%%bash", "%%sh":
		return e.runScript(ctx, c, append([]string{c.Name[2:]}, args...))
	case "%reset":
		return e.reset(args)
	case "%who":
		e.who()
	case "%goflags":
		if len(args) > 0 {
			e.goFlags = slices.DeleteFunc(args, func(arg string) bool { return arg == "" })
		}
		e.Say("%%goflags=%q", e.goFlags)
	case "%autoget", "%noautoget":
		e.autoGet = c.Name == "%autoget"
	default:
		return kernel.ErrUnknownCommand
	}
	return nil
}

func (e *cellRun) reset(args []string) error {
	if len(args) == 0 {
		e.Memory = nil
		clear(e.localTo)
		e.Say("Forgot all declarations.")
	} else if !slices.Equal(args, []string{"go.mod"}) {
		return errors.New("write %reset, or %reset go.mod to reset only the modules in use")
	}
	return e.builder.ResetModule()
}

// runScript feeds the rest of the cell to the program that args name.
func (e *cellRun) runScript(ctx context.Context, c cell.Command, args []string) error {
	script, err := c.Input()
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return errors.New("%%script needs a program, as in: %%script python3")
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = strings.NewReader(script)
	return e.runCommand(ctx, cmd, e.Dir())
}

// runCommand runs a shell command or script. As in GoNB, its failure is
// reported but does not fail the cell.
func (e *cellRun) runCommand(ctx context.Context, cmd *exec.Cmd, dir string) error {
	streams := map[kernel.Kind]*frame.Scanner{}
	for _, kind := range []kernel.Kind{kernel.Stdout, kernel.Stderr} {
		streams[kind] = &frame.Scanner{Token: e.token, Text: func(text string) { e.Print(kind, text) }, Frame: func(frame.Frame) {}}
	}
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, e.Environ(), streams[kernel.Stdout], streams[kernel.Stderr]
	err := e.workspace.Run(ctx, cmd)
	streams[kernel.Stdout].Flush()
	streams[kernel.Stderr].Flush()
	if exit := new(exec.ExitError); errors.As(err, &exit) {
		e.Print(kernel.Stderr, exit.Error()+"\n")
		return nil
	}
	return err
}
