package compiled

import (
	"context"
	"errors"
	"slices"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/shell"
)

// Command carries out the commands that start a process or change how cells are built.
func (engine *Engine) Command(ctx context.Context, execution *kernel.Execution, c cell.Command, args []string) error {
	e := &cellRun{Engine: engine, Execution: execution}
	switch c.Name {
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
		return shell.Runner{Workspace: e.workspace, ModuleDir: e.moduleDir}.Command(ctx, execution, c, args)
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
