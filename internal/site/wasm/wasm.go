// Package wasm gets the Go programs that run in a student's browser. A release
// archive carries them; any other copy of dotcross builds them with Go.
package wasm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"

	"example.com/dotcross/internal/kernel/compiled/kit"
	"example.com/dotcross/internal/licences"
)

// A Program is a main package that is built for js/wasm.
type Program struct{ Name, Package string }

// The programs.
var (
	Kernel = Program{"kernel", "./internal/site/kernel"}     // runs notebook cells
	Marker = Program{"marker", "./gen/internal/wasm/marker"} // marks practice
	Reader = Program{"reader", "./gen/internal/wasm/reader"} // reads the boxes of a homework page
	Roller = Program{"roller", "./internal/site/roller"}     // counts and rolls experiments
)

// Programs returns all of them.
func Programs() []Program { return []Program{Kernel, Marker, Reader, Roller} }

// Built is a program as a page loads it.
type Built struct {
	Gzipped []byte // the WebAssembly module
	Support []byte // wasm_exec.js, from the Go that built it
}

// ErrNoGo says that a program is not carried, and cannot be built either.
var ErrNoGo = errors.New("there is no go command on the PATH")

// CarriedFolder is the folder of a release archive, beside the program, that holds what browsers run.
const CarriedFolder = "browser"

// release is the version that the linker stamps on a release's program.
// Its files carry that in their names, so that it never takes another release's marking for its own.
var release string

// ReleaseVariable names that variable for the linker's -X flag.
const ReleaseVariable = kit.Module + "/internal/site/wasm.release"

// Carried returns the path that [CarriedFolder] has, if there is one.
func Carried() string {
	program, _ := os.Executable() // without it, nothing is found
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	return filepath.Join(filepath.Dir(program), CarriedFolder)
}

// The names of the files in [CarriedFolder].
func (p Program) moduleFile(version string) string { return p.Name + "-" + version + ".wasm.gz" }
func supportFile(version string) string            { return "wasm_exec-" + version + ".js" }
func licencesFile(version string) string           { return "licences-" + version + ".txt" }

// ForRelease builds, from the source in root, the files that the archives of a version carry in [CarriedFolder].
func ForRelease(ctx context.Context, root, version string, messages io.Writer) (map[string][]byte, error) {
	terms, err := findLicences(ctx, root)
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{licencesFile(version): terms}
	for _, p := range Programs() {
		built, err := Build(ctx, root, p, messages)
		if err != nil {
			return nil, err
		}
		files[p.moduleFile(version)], files[supportFile(version)] = built.Gzipped, built.Support
	}
	return files, nil
}

// Get returns the program that the archive carries, or else builds it from the kit's source.
func Get(ctx context.Context, source fs.FS, p Program, messages io.Writer) (b Built, err error) {
	if b.Gzipped, err = readCarried(p.moduleFile(release)); err == nil {
		b.Support, err = readCarried(supportFile(release))
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return b, err
	}
	root, err := unpack(source, "the "+p.Name+" for browsers")
	if err != nil {
		return Built{}, err
	}
	return Build(ctx, root, p, messages)
}

// Licences returns the terms of all that the programs link, which must be published with them.
func Licences(ctx context.Context, source fs.FS) ([]byte, error) {
	if terms, err := readCarried(licencesFile(release)); !errors.Is(err, fs.ErrNotExist) {
		return terms, err
	}
	root, err := unpack(source, "the list of licences")
	if err != nil {
		return nil, err
	}
	return findLicences(ctx, root)
}

func readCarried(name string) ([]byte, error) { return os.ReadFile(filepath.Join(Carried(), name)) }

// unpack returns a folder of the kit's source, in which Go can make something that is not carried.
func unpack(source fs.FS, what string) (string, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return "", fmt.Errorf("%s is not in %s, and %w to build it; unpack the whole release archive, or install Go from https://go.dev/dl/", what, Carried(), ErrNoGo)
	}
	return kit.Extract(source)
}

func findLicences(ctx context.Context, root string) ([]byte, error) {
	var builds []licences.Build
	for _, p := range Programs() {
		builds = append(builds, licences.Build{Package: p.Package, Go: func(args ...string) (string, error) { return runGo(ctx, root, args...) }})
	}
	components, err := licences.Linked(builds)
	return licences.FullTexts("This site", components), err
}
