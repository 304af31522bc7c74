package kernel

import (
	"context"
	"errors"
	"fmt"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/frame"
)

// command carries out a magic or a shell command, or has the engine do so.
func (e *Execution) command(ctx context.Context, c cell.Command) error {
	var args []string
	if !strings.HasPrefix(c.Name, "!") {
		var err error
		if args, err = c.Args(); err != nil {
			return err
		}
	}
	switch c.Name {
	case "%%", "%main", "%args":
		if len(args) > 0 {
			e.Args = args
		}
	case "%exec":
		if len(args) == 0 || !token.IsIdentifier(args[0]) {
			return errors.New("%exec needs the name of a function, as in: %exec demo")
		}
		e.Exec, e.Args = &c, args[1:]
	case "%ls", "%list":
		e.list()
	case "%rm", "%remove":
		return e.remove(args)
	case "%env":
		return e.setenv(args)
	case "%cd":
		return e.changeDir(args)
	case "%help":
		help := e.session.info.Help
		e.Show(Output{Kind: Display, Data: map[string]string{frame.Markdown: help, frame.Plain: help}})
	case "%%writefile":
		return e.writeFile(c, args)
	case "%track", "%untrack", "%goworkfix":
		e.Say("%s is not needed here: this kernel notices changed files by itself.", c.Name)
	case "%test", "%wasm", "%widgets", "%widgets_hb", "%with_inputs", "%with_password", "%capture", "%version":
		return fmt.Errorf(`%s is a GoNB command that this kernel lacks; remove it, or switch with "dotcross kernel install --gonb"`, c.Name)
	default:
		err := e.session.engine.Command(ctx, e, c, args)
		if errors.Is(err, ErrUnknownCommand) {
			return fmt.Errorf("there is no command %s; %%help lists those that there are", c.Name)
		}
		return err
	}
	return nil
}

func (e *Execution) list() {
	if len(e.Memory) == 0 {
		e.Say("Nothing is remembered.")
	}
	for _, kind := range []cell.Kind{cell.Import, cell.Const, cell.Type, cell.Var, cell.Func} {
		var names []string
		for _, d := range e.Memory {
			if d.Kind == kind {
				names = append(names, d.Names()...)
			}
		}
		if slices.Sort(names); len(names) > 0 {
			e.Say("%-7s%s", kind, strings.Join(names, ", "))
		}
	}
}

func (e *Execution) remove(names []string) error {
	if len(names) == 0 {
		return errors.New("%rm needs the names to forget; %ls lists them")
	}
	for _, name := range names {
		// A name that is absent is no error, so that a cell can run twice.
		var found bool
		if e.Memory, found = e.Memory.Without(name); found {
			e.Say("Forgot %s.", name)
		} else {
			e.Say("%s was not remembered.", name)
		}
	}
	return nil
}

func (e *Execution) setenv(args []string) error {
	if len(args) == 1 {
		args = strings.SplitN(args[0], "=", 2)
	}
	if len(args) != 2 || args[0] == "" || strings.Contains(args[0], "=") || strings.Contains(args[0]+args[1], "\x00") {
		return errors.New(`write %env NAME value, with "quotes" round a value that has spaces`)
	}
	e.session.env = append(e.session.env, args[0]+"="+args[1])
	e.session.engine.Setenv(args[0], args[1])
	e.Say("Set: %s=%q", args[0], args[1])
	return nil
}

func (e *Execution) changeDir(args []string) error {
	if len(args) > 1 {
		return errors.New(`%cd takes one folder; put "quotes" round a name that has spaces`)
	}
	if len(args) == 1 {
		dir := e.path(args[0])
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return fmt.Errorf("there is no folder %s", dir)
		}
		e.session.dir = dir
	}
	e.Say("Current directory: %s", e.Dir())
	return nil
}

// path expands ~ and $NAME in a path, and makes it absolute.
func (e *Execution) path(path string) string {
	path = os.Expand(path, e.getenv)
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path)+"/", "~/") {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		return filepath.Join(e.Dir(), path)
	}
	return filepath.Clean(path)
}

func (e *Execution) writeFile(c cell.Command, args []string) error {
	text, err := c.Input()
	if err != nil {
		return err
	}
	adding := len(args) > 0 && args[0] == "-a"
	if adding {
		args = args[1:]
	}
	if len(args) != 1 {
		return errors.New("write %%writefile FILE, or %%writefile -a FILE to add to its end")
	}
	path := e.path(args[0])
	if adding {
		old, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, os.ErrNotExist) {
			return err
		}
		text = string(old) + text
	}
	if err := atomicfile.Write(path, []byte(text)); err != nil {
		return err
	}
	e.Say("Wrote %s.", args[0])
	return nil
}
