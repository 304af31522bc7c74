package compiled

import (
	"cmp"
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/dotcross/internal/kernel"
	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/kernelspec"
)

// liveKernel is the name under which Jupyter shows the kernel that keeps values.
var liveKernel = kernelspec.Live.DisplayName()

// who answers %who.
func (e *cellRun) who() { e.Say("%s", e.Word("compiled.who", liveKernel)) }

// A varUse is what a cell does with one remembered var.
type varUse struct {
	name          string
	declared      cell.Pos
	changed, lent bool // as in [effects]
}

// warnOfLostChanges warns, once, of each var that the cell uses after an
// earlier cell changed it with no warning.
func (e *cellRun) warnOfLostChanges(uses []varUse) {
	for _, v := range uses {
		if id, ok := e.changedIn[v.declared]; ok && !v.changed && !v.lent {
			delete(e.changedIn, v.declared)
			e.Print(kernel.Stderr, e.Word("compiled.change-lost", v.name, strconv.Itoa(e.Count(id)), liveKernel)+"\n")
		}
	}
}

// warnOfChanges warns that what the cell did to the vars of earlier cells will not last.
// A sum that the cell itself declares, or a number that fmt.Scan reads, is
// most often for this cell alone, so that warning waits for a later cell to use it.
func (e *cellRun) warnOfChanges(uses []varUse) {
	var names []string
	for _, v := range uses {
		switch {
		case v.changed && v.declared.Cell != e.ID:
			names = append(names, v.name)
			delete(e.changedIn, v.declared)
		case v.changed || v.lent:
			e.changedIn[v.declared] = e.ID
		}
	}
	if len(names) > 0 {
		e.Print(kernel.Stderr, e.Word("compiled.change", strings.Join(names, ", "), liveKernel)+"\n")
	}
}

// varUses returns the remembered vars that the statements of c, which has compiled, can reach.
func (e *cellRun) varUses(ctx context.Context, c *cell.Cell) (uses []varUse) {
	if !c.HasMain() && e.Exec == nil || !slices.ContainsFunc(e.Memory, func(d cell.Decl) bool { return d.Kind == cell.Var }) {
		return nil
	}
	// The cell may be in a newer Go than go/types knows. It must run all the same.
	defer func() { _ = recover() }()

	program := c.Program(e.Memory, cell.Options{Packages: e.builder, Exec: e.Exec})
	fset := token.NewFileSet()
	file, _ := parser.ParseFile(fset, "", program.Source, parser.SkipObjectResolution)
	info := &types.Info{
		Types: map[ast.Expr]types.TypeAndValue{}, Defs: map[*ast.Ident]types.Object{}, Uses: map[*ast.Ident]types.Object{},
		Selections: map[*ast.SelectorExpr]*types.Selection{},
	}
	config := types.Config{Error: func(error) {}}
	config.Importer, _ = e.types.Load(ctx, program.Imports...)
	pkg, _ := config.Check("main", fset, []*ast.File{file}, info)
	main, ok := pkg.Scope().Lookup("main").(*types.Func)
	if !ok {
		return nil
	}

	found := newEffectFinder(pkg, info, file).of(main)
	for _, v := range slices.SortedFunc(maps.Keys(found.used), func(a, b *types.Var) int { return cmp.Compare(a.Pos(), b.Pos()) }) {
		if declared, _, ok := e.FindPlace(fset.Position(v.Pos()).String()); ok {
			uses = append(uses, varUse{v.Name(), declared, found.changed[v], found.lent[v]})
		}
	}
	return uses
}
