//go:build !go1.28 && !nolive

package bindings

import (
	"context"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"slices"
	"strings"
	"sync"

	"example.com/dotcross/internal/kernel/cell"
)

// aliasPrefix starts the names that [Alias] gives.
const aliasPrefix = "dotcross_pkg_"

// Alias returns a name for a package that no cell can hide. It imports itself, as the package's own name does.
// Two rare letters stand for the slash and the dot.
func Alias(path string) string {
	return aliasPrefix + strings.NewReplacer("/", "ǀ", ".", "ˑ").Replace(path)
}

// PathOf returns the path for which [Alias] gives name, or "" if name is not an alias.
func PathOf(name string) string {
	if path, ok := strings.CutPrefix(name, aliasPrefix); ok {
		return strings.NewReplacer("ǀ", "/", "ˑ", ".").Replace(path)
	}
	return ""
}

var index = sync.OnceValue(func() cell.Index {
	kit := slices.DeleteFunc(pathsOf(slices.Concat(kitPackages, filesPackages)), func(path string) bool {
		return strings.HasPrefix(path, "gonum.org/") || path == cell.SupportPath
	})
	return cell.NewIndex(kit, append(pathsOf(standardPackages), "unsafe"))
})

// Named returns the packages called name that a cell may use without importing them, likeliest first.
func (*Library) Named(name string) []string {
	if path := PathOf(name); path != "" {
		return []string{path}
	}
	return index()[name]
}

// Names returns the names of the packages that import themselves.
func (*Library) Names() []string { return index().Names() }

// Exports reports whether the package at path has an exported member of this name.
func (l *Library) Exports(path, member string) bool {
	p, err := l.Import(path)
	return err == nil && token.IsExported(member) && p.Scope().Lookup(member) != nil
}

// Load returns the library as an importer, for completion.
func (l *Library) Load(context.Context, ...string) (types.Importer, *token.FileSet) { return l, l.fset }

// Source parses a package's stub with its comments.
func (*Library) Source(fset *token.FileSet, path string) []*ast.File {
	file, err := parseEmbedded(fset, "api", path, parser.ParseComments)
	if err != nil {
		return nil
	}
	return []*ast.File{file}
}

// OnlyCompiled reports whether one of Go's own packages has this name, and is not on offer.
func OnlyCompiled(name string) bool {
	names, _ := sources.ReadFile("api/OTHERS") // it is embedded
	return slices.Contains(strings.Fields(string(names)), name)
}
