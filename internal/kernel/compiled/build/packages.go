package build

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/mod/module"
)

// A Package is what "go list" says about a compiled package.
type Package struct {
	ImportPath, Name, Dir string
	Export                string // the file of its compiled code
	Deps, EmbedFiles      []string
	Error                 *struct{ Err string }
}

// An ImportError says that a package could not be found or compiled.
type ImportError struct {
	Path    string // what was asked for
	Message string
	Missing bool // no module that is in use provides it
}

func (e *ImportError) Error() string { return e.Message }

// Load returns the packages at paths and all that they import, by path,
// compiling those that need it. progress may be nil.
func (b *Builder) Load(ctx context.Context, paths []string, progress func(string)) (map[string]*Package, error) {
	paths = append(slices.Clone(paths), "runtime")
	for _, path := range paths {
		if err := module.CheckImportPath(path); err != nil || slices.Contains([]string{"all", "std", "cmd", "tool", "work", "main", "C"}, path) {
			return nil, &ImportError{Path: path, Message: fmt.Sprintf("%q is not a package that a cell can import", path)}
		}
	}
	if err := b.RestoreFolders(); err != nil {
		return nil, err
	}
	b.mu.Lock()
	b.dropIfChanged()
	found, ok := closure(b.packages, paths)
	b.mu.Unlock()
	if ok {
		return found, nil
	}
	// A version manager can switch the toolchain and touch no file that is watched.
	if err := b.refresh(ctx); err != nil {
		return nil, err
	}
	b.mu.Lock()
	generation := b.generation
	b.mu.Unlock()

	// An edit that is made during the build must show up next time.
	stamps := map[string]string{}
	started := time.Now()
	listed, err := b.list(ctx, paths, progress)
	if err != nil {
		return nil, err
	}
	for _, p := range listed {
		for _, dir := range b.editableFolders(p) {
			if stamps[dir] = stamp(dir); changedSince(dir, started) {
				stamps[dir] = "changed during the build"
			}
		}
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.dropIfChanged(); b.generation == generation {
		maps.Copy(b.packages, listed)
		maps.Copy(b.watched, stamps)
	}
	return listed, nil
}

// list asks the go command for the packages.
func (b *Builder) list(ctx context.Context, paths []string, progress func(string)) (map[string]*Package, error) {
	args := []string{"list", "-e", "-v", "-export", "-deps", "-json=ImportPath,Name,Dir,Export,Deps,EmbedFiles,Error", "--"}
	var out bytes.Buffer
	if err := b.runGo(ctx, &out, progress, append(args, paths...)...); err != nil {
		return nil, err
	}
	listed := map[string]*Package{}
	for decoder := json.NewDecoder(&out); decoder.More(); {
		p := new(Package)
		if err := decoder.Decode(p); err != nil {
			return nil, fmt.Errorf("reading the output of go list: %w", err)
		}
		listed[p.ImportPath] = p
	}
	for _, path := range paths {
		root := listed[path]
		if root == nil || root.Name == "main" {
			return nil, &ImportError{Path: path, Message: fmt.Sprintf("%q is not a package that a cell can import", path)}
		}
		for _, dep := range append([]string{path}, root.Deps...) {
			if p := listed[dep]; p != nil && p.Error != nil {
				missing := slices.ContainsFunc([]string{"no required module provides", "missing go.sum entry", "cannot find module providing"},
					func(sign string) bool { return strings.Contains(p.Error.Err, sign) })
				return nil, &ImportError{path, strings.TrimSpace(p.Error.Err), missing}
			}
		}
	}
	return listed, nil
}

// closure picks paths and their dependencies from known. It reports false if
// one is not known, or has been trimmed from Go's build cache.
func closure(known map[string]*Package, paths []string) (map[string]*Package, bool) {
	found := map[string]*Package{}
	for _, path := range paths {
		root := known[path]
		if root == nil {
			return nil, false
		}
		found[path] = root
		for _, dep := range root.Deps {
			if p := known[dep]; p != nil {
				found[dep] = p
			}
		}
	}
	for _, p := range found {
		if _, err := os.Stat(p.Export); err != nil && p.Export != "" {
			return nil, false
		}
	}
	return found, true
}

// editableFolders returns the folders of p's files, unless they belong to Go
// itself or to a published module, which never change.
func (b *Builder) editableFolders(p *Package) []string {
	s := b.currentSettings()
	for _, fixed := range []string{s["GOROOT"], s["GOMODCACHE"]} {
		if p.Dir == "" || strings.HasPrefix(p.Dir, fixed+string(filepath.Separator)) {
			return nil
		}
	}
	dirs := []string{p.Dir}
	for _, file := range p.EmbedFiles {
		if dir := filepath.Dir(filepath.Join(p.Dir, file)); !slices.Contains(dirs, dir) {
			dirs = append(dirs, dir)
		}
	}
	return dirs
}

// dropIfChanged forgets the packages if any of their files has changed.
func (b *Builder) dropIfChanged() {
	if b.packages == nil {
		b.drop()
	}
	for path, was := range b.watched {
		if stamp(path) != was {
			b.drop()
			return
		}
	}
}

func (b *Builder) drop() {
	b.packages, b.watched = map[string]*Package{}, map[string]string{}
	b.names, b.exports = nil, nil
	b.generation++
}
