package kernel

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/atomicfile"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/frame"
	"example.com/dotcross/internal/kernel/kit"
	"example.com/dotcross/internal/kernel/proc"
)

//go:embed help.md
var help string

// setUpLine is the command with which a lesson shows GoNB where the kit is.
// Here the kit is always in reach, so it needs no shell and does nothing.
const setUpLine = `rm -f go.work; go work init . "$(go -C "$GONB_DIR" list -m -f '{{.Dir}}' ` + kit.Module + `)"`

// command carries out a magic or a shell command.
func (e *execution) command(ctx context.Context, c cell.Command) error {
	switch {
	case c.Name == "!*" && slices.Equal(strings.Fields(c.Text), strings.Fields(setUpLine)):
		return nil
	case c.Name == "!*":
		return e.runCommand(ctx, proc.Shell(c.Text), e.builder.Dir())
	case c.Name == "!":
		return e.runCommand(ctx, proc.Shell(c.Text), e.dir)
	}
	args, err := c.Args()
	if err != nil {
		return err
	}
	switch c.Name {
	case "%%", "%main", "%args":
		if len(args) > 0 {
			e.args = args
		}
	case "%exec":
		if len(args) == 0 || !token.IsIdentifier(args[0]) {
			return errors.New("%exec needs the name of a function, as in: %exec demo")
		}
		e.exec, e.args = &c, args[1:]
	case "%ls", "%list":
		e.list()
	case "%rm", "%remove":
		return e.remove(args)
	case "%reset":
		return e.reset(args)
	case "%env":
		return e.setenv(args)
	case "%cd":
		return e.changeDir(args)
	case "%goflags":
		if len(args) > 0 {
			e.goFlags = slices.DeleteFunc(args, func(arg string) bool { return arg == "" })
		}
		e.say("%%goflags=%q", e.goFlags)
	case "%autoget", "%noautoget":
		e.autoGet = c.Name == "%autoget"
	case "%help":
		e.out.add(Output{Kind: Display, Data: map[string]string{frame.Markdown: help, frame.Plain: help}})
	case "%%writefile", "%%script", "%%bash", "%%sh":
		return e.cellMagic(ctx, c, args)
	case "%track", "%untrack", "%goworkfix":
		e.say("%s is not needed here: this kernel notices changed files by itself.", c.Name)
	case "%test", "%wasm", "%widgets", "%widgets_hb", "%with_inputs", "%with_password", "%capture", "%version":
		return fmt.Errorf(`%s is a GoNB command that this kernel lacks; remove it, or switch with "dotcross kernel install --gonb"`, c.Name)
	default:
		return fmt.Errorf("there is no command %s; %%help lists those that there are", c.Name)
	}
	return nil
}

func (e *execution) say(format string, args ...any) {
	e.out.print(Stdout, fmt.Sprintf(format+"\n", args...))
}

func (e *execution) list() {
	if len(e.next) == 0 {
		e.say("Nothing is remembered.")
	}
	for _, kind := range []cell.Kind{cell.Import, cell.Const, cell.Type, cell.Var, cell.Func} {
		var names []string
		for _, d := range e.next {
			if d.Kind == kind {
				names = append(names, d.Names()...)
			}
		}
		if slices.Sort(names); len(names) > 0 {
			e.say("%-7s%s", kind, strings.Join(names, ", "))
		}
	}
}

func (e *execution) remove(names []string) error {
	if len(names) == 0 {
		return errors.New("%rm needs the names to forget; %ls lists them")
	}
	for _, name := range names {
		// A name that is absent is no error, so that a cell can run twice.
		var found bool
		if e.next, found = e.next.Without(name); found {
			e.say("Forgot %s.", name)
		} else {
			e.say("%s was not remembered.", name)
		}
	}
	return nil
}

func (e *execution) reset(args []string) error {
	if len(args) == 0 {
		e.next = nil
		clear(e.gone)
		e.say("Forgot all declarations.")
	} else if !slices.Equal(args, []string{"go.mod"}) {
		return errors.New("write %reset, or %reset go.mod to reset only the modules in use")
	}
	return e.builder.ResetModule()
}

func (e *execution) setenv(args []string) error {
	if len(args) == 1 {
		args = strings.SplitN(args[0], "=", 2)
	}
	if len(args) != 2 || args[0] == "" || strings.Contains(args[0], "=") || strings.Contains(args[0]+args[1], "\x00") {
		return errors.New(`write %env NAME value, with "quotes" round a value that has spaces`)
	}
	e.env = append(e.env, args[0]+"="+args[1])
	e.builder.Setenv(args[0], args[1])
	e.say("Set: %s=%q", args[0], args[1])
	return nil
}

func (e *execution) changeDir(args []string) error {
	if len(args) > 1 {
		return errors.New(`%cd takes one folder; put "quotes" round a name that has spaces`)
	}
	if len(args) == 1 {
		dir := e.path(args[0])
		if info, err := os.Stat(dir); err != nil || !info.IsDir() {
			return fmt.Errorf("there is no folder %s", dir)
		}
		e.dir = dir
	}
	e.say("Current directory: %s", e.dir)
	return nil
}

// path expands ~ and $NAME in a path, and makes it absolute.
func (e *execution) path(path string) string {
	path = os.Expand(path, func(name string) string {
		for _, pair := range slices.Backward(e.environ()) {
			if value, ok := strings.CutPrefix(pair, name+"="); ok {
				return value
			}
		}
		return ""
	})
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(filepath.ToSlash(path)+"/", "~/") {
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		return filepath.Join(e.dir, path)
	}
	return filepath.Clean(path)
}

// cellMagic carries out a command that takes the rest of the cell as its input.
func (e *execution) cellMagic(ctx context.Context, c cell.Command, args []string) error {
	if !c.TakesCell {
		return fmt.Errorf("%s must be the first line of its cell", c.Name)
	}
	body := c.Body
	if body != "" && !strings.HasSuffix(body, "\n") {
		body += "\n"
	}
	switch c.Name {
	case "%%writefile":
		return e.writeFile(args, body)
	case "%%bash", "%%sh":
		args = append([]string{c.Name[2:]}, args...)
	}
	if len(args) == 0 {
		return errors.New("%%script needs a program, as in: %%script python3")
	}
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Stdin = strings.NewReader(body)
	return e.runCommand(ctx, cmd, e.dir)
}

func (e *execution) writeFile(args []string, text string) error {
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
	e.say("Wrote %s.", args[0])
	return nil
}
