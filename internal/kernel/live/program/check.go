//go:build !go1.28 && !nolive

package program

import (
	"cmp"
	"errors"
	"fmt"
	"go/ast"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/live/bindings"
	"example.com/dotcross/internal/kernel/live/typekey"
)

// A unit is a program that has been through the type checker.
type unit struct {
	text
	*builder
	pkg    *types.Package
	info   *types.Info
	errors []types.Error

	memory cell.Memory
	keeps  map[place]bool // the statements whose variables are kept
}

// check joins the cell to what it reaches of memory, and type-checks that.
func (b *builder) check(memory cell.Memory, names renames) *unit {
	also := slices.Concat(b.also, slices.Collect(maps.Values(names)))
	memory = memory.Reached(b.Cell.Cell, also...)
	source := b.Program(memory, cell.Options{Packages: b.library, Extras: b.extras, Exec: b.Exec, HasArgs: b.HasArgs}).Source
	for {
		u := &unit{builder: b, memory: memory, info: bindings.NewInfo(), pkg: types.NewPackage("main", "main"), keeps: map[place]bool{}}
		var err error
		if u.text, err = parse(source); err == nil {
			p := u.newPatch()
			u.openBlocks(p)
			if names.apply(p); len(p.edits) > 0 {
				u.text, err = parse(p.String())
			}
		}
		if syntax, ok := errors.AsType[scanner.ErrorList](err); ok {
			u.errors = []types.Error{{Pos: u.file.FileStart + token.Pos(syntax[0].Pos.Offset), Msg: syntax[0].Msg}}
			return u
		}
		_ = types.NewChecker(b.library.Config(u.note), u.fset, u.pkg, u.info).Files([]*ast.File{u.file}) // note has had the errors
		u.checkAsTheCompilerDoes()
		if u.errors == nil || !u.uncover(names) {
			return u
		}
	}
}

// checkAsTheCompilerDoes finds the faults that the type checker leaves to the compiler.
func (u *unit) checkAsTheCompilerDoes() {
	for node := range ast.Preorder(u.file) {
		switch n := node.(type) {
		case *ast.FuncDecl:
			if n.Body == nil && n.Type.TypeParams == nil {
				u.note(types.Error{Pos: n.Name.Pos(), Msg: "missing function body"})
			}
		case *ast.CallExpr:
			if builtin, ok := u.callee(n).(*types.Builtin); ok && strings.HasPrefix(builtin.Name(), "print") {
				u.checkPrint(n)
			}
		}
	}
}

func (u *unit) checkPrint(call *ast.CallExpr) {
	for _, arg := range call.Args {
		if t := u.info.TypeOf(arg); t != nil {
			switch t.Underlying().(type) {
			case *types.Struct, *types.Array:
				u.note(types.Error{Pos: call.Lparen, Msg: "illegal types for operand: print\n\t" + shownType(t)})
			}
		}
	}
}

func (u *unit) note(fault types.Error) {
	switch last := len(u.errors) - 1; {
	case IsUnusedImport(fault), u.pos(fault.Pos).Cell == cell.KeptID: // a kept variable is judged where it is used
	case strings.HasPrefix(fault.Msg, "\t") && last >= 0:
		at := u.place(fault.Pos)
		u.errors[last].Msg += fmt.Sprintf("\n\t%s:%d:%d: %s", at.file, at.line, at.column, fault.Msg[1:])
	default:
		u.errors = append(u.errors, fault)
	}
}

// IsUnusedImport reports whether the checker's complaint is of an import, whose only use may have been patched away.
func IsUnusedImport(fault types.Error) bool {
	return fault.Soft && strings.Contains(fault.Msg, " imported ") && strings.HasSuffix(fault.Msg, " not used")
}

// pos returns the place of a token in its cell. Code that is in no cell counts as the start of this one.
func (u *unit) pos(pos token.Pos) cell.Pos {
	at := u.place(pos)
	p := cell.Pos{Line: at.line, Column: at.column}
	if _, err := fmt.Sscanf(at.file, cell.FilePrefix+"%d", &p.Cell); err != nil {
		return cell.Pos{Cell: u.ID, Line: 1}
	}
	return p
}

// allFaults returns why the program cannot run, if it cannot.
func (u *unit) allFaults() []Fault { return u.faults(func(token.Pos, string) bool { return true }) }

// faults returns the faults that count, in the order of the program. The use of
// a stale variable comes alone, since it may be the cause of the others.
func (u *unit) faults(counts func(pos token.Pos, message string) bool) []Fault {
	var faults []Fault
	for node := range ast.Preorder(u.file) {
		id, ok := node.(*ast.Ident)
		if !ok {
			continue
		}
		d, isKept := u.keptDecl(u.info.Uses[id])
		if isKept && u.isStale(d, u.info.Uses[id].Type()) && counts(id.Pos(), "") {
			faults = append(faults, Fault{Pos: u.pos(id.Pos()), Message: Plain(id.Name), Stale: &d})
		}
	}
	if faults != nil {
		return faults
	}
	slices.SortStableFunc(u.errors, func(a, b types.Error) int {
		p, q := u.pos(a.Pos), u.pos(b.Pos)
		return cmp.Or(p.Cell-q.Cell, p.Line-q.Line, p.Column-q.Column)
	})
	for _, fault := range u.errors {
		if counts(fault.Pos, fault.Msg) {
			faults = append(faults, Fault{
				Pos: u.pos(fault.Pos), Message: Plain(strings.ReplaceAll(fault.Msg, "\n\t", "\n    ")),
				InMain: u.inMain(fault.Pos), Selects: selection.MatchString(u.source[max(fault.Pos-u.file.FileStart, 0):]),
			})
		}
	}
	return faults
}

var selection = regexp.MustCompile(`^\w+\.[A-Z]`)

// keptDecl returns the declaration of an object that is a kept variable.
func (u *unit) keptDecl(object types.Object) (cell.Decl, bool) {
	if v, ok := object.(*types.Var); !ok || v.Parent() != u.pkg.Scope() {
		return cell.Decl{}, false
	}
	d, _ := u.memory.Lookup(strings.TrimPrefix(object.Name(), asidePrefix))
	return d, d.Kept != nil
}

func (u *unit) isStale(d cell.Decl, now types.Type) bool {
	return d.Kept.Holder != u.Holder || d.Kept.TypeKey != typekey.Layout(now)
}

var addedText = regexp.MustCompile(`dotcross_pkg_[\pL\pN_]+\.|` + earlierPrefix + `|` + asidePrefix + `|` + methodPrefix)

// Plain takes out of a message what was added to the user's names.
func Plain(message string) string {
	return addedText.ReplaceAllStringFunc(message, func(added string) string {
		if alias, ok := strings.CutSuffix(added, "."); ok {
			return cell.AssumedName(bindings.PathOf(alias)) + "."
		}
		return ""
	})
}
