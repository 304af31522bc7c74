// Package kit puts the kit's source where the Go toolchain can build cells
// against it.
package kit

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"

	"example.com/dotcross/internal/cachedir"
)

// Module is the kit's module path.
const Module = "example.com/dotcross"

// Locate returns the folder of the kit for notebooks in workDir: the checkout
// that encloses workDir if there is one, and otherwise a copy of source.
func Locate(source fs.FS, workDir string) (string, error) {
	found, err := Open(source, workDir)
	return found.Dir, err
}

func enclosingCheckout(dir string) (string, bool) {
	for {
		if data, err := os.ReadFile(filepath.Join(dir, "go.mod")); err == nil && modfile.ModulePath(data) == Module {
			return dir, true
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
}

// Extract copies source, less its tests, to a folder in the user's cache that
// is named after its content, and returns that folder. A copy that is already
// there is kept, and mended where a file is missing or has been changed. Any
// number of processes may call it at once. Long unused copies are removed.
func Extract(source fs.FS) (string, error) {
	files, err := read(source)
	if err != nil {
		return "", fmt.Errorf("reading the kit's source: %w", err)
	}
	sum := sha256.New()
	for _, f := range files {
		fmt.Fprintf(sum, "%s\x00%d\x00%s", f.name, len(f.data), f.data)
	}
	dir, err := cachedir.Path(fmt.Sprintf("kit-%x", sum.Sum(nil)[:8]))
	if err != nil {
		return "", err
	}
	if err := unpack(files, dir); err != nil {
		return "", err
	}
	return dir, nil
}

func unpack(files []file, dir string) error {
	for _, f := range files {
		if err := f.put(dir); err != nil {
			return fmt.Errorf("unpacking the kit's source: %w", cachedir.Unusable(err))
		}
	}
	prune(dir)
	return nil
}

// Packages returns the import paths of the public packages of the kit in dir,
// those nearest the top first.
func Packages(dir string) ([]string, error) {
	var paths []string
	err := walk(os.DirFS(dir), func(name string) error {
		folder := path.Dir(name)
		parts := strings.Split(folder, "/")
		private := slices.Contains(parts, "internal") || parts[0] == "." || parts[0] == "cmd" || parts[0] == "bench"
		if path.Ext(name) == ".go" && !private && !slices.Contains(paths, Module+"/"+folder) {
			paths = append(paths, Module+"/"+folder)
		}
		return nil
	})
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return paths, err
}

type file struct {
	name string
	data []byte
}

func read(source fs.FS) ([]file, error) {
	if source == nil {
		return nil, errors.New("this program does not carry it")
	}
	var files []file
	err := walk(source, func(name string) error {
		data, err := fs.ReadFile(source, name)
		files = append(files, file{name, data})
		return err
	})
	return files, err
}

// walk visits the files of source that a build can need.
func walk(source fs.FS, visit func(name string) error) error {
	return fs.WalkDir(source, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || name == "." {
			return err
		}
		base := entry.Name()
		unneeded := base[0] == '.' || base == "testdata" || strings.HasSuffix(base, "_test.go") ||
			name == "out" || name == "dist" || name == "node_modules"
		switch {
		case unneeded && entry.IsDir():
			return fs.SkipDir
		case unneeded || !entry.Type().IsRegular():
			return nil
		}
		return visit(name)
	})
}

// put makes sure that dir holds the file.
func (f file) put(dir string) error {
	target := filepath.Join(dir, filepath.FromSlash(f.name))
	inPlace := func() bool {
		data, err := os.ReadFile(target)
		return err == nil && string(data) == string(f.data)
	}
	if inPlace() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
		return err
	}
	// The leading dot hides the unfinished file from a build in another process.
	temp, err := os.CreateTemp(filepath.Dir(target), ".unpack-*")
	if err != nil {
		return err
	}
	_, err = temp.Write(f.data)
	if err = errors.Join(err, temp.Close(), os.Chmod(temp.Name(), 0o644)); err == nil {
		err = os.Rename(temp.Name(), target)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
		if inPlace() { // another process got there first
			return nil
		}
	}
	return err
}
