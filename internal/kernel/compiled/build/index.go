package build

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/dotcross/internal/kernel/cell"
	"example.com/dotcross/internal/kernel/compiled/kit"
)

// Named returns the packages called name that a cell may use without
// importing them, likeliest first: the kit's, then Go's own, then gonum's.
func (b *Builder) Named(name string) []string { return b.index()[name] }

// Names returns every name that Named knows.
func (b *Builder) Names() []string { return b.index().Names() }

func (b *Builder) index() cell.Index {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.names != nil {
		return b.names
	}
	_ = b.kit.Mend() // a kit that cannot be mended or read fails in Load
	paths, _ := kit.Packages(b.kit.Dir)
	b.names = cell.NewIndex(paths, standardPackages(b.settings["GOROOT"]))
	return b.names
}

func standardPackages(goroot string) []string {
	var paths []string
	_ = fs.WalkDir(os.DirFS(filepath.Join(goroot, "src")), ".", func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			if dir := filepath.ToSlash(filepath.Dir(path)); isSource(entry.Name()) && dir != "." && !slices.Contains(paths, dir) {
				paths = append(paths, dir)
			}
		case slices.Contains([]string{"cmd", "internal", "vendor", "testdata", "builtin"}, entry.Name()) || entry.Name()[0] == '_':
			return fs.SkipDir
		}
		return nil
	})
	return paths
}

func isSource(name string) bool {
	return strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
}

// Exports reports whether the package at path has an exported member of this
// name. It knows the kit, Go's own packages and those that have been loaded.
func (b *Builder) Exports(path, member string) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if members, ok := b.exports[path]; ok {
		return members[member]
	}
	dir := filepath.Join(b.settings["GOROOT"], "src", path)
	if p := b.packages[path]; p != nil {
		dir = p.Dir
	} else if inKit, ok := strings.CutPrefix(path, kit.Module+"/"); ok {
		dir = filepath.Join(b.kit.Dir, inKit)
	}
	members := map[string]bool{}
	for _, file := range ParseDir(token.NewFileSet(), dir) {
		for _, decl := range file.Decls {
			for _, id := range topLevelNames(decl) {
				members[id.Name] = id.IsExported()
			}
		}
	}
	if b.exports == nil {
		b.exports = map[string]map[string]bool{}
	}
	if len(members) > 0 {
		b.exports[path] = members
	}
	return members[member]
}

// ParseDir parses what it can of the package in dir, with its comments.
func ParseDir(fset *token.FileSet, dir string) []*ast.File {
	var files []*ast.File
	for _, info := range filesAt(dir) {
		if isSource(info.Name()) {
			file, err := parser.ParseFile(fset, filepath.Join(dir, info.Name()), nil, parser.ParseComments|parser.SkipObjectResolution)
			if err == nil && file.Name.Name != "main" {
				files = append(files, file)
			}
		}
	}
	return files
}

func topLevelNames(decl ast.Decl) []*ast.Ident {
	var names []*ast.Ident
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			names = append(names, decl.Name)
		}
	case *ast.GenDecl:
		for _, spec := range decl.Specs {
			switch spec := spec.(type) {
			case *ast.TypeSpec:
				names = append(names, spec.Name)
			case *ast.ValueSpec:
				names = append(names, spec.Names...)
			}
		}
	}
	return names
}
