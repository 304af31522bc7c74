package kernel

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/dotcross/internal/kernel/build"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/kit"
)

// An execution is one run of one cell.
type execution struct {
	*Session
	id    int
	input func(context.Context) (string, error)
	out   *outputs

	locals []string    // the names that this cell declares for itself
	next   cell.Memory // what will be remembered if all goes well
	args   []string
	exec   *cell.Command

	buildStart time.Time
	noticed    bool // the notice about a long build is showing
}

// execute carries out the cell's commands and then, as GoNB does, its code.
func (e *execution) execute(ctx context.Context, code string) error {
	c, err := cell.Parse(e.id, code)
	if syntax := new(cell.SyntaxError); errors.As(err, &syntax) {
		return e.report("Syntax error", []fault{{syntax.Pos, syntax.Message}})
	}
	for _, command := range c.Commands {
		if err := e.command(ctx, command); err != nil {
			return e.report("Command error", []fault{{command.Pos, err.Error()}})
		}
	}
	if e.exec != nil && c.HasMain() {
		return e.report("Command error", []fault{{e.exec.Pos, "%exec makes the cell's main function, so the cell can hold only declarations; move its statements to another cell"}})
	}
	if !c.HasCode() && e.exec == nil {
		return nil
	}

	e.locals, e.buildStart = c.Locals, time.Now()
	path, program, err := e.compile(ctx, c)
	if e.noticed {
		e.out.add(Output{Kind: Clear})
	}
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(path) }() // Close removes what this cannot
	for _, name := range e.locals {
		e.gone[name] = e.id
	}
	return e.runProgram(ctx, path, program.ReadsInput)
}

// compile builds the cell with as many of the dialect's extras as suit it.
// If none do, the errors are those of the code as it was typed.
func (e *execution) compile(ctx context.Context, c *cell.Cell) (path string, program cell.Program, err error) {
	if err := e.checkImports(ctx, c.Decls); err != nil {
		return "", program, err
	}
	e.next = e.next.With(c.Decls...)

	var tried []string
	var failure *build.Failure
	for _, extras := range []cell.Extras{cell.ShowResult | cell.RouteStreams, cell.RouteStreams, cell.ShowResult, 0} {
		program = c.Program(e.next, cell.Options{Packages: e.builder, Extras: extras, Exec: e.exec, HasArgs: len(e.args) > 0})
		if slices.Contains(tried, program.Source) {
			continue
		}
		tried = append(tried, program.Source)
		path, err = e.builder.Build(ctx, program.Source, program.Imports, e.goFlags, e.progress)
		if !errors.As(err, &failure) {
			return path, program, err
		}
	}
	return "", program, e.compileError(failure.Output)
}

// gonbLibrary would build here, and then show nothing.
const gonbLibrary = "github.com/janpfeifer/gonb/gonbui"

// checkImports makes sure that the imports among decls can be had, even if the
// cell does not use them yet, and gives each its package's real name.
func (e *execution) checkImports(ctx context.Context, decls []cell.Decl) error {
	var imports []*cell.Decl
	var paths, fetched []string
	for i, d := range decls {
		if strings.HasPrefix(d.Path, gonbLibrary) {
			return e.report("Import error", []fault{{d.Pos, `gonbui works only on GoNB; use package display, which works on both kernels, or switch with "dotcross kernel install --gonb"`}})
		}
		if d.Kind == cell.Import {
			imports, paths = append(imports, &decls[i]), append(paths, d.Path)
		}
	}
	if len(imports) == 0 {
		return nil
	}
	for {
		packages, err := e.builder.Load(ctx, paths, e.progress)
		if err == nil {
			for _, d := range imports {
				d.SetPackageName(packages[d.Path].Name)
			}
			return nil
		}
		var bad *build.ImportError
		if !errors.As(err, &bad) {
			return err
		}
		message := bad.Message
		switch {
		case !bad.Missing || slices.Contains(fetched, bad.Path):
		case strings.HasPrefix(bad.Path+"/", kit.Module+"/"):
			message = fmt.Sprintf("the kit has no package %q; leave the import out, since the kit's packages import themselves", bad.Path)
		case !e.autoGet:
			message = fmt.Sprintf("no module in use provides %q; check the spelling, or put %%autoget above it to download it", bad.Path)
		default:
			fetched = append(fetched, bad.Path)
			if err = e.builder.Get(ctx, e.progress, bad.Path); err == nil {
				continue
			}
			message = fmt.Sprintf("cannot download %q; check the spelling and the network\n%v", bad.Path, err)
		}
		return e.report("Import error", []fault{{imports[max(slices.Index(paths, bad.Path), 0)].Pos, message}})
	}
}

// progress explains a long wait. The notice is cleared afterwards, so it is
// given only in a cell that has no other output to lose.
func (e *execution) progress(string) {
	if !e.noticed && time.Since(e.buildStart) > 2*time.Second && e.out.isEmpty() {
		e.noticed = true
		e.out.print(Stdout, "Preparing the packages that this cell uses. This happens only once, and can take a minute.\n")
	}
}
