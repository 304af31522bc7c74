//go:build !go1.28 && !nolive

package live

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/kernelspec"
	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/machine"
	"example.com/dotcross/internal/kernel/live/program"
	"example.com/dotcross/internal/kernel/relay"
)

// compiledKernel is the name under which Jupyter shows the kernel that uses the Go toolchain.
var compiledKernel = kernelspec.Compiled.DisplayName()

// checkImports makes sure that the imports among decls can be had, even if the cell does not use them yet.
func (e cellRun) checkImports(decls []cell.Decl) error {
	for _, d := range decls {
		if d.Kind != cell.Import || slices.Contains(bindings.Offered(), d.Path) {
			continue
		}
		fault := kernel.Fault{Pos: d.Pos, Message: fmt.Sprintf("the live kernel has no package %q", d.Path), Advice: e.MissingPackageAdvice(d.Path)}
		if paths := e.library.Named(cell.AssumedName(d.Path)); fault.Advice == "" && paths != nil && strings.HasSuffix(paths[0], "/"+d.Path) {
			fault.Advice = e.Word("live.whole-path", paths[0])
		} else if fault.Advice == "" {
			fault.Advice = e.Word(importWord, compiledKernel)
		}
		return e.Report("Import error", fault)
	}
	return nil
}

func (e cellRun) compileError(c *cell.Cell, found []program.Fault) error {
	var faults []kernel.Fault
	for _, f := range found {
		if f.Stale == nil {
			faults = append(faults, kernel.Fault{Pos: f.Pos, Message: f.Message, Advice: e.undefinedAdvice(c, f)})
			continue
		}
		name, made := f.Stale.Names()[0], strconv.Itoa(e.Count(f.Stale.Pos.Cell))
		fault := kernel.Fault{Pos: f.Pos, Message: name + " has lost its value", Advice: e.Word("live.lost", name, made)}
		if f.Stale.Kept.Holder == e.holder {
			fault.Message = fmt.Sprintf("%s holds a value of an earlier %s", name, f.Stale.Kept.Type)
			fault.Advice = e.Word("live.stale", name, made)
		}
		if !slices.ContainsFunc(faults, func(other kernel.Fault) bool { return other.Message == fault.Message }) {
			faults = append(faults, fault)
		}
	}
	if found[0].Stale != nil {
		return e.Report("Value error", faults...)
	}
	return e.CompileError(faults)
}

// undefinedAdvice explains a name that is, or was, local to a cell, or is that of a package that only the compiled kernel has.
func (e cellRun) undefinedAdvice(c *cell.Cell, f program.Fault) string {
	name := kernel.UndefinedName(f.Message)
	id, wasLocal := e.localTo[name]
	switch {
	case name == "":
		return ""
	case slices.Contains(c.Locals, name) && !c.KeepsLine(math.MaxInt) && !f.InMain:
		return e.Word("live.local", name)
	case wasLocal:
		return e.Word("live.gone", name, strconv.Itoa(e.Count(id)))
	case f.Selects && bindings.OnlyCompiled(name):
		return e.Word(importWord, compiledKernel)
	}
	return e.MissingPackageAdvice(name)
}

// failure returns the error for a cell's outcome, or nil.
func (e cellRun) failure(outcome machine.Outcome) error {
	switch {
	case outcome.Succeeded():
		return nil
	case outcome.Ending == machine.Exit:
		return relay.ExitError(fmt.Sprint("exit status ", outcome.Code))
	case outcome.Ending == machine.Panic:
		return e.crashError(outcome.Report)
	case outcome.Ending == machine.Fault:
		return kernel.NewError("Kernel error", e.NamePlaces(program.Plain(outcome.Report))+"\n"+e.Word(faultWord, compiledKernel))
	}
	return errors.New("the cell was stopped")
}

func (e cellRun) crashError(report string) *kernel.Error {
	return relay.CrashError(e.Execution, program.Plain(report))
}

func (e cellRun) panickedLate(outcome machine.Outcome) {
	e.Print(kernel.Stderr, e.Word("live.late")+"\n"+strings.Join(e.crashError(outcome.Report).Traceback, "\n")+"\n")
}

// noticeEndedWorker tells of a worker that has died since the last cell.
func (e cellRun) noticeEndedWorker() {
	if e.worker != nil && e.worker.hasEnded() {
		e.sayWhatIsLost()
	}
}

// lose returns the error of a cell whose worker died. What was lost is printed, since an interrupt's error is the session's.
func (e cellRun) lose(ended *workerEnded) error {
	e.sayWhatIsLost()
	if ended.crash != "" {
		return e.crashError(ended.crash)
	}
	return relay.ExitError(ended.exit)
}

func (e cellRun) sayWhatIsLost() {
	if names := e.keptNames(); names != nil {
		e.Print(kernel.Stderr, e.Word("live.restarted", strings.Join(names, ", "))+"\n")
	}
	e.stopWorker()
}
