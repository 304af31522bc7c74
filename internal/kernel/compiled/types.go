package compiled

import (
	"context"
	"go/ast"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"path/filepath"

	"example.com/dotcross/internal/kernel/compiled/build"
)

// A typeLoader reads the types of compiled packages, for completion and
// inspection. It keeps them from one question to the next.
type typeLoader struct {
	*build.Builder
	loaded   map[string]*build.Package
	fset     *token.FileSet
	importer types.Importer
}

func newTypeLoader(builder *build.Builder) *typeLoader {
	l := &typeLoader{Builder: builder}
	l.reset()
	return l
}

func (l *typeLoader) reset() {
	l.loaded, l.fset = map[string]*build.Package{}, token.NewFileSet()
	l.importer = importer.ForCompiler(l.fset, "gc", func(path string) (io.ReadCloser, error) {
		if p := l.loaded[path]; p != nil {
			return os.Open(p.Export)
		}
		return nil, os.ErrNotExist
	})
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
	return l.importer, l.fset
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
