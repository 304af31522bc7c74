//go:build !go1.28 && !nolive

// Package machine runs the live engine's programs on ixgo, one after another, and keeps their variables.
//
// Each program gets an interpreter of its own, which lasts as long as one of its closures or
// methods does. Programs share their variables' storage, and the reflect types of their named types.
// ixgo's tables and a process's streams are global, so a process has one machine.
package machine

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"runtime/debug"
	"sync"

	"github.com/goplus/ixgo"
	"golang.org/x/tools/go/ssa"

	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/program"
)

// A Request is one cell to run.
type Request struct {
	Program program.Program
	Kept    []string // the names of the variables that the session still remembers
	Args    []string
	Dir     string
	Env     []string
}

// An Outcome says how a cell ended.
type Outcome struct {
	Ending Ending
	Code   int    // of an Exit
	Report string // of a Panic, worded as the Go runtime would; or the cause of a Fault
}

// An Ending is a way for a cell to end.
type Ending int

// The endings.
const (
	Finished Ending = iota
	Interrupted
	Exit
	Panic
	Fault // the interpreter could not run it
)

// Succeeded reports whether the cell's names are to be kept.
func (o Outcome) Succeeded() bool { return o.Ending == Finished || o.Ending == Exit && o.Code == 0 }

// A Machine runs programs.
type Machine struct {
	linker    *bindings.Linker
	types     *typeTable
	roll      typeRoll
	variables variableTable
	setting   setting

	// PanickedLate is told of a panic in a goroutine whose cell had already ended.
	PanickedLate func(Outcome)
}

// The returns the process's machine.
var The = sync.OnceValue(func() *Machine {
	registerAddedCalls()
	registerReplacements()
	// A deep recursion is stopped long before this, but must have room while it unwinds.
	debug.SetMaxStack(16 * maxStack)
	linker := bindings.NewLinker()
	return &Machine{linker: linker, types: newTypeTable(linker), variables: variableTable{}, PanickedLate: func(Outcome) {}}
})

// Run runs a cell until it ends, or until interrupt is closed. Goroutines that it starts may outlast it.
func (m *Machine) Run(request Request, interrupt <-chan struct{}) Outcome {
	m.variables.keepOnly(request.Kept)
	m.types.reclaim(m.variables)
	if err := m.setting.apply(request); err != nil {
		return Outcome{Ending: Fault, Report: err.Error()}
	}
	interp, err := m.load(request.Program.Source)
	if err != nil {
		return Outcome{Ending: Fault, Report: err.Error()}
	}
	used, err := m.variables.bind(interp, request.Program, m.types.generation)
	if err != nil {
		return Outcome{Ending: Fault, Report: err.Error()}
	}
	t := newTask(interp, used, m.PanickedLate)
	t.oneTrialAtATime = request.Program.OneTrialAtATime
	outcome := t.run(interrupt, m.setting.memoryLimit)
	if outcome.Succeeded() {
		used.commit(m.variables)
	}
	return outcome
}

// load makes the interpreter for a program.
func (m *Machine) load(source string) (interp *ixgo.Interp, err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("%v", p)
		}
	}()
	ctx := ixgo.NewContext(ixgo.SupportMultipleInterp | ixgo.DisableAutoLoadPatchs | ixgo.OptionLoadAllImethod | ixgo.DisableMemo)
	ctx.FileSet = bindings.NewFileSet()
	file, err := parser.ParseFile(ctx.FileSet, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	info := bindings.NewInfo()
	pkg, _ := m.linker.Config(func(fault types.Error) {
		if !program.IsUnusedImport(fault) {
			err = errors.Join(err, fault)
		}
	}).Check("main", ctx.FileSet, []*ast.File{file}, info)
	if err != nil {
		return nil, err
	}
	prog := ssa.NewProgram(ctx.FileSet, ssa.InstantiateGenerics|ssa.BareInits)
	if err := m.linker.Link(prog, pkg, file); err != nil {
		return nil, err
	}
	main := prog.CreatePackage(pkg, []*ast.File{file}, info, false)
	main.Build()
	m.linker.BindAliased(ctx, prog, info)

	loader := m.types.newLoader(ctx, prog)
	ctx.Loader = loader
	if interp, err = ctx.NewInterp(main); err != nil {
		return nil, err
	}
	m.roll.add(interp)
	m.variables.convert(loader.adopt(interp))
	return interp, nil
}
