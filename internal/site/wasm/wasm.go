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
)

// A Program is a main package that is built for js/wasm.
type Program struct{ Name, Package string }

// The programs.
var (
	Kernel = Program{"kernel", "./internal/site/kernel"}     // runs notebook cells
	Marker = Program{"marker", "./gen/internal/wasm/marker"} // marks practice
	Reader = Program{"reader", "./gen/internal/wasm/reader"} // reads the boxes of a homework page
)

// Programs returns all of them.
func Programs() []Program { return []Program{Kernel, Marker, Reader} }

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

// Carried returns the path that [CarriedFolder] has, if there is one.
func Carried() string {
	program, _ := os.Executable() // without it, nothing is found
	if target, err := filepath.EvalSymlinks(program); err == nil {
		program = target
	}
	return filepath.Join(filepath.Dir(program), CarriedFolder)
}

// Files returns the names of the module and its support file in the archive of a version.
func (p Program) Files(version string) (module, support string) {
	return p.Name + "-" + version + ".wasm.gz", "wasm_exec-" + version + ".js"
}

// Get returns the program that the archive carries, or else builds it from the kit's source.
func Get(ctx context.Context, source fs.FS, p Program, messages io.Writer) (Built, error) {
	if built, err := p.readFrom(os.DirFS(Carried()), release); !errors.Is(err, fs.ErrNotExist) {
		return built, err
	}
	if _, err := exec.LookPath("go"); err != nil {
		return Built{}, fmt.Errorf("the %s for browsers is not in %s, and %w to build it; unpack the whole release archive, or install Go from https://go.dev/dl/", p.Name, Carried(), ErrNoGo)
	}
	root, err := kit.Extract(source)
	if err != nil {
		return Built{}, err
	}
	fmt.Fprintf(messages, "Building the %s for browsers. The first time can take a few minutes.\n", p.Name)
	return Build(ctx, root, p)
}

func (p Program) readFrom(folder fs.FS, version string) (b Built, err error) {
	module, support := p.Files(version)
	if b.Gzipped, err = fs.ReadFile(folder, module); err == nil {
		b.Support, err = fs.ReadFile(folder, support)
	}
	return b, err
}
