package compiled

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/compiled/build"
	"example.com/dotcross/internal/kernel/compiled/kit"
)

// A cellRun is the engine's work on one cell.
type cellRun struct {
	*Engine
	*kernel.Execution

	locals      []string // the names that this cell declares for itself
	buildStart  time.Time
	noticeShown bool // the notice about a long build is showing
}

// Run builds the cell, with the remembered declarations, and runs the program.
func (engine *Engine) Run(ctx context.Context, execution *kernel.Execution, c *cell.Cell) error {
	e := &cellRun{Engine: engine, Execution: execution, locals: c.Locals, buildStart: time.Now()}
	path, program, err := e.compile(ctx, c)
	if e.noticeShown {
		e.Show(kernel.Output{Kind: kernel.Clear})
	}
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(path) }() // Close removes what this cannot
	for _, name := range e.locals {
		e.localTo[name] = e.ID
	}
	uses := e.varUses(ctx, c)
	e.warnOfLostChanges(uses)
	if err := e.runProgram(ctx, path, program.ReadsInput); err != nil {
		return err
	}
	e.warnOfChanges(uses)
	return nil
}

// compile builds the cell with as many of the dialect's extras as suit it.
// If none do, the errors are those of the code as it was typed.
func (e *cellRun) compile(ctx context.Context, c *cell.Cell) (path string, program cell.Program, err error) {
	// With %goflags, "go build" can embed a file that is in the module's folder.
	if err := e.RefuseEmbed(c); err != nil && len(e.goFlags) == 0 {
		return "", program, err
	}
	if err := e.builder.Ready(ctx); err != nil {
		return "", program, err
	}
	if err := e.checkImports(ctx, c.Decls); err != nil {
		return "", program, err
	}
	e.Memory = e.Memory.With(c.Decls...)

	var tried []string
	var failure *build.Failure
	for _, extras := range cell.ExtrasToTry {
		program = c.Program(e.Memory, cell.Options{Packages: e.builder, Extras: extras, Exec: e.Exec, HasArgs: len(e.Args) > 0, Guarded: true})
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
func (e *cellRun) checkImports(ctx context.Context, decls []cell.Decl) error {
	var imports []*cell.Decl
	var paths, fetched []string
	for i, d := range decls {
		if strings.HasPrefix(d.Path, gonbLibrary) {
			return e.Report("Import error", kernel.Fault{Pos: d.Pos, Message: `gonbui works only on GoNB; use package display, which works on both kernels, or switch with "dotcross kernel install --gonb"`})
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
		pos := imports[max(slices.Index(paths, bad.Path), 0)].Pos
		return e.Report("Import error", kernel.Fault{Pos: pos, Message: message, Advice: e.MissingPackageAdvice(bad.Path)})
	}
}

// progress explains a long wait. The notice is cleared afterwards, so it is
// given only in a cell that has no other output to lose.
func (e *cellRun) progress(string) {
	if !e.noticeShown && time.Since(e.buildStart) > 2*time.Second && !e.HasOutput() {
		e.noticeShown = true
		e.Print(kernel.Stdout, "Preparing the packages that this cell uses. This happens only once, and can take a minute.\n")
	}
}
