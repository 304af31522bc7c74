package compiled

import (
	"context"
	"fmt"
	"go/ast"
	"go/token"
	"go/types"
	"maps"
	"os"
	"path/filepath"

	"golang.org/x/tools/go/gcexportdata"

	"example.com/dotcross/internal/kernel/compiled/build"
)

// A typeLoader reads the types of compiled packages, for completion, inspection
// and warnings. It keeps them from one question to the next.
type typeLoader struct {
	*build.Builder
	loaded   map[string]*build.Package
	fset     *token.FileSet
	imported map[string]*types.Package
}

func newTypeLoader(builder *build.Builder) *typeLoader {
	l := &typeLoader{Builder: builder}
	l.reset()
	return l
}

func (l *typeLoader) reset() {
	l.loaded, l.fset, l.imported = map[string]*build.Package{}, token.NewFileSet(), map[string]*types.Package{}
}

// Import reads a loaded package. Unlike go/importer, gcexportdata can read
// what a newer Go than this program's has compiled.
func (l *typeLoader) Import(path string) (*types.Package, error) {
	if path == "unsafe" {
		return types.Unsafe, nil
	}
	if pkg := l.imported[path]; pkg != nil && pkg.Complete() {
		return pkg, nil
	}
	if l.loaded[path] == nil {
		return nil, os.ErrNotExist
	}
	if pkg, err := l.read(path); err == nil {
		return pkg, nil
	}
	// Before Go 1.27, go/types refuses a generic method, such as that of Rand in math/rand/v2.
	// The first reading has declared the type with no methods, so the second passes over it.
	return l.read(path)
}

func (l *typeLoader) read(path string) (pkg *types.Package, err error) {
	file, err := os.Open(l.loaded[path].Export)
	if err != nil {
		return nil, err
	}
	defer func() {
		_ = file.Close()
		// With a format that is newer still, the cell's own names can be completed.
		if cause := recover(); cause != nil {
			pkg, err = nil, fmt.Errorf("reading the types of %s: %v", path, cause)
		}
	}()
	data, err := gcexportdata.NewReader(file) //nolint:staticcheck // until Go 1.28, go list names the compiler's archives
	if err != nil {
		return nil, err
	}
	return gcexportdata.Read(data, l.fset, l.imported, path)
}

func (l *typeLoader) Load(ctx context.Context, paths ...string) (types.Importer, *token.FileSet) {
	packages, err := l.Builder.Load(ctx, paths, nil)
	if err != nil && len(paths) > 1 {
		for _, path := range paths {
			l.Load(ctx, path)
		}
	}
	for path, p := range packages {
		if old := l.loaded[path]; old != nil && old.Export != p.Export {
			l.reset() // its source has changed
			break
		}
	}
	maps.Copy(l.loaded, packages)
	return l, l.fset
}

func (l *typeLoader) Source(fset *token.FileSet, path string) []*ast.File {
	if p := l.loaded[path]; p != nil {
		return build.ParseDir(fset, p.Dir)
	}
	// No program imports builtin, but its folder is beside runtime's.
	if runtime := l.loaded["runtime"]; runtime != nil && path == "builtin" {
		return build.ParseDir(fset, filepath.Join(filepath.Dir(runtime.Dir), path))
	}
	return nil
}
