//go:build !go1.28 && !nolive

// Package program turns a cell into the program that the live engine's machine runs.
//
// The cell is joined to the remembered declarations that it reaches, and
// type-checked as the user wrote it. Then its text is changed in two ways. Each
// kept variable is reached through a pointer, its box, which the machine fills.
// And calls are added that let the machine stop it at any point.
package program

import (
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/live/bindings"
)

// A Program is a cell, ready to run.
type Program struct {
	Source          string
	Variables       []Variable
	OneTrialAtATime bool // its experiments' functions may change variables that they share
}

// A Variable is a kept variable that a program uses.
type Variable struct {
	Name    string
	TypeKey string
	Box     string // the global that points to it
	Origin  Origin
}

// Origin says where a variable gets its storage.
type Origin int

// The origins of variables.
const (
	Earlier     Origin = iota // from an earlier cell
	Declaration               // from a var, before the statements run
	Statement                 // from a statement, which then calls dotcross_keep
)

// A Cell is what a program is made from.
type Cell struct {
	*cell.Cell
	ID      int
	Memory  cell.Memory
	Exec    *cell.Command
	HasArgs bool
	Holder  int // the process that will run it; values that another held are lost
}

// A Result is a program, and what the session is to know once it has run.
type Result struct {
	Program  Program
	Memory   cell.Memory
	Locals   []string // the variables that end with the cell, for being after %% or in func main
	NotKept  []string // the variables that end with the cell because their names are taken
	Outdated []Outdated
}

// A Fault is a reason why a cell cannot run.
type Fault struct {
	Pos     cell.Pos
	Message string
	Stale   *cell.Decl // if the fault is that this variable's value is lost, or has an earlier type
	InMain  bool       // it is among the cell's statements
	Selects bool       // it is at a name that a dot follows
}

// A builder makes one attempt at a cell's program.
type builder struct {
	Cell
	library *bindings.Library
	extras  cell.Extras
	also    []string // names to include though the cell does not mention them
}

// Build makes a cell's program with as many of the dialect's extras as suit it.
// If none do, the faults are those of the code as it was typed.
func Build(library *bindings.Library, c Cell) (result Result, faults []Fault) {
	c.Cell = c.Keeping()
	before := c.Memory
	c.Memory = c.Memory.With(c.Decls...)
	var mentioned, withMethods []string
	if c.Exec != nil {
		mentioned = strings.Fields(c.Exec.Text)[:1]
	}
	for _, d := range c.Memory {
		if owner, _, isMethod := strings.Cut(d.Names()[0], "."); d.Kind == cell.Func && isMethod && !slices.Contains(withMethods, owner) {
			withMethods = append(withMethods, owner)
		}
	}
	// Any method may be called through an interface, and must see the newest functions
	// and variables. But one that no longer fits must not fail a cell that does not need it.
	b := &builder{Cell: c, library: library, also: slices.Concat(mentioned, withMethods)}
	result, faults = b.buildWithExtras()
	if withMethods != nil && slices.ContainsFunc(faults, func(f Fault) bool { return f.Pos.Cell != c.ID }) {
		b.also = mentioned
		result, faults = b.buildWithExtras()
		for i := 0; i < len(withMethods) && faults == nil; i++ {
			wider := *b
			wider.also = append(slices.Clone(b.also), withMethods[i])
			if more, faults := wider.build(); faults == nil {
				*b, result = wider, more
			}
		}
	}
	result.Outdated = outdated(c, before, result.Memory)
	return result, faults
}

func (b *builder) buildWithExtras() (result Result, faults []Fault) {
	for _, b.extras = range cell.ExtrasToTry {
		if result, faults = b.build(); faults == nil {
			return result, nil
		}
	}
	return Result{}, faults
}

func (b *builder) build() (Result, []Fault) {
	result := Result{Memory: b.Memory}
	u := b.check(b.Memory, renames{})
	made := b.keepable(u, &result)
	if len(made) > 0 {
		// The first check gave the types of the statements' variables. In the second, functions see them.
		if faults := u.faultsBeforeKeeping(made); faults != nil {
			return result, faults
		}
		earlier, names, err := b.earlierMeanings(u, made)
		if err == nil {
			result.Memory, err = b.remember(result.Memory, u, made)
		}
		if err != nil {
			return result, []Fault{{Pos: cell.Pos{Cell: b.ID, Line: 1}, Message: err.Error()}}
		}
		u = b.check(result.Memory.With(earlier...), names)
	}
	if faults := u.allFaults(); faults != nil {
		return result, faults
	}
	var err error
	if result.Memory, err = b.remember(result.Memory, u, u.declaredVariables()); err != nil {
		return result, []Fault{{Pos: cell.Pos{Cell: b.ID, Line: 1}, Message: err.Error()}}
	}
	// What runs for its effect alone has now had it.
	result.Memory = slices.DeleteFunc(slices.Clone(result.Memory), func(d cell.Decl) bool {
		return d.Kind == cell.Var && d.Kept == nil || d.Kind == cell.Func && d.Names()[0] == "init"
	})
	result.Memory, result.Program = u.noteClosures(result.Memory), instrument(u, made)
	return result, nil
}
